"""`Setting` is what all the games of one environment share, and `observer_for` finds the observer of a view."""

import random
from pkgutil import resolve_name
from typing import Any, Final

from cachetools import LRUCache

from capetable.core.game import Game
from capetable.core.game_view import GameView
from capetable.core.observer import Observer
from capetable.core.state import State
from capetable.core.view import View

# It is in the environments' names. Raise it with any change to what a number of the arrays means.
VERSION: Final = 1
RENDER_MODES: Final = ["ansi", "human"]

_observers: Final[LRUCache[tuple[object, ...], Observer]] = LRUCache(32)


def observer_class(game: type[Game]) -> Any:
    if game.observer_class is None:
        raise ValueError(f"{game.title} has no observer, so it cannot be an environment.")
    return resolve_name(game.observer_class)


def observer_for(view: View) -> Observer:
    assert isinstance(view, GameView)
    kind = observer_class(type(view.game))
    key = kind, view.game.pack.digest, kind.sizes(view)
    found = _observers.get(key)
    if found is None:
        found = _observers[key] = kind(view.game, view)
    return found


class Setting:
    """A game, a number of players and the options of `game.new`. A bad one is refused at once."""

    def __init__(self, game: Game, players: int | None, options: dict[str, Any]) -> None:
        self.game = game
        self.options = options
        example = game.new(observer_class(type(game)).usual_players if players is None else players, 0, **options)
        self.players = example.players
        self.observer = observer_for(example.view(0))

    def deal(self, seed: int | None, overrides: dict[str, Any] | None = None) -> State:
        """Starts a game. `overrides` are options for this game alone."""
        if not overrides:
            return self.game.new(self.players, seed, **self.options)
        self.game.check_options(overrides)
        state = self.game.new(self.players, seed, **(self.options | overrides))
        if self.observer.sizes(state.view(0)) != self.observer.sizes(self.observer.example):
            raise ValueError("These options change the size of an observation. Give them to `env`, not to `reset`.")
        return state

    def varied(self, chance: random.Random) -> dict[str, Any]:
        """Draws the options that vary from game to game, apart from those that were given."""
        drawn = self.observer.varied_options(self.players, chance)
        return {name: value for name, value in drawn.items() if self.options.get(name) is None}

    def deal_varied(self, chance: random.Random) -> State:
        return self.game.new(self.players, chance.getrandbits(128), **(self.options | self.varied(chance)))

    def render(self, view: View, mode: str | None) -> str | None:
        text = self.observer.text(view)
        if mode != "human":
            return text
        print(text, end="\n\n")
        return None


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode must be one of {', '.join(RENDER_MODES)}; not {mode!r}.")
    return mode
