"""Resolves an effect step by step, and implements the verbs on Characters. See also `player_effects`."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import battles, hands, player_effects, powers, targeting
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import DEMAND, MAY, TARGET, Position
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS
from capetable.games.smash_masters.rules.teams import resolve_verb


def use(position: Position, seat: int, card: Card, chosen: int) -> None:
    """Starts a Story, a Super or an active Power."""
    table = position.table
    board = position.board
    effect = powers.resolution(board, card, seat, chosen)
    table.frames.append(effect)
    if card.kind == "character":
        position.events.append((EVERYONE, "used-power", effect.source, card.number))
    else:
        position.events.append((EVERYONE, "played", seat, card.number))
        hands.play(position, seat, card.number)
    if chosen != NOWHERE:
        _announce(position, effect, chosen)
    if card.kind == "story" and board.flags["rival-plays-story"]:
        powers.trigger(table, board.flags["rival-plays-story"] & board.powered() & ~TEAMS[seat], NOWHERE)
    elif card.kind == "super":
        if effect.source != NOWHERE and board.stunned >> effect.source & 1:
            resolve_verb(position, "revive", effect.source)
        if board.flags["rival-plays-super"]:
            powers.trigger(table, board.flags["rival-plays-super"] & board.powered() & ~TEAMS[seat], NOWHERE)


def resolve(position: Position, effect: Resolution) -> None:
    """Continues an effect until it ends, asks a player something, or starts a battle or another effect."""
    table = position.table
    steps = effect.card.steps
    while True:
        stage = effect.stage
        if stage == "next":
            if effect.step == len(steps):
                table.frames.pop()
                return
            _begin_step(position, effect, steps[effect.step])
            # Beginning or finishing a step cannot ask anything or trigger a Power.
            continue
        if stage == "doing":
            if not effect.targets:
                effect.finish_step()
                continue
            step = steps[effect.step]
            if step.on is None:
                player_effects.carry_out(position, effect, step)
            else:
                _act_on_character(position, effect, step)
        elif stage == "picking":
            step = steps[effect.step]
            _offer_targets(position, effect, targeting.picker(effect, step), each(targeting.pick_options(effect, step)))
        elif stage == "aiming":
            options = targeting.choices(table, position.board, effect.card, effect.seat, effect.source)
            _offer_targets(position, effect, effect.seat, each(options))
        elif not powers.can_start(table, effect, None):
            table.frames.pop()
            return
        elif effect.card.may:
            table.ask(effect.seat, MAY)
        else:
            accept(position, effect)
        if table.prompt or table.triggered or table.frames[-1] is not effect:
            return


def _begin_step(position: Position, effect: Resolution, step: Step) -> None:
    if step.condition is not None and not targeting.condition_holds(position.board, effect, step):
        effect.step += 1
    elif step.on is None:
        effect.targets = targeting.players(position.table, effect, step)
        effect.stage = "doing"
    else:
        targeting.begin_step(position.board, effect, step)


def _offer_targets(position: Position, effect: Resolution, seat: int, options: list[int]) -> None:
    if len(options) > 1:
        position.table.ask(seat, TARGET)
    elif options:
        choose_spot(position, effect, seat, options[0])
    else:
        targeting.choose_spot(effect, NOWHERE)


def choose_spot(position: Position, effect: Resolution, seat: int, spot: int) -> None:
    if effect.stage == "aiming":
        _announce(position, effect, spot)
    else:
        position.events.append((EVERYONE, "chose", seat, spot, position.board.characters[spot]))
    targeting.choose_spot(effect, spot)


def _announce(position: Position, effect: Resolution, chosen: int) -> None:
    if effect.card.choose_player:
        position.events.append((EVERYONE, "chose-player", effect.seat, chosen // TEAM_SPOTS))
    else:
        position.events.append((EVERYONE, "chose", effect.seat, chosen, position.board.characters[chosen]))


def accept(position: Position, effect: Resolution) -> None:
    """Starts the steps of a triggered Power."""
    position.events.append((EVERYONE, "used-power", effect.source, effect.card.number))
    effect.stage = "next"


def _act_on_character(position: Position, effect: Resolution, step: Step) -> None:
    board = position.board
    spot = targeting.next_target(effect)
    bit = 1 << spot
    verb = step.verb
    # A Power that was triggered after the targets were fixed may already have changed this one.
    affected = board.affected(verb) & ~effect.spared & bit
    if affected and step.demand and not board.stunned & bit:
        position.table.ask(spot // TEAM_SPOTS, DEMAND)
        return
    effect.targets ^= bit
    if not affected:
        return
    if verb == "attack":
        attacker = targeting.fighter(board, effect, step)
        if attacker != NOWHERE:
            battles.attack(position, attacker, spot, NO_CARD, step.team_up).deadly = step.deadly
    elif verb == "retarget":
        battles.retarget(position, spot)
    elif verb == "mimic":
        player_effects.copy_effect(position, effect, targeting.power_to_copy(board, spot))
    else:
        resolve_verb(position, verb, spot)


def answer_demand(position: Position, effect: Resolution, card: int) -> None:
    """Saves the current target with a card, or applies the step to it if `card` is NO_CARD."""
    spot = targeting.next_target(effect)
    effect.targets ^= 1 << spot
    if card == NO_CARD:
        resolve_verb(position, effect.current_step().verb, spot)
    else:
        position.events.append((EVERYONE, "saved", spot, position.board.characters[spot], card))
        hands.play(position, spot // TEAM_SPOTS, card)
