"""What happens to Characters, and how reserves come in."""

from capetable.core.bits import FEW, each, first_from
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules.board import FACE_DOWN, Board
from capetable.games.smash_masters.rules.cards import NO_CARD
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import PLACE, Position, Secrets
from capetable.games.smash_masters.rules.powers import trigger
from capetable.games.smash_masters.rules.spots import NOWHERE, PLACES, TEAM_SIZE, TEAM_SPOTS, TEAMS


def strike(position: Position, verb: str, spot: int) -> None:
    """Do a verb to a Character, with all that follows from it."""
    board = position.board
    bit = 1 << spot
    powered = board.standing & ~(board.stunned | board.groggy | board.depowered)
    fate = board.suffer(verb, spot)
    position.events.append((EVERYONE, fate, spot, board.characters[spot]))
    if board.standing & bit:
        return
    table = position.table
    table.gaps = True
    for frame in table.frames:
        if isinstance(frame, Battle) and (frame.attacker == spot or frame.defender == spot):
            frame.called_off = True
    if fate != "recalled":
        table.quiet_turns = -1  # this turn is not a quiet one
    if fate == "defeated":
        marks = board.marks
        mourners = marks["teammate-defeated"] & TEAMS[spot // TEAM_SPOTS] & ~bit
        if listeners := powered & (marks["defeated"] & bit | mourners):
            trigger(table, listeners, NOWHERE)


def stack_of(board: Board, seat: int, own: Secrets) -> list[int]:
    """A Character Stack as its owner knows it. Face-down cards are always on top of those that went back."""
    return own.reserves + board.stacks[seat][len(own.reserves) :]


def call_in(position: Position, spot: int, named: int) -> None:
    """Put the top reserve, or a named one that is in the Stack, into an empty spot."""
    seat = spot // TEAM_SPOTS
    board = position.board
    stack = board.stacks[seat]
    reserves = position.secrets[seat].reserves
    character = named if named != NO_CARD else reserves[0] if reserves else stack[0]
    if character in reserves:
        reserves.remove(character)
        stack.remove(FACE_DOWN)
    else:
        stack.remove(character)
    board.place(spot, character)
    table = position.table
    if table.frames or table.triggered:
        for frame in table.frames + table.triggered:
            if isinstance(frame, Resolution):
                frame.spared |= 1 << spot
    position.events.append((EVERYONE, "joined", spot, character))
    if board.marks["joins"] >> spot & 1:
        trigger(table, 1 << spot, NOWHERE)


def fill_spots(position: Position) -> None:
    """Bring each team back to three, clockwise, stopping where its player has a choice of spots."""
    table = position.table
    board = position.board
    seats = table.playing
    while seats:
        seat = first_from(seats, table.turn)
        seats ^= 1 << seat
        while board.stacks[seat] and len(FEW[board.standing >> seat * TEAM_SPOTS & PLACES]) < TEAM_SIZE:
            vacant = each(board.vacant(seat))
            if len(vacant) > 1:
                table.ask(seat, PLACE)
                return
            call_in(position, vacant[0], NO_CARD)
    table.gaps = False
