"""Applies changes to Characters, and brings reserves into a team."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import triggers
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD
from capetable.games.smash_masters.rules.frames import Battle, Harm, Resolution
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import PLACE, Position, Secrets
from capetable.games.smash_masters.rules.spots import CLOCKWISE, PLACES, TEAM_SPOTS, team_of
from capetable.games.smash_masters.rules.tracking import less

_WARNINGS: Final = {"stunned": "would-be-stunned", "defeated": "would-be-defeated"}


def resolve_verb(position: Position, verb: str, spot: int, announced: bool = False) -> None:
    """Applies a verb to a Character and logs it, once whatever answers the harm beforehand has had its chance."""
    table = position.table
    board = position.board
    result = board.outcome(verb, spot)
    heard = triggers.NO_LISTENERS
    if result == "stunned" or result == "defeated":
        if not announced and (before := triggers.listeners(table, _WARNINGS[result], spot)):
            triggers.queue(table, before)
            table.triggered.append(Harm(verb, spot))
            return
        # A Character's Power is still on at the moment that it is hit.
        heard = triggers.listeners(table, result, spot)
    board.change(result, spot)
    position.events.append((EVERYONE, result, spot, board.characters[spot]))
    if result == "revived":
        triggers.fire(table, result, spot)
    elif heard:
        triggers.queue(table, heard)
    if board.standing >> spot & 1:
        return
    table.gaps = True
    for frame in table.frames + table.triggered if table.triggered else table.frames:
        if type(frame) is Battle and (frame.attacker == spot or frame.defender == spot):
            frame.called_off = True
        elif type(frame) is Harm:
            frame.called_off = frame.called_off or frame.spot == spot
    if result != "recalled":
        table.quiet_turns = -1  # the end of this turn brings it to 0


def finish_harm(position: Position, harm: Harm) -> None:
    position.table.frames.pop()
    if not harm.called_off and position.board.affected(harm.verb) >> harm.spot & 1:
        resolve_verb(position, harm.verb, harm.spot, True)


def exchange(position: Position, spot: int, other: int) -> None:
    """Moves a Character to another spot. Whoever stands there takes its place."""
    table = position.table
    board = position.board
    board.exchange(spot, other)
    for frame in table.frames + table.triggered:
        frame.exchange(spot, other)
    changed_team = team_of(spot) != team_of(other)
    table.gaps = table.gaps or changed_team
    for now, before in ((other, spot), (spot, other)):
        if board.standing >> now & 1:
            kind = "changed-team" if changed_team else "moved"
            position.events.append((EVERYONE, kind, before, board.characters[now], now // TEAM_SPOTS, now % TEAM_SPOTS))
            if changed_team:
                _keep_switched_off(position, now)


def stack_of(board: Board, seat: int, own: Secrets) -> list[int]:
    """Returns a Character Stack as its owner knows it. Face-down cards always lie on top of benched ones."""
    return own.reserves + board.stacks[seat][len(own.reserves) :]


def bring_in(position: Position, spot: int, named: int, owner: int) -> None:
    """Puts a player's top reserve, or a named one that is in the Stack, into an empty spot."""
    board = position.board
    stack = board.stacks[owner]
    reserves = position.secrets[owner].reserves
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
    if position.table.tracking:
        for secrets in position.secrets:
            secrets.stacks = less(secrets.stacks, [(owner, character)])
    board.place(spot, character)
    if owner != spot // TEAM_SPOTS:
        board.captured = sorted([*board.captured, (spot, owner)])
    table = position.table
    if table.frames or table.triggered:
        for frame in table.frames + table.triggered:
            if isinstance(frame, Resolution):
                frame.spared |= 1 << spot
    position.events.append((EVERYONE, "joined", spot, character))
    _keep_switched_off(position, spot)
    # The starters are shown all at once, so each answers only its own arrival.
    if board.flags["joins"] and not table.turn_number:
        own = triggers.powers_on(board, "joins", spot // TEAM_SPOTS, spot, table.turn)
        heard = [effect for effect in own if effect.source == spot]
        for effect in heard:
            effect.set_subject(spot // TEAM_SPOTS, spot)
        triggers.queue(table, heard)
    elif heard := triggers.listeners(table, "joins", spot):
        triggers.queue(table, sorted(heard, key=lambda effect: effect.source != spot))


def _keep_switched_off(position: Position, spot: int) -> None:
    board = position.board
    if board.characters[spot] in position.secrets[spot // TEAM_SPOTS].declined:
        board.declined |= 1 << spot
        position.events.append((EVERYONE, "switched-off", spot, board.characters[spot]))


def switchable(board: Board, seat: int, own: Secrets) -> list[int]:
    """Lists a player's Characters, on the table or in the Stack, whose Powers are passive."""
    team = [board.characters[spot] for spot in each(board.standing & PLACES << seat * TEAM_SPOTS)]
    return sorted({card for card in team + stack_of(board, seat, own) if "passive-power" in board.cards[card].flags})


def switch_power(position: Position, seat: int, character: int) -> None:
    """Switches a passive Power off, or back on. Rivals learn of it only when the Character is on the table."""
    board = position.board
    own = position.secrets[seat]
    off = character not in own.declined
    own.declined = sorted(set(own.declined) ^ {character})
    position.table.switches += 1
    for spot in each(board.standing & PLACES << seat * TEAM_SPOTS):
        if board.characters[spot] == character:
            board.declined ^= 1 << spot
            position.events.append((EVERYONE, "switched-off" if off else "switched-on", spot, character))


def fill_spots(position: Position) -> None:
    """Refills each team, clockwise, and stops to ask if a player has a choice of spots."""
    table = position.table
    board = position.board
    for seat in CLOCKWISE[table.playing][table.turn]:
        stack = board.stacks[seat]
        while stack and len(FEW[board.standing >> seat * TEAM_SPOTS & PLACES]) < board.team_size(seat):
            vacant = board.vacant(seat)
            if vacant & (vacant - 1):
                table.ask(seat, PLACE)
                return
            bring_in(position, each(vacant)[0], NO_CARD, seat)
    table.gaps = False
