"""Lists a seat's legal actions, from the public table and that seat's own secrets only."""

from functools import lru_cache
from typing import Final

from capetable.core.bits import FEW, each, holds
from capetable.games.smash_masters.rules import actions, battles, player_effects, powers, targeting, triggers
from capetable.games.smash_masters.rules.actions import AIMS, DECLINE, DISCARD, POWER, RETIRE, USE_CARD, USES
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.forecast import after_answering, after_choosing, after_deciding
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.own_loss import any_safe, is_certain_loss, is_risky
from capetable.games.smash_masters.rules.position import (
    CARD,
    DEMAND,
    MAY,
    OPTION,
    PLACE,
    REACT,
    TEAM,
    TURN,
    Secrets,
    Table,
)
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
        return _replies(battles.counter_cards(table.board, own.hand, frame))
    assert isinstance(frame, Resolution)
    return _effect_actions(table, frame, seat, own)


def _effect_actions(table: Table, frame: Resolution, seat: int, own: Secrets) -> list[int]:
    prompt = table.prompt
    if prompt == DEMAND:
        return _demand_actions(table, frame, seat, own)
    if prompt == REACT:
        return _reactions(table, seat, own)
    if prompt == CARD:
        cards = player_effects.card_options(table, frame, own)
        picks = [USE_CARD + card * USES + actions.PICK for card in cards]
        return [DECLINE, *picks] if frame.current_step().up_to or not picks else picks
    if prompt == MAY and frame.stage == "offered":
        possible = powers.aims(table, frame.copy(), own) and not is_certain_loss(table, frame, seat, own)
        return [DECLINE, actions.ACCEPT] if possible else [DECLINE]
    options = continuations(table, frame)
    if table.board.stacks[seat]:
        return list(options)
    # A forced choice always keeps one option.
    return [action for action, after in options.items() if not is_certain_loss(table, after, seat, own)] or list(
        options
    )


def continuations(table: Table, effect: Resolution) -> dict[int, Resolution]:
    """Maps each answer to a step's "may", option or target to the effect as that answer leaves it."""
    if table.prompt == MAY:
        return {DECLINE: after_answering(effect, False), actions.ACCEPT: after_answering(effect, True)}
    step = effect.current_step()
    if table.prompt == OPTION:
        return {actions.OPTION + index: after_deciding(effect, index) for index in range(len(step.options))}
    spots = choosable_spots(table, effect)
    found = {DECLINE: after_choosing(effect, NOWHERE)} if not spots or (step.up_to and effect.stage != "aiming") else {}
    return found | {actions.CHOOSE_SPOT + spot: after_choosing(effect, spot) for spot in spots}


def _demand_actions(table: Table, effect: Resolution, seat: int, own: Secrets) -> list[int]:
    board = table.board
    demand = effect.current_step().demand
    replies = _replies(battles.demand_cards(board, own.hand, seat, targeting.demanded_spot(effect), demand))
    if len(replies) > 1 and effect.seat == seat and not board.stacks[seat] and not table.first_rules:
        refused = effect.copy()
        refused.refused = True
        if is_certain_loss(table, refused, seat, own):
            return replies[1:]
    return replies


def _reactions(table: Table, seat: int, own: Secrets) -> list[int]:
    found = [DECLINE]
    offers = {offer.card.number: offer for offer in reversed(triggers.reactions_asked(table))}
    for number in sorted(offers):
        for aim in powers.reaction_aims(table, offers[number], own):
            if not is_certain_loss(table, powers.reaction(table, number, aim), seat, own):
                found.append(table.cards[number].play_action + 1 + aim)
    return found


def _spot_actions(spots: list[int]) -> list[int]:
    return [actions.CHOOSE_SPOT + spot for spot in spots]


def _replies(cards: list[int]) -> list[int]:
    found = [DECLINE]
    for card in cards:
        found.append(_ANSWER + card * USES)
    return found


def choosable_spots(table: Table, effect: Resolution) -> list[int]:
    if effect.stage == "aiming":
        return targeting.choices_for(table, table.board, effect)
    return each(targeting.pick_options(effect, effect.current_step()))


def _turn_actions(table: Table, seat: int, own: Secrets) -> list[int]:
    board = table.board
    cards = table.cards
    rare = board.has_rare_traits
    first = seat * TEAM_SPOTS
    team = board.standing & TEAMS[seat]
    stunned = board.stunned & team
    hand = own.hand
    smash = holds(hand, SMASH)
    team_up = holds(hand, TEAM_UP)
    # With a reserve left, nothing can put a player out.
    safe = len(board.stacks[seat]) > 0
    found = _RETIREMENTS[stunned >> first].copy() if stunned and safe and not board.binds(seat, "no-retiring") else []

    if team != stunned:
        active = board.attackers() & team if rare else team ^ stunned
        rows = active >> first if smash and not board.binds(seat, "no-smashes") else 0
        if team_up and board.may_team_up(seat):
            rows |= active >> first << TEAM_SPOTS
        if rows and rare and board.flags["limits-targets"]:
            for row in each(rows):
                found += _attacks(1 << row, board.defenders(first + row % TEAM_SPOTS, row >= TEAM_SPOTS))
        elif rows:
            found += _attacks(rows, board.standing & ~team & ~board.with_trait("hidden"))

    if able := team & board.flags["active-power"]:
        for place in FEW[(able & board.powered()) >> first]:
            spot = first + place
            aims = powers.usable_at(table, spot, own)
            base = _POWERS[place]
            for target in aims if safe else _survivable(table, board.card_at(spot), spot, aims, seat, own):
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
            if card.always_playable and safe and not rare:
                found.append(card.play_action)
            elif card.needs != NO_CARD and not rare and board.find(seat, card.needs) == NOWHERE:
                continue  # a shortcut for the commonest reason that a Super cannot be played
            elif aims := powers.playable_at(table, card, seat, own):
                base = card.play_action + 1
                for target in (
                    aims if safe else _survivable(table, card, powers.source_of(board, card, seat), aims, seat, own)
                ):
                    found.append(base + target)
    # Only a player whose cards are all in rivals' hands or on the table has none to discard, and may pass.
    return found if hand else [DECLINE, *found]


def _survivable(table: Table, card: Card, source: int, aims: list[int], seat: int, own: Secrets) -> list[int]:
    """Keeps the targets on which a card or a Power is not certain to put its own player out."""
    board = table.board
    if not is_risky(board, card):
        return aims
    character = card.number if card.kind == "character" else card.character
    found = []
    for target in aims:
        # `is_certain_loss` makes the same check, but needs a `Resolution`, which is slow to build.
        spared = any_safe(board, card, seat, source, target, seat, True)
        if spared or not is_certain_loss(table, Resolution(card, seat, character, source, target), seat, own):
            found.append(target)
    return found


@lru_cache(maxsize=5_000)
def _attacks(rows: int, targets: int) -> list[int]:
    """Lists the attack actions. Each bit of `rows` is a card and a fighter, numbered as in `actions.ATTACK`."""
    return [actions.ATTACK + row * SPOTS + target for row in each(rows) for target in each(targets)]
