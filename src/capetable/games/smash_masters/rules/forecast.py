"""What an effect would do, worked out from the open table alone.

The ban on losing by your own hand, the table's warnings and the heuristics all come from here.
"""

from __future__ import annotations

from typing import Final

from capetable.core.bits import each, first_from
from capetable.games.smash_masters.rules import battles, targeting
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import TURN, Secrets, Table
from capetable.games.smash_masters.rules.possible_draws import PossibleDraws, possible_draws
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS

# As many Smashes as any effect could demand.
PLENTY: Final = 99
# A pack's effect with many picks could have billions of futures. No standard card has more than this.
MAX_FUTURES: Final = 256


class Future:
    """One way in which an effect could turn out. Free attacks and verbs on hands are noted, not played."""

    def __init__(self, board: Board, smashes: list[int], lucky: bool) -> None:
        self.board = board
        # How many more demands each seat will meet, and how a gamble falls.
        self.smashes = smashes
        self.lucky = lucky
        # (spot, verb) of the Characters that could have been picked, or were asked for a Smash.
        self.threats: list[tuple[int, str]] = []
        # (attacker, defender, step)
        self.attacks: list[tuple[int, int, Step]] = []
        # (seat, step, how many cards)
        self.orders: list[tuple[int, Step, int]] = []
        # Among how many futures the picks so far have shared out `MAX_FUTURES`.
        self.breadth = 1
        # For the ban alone: one player's cards; whether they rule this future out; and whether a Power of that
        # player went off whose effect is not followed here.
        self.possible_draws: PossibleDraws | None = None
        self.impossible = False
        self.unforeseen = False

    def copy(self) -> Future:
        other = Future(self.board.copy(), self.smashes.copy(), self.lucky)
        other.threats = self.threats.copy()
        other.attacks = self.attacks.copy()
        other.orders = self.orders.copy()
        other.breadth = self.breadth
        other.possible_draws = None if self.possible_draws is None else self.possible_draws.copy()
        other.impossible = self.impossible
        other.unforeseen = self.unforeseen
        return other

    def of(self, seat: int) -> PossibleDraws | None:
        own = self.possible_draws
        return own if own is not None and own.seat == seat else None


def futures(table: Table, run: Resolution, viewer: int, smashes: list[int], lucky: bool) -> list[Future]:
    """How a resolution could end: one future for each way to make the viewer's own picks."""
    return _walk(table, Future(_opening(table, run), smashes.copy(), lucky), run.copy(), viewer)


def dooms(table: Table, run: Resolution, seat: int, own: Secrets) -> bool:
    """Whether a resolution is certain to put a player out, with the kindest hidden cards and replies."""
    board = table.board
    card = run.card
    if board.stacks[seat]:
        return False
    if run.stage != "aiming" and out_of_reach(board, card, run.seat, run.source, run.chosen, seat, run.stage == "next"):
        return False
    possible = False
    # Luck and the rivals' hands make no difference to an effect that never asks about them.
    for lucky in [False, True] if card.gambles else [False]:
        for rivals in [0, PLENTY] if card.demands else [0]:
            start = Future(_opening(table, run), [rivals] * len(table.discards), lucky)
            start.possible_draws = possible_draws(table, run, seat, own)
            for future in _walk(table, start, run.copy(), seat):
                if future.impossible:
                    continue
                if future.unforeseen or future.board.left(seat):
                    return False
                possible = True
    return possible


def out_of_reach(board: Board, card: Card, user: int, source: int, chosen: int, seat: int, fresh: bool) -> bool:
    """A quick first look: whether one of a seat's Characters is plainly safe from a card that `user` uses.

    It is `fresh` unless a step is under way.
    """
    if card.borrows:
        return False
    safe = board.standing & TEAMS[seat]
    for step in card.own_removals if seat == user else card.removals:
        on = step.on
        assert on is not None
        first = fresh and step is card.steps[0] and card.kind != "super"
        if not first and (on.state or on.power or on.shield or on.team == "leading" or on.team == "trailing"):
            return False  # what comes before it may change whom it means
        reach = board.select(on, user, source, chosen) & safe
        if first and step.verb == "knock-down":
            reach &= board.stunned
        safe ^= reach & -reach if step.pick and len(card.removals) == 1 else reach
    return safe != 0


def _opening(table: Table, run: Resolution) -> Board:
    board = table.board.copy()
    played_now = table.prompt == TURN and run.card.kind == "super"
    if played_now and run.source != NOWHERE and board.stunned >> run.source & 1:
        board.suffer("revive", run.source)
    return board


