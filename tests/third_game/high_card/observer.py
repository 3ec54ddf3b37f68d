"""Encodes a view of High Card as numbers and text."""

from capetable.core.observer import Field, Observer, mark


class HighCardObserver(Observer):
    usual_players = 2

    def __init__(self, game, state):
        super().__init__(game, state)
        self.actions = len(self.cards)
        self.fields = {"hand": Field((self.actions,), "Cards held."), "played": Field((self.actions,), "Cards played.")}

    def _fill(self, parts, table):
        for name, row in parts.items():
            mark(row, *table[name])

    def _lines(self, table):
        return [f"{name}: {table[name]}" for name in self.fields]
