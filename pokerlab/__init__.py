"""The Django project: its settings, its command, and what all the tools share."""
