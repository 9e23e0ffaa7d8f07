"""The ways to count every deal, and the choice among them."""
