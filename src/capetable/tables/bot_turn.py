"""Runs the `hard` bot's search for one move, within a time that gives away nothing about its hand."""

import asyncio
import logging
import time
from typing import Final

from capetable.core.game import Game
from capetable.core.view import View
from capetable.tables.jobs import JobRunner, Urgency, WorkError, move_job

logger: Final = logging.getLogger("capetable")

# With more moves than this for each worker, a further one does not queue.
CROWD: Final = 8
# A search ends a little after its time: by so many seconds, and this share of that time, at the very most.
SLACK_SECONDS: Final = 0.1
SLACK_SHARE: Final = 0.1

Choice = tuple[int, str | None]


async def hard_move(workers: JobRunner, game: Game, view: View, seed: int, think: float) -> Choice | None:
    """An action and a remark; or None, and the heuristics must do.

    With secret hands, neither when it returns nor how long it keeps a worker depends on the view.
    """
    if not game.secret_hands and len(view.actions) == 1:
        return None
    if workers.demand(Urgency.MOVE) >= CROWD * workers.size:
        await asyncio.sleep(_with_slack(think) if game.secret_hands else 0)
        return None
    async with workers.turn(Urgency.MOVE, game) as worker:
        # The busier it is, the shorter each thinks, so that a move's wait stays about the same.
        seconds = think * min(workers.size / workers.demand(Urgency.MOVE), 1)
        end = time.monotonic() + _with_slack(seconds)
        choice = None
        try:
            async with asyncio.timeout(_with_slack(seconds) if game.secret_hands else None):
                action, say = await worker.ask(game, move_job(game, view, seed, seconds))
            choice = action, say
        except TimeoutError:
            pass
        except WorkError as error:
            logger.warning("A hard bot played by its rules of thumb, as its search failed: %s", error)
        if game.secret_hands:
            await asyncio.sleep(end - time.monotonic())
        return choice


def _with_slack(seconds: float) -> float:
    return seconds * (1 + SLACK_SHARE) + SLACK_SECONDS
