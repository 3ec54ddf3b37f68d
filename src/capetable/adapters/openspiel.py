"""Importing this registers each game with OpenSpiel, as `capetable_` and its name with underscores.

Chance acts only at the start, where it picks the seed a byte at a time. Every shuffle and roll follows from that.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar, Final, NoReturn
from urllib.parse import quote, unquote

from capetable.adapters import NEEDS_EXTRA

try:
    import numpy as np
    import pyspiel
except ImportError as error:
    raise ImportError(NEEDS_EXTRA.format("openspiel")) from error

from capetable import games
from capetable.adapters.arrays import observation_of
from capetable.adapters.setting import Setting, observer_class
from capetable.core.game import Game
from capetable.core.observer import Observer, returns
from capetable.core.state import State, seen_by

# Importing it is public (docs/research.md), and none of its names is.
__all__: list[str] = []

SEED_BYTES: Final = 8
# Far more decisions than any game that ends.
MAX_DECISIONS: Final = 20_000
_BYTES: Final = [(byte, 1 / 256) for byte in range(256)]
# OpenSpiel pickles a game as its name, `game(key=value,...)`, which has no escapes and takes "12" for a number.
# So any other text than this is kept percent-encoded, behind a prefix.
_PLAIN: Final = re.compile(r"(?!(?i:true|false)$)([A-Za-z/][\w/.+-]*)?", re.ASCII)
_ENCODED: Final = "encoded:"
_NO_TENSOR: Final = (
    "This game has no information-state tensor, since a seat's history has no fixed size. "
    "Use observation_tensor, or information_state_string."
)


class Course:
    """All that a state holds. OpenSpiel pickles it, so stored states depend on this name and on `_course`."""

    def __init__(self, seed: bytes = b"", state: State | None = None, past: tuple[str, ...] = ()) -> None:
        self.seed = seed
        self.state = state
        # In a resampled world, what each seat had seen before it was drawn.
        self.past = past

    def __deepcopy__(self, memo: object) -> Course:
        return Course(self.seed, None if self.state is None else self.state.clone(), self.past)

    def history(self, seat: int) -> str:
        """The events that a seat saw, with its own moves among them."""
        assert self.state is not None
        record = self.state.record
        lines, start = [], 0
        for mover, action, before in [*record.actions, (-1, -1, len(record.events))]:
            lines += [" ".join(map(str, event[1:])) + "\n" for event in seen_by(seat, record.events[start:before])]
            if mover == seat:
                lines.append(f"> {action}\n")
            start = before
        return (self.past[seat] if self.past else "") + "".join(lines)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._course = Course()

    @property
    def game_state(self) -> State | None:
        """Capetable's own state, once it is dealt."""
        return self._course.state

    def current_player(self) -> int:
        state = self._course.state
        if state is None:
            return int(pyspiel.PlayerId.CHANCE)
        return state.waiting[0] if state.outcome is None else int(pyspiel.PlayerId.TERMINAL)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _BYTES.copy()

    def _legal_actions(self, player: int) -> list[int]:
        assert self._course.state is not None
        return self._course.state.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        course = self._course
        if course.state is not None:
            course.state.apply(course.state.waiting[0], action)
            return
        course.seed += bytes([action])
        if len(course.seed) == SEED_BYTES:
            course.state = _setting(self.get_game()).deal(int.from_bytes(course.seed, "big"))

    def _action_to_string(self, player: int, action: int) -> str:
        state = self._course.state
        if player == pyspiel.PlayerId.CHANCE:
            return f"Seed byte {action}"
        known = state is not None and action in state.legal_actions(player)
        # Two moves may read alike, and OpenSpiel wants to tell them apart by their words.
        return f"{state.describe(player, action)} [{action}]" if state is not None and known else f"[{action}]"

    def information_state_tensor(self, player: int | None = None) -> NoReturn:
        raise NotImplementedError(_NO_TENSOR)

    def is_terminal(self) -> bool:
        return self._course.state is not None and self._course.state.outcome is not None

    def returns(self) -> list[float]:
        state = self._course.state
        return [0.0] * int(self.num_players()) if state is None else returns(state)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A world that the player cannot tell from this one. Its `history()` is empty: no seed leads to it."""
        course = self._course
        world = SpielState(self.get_game())
        if course.state is not None:
            state = course.state.game.sample(course.state.view(player), int(sampler() * 2**53))
            past = tuple(course.history(seat) if seat == player else "" for seat in range(state.players))
            world._course = Course(b"", state, past)
        return world

    def __str__(self) -> str:
        state = self._course.state
        if state is None:
            return f"Dealing: {self._course.seed.hex()}"
        return _setting(self.get_game()).observer.text(state.view(None))


class SpielObserver:
    """Observes a state. With perfect recall it gives only text: the seat's history, and then its view."""

    def __init__(self, observer: Observer, recall: bool) -> None:
        self._observer = observer
        self._recall = recall
        self.tensor = None if recall else np.zeros(observer.observation.size, np.float32)
        self.dict = {} if self.tensor is None else observer.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            raise NotImplementedError(_NO_TENSOR)
        dealt = state.game_state
        self.tensor[:] = 0 if dealt is None else observation_of(self._observer, dealt, player)

    def string_from(self, state: SpielState, player: int) -> str:
        if state.game_state is None:
            return f"Seat {player} waits for the deal."
        return (state._course.history(player) if self._recall else "") + state.game_state.view(player).to_json()


