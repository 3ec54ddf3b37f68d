"""A seat's legal actions, from the open table and that seat's own secrets. Nobody else's can reach them."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.rules import actions, aiming, battles, orders, powers
from capetable.games.smash_masters.rules.actions import AIMS, DISCARD, PLAY, POWER, RETIRE, USE_CARD, USES
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.forecast import dooms
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import CARD, DEMAND, MAY, PLACE, TEAM, TURN, Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, SPOTS, TEAM_SPOTS, TEAMS

_LINE_UPS: Final = list(range(actions.LINE_UP, actions.USE_CARD))
_ANSWER: Final = actions.USE_CARD + actions.ANSWER


def legal_actions(table: Table, seat: int, own: Secrets) -> list[int]:
    """Ascending. The list may be shared: read it only."""
    prompt = table.prompt
    if seat != table.asked:
        return _LINE_UPS if prompt == TEAM and table.choosing >> seat & 1 else []
    if prompt == TURN:
        return _turn(table, seat, own)
    board = table.board
    if prompt == PLACE:
        return [actions.POINT + spot for spot in each(board.vacant(seat))]

    frame = table.frames[-1]
    if isinstance(frame, Battle):
        return _replies(battles.answers(board, own.hand, frame.due(), frame.team_up))
    assert isinstance(frame, Resolution)
    if prompt == DEMAND:
        return _replies(battles.answers(board, own.hand, aiming.next_target(frame), False))
    if prompt == MAY:
        possible = powers.can_start(table, frame.copy(), own) and not dooms(table, frame, seat, own)
        return [actions.DECLINE, actions.ACCEPT] if possible else [actions.DECLINE]
    if prompt == CARD:
        cards = orders.card_options(table, frame.card.steps[frame.step], seat, own)
        return [actions.USE_CARD + card * actions.USES + actions.PICK for card in cards] or [actions.DECLINE]
    options = pointable(table, frame)
    # A forced choice always keeps one option.
    safe = [spot for spot in options if not dooms(table, pointed(frame, spot), seat, own)]
    return [actions.POINT + spot for spot in safe or options]


def _replies(cards: list[int]) -> list[int]:
    found = [actions.DECLINE]
    for card in cards:
        found.append(_ANSWER + card * actions.USES)
    return found


def pointable(table: Table, run: Resolution) -> list[int]:
    if run.stage == "aiming":
        return each(aiming.choices(table, table.board, run.card, run.seat, run.source))
    return each(aiming.pick_options(run, run.card.steps[run.step]))


def pointed(run: Resolution, spot: int) -> Resolution:
    other = run.copy()
    aiming.point(other, spot)
    return other


def _turn(table: Table, seat: int, own: Secrets) -> list[int]:
    board = table.board
    first = seat * TEAM_SPOTS
    team = board.standing & TEAMS[seat]
    active = team & ~board.stunned
    hand = own.hand
    # With a reserve left, nothing can put a player out.
    safe = board.stacks[seat]
    found: list[int] = []

    if safe and active != team:
        for place in FEW[(team ^ active) >> first]:
            found.append(RETIRE + place)

    if active:
        fighters = active >> first
        rows = fighters if SMASH in hand else 0
        if TEAM_UP in hand and board.may_team_up(seat):
            rows |= fighters << TEAM_SPOTS
        if rows:
            targets = board.standing ^ team
            if board.marks["hidden"]:
                targets &= ~board.having("hidden")
            found += _known_attacks.get(targets << 2 * TEAM_SPOTS | rows) or _attacks(rows, targets)

        for place in FEW[(active & board.marks["active-power"] & ~(board.groggy | board.depowered)) >> first]:
            card = table.cards[board.characters[first + place]]
            run = Resolution(card, seat, card.number, first + place, NOWHERE)
            base = POWER + place * AIMS + 1
            for target in powers.aims(table, run, own):
                run.chosen = target
                if safe or not card.risky or not dooms(table, run, seat, own):
                    found.append(base + target)

    previous = NO_CARD
    for number in sorted(hand):
        if number == previous:
            continue
        previous = number
        base = USE_CARD + number * USES
        found.append(base + DISCARD)
        if number > TEAM_UP:
            card = table.cards[number]
            for target in playable_at(table, card, seat):
                if safe or not card.risky or not dooms(table, powers.resolution(board, card, seat, target), seat, own):
                    found.append(base + PLAY + 1 + target)
    return found


_NO_TARGET: Final = [NOWHERE]
_UNPLAYABLE: Final[list[int]] = []


def playable_at(table: Table, card: Card, seat: int) -> list[int]:
    """What a Story or a Super can be played at; `[NOWHERE]` if at nothing in particular."""
    source = NOWHERE
    if card.kind == "super":
        source = table.board.find(seat, card.character)
        if source == NOWHERE and not card.anywhere:
            return _UNPLAYABLE
    if not card.chooses:
        return _NO_TARGET
    options = aiming.choices(table, table.board, card, seat, source)
    # With nothing to choose, a Super can still revive its Character.
    return _NO_TARGET if not options and card.kind == "super" else each(options)


_known_attacks: Final[dict[int, list[int]]] = {}


def _attacks(rows: int, targets: int) -> list[int]:
    """Every attack by a fighter with a card (a row) on a target. The same few come up again and again."""
    if len(_known_attacks) > 5_000:
        _known_attacks.clear()
    found = [actions.ATTACK + row * SPOTS + target for row in each(rows) for target in each(targets)]
    _known_attacks[targets << 2 * TEAM_SPOTS | rows] = found
    return found
