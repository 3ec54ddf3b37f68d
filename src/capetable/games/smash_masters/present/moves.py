"""Describes each legal action for the page: the things to touch, and what it would do to the Characters.

A pick is `hand:ID`, `spot:N`, `seat:N`, `stack:ID` (one's own reserve), `card:ID` (from a pile) or `do:WORD`.
"""

from capetable.core.view import Move
from capetable.games.smash_masters.present import labels, warnings
from capetable.games.smash_masters.present.previews import endings, previews
from capetable.games.smash_masters.rules.actions import LINE_UP, ORDERS
from capetable.games.smash_masters.rules.cards import TEAM_UP, Card
from capetable.games.smash_masters.rules.intent import Intent, at_hand, read, resolution
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import PLACE, TEAM
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS


def moves(sight: Sight, actions: list[int]) -> list[Move]:
    if actions and sight.table.prompt == TEAM:
        return _line_ups([sight.cards[card] for card in sight.own.reserves])
    return [_move(sight, action) for action in actions]


def _line_ups(characters: list[Card]) -> list[Move]:
    found: list[Move] = []
    for action, order in enumerate(ORDERS, start=LINE_UP):
        cards = [characters[index] for index in order]
        picks = [*(f"stack:{card.key}" for card in cards), "do:ready"]
        found.append({"id": action, "label": labels.line_up(cards), "picks": picks})
    return found


def _move(sight: Sight, action: int) -> Move:
    intent = read(sight.seat, action)
    result: Move = {"id": action, "label": labels.label(sight, action), "picks": _picks(sight, intent)}
    if intent.verb == "discard":
        result["aside"] = True
    run = resolution(sight.table, sight.seat, intent)
    if run is None:
        warning = warnings.of_move(sight, intent)
    else:
        ends = endings(sight, run)
        result["previews"] = expected = previews(sight, ends)
        warning = warnings.of_effect(sight, intent, run, ends, expected)
    if warning:
        result["warnings"] = [warning]
    return result


def _picks(sight: Sight, intent: Intent) -> list[str]:
    hand = f"hand:{sight.cards[intent.card].key}"
    own = f"spot:{intent.spot}"
    match intent.verb:
        case "attack":
            return [hand, own, f"spot:{intent.target}"]
        case "power":
            return [own, *aim(sight.board.card_at(intent.spot), intent.target), "do:power"]
        case "play":
            return [hand, *aim(sight.cards[intent.card], intent.target), "do:play"]
        case "discard":
            return [hand, "do:discard"]
        case "retire":
            return [own, "do:retire"]
        case "answer":
            # Spending a Story as a Smash could be a slip.
            return [hand] if intent.card <= TEAM_UP else [hand, "do:answer"]
        case "pick":
            run = at_hand(sight.table)
            if run.card.steps[run.step].verb == "discard":
                return [hand, "do:discard"]
            return [f"card:{sight.cards[intent.card].key}", "do:take"]
        case "point":
            if sight.table.prompt != PLACE and at_hand(sight.table).stage == "aiming":
                return aim(at_hand(sight.table).card, intent.target)
            return [f"spot:{intent.target}"]
    return [f"do:{intent.verb}"]


def aim(card: Card, target: int) -> list[str]:
    if target == NOWHERE:
        return []
    return [f"seat:{target // TEAM_SPOTS}" if card.choose_player else f"spot:{target}"]
