"""The searches that a table asks for, as JSON data, and what it needs from whatever runs them.

A job holds a world that was sampled from a view, so no secret ever reaches a worker. `server/workers` runs the jobs.
"""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from enum import Enum
from typing import Any, Protocol, TypeVar

from capetable.core import saves
from capetable.core.game import Game
from capetable.core.view import View

T = TypeVar("T")
Job = Mapping[str, Any]


class Urgency(Enum):
    """The value is the seconds that it gives way for: a hint that has waited so long goes before a new move."""

    MOVE = 0.0
    HINT = 3.0
    REVIEW = 1e9


class WorkError(Exception):
    """The job failed, or its process did."""


class ReadyWorker(Protocol):
    async def ask(self, game: Game, job: Job) -> Any: ...


class JobRunner(Protocol):
    @property
    def size(self) -> int:
        """How many jobs can run at once."""

    def demand(self, urgency: Urgency) -> int:
        """How many jobs are running or waiting."""

    def turn(self, urgency: Urgency, game: Game) -> AbstractAsyncContextManager[ReadyWorker]:
        """Waits for a worker, for a caller that times the job itself."""

    async def run(self, urgency: Urgency, game: Game, job: Job) -> Any: ...

    async def run_here(self, work: Callable[[], T]) -> T:
        """Runs short work in this process, without holding up other tables."""

    def release_idle(self) -> None:
        """Stops the workers that have long been idle."""


def move_job(game: Game, view: View, seed: int, seconds: float) -> Job:
    """Answered with an action, and what the bot says."""
    return {"kind": "move", "view": pack_view(game, view), "seed": seed, "seconds": seconds}


def hint_job(game: Game, view: View, effort: float) -> Job:
    """For a person, so `view` is `for_people`. Answered with a `Hint`."""
    return {"kind": "hint", "view": pack_view(game, view), "effort": effort}


def pack_view(game: Game, view: View) -> dict[str, Any]:
    """Compiled classes do not pickle, and any world that fits a view gives that view back."""
    world = game.sample(view, 0)
    return {"seat": view.seat, "players": world.players, "options": world.record.options, "snapshot": world.snapshot()}


def unpack_view(game: Game, packed: Mapping[str, Any]) -> View:
    save: saves.Save = {
        "format": saves.FORMAT,
        "game": game.name,
        "players": packed["players"],
        "options": packed["options"],
        "seed": None,
        "pack": game.pack.data,
        "actions": [],
        "events": [],
        "snapshot": packed["snapshot"],
    }
    return game.resume(save).view(packed["seat"])
