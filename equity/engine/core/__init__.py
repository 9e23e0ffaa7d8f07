"""What counting and sampling share: cards as bits, the evaluator, and compiling."""
