"""The probabilities of the hands, derived."""
