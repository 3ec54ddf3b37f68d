"""Turns a view and its events into words and JSON data for the page. Nothing here reads a state."""
