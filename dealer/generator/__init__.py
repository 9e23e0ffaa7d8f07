"""The random card generator."""
