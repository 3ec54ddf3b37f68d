"""Forecasts what an effect would do, from public information only.

The rule against causing yourself to lose, the previews, the warnings and the heuristics all use it.
"""

from __future__ import annotations

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.rules import battles, effects, lasting, player_effects, targeting, triggers
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import SIDES, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import REACT, TURN, Table
from capetable.games.smash_masters.rules.possible_draws import PossibleDraws
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS, moved

# More Smashes than any effect could demand.
MANY_SMASHES: Final = 99
# A pack's effect with many picks could have billions of scenarios. No standard card has more than this.
MAX_SCENARIOS: Final = 256


class Scenario:
    """One way in which an effect could end. Free attacks and verbs on hands are recorded, but not played."""

    def __init__(self, board: Board, smashes: list[int], luck: int) -> None:
        self.board = board
        # How many cards each seat is assumed to have for demands, and how chance turns out: see `SIDES`.
        self.smashes = smashes
        self.luck = luck
        # The (spot, verb) of each Character that could have been picked, or was asked for a Smash.
        self.threats: list[tuple[int, str]] = []
        # The (attacker, defender, step) of each free attack.
        self.attacks: list[tuple[int, int, Step]] = []
        # The (spot, step) of each counter without a card.
        self.counters: list[tuple[int, Step]] = []
        # The (seat, step, number of cards) of each step on a player.
        self.player_steps: list[tuple[int, Step, int]] = []
        # The pairs of spots that were swapped, in order.
        self.exchanges: list[tuple[int, int]] = []
        # The product of the numbers of options at each pick so far, which is kept within `MAX_SCENARIOS`.
        self.branches = 1
        # For `is_certain_loss`: the cards that one player could hold, whether those cards rule this scenario
        # out, and whether the effect did something that the forecast does not simulate.
        self.possible_draws: PossibleDraws | None = None
        self.impossible = False
        self.incomplete = False

    def copy(self) -> Scenario:
        other = Scenario(self.board.copy(), self.smashes.copy(), self.luck)
        other.threats = self.threats.copy()
        other.counters = self.counters.copy()
        other.attacks = self.attacks.copy()
        other.player_steps = self.player_steps.copy()
        other.exchanges = self.exchanges.copy()
        other.branches = self.branches
        other.possible_draws = None if self.possible_draws is None else self.possible_draws.copy()
        other.impossible = self.impossible
        other.incomplete = self.incomplete
        return other

    @property
    def lucky(self) -> bool:
        return self.luck >= SIDES // 2

    def draws_of(self, seat: int) -> PossibleDraws | None:
        own = self.possible_draws
        return own if own is not None and own.seat == seat else None

    def spot_now(self, spot: int) -> int:
        """Returns where the Character that began in a spot has ended up."""
        for one, other in self.exchanges:
            spot = moved(spot, one, other)
        return spot


def scenarios(table: Table, effect: Resolution, viewer: int, smashes: list[int], luck: int) -> list[Scenario]:
    """Lists the ways in which an effect could end, with one scenario for each way to make the viewer's picks."""
    return simulate(table, Scenario(starting_board(table, effect), smashes.copy(), luck), effect.copy(), viewer)


def starting_board(table: Table, effect: Resolution) -> Board:
    board = table.board.copy()
    played_now = table.prompt in (TURN, REACT) and effect.card.kind == "super" and effect.card.part < 0
    if played_now and effect.source != NOWHERE and board.stunned >> effect.source & 1:
        board.apply_verb("revive", effect.source)
    return board


