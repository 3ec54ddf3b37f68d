"""Reviews a finished game for one seat: its chance of winning over time, and its most costly moves.

Each decision is judged from the view that the seat had then, so luck that it could not foresee does not count.
A short search of every decision (a scan) draws the curve and finds suspect moves. A longer search picks the best move
for each suspect. That move and the one played are then compared in fresh worlds, so that the cost is not inflated by
having picked the best. Last, a move does not count as a mistake if a hint would have suggested it.
"""

import math
from typing import Final, Literal, NamedTuple

from typing_extensions import TypedDict

from capetable.bots.coach import Hint, dice_for, explain, hint, playouts_for, scaled
from capetable.bots.search import Search
from capetable.core.events import Phrase
from capetable.core.game import Game
from capetable.core.lesson import lesson_step
from capetable.core.replay import Replay, with_players
from capetable.core.state import State
from capetable.core.view import View

# Public: docs/coach.md.
__all__ = ["review"]

MISTAKES: Final = 3
SUSPECTS: Final = 8
SCAN_ROUNDS: Final = 24
SEARCH_PLAYOUTS: Final = 320
# Two moves are compared in batches, so that no piece of work is long and a hopeless comparison can stop early.
BATCHES: Final = 4
BATCH_ROUNDS: Final = 80
# A mistake costs at least this chance of winning, and at least this many standard errors.
MIN_COST: Final = 0.02
MIN_STANDARD_ERRORS: Final = 3.0
MIN_BATCH_ROUNDS: Final = 8
# The progress that is reported after the scans, and after the comparisons.
_SCANNED: Final = 0.55
_COMPARED: Final = 0.95


class Point(TypedDict):
    # How many moves had been made.
    step: int
    chance: float


class Mistake(TypedDict):
    # How many moves had been made before it.
    step: int
    played: list[Phrase]
    # The chance of winning after the move played, and the standard error of its gap to `better`.
    chance: float
    error: float
    better: Hint


class Review(TypedDict):
    seat: int
    # From 0 to 1. There are no mistakes until it is 1.
    progress: float
    # How many moves the game has, and how many of them today's rules can play again.
    last: int
    rebuilt: int
    # How many of the seat's decisions had more than one legal move, and were not scripted by a lesson.
    choices: int
    points: list[Point]
    # The most costly comes first.
    mistakes: list[Mistake]


class Question(NamedTuple):
    """One small piece of work, about the move that was played after `step` others."""

    # "glance" is a scan, and "bout" a batch of a comparison. These words seed the dice, so they cannot change.
    kind: Literal["glance", "search", "bout", "hint"]
    step: int
    played: int
    effort: float
    # For a batch of a comparison: its number, and the move to compare with.
    batch: int = 0
    alternative: int = -1


class Estimate(NamedTuple):
    best: int
    # The chance after the move played; how much higher it is after the best; and the standard error of that.
    chance: float
    cost: float
    error: float


def review(state: State, seat: int, effort: float = 1.0) -> Review:
    """Reviews a seat's play. The same arguments give the same review, and `effort` scales the playouts."""
    reviewer = Reviewer(Replay(state), seat, effort)
    while questions := reviewer.questions():
        for question in questions:
            reviewer.learn(question, evaluate(state.game, reviewer.view(question.step), question))
    return reviewer.report()


def evaluate(game: Game, view: View, question: Question) -> Estimate:
    if question.kind == "hint":
        return _ask_for_hints(game, view, question)
    search = Search(game, view, dice_for(view, f"{question.kind} {question.batch}"), also=question.played)
    by_action = {candidate.action: candidate for candidate in search.candidates}
    played = by_action[question.played]
    if question.kind == "bout":
        best = by_action[question.alternative]
        search.running = [best, played]
        # One round is run at a time, so that neither move is pruned.
        for _ in range(max(scaled(BATCH_ROUNDS, question.effort), MIN_BATCH_ROUNDS)):
            search.run(0, math.inf, 1)
    else:
        playouts = playouts_for(game, SEARCH_PLAYOUTS, question.effort) if question.kind == "search" else 0
        best = search.run(playouts, math.inf, scaled(SCAN_ROUNDS, question.effort))
    return Estimate(best.action, played.chance(), *played.gap_to(best))


def _ask_for_hints(game: Game, view: View, question: Question) -> Estimate:
    """The result's `best` is the move played if any hint suggests it. Hints at a table always use effort 1."""
    for seen in dict.fromkeys([view.for_people(), view]):
        for effort in dict.fromkeys([1.0, question.effort]):
            if (given := hint(game, seen, effort))["action"] == question.played:
                return Estimate(question.played, given["chance"], 0.0, 0.0)
    return Estimate(given["action"], given["chance"], 0.0, 0.0)


