"""The outside world. Adapters return data and never write records."""
