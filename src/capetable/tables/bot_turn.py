"""Runs the `hard` bot's search for one move, within a time that gives away nothing about its hand."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from functools import partial
from typing import Any, Final

from capetable import bots
from capetable.core.game import Game
from capetable.core.view import View
from capetable.tables.jobs import JobError, JobRunner, Priority, pack_view, unpack_view

logger: Final = logging.getLogger("capetable")

# Past this many moves for each worker, a further move does not wait for a search.
MAX_QUEUED: Final = 8
# A search may overrun by these seconds plus this share of its time.
SLACK_SECONDS: Final = 0.1
SLACK_SHARE: Final = 0.1

Choice = tuple[int, str | None]


async def hard_move(workers: JobRunner, game: Game, view: View, seed: int, think: float) -> Choice | None:
    """The action and the remark that a search finds, or None if the bot must fall back on its heuristics.

    With secret hands, neither when it returns nor how long it keeps a worker depends on the view.
    """
    if not game.secret_hands and len(view.actions) == 1:
        return None
    if workers.demand(Priority.MOVE) >= MAX_QUEUED * workers.size:
        await asyncio.sleep(_with_slack(think) if game.secret_hands else 0)
        return None
    try:
        async with workers.reserve(Priority.MOVE, game) as worker:
            # The more moves are waiting, the shorter each search is, so that a move's wait stays about the same.
            seconds = think * min(workers.size / workers.demand(Priority.MOVE), 1)
            search = worker.run(game, partial(_search, view=pack_view(game, view), seed=seed, seconds=seconds))
            return await (_in_exactly(_with_slack(seconds), search) if game.secret_hands else search)
    except JobError as error:
        logger.warning("A hard bot played by its heuristics, because its search failed: %s", error)
        return None


async def _in_exactly(seconds: float, search: Awaitable[Choice]) -> Choice | None:
    """Ends after `seconds`, whether the search finished early, failed or has to be stopped."""
    task = asyncio.ensure_future(search)
    try:
        await asyncio.sleep(seconds)
        return task.result() if task.done() else None
    finally:
        task.cancel()
        # So that the next job is never given a worker that is still searching.
        await asyncio.gather(task, return_exceptions=True)


def _search(game: Game, view: Mapping[str, Any], seed: int, seconds: float) -> Choice:
    seen = unpack_view(game, view)
    bot = bots.bot("hard", game, seed, think=seconds)
    action = bot.choose(seen)
    return action, bot.remark(seen, action)


def _with_slack(seconds: float) -> float:
    return seconds * (1 + SLACK_SHARE) + SLACK_SECONDS
