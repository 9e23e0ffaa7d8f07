"""The odds calculator: its page, its JSON route and its command."""
