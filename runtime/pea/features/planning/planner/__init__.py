"""The planner: pure and deterministic. Time is a slot number, and a set of slots is an integer."""
