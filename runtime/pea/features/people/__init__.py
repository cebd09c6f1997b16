"""The people whom the owner knows."""
