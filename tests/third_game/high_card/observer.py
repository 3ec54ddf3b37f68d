"""Encodes a view of High Card as numbers and text."""

from capetable.core.layout import add_each
from capetable.core.observer import Encoding, Observer


class HighCardObserver(Observer):
    def __init__(self, game, view):
        super().__init__(game, view, len(game.catalogue()["cards"]), [])
        self.starts = {name: self.observation.add(name, (self.actions,), "Cards") for name in ("hand", "played")}
        self.features.add("card", (1,), "Its number")

    @staticmethod
    def sizes(view):
        return ()

    def encode(self, view, partial):
        return HighCardEncoding(self.starts, view)

    def _lines(self, table):
        return [f"{name}: {table[name]}" for name in self.starts]


class HighCardEncoding(Encoding):
    def __init__(self, starts, view):
        super().__init__(view.actions)
        self.starts, self.table = starts, view.data()

    def write_observation(self, out, start):
        for name, at in self.starts.items():
            add_each(out, start + at, [card for card in self.table[name] if card is not None])

    def write_features(self, out, start):
        out[start : start + len(self.choices)] = self.choices