def simulate(table: Table, scenario: Scenario, effect: Resolution, viewer: int) -> list[Scenario]:
    board = scenario.board
    steps = effect.card.steps
    scenario.incomplete = scenario.incomplete or effect.card.unforeseeable
    if effect.stage == "offered":
        effect.stage = "aiming" if effect.card.chooses else "next"
    while effect.step < len(steps):
        step = steps[effect.step]
        if effect.stage == "next":
            targeting.begin_step(table, board, effect, step)
        elif effect.stage == "doing" and not effect.targets:
            if (left := lasting.left_by(board, effect, step)) is not None:
                board.add_lasting(left)
            effect.finish_step()
        elif effect.stage != "doing" or step.options or (step.may and not effect.agreed):
            branches = _branches(table, scenario, effect, step, viewer)
            if len(branches) * scenario.branches > MAX_SCENARIOS:
                branches = branches[: MAX_SCENARIOS // scenario.branches]
                scenario.incomplete = True
            if len(branches) > 1:
                scenario.branches *= len(branches)
                return [end for branch in branches for end in simulate(table, scenario.copy(), branch, viewer)]
            effect = branches[0]
        else:
            copied = (
                _on_seat(table, scenario, effect, step) if step.on is None else _on_spot(table, scenario, effect, step)
            )
            if copied is not None:
                first = len(scenario.exchanges)
                ends: list[Scenario] = []
                for middle in simulate(table, scenario, copied, viewer):
                    rest = effect.copy()
                    for one, other in middle.exchanges[first:]:
                        rest.exchange(one, other)
                    ends += simulate(table, middle, rest, viewer)
                return ends
    return [scenario]


def after_choosing(effect: Resolution, spot: int) -> Resolution:
    other = effect.copy()
    targeting.choose_spot(other, spot)
    return other


def after_deciding(effect: Resolution, index: int) -> Resolution:
    other = effect.copy()
    player_effects.decide(other, index)
    return other


def after_answering(effect: Resolution, agreed: bool) -> Resolution:
    other = effect.copy()
    effects.answer_may(other, agreed)
    return other


def _branches(table: Table, scenario: Scenario, effect: Resolution, step: Step, viewer: int) -> list[Resolution]:
    """Lists the effect as each answer to its next question leaves it. Luck stands in for a rival's decision."""
    if effect.stage == "aiming":
        return [
            after_choosing(effect, spot) for spot in targeting.choices_for(table, scenario.board, effect) or [NOWHERE]
        ]
    if step.may and not effect.agreed:
        answers = [True, False] if targeting.actor(effect, step) == viewer else [scenario.lucky]
        return [after_answering(effect, agreed) for agreed in answers]
    if effect.stage == "picking":
        return [after_choosing(effect, spot) for spot in _picks(scenario, effect, step, viewer)]
    if effect.current_seat() == viewer:
        return [after_deciding(effect, index) for index in range(len(step.options))]
    return [after_deciding(effect, scenario.luck * len(step.options) // SIDES)]


def _picks(scenario: Scenario, effect: Resolution, step: Step, viewer: int) -> list[int]:
    """Lists the picks to branch on. On a rival team only one is tried, or eight teams would give thousands."""
    board = scenario.board
    mask = targeting.pick_options(effect, step)
    options = each(mask)
    if targeting.has_no_choice(effect, step):
        return options[:1]
    scenario.threats += [(spot, step.verb) for spot in options]
    if step.pick == "random":
        scenario.incomplete = scenario.incomplete or len(options) > SIDES
        return [options[scenario.luck * len(options) // SIDES]]
    if step.pick == "one" or mask & TEAMS[viewer]:
        # The order of several picks makes no difference, so only rising orders are tried while there are any.
        rising = [spot for spot in options if effect.picked and 1 << spot > effect.targets]
        return [*(rising or options), NOWHERE] if step.up_to else rising or options
    # An owner would rather give up a stunned Character, and a knock-down defeats one.
    prefer_stunned = step.pick == "owners" or step.verb == "knock-down"
    return each(mask & (board.stunned if prefer_stunned else ~board.stunned) or mask)[:1]


def _on_spot(table: Table, scenario: Scenario, effect: Resolution, step: Step) -> Resolution | None:
    board = scenario.board
    spot = targeting.next_target(effect)
    bit = 1 << spot
    verb = step.verb
    refused, empty_spot = effect.refused, effect.spot
    effect.targets ^= bit
    effect.refused = False
    effect.spot = NOWHERE
    if not targeting.reach(table, board, effect, step) & bit:
        return None
    if step.demand and not refused and targeting.can_be_saved(board, step, spot):
        scenario.threats.append((spot, verb))
        if _meets_demand(scenario, step, spot // TEAM_SPOTS, spot):
            return None
    effect.note(bit, int(verb != "attack" or scenario.lucky))
    if verb == "mimic":
        card = targeting.power_to_copy(board, spot)
        return None if card is None else effect.copy_effect(card)
    if verb == "attack":
        scenario.attacks.append((targeting.fighter(board, effect, step), spot, step))
        if scenario.possible_draws is not None:
            scenario.possible_draws.record_step(step, 0)  # each counter is replaced
    elif verb == "counter":
        scenario.counters.append((spot, step))
    elif verb == "swap" or verb == "move":
        _exchange(scenario, effect, spot, targeting.destination(board, effect, step, spot))
    elif verb == "capture":
        vacant = board.vacant(targeting.captor(table, board, effect, step, spot))
        _exchange(scenario, effect, spot, each(vacant)[0] if empty_spot == NOWHERE else empty_spot)
    elif verb == "add-token" or verb == "remove-token":
        board.add_tokens(spot, step.size if verb == "add-token" else -step.size)
    else:
        _change(scenario, verb, spot, effect.card.kind)
    return None


def _exchange(scenario: Scenario, effect: Resolution, spot: int, other: int) -> None:
    scenario.board.exchange(spot, other)
    scenario.exchanges.append((spot, other))
    effect.exchange(spot, other)


def _meets_demand(scenario: Scenario, step: Step, seat: int, spot: int) -> bool:
    own = scenario.draws_of(seat)
    if own is not None:
        met = bool(battles.demand_cards(scenario.board, own.held(), seat, spot, step.demand))
        own.drawn += int(met)
        return met
    if step.demand == "discard":
        return True
    met = scenario.smashes[seat] > (2 if step.demand == "team-up" else 0)
    scenario.smashes[seat] -= int(met)
    return met


def _change(scenario: Scenario, verb: str, spot: int, cause: str) -> None:
    board = scenario.board
    seat = spot // TEAM_SPOTS
    result = board.outcome(verb, spot)
    heard = triggers.NO_LISTENERS
    if result == "defeated":
        if board.flags["defeated"]:
            heard = triggers.powers_on(board, "defeated", seat, spot, 0, cause)
        own = scenario.draws_of(seat)
        if own is not None and _may_step_in(board, own, spot):
            scenario.incomplete = True
    board.change(result, spot)
    for listener in heard:
        listener.set_subject(seat, spot)
        _trigger_on_defeat(scenario, listener)


def _may_step_in(board: Board, own: PossibleDraws, spot: int) -> bool:
    """Checks whether a player has something that answers a defeat in a way that the forecast does not follow."""
    if board.flags["would-be-defeated"] and triggers.powers_on(board, "would-be-defeated", own.seat, spot, 0):
        return True
    cards = [each.card for each in board.lasting if each.seat == own.seat] + [board.cards[card] for card in own.held()]
    return any(card.trigger is not None and card.trigger.event.endswith("defeated") for card in cards)


def _trigger_on_defeat(scenario: Scenario, effect: Resolution) -> None:
    """Simulates a Power triggered by a defeat, which may save its team by bringing back a Character or drawing."""
    board = scenario.board
    own = scenario.draws_of(effect.seat)
    for step in effect.card.steps:
        if not targeting.condition_holds(board, effect, step):
            continue
        if step.verb == "bring-back" and step.who == "you":
            _bring_back(board, effect, step, effect.seat)
        elif own is not None and step.verb == "draw":
            own.record_step(step, targeting.count(board, effect, step, effect.seat))
        elif own is not None:
            scenario.incomplete = True


def _bring_back(board: Board, effect: Resolution, step: Step, seat: int) -> int:
    """Returns how many Characters came back. One that would join a team at once is counted in that team's Stack."""
    characters = targeting.to_bring_back(board, effect.character, step, seat)[:1]
    for character in characters:
        board.bring_back(seat, character)
        if step.you_pick:
            board.stacks[effect.seat].append(board.stacks[seat].pop())
    return len(characters)


def _on_seat(table: Table, scenario: Scenario, effect: Resolution, step: Step) -> Resolution | None:
    seat = effect.current_seat()
    verb = step.verb
    refused = effect.refused
    effect.finish_player(seat)
    if step.demand and not refused and _meets_demand(scenario, step, seat, NOWHERE):
        return None
    if verb == "mill" and effect.card.copies:
        # The milled cards are hidden, so the forecast cannot know which card would be copied.
        scenario.incomplete = True
    if verb == "replay":
        cards = targeting.cards_to_copy(table, effect, step, seat)
        scenario.incomplete = scenario.incomplete or (step.how == "choice" and len(cards) > 1)
        return effect.copy_effect(table.cards[cards[0]]) if cards else None
    own = scenario.draws_of(seat)
    count = targeting.count(scenario.board, effect, step, seat)
    if verb == "gamble" or verb == "coin" or verb == "roll":
        if verb == "roll":
            effect.roll = scenario.luck + 1
        else:
            effect.lucky = scenario.lucky
        if verb == "gamble" and own is not None and not own.gamble(step, scenario.lucky):
            scenario.impossible = True
    elif verb == "bring-back":
        count = _bring_back(scenario.board, effect, step, seat)
    elif step.part is None:
        scenario.player_steps.append((seat, step, count))
        if own is not None:
            own.record_step(step, step.size or count)
        if step.receiver and scenario.possible_draws is not None:
            scenario.possible_draws.record_gift()
    effect.note(1 << seat, count)
    return None
