"""Turns a meeting's minutes into a proposed list of each person's items, and decisions."""
