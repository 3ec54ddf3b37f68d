"""Gives each legal action a label. No two of a seat's actions have the same one."""

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.rules import actions, targeting
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Battle
from capetable.games.smash_masters.rules.intent import Intent, at_hand, read
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import CARD, MAY, PLACE
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS
from capetable.games.smash_masters.rules.teams import stack_of

PLACES: Final = ("left", "middle", "right")


def label(sight: Sight, action: int, owners: bool = False) -> str:
    """With `owners`, it says whose each Character is. Without, it does so only to tell two targets apart."""
    intent = read(sight.seat, action)
    board = sight.board
    match intent.verb:
        case "line-up":
            order = actions.ORDERS[action - actions.LINE_UP]
            return line_up([sight.cards[sight.own.reserves[index]] for index in order])
        case "attack":
            how = "smashes" if intent.card == SMASH else "leads a Team-Up against"
            return f"{_own(sight, board.card_at(intent.spot), owners)} {how} {_target(sight, intent.target, owners)}"
        case "power":
            card = board.card_at(intent.spot)
            return f"{_own(sight, card, owners)} uses {card.power_name}{_on(sight, card, intent.target, owners)}"
        case "play":
            card = sight.cards[intent.card]
            return f"Play {card.name}{_on(sight, card, intent.target, owners)}"
        case "discard":
            return f"Discard {counted(sight, intent.card)}"
        case "retire":
            return f"Retire {_own(sight, board.card_at(intent.spot), owners)}"
    return _reply(sight, intent, owners)


def _reply(sight: Sight, intent: Intent, owners: bool) -> str:
    table = sight.table
    board = sight.board
    if table.prompt == PLACE:
        return f"{_own(sight, next_reserve(sight), owners)} takes the {PLACES[intent.target % TEAM_SPOTS]} spot"
    frame = table.frames[-1]
    if isinstance(frame, Battle):
        name = _own(sight, board.card_at(frame.due()), owners)
        return (
            f"{name} counters with {counted(sight, intent.card)}"
            if intent.verb == "answer"
            else f"{name} takes the hit"
        )
    run = at_hand(table)
    if table.prompt == MAY:
        name = _own(sight, run.card, owners)
        return f"{name} {'uses' if intent.verb == 'accept' else 'does not use'} {run.card.power_name}"
    if table.prompt == CARD:
        if intent.verb == "decline":
            return "Pick no card"
        return f"{'Discard' if run.card.steps[run.step].verb == 'discard' else 'Take'} {counted(sight, intent.card)}"
    if intent.verb == "point":
        a_player = run.stage == "aiming" and run.card.choose_player
        return f"Choose {_player(intent.target) if a_player else _target(sight, intent.target, owners)}"
    name = _own(sight, board.card_at(targeting.next_target(run)), owners)
    return f"Save {name} with {counted(sight, intent.card)}" if intent.verb == "answer" else f"{name} takes the hit"


def line_up(characters: list[Card]) -> str:
    names = [card.name for card in characters]
    return f"Field {', '.join(names[:TEAM_SIZE])}; then {', '.join(names[TEAM_SIZE:])}"


def next_reserve(sight: Sight) -> Card:
    return sight.cards[stack_of(sight.board, sight.seat, sight.own)[0]]


def named(sight: Sight, spot: int) -> str:
    """A Character in a sentence that speaks to the seat: "your Cat Lady", or "Player 2’s Seagal"."""
    whose = "your" if spot // TEAM_SPOTS == sight.seat else f"{_player(spot)}’s"
    return f"{whose} {sight.board.card_at(spot).name}"


def opening(words: str) -> str:
    """As the start of a sentence."""
    return words[:1].upper() + words[1:]


def _own(sight: Sight, card: Card, owners: bool) -> str:
    return f"{_player(sight.seat * TEAM_SPOTS)}’s {card.name}" if owners else card.name


def _target(sight: Sight, spot: int, owners: bool) -> str:
    board = sight.board
    name = board.card_at(spot).name
    if owners:
        return f"{_player(spot)}’s {name}"
    twins = sum(board.characters[other] == board.characters[spot] for other in each(board.standing))
    return f"{name} ({_player(spot)})" if twins > 1 else name


def counted(sight: Sight, card: int) -> str:
    name = sight.cards[card].name
    return f"a {name}" if card <= TEAM_UP else name


def _player(spot: int) -> str:
    return f"Player {spot // TEAM_SPOTS + 1}"


def _on(sight: Sight, card: Card, target: int, owners: bool) -> str:
    if target == NOWHERE:
        return ""
    return f" on {_player(target) if card.choose_player else _target(sight, target, owners)}"
