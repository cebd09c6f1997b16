"""Briefs and reviews."""
