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
        rest, turned = divmod(rest, len(self.bots))
        if self.decks:
            options["decks"] = [self.decks[at] for at in _seating(len(self.decks), players, rest)]
        seated = [self.bots[(seat + turned) % len(self.bots)] for seat in range(players)]
        return GameSetup(derive_seed(self.seed, number), seated, options)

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
        if len(self.bots) > max(self.players) > 0:
            raise ValueError(f"There are {len(self.bots)} bots for {max(self.players)} seats. Give --players.")
        for name in self.bots:
            if name not in self.bot_factories:
                self.bot(name, 0, 0)
        combinations = prod(map(len, self.varied.values()))
        for number in range(len(self.players) * max(combinations, len(self.decks) * len(self.bots))):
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


def _seating(decks: int, players: int, number: int) -> list[int]:
    """In each run of as many games as decks, every deck sits in every seat. Two players meet in every pairing."""
    run, first = divmod(number, decks)
    if players == 2:
        return [first, (first + 1 + run % max(decks - 1, 1)) % decks]
    order = random.Random(run).sample(range(decks), decks)
    return [order[(first + seat) % decks] for seat in range(players)]


def derive_seed(seed: int, number: int) -> int:
    """Hashes a seed and a number, so that neighbouring seeds share no games. Any JSON reader keeps 48 bits."""
    return int.from_bytes(hashlib.sha256(f"{seed} {number}".encode()).digest()[:6], "big")
