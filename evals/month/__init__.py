"""A month of an owner's life under faults. See docs/month.md."""