class Reviewer:
    """Hands out a review's questions and collects their answers, which may arrive in any order."""

    def __init__(self, replay: Replay, seat: int, effort: float = 1.0) -> None:
        if not 0 <= seat < replay.players:
            raise ValueError(f"There is no seat {seat}: this game has seats 0 to {replay.players - 1}.")
        scaled(1, effort)
        self.game = replay.game
        self._replay = replay
        self._seat = seat
        self._estimates: dict[Question, Estimate] = {}
        self._scans: list[Question] = []
        self._choices = 0
        self._scripted: set[int] = set()
        final = replay.position(replay.last)
        for step, (mover, action, _) in enumerate(final.record.actions[: max(replay.agreed, 0)]):
            if mover == seat and action >= 0 and seat in (state := replay.position(step)).waiting:
                needed = [move["id"] for move in state.view(seat).moves() if not move.get("free")]
                if action in needed:
                    self._scans.append(Question("glance", step, action, effort))
                    if (script := lesson_step(state)) and script.action == action:
                        self._scripted.add(step)
                    else:
                        self._choices += len(needed) > 1
        over = final.outcome is not None
        self._end: list[Point] = (
            [{"step": replay.last, "chance": self.game.evaluator.chance(final, seat)}] if over else []
        )

    def view(self, step: int) -> View:
        return self._replay.position(step).view(self._seat)

    def questions(self) -> list[Question]:
        """Returns the questions that can be evaluated now. The review is done when there are none."""
        return (
            self._pending(self._scans)
            or [question for suspect in self._suspects() for question in self._pending(self._follow_ups(suspect))]
            or [question for _, batch in self._costly() for question in self._pending(self._hints(batch))]
        )

    def learn(self, question: Question, estimate: Estimate) -> None:
        self._estimates[question] = estimate

    def report(self) -> Review:
        seen = [scan for scan in self._scans if scan in self._estimates]
        points = [self._point(scan) for scan in seen]
        scanned = len(seen) == len(self._scans)
        progress = self._progress() if scanned else _SCANNED * len(seen) / len(self._scans)
        return {
            "seat": self._seat,
            "progress": round(progress, 3),
            "last": self._replay.last,
            "rebuilt": max(self._replay.agreed, 0),
            "choices": self._choices,
            "points": points + self._end if scanned else points,
            "mistakes": self._mistakes() if progress == 1 else [],
        }

    def _point(self, scan: Question) -> Point:
        """Gives the chance before the seat's move, so that the curve falls after a mistake."""
        found = self._estimates[scan]
        return {"step": scan.step, "chance": round(found.chance + found.cost, 3)}

    def _pending(self, questions: list[Question]) -> list[Question]:
        return [question for question in questions if question not in self._estimates]

    def _suspects(self) -> list[Question]:
        own = [scan for scan in self._scans if scan.step not in self._scripted]
        doubtful = [scan for scan in own if self._estimates[scan].best != scan.played]
        return sorted(doubtful, key=lambda scan: -self._estimates[scan].cost)[:SUSPECTS]

    def _follow_ups(self, suspect: Question) -> list[Question]:
        """Lists a suspect's search and its batches so far, with the next batch if that is still worth running."""
        search = suspect._replace(kind="search")
        found = self._estimates.get(search)
        if found is None or found.best == suspect.played:
            return [search]
        batches: list[Question] = []
        while len(batches) < BATCHES and not self._pending(batches) and not self._is_hopeless(batches):
            batches.append(suspect._replace(kind="bout", batch=len(batches), alternative=found.best))
        return [search, *batches]

    def _is_hopeless(self, batches: list[Question]) -> bool:
        return bool(batches) and (result := self._combined(batches)).cost + result.error < MIN_COST

    def _combined(self, batches: list[Question]) -> Estimate:
        best, chances, costs, errors = zip(*(self._estimates[batch] for batch in batches), strict=True)
        return Estimate(
            best[0], sum(chances) / len(batches), sum(costs) / len(batches), math.hypot(*errors) / len(batches)
        )

    def _progress(self) -> float:
        follow_ups = [self._follow_ups(suspect) for suspect in self._suspects()]
        left = sum(BATCHES + 2 - len(questions) for questions in follow_ups if self._pending(questions))
        if left:
            return _COMPARED - (_COMPARED - _SCANNED) * left / ((BATCHES + 1) * len(follow_ups))
        return _COMPARED if self.questions() else 1.0

    def _hints(self, batch: Question) -> list[Question]:
        """Lists a question for each position where the seat could have asked for a hint on this decision."""
        first, decision = batch.step, self._replay.position(batch.step).decision
        earliest = max((scan.step + 1 for scan in self._scans if scan.step < batch.step), default=0)
        while first > earliest:
            before = self._replay.position(first - 1)
            if before.decision != decision or self._seat not in before.waiting:
                break
            first -= 1
        return [Question("hint", step, batch.played, batch.effort) for step in range(first, batch.step + 1)]

    def _mistakes(self) -> list[Mistake]:
        unhinted = [
            (result, batch)
            for result, batch in self._costly()
            if all(self._estimates[question].best != batch.played for question in self._hints(batch))
        ]
        return [self._mistake(*pair) for pair in unhinted[:MISTAKES]]

    def _costly(self) -> list[tuple[Estimate, Question]]:
        """Lists the comparisons that the move played clearly lost, the most costly first."""
        follow_ups = [self._follow_ups(suspect)[1:] for suspect in self._suspects()]
        results = [(self._combined(batches), batches[0]) for batches in follow_ups if len(batches) == BATCHES]
        sure = [
            (result, batch)
            for result, batch in results
            if result.cost >= max(MIN_COST, MIN_STANDARD_ERRORS * result.error)
        ]
        return sorted(sure, key=lambda pair: -pair[0].cost)

    def _mistake(self, result: Estimate, batch: Question) -> Mistake:
        view = self.view(batch.step)
        return {
            "step": batch.step,
            "played": with_players(view.describe_in_full(batch.played)),
            "chance": round(result.chance, 3),
            "error": round(result.error, 3),
            "better": explain(view, result.best, result.chance + result.cost),
        }
