"""Gives each legal action a label. No two of a seat's actions have the same one."""

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.rules import actions, arrivals, targeting
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.intent import Intent, current_effect, decode_action
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import CARD, DEMAND, MAY, OPTION, PLACE, REACT, TURN
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS, teammates

PLACES: Final = ("left", "middle", "right", "fourth", "fifth", "sixth")
# What a player does with a card that a step has them pick.
_PICKS: Final = {
    "discard": "discard",
    "give": "give",
    "put-back": "put back",
    "arrange": "put next",
    "arrange-stack": "put next",
    "summon": "summon",
    "bring-back": "bring back",
    "replay": "copy",
}


def label(known: Knowledge, action: int, owners: bool = False) -> str:
    """Labels an action. It names a Character's player if `owners` is set, or if two targets share a name."""
    intent = decode_action(known.seat, action)
    board = known.board
    match intent.verb:
        case "line-up":
            order = actions.ORDERS[action - actions.LINE_UP]
            return line_up([known.cards[known.own.reserves[index]] for index in order])
        case "attack":
            how = "smashes" if intent.card == SMASH else "leads a Team-Up against"
            return f"{_own_at(known, intent.spot, owners)} {how} {_target(known, intent.target, owners)}"
        case "power":
            card = board.card_at(intent.spot)
            return (
                f"{_own_at(known, intent.spot, owners)} uses {card.power_name}{_on(known, card, intent.target, owners)}"
            )
        case "play":
            card = known.cards[intent.card]
            return f"Play {card.name}{_on(known, card, intent.target, owners)}"
        case "discard":
            return f"Discard {with_article(known.cards[intent.card])}"
        case "retire":
            return f"Retire {_own_at(known, intent.spot, owners)}"
    return _reply(known, intent, owners)


def _reply(known: Knowledge, intent: Intent, owners: bool) -> str:
    table = known.table
    board = known.board
    if table.prompt in (TURN, REACT):
        return "Pass"
    if table.prompt == PLACE:
        arriving = newcomer(known)
        name = "The newcomer" if arriving is None else _own(known, arriving, owners)
        return f"{name} takes the {PLACES[intent.target % TEAM_SPOTS]} spot"
    card = "" if intent.card == NO_CARD else with_article(known.cards[intent.card])
    frame = table.frames[-1]
    if isinstance(frame, Battle):
        name = _own(known, board.card_at(frame.due()), owners)
        return f"{name} counters with {card}" if intent.verb == "answer" else f"{name} takes the hit"
    effect = current_effect(table)
    if table.prompt == MAY and effect.stage == "offered":
        name = _own(known, effect.card, owners)
        return f"{name} {'uses' if intent.verb == 'accept' else 'does not use'} {effect.card.power_name}"
    if table.prompt == DEMAND:
        spot = targeting.demanded_spot(effect)
        if spot == NOWHERE:
            return f"Pay with {card}" if intent.verb == "answer" else "Take the hit"
        name = _own(known, board.card_at(spot), owners)
        return f"Save {name} with {card}" if intent.verb == "answer" else f"{name} takes the hit"
    return _step_reply(known, effect, intent, card, owners)


def _step_reply(known: Knowledge, effect: Resolution, intent: Intent, card: str, owners: bool) -> str:
    prompt = known.table.prompt
    step = effect.current_step()
    if prompt == MAY:
        return "Do it" if intent.verb == "accept" else "Leave it"
    if prompt == OPTION:
        option = step.options[intent.target]
        return f"Name {option}" if step.verb == "name-type" else f"Option {'ABC'[intent.target]}: {option.rstrip('.')}"
    if prompt == CARD:
        return "Pick no card" if intent.verb == "decline" else f"{pick_verb(step).capitalize()} {card}"
    if intent.verb == "decline":
        return "Choose nobody"
    a_player = effect.stage == "aiming" and effect.card.choose_player
    return f"Choose {_player(intent.target) if a_player else _target(known, intent.target, owners)}"


def pick_verb(step: Step) -> str:
    return _PICKS.get(step.verb, "take")


def line_up(characters: list[Card]) -> str:
    names = [card.name for card in characters]
    return f"Field {', '.join(names[:TEAM_SIZE])}; then {', '.join(names[TEAM_SIZE:])}"


def newcomer(known: Knowledge) -> Card | None:
    number = arrivals.newcomer(known.table, known.own)
    return None if number == NO_CARD else known.cards[number]


def owned_name(known: Knowledge, spot: int) -> str:
    """Names a Character for a sentence addressed to the seat: "your Cat Lady", or "Player 2’s Seagal"."""
    whose = "your" if spot // TEAM_SPOTS == known.seat else f"{_player(spot)}’s"
    return f"{whose} {known.board.card_at(spot).name}"


def _own(known: Knowledge, card: Card, owners: bool) -> str:
    return f"{_player(known.seat * TEAM_SPOTS)}’s {card.name}" if owners else card.name


def _own_at(known: Knowledge, spot: int, owners: bool) -> str:
    return _own(known, known.board.card_at(spot), owners) + _which_twin(known, spot)


def _target(known: Knowledge, spot: int, owners: bool) -> str:
    board = known.board
    name = board.card_at(spot).name + _which_twin(known, spot)
    if owners:
        return f"{_player(spot)}’s {name}"
    same_name = sum(board.characters[other] == board.characters[spot] for other in each(board.standing))
    return f"{name} ({_player(spot)})" if same_name > 1 else name


def _which_twin(known: Knowledge, spot: int) -> str:
    """Tells a Character from another of its name on the same team, which one taken from a rival can be."""
    board = known.board
    others = each(board.standing & teammates(spot)) if board.captured else []
    twins = any(board.characters[other] == board.characters[spot] for other in others)
    return f" in the {PLACES[spot % TEAM_SPOTS]} spot" if twins else ""


def with_article(card: Card) -> str:
    return f"a {card.name}" if card.number <= TEAM_UP else card.name


def joined(words: list[str], before_last: str = " and ") -> str:
    """Joins words as `A, B and C`."""
    return before_last.join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _player(spot: int) -> str:
    return f"Player {spot // TEAM_SPOTS + 1}"


def _on(known: Knowledge, card: Card, target: int, owners: bool) -> str:
    if target == NOWHERE:
        return ""
    return f" on {_player(target) if card.choose_player else _target(known, target, owners)}"
