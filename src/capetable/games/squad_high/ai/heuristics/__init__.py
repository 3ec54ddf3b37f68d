"""Scores each legal action for the normal bot, from what one seat knows. `rating.py` is the entry point."""
