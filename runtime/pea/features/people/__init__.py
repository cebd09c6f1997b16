"""The people whom the owner knows, and the owner's notes."""
