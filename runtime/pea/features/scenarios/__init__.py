"""Scenarios played through the real code and graded on state."""
