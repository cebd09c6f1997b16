"""Finding what was said, and all that concerns one person."""
