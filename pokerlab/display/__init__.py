"""Figures, formulas and names, as the visitor's language writes them."""
