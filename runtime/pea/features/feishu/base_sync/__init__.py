"""The eight tables in Feishu Base: set-up, sync in both directions, and restore."""
