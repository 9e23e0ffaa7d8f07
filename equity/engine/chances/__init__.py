"""Ask the deck: the chance of an event in drawn cards, counted or sampled, and its trials."""
