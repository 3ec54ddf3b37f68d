"""Decodes an action's number into its parts, for labels and bots. Play decodes it inline, for speed."""

from typing import NamedTuple

from capetable.games.smash_masters.rules import actions, legal, powers
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import MAY, OPTION, REACT, TARGET, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, SPOTS, TEAM_SPOTS


class Intent(NamedTuple):
    verb: str
    card: int = NO_CARD
    # The seat's own Character that acts.
    spot: int = NOWHERE
    # A spot, or an option's index.
    target: int = NOWHERE


def decode_action(seat: int, action: int) -> Intent:
    first = seat * TEAM_SPOTS
    if action >= actions.USE_CARD:
        card, use = divmod(action - actions.USE_CARD, actions.USES)
        if use >= actions.PLAY and card == SMASH:
            return Intent("option", NO_CARD, NOWHERE, action - actions.OPTION)
        if use >= actions.PLAY:
            return Intent("play", card, NOWHERE, use - actions.PLAY - 1)
        return Intent(("discard", "answer", "pick")[use], card)
    if action >= actions.LINE_UP:
        return Intent("line-up")
    if action >= actions.POWER:
        place, aim = divmod(action - actions.POWER, actions.AIMS)
        return Intent("power", NO_CARD, first + place, aim - 1)
    if action >= actions.ATTACK:
        row, target = divmod(action - actions.ATTACK, SPOTS)
        return Intent("attack", row // TEAM_SPOTS, first + row % TEAM_SPOTS, target)
    if action >= actions.RETIRE:
        return Intent("retire", NO_CARD, first + action - actions.RETIRE)
    if action >= actions.CHOOSE_SPOT:
        return Intent("choose-spot", NO_CARD, NOWHERE, action - actions.CHOOSE_SPOT)
    return Intent("accept" if action == actions.ACCEPT else "decline")


def current_effect(table: Table) -> Resolution:
    """Returns the effect that is waiting for a player's answer."""
    frame = table.frames[-1]
    assert isinstance(frame, Resolution)
    return frame


def resolution(table: Table, seat: int, action: int) -> Resolution | None:
    """Returns the effect that a legal action would start or continue, if any."""
    intent = decode_action(seat, action)
    if intent.verb == "play" and table.prompt == REACT:
        return powers.reaction(table, intent.card, intent.target)
    if intent.verb == "play":
        return powers.resolution(table.board, table.cards[intent.card], seat, intent.target)
    if intent.verb == "power":
        return powers.power_resolution(table.board, intent.spot, intent.target)
    if table.prompt == MAY and current_effect(table).stage == "offered":
        return current_effect(table) if intent.verb == "accept" else None
    if table.prompt in (MAY, OPTION, TARGET):
        return legal.continuations(table, current_effect(table))[action]
    return None
