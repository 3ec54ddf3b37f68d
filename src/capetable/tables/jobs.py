"""What tables need from whatever runs their slow work, such as searches. `server/workers` implements it."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from enum import Enum
from typing import Any, Protocol, TypeVar

from capetable.core import saves
from capetable.core.game import Game
from capetable.core.view import View
from capetable.tables.guests import Guests

T = TypeVar("T")
# A function of the game. It is pickled and run in another process, so it is usually a `functools.partial`.
Job = Callable[[Game], T]


class Priority(Enum):
    """A job queues as if it had come this many seconds later, so a hint that has waited 3 s goes before a new move."""

    MOVE = 0.0
    HINT = 3.0
    # Reviews, and trials of decks and packs.
    BACKGROUND = 1e9


class JobError(Exception):
    """The job failed, or its process did."""


class ReadyWorker(Protocol):
    async def run(self, game: Game, job: Job[T]) -> T: ...


class JobRunner(Protocol):
    size: int

    @property
    def guests(self) -> Guests: ...

    def demand(self, priority: Priority) -> int:
        """How many jobs are running or waiting."""

    def reserve(self, priority: Priority, game: Game) -> AbstractAsyncContextManager[ReadyWorker]:
        """Waits for a worker, for a caller that times the job itself."""

    async def run(self, priority: Priority, game: Game, job: Job[T]) -> T: ...

    async def run_in_thread(self, work: Callable[[], T]) -> T:
        """Runs short work in this process, without holding up other tables."""

    def release_idle(self) -> None:
        """Stops the workers that have long been idle."""


def pack_view(game: Game, view: View) -> dict[str, Any]:
    """A view as a job's argument: a world sampled from it, which holds no real secret and not the large pack."""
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
