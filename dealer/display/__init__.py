"""Showdowns and draws, made ready to read."""
