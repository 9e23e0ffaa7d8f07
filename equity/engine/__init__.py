"""Scenario in, result out."""
