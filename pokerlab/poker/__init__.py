"""The rules of poker, in plain Python. Standard library only."""
