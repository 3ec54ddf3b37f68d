"""Building decks: lists as people write them, advice, and the swaps that a search may try."""
