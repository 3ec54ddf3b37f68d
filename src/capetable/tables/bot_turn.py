"""Chooses a bot's move: at once by its heuristics or, for `hard`, by a search that gives away nothing of its hand."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from functools import partial
from typing import Any, Final

from capetable import bots
from capetable.core.challenges import with_manner
from capetable.core.game import Game
from capetable.core.view import View
from capetable.tables import play, tokens
from capetable.tables.challenges import manner_at
from capetable.tables.guests import is_guest
from capetable.tables.jobs import JobError, JobRunner, Priority, pack_view, unpack_view
from capetable.tables.table import HUMAN, StoredTable

logger: Final = logging.getLogger("capetable")

SUBSTITUTE_LEVEL: Final = "normal"
SEARCH_LEVEL: Final = "hard"
# Past this many moves for each worker, a further move does not wait for a search.
MAX_QUEUED: Final = 8
# A search may overrun by these seconds plus this share of its time.
SLACK_SECONDS: Final = 0.1
SLACK_SHARE: Final = 0.1

Choice = tuple[int, str | None]


def thinks_in_a_worker(kind: str) -> bool:
    return kind == SEARCH_LEVEL or is_guest(kind)


def quick_choice(table: StoredTable, seat: int) -> Choice:
    kind, game = table.seats[seat].kind, table.state.game
    bot = bots.bot(SUBSTITUTE_LEVEL if kind == HUMAN or thinks_in_a_worker(kind) else kind, game, bot_seed(table, seat))
    # A copy, since a state keeps the legal actions that it last gave, and this may be another thread.
    view = with_manner(game, manner_at(table, seat), table.state.clone().view(seat))
    action = bot.choose(view)
    return action, (game.evaluator if kind == SEARCH_LEVEL else bot).remark(view, action)


def bot_seed(table: StoredTable, seat: int) -> int:
    """It is the same after a restart, and at another table with this deal. It needs the game's secret seed."""
    record = table.state.record
    moves_made = sum(mover == seat for mover, _, _ in record.actions)
    return int(tokens.hashed(f"{record.seed} {moves_made} {seat}"), 16)


def let_bots_go_first(table: StoredTable, person: int) -> StoredTable:
    """Makes the moves of the bots that are waited for beside a person, so that being quick changes nothing."""
    while person in table.waiting and (due := [at for at in table.waiting if not table.seats[at].is_person]):
        if thinks_in_a_worker(table.seats[due[0]].kind):
            break
        table = play.move_for(table, due[0], table.version, *quick_choice(table, due[0]))
    return table


async def hard_move(
    workers: JobRunner, game: Game, view: View, seed: int, think: float, manner: str | None = None
) -> Choice | None:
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
            search = worker.run(
                game, partial(_search, view=pack_view(game, view), seed=seed, seconds=seconds, manner=manner)
            )
            return await (_in_exactly(_with_slack(seconds), search) if game.secret_hands else search)
    except JobError as error:
        logger.warning("A hard bot played by its heuristics, because its search failed: %s", error)
        return None


async def _in_exactly(seconds: float, search: Awaitable[Choice]) -> Choice | None:
    """Ends after `seconds`, whether the search finished early, failed or has to be stopped."""
    task = asyncio.ensure_future(search)
    try:
        await asyncio.sleep(seconds)
        if task.done():
            return task.result()
        logger.warning("A hard bot played by its heuristics, because its search took over %.2f s.", seconds)
        return None
    finally:
        task.cancel()
        # So that the next job is never given a worker that is still searching.
        await asyncio.gather(task, return_exceptions=True)


def _search(game: Game, view: Mapping[str, Any], seed: int, seconds: float, manner: str | None) -> Choice:
    seen = with_manner(game, manner, unpack_view(game, view))
    bot = bots.bot("hard", game, seed, think=seconds)
    action = bot.choose(seen)
    return action, bot.remark(seen, action)


def _with_slack(seconds: float) -> float:
    return seconds * (1 + SLACK_SHARE) + SLACK_SECONDS
