"""Reviews a finished game for one seat: its chance of winning over time, and its most costly moves.

Each decision is weighed from the view that the seat had then, so luck that it could not foresee counts for nothing.
There are three passes. A glance at every decision draws the curve and finds suspects. A longer search picks the best
move for each suspect. Then that move and the one played meet in fresh worlds, which gives a cost that the picking has
not flattered. Last, a move that would count as a mistake is let off if a hint would have given it.
"""

import math
from typing import Final, Literal, NamedTuple

from typing_extensions import TypedDict

from capetable.bots.coach import Hint, dice_for, explain, hint, scaled
from capetable.bots.search import Search
from capetable.core.events import Phrase
from capetable.core.game import Game
from capetable.core.lesson import step_of
from capetable.core.replay import Replay, with_players
from capetable.core.state import State
from capetable.core.view import View

# Public: docs/coach.md.
__all__ = ["review"]

MISTAKES: Final = 3
SUSPECTS: Final = 8
GLANCE_ROUNDS: Final = 24
SEARCH_PLAYOUTS: Final = 320
# A duel is fought in bouts, so that no one piece of work is long, and a hopeless one can be dropped.
BOUTS: Final = 4
BOUT_ROUNDS: Final = 80
# A mistake costs at least this chance of winning, and so many standard errors. Those mean little without some rounds.
LEAST_COST: Final = 0.02
CERTAINTY: Final = 3.0
FEWEST_BOUT_ROUNDS: Final = 8
# The share of the work that is done after the first pass, and after the third.
_GLANCING: Final = 0.55
_DUELLED: Final = 0.95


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
    # How many of the seat's decisions had more than one legal move, and no guide to dictate one.
    choices: int
    points: list[Point]
    # The dearest first.
    mistakes: list[Mistake]


class Question(NamedTuple):
    """One small piece of work, about the move that was played after `step` others."""

    kind: Literal["glance", "search", "bout", "hint"]
    step: int
    played: int
    effort: float
    # For a bout: its number, and the move to compare with.
    bout: int = 0
    rival: int = -1


class Finding(NamedTuple):
    best: int
    # The chance after the move played; how much higher it is after the best; and the standard error of that.
    chance: float
    cost: float
    error: float


def review(state: State, seat: int, effort: float = 1.0) -> Review:
    """The same game, seat and effort give the same review. `effort` scales the playouts."""
    reviewer = Reviewer(Replay(state), seat, effort)
    while questions := reviewer.questions():
        for question in questions:
            reviewer.learn(question, weigh(state.game, reviewer.view(question.step), question))
    return reviewer.report()


def weigh(game: Game, view: View, question: Question) -> Finding:
    if question.kind == "hint":
        return _ask_for_hints(game, view, question)
    search = Search(game, view, dice_for(view, f"{question.kind} {question.bout}"), also=question.played)
    by_action = {candidate.action: candidate for candidate in search.candidates}
    played = by_action[question.played]
    if question.kind == "bout":
        best = by_action[question.rival]
        search.running = [best, played]
        # A round at a time, so that neither drops out.
        for _ in range(max(scaled(BOUT_ROUNDS, question.effort), FEWEST_BOUT_ROUNDS)):
            search.run(0, math.inf, 1)
    else:
        playouts = scaled(SEARCH_PLAYOUTS, question.effort) if question.kind == "search" else 0
        best = search.run(playouts, math.inf, scaled(GLANCE_ROUNDS, question.effort))
    return Finding(best.action, played.chance(), *played.lag(best))


def _ask_for_hints(game: Game, view: View, question: Question) -> Finding:
    """Its `best` is the move played, if any hint from this view gives that. A table's are all at the usual effort."""
    for seen in dict.fromkeys([view.for_people(), view]):
        for effort in dict.fromkeys([1.0, question.effort]):
            if (given := hint(game, seen, effort))["action"] == question.played:
                return Finding(question.played, given["chance"], 0.0, 0.0)
    return Finding(given["action"], given["chance"], 0.0, 0.0)