def _walk(table: Table, future: Future, run: Resolution, viewer: int) -> list[Future]:
    board = future.board
    steps = run.card.steps
    while run.step < len(steps):
        step = steps[run.step]
        if run.stage == "aiming" or run.stage == "picking":
            options = _options(table, future, run, step, viewer)
            if len(options) * future.breadth > MAX_FUTURES:
                options = options[: MAX_FUTURES // future.breadth]
                future.unforeseen = True
            if len(options) > 1:
                future.breadth *= len(options)
                ends: list[Future] = []
                for spot in options:
                    branch = run.copy()
                    targeting.point(branch, spot)
                    ends += _walk(table, future.copy(), branch, viewer)
                return ends
            targeting.point(run, options[0] if options else NOWHERE)
        elif run.stage != "doing":
            if not targeting.holds(board, run, step):
                run.finish_step()
            elif step.on is None:
                run.targets = targeting.players(table, run, step)
                run.stage = "doing"
            else:
                targeting.begin_step(board, run, step)
        elif not run.targets:
            run.finish_step()
        else:
            borrowed = _order(table, future, run, step) if step.on is None else _act(future, run, step)
            if borrowed is not None:
                ends = []
                for middle in _walk(table, future, borrowed, viewer):
                    ends += _walk(table, middle, run.copy(), viewer)
                return ends
    return [future]


def _options(table: Table, future: Future, run: Resolution, step: Step, viewer: int) -> list[int]:
    """The picks worth telling apart. On another team, one stands for all, or eight teams would make thousands."""
    board = future.board
    if run.stage == "aiming":
        return each(targeting.choices(table, board, run.card, run.seat, run.source))
    mask = targeting.pick_options(run, step)
    if len(each(mask)) > 1:
        future.threats += [(spot, step.verb) for spot in each(mask)]
    if step.pick == "one" or mask & TEAMS[viewer]:
        return each(mask)
    # A player gives up a stunned Character most readily, and a knock-down does most to one.
    cheap = step.pick == "owners" or step.verb == "knock-down"
    return each(mask & (board.stunned if cheap else ~board.stunned) or mask)[:1]


def _act(future: Future, run: Resolution, step: Step) -> Resolution | None:
    board = future.board
    spot = targeting.next_target(run)
    bit = 1 << spot
    seat = spot // TEAM_SPOTS
    run.targets ^= bit
    if not board.affected(step.verb) & bit or step.verb == "retarget":
        return None
    if step.verb == "mimic":
        card = targeting.mimicked(board, spot)
        return None if card is None else run.borrow(card)
    if step.verb == "attack":
        future.attacks.append((targeting.fighter(board, run, step), spot, step))
        if future.possible_draws is not None:
            future.possible_draws.follow(step, 0)  # each counter is replaced
        return None
    if step.demand and not board.stunned & bit:
        future.threats.append((spot, step.verb))
        own = future.of(seat)
        if own is not None and battles.answers(board, own.held(), spot, False):
            own.drawn += 1
            return None
        if own is None and future.smashes[seat]:
            future.smashes[seat] -= 1
            return None
    mourners = board.marks["teammate-defeated"] & TEAMS[seat] & ~bit
    listeners = board.powered() & (board.marks["defeated"] & bit | mourners)
    if board.suffer(step.verb, spot) == "defeated":
        for listener in each(listeners):
            _set_off(future, listener)
    return None


def _set_off(future: Future, spot: int) -> None:
    """A Power that answers a defeat may save its team: by bringing somebody back, or by finding a Smash in time."""
    board = future.board
    card = board.card_at(spot)
    seat = spot // TEAM_SPOTS
    run = Resolution(card, seat, card.number, spot, NOWHERE)
    own = future.of(seat)
    for step in card.steps:
        if not targeting.holds(board, run, step):
            continue
        if step.verb == "bring-back":
            _bring_back(board, run, step, seat)
        elif own is not None and step.verb == "draw":
            own.follow(step, targeting.draws(board, run, step))
        elif own is not None:
            future.unforeseen = True


def _bring_back(board: Board, run: Resolution, step: Step, seat: int) -> None:
    character = targeting.returning(board, run.character, step, seat)
    if character != NO_CARD:
        board.bring_back(seat, character)


def _order(table: Table, future: Future, run: Resolution, step: Step) -> Resolution | None:
    seat = first_from(run.targets, run.seat)
    run.targets ^= 1 << seat
    if step.verb == "mill" and run.card.borrows:
        # What lies on top afterwards is hidden, so what it would copy cannot be foreseen.
        future.unforeseen = True
    if step.verb == "replay":
        card = targeting.replayed(table, step, seat)
        return None if card is None else run.borrow(card)
    own = future.of(seat)
    if step.verb == "gamble":
        run.lucky = future.lucky
        if own is not None and not own.gamble(future.lucky):
            future.impossible = True
    elif step.verb == "bring-back":
        _bring_back(future.board, run, step, seat)
    else:
        count = targeting.draws(future.board, run, step)
        future.orders.append((seat, step, count))
        if own is not None:
            own.follow(step, count)
    return None
