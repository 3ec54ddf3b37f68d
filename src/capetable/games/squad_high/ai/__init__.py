"""How bots play Squad High: the heuristics, and the evaluator that guides the search."""
