"""Resolves an effect step by step, and implements the verbs on Characters. See also `player_effects`."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import battles, hands, player_effects, powers, targeting
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import DEMAND, MAY, TARGET, Position
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS
from capetable.games.smash_masters.rules.teams import strike


def use(position: Position, seat: int, card: Card, chosen: int) -> None:
    """Begin a Story, a Super or an active Power."""
    table = position.table
    board = position.board
    run = powers.resolution(board, card, seat, chosen)
    table.frames.append(run)
    if card.kind == "character":
        position.events.append((EVERYONE, "used-power", run.source, card.number))
    else:
        position.events.append((EVERYONE, "played", seat, card.number))
        hands.play(position, seat, card.number)
    if chosen != NOWHERE:
        _announce(position, run, chosen)
    if card.kind == "story" and board.marks["rival-plays-story"]:
        powers.trigger(table, board.marks["rival-plays-story"] & board.powered() & ~TEAMS[seat], NOWHERE)
    elif card.kind == "super":
        if run.source != NOWHERE and board.stunned >> run.source & 1:
            strike(position, "revive", run.source)
        if board.marks["rival-plays-super"]:
            powers.trigger(table, board.marks["rival-plays-super"] & board.powered() & ~TEAMS[seat], NOWHERE)


def resolve(position: Position, run: Resolution) -> None:
    """Carry a resolution on until it ends, asks for something, or sets something else going."""
    table = position.table
    steps = run.card.steps
    while True:
        stage = run.stage
        if stage == "next":
            if run.step == len(steps):
                table.frames.pop()
                return
            _begin_step(position, run, steps[run.step])
            # Beginning and finishing a step set nothing going.
            continue
        if stage == "doing":
            if not run.targets:
                run.finish_step()
                continue
            step = steps[run.step]
            if step.on is None:
                player_effects.carry_out(position, run, step)
            else:
                _act(position, run, step)
        elif stage == "picking":
            step = steps[run.step]
            _offer_targets(position, run, targeting.picker(run, step), each(targeting.pick_options(run, step)))
        elif stage == "aiming":
            options = targeting.choices(table, position.board, run.card, run.seat, run.source)
            _offer_targets(position, run, run.seat, each(options))
        elif not powers.can_start(table, run, None):
            table.frames.pop()
            return
        elif run.card.may:
            table.ask(run.seat, MAY)
        else:
            accept(position, run)
        if table.prompt or table.triggered or table.frames[-1] is not run:
            return


def _begin_step(position: Position, run: Resolution, step: Step) -> None:
    if step.condition is not None and not targeting.holds(position.board, run, step):
        run.step += 1
    elif step.on is None:
        run.targets = targeting.players(position.table, run, step)
        run.stage = "doing"
    else:
        targeting.begin_step(position.board, run, step)


def _offer_targets(position: Position, run: Resolution, seat: int, options: list[int]) -> None:
    if len(options) > 1:
        position.table.ask(seat, TARGET)
    elif options:
        point(position, run, seat, options[0])
    else:
        targeting.point(run, NOWHERE)


def point(position: Position, run: Resolution, seat: int, spot: int) -> None:
    if run.stage == "aiming":
        _announce(position, run, spot)
    else:
        position.events.append((EVERYONE, "chose", seat, spot, position.board.characters[spot]))
    targeting.point(run, spot)


def _announce(position: Position, run: Resolution, chosen: int) -> None:
    if run.card.choose_player:
        position.events.append((EVERYONE, "chose-player", run.seat, chosen // TEAM_SPOTS))
    else:
        position.events.append((EVERYONE, "chose", run.seat, chosen, position.board.characters[chosen]))


def accept(position: Position, run: Resolution) -> None:
    """Go ahead with a passive Power."""
    position.events.append((EVERYONE, "used-power", run.source, run.card.number))
    run.stage = "next"


def _act(position: Position, run: Resolution, step: Step) -> None:
    board = position.board
    spot = targeting.next_target(run)
    bit = 1 << spot
    verb = step.verb
    # A Power that went off since the targets were fixed may have got there first.
    there = board.affected(verb) & ~run.spared & bit
    if there and step.demand and not board.stunned & bit:
        position.table.ask(spot // TEAM_SPOTS, DEMAND)
        return
    run.targets ^= bit
    if not there:
        return
    if verb == "attack":
        attacker = targeting.fighter(board, run, step)
        if attacker != NOWHERE:
            battles.attack(position, attacker, spot, NO_CARD, step.team_up).deadly = step.deadly
    elif verb == "retarget":
        battles.retarget(position, spot)
    elif verb == "mimic":
        player_effects.borrow(position, run, targeting.mimicked(board, spot))
    else:
        strike(position, verb, spot)


def answer_demand(position: Position, run: Resolution, card: int) -> None:
    """Save the Character at hand with a card, or let the effect happen with NO_CARD."""
    spot = targeting.next_target(run)
    run.targets ^= 1 << spot
    if card == NO_CARD:
        strike(position, run.card.steps[run.step].verb, spot)
    else:
        position.events.append((EVERYONE, "saved", spot, position.board.characters[spot], card))
        hands.play(position, spot // TEAM_SPOTS, card)
