"""Rates and improves decks in the worker processes. A job is cancelled when its WebSocket closes."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from functools import partial
from typing import Final

from capetable.lab.deck_trials import Match, Score, Trial, TrialReport, play, split_matches
from capetable.server.workers.pool import WorkerPool
from capetable.tables.jobs import JobError, Priority
from capetable.tables.table import RefusedError

logger: Final = logging.getLogger("capetable")

# A trial runs for a fixed time, so with more at once each would play too few games.
MAX_RUNNING: Final = 4
# Seconds past its budget that a round may take, when tables keep the workers busy.
GRACE_SECONDS: Final = 2.0
BUSY: Final = "The server is too busy to try decks out. Try again in a moment."


class DeckTrials:
    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self.running = 0

    async def follow(self, make: Callable[[], Trial], spend: Callable[[], None]) -> AsyncGenerator[TrialReport, None]:
        """Yields a report after each round of games. `spend` counts the trial against the client's rate limit."""
        if self.running >= MAX_RUNNING:
            raise RefusedError(503, BUSY)
        spend()
        self.running += 1
        try:
            try:
                trial = await asyncio.to_thread(make)
            except ValueError as error:
                raise RefusedError(422, str(error)) from None
            while matches := await asyncio.to_thread(trial.next_round):
                yield trial.report()
                try:
                    async with asyncio.timeout(trial.budget.seconds_left + GRACE_SECONDS):
                        scores = await self._play(trial, matches)
                except TimeoutError:
                    if not trial.budget.played:
                        raise RefusedError(503, BUSY) from None
                    trial.complete = True
                    break
                await asyncio.to_thread(trial.learn, scores)
            yield trial.report()
        finally:
            self.running -= 1

    async def _play(self, trial: Trial, matches: list[Match]) -> list[Score]:
        tasks = [
            asyncio.create_task(self._workers.run(Priority.BACKGROUND, trial.game, partial(play, matches=part)))
            for part in split_matches(matches, self._workers.background_size)
        ]
        try:
            return [score for part in await asyncio.gather(*tasks) for score in part]
        except JobError as error:
            logger.error("A deck's games failed: %s", error)
            raise RefusedError(503, "The bots could not finish this deck’s games.") from None
        finally:
            for task in tasks:
                task.cancel()
