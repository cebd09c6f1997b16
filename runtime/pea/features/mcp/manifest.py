from pea.engine.feature import Feature

FEATURE = Feature(operations={"mcp": "command:Serve"})
