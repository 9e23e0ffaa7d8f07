"""Ask the deck: the page, its trials as CSV, and the JSON route."""
