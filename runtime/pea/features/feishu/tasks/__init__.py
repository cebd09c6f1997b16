"""Feishu Tasks: work handed to colleagues goes out, and work handed to the owner comes in."""
