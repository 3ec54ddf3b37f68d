"""Works out whom an effect's steps act on. It reads only public information, so forecasts share it."""

from typing import Final

from capetable.core.bits import FEW, each, first_from
from capetable.games.smash_masters.rules import triggers
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import Table
from capetable.games.smash_masters.rules.selection import referred_to
from capetable.games.smash_masters.rules.spots import ALL, NOBODY, NOWHERE, TEAM_SPOTS, TEAMS, same_spot, team_of

# For each mask of seats, the mask of those teams' first spots.
_FIRST_SPOTS: Final = [sum([1 << seat * TEAM_SPOTS for seat in seats]) for seats in FEW]


def choices(table: Table, board: Board, card: Card, seat: int, source: int, effect: Resolution | None = None) -> int:
    """Returns the mask of what can be chosen for a card: Characters, or the first spots of players."""
    if card.choose is None:
        seats = table.playing if card.choose_player == "player" else table.playing & ~(1 << seat)
        return _FIRST_SPOTS[seats]
    mask = board.select(card.choose, seat, source, NOWHERE, effect) & ~board.immune(card, seat)
    if card.attacks_chosen:
        mask &= ~board.with_trait("hidden", source)
    return mask


def choices_for(table: Table, board: Board, effect: Resolution) -> list[int]:
    return each(choices(table, board, effect.card, effect.seat, effect.source, effect))


def condition_holds(board: Board, effect: Resolution, step: Step) -> bool:
    """Checks a step's `if`, and stores the answer for a later "otherwise"."""
    if not step.conditions:
        return True
    holds = True
    for condition in step.conditions:
        holds = holds and board.meets(condition, effect.seat, effect.source, effect.chosen, effect, effect.seat)
    if step.conditions[0].kind != "otherwise":
        effect.held = holds
    elif len(step.conditions) > 1:
        effect.held = effect.held or holds
    return holds


def targets(table: Table, board: Board, effect: Resolution, step: Step) -> int:
    """Returns the mask of the Characters that a step would act on, or pick from."""
    mask = board.select(step.on, effect.seat, effect.source, effect.chosen, effect)
    if effect.spared:
        mask &= ~effect.spared
    if not mask:
        return 0
    # What undoes a step reaches whoever the step did.
    if effect.card.part < 0 or effect.card.trigger is not None:
        mask &= ~board.immune(effect.card, effect.seat)
    return mask & reach(table, board, effect, step)


def reach(table: Table, board: Board, effect: Resolution, step: Step) -> int:
    """Returns the mask of the Characters that a step's verb would do something to, as things stand."""
    verb = step.verb
    if verb == "attack":
        attacker = fighter(board, effect, step)
        return 0 if attacker == NOWHERE else board.defenders(attacker, step.team_up)
    if verb == "retarget":
        # Pulling a rival into a battle counts as attacking it.
        return board.standing & ~(board.with_trait("hidden") & ~TEAMS[effect.seat])
    if verb == "counter":
        battle = triggers.cause(table, effect)
        return 1 << battle.due() if isinstance(battle, Battle) else 0
    if verb == "swap":
        other = partner(board, effect, step)
        return 0 if other == NOWHERE else board.standing ^ 1 << other
    if verb == "move":
        return board.standing & ~same_spot(step.size)
    if verb == "capture":
        movable = [spot for spot in each(board.standing) if captor(table, board, effect, step, spot) != NOBODY]
        return sum([1 << spot for spot in movable])
    return board.affected(verb)


def partner(board: Board, effect: Resolution, step: Step) -> int:
    """Returns the spot of a step's attacker, or of the other Character of a swap, or NOWHERE if it has left."""
    mask = referred_to(step.by, effect.source, effect.chosen, effect) & board.standing & ~effect.spared
    return each(mask)[0] if mask else NOWHERE


