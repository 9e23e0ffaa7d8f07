"""The Django project, and in `pokerlab.poker` the rules of the game."""
