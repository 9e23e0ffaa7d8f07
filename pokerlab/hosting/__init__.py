"""The server, and what keeps it fair, private and up under load."""
