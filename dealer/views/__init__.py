"""The pages and JSON routes of the dealer, the draw and the comparison."""
