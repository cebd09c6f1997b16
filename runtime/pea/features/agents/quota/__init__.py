"""The quota steward, wired to the files and programs of the agent tools."""
