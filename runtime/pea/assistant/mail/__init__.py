"""Mail wired to its servers, to the model and to the tick."""
