"""Converts a position to and from the JSON of a save, and validates what was loaded."""
