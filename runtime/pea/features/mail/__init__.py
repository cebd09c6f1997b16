"""Mail: what it says, how much it matters, and what is done about it."""
