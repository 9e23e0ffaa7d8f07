"""`pokerlab draw`."""
