"""A view and its events, in words and as data for the table. Nothing here sees a state."""
