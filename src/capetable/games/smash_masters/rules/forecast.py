"""Forecasts what an effect would do, from public information only.

The rule against causing yourself to lose, the previews, the warnings and the heuristics all use it.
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

# More Smashes than any effect could demand.
MANY_SMASHES: Final = 99
# A pack's effect with many picks could have billions of scenarios. No standard card has more than this.
MAX_SCENARIOS: Final = 256


class Scenario:
    """One way in which an effect could end. Free attacks and verbs on hands are recorded, but not played."""

    def __init__(self, board: Board, smashes: list[int], lucky: bool) -> None:
        self.board = board
        # How many Smashes each seat is assumed to have for cards that demand one, and whether a gamble is won.
        self.smashes = smashes
        self.lucky = lucky
        # The (spot, verb) of each Character that could have been picked, or was asked for a Smash.
        self.threats: list[tuple[int, str]] = []
        # The (attacker, defender, step) of each free attack.
        self.attacks: list[tuple[int, int, Step]] = []
        # The (seat, step, number of cards) of each step on a player.
        self.player_steps: list[tuple[int, Step, int]] = []
        # The product of the numbers of options at each pick so far, which is kept within `MAX_SCENARIOS`.
        self.branches = 1
        # For `is_certain_loss`: the cards that one player could hold, whether those cards rule this scenario
        # out, and whether the effect did something that the forecast does not simulate.
        self.possible_draws: PossibleDraws | None = None
        self.impossible = False
        self.incomplete = False

    def copy(self) -> Scenario:
        other = Scenario(self.board.copy(), self.smashes.copy(), self.lucky)
        other.threats = self.threats.copy()
        other.attacks = self.attacks.copy()
        other.player_steps = self.player_steps.copy()
        other.branches = self.branches
        other.possible_draws = None if self.possible_draws is None else self.possible_draws.copy()
        other.impossible = self.impossible
        other.incomplete = self.incomplete
        return other

    def draws_of(self, seat: int) -> PossibleDraws | None:
        own = self.possible_draws
        return own if own is not None and own.seat == seat else None


def scenarios(table: Table, effect: Resolution, viewer: int, smashes: list[int], lucky: bool) -> list[Scenario]:
    """Lists the ways in which an effect could end, with one scenario for each way to make the viewer's picks."""
    return _simulate(table, Scenario(_starting_board(table, effect), smashes.copy(), lucky), effect.copy(), viewer)


def is_certain_loss(table: Table, effect: Resolution, seat: int, own: Secrets) -> bool:
    """Checks whether an effect must put a player out, even with the most favourable hidden cards and replies."""
    board = table.board
    card = effect.card
    if board.stacks[seat]:
        return False
    fresh = effect.stage == "next"
    if effect.stage != "aiming" and any_safe(board, card, effect.seat, effect.source, effect.chosen, seat, fresh):
        return False
    possible = False
    # Luck and the rivals' hands make no difference to an effect that never asks about them.
    for lucky in [False, True] if card.gambles else [False]:
        for rivals in [0, MANY_SMASHES] if card.demands else [0]:
            start = Scenario(_starting_board(table, effect), [rivals] * len(table.discards), lucky)
            start.possible_draws = possible_draws(table, effect, seat, own)
            for scenario in _simulate(table, start, effect.copy(), seat):
                if scenario.impossible:
                    continue
                if scenario.incomplete or scenario.board.remaining(seat):
                    return False
                possible = True
    return possible


def any_safe(board: Board, card: Card, user: int, source: int, chosen: int, seat: int, fresh: bool) -> bool:
    """Quickly checks whether at least one of a seat's Characters is safe from a card that `user` uses.

    `fresh` is false if a step is under way.
    """
    if card.copies:
        return False
    safe = board.standing & TEAMS[seat]
    for step in card.own_removals if seat == user else card.removals:
        on = step.on
        assert on is not None
        first = fresh and step is card.steps[0] and card.kind != "super"
        if not first and (on.state or on.power or on.shield or on.team == "leading" or on.team == "trailing"):
            return False  # an earlier step may change which Characters it selects
        reach = board.select(on, user, source, chosen) & safe
        if first and step.verb == "knock-down":
            reach &= board.stunned
        safe ^= reach & -reach if step.pick and len(card.removals) == 1 else reach
    return safe != 0


def _starting_board(table: Table, effect: Resolution) -> Board:
    board = table.board.copy()
    played_now = table.prompt == TURN and effect.card.kind == "super"
    if played_now and effect.source != NOWHERE and board.stunned >> effect.source & 1:
        board.apply_verb("revive", effect.source)
    return board


