"""The engine's results, made ready for a page, a terminal or JSON."""
