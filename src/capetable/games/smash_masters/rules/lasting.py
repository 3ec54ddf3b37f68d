"""Effects that outlast their card: traits for a while, steps that wait for an event, and steps that are undone later.

Each is a `Resolution` of one of its card's parts, kept on the board. It holds its Characters in `them`, its players in
`targets`, and in `owed` how many of its player's turns must still begin before it ends.
"""

from capetable.core.bits import FEW, each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import Position
from capetable.games.smash_masters.rules.spots import NOWHERE


def left_by(board: Board, effect: Resolution, step: Step) -> Resolution | None:
    """Returns what a step that has just been carried out leaves in force, if anything."""
    part = step.part
    if part is None or not effect.acted:
        return None
    here = board.standing & ~effect.spared

    def kept(spot: int) -> int:
        return spot if spot != NOWHERE and here >> spot & 1 else NOWHERE

    chosen = effect.chosen if part.choose_player else kept(effect.chosen)
    lasting = Resolution(part, effect.seat, effect.character, kept(effect.source), chosen)
    lasting.foe = kept(effect.foe)
    lasting.subject = kept(effect.subject)
    lasting.subject_seat = effect.subject_seat
    lasting.lucky = effect.lucky
    lasting.roll = effect.roll
    lasting.option = effect.option
    lasting.affected = effect.affected
    lasting.owed = part.turns
    lasting.them = here & (effect.them if step.on is None else effect.acted)
    if step.on is None and part.grant is not None:
        lasting.targets = effect.acted
    return lasting


def begin(position: Position, effect: Resolution, step: Step) -> None:
    board = position.board
    lasting = left_by(board, effect, step)
    if lasting is None:
        return
    board.add_lasting(lasting)
    card = lasting.card
    if card.grant is not None:
        for spot in each(lasting.them if step.on is not None else 0):
            position.events.append((EVERYONE, "granted", spot, board.characters[spot], card.number))
        for seat in FEW[lasting.targets]:
            position.events.append((EVERYONE, "bound", seat, card.number))
        position.table.gaps = position.table.gaps or "bigger-team" in card.flags


def start_turn(position: Position, seat: int) -> None:
    """Counts down the effects of a player whose turn begins or is skipped, and ends those that lasted until then."""
    board = position.board
    board.lasting = [each.copy() for each in board.lasting]
    for effect in board.lasting:
        if effect.owed and (effect.seat == seat or not position.table.playing >> effect.seat & 1):
            effect.owed -= 1
    end(position, ("next-turn",))


def end(position: Position, moments: tuple[str, ...], story: Resolution | None = None) -> None:
    """Ends the effects that last until one of these moments, or whose Character has left, except a `story`'s own."""
    board = position.board
    ending = [effect for effect in board.lasting if _is_over(effect, moments)]
    if story is not None:
        ending = [effect for effect in ending if effect.seat != story.seat or effect.card.number != story.card.number]
    if not ending:
        return
    board.lasting = [effect for effect in board.lasting if effect not in ending]
    for effect in ending:
        position.events.append((EVERYONE, "wore-off", effect.card.number))
        if effect.card.steps and effect.card.trigger is None:
            position.table.triggered.append(effect.copy())


def _is_over(effect: Resolution, moments: tuple[str, ...]) -> bool:
    until = effect.card.until
    return effect.source == NOWHERE if until == "self-leaves" else until in moments and not effect.owed
