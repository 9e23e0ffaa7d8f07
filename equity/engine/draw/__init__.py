"""Five-card draw: the chances of the cards that each player keeps."""
