"""Implements the verbs that call in a Character from a Character Stack or a Defeated Pile."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import targeting, teams
from capetable.games.smash_masters.rules.cards import NO_CARD, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import CARD, PLACE, Position, Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE


def carry_out(position: Position, effect: Resolution, step: Step, seat: int) -> None:
    """Asks for a spot, and then for a Character. Whether it asks never depends on the face-down reserves."""
    table = position.table
    team = targeting.actor(effect, step)
    possible = might_arrive(table, effect, step, seat)
    if possible and step.place == "team" and effect.spot == NOWHERE:
        vacant = position.board.vacant(team)
        if vacant & (vacant - 1) and not table.first_rules:
            table.ask(team, PLACE)
            return
        effect.spot = each(vacant)[0]
    if step.how == "choice" and len(possible) > 1:
        table.ask(team, CARD)
    else:
        options = candidates(table, effect, step, seat, position.secrets[seat]) if possible else []
        take(position, effect, options[0] if options else NO_CARD)


def might_arrive(table: Table, effect: Resolution, step: Step, seat: int) -> list[int]:
    """Lists the Characters that everyone can see a step might call in. Some may be FACE_DOWN."""
    board = table.board
    if step.place == "team" and not board.vacant(effect.seat if step.you_pick else seat):
        return []
    if step.verb == "bring-back":
        return targeting.to_bring_back(board, effect.character, step, seat)
    elsewhere = step.named in board.defeated[seat] or board.find(seat, step.named) != NOWHERE
    return [card for card in board.stacks[seat] if card in step.cards or (card == FACE_DOWN and not elsewhere)]


def candidates(table: Table, effect: Resolution, step: Step, seat: int, own: Secrets) -> list[int]:
    """Lists the Characters that a step could call in. Without a choice, it takes the first."""
    if step.verb == "bring-back":
        return targeting.to_bring_back(table.board, effect.character, step, seat)
    return targeting.matching(teams.stack_of(table.board, seat, own), step)


def take(position: Position, effect: Resolution, character: int) -> None:
    step = effect.current_step()
    seat = effect.current_seat()
    spot = effect.spot
    effect.finish_player(seat)
    if character == NO_CARD:
        return
    effect.note(1 << seat, 1)
    if step.verb == "bring-back":
        position.board.bring_back(seat, character)
        position.table.gaps = True
        position.events.append((EVERYONE, "came-back", seat, character))
    if step.place == "team":
        teams.bring_in(position, spot, character, seat)


def newcomer(table: Table, own: Secrets) -> int:
    """Returns the Character that the player who is asked for a spot will put there, or NO_CARD if it is not known."""
    if not table.frames:
        return teams.stack_of(table.board, table.asked, own)[0]
    effect = table.frames[-1]
    assert isinstance(effect, Resolution)
    step = effect.current_step()
    if step.verb == "capture":
        return table.board.characters[targeting.next_target(effect)]
    options = candidates(table, effect, step, effect.current_seat(), own)
    return options[0] if options and (step.how != "choice" or len(options) == 1) else NO_CARD
