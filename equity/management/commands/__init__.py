"""`odds`, and the commands that count the stored pre-flop results."""
