"""Idle wakes, background runs and the quota steward."""
