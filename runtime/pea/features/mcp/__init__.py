"""`pea mcp`: the operations as tools, for an agent host that has no shell or may not use one."""
