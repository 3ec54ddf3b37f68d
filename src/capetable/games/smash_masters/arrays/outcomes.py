"""Counts whom an effect's steps would reach on the table as it stands.

It is far quicker than a forecast, and rougher: no step sees what the steps before it changed.
"""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.core.layout import add
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.cards import Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS

SURE: Final = 0
# It depends on luck, on a later answer, or on a demand going unmet.
POSSIBLE: Final = 1
# The Character is one of those that a pick will be made from.
CANDIDATE: Final = 2
CERTAINTIES: Final = 3

_ON_CHARACTERS: Final = ["stunned", "defeated", "revived", "shielded", "unshielded", "attack", "other"]
_ON_PLAYERS: Final = ["draw", "discard", "other"]
RESULTS: Final = len(_ON_CHARACTERS) + len(_ON_PLAYERS)
_CHARACTER_COLUMNS: Final = {name: column for column, name in enumerate(_ON_CHARACTERS)}
_PLAYER_COLUMNS: Final = {name: len(_ON_CHARACTERS) + column for column, name in enumerate(_ON_PLAYERS)}
_OTHER_CHANGE: Final = len(_ON_CHARACTERS) - 1
# The conditions and counts that are settled only as the effect goes on.
_UNSETTLED: Final = {"lucky", "heads", "tails", "done", "roll", "affected"}


def write_outcomes(known: Knowledge, effect: Resolution, out: bytearray, at: int) -> None:
    """Counts for the steps from the current one on. It changes `effect`."""
    board = known.board
    unsettled = False
    for index in range(effect.step, len(effect.card.steps)):
        step = effect.card.steps[index]
        unsettled = bool(step.conditions) and _is_unsettled(effect, step, unsettled)
        if not unsettled and not targeting.condition_holds(board, effect, step):
            continue
        waits = step.part is not None and step.part.trigger is not None
        certainty = POSSIBLE if unsettled or waits or step.demand else SURE
        if step.on is None:
            column = _PLAYER_COLUMNS.get(step.verb, RESULTS - 1)
            for seat in FEW[board.seats(step.who, effect.seat, effect.chosen, effect, known.table.playing)]:
                add(out, _row(known, at, seat, certainty) + column)
            continue
        spots = board.select(step.on, effect.seat, effect.source, effect.chosen, effect)
        if spots:
            spots &= board.affected(step.verb) & ~board.immune(effect.card, effect.seat)
        effect.them = spots
        for spot in each(spots):
            write_outcome(known, step.verb, spot, CANDIDATE if step.pick else certainty, out, at)


def write_outcome(known: Knowledge, verb: str, spot: int, certainty: int, out: bytearray, at: int) -> None:
    column = _CHARACTER_COLUMNS.get(known.board.outcome(verb, spot) or verb, _OTHER_CHANGE)
    add(out, _row(known, at, spot // TEAM_SPOTS, certainty) + column)


def _row(known: Knowledge, at: int, seat: int, certainty: int) -> int:
    return at + (certainty if seat == known.seat else CERTAINTIES + certainty) * RESULTS


def _is_unsettled(effect: Resolution, step: Step, last_was: bool) -> bool:
    for condition in step.conditions:
        kind = condition.kind if condition.some is None else condition.some.kind
        if kind in _UNSETTLED or (kind == "otherwise" and last_was) or (kind == "option" and not effect.option):
            return True
    return False
