"""`serve`, and the upkeep of the French catalogue."""
