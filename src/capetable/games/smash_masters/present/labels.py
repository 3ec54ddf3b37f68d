"""Legal actions in words. No two of a seat's actions read the same."""

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.rules import actions, aiming
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Battle
from capetable.games.smash_masters.rules.intent import Intent, at_hand, read
from capetable.games.smash_masters.rules.position import CARD, MAY, PLACE
from capetable.games.smash_masters.rules.sight import Sight
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS
from capetable.games.smash_masters.rules.teams import stack_of

PLACES: Final = ("left", "middle", "right")


def label(sight: Sight, action: int) -> str:
    intent = read(sight.seat, action)
    board = sight.board
    match intent.verb:
        case "line-up":
            order = actions.ORDERS[action - actions.LINE_UP]
            return line_up([sight.cards[sight.own.reserves[index]] for index in order])
        case "attack":
            how = "smashes" if intent.card == SMASH else "leads a Team-Up against"
            return f"{board.card_at(intent.spot).name} {how} {named(sight, intent.target)}"
        case "power":
            card = board.card_at(intent.spot)
            return f"{card.name} uses {card.power_name}{_on(sight, card, intent.target)}"
        case "play":
            card = sight.cards[intent.card]
            return f"Play {card.name}{_on(sight, card, intent.target)}"
        case "discard":
            return f"Discard {counted(sight, intent.card)}"
        case "retire":
            return f"Retire {board.card_at(intent.spot).name}"
    return _reply(sight, intent)


def _reply(sight: Sight, intent: Intent) -> str:
    table = sight.table
    board = sight.board
    if table.prompt == PLACE:
        return f"{next_reserve(sight).name} takes the {PLACES[intent.target % TEAM_SPOTS]} spot"
    frame = table.frames[-1]
    if isinstance(frame, Battle):
        name = board.card_at(frame.due()).name
        return (
            f"{name} counters with {counted(sight, intent.card)}"
            if intent.verb == "answer"
            else f"{name} takes the hit"
        )
    run = at_hand(table)
    if table.prompt == MAY:
        return f"{run.card.name} {'uses' if intent.verb == 'accept' else 'does not use'} {run.card.power_name}"
    if table.prompt == CARD:
        if intent.verb == "decline":
            return "Pick no card"
        return f"{'Discard' if run.card.steps[run.step].verb == 'discard' else 'Take'} {counted(sight, intent.card)}"
    if intent.verb == "point":
        a_player = run.stage == "aiming" and run.card.choose_player
        return f"Choose {_player(intent.target) if a_player else named(sight, intent.target)}"
    name = board.card_at(aiming.next_target(run)).name
    return f"Save {name} with {counted(sight, intent.card)}" if intent.verb == "answer" else f"{name} takes the hit"


def line_up(characters: list[Card]) -> str:
    names = [card.name for card in characters]
    return f"Field {', '.join(names[:TEAM_SIZE])}; then {', '.join(names[TEAM_SIZE:])}"


def next_reserve(sight: Sight) -> Card:
    return sight.cards[stack_of(sight.board, sight.seat, sight.own)[0]]


def named(sight: Sight, spot: int) -> str:
    """A Character's name, with its player's where two teams field it."""
    board = sight.board
    name = board.card_at(spot).name
    twins = sum(board.characters[other] == board.characters[spot] for other in each(board.standing))
    return f"{name} ({_player(spot)})" if twins > 1 else name


def counted(sight: Sight, card: int) -> str:
    name = sight.cards[card].name
    return f"a {name}" if card <= TEAM_UP else name


def _player(spot: int) -> str:
    return f"Player {spot // TEAM_SPOTS + 1}"


def _on(sight: Sight, card: Card, target: int) -> str:
    if target == NOWHERE:
        return ""
    return f" on {_player(target) if card.choose_player else named(sight, target)}"
