"""What the dealer, the draw and the comparison accept."""
