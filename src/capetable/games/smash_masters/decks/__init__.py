"""Deck building: reading and writing deck lists, advice, and the swaps that the deck search may try."""
