"""Applies changes to Characters, and brings reserves into a team."""

from capetable.core.bits import FEW, each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules.board import FACE_DOWN, Board
from capetable.games.smash_masters.rules.cards import NO_CARD
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import PLACE, Position, Secrets
from capetable.games.smash_masters.rules.powers import trigger
from capetable.games.smash_masters.rules.spots import CLOCKWISE, NOWHERE, PLACES, TEAM_SIZE, TEAM_SPOTS, teammates


def resolve_verb(position: Position, verb: str, spot: int) -> None:
    """Applies a verb to a Character and logs it. If the Character leaves, it calls off battles and triggers Powers."""
    board = position.board
    flags = board.flags
    # A Character's Power is still on at the moment that it is defeated.
    powered = board.powered() if flags["defeated"] or flags["teammate-defeated"] else 0
    result = board.apply_verb(verb, spot)
    position.events.append((EVERYONE, result, spot, board.characters[spot]))
    if result == "stunned" or board.standing >> spot & 1:
        return
    table = position.table
    table.gaps = True
    for frame in table.frames:
        if type(frame) is Battle and (frame.attacker == spot or frame.defender == spot):
            frame.called_off = True
    if result != "recalled":
        table.quiet_turns = -1  # the end of this turn brings it to 0
    if powered and result == "defeated":
        listeners = flags["defeated"] & 1 << spot | flags["teammate-defeated"] & teammates(spot)
        trigger(table, listeners & powered, NOWHERE)


def stack_of(board: Board, seat: int, own: Secrets) -> list[int]:
    """Returns a Character Stack as its owner knows it. Face-down cards always lie on top of benched ones."""
    return own.reserves + board.stacks[seat][len(own.reserves) :]


def bring_in(position: Position, spot: int, named: int) -> None:
    """Puts the top reserve, or a named one that is in the Stack, into an empty spot."""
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
    if board.flags["joins"] >> spot & 1:
        trigger(table, 1 << spot, NOWHERE)
    # The starters are shown all at once, so none joins the others.
    if board.flags["teammate-joins"] and table.turn_number:
        trigger(table, board.flags["teammate-joins"] & board.powered() & teammates(spot), NOWHERE)


def fill_spots(position: Position) -> None:
    """Refills each team to three Characters, clockwise, and stops to ask if a player has a choice of spots."""
    table = position.table
    board = position.board
    for seat in CLOCKWISE[table.playing][table.turn]:
        stack = board.stacks[seat]
        while stack and len(FEW[board.standing >> seat * TEAM_SPOTS & PLACES]) < TEAM_SIZE:
            vacant = board.vacant(seat)
            if vacant & (vacant - 1):
                table.ask(seat, PLACE)
                return
            bring_in(position, each(vacant)[0], NO_CARD)
    table.gaps = False
