"""Tags cards and estimates their strength from their effects, for filtering and advice in any pack."""

from functools import lru_cache
from typing import Final, NamedTuple

from capetable.core.bits import each
from capetable.games.smash_masters.rules import forecast, targeting
from capetable.games.smash_masters.rules.board import Board, empty_board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, CardSet
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS, TEAMS

# The verbs, triggers and traits that earn each tag. A verb that is not listed becomes a tag of its own.
_TAGS: Final = {
    "Stuns": "stun knock-down flip",
    "Defeats": "defeat knock-down deadly",
    "Revives": "revive flip",
    "Protects": "shield story-proof super-proof power-proof hidden smash-proof team-up-proof guard tough "
    "cannot-be-stunned cannot-be-defeated",
    "Attacks for free": "attack",
    "Helps in battle": "attacks attacked counters wins loses counter retarget deadly tough counts-as-two "
    "counters-with-stories counters-with-supers counters-team-ups counters-while-stunned two-to-counter "
    "team-up-to-counter cannot-be-countered cannot-counter",
    "Draws cards": "draw",
    "Finds a card": "search salvage arrange put-back keep",
    "Discards": "discard mill",
    "Takes cards": "steal give swap-hands",
    "Reveals a hand": "reveal look look-at-stack open-hand",
    "Moves Characters": "summon recall dismiss arrange-stack swap move capture",
    "Brings back": "bring-back",
    "Gains a turn": "another-turn skip-turn",
    "Weakens": "depower unshield no-power fragile cannot-attack",
    "Copies": "mimic replay",
    "Gambles": "gamble coin roll",
    "Cancels": "cancel",
    "Bans cards": "no-smashes no-team-ups no-supers no-stories",
    "Offers a choice": "decide name-type",
    "Uses tokens": "add-token remove-token",
    "Lasts": "grant wait",
}
_KNOWN: Final = {word for words in _TAGS.values() for word in words.split()}
_STUN: Final = 0.5


def tags(card: Card) -> list[str]:
    steps = [step for each_card in (card, *card.parts) for step in each_card.steps]
    verbs = [step.verb for step in steps]
    flags = [flag for each_card in (card, *card.parts) for flag in each_card.flags]
    found = [tag for tag, words in _TAGS.items() if set(words.split()) & {*verbs, *flags}]
    found += [verb.replace("-", " ").capitalize() for verb in verbs if verb not in _KNOWN]
    selectors = [card.choose, card.grant and card.grant.on, *(step.on for step in steps)]
    selectors += [step.for_each.selector for step in steps if step.for_each]
    more = {
        "Demands a Smash": any(step.demand for step in card.steps),
        "Cares about Power Type": any(each and (each.types or each.not_types) for each in selectors),
        "Passive Power": "passive-power" in card.flags,
        "Played out of turn": card.trigger is not None and card.kind != "character",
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

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self.losses = lru_cache(maxsize=1 << 13)(self._losses)

    def _losses(self, card: Card, character: int, stunned: bool = False) -> Losses:
        board = empty_board(self._cards, 2)
        board.stacks = [[FACE_DOWN] * TEAM_SIZE for _ in "ab"]
        for spot in (seat * TEAM_SPOTS + place for seat in (0, 1) for place in range(TEAM_SIZE)):
            board.place(spot, character)
        board.stunned = board.standing if stunned else 0
        table = Table(board, ["", ""], [[], []], [[], []])
        table.playing = 0b11
        user, source = (NO_CARD, NOWHERE) if card.kind == "story" else (character, 0)
        aims = each(targeting.choices(table, board, card, 0, source)) if card.chooses else [NOWHERE]
        losses_by_card = []
        for luck in card.lucks:
            ends = [
                Losses(*(_strength(board, seat) - _strength(scenario.board, seat) for seat in (0, 1)))
                for aim in aims
                for scenario in forecast.scenarios(table, Resolution(card, 0, user, source, aim), 0, [0, 0], luck)
            ]
            losses_by_card.append(min(ends, key=lambda end: (end.own - end.rival, end.own), default=Losses(0, 0)))
        return Losses(*(sum(side) / len(losses_by_card) for side in zip(*losses_by_card, strict=True)))


def _strength(board: Board, seat: int) -> float:
    return board.remaining(seat) - _STUN * len(each(board.stunned & TEAMS[seat]))