def _simulate(table: Table, scenario: Scenario, effect: Resolution, viewer: int) -> list[Scenario]:
    board = scenario.board
    steps = effect.card.steps
    while effect.step < len(steps):
        step = steps[effect.step]
        if effect.stage == "aiming" or effect.stage == "picking":
            options = _options(table, scenario, effect, step, viewer)
            if len(options) * scenario.branches > MAX_SCENARIOS:
                options = options[: MAX_SCENARIOS // scenario.branches]
                scenario.incomplete = True
            if len(options) > 1:
                scenario.branches *= len(options)
                ends: list[Scenario] = []
                for spot in options:
                    branch = effect.copy()
                    targeting.choose_spot(branch, spot)
                    ends += _simulate(table, scenario.copy(), branch, viewer)
                return ends
            targeting.choose_spot(effect, options[0] if options else NOWHERE)
        elif effect.stage != "doing":
            if not targeting.condition_holds(board, effect, step):
                effect.finish_step()
            elif step.on is None:
                effect.targets = targeting.players(table, effect, step)
                effect.stage = "doing"
            else:
                targeting.begin_step(board, effect, step)
        elif not effect.targets:
            effect.finish_step()
        else:
            copied = _on_seat(table, scenario, effect, step) if step.on is None else _on_spot(scenario, effect, step)
            if copied is not None:
                ends = []
                for middle in _simulate(table, scenario, copied, viewer):
                    ends += _simulate(table, middle, effect.copy(), viewer)
                return ends
    return [scenario]


def _options(table: Table, scenario: Scenario, effect: Resolution, step: Step, viewer: int) -> list[int]:
    """Lists the picks to branch on. On a rival team only one is tried, or eight teams would give thousands."""
    board = scenario.board
    if effect.stage == "aiming":
        return each(targeting.choices(table, board, effect.card, effect.seat, effect.source))
    mask = targeting.pick_options(effect, step)
    if len(each(mask)) > 1:
        scenario.threats += [(spot, step.verb) for spot in each(mask)]
    if step.pick == "one" or mask & TEAMS[viewer]:
        return each(mask)
    # An owner would rather give up a stunned Character, and a knock-down defeats one.
    prefer_stunned = step.pick == "owners" or step.verb == "knock-down"
    return each(mask & (board.stunned if prefer_stunned else ~board.stunned) or mask)[:1]


def _on_spot(scenario: Scenario, effect: Resolution, step: Step) -> Resolution | None:
    board = scenario.board
    spot = targeting.next_target(effect)
    bit = 1 << spot
    seat = spot // TEAM_SPOTS
    effect.targets ^= bit
    if not board.affected(step.verb) & bit or step.verb == "retarget":
        return None
    if step.verb == "mimic":
        card = targeting.power_to_copy(board, spot)
        return None if card is None else effect.copy_effect(card)
    if step.verb == "attack":
        scenario.attacks.append((targeting.fighter(board, effect, step), spot, step))
        if scenario.possible_draws is not None:
            scenario.possible_draws.record_step(step, 0)  # each counter is replaced
        return None
    if step.demand and not board.stunned & bit:
        scenario.threats.append((spot, step.verb))
        own = scenario.draws_of(seat)
        if own is not None and battles.counter_cards(board, own.held(), spot, False):
            own.drawn += 1
            return None
        if own is None and scenario.smashes[seat]:
            scenario.smashes[seat] -= 1
            return None
    teammates = board.flags["teammate-defeated"] & TEAMS[seat] & ~bit
    listeners = board.powered() & (board.flags["defeated"] & bit | teammates)
    if board.apply_verb(step.verb, spot) == "defeated":
        for listener in each(listeners):
            _trigger_on_defeat(scenario, listener)
    return None


def _trigger_on_defeat(scenario: Scenario, spot: int) -> None:
    """Simulates a Power triggered by a defeat, which may save its team by bringing back a Character or drawing."""
    board = scenario.board
    card = board.card_at(spot)
    seat = spot // TEAM_SPOTS
    effect = Resolution(card, seat, card.number, spot, NOWHERE)
    own = scenario.draws_of(seat)
    for step in card.steps:
        if not targeting.condition_holds(board, effect, step):
            continue
        if step.verb == "bring-back":
            _bring_back(board, effect, step, seat)
        elif own is not None and step.verb == "draw":
            own.record_step(step, targeting.draw_count(board, effect, step))
        elif own is not None:
            scenario.incomplete = True


def _bring_back(board: Board, effect: Resolution, step: Step, seat: int) -> None:
    character = targeting.to_bring_back(board, effect.character, step, seat)
    if character != NO_CARD:
        board.bring_back(seat, character)


def _on_seat(table: Table, scenario: Scenario, effect: Resolution, step: Step) -> Resolution | None:
    seat = first_from(effect.targets, effect.seat)
    effect.targets ^= 1 << seat
    if step.verb == "mill" and effect.card.copies:
        # The milled cards are hidden, so the forecast cannot know which card would be copied.
        scenario.incomplete = True
    if step.verb == "replay":
        card = targeting.card_to_copy(table, step, seat)
        return None if card is None else effect.copy_effect(card)
    own = scenario.draws_of(seat)
    if step.verb == "gamble":
        effect.lucky = scenario.lucky
        if own is not None and not own.gamble(scenario.lucky):
            scenario.impossible = True
    elif step.verb == "bring-back":
        _bring_back(scenario.board, effect, step, seat)
    else:
        count = targeting.draw_count(scenario.board, effect, step)
        scenario.player_steps.append((seat, step, count))
        if own is not None:
            own.record_step(step, count)
    return None
