"""Agent tools at work in the background, and their quota."""
