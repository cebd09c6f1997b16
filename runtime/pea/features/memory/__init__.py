"""What the assistant remembers of the owner, in three layers."""
