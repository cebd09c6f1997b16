"""Work that others owe the owner, and what the owner has promised to others."""
