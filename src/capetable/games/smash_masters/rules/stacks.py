"""Implements looking at the face-down reserves of a Character Stack, and putting one's own in a new order."""

from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import tracking
from capetable.games.smash_masters.rules.cards import NO_CARD
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import CARD, Position


def look(position: Position, viewer: int, seat: int) -> None:
    if viewer != seat:
        reserves = position.secrets[seat].reserves
        own = position.secrets[viewer]
        position.table.tracking = True
        own.stacks = tracking.with_pile(own.stacks, seat, reserves)
        position.events.append((EVERYONE, "looked-at-stack", viewer, seat))
        position.events.append((1 << viewer, "saw", viewer, *reserves))


def arrange(position: Position, effect: Resolution, seat: int, character: int = NO_CARD) -> None:
    """Puts a reserve next in the new order, if one was picked, and asks for another until only one is left."""
    reserves = position.secrets[seat].reserves
    if character != NO_CARD:
        reserves.remove(character)
        reserves.insert(effect.picked, character)
        effect.picked += 1
        for secrets in position.secrets:
            secrets.stacks = tracking.with_pile(secrets.stacks, seat, [])
    if len(reserves) - effect.picked > 1:
        position.table.ask(seat, CARD)
        return
    if effect.picked:
        position.events.append((EVERYONE, "arranged-stack", seat))
    effect.finish_player(seat)
