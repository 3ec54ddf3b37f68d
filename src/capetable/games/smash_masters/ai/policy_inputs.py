"""The policy network's inputs: a row for the decision, then one for each action. They use only what the seat knows."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai import quick_scores
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.ai.network import Inputs, Layout
from capetable.games.smash_masters.ai.value_inputs import holding, turns_until
from capetable.games.smash_masters.rules import actions, arrivals, tracking
from capetable.games.smash_masters.rules.actions import AIMS, ATTACK, DECLINE, POWER, RETIRE, USE_CARD, USES
from capetable.games.smash_masters.rules.board import HAND_SIZE
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import (
    CARD,
    COUNTER,
    DEMAND,
    MAY,
    OPTION,
    PLACE,
    REACT,
    TARGET,
    TEAM,
    TURN,
    Secrets,
    Table,
)
from capetable.games.smash_masters.rules.spots import MIDDLE, NOWHERE, TEAM_SIZE, TEAM_SPOTS, TEAMS, beside

# The network corrects the quick score, which adds this much to an action's score for each Character.
_PER_CHARACTER: Final = 8.0
_DECISIVE: Final = 2.5
_PLACES: Final = ["at an end", "in the middle", "at an end", "first reserve", "second reserve", "last reserve"]

LAYOUT: Final = Layout(
    [
        *[TEAM, TURN, COUNTER, DEMAND, PLACE, TARGET, CARD, MAY, OPTION, REACT],
        *["more rivals", "my turn", "extra turn", "extra cards", "my shields", "Smashes to come", "Team-Ups to come"],
        *["rivals left", "rivals active", "rivals stunned", "rivals can team up", "rivals' last"],
        *["Team-Up battle", "I attacked", "cards played", "can team up"],
        *["decline", "accept", "retire", "Smash attack", "Team-Up attack", "Power", "discard", "play", "answer"],
        *["pick", "choose", "score", "behind best", "fighter shielded", "fighter in the middle", "fighter's Super"],
        *["target shielded", "target in the middle", "target's Super", "target's Super gone", "target's neighbours"],
        *["target's team left", "target's team active", "target's team stunned", "target can team up", "target's wait"],
        *["target's Team-Ups gone", "target's Smashes gone", "target's Team-Ups seen", "target's Smashes seen"],
        *["target's cards seen", "starter's Super", "reserve's Super"],
    ],
    ["left", "active", "stunned", "Smashes", "Team-Ups", "option"],
    [
        *["held", "held for later", "dead", "mine active", "mine stunned", "rival active", "resolving"],
        *["used", "score", "given up", "picked", "fighter", "active target", "stunned target", "own target"],
        *_PLACES[1:],
    ],
)


def policy_inputs(table: Table, seat: int, own: Secrets, legal: list[int]) -> Inputs:
    if table.prompt == TEAM:
        return _line_up_inputs(table, own, legal)
    estimator = Estimator(table, seat, own)
    return move_inputs(estimator, legal, [quick_scores.score(estimator, action) for action in legal])


def move_inputs(estimator: Estimator, moves: list[int], scores: list[float]) -> Inputs:
    """`scores` has each move's quick score."""
    inputs = Inputs(LAYOUT)
    inputs.flag(estimator.table.prompt)
    _add_own_side(inputs, estimator)
    _add_rivals(inputs, estimator.table, estimator.seat)
    _add_frame(inputs, estimator)
    inputs.end_row()
    best = _bounded(max(scores))
    for index, action in enumerate(moves):
        score = _bounded(scores[index])
        inputs.number("score", score)
        inputs.number("behind best", min(2.0 * (best - score), 1.0))
        _add_action(inputs, estimator, action, score)
        inputs.end_option(_PER_CHARACTER * score)
    return inputs


def _bounded(score: float) -> float:
    return max(-_DECISIVE, min(score, _DECISIVE))


