"""The calculator's tags. Only templates use them."""