@lru_cache(maxsize=32)
def _setting_for(short_name: str, parameters: tuple[tuple[str, Any], ...]) -> Setting:
    # OpenSpiel has no lists and no None, so "" and false leave the choice to the game.
    options = {key: _decoded(value) for key, value in parameters if value or key == "players"}
    if "decks" in options:
        options["decks"] = options["decks"].split("+")
    game = games.game(short_name.removeprefix("capetable_").replace("_", "-"), options.pop("pack", None))
    return Setting(game, options.pop("players"), options)


def _encoded(value: Any) -> Any:
    if not isinstance(value, str) or _PLAIN.fullmatch(value):
        return value
    return _ENCODED + quote(value, errors="surrogateescape")


def _decoded(value: Any) -> Any:
    if not isinstance(value, str) or not value.startswith(_ENCODED):
        return value
    return unquote(value.removeprefix(_ENCODED), errors="surrogateescape")


def _setting(game: Any) -> Setting:
    """Finds a game's setting by its parameters, since a state can outlive the game's Python object."""
    return _setting_for(game.get_type().short_name, tuple(sorted(game.get_parameters().items())))


def _game_type(game: type[Game]) -> Any:
    observer = observer_class(game)
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"capetable_{game.name.replace('-', '_')}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if game.cooperative else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.player_counts[-1],
        min_num_players=game.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": observer.usual_players, "pack": "", **observer.parameters},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    kind: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = {key: _decoded(value) for key, value in {**self.kind.parameter_specification, **(params or {})}.items()}
        # A copy may be opened by a process in another folder.
        given["pack"] = given["pack"] and str(Path(given["pack"]).absolute())
        parameters = {key: _encoded(value) for key, value in given.items()}
        setting = _setting_for(self.kind.short_name, tuple(sorted(parameters.items())))
        info = pyspiel.GameInfo(
            num_distinct_actions=setting.observer.actions,
            max_chance_outcomes=len(_BYTES),
            num_players=setting.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None if setting.game.cooperative else 0.0,
            max_game_length=MAX_DECISIONS,
        )
        super().__init__(self.kind, info, parameters)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def information_state_tensor_shape(self) -> NoReturn:
        raise NotImplementedError(_NO_TENSOR)

    information_state_tensor_size = information_state_tensor_shape

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> SpielObserver:
        if params:
            raise ValueError(f"The observer takes no parameters, not {params!r}.")
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if iig_obs_type is not None and not (iig_obs_type.public_info and iig_obs_type.private_info == own):
            raise ValueError("The only observer is a player's own, with the public information.")
        return SpielObserver(_setting(self).observer, iig_obs_type is not None and iig_obs_type.perfect_recall)


def _register(game: type[Game]) -> None:
    kind = _game_type(game)
    name = observer_class(game).__name__.removesuffix("Observer") + "Game"
    # OpenSpiel wants a class for each game, and pickle finds that class by its name in this module.
    globals()[name] = spiel_game = type(name, (SpielGame,), {"kind": kind, "__module__": __name__})
    pyspiel.register_game(kind, spiel_game)


for _game in games.GAMES.values():
    if _game.observer_class:
        _register(_game)