def _line_up_inputs(table: Table, own: Secrets, legal: list[int]) -> Inputs:
    inputs = Inputs(LAYOUT)
    inputs.flag(TEAM)
    for number in own.hand:
        inputs.card("held", number)
    inputs.end_row()
    needed = [table.cards[number].needs for number in own.hand]
    for action in legal:
        for place, index in enumerate(actions.ORDERS[action - actions.LINE_UP]):
            character = own.reserves[index]
            inputs.card(_PLACES[place], character)
            inputs.flag(
                "starter's Super" if place < TEAM_SIZE else "reserve's Super",
                place <= TEAM_SIZE and character in needed,
            )
        inputs.end_option(0.0)
    return inputs


def _add_own_side(inputs: Inputs, estimator: Estimator) -> None:
    table, board, seat, own = estimator.table, estimator.board, estimator.seat, estimator.own
    team = board.standing & estimator.team
    inputs.flag("my turn", table.turn == seat)
    inputs.flag("extra turn", table.extra_turn != "")
    inputs.count("left", board.remaining(seat))
    inputs.count("active", len(each(team & ~board.stunned)))
    inputs.count("stunned", len(each(team & board.stunned)))
    inputs.flag("can team up", board.may_team_up(seat))
    inputs.number("my shields", float(len(each(team & board.shielded))))
    for spot in each(team & ~board.depowered):
        inputs.card("mine stunned" if board.stunned >> spot & 1 else "mine active", board.characters[spot])
    inputs.count("Smashes", estimator.smashes)
    inputs.count("Team-Ups", own.hand.count(TEAM_UP))
    inputs.number("extra cards", (len(own.hand) - HAND_SIZE) / 2)
    for number in own.hand:
        if number > TEAM_UP:
            inputs.card(holding(table, seat, number), number)
    if own.deck:
        inputs.number("Smashes to come", 2.0 * own.deck.count(SMASH) / len(own.deck))
        inputs.number("Team-Ups to come", 4.0 * own.deck.count(TEAM_UP) / len(own.deck))


def _add_rivals(inputs: Inputs, table: Table, seat: int) -> None:
    """Adds the mean of the rivals' teams."""
    board = table.board
    rivals = FEW[table.playing & ~(1 << seat)]
    share = 1.0 / max(len(rivals), 1)
    standing = board.standing & ~TEAMS[seat]
    inputs.number("more rivals", 1.0 - share)
    inputs.number("rivals left", share * sum(board.remaining(rival) for rival in rivals) / 3)
    inputs.number("rivals active", share * len(each(standing & ~board.stunned)) / 2)
    inputs.number("rivals stunned", share * len(each(standing & board.stunned)))
    inputs.number("rivals can team up", share * sum(1 for rival in rivals if board.may_team_up(rival)))
    inputs.number("rivals' last", share * sum(1 for rival in rivals if board.remaining(rival) == 1))
    for spot in each(standing & ~board.stunned & ~board.depowered):
        inputs.card("rival active", board.characters[spot], share)


def _add_frame(inputs: Inputs, estimator: Estimator) -> None:
    table = estimator.table
    if not table.frames:
        return
    frame = table.frames[-1]
    if isinstance(frame, Resolution):
        inputs.card("resolving", frame.card.number)
    elif isinstance(frame, Battle):
        inputs.flag("Team-Up battle", frame.team_up)
        inputs.flag("I attacked", frame.attacker_answers)
        inputs.number("cards played", min(len(table.played) - frame.first_card, 8) / 4)
        _add_fighter(inputs, estimator, frame.due())
        _add_target(inputs, estimator, frame.ahead())


