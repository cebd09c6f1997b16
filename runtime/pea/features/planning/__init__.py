"""Tasks, time, goals and the planner."""
