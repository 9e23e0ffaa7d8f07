"""The checker: reading pasted counts of hands, judging them and explaining the wrong ones."""
