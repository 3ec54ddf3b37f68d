"""What follows a game: the report of how it went, the next step, and another game for a player who is out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from typing_extensions import TypedDict

from capetable.core.ending import MatchReport, NextStep, ScoreLine
from capetable.core.state import State
from capetable.tables import challenges, lobby
from capetable.tables.table import HUMAN, RefusedError, Seat, StoredTable

_NEXT_LEVEL: Final = {"random": "easy", "easy": "normal", "normal": "hard"}


class Offer(TypedDict):
    label: str
    reason: str


class Ending(MatchReport):
    # The next step for whoever asks. A spectator has none.
    next_step: Offer | None
    # At a deal that others play too, the score of whoever asks. Otherwise it is empty.
    score: list[ScoreLine]
    challenge: challenges.ChallengeResult | None


def ending(table: StoredTable, seat: int | None) -> Ending:
    state = table.state
    if state.outcome is None:
        raise RefusedError(409, "This game is not over.")
    found = None if seat is None else next_step(table, seat)
    offer: Offer | None = {"label": found[0].label, "reason": found[0].reason} if found else None
    is_scored = table.is_try or (table.in_club and state.game.cooperative)
    score = state.game.score(state, seat) if is_scored and seat is not None else []
    return {**state.game.match_report(state), "next_step": offer, "score": score, "challenge": challenges.result(table)}


def next_step(table: StoredTable, seat: int) -> tuple[NextStep, Sequence[Seat]] | None:
    """The change that suits a seat's next game, and the seats to play it with."""
    state = table.state
    # Among rivals, one person must not change the game for the others. A table with an origin leads back to that.
    if state.outcome is None or table.origin or (table.people > 1 and not state.game.cooperative):
        return None
    beaten = next((level for level in _NEXT_LEVEL if any(each.kind == level for each in table.seats)), None)
    if beaten and seat in state.outcome.winners and not state.game.cooperative and not table.practice:
        level = _NEXT_LEVEL[beaten]
        seats = [replace(each, kind=level) if each.kind == beaten else each for each in table.seats]
        bots = "bots" if len(seats) > 2 else "bot"
        return NextStep(f"Play the {level} {bots}", f"You have beaten the {beaten} level.", {}), seats
    step = state.game.next_step(state, seat)
    return step and (step, table.seats)


def only_bots_left(table: StoredTable) -> bool:
    return not any(seat.kind == HUMAN and table.state.in_play(at) for at, seat in enumerate(table.seats))


def against_bots(table: StoredTable, seat: int, token_hash: str) -> tuple[State, list[Seat]]:
    """A new game for a player who is out, with their own deck. Bots take the other people's seats."""
    state = table.state
    if not table.started or state.in_play(seat):
        raise RefusedError(409, "You are still in this game.")
    kinds = ["normal" if each.kind == HUMAN else each.kind for each in table.seats]
    seats = lobby.new_seats(kinds, guests=kinds)
    seats[seat] = Seat(HUMAN, table.seats[seat].name, token_hash, host=True)
    # The other decks are still secret, so they are left behind.
    options = state.game.reseat(state.record.options, [at if at == seat else None for at in range(len(seats))])
    return lobby.deal(state.game, seats, options), seats