def _add_action(inputs: Inputs, estimator: Estimator, action: int, score: float) -> None:
    table, board = estimator.table, estimator.board
    first = estimator.seat * TEAM_SPOTS
    if action == DECLINE or action == actions.ACCEPT:
        inputs.flag("decline" if action == DECLINE else "accept")
    elif table.prompt == OPTION:
        inputs.count("option", action - actions.OPTION)
    elif table.prompt == PLACE:
        newcomer = arrivals.newcomer(table, estimator.own)
        if newcomer != NO_CARD:
            inputs.card(_PLACES[MIDDLE >> action - actions.CHOOSE_SPOT & 1], newcomer)
    elif action < RETIRE:
        inputs.flag("choose")
        _add_target(inputs, estimator, action - actions.CHOOSE_SPOT)
    elif action < ATTACK:
        inputs.flag("retire")
        _add_target(inputs, estimator, first + action - RETIRE)
    elif action < POWER:
        card, place, target = actions.ATTACKS[action - ATTACK]
        inputs.flag("Team-Up attack" if card == TEAM_UP else "Smash attack")
        _add_fighter(inputs, estimator, first + place)
        _add_target(inputs, estimator, target)
    elif action < USE_CARD:
        inputs.flag("Power")
        _add_use(inputs, estimator, board.characters[first + (action - POWER) // AIMS], (action - POWER) % AIMS, score)
    else:
        number, use = (action - USE_CARD) // USES, (action - USE_CARD) % USES
        if use >= actions.PLAY:
            inputs.flag("play")
            _add_use(inputs, estimator, number, use - actions.PLAY, score)
        elif use == actions.PICK and not _is_given_up(estimator):
            inputs.flag("pick")
            inputs.card("picked", number)
        else:
            inputs.flag("answer" if use == actions.ANSWER else "discard")
            inputs.card("given up", number)


def _is_given_up(estimator: Estimator) -> bool:
    effect = estimator.table.frames[-1]
    assert isinstance(effect, Resolution)
    return effect.current_step().pile == "hand" and effect.current_seat() == estimator.seat


def _add_use(inputs: Inputs, estimator: Estimator, number: int, aim: int, score: float) -> None:
    inputs.card("used", number)
    inputs.card("score", number, score)
    _add_target(inputs, estimator, aim - 1)


def _add_fighter(inputs: Inputs, estimator: Estimator, spot: int) -> None:
    board = estimator.board
    if not board.depowered >> spot & 1:
        inputs.card("fighter", board.characters[spot])
    inputs.flag("fighter shielded", board.shielded >> spot & 1 != 0)
    inputs.flag("fighter in the middle", MIDDLE >> spot & 1 != 0)
    inputs.flag("fighter's Super", _has_super(estimator.table, estimator.own.hand, spot))


def _add_target(inputs: Inputs, estimator: Estimator, spot: int) -> None:
    if spot == NOWHERE:
        return
    table, board = estimator.table, estimator.board
    seat = spot // TEAM_SPOTS
    mine = seat == estimator.seat
    if board.standing >> spot & 1:
        role = "own target" if mine else "stunned target" if board.stunned >> spot & 1 else "active target"
        inputs.card(role, board.characters[spot])
        inputs.flag("target shielded", board.shielded >> spot & 1 != 0)
        inputs.flag("target in the middle", MIDDLE >> spot & 1 != 0)
        inputs.number("target's neighbours", len(each(beside(spot) & board.active())) / 2)
        if mine:
            inputs.flag("target's Super", _has_super(table, estimator.own.hand, spot))
        else:
            inputs.flag("target's Super gone", _has_super(table, table.discards[seat], spot))
    if mine or not table.playing >> seat & 1:
        return
    inputs.number("target's team left", board.remaining(seat) / 3)
    inputs.number("target's team active", len(each(board.active() & TEAMS[seat])) / 2)
    inputs.number("target's team stunned", len(each(board.stunned & TEAMS[seat])) / 2)
    inputs.flag("target can team up", board.may_team_up(seat))
    if len(FEW[table.playing]) > 2:
        inputs.number("target's wait", turns_until(table, seat))
    smashes = team_ups = 0
    for number in table.discards[seat]:
        smashes += 1 if number == SMASH else 0
        team_ups += 1 if number == TEAM_UP else 0
    # Against the usual shares, so that it says what is left to draw.
    inputs.number("target's Smashes gone", (smashes - len(table.discards[seat]) / 2) / 3)
    inputs.number("target's Team-Ups gone", team_ups / 3)
    if table.shown[seat] or estimator.own.seen:
        seen = tracking.known_hand(table, estimator.own, seat)
        inputs.number("target's cards seen", len(seen) / HAND_SIZE)
        inputs.number("target's Smashes seen", seen.count(SMASH) / 2)
        inputs.number("target's Team-Ups seen", float(seen.count(TEAM_UP)))


def _has_super(table: Table, cards: list[int], spot: int) -> bool:
    character = table.board.characters[spot]
    return any(number > TEAM_UP and table.cards[number].character == character for number in cards)
