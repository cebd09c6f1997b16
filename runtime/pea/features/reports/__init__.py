"""Text for the owner to paste upward, from the records alone."""
