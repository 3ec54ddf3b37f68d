"""A game with its pack of cards: where states come from."""

from __future__ import annotations

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import index
from typing import Any, ClassVar, SupportsIndex

from capetable.core.dice import Dice, seeded
from capetable.core.errors import PackError, SaveError, did_you_mean
from capetable.core.packs import Pack
from capetable.core.saves import Save, read_save
from capetable.core.state import Record, State
from capetable.core.view import View


class Game(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range]
    option_names: ClassVar[tuple[str, ...]]
    # The shapes of `View.data()` and `catalogue()`, from which the page's types are generated.
    view_type: ClassVar[type]
    catalogue_type: ClassVar[type]

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    @classmethod
    @lru_cache(maxsize=32)
    def with_pack(cls, pack: Pack) -> Game:
        return cls(pack)

    def new(self, players: SupportsIndex, seed: SupportsIndex | None = None, **options: object) -> State:
        """Set a game up. A bad option raises a `ValueError` that names it."""
        counts = self.player_counts
        count = _integer("players", players)
        if count not in counts:
            raise ValueError(f"players must be from {counts[0]} to {counts[-1]} in {self.title}, not {count}.")
        self.check_options(options)
        number = secrets.randbits(128) if seed is None else _integer("seed", seed)
        return self._new(Record(count, number, self._settle(count, options)), seeded(number))

    def check_options(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.option_names:
                hint = did_you_mean(name, self.option_names) or f" It has: {', '.join(self.option_names)}."
                raise ValueError(f"{self.title} has no option {name!r}.{hint}")

    def sample(self, view: View, seed: SupportsIndex | None = None) -> State:
        """A whole state that fits the view, with its secrets and future dice drawn afresh."""
        return self._sample(view, seeded(secrets.randbits(128) if seed is None else _integer("seed", seed)))

    def load(self, text: str | bytes) -> State:
        """Open a save. It goes on with the pack that it began with, whichever pack this game has."""
        return self.resume(read_save(text))

    def resume(self, save: Save) -> State:
        if save["game"] != self.name:
            raise SaveError(f"This save is of {save['game']!r}, not {self.name!r}.")
        record = Record(save["players"], None if save["seed"] is None else int(save["seed"]), save["options"])
        record.actions = save["actions"]
        record.events = save["events"]
        try:
            game = self if save["pack"] == self.pack.data else self.with_pack(Pack(save["pack"]))
            state = game._restore(record, save["snapshot"])
            # Damage should show now, not in the middle of a move.
            for seat in range(state.players):
                state.view(seat).data()
        except PackError as error:
            raise SaveError(f"This save's pack is damaged. {error}") from None
        except (LookupError, TypeError, ValueError) as error:
            raise SaveError(f"This save is damaged: {str(error).splitlines()[0]}") from error
        return state

    @abstractmethod
    def catalogue(self) -> Mapping[str, object]:
        """Every card's face, as JSON data. Nothing in it is secret."""

    @abstractmethod
    def _settle(self, players: int, options: Mapping[str, object]) -> dict[str, Any]:
        """The options, checked, with their defaults, as JSON data."""

    @abstractmethod
    def _new(self, record: Record, dice: Dice) -> State: ...

    @abstractmethod
    def _sample(self, view: View, dice: Dice) -> State: ...

    @abstractmethod
    def _restore(self, record: Record, snapshot: Mapping[str, object]) -> State: ...

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopen, (type(self), self.pack)

    def __repr__(self) -> str:
        return f"<{self.title}, pack {self.pack.data['name']!r}>"


def _reopen(kind: type[Game], pack: Pack) -> Game:
    return kind.with_pack(pack)


def _integer(name: str, value: SupportsIndex) -> int:
    try:
        return int(index(value))
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r}.") from None
