"""A seat's legal actions, from the open table and that seat's own secrets. Nobody else's can reach them."""

from typing import Final

from capetable.games.smash_masters.rules import actions, aiming, battles, orders, powers
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.forecast import dooms
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import CARD, DEMAND, MAY, PLACE, TEAM, TURN, Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, SPOTS, TEAM_SPOTS, TEAMS, each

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
    stunned = team & board.stunned
    hand = own.hand
    safe = bool(board.stacks[seat])
    found: list[int] = []

    if stunned and safe:
        for place in each(stunned >> first):
            found.append(actions.RETIRE + place)

    if team != stunned:
        smash = SMASH in hand
        team_up = TEAM_UP in hand and board.may_team_up(seat)
        if smash or team_up:
            fighters = (team ^ stunned) >> first
            cards_and_fighters = (fighters if smash else 0) | (fighters << TEAM_SPOTS if team_up else 0)
            found += _attacks(cards_and_fighters, (board.standing ^ team) & ~board.having("hidden"))

        for spot in each(team & board.marks["active-power"] & board.powered()):
            card = board.card_at(spot)
            run = Resolution(card, seat, card.number, spot, NOWHERE)
            base = actions.POWER + (spot - first) * actions.AIMS + 1
            for target in powers.aims(table, run, own):
                run.chosen = target
                if safe or not dooms(table, run, seat, own):
                    found.append(base + target)

    previous = -1
    for number in sorted(hand):
        if number == previous:
            continue
        previous = number
        base = actions.USE_CARD + number * actions.USES
        found.append(base + actions.DISCARD)
        if number > TEAM_UP:
            card = table.cards[number]
            base += actions.PLAY + 1
            for target in playable_at(table, card, seat):
                if safe or not dooms(table, powers.resolution(board, card, seat, target), seat, own):
                    found.append(base + target)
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
    if card.choose is None and not card.choose_player:
        return _NO_TARGET
    options = aiming.choices(table, table.board, card, seat, source)
    # With nothing to choose, a Super can still revive its Character.
    return _NO_TARGET if not options and card.kind == "super" else each(options)


_known_attacks: Final[dict[int, list[int]]] = {}


def _attacks(cards_and_fighters: int, targets: int) -> list[int]:
    key = targets << 2 * TEAM_SPOTS | cards_and_fighters
    found = _known_attacks.get(key)
    if found is None:
        if len(_known_attacks) > 5_000:
            _known_attacks.clear()
        found = _known_attacks[key] = [
            actions.ATTACK + row * SPOTS + target for row in each(cards_and_fighters) for target in each(targets)
        ]
    return found
