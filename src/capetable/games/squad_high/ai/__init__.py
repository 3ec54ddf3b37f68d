"""How bots play Squad High: the heuristics, and the network that judges a position."""
