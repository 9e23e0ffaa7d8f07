"""Events about drawn cards: their conditions, their notation, their count and its working."""
