"""The parts of a conversation, and the commands that hold one."""
