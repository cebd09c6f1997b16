"""The catalogue of features, `execute`, undo and the tick."""
