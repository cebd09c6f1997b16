"""Reads a chat message into commands, or into a question."""
