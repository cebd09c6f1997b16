"""When a notice may reach the owner, and its delivery."""
