"""The owner's approval of what reaches others or loosens a rule."""
