"""The nightly chores, backups, restore and the doctor."""
