"""Ask the deck: the chance of an event in a draw, with its working and an experiment."""
