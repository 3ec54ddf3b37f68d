"""What the search is told about Smash Masters. Like the heuristics, it reads effects and never a card's name."""
