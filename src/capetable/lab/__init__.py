"""The lab plays many games between bots and reports their statistics. It also tests decks and packs."""
