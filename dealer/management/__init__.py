"""The dealer's commands."""
