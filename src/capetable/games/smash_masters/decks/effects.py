"""Tags cards and estimates their strength from their effects, for filtering and advice in any pack."""

from functools import lru_cache
from typing import Final, NamedTuple

from capetable.core.bits import each
from capetable.games.smash_masters.rules import forecast, targeting
from capetable.games.smash_masters.rules.board import FACE_DOWN, Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS, TEAMS

# The verbs, triggers and traits that earn each tag. A verb that is not listed becomes a tag of its own.
_TAGS: Final = {
    "Stuns": "stun knock-down flip",
    "Defeats": "defeat knock-down deadly",
    "Revives": "revive flip",
    "Protects": "shield story-proof hidden tough",
    "Attacks for free": "attack",
    "Helps in battle": "attacked teammate-attacked counters wins loses teammate-loses retarget deadly tough "
    "counts-as-two counters-with-stories",
    "Draws cards": "draw",
    "Finds a card": "search salvage",
    "Discards": "discard mill",
    "Reveals a hand": "reveal",
    "Moves Characters": "summon recall dismiss",
    "Brings back": "bring-back",
    "Gains a turn": "another-turn skip-turn",
    "Weakens": "depower unshield",
    "Copies": "mimic replay",
    "Gambles": "gamble",
}
_KNOWN: Final = {word for words in _TAGS.values() for word in words.split()}
_STUN: Final = 0.5


def tags(card: Card) -> list[str]:
    verbs = [step.verb for step in card.steps]
    found = [tag for tag, words in _TAGS.items() if set(words.split()) & {*verbs, *card.flags}]
    found += [verb.replace("-", " ").capitalize() for verb in verbs if verb not in _KNOWN]
    selectors = [card.choose, card.trait_targets, *(each for step in card.steps for each in (step.on, step.for_each))]
    more = {
        "Demands a Smash": any(step.demand for step in card.steps),
        "Cares about Power Type": any(each and (each.types or each.not_types) for each in selectors),
        "Passive Power": "passive-power" in card.flags,
        "Works without its Character": card.anywhere,
    }
    return list(dict.fromkeys(found + [tag for tag, holds in more.items() if holds]))


def is_healer(character: Card) -> bool:
    return any(step.verb == "revive" and step.on and step.on.team not in ("self", "rival") for step in character.steps)


class Losses(NamedTuple):
    """The number of Characters that each side loses. A stun counts as a half, and a revival as minus a half."""

    own: float
    rival: float


class LossEstimator:
    """Forecasts a card on a table where both teams are copies of one Character, and nobody has a Smash."""

    def __init__(self, cards: list[Card]) -> None:
        self._cards = cards
        self.losses = lru_cache(maxsize=1 << 13)(self._losses)

    def _losses(self, card: Card, character: int, stunned: bool = False) -> Losses:
        board = Board(self._cards, [NO_CARD] * 2 * TEAM_SPOTS, [[FACE_DOWN] * TEAM_SIZE for _ in "ab"], [[], []])
        for spot in (seat * TEAM_SPOTS + place for seat in (0, 1) for place in range(TEAM_SIZE)):
            board.place(spot, character)
        board.stunned = board.standing if stunned else 0
        table = Table(board, ["", ""], [[], []], [[], []])
        table.playing = 0b11
        user, source = (NO_CARD, NOWHERE) if card.kind == "story" else (character, 0)
        aims = each(targeting.choices(table, board, card, 0, source)) if card.chooses else [NOWHERE]
        losses_by_card = []
        for lucky in (False, True) if card.gambles else (False,):
            ends = [
                Losses(*(_strength(board, seat) - _strength(scenario.board, seat) for seat in (0, 1)))
                for aim in aims
                for scenario in forecast.scenarios(table, Resolution(card, 0, user, source, aim), 0, [0, 0], lucky)
            ]
            losses_by_card.append(min(ends, key=lambda end: (end.own - end.rival, end.own), default=Losses(0, 0)))
        return Losses(*(sum(side) / len(losses_by_card) for side in zip(*losses_by_card, strict=True)))


def _strength(board: Board, seat: int) -> float:
    return board.remaining(seat) - _STUN * len(each(board.stunned & TEAMS[seat]))
