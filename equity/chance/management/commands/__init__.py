"""`pokerlab chance`."""
