"""`Plan`, the description of a simulation. Each game depends only on the plan and its own number."""

import hashlib
import importlib
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import prod
from typing import Any, NamedTuple

from capetable.bots import Bot, bot
from capetable.core.decks import DeckDraft
from capetable.core.game import Game
from capetable.core.state import State

Maker = Callable[[Game, int], Bot]


class Fixture(NamedTuple):
    seed: int
    # By seat.
    bots: list[str]
    options: dict[str, Any]


@dataclass(frozen=True)
class Plan:
    game: Game
    games: int
    seed: int
    # These take turns, in every combination.
    players: tuple[int, ...]
    bots: tuple[str, ...]
    decks: tuple[str, ...] = ()
    # The decks from files, by the names in `decks`.
    own_decks: Mapping[str, DeckDraft] = field(default_factory=dict)
    # Other options whose values take turns, such as a difficulty.
    varied: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    think: float | None = None
    playouts: int | None = None
    # The users' own bots, by the names in `bots`.
    makers: Mapping[str, Maker] = field(default_factory=dict)

    def fixture(self, number: int) -> Fixture:
        rest, count = divmod(number, len(self.players))
        players = self.players[count]
        options = dict(self.options)
        for name, values in self.varied.items():
            rest, at = divmod(rest, len(values))
            options[name] = values[at]
        rest, turned = divmod(rest, len(self.bots))
        if self.decks:
            options["decks"] = [self.decks[at] for at in _seating(len(self.decks), players, rest)]
        seated = [self.bots[(seat + turned) % len(self.bots)] for seat in range(players)]
        return Fixture(mixed(self.seed, number), seated, options)

    def start(self, fixture: Fixture) -> State:
        options = dict(fixture.options)
        if self.own_decks:
            options["decks"] = [self.own_decks.get(name, name) for name in options["decks"]]
        return self.game.new(len(fixture.bots), fixture.seed, **options)

    def bot(self, name: str, seed: int, seat: int) -> Bot:
        own_seed = mixed(seed, seat)
        if name in self.makers:
            return self.makers[name](self.game, own_seed)
        return bot(name, self.game, own_seed, think=self.think, playouts=self.playouts)

    def check(self) -> None:
        """Raise a `ValueError` now for whatever every game would fail on."""
        if len(self.bots) > max(self.players) > 0:
            raise ValueError(f"There are {len(self.bots)} bots for {max(self.players)} seats. Give --players.")
        for name in self.bots:
            if name not in self.makers:
                self.bot(name, 0, 0)
        combinations = prod(map(len, self.varied.values()))
        for number in range(len(self.players) * max(combinations, len(self.decks) * len(self.bots))):
            self.start(self.fixture(number))


def find_maker(name: str) -> Maker:
    """The class that `module:Class` names."""
    module, _, attribute = name.partition(":")
    try:
        maker: Maker = getattr(importlib.import_module(module.removesuffix(".py")), attribute)
    except Exception as error:
        raise ValueError(
            f"Cannot load the bot {name!r} ({type(error).__name__}: {error}). "
            "Write it as module:Class, and run the command in the module's folder."
        ) from error
    if not callable(maker) or not callable(getattr(maker, "choose", None)):
        raise ValueError(f"{name!r} is not a bot. Make it a subclass of capetable.Bot, with a method `choose`.")
    return maker


def _seating(decks: int, players: int, number: int) -> list[int]:
    """In each run of as many games as decks, every deck sits in every seat. Two players meet in every pairing."""
    run, first = divmod(number, decks)
    if players == 2:
        return [first, (first + 1 + run % max(decks - 1, 1)) % decks]
    order = random.Random(run).sample(range(decks), decks)
    return [order[(first + seat) % decks] for seat in range(players)]


def mixed(seed: int, number: int) -> int:
    """Runs with neighbouring seeds share no games. 48 bits are exact in any JSON reader."""
    return int.from_bytes(hashlib.sha256(f"{seed} {number}".encode()).digest()[:6], "big")
