"""Gives each legal action a label. No two of a seat's actions have the same one."""

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.rules import actions, targeting
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Battle
from capetable.games.smash_masters.rules.intent import Intent, current_effect, decode_action
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import CARD, MAY, PLACE
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS
from capetable.games.smash_masters.rules.teams import stack_of

PLACES: Final = ("left", "middle", "right")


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
            return f"{_own(known, board.card_at(intent.spot), owners)} {how} {_target(known, intent.target, owners)}"
        case "power":
            card = board.card_at(intent.spot)
            return f"{_own(known, card, owners)} uses {card.power_name}{_on(known, card, intent.target, owners)}"
        case "play":
            card = known.cards[intent.card]
            return f"Play {card.name}{_on(known, card, intent.target, owners)}"
        case "discard":
            return f"Discard {with_article(known.cards[intent.card])}"
        case "retire":
            return f"Retire {_own(known, board.card_at(intent.spot), owners)}"
    return _reply(known, intent, owners)


def _reply(known: Knowledge, intent: Intent, owners: bool) -> str:
    table = known.table
    board = known.board
    if table.prompt == PLACE:
        return f"{_own(known, next_reserve(known), owners)} takes the {PLACES[intent.target % TEAM_SPOTS]} spot"
    card = "" if intent.card == NO_CARD else with_article(known.cards[intent.card])
    frame = table.frames[-1]
    if isinstance(frame, Battle):
        name = _own(known, board.card_at(frame.due()), owners)
        return f"{name} counters with {card}" if intent.verb == "answer" else f"{name} takes the hit"
    effect = current_effect(table)
    if table.prompt == MAY:
        name = _own(known, effect.card, owners)
        return f"{name} {'uses' if intent.verb == 'accept' else 'does not use'} {effect.card.power_name}"
    if table.prompt == CARD:
        if intent.verb == "decline":
            return "Pick no card"
        return f"{'Discard' if effect.current_step().verb == 'discard' else 'Take'} {card}"
    if intent.verb == "choose-spot":
        a_player = effect.stage == "aiming" and effect.card.choose_player
        return f"Choose {_player(intent.target) if a_player else _target(known, intent.target, owners)}"
    name = _own(known, board.card_at(targeting.next_target(effect)), owners)
    return f"Save {name} with {card}" if intent.verb == "answer" else f"{name} takes the hit"


def line_up(characters: list[Card]) -> str:
    names = [card.name for card in characters]
    return f"Field {', '.join(names[:TEAM_SIZE])}; then {', '.join(names[TEAM_SIZE:])}"


def next_reserve(known: Knowledge) -> Card:
    return known.cards[stack_of(known.board, known.seat, known.own)[0]]


def owned_name(known: Knowledge, spot: int) -> str:
    """Names a Character for a sentence addressed to the seat: "your Cat Lady", or "Player 2’s Seagal"."""
    whose = "your" if spot // TEAM_SPOTS == known.seat else f"{_player(spot)}’s"
    return f"{whose} {known.board.card_at(spot).name}"


def _own(known: Knowledge, card: Card, owners: bool) -> str:
    return f"{_player(known.seat * TEAM_SPOTS)}’s {card.name}" if owners else card.name


def _target(known: Knowledge, spot: int, owners: bool) -> str:
    board = known.board
    name = board.card_at(spot).name
    if owners:
        return f"{_player(spot)}’s {name}"
    same_name = sum(board.characters[other] == board.characters[spot] for other in each(board.standing))
    return f"{name} ({_player(spot)})" if same_name > 1 else name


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
