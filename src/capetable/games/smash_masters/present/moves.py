"""Legal actions as things to touch, with what each would do to the Characters.

A pick is `hand:ID`, `spot:N`, `seat:N`, `stack:ID` (one's own reserve), `card:ID` (from a pile) or `do:WORD`.
"""

from typing import Final

from capetable.core.bits import each
from capetable.core.view import Move, Omen
from capetable.games.smash_masters.present import labels
from capetable.games.smash_masters.rules import forecast
from capetable.games.smash_masters.rules.actions import LINE_UP, ORDERS
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.intent import Intent, at_hand, read, resolution
from capetable.games.smash_masters.rules.position import PLACE, TEAM
from capetable.games.smash_masters.rules.sight import Sight
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS

# From the worst that can happen to a Character to the best.
_FATES: Final = ("defeated", "attacked", "stunned", "depowered", "unshielded", "benched", "revived", "shielded")
_HARMLESS: Final = ("benched", "revived", "shielded")
_NO_STRIKE: Final = ("attack", "mimic", "retarget")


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
    if run is not None:
        result["omens"] = omens(sight, run)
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


def omens(sight: Sight, run: Resolution) -> list[Omen]:
    """The worst that an effect could do to each Character, and whether it is sure to."""
    before = sight.board
    ends = [
        future
        for smashes in (0, forecast.PLENTY)
        for lucky in (False, True)
        for future in forecast.futures(sight.table, run, sight.seat, [smashes] * len(sight.hand_sizes), lucky)
    ]
    touched = 0
    for future in ends:
        touched |= _touched(before, future)
    found: list[Omen] = []
    for spot in each(before.standing & touched):
        fates = set()
        for future in ends:
            defenders = [defender for _, defender, _ in future.attacks]
            fate = _fate(before, future.board, spot)
            # Only the first attack is sure to come, as the attacker may lose it.
            fates.add(fate or "attacked" * (spot in defenders[:1]))
            if spot in defenders:
                fates.add("attacked")
            for verb in [verb for at, verb in future.threats if at == spot and verb not in _NO_STRIKE]:
                trial = before.copy()
                trial.suffer(verb, spot)
                fates |= {_fate(before, trial, spot), ""}
        if possible := [fate for fate in _FATES if fate in fates]:
            harms_you = spot // TEAM_SPOTS == sight.seat and possible[0] not in _HARMLESS
            found.append({"at": f"spot:{spot}", "fate": possible[0], "sure": len(fates) == 1, "harms_you": harms_you})
    return found


def _touched(before: Board, future: forecast.Future) -> int:
    """The spots where anything happens, or may."""
    after = future.board
    spots = before.standing ^ after.standing | before.stunned ^ after.stunned
    spots |= before.shielded ^ after.shielded | before.depowered ^ after.depowered
    for spot in [defender for _, defender, _ in future.attacks] + [at for at, _ in future.threats]:
        spots |= 1 << spot
    return spots


def _fate(before: Board, after: Board, spot: int) -> str:
    bit = 1 << spot
    if not after.standing & bit:
        seat, card = spot // TEAM_SPOTS, before.characters[spot]
        came_back = (seat, card) in after.returned and (seat, card) not in before.returned
        return "defeated" if came_back or card in after.defeated[seat] else "benched"
    changes = (
        ("stunned", after.stunned & ~before.stunned),
        ("depowered", after.depowered & ~before.depowered),
        ("unshielded", before.shielded & ~after.shielded),
        ("revived", before.stunned & ~after.stunned),
        ("shielded", after.shielded & ~before.shielded),
    )
    return next((fate for fate, mask in changes if mask & bit), "")
