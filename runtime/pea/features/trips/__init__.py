"""Trips, and the clock that follows the owner abroad."""
