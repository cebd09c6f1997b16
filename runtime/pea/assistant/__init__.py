"""Wiring: the catalogue, execute, message routing and the tick."""