class Reviewer:
    """What is known so far, and what to ask next. The order in which answers come makes no difference."""

    def __init__(self, replay: Replay, seat: int, effort: float = 1.0) -> None:
        if not 0 <= seat < replay.players:
            raise ValueError(f"There is no seat {seat}: this game has seats 0 to {replay.players - 1}.")
        scaled(1, effort)
        self.game = replay.game
        self._replay = replay
        self._seat = seat
        self._findings: dict[Question, Finding] = {}
        self._glances: list[Question] = []
        self._choices = 0
        self._dictated: set[int] = set()
        final = replay.position(replay.last)
        for step, (mover, action, _) in enumerate(final.record.actions[: max(replay.agreed, 0)]):
            if mover == seat and action >= 0 and seat in (state := replay.position(step)).waiting:
                needed = [move["id"] for move in state.view(seat).moves() if not move.get("free")]
                if action in needed:
                    self._glances.append(Question("glance", step, action, effort))
                    if (script := step_of(state)) and script.action == action:
                        self._dictated.add(step)
                    else:
                        self._choices += len(needed) > 1
        over = final.outcome is not None
        self._end: list[Point] = (
            [{"step": replay.last, "chance": self.game.evaluator.chance(final, seat)}] if over else []
        )

    def view(self, step: int) -> View:
        return self._replay.position(step).view(self._seat)

    def questions(self) -> list[Question]:
        """Those that can be asked now. With none, the review is done."""
        return (
            self._unanswered(self._glances)
            or [question for suspect in self._suspects() for question in self._unanswered(self._inquiry(suspect))]
            or [question for _, bout in self._costly() for question in self._unanswered(self._hints(bout))]
        )

    def learn(self, question: Question, finding: Finding) -> None:
        self._findings[question] = finding

    def report(self) -> Review:
        seen = [glance for glance in self._glances if glance in self._findings]
        points = [self._point(glance) for glance in seen]
        glanced = len(seen) == len(self._glances)
        progress = self._progress() if glanced else _GLANCING * len(seen) / len(self._glances)
        return {
            "seat": self._seat,
            "progress": round(progress, 3),
            "last": self._replay.last,
            "rebuilt": max(self._replay.agreed, 0),
            "choices": self._choices,
            "points": points + self._end if glanced else points,
            "mistakes": self._mistakes() if progress == 1 else [],
        }

    def _point(self, glance: Question) -> Point:
        """As the seat stood before its move, so that the curve falls after a mistake."""
        found = self._findings[glance]
        return {"step": glance.step, "chance": round(found.chance + found.cost, 3)}

    def _unanswered(self, questions: list[Question]) -> list[Question]:
        return [question for question in questions if question not in self._findings]

    def _suspects(self) -> list[Question]:
        own = [glance for glance in self._glances if glance.step not in self._dictated]
        doubtful = [glance for glance in own if self._findings[glance].best != glance.played]
        return sorted(doubtful, key=lambda glance: -self._findings[glance].cost)[:SUSPECTS]

    def _inquiry(self, suspect: Question) -> list[Question]:
        """A suspect's search and bouts so far, and the next one if it is still worth asking."""
        search = suspect._replace(kind="search")
        found = self._findings.get(search)
        if found is None or found.best == suspect.played:
            return [search]
        bouts: list[Question] = []
        while len(bouts) < BOUTS and not self._unanswered(bouts) and not self._is_hopeless(bouts):
            bouts.append(suspect._replace(kind="bout", bout=len(bouts), rival=found.best))
        return [search, *bouts]

    def _is_hopeless(self, bouts: list[Question]) -> bool:
        return bool(bouts) and (duel := self._duel(bouts)).cost + duel.error < LEAST_COST

    def _duel(self, bouts: list[Question]) -> Finding:
        best, chances, costs, errors = zip(*(self._findings[bout] for bout in bouts), strict=True)
        return Finding(best[0], sum(chances) / len(bouts), sum(costs) / len(bouts), math.hypot(*errors) / len(bouts))

    def _progress(self) -> float:
        inquiries = [self._inquiry(suspect) for suspect in self._suspects()]
        left = sum(BOUTS + 2 - len(inquiry) for inquiry in inquiries if self._unanswered(inquiry))
        if left:
            return _DUELLED - (_DUELLED - _GLANCING) * left / ((BOUTS + 1) * len(inquiries))
        return _DUELLED if self.questions() else 1.0

    def _hints(self, bout: Question) -> list[Question]:
        """One for each position in which the seat could have asked: some moves leave a decision open."""
        first, decision = bout.step, self._replay.position(bout.step).decision
        earliest = max((glance.step + 1 for glance in self._glances if glance.step < bout.step), default=0)
        while first > earliest:
            before = self._replay.position(first - 1)
            if before.decision != decision or self._seat not in before.waiting:
                break
            first -= 1
        return [Question("hint", step, bout.played, bout.effort) for step in range(first, bout.step + 1)]

    def _mistakes(self) -> list[Mistake]:
        unhinted = [
            (duel, bout)
            for duel, bout in self._costly()
            if all(self._findings[question].best != bout.played for question in self._hints(bout))
        ]
        return [self._mistake(*pair) for pair in unhinted[:MISTAKES]]

    def _costly(self) -> list[tuple[Finding, Question]]:
        """The duels that the move played clearly lost, the dearest first."""
        inquiries = [self._inquiry(suspect)[1:] for suspect in self._suspects()]
        duels = [(self._duel(bouts), bouts[0]) for bouts in inquiries if len(bouts) == BOUTS]
        sure = [(duel, bout) for duel, bout in duels if duel.cost >= max(LEAST_COST, CERTAINTY * duel.error)]
        return sorted(sure, key=lambda pair: -pair[0].cost)

    def _mistake(self, duel: Finding, bout: Question) -> Mistake:
        view = self.view(bout.step)
        return {
            "step": bout.step,
            "played": with_players(view.describe_in_full(bout.played)),
            "chance": round(duel.chance, 3),
            "error": round(duel.error, 3),
            "better": explain(view, duel.best, duel.chance + duel.cost),
        }
