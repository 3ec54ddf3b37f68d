"""Lists a seat's legal actions, from the public table and that seat's own secrets only."""

from functools import lru_cache
from typing import Final

from capetable.core.bits import FEW, each, holds
from capetable.games.smash_masters.rules import actions, battles, player_effects, powers, targeting
from capetable.games.smash_masters.rules.actions import AIMS, DISCARD, POWER, RETIRE, USE_CARD, USES
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.forecast import any_safe, is_certain_loss
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import CARD, DEMAND, MAY, PLACE, TEAM, TURN, Secrets, Table
from capetable.games.smash_masters.rules.powers import NO_AIMS, NO_TARGET
from capetable.games.smash_masters.rules.spots import NOWHERE, PLACES, SPOTS, TEAM_SPOTS, TEAMS

_LINE_UPS: Final = list(range(actions.LINE_UP, actions.USE_CARD))
_ANSWER: Final = actions.USE_CARD + actions.ANSWER
_DISCARD_SMASH: Final = USE_CARD + SMASH * USES + DISCARD
_DISCARD_TEAM_UP: Final = USE_CARD + TEAM_UP * USES + DISCARD
# The retire actions for each mask of places.
_RETIREMENTS: Final = [[RETIRE + place for place in FEW[places]] for places in range(PLACES + 1)]
# The Power action of each place. Add the target's spot.
_POWERS: Final = [POWER + place * AIMS + 1 for place in range(TEAM_SPOTS)]


def legal_actions(table: Table, seat: int, own: Secrets) -> list[int]:
    """Lists the actions in ascending order. The list may be shared, so do not change it."""
    prompt = table.prompt
    if seat != table.asked:
        return _LINE_UPS if prompt == TEAM and table.choosing >> seat & 1 else []
    if prompt == TURN:
        return _turn_actions(table, seat, own)
    if prompt == PLACE:
        return _spot_actions(each(table.board.vacant(seat)))
    frame = table.frames[-1]
    if type(frame) is Battle:
        return _replies(table.board, own.hand, frame.due(), frame.team_up)
    assert isinstance(frame, Resolution)
    return _effect_actions(table, frame, seat, own)


def _effect_actions(table: Table, frame: Resolution, seat: int, own: Secrets) -> list[int]:
    board = table.board
    prompt = table.prompt
    if prompt == DEMAND:
        return _replies(board, own.hand, targeting.next_target(frame), False)
    if prompt == MAY:
        possible = powers.can_start(table, frame.copy(), own) and not is_certain_loss(table, frame, seat, own)
        return [actions.DECLINE, actions.ACCEPT] if possible else [actions.DECLINE]
    if prompt == CARD:
        cards = player_effects.card_options(table, frame.current_step(), seat, own)
        return [actions.USE_CARD + card * actions.USES + actions.PICK for card in cards] or [actions.DECLINE]
    options = choosable_spots(table, frame)
    if not board.stacks[seat]:
        # A forced choice always keeps one option.
        safe = [spot for spot in options if not is_certain_loss(table, after_choosing(frame, spot), seat, own)]
        options = safe or options
    return _spot_actions(options)


def _spot_actions(spots: list[int]) -> list[int]:
    return [actions.CHOOSE_SPOT + spot for spot in spots]


def _replies(board: Board, hand: list[int], spot: int, team_up_only: bool) -> list[int]:
    found = [actions.DECLINE]
    for card in battles.counter_cards(board, hand, spot, team_up_only):
        found.append(_ANSWER + card * USES)
    return found


def choosable_spots(table: Table, effect: Resolution) -> list[int]:
    if effect.stage == "aiming":
        return each(targeting.choices(table, table.board, effect.card, effect.seat, effect.source))
    return each(targeting.pick_options(effect, effect.current_step()))


def after_choosing(effect: Resolution, spot: int) -> Resolution:
    other = effect.copy()
    targeting.choose_spot(other, spot)
    return other


def _turn_actions(table: Table, seat: int, own: Secrets) -> list[int]:
    board = table.board
    cards = table.cards
    first = seat * TEAM_SPOTS
    team = board.standing & TEAMS[seat]
    stunned = board.stunned & team
    hand = own.hand
    smash = holds(hand, SMASH)
    team_up = holds(hand, TEAM_UP)
    # With a reserve left, nothing can put a player out.
    safe = len(board.stacks[seat]) > 0
    found = _RETIREMENTS[stunned >> first].copy() if stunned and safe else []

    if team != stunned:
        active = team ^ stunned
        rows = active >> first if smash else 0
        if team_up and board.may_team_up(seat):
            rows |= active >> first << TEAM_SPOTS
        if rows:
            targets = board.standing ^ team
            if board.flags["hidden"] & board.standing:
                targets &= ~board.with_trait("hidden")
            found += _attacks(rows, targets)

        if able := active & board.flags["active-power"]:
            if board.groggy or board.depowered:
                able &= board.powered()
            for place in FEW[able >> first]:
                card = cards[board.characters[first + place]]
                aims = powers.usable_at(table, card, first + place, own)
                base = _POWERS[place]
                for target in aims if safe or not card.risky else _survivable(table, card, aims, seat, own):
                    found.append(base + target)

    if smash:
        found.append(_DISCARD_SMASH)
    if team_up:
        found.append(_DISCARD_TEAM_UP)
    previous = TEAM_UP
    for number in sorted(hand):
        if number > previous:
            previous = number
            card = cards[number]
            found.append(card.discard_action)
            if card.always_playable and (safe or not card.risky):
                found.append(card.play_action)
            elif card.needs != NO_CARD and board.find(seat, card.needs) == NOWHERE:
                continue  # a shortcut for the commonest reason that a Super cannot be played
            elif aims := playable_at(table, card, seat):
                base = card.play_action + 1
                for target in aims if safe or not card.risky else _survivable(table, card, aims, seat, own):
                    found.append(base + target)
    return found


def _survivable(table: Table, card: Card, aims: list[int], seat: int, own: Secrets) -> list[int]:
    """Keeps the targets on which a card or a Power is not certain to put its own player out."""
    board = table.board
    source = powers.source_of(board, card, seat)
    found = []
    for target in aims:
        # `is_certain_loss` makes the same check, but needs a `Resolution`, which is slow to build.
        spared = any_safe(board, card, seat, source, target, seat, True)
        if spared or not is_certain_loss(table, powers.resolution(board, card, seat, target), seat, own):
            found.append(target)
    return found


def playable_at(table: Table, card: Card, seat: int) -> list[int]:
    """Lists the targets of a Story or a Super. It is `[NOWHERE]` if the card is played without a target."""
    board = table.board
    if card.kind == "story":
        return each(targeting.choices(table, board, card, seat, NOWHERE)) if card.chooses else NO_TARGET
    source = board.find(seat, card.character)
    if source == NOWHERE and card.needs != NO_CARD:
        return NO_AIMS
    options = targeting.choices(table, board, card, seat, source) if card.chooses else 0
    # With nothing to choose, a Super can still revive its Character.
    return each(options) if options else NO_TARGET


@lru_cache(maxsize=5_000)
def _attacks(rows: int, targets: int) -> list[int]:
    """Lists the attack actions. Each bit of `rows` is a card and a fighter, numbered as in `actions.ATTACK`."""
    return [actions.ATTACK + row * SPOTS + target for row in each(rows) for target in each(targets)]
