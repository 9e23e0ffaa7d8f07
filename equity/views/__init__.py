"""The calculator's pages, fragments and JSON route."""
