"""The calculator's commands."""
