"""`Plan`, the description of a simulation. Each game depends only on the plan and its own number."""

import hashlib
import importlib
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import prod
from typing import Any, NamedTuple

from capetable.bots import Bot, bot
from capetable.bots.levels import check_plays
from capetable.core.decks import DeckDraft
from capetable.core.game import Game
from capetable.core.state import State

BotFactory = Callable[[Game, int], Bot]


class GameSetup(NamedTuple):
    seed: int
    # By seat.
    bots: list[str]
    options: dict[str, Any]


@dataclass(frozen=True)
class Plan:
    game: Game
    games: int
    seed: int
    # The games cycle through every combination of these.
    players: tuple[int, ...]
    bots: tuple[str, ...]
    decks: tuple[str, ...] = ()
    # The decks from files, by the names in `decks`.
    own_decks: Mapping[str, DeckDraft] = field(default_factory=dict)
    # Other options whose values the games cycle through, such as a difficulty.
    varied: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    think: float | None = None
    playouts: int | None = None
    # The users' own bots, by the names in `bots`.
    bot_factories: Mapping[str, BotFactory] = field(default_factory=dict)

    def setup(self, number: int) -> GameSetup:
        rest, count = divmod(number, len(self.players))
        players = self.players[count]
        options = dict(self.options)
        for name, values in self.varied.items():
            rest, at = divmod(rest, len(values))
            options[name] = values[at]
        if self.decks:
            decks = _seating(len(self.decks), players, rest // self._round_length(players))
            options["decks"] = [self.decks[at] for at in decks]
        bots = len(self.bots)
        seated = _seating(bots, players, rest) if bots > players > 1 else [(at + rest) % bots for at in range(players)]
        return GameSetup(derive_seed(self.seed, number), [self.bots[at] for at in seated], options)

    def _round_length(self, players: int) -> int:
        """For so many games the decks stay in their seats, while every bot has every seat equally often."""
        bots = len(self.bots)
        return bots * (bots - 1) if bots > players == 2 else bots

    def start(self, setup: GameSetup) -> State:
        options = dict(setup.options)
        if self.own_decks:
            options["decks"] = [self.own_decks.get(name, name) for name in options["decks"]]
        return self.game.new(len(setup.bots), setup.seed, **options)

    def bot(self, name: str, seed: int, seat: int) -> Bot:
        own_seed = derive_seed(seed, seat)
        if name in self.bot_factories:
            return self.bot_factories[name](self.game, own_seed)
        return bot(name, self.game, own_seed, think=self.think, playouts=self.playouts)

    def check(self) -> None:
        """Raise a `ValueError` now for whatever every game would fail on."""
        bots, seats = len(self.bots), max(self.players)
        if bots > max(len(set(self.bots)), seats) and seats > 0:
            raise ValueError(f"There are {bots} bots for {seats} seats. Name each bot once, or give more --players.")
        for name in self.bots:
            if name not in self.bot_factories:
                self.bot(name, 0, 0)
            else:
                check_plays(self.bot_factories[name], name, self.game)
        combinations = prod(map(len, self.varied.values()))
        for number in range(len(self.players) * max(combinations, len(self.decks) * self._round_length(2))):
            self.start(self.setup(number))


def load_bot_class(name: str) -> BotFactory:
    """Imports the bot class that `module:Class` names."""
    module, _, attribute = name.partition(":")
    try:
        factory: BotFactory = getattr(importlib.import_module(module.removesuffix(".py")), attribute)
    except Exception as error:
        raise ValueError(
            f"Cannot load the bot {name!r} ({type(error).__name__}: {error}). "
            "Write it as module:Class, and run the command in the module's folder."
        ) from error
    if not callable(factory) or not callable(getattr(factory, "choose", None)):
        raise ValueError(f"{name!r} is not a bot. Make it a subclass of capetable.Bot, with a method `choose`.")
    return factory


def _seating(count: int, players: int, number: int) -> list[int]:
    """Seats `count` decks or bots. In each run of so many games, each has every seat. Two seats get every pairing."""
    run, first = divmod(number, count)
    if players == 2:
        return [first, (first + 1 + run % max(count - 1, 1)) % count]
    order = random.Random(run).sample(range(count), count)
    return [order[(first + seat) % count] for seat in range(players)]


def derive_seed(seed: int, number: int) -> int:
    """Hashes a seed and a number, so that neighbouring seeds share no games. Any JSON reader keeps 48 bits."""
    return int.from_bytes(hashlib.sha256(f"{seed} {number}".encode()).digest()[:6], "big")
