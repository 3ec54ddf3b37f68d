"""Works out which Characters an effect targets. It reads only public information, so forecasts share it."""

from typing import Final

from capetable.core.bits import FEW, first_from
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS, team_of

# For each mask of seats, the mask of those teams' first spots.
_FIRST_SPOTS: Final = [sum([1 << seat * TEAM_SPOTS for seat in seats]) for seats in FEW]


def choices(table: Table, board: Board, card: Card, seat: int, source: int) -> int:
    """Returns the mask of what can be chosen for a card: Characters, or the first spots of players."""
    if card.choose is None:
        seats = table.playing if card.choose_player == "player" else table.playing & ~(1 << seat)
        return _FIRST_SPOTS[seats]
    mask = board.select(card.choose, seat, source, NOWHERE)
    if card.kind == "story" and board.flags["story-proof"]:
        mask &= ~board.with_trait("story-proof")
    if card.attacks_chosen:
        mask &= ~board.with_trait("hidden")
    return mask


def condition_holds(board: Board, effect: Resolution, step: Step) -> bool:
    """Checks a step's `if`, and stores the answer for a later "otherwise"."""
    condition = step.condition
    if condition is None:
        return True
    kind = condition.kind
    if kind == "otherwise":
        return not effect.held
    if kind == "lucky":
        effect.held = effect.lucky
    elif kind == "reserve":
        effect.held = bool(board.stacks[effect.seat])
    elif kind == "fallen":
        effect.held = effect.character in board.defeated[effect.seat]
    else:
        effect.held = board.meets(condition, effect.seat, effect.source, effect.chosen)
    return effect.held


def targets(board: Board, effect: Resolution, step: Step) -> int:
    """Returns the mask of the Characters that a step would act on, or pick from."""
    mask = board.select(step.on, effect.seat, effect.source, effect.chosen)
    if effect.spared:
        mask &= ~effect.spared
    if not mask:
        return 0
    mask &= board.affected(step.verb)
    if effect.card.kind == "story" and board.flags["story-proof"]:
        mask &= ~board.with_trait("story-proof")
    if step.verb == "attack":
        return 0 if fighter(board, effect, step) == NOWHERE else mask & ~TEAMS[effect.seat]
    if step.verb == "retarget":
        # Pulling a rival into a battle counts as attacking it.
        return mask & ~(board.with_trait("hidden") & ~TEAMS[effect.seat])
    return mask


def fighter(board: Board, effect: Resolution, step: Step) -> int:
    """Returns the spot that makes a step's free attack, or NOWHERE if that Character cannot attack."""
    spot = effect.source if step.by == "self" else effect.chosen
    if spot == NOWHERE or not (board.active() & TEAMS[effect.seat] & ~effect.spared) >> spot & 1:
        return NOWHERE
    return NOWHERE if step.team_up and not board.may_team_up(effect.seat) else spot


def next_target(effect: Resolution) -> int:
    """Targets are taken clockwise from the player who acts, and from left to right within a team."""
    return first_from(effect.targets, effect.seat * TEAM_SPOTS)


def pick_options(effect: Resolution, step: Step) -> int:
    """Returns the mask of the Characters to make the next pick from."""
    if step.pick == "one":
        return effect.pool
    return effect.pool & team_of(first_from(effect.pool, effect.seat * TEAM_SPOTS))


def picker(effect: Resolution, step: Step) -> int:
    return first_from(effect.pool, effect.seat * TEAM_SPOTS) // TEAM_SPOTS if step.pick == "owners" else effect.seat


def choose_spot(effect: Resolution, spot: int) -> None:
    """Makes the choice that an effect is waiting for."""
    if effect.stage == "aiming":
        effect.chosen = spot
        effect.stage = "next"
        return
    effect.pool &= ~pick_options(effect, effect.current_step())
    effect.targets |= 1 << spot
    if not effect.pool:
        effect.stage = "doing"


def begin_step(board: Board, effect: Resolution, step: Step) -> None:
    """Fixes the targets of a step on Characters, before any of them is changed."""
    mask = targets(board, effect, step)
    if step.pick and mask:
        effect.pool = mask
        effect.stage = "picking"
    else:
        effect.targets = mask
        effect.stage = "doing"


def players(table: Table, effect: Resolution, step: Step) -> int:
    """Returns the mask of the seats that a step acts on."""
    who = step.who
    if who == "you":
        return 1 << effect.seat
    if who == "everyone":
        return table.playing
    if who == "rivals":
        return table.playing & ~(1 << effect.seat)
    return 0 if effect.chosen == NOWHERE else 1 << effect.chosen // TEAM_SPOTS


def draw_count(board: Board, effect: Resolution, step: Step) -> int:
    if step.for_each is None:
        return step.count
    return step.count * board.count(step.for_each, effect.seat, effect.source, effect.chosen)


def to_bring_back(board: Board, character: int, step: Step, seat: int) -> int:
    """Returns the Character that a bring-back step would return, or NO_CARD. "self" refers to `character`."""
    if step.how == "latest":
        return board.next_to_return(seat, NO_CARD)
    return NO_CARD if character == NO_CARD else board.next_to_return(seat, character)


def matching(pile: list[int], step: Step) -> list[int]:
    """Lists the cards of a pile that are of the step's kinds, in the pile's order."""
    return [card for card in pile if card in step.cards]


def card_to_copy(table: Table, step: Step, seat: int) -> Card | None:
    """Returns the card that a replay step would copy. Cards that copy are skipped, so that no chain is endless."""
    for card in reversed(table.discards[seat]):
        if card in step.cards and not table.cards[card].copies:
            return table.cards[card]
    return None


def power_to_copy(board: Board, spot: int) -> Card | None:
    """Returns the Character whose Power a mimic step would copy. A Power that is off cannot be copied."""
    card = board.card_at(spot)
    return card if (board.flags["active-power"] & board.powered()) >> spot & 1 and not card.copies else None
