"""Reminders, and what the assistant brings up by itself."""
