"""Pure readers of time phrases and chat messages."""
