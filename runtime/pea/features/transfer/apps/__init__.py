"""Readers of what other task apps export."""
