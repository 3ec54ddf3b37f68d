"""What happens between actions: teams are refilled, players go out, and turns end and begin."""

from capetable.core.bits import FEW, each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import hands, lasting, teams, triggers
from capetable.games.smash_masters.rules.position import OVER, TURN, Position
from capetable.games.smash_masters.rules.spots import CLOCKWISE, NOBODY, TEAMS
from capetable.games.smash_masters.rules.tracking import with_pile


def refill_teams(position: Position) -> None:
    """Fills empty spots, then puts out each player who has no Character left."""
    table = position.table
    if table.conceded:
        withdraw(position)
    if position.board.lasting:
        lasting.end(position, ())
        if table.triggered:
            return
    teams.fill_spots(position)
    if table.prompt:
        return
    for seat in FEW[table.playing]:
        if not position.board.standing & TEAMS[seat]:
            table.playing ^= 1 << seat
            position.events.append((EVERYONE, "out", seat))
            hands.return_borrowed(position, seat)
    if len(FEW[table.playing]) < 2:
        end_game(position)


def withdraw(position: Position) -> None:
    table = position.table
    board = position.board
    for seat in FEW[table.conceded & table.playing]:
        for spot in each(board.standing & TEAMS[seat]):
            board.apply_verb("dismiss", spot)
        own = position.secrets[seat]
        board.defeated[seat] += teams.stack_of(board, seat, own)
        board.stacks[seat].clear()
        own.reserves.clear()
        for secrets in position.secrets:
            secrets.stacks = with_pile(secrets.stacks, seat, [])
        table.playing ^= 1 << seat
        table.acted = table.acted or table.turn == seat
        position.events.append((EVERYONE, "withdrew", seat))
        hands.return_borrowed(position, seat)


def advance(position: Position) -> None:
    """Takes the turn one stage further. Call it when nothing is left to resolve."""
    table = position.table
    board = position.board
    if table.resuming:
        table.resuming = False
        table.acted = not table.playing >> table.turn & 1
        if not table.acted:
            table.ask(table.turn, TURN)
    elif table.acted and not table.ending and (board.lasting or board.flags["turn-ends"]):
        table.ending = True
        triggers.fire_for_player(table, "turn-ends", table.turn)
        lasting.end(position, ("end-of-battle", "end-of-turn", "end-of-next-turn"))
    else:
        table.ending = False
        _next_turn(position)


def _next_turn(position: Position) -> None:
    table = position.table
    if table.played:
        hands.clear_table(position)
    table.trigger_count = 0
    seat = table.turn
    if table.extra_turn == "earned" and table.playing >> seat & 1:
        table.extra_turn = "taking"
    elif table.acted:
        table.extra_turn = ""
        seat = _pass_the_turn(position, seat)
        while table.skipping and table.skipping >> seat & 1:
            table.skipping ^= 1 << seat
            position.events.append((EVERYONE, "skipped", seat))
            # A skipped turn still counts as that player's next turn.
            _wake(position, seat)
            seat = _pass_the_turn(position, seat)
        if table.quiet_turns >= table.quiet_rounds * len(FEW[table.playing]):
            end_game(position)
            return
    table.turn = seat
    table.turn_number += 1
    table.acted = False
    position.events.append((EVERYONE, "extra-turn" if table.extra_turn else "turn", seat))
    _wake(position, seat)
    _begin_turn(position, seat)


def _pass_the_turn(position: Position, seat: int) -> int:
    table = position.table
    table.quiet_turns += 1
    return CLOCKWISE[table.playing][seat][-1] if table.backwards else CLOCKWISE[table.playing][seat + 1][0]


def _wake(position: Position, seat: int) -> None:
    """Gives a player's revived Characters their Powers back, and ends what lasted until this turn."""
    board = position.board
    board.groggy &= ~TEAMS[seat]
    if board.lasting:
        lasting.start_turn(position, seat)


def _begin_turn(position: Position, seat: int) -> None:
    table = position.table
    board = position.board
    if board.spent:
        board.spent = [each for each in board.spent if board.cards[each[1]].once == "game"]
    if board.has_rare_traits:
        # A hand or a team may have grown.
        hands.refill(position, seat)
        table.gaps = table.gaps or board.flags["bigger-team"] != 0
    triggers.fire_for_player(table, "turn-starts", seat)
    if table.triggered or table.gaps:
        table.resuming = True
    else:
        table.ask(seat, TURN)


def end_game(position: Position) -> None:
    table = position.table
    hands.clear_table(position)
    table.triggered.clear()
    table.ask(NOBODY, OVER)
    seats = FEW[table.playing]
    if len(seats) == 1:
        position.events.append((EVERYONE, "won", seats[0]))
    else:
        position.events.append((EVERYONE, "stalemate", table.quiet_rounds) if seats else (EVERYONE, "wiped-out"))
