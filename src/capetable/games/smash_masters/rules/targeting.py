"""Works out which Characters an effect targets. It reads only public information, so forecasts share it."""

from typing import Final

from capetable.core.bits import FEW, first_from
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS, team_of

# By a mask of seats.
_FIRST_SPOTS: Final = [sum([1 << seat * TEAM_SPOTS for seat in seats]) for seats in FEW]


def choices(table: Table, board: Board, card: Card, seat: int, source: int) -> int:
    """What can be announced with a card: Characters, or the first spots of players."""
    if card.choose is None:
        seats = table.playing if card.choose_player == "player" else table.playing & ~(1 << seat)
        return _FIRST_SPOTS[seats]
    mask = board.select(card.choose, seat, source, NOWHERE)
    if card.kind == "story" and board.marks["story-proof"]:
        mask &= ~board.having("story-proof")
    if card.attacks_chosen:
        mask &= ~board.having("hidden")
    return mask


def holds(board: Board, run: Resolution, step: Step) -> bool:
    """Whether a step's `if` holds. The answer is kept for an "otherwise"."""
    condition = step.condition
    if condition is None:
        return True
    kind = condition.kind
    if kind == "otherwise":
        return not run.held
    if kind == "lucky":
        run.held = run.lucky
    elif kind == "reserve":
        run.held = bool(board.stacks[run.seat])
    elif kind == "fallen":
        run.held = run.character in board.defeated[run.seat]
    else:
        run.held = board.meets(condition, run.seat, run.source, run.chosen)
    return run.held


def targets(board: Board, run: Resolution, step: Step) -> int:
    """The Characters that a step would act on, or pick from."""
    mask = board.select(step.on, run.seat, run.source, run.chosen)
    if run.spared:
        mask &= ~run.spared
    if not mask:
        return 0
    mask &= board.affected(step.verb)
    if run.card.kind == "story" and board.marks["story-proof"]:
        mask &= ~board.having("story-proof")
    if step.verb == "attack":
        return 0 if fighter(board, run, step) == NOWHERE else mask & ~TEAMS[run.seat]
    if step.verb == "retarget":
        # To pull a rival into a battle is to attack it.
        return mask & ~(board.having("hidden") & ~TEAMS[run.seat])
    return mask


def fighter(board: Board, run: Resolution, step: Step) -> int:
    """Who makes a step's free attack, if they are fit to."""
    spot = run.source if step.by == "self" else run.chosen
    if spot == NOWHERE or not (board.active() & TEAMS[run.seat] & ~run.spared) >> spot & 1:
        return NOWHERE
    return NOWHERE if step.team_up and not board.may_team_up(run.seat) else spot


def next_target(run: Resolution) -> int:
    """Clockwise from the player who acts, and from left to right in a team."""
    return first_from(run.targets, run.seat * TEAM_SPOTS)


def pick_options(run: Resolution, step: Step) -> int:
    """The Characters that the next pick is among."""
    if step.pick == "one":
        return run.pool
    return run.pool & team_of(first_from(run.pool, run.seat * TEAM_SPOTS))


def picker(run: Resolution, step: Step) -> int:
    return first_from(run.pool, run.seat * TEAM_SPOTS) // TEAM_SPOTS if step.pick == "owners" else run.seat


def point(run: Resolution, spot: int) -> None:
    """Settle the choice that a resolution is waiting for."""
    if run.stage == "aiming":
        run.chosen = spot
        run.stage = "next"
        return
    run.pool &= ~pick_options(run, run.card.steps[run.step])
    run.targets |= 1 << spot
    if not run.pool:
        run.stage = "doing"


def begin_step(board: Board, run: Resolution, step: Step) -> None:
    """Fix the targets of a step on Characters, before any of them is touched."""
    mask = targets(board, run, step)
    if step.pick and mask:
        run.pool = mask
        run.stage = "picking"
    else:
        run.targets = mask
        run.stage = "doing"


def players(table: Table, run: Resolution, step: Step) -> int:
    """The seats that a step acts on."""
    who = step.who
    if who == "you":
        return 1 << run.seat
    if who == "everyone":
        return table.playing
    if who == "rivals":
        return table.playing & ~(1 << run.seat)
    return 0 if run.chosen == NOWHERE else 1 << run.chosen // TEAM_SPOTS


def draws(board: Board, run: Resolution, step: Step) -> int:
    if step.for_each is None:
        return step.count
    return step.count * board.count(step.for_each, run.seat, run.source, run.chosen)


def returning(board: Board, character: int, step: Step, seat: int) -> int:
    """The Character that a bring-back would bring back, where "self" is `character`."""
    if step.how == "latest":
        return board.fallen(seat, NO_CARD)
    return NO_CARD if character == NO_CARD else board.fallen(seat, character)


def matching(table: Table, pile: list[int], step: Step) -> list[int]:
    """The cards of a pile that are of the step's kinds, in the pile's order."""
    return [card for card in pile if card in step.cards]


def replayed(table: Table, step: Step, seat: int) -> Card | None:
    """The card that a replay would borrow. One that borrows is passed over, so that no chain is endless."""
    for card in reversed(table.discards[seat]):
        if card in step.cards and not table.cards[card].borrows:
            return table.cards[card]
    return None


def mimicked(board: Board, spot: int) -> Card | None:
    """The Power that a mimic would borrow. One that is off is off for everybody."""
    card = board.card_at(spot)
    return card if (board.marks["active-power"] & board.powered()) >> spot & 1 and not card.borrows else None
