"""Describes each legal action for the page: the things to touch, and what it would do to the Characters.

A pick is `hand:ID`, `spot:N`, `seat:N`, `stack:ID` (one's own reserve), `card:ID` (from a pile), `option:N` or
`do:WORD`.
"""

from capetable.core.view import Move
from capetable.games.smash_masters.present import labels, warnings
from capetable.games.smash_masters.present.previews import all_scenarios, previews
from capetable.games.smash_masters.rules.actions import LINE_UP, ORDERS
from capetable.games.smash_masters.rules.cards import TEAM_UP, Card
from capetable.games.smash_masters.rules.intent import Intent, current_effect, decode_action, resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import PLACE, TEAM
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS


def moves(known: Knowledge, actions: list[int]) -> list[Move]:
    if actions and known.table.prompt == TEAM:
        return _line_ups([known.cards[card] for card in known.own.reserves])
    return [_move(known, action) for action in actions]


def _line_ups(characters: list[Card]) -> list[Move]:
    found: list[Move] = []
    for action, order in enumerate(ORDERS, start=LINE_UP):
        cards = [characters[index] for index in order]
        picks = [*(f"stack:{card.key}" for card in cards), "do:ready"]
        found.append({"id": action, "label": labels.line_up(cards), "picks": picks})
    return found


def _move(known: Knowledge, action: int) -> Move:
    intent = decode_action(known.seat, action)
    result: Move = {"id": action, "label": labels.label(known, action), "picks": _picks(known, intent)}
    if intent.verb == "discard":
        result["aside"] = True
    effect = resolution(known.table, known.seat, action)
    if effect is None:
        warning = warnings.for_move(known, intent)
    else:
        ends = all_scenarios(known, effect)
        result["previews"] = expected = previews(known, ends)
        warning = warnings.for_effect(known, intent, effect, ends, expected)
    if warning:
        result["warnings"] = [warning]
    return result


def _picks(known: Knowledge, intent: Intent) -> list[str]:
    hand = f"hand:{known.cards[intent.card].key}"
    own = f"spot:{intent.spot}"
    match intent.verb:
        case "attack":
            return [hand, own, f"spot:{intent.target}"]
        case "power":
            return [own, *_target_picks(known.board.card_at(intent.spot), intent.target), "do:power"]
        case "play":
            return [hand, *_target_picks(known.cards[intent.card], intent.target), "do:play"]
        case "discard":
            return [hand, "do:discard"]
        case "retire":
            return [own, "do:retire"]
        case "answer":
            # Spending a Story or a Super in this way could be a mistake, so it needs confirming.
            return [hand] if intent.card <= TEAM_UP else [hand, "do:answer"]
        case "pick":
            effect = current_effect(known.table)
            step = effect.current_step()
            own_hand = step.pile == "hand" and effect.current_seat() == known.seat
            card = hand if own_hand else f"card:{known.cards[intent.card].key}"
            return [card, "do:discard" if step.verb == "discard" else "do:take"]
        case "option":
            return [f"option:{intent.target}"]
        case "choose-spot":
            if known.table.prompt != PLACE and current_effect(known.table).stage == "aiming":
                return _target_picks(current_effect(known.table).card, intent.target)
            return [f"spot:{intent.target}"]
    return [f"do:{intent.verb}"]


def _target_picks(card: Card, target: int) -> list[str]:
    if target == NOWHERE:
        return []
    return [f"seat:{target // TEAM_SPOTS}" if card.choose_player else f"spot:{target}"]
