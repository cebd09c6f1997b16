"""A personal executive assistant. Its public surface is the `pea` command; modules are private."""

__version__ = "0.2.0"
