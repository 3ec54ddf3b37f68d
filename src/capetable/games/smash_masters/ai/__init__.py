"""What the search is told about Smash Masters. Like the rules of thumb, it reads effects and never a card's name."""