def fighter(board: Board, effect: Resolution, step: Step) -> int:
    """Returns the spot that makes a step's free attack, or NOWHERE if that Character cannot attack."""
    spot = partner(board, effect, step)
    if spot == NOWHERE or not board.attackers() >> spot & 1:
        return NOWHERE
    return NOWHERE if step.team_up and not board.may_team_up(spot // TEAM_SPOTS) else spot


def captor(table: Table, board: Board, effect: Resolution, step: Step, spot: int) -> int:
    """Returns the player whose team a step would move a Character to, or NOBODY if it would stay."""
    seat = spot // TEAM_SPOTS
    taker = board.owner(spot) if step.receiver == "owner" else receiver(table, effect, step, seat)
    return taker if taker not in (NOBODY, seat) and table.playing >> taker & 1 and board.vacant(taker) else NOBODY


def destination(board: Board, effect: Resolution, step: Step, spot: int) -> int:
    """Returns the spot that a swap or a move takes a Character to."""
    return partner(board, effect, step) if step.verb == "swap" else spot - spot % TEAM_SPOTS + step.size


def receiver(table: Table, effect: Resolution, step: Step, seat: int) -> int:
    """Returns the player who gets what a step takes from a seat, or NOBODY. Left and right are seen from that seat."""
    if not step.receiver:
        return seat
    start = seat if step.receiver == "left" or step.receiver == "right" else effect.seat
    seats = FEW[table.board.seats(step.receiver, start, effect.chosen, effect, table.playing)]
    return seats[0] if seats else NOBODY


def next_target(effect: Resolution) -> int:
    """Targets are taken clockwise from the player who acts, and from left to right within a team."""
    return first_from(effect.targets, effect.seat * TEAM_SPOTS)


def demanded_spot(effect: Resolution) -> int:
    """Returns the Character that a demand is for, or NOWHERE if the step acts on a player."""
    return NOWHERE if effect.current_step().on is None else next_target(effect)


def pick_options(effect: Resolution, step: Step) -> int:
    """Returns the mask of the Characters to make the next pick from."""
    return effect.pool & _picking_from(effect, step)


def _picking_from(effect: Resolution, step: Step) -> int:
    if step.pick == "one" or step.pick == "random":
        return ALL
    return team_of(first_from(effect.pool, effect.seat * TEAM_SPOTS))


def picker(table: Table, effect: Resolution, step: Step) -> int:
    if step.picked_by:
        seats = FEW[table.board.seats(step.picked_by, effect.seat, effect.chosen, effect, table.playing)]
        return seats[0] if seats else effect.seat
    return first_from(effect.pool, effect.seat * TEAM_SPOTS) // TEAM_SPOTS if step.pick == "owners" else effect.seat


def has_no_choice(effect: Resolution, step: Step) -> bool:
    """Checks whether every Character that could be picked must be."""
    return not step.up_to and len(each(pick_options(effect, step))) <= 1 + effect.owed - effect.picked


def actor(effect: Resolution, step: Step) -> int:
    """Returns the player who makes a step's decisions: whether to do it, and with which cards."""
    return effect.seat if step.on is not None or step.you_pick else effect.current_seat()


def choose_spot(effect: Resolution, spot: int) -> None:
    """Makes the choice that an effect is waiting for. NOWHERE picks nobody, or nobody more."""
    if effect.stage == "aiming":
        effect.chosen = spot
        effect.stage = "next"
        return
    group = _picking_from(effect, effect.current_step())
    if spot != NOWHERE:
        effect.pool ^= 1 << spot
        effect.targets |= 1 << spot
        effect.picked += 1
    if spot == NOWHERE or effect.picked > effect.owed or not effect.pool & group:
        effect.pool &= ~group
        effect.picked = 0
    if not effect.pool:
        effect.stage = "doing"


def begin_step(table: Table, board: Board, effect: Resolution, step: Step) -> None:
    """Fixes whom a step acts on, before any of them is changed. It skips a step whose `if` fails."""
    if step.conditions and not condition_holds(board, effect, step):
        effect.affected = 0
        effect.step += 1
        return
    effect.stage = "doing"
    if step.on is None:
        effect.targets = players(table, board, effect, step)
    elif not step.pick:
        effect.targets = targets(table, board, effect, step)
    elif (picks := count(board, effect, step, effect.seat)) and (mask := targets(table, board, effect, step)):
        effect.pool = mask
        effect.owed = picks - 1
        effect.stage = "picking"


def players(table: Table, board: Board, effect: Resolution, step: Step) -> int:
    """Returns the mask of the seats that a step acts on."""
    mask = board.seats(step.who, effect.seat, effect.chosen, effect, table.playing)
    for condition in step.player_conditions:
        for seat in FEW[mask]:
            if not board.meets(condition, effect.seat, effect.source, effect.chosen, effect, seat):
                mask ^= 1 << seat
    return mask


def count(board: Board, effect: Resolution, step: Step, seat: int) -> int:
    """Returns how many cards or Characters a step is about, for the player that it acts on."""
    if step.for_each is None:
        return step.count
    return step.count * board.amount(step.for_each, effect.seat, effect.source, effect.chosen, effect, seat)


def to_bring_back(board: Board, character: int, step: Step, seat: int) -> list[int]:
    """Lists the Characters that a bring-back step could return, latest first. "self" refers to `character`."""
    return [each for each in board.can_return(seat) if each in step.cards and (step.how != "self" or each == character)]


def matching(pile: list[int], step: Step) -> list[int]:
    """Lists the cards of a pile that are of the step's kinds, in the pile's order."""
    return [card for card in pile if card in step.cards]


def cards_to_copy(table: Table, effect: Resolution, step: Step, seat: int) -> list[int]:
    """Lists the cards that a replay step could copy, latest first. None copies, so that no chain is endless."""
    pile = table.discards[seat]
    if step.how == "played":
        cause = triggers.cause(table, effect, True)
        pile = [cause.card.number] if isinstance(cause, Resolution) else []
    return [card for card in reversed(pile) if card in step.cards and _can_be_copied(table.cards[card])]


def power_to_copy(board: Board, spot: int) -> Card | None:
    """Returns the Character whose Power a mimic step would copy. A Power that is off cannot be copied."""
    card = board.card_at(spot)
    return card if (board.flags["active-power"] & board.powered()) >> spot & 1 and _can_be_copied(card) else None


def _can_be_copied(card: Card) -> bool:
    return not card.copies and card.trigger is None


def can_be_saved(board: Board, step: Step, spot: int) -> bool:
    """A stunned Character cannot play a Smash, though its player can still discard for it."""
    return step.demand == "discard" or not board.stunned >> spot & 1
