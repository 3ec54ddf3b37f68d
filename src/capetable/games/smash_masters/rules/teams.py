"""Applies changes to Characters, and brings reserves into a team."""

from capetable.core.bits import FEW, each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules.board import FACE_DOWN, Board
from capetable.games.smash_masters.rules.cards import NO_CARD
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import PLACE, Position, Secrets
from capetable.games.smash_masters.rules.powers import trigger
from capetable.games.smash_masters.rules.spots import CLOCKWISE, NOWHERE, PLACES, TEAM_SIZE, TEAM_SPOTS, teammates


def strike(position: Position, verb: str, spot: int) -> None:
    """Do a verb to a Character, with all that follows from it."""
    board = position.board
    marks = board.marks
    # A Character's Power is still on at the moment that it is defeated.
    powered = board.powered() if marks["defeated"] or marks["teammate-defeated"] else 0
    fate = board.suffer(verb, spot)
    position.events.append((EVERYONE, fate, spot, board.characters[spot]))
    if fate == "stunned" or board.standing >> spot & 1:
        return
    table = position.table
    table.gaps = True
    for frame in table.frames:
        if type(frame) is Battle and (frame.attacker == spot or frame.defender == spot):
            frame.called_off = True
    if fate != "recalled":
        table.quiet_turns = -1  # this turn is not a quiet one
    if powered and fate == "defeated":
        listeners = marks["defeated"] & 1 << spot | marks["teammate-defeated"] & teammates(spot)
        trigger(table, listeners & powered, NOWHERE)


def stack_of(board: Board, seat: int, own: Secrets) -> list[int]:
    """A Character Stack as its owner knows it. Face-down cards are always on top of those that went back."""
    return own.reserves + board.stacks[seat][len(own.reserves) :]


def call_in(position: Position, spot: int, named: int) -> None:
    """Put the top reserve, or a named one that is in the Stack, into an empty spot."""
    seat = spot // TEAM_SPOTS
    board = position.board
    stack = board.stacks[seat]
    reserves = position.secrets[seat].reserves
    if named == NO_CARD:
        character = stack.pop(0)
        if reserves:
            character = reserves.pop(0)
    elif named in reserves:
        character = named
        reserves.remove(named)
        stack.remove(FACE_DOWN)
    else:
        character = named
        stack.remove(named)
    board.place(spot, character)
    table = position.table
    if table.frames or table.triggered:
        for frame in table.frames + table.triggered:
            if isinstance(frame, Resolution):
                frame.spared |= 1 << spot
    position.events.append((EVERYONE, "joined", spot, character))
    if board.marks["joins"] >> spot & 1:
        trigger(table, 1 << spot, NOWHERE)
    # The starters are shown all at once, so none joins the others.
    if board.marks["teammate-joins"] and table.turn_number:
        trigger(table, board.marks["teammate-joins"] & board.powered() & teammates(spot), NOWHERE)


def fill_spots(position: Position) -> None:
    """Bring each team back to three, clockwise, stopping where its player has a choice of spots."""
    table = position.table
    board = position.board
    for seat in CLOCKWISE[table.playing][table.turn]:
        stack = board.stacks[seat]
        while stack and len(FEW[board.standing >> seat * TEAM_SPOTS & PLACES]) < TEAM_SIZE:
            vacant = board.vacant(seat)
            if vacant & (vacant - 1):
                table.ask(seat, PLACE)
                return
            call_in(position, each(vacant)[0], NO_CARD)
    table.gaps = False
