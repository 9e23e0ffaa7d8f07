"""Where Django looks for the command of Ask the deck."""
