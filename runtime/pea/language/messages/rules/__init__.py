"""The message rules: each reads one kind of clause, or returns None."""
