"""The five-card dealer, and the comparison of chosen hands."""
