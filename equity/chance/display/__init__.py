"""Ask the deck: its question, answer, working and experiments in words and pictures."""
