"""Independent random deals, drawn and judged in batches."""
