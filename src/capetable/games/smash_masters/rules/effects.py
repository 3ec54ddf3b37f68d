"""Resolves an effect step by step, and implements the verbs on Characters. See also `player_effects`."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import (
    battles,
    hands,
    lasting,
    player_effects,
    powers,
    targeting,
    teams,
    triggers,
)
from capetable.games.smash_masters.rules.cards import NO_CARD, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import DEMAND, MAY, PLACE, REACT, TARGET, Position
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS


def use(position: Position, effect: Resolution) -> None:
    """Starts a Story, a Super or an active Power."""
    table = position.table
    board = position.board
    card, seat = effect.card, effect.seat
    table.frames.append(effect)
    # Each card is free once a turn, so that taking it back cannot make a turn endless.
    if (card.free or card.once) and not board.is_spent(seat, card):
        table.resuming = card.free
        board.spent = [*board.spent, (seat, card.number)]
    if card.kind == "character":
        position.events.append((EVERYONE, "used-power", effect.source, card.number))
    else:
        position.events.append((EVERYONE, "played", seat, card.number))
        hands.play(position, seat, card.number)
    if effect.chosen != NOWHERE:
        _announce(position, effect, effect.chosen)
    if card.kind == "character":
        triggers.fire(table, "uses-power", effect.source)
    elif card.kind == "story":
        triggers.fire_for_player(table, "plays-story", seat)
    else:
        if effect.source != NOWHERE and board.stunned >> effect.source & 1:
            teams.resolve_verb(position, "revive", effect.source)
        triggers.fire_for_player(table, "plays-super", seat)
    if card.kind != "character":
        triggers.fire_for_player(table, "plays-story-or-super", seat)


def resolve(position: Position, effect: Resolution) -> None:
    """Continues an effect until it ends, asks a player something, or starts a battle or another effect."""
    table = position.table
    card = effect.card
    steps = card.steps
    while True:
        stage = effect.stage
        if stage == "next":
            hands.count(position)
            if effect.step == len(steps) or (card.costs and effect.step == 0 and not _pays(position, effect)):
                table.frames.pop()
                if position.board.lasting and card.kind == "story" and card.part < 0:
                    lasting.end(position, ("next-story",), effect)
                return
            targeting.begin_step(table, position.board, effect, steps[effect.step])
            # Beginning or finishing a step cannot ask anything or trigger a Power.
            continue
        if stage == "doing" or stage == "picking":
            step = steps[effect.step]
            if not effect.targets and not effect.pool:
                if step.part is not None:
                    lasting.begin(position, effect, step)
                effect.finish_step()
                continue
            if step.may and not effect.agreed:
                table.ask(targeting.actor(effect, step), MAY)
            elif stage == "picking":
                _pick(position, effect, step)
            elif step.on is None:
                player_effects.carry_out(position, effect, step)
            else:
                _act_on_character(position, effect, step)
        elif stage == "aiming":
            _aim(position, effect)
        else:
            _offer(position, effect)
            return
        if table.prompt or table.triggered or table.frames[-1] is not effect:
            return


def _pays(position: Position, effect: Resolution) -> bool:
    """Checks the cost again, since the effect may be a copy, or something may have answered it."""
    paid = powers.can_pay(position.table, effect, position.secrets[effect.seat])
    if not paid:
        position.events.append((EVERYONE, "unpaid", effect.seat, effect.card.number))
    return paid


def _offer(position: Position, effect: Resolution) -> None:
    """Starts, offers or drops an effect that has not begun."""
    table = position.table
    card = effect.card
    if effect.stage == "reaction":
        if powers.reaction_aims(table, effect, None):
            table.ask(effect.seat, REACT)
        else:
            table.frames.pop()
    elif effect.stage == "cancelled":
        table.frames.pop()
    elif card.part >= 0:
        position.events.append((EVERYONE, "took-effect", effect.seat, card.number))
        effect.stage = "next"
    elif position.board.is_spent(effect.seat, card) or not powers.aims(
        table, effect.copy() if card.chooses else effect, None
    ):
        table.frames.pop()
    elif card.may or (card.asks and not table.first_rules):
        table.ask(effect.seat, MAY)
    else:
        accept(position, effect)


def accept(position: Position, effect: Resolution) -> None:
    """Starts the steps of a triggered Power."""
    position.events.append((EVERYONE, "used-power", effect.source, effect.card.number))
    effect.stage = "aiming" if effect.card.chooses else "next"
    if effect.card.once:
        position.board.spent = [*position.board.spent, (effect.seat, effect.card.number)]


def answer_may(effect: Resolution, agreed: bool) -> None:
    """Goes on with a step that says "may", or passes it by."""
    effect.agreed = agreed
    if agreed:
        return
    if effect.current_step().on is None:
        effect.finish_player(effect.current_seat())
    else:
        effect.pool = effect.targets = 0
        effect.stage = "doing"


def _aim(position: Position, effect: Resolution) -> None:
    options = targeting.choices_for(position.table, position.board, effect)
    if len(options) > 1:
        position.table.ask(effect.seat, TARGET)
    else:
        choose_spot(position, effect, effect.seat, options[0] if options else NOWHERE)


def _pick(position: Position, effect: Resolution, step: Step) -> None:
    options = each(targeting.pick_options(effect, step))
    if step.pick == "random":
        spot = options[position.dice.below(len(options))]
        position.events.append((EVERYONE, "drawn-at-random", spot, position.board.characters[spot]))
        targeting.choose_spot(effect, spot)
    elif targeting.has_no_choice(effect, step):
        choose_spot(position, effect, targeting.picker(position.table, effect, step), options[0])
    else:
        position.table.ask(targeting.picker(position.table, effect, step), TARGET)


def choose_spot(position: Position, effect: Resolution, seat: int, spot: int) -> None:
    if spot != NOWHERE and effect.stage == "aiming":
        _announce(position, effect, spot)
    elif spot != NOWHERE:
        position.events.append((EVERYONE, "chose", seat, spot, position.board.characters[spot]))
    targeting.choose_spot(effect, spot)


def _announce(position: Position, effect: Resolution, chosen: int) -> None:
    if effect.card.choose_player:
        position.events.append((EVERYONE, "chose-player", effect.seat, chosen // TEAM_SPOTS))
    else:
        position.events.append((EVERYONE, "chose", effect.seat, chosen, position.board.characters[chosen]))


def _act_on_character(position: Position, effect: Resolution, step: Step) -> None:
    table = position.table
    board = position.board
    spot = targeting.next_target(effect)
    bit = 1 << spot
    # A Power that was triggered after the targets were fixed may already have changed this one.
    affected = targeting.reach(table, board, effect, step) & ~effect.spared & bit
    if affected and step.demand and not effect.refused and targeting.can_be_saved(board, step, spot):
        table.ask(spot // TEAM_SPOTS, DEMAND)
        return
    if affected and step.verb == "capture" and effect.spot == NOWHERE:
        captor = targeting.captor(table, board, effect, step, spot)
        vacant = each(board.vacant(captor))
        if len(vacant) > 1:
            table.ask(captor, PLACE)
            return
        effect.spot = vacant[0]
    empty_spot = effect.spot
    effect.targets ^= bit
    effect.refused = False
    effect.spot = NOWHERE
    if affected:
        _apply(position, effect, step, spot, empty_spot)


def _apply(position: Position, effect: Resolution, step: Step, spot: int, empty_spot: int) -> None:
    board = position.board
    verb = step.verb
    # An attack counts once it is won, and a copy once it is made.
    effect.note(1 << spot, 0 if verb == "attack" or verb == "mimic" else 1)
    if verb == "attack":
        battles.attack(
            position, targeting.fighter(board, effect, step), spot, NO_CARD, step.team_up
        ).deadly = step.deadly
    elif verb == "retarget":
        battles.retarget(position, spot)
    elif verb == "counter":
        battles.counter_for_free(position, effect)
    elif verb == "mimic":
        player_effects.copy_effect(position, effect, targeting.power_to_copy(board, spot))
    elif verb == "capture":
        teams.exchange(position, spot, empty_spot)
    elif verb == "swap" or verb == "move":
        teams.exchange(position, spot, targeting.destination(board, effect, step, spot))
    elif verb == "add-token" or verb == "remove-token":
        board.add_tokens(spot, step.size if verb == "add-token" else -step.size)
        position.events.append((EVERYONE, "tokens", spot, board.characters[spot], board.tokens.count(spot)))
    elif verb != "grant":
        teams.resolve_verb(position, verb, spot)


def answer_demand(position: Position, effect: Resolution, seat: int, card: int) -> None:
    """Saves the current target with a card, or lets the step go on if `card` is NO_CARD."""
    spot = targeting.demanded_spot(effect)
    if card == NO_CARD:
        effect.refused = True
        return
    if spot == NOWHERE:
        effect.finish_player(seat)
        position.events.append((EVERYONE, "paid", seat, card))
    else:
        effect.targets ^= 1 << spot
        position.events.append((EVERYONE, "saved", spot, position.board.characters[spot], card))
    hands.play(position, seat, card)
