"""Converts a view to the JSON data that the page draws. Cards are named by their ids in the catalogue."""

from typing import Literal

from capetable.core.bits import each
from capetable.games.smash_masters.present.view_types import (
    SmashBattle,
    SmashEffect,
    SmashFighter,
    SmashLasting,
    SmashLoan,
    SmashPlayed,
    SmashPlayer,
    SmashSpot,
    SmashTable,
)
from capetable.games.smash_masters.rules import battles, targeting, tracking
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import DEMAND
from capetable.games.smash_masters.rules.selection import referred_to
from capetable.games.smash_masters.rules.spots import NOBODY, NOWHERE, STARTING_SPOTS, TEAM_SPOTS, TEAMS
from capetable.games.smash_masters.rules.teams import switchable


def table_data(known: Knowledge) -> SmashTable:
    table = known.table
    fights = [frame for frame in table.frames if isinstance(frame, Battle)]
    passive = [] if known.seat == NOBODY else switchable(known.board, known.seat, known.own)
    return {
        "game": "smash-masters",
        "seat": _seat(known.seat),
        "prompt": table.prompt,
        "asked": _seat(table.asked),
        "turn": _seat(table.turn),
        "turn_number": table.turn_number,
        "extra_turn": table.extra_turn,
        "turns_to_stalemate": table.quiet_rounds * len(each(table.playing)) - max(table.quiet_turns, 0),
        "backwards": table.backwards,
        "players": [_player(known, seat) for seat in range(len(table.discards))],
        "hand": _ids(known, known.own.hand),
        "deck": _ids(known, known.own.deck),
        "played": _played(known, 0),
        "battle": _battle(known, fights[-1]) if fights else None,
        "effects": [
            _effect(known, frame)
            for frame in table.frames
            if isinstance(frame, Resolution) and frame.stage != "reaction"
        ],
        "lasting": [_lasting(effect) for effect in known.board.lasting],
        "switches": [{"card": known.cards[card].key, "on": card not in known.own.declined} for card in passive],
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _ids(known: Knowledge, cards: list[int]) -> list[str]:
    return [known.cards[card].key for card in cards]


def _played(known: Knowledge, start: int) -> list[SmashPlayed]:
    return [{"seat": seat, "card": known.cards[card].key} for seat, card in known.table.played[start:]]


def _player(known: Knowledge, seat: int) -> SmashPlayer:
    table = known.table
    board = known.board
    return {
        "deck": table.deck_names[seat] or None,
        "out": not table.playing >> seat & 1,
        "choosing": bool(table.choosing >> seat & 1),
        "skips_turn": bool(table.skipping >> seat & 1),
        "team": [_spot(known, spot) for spot in each((board.standing | STARTING_SPOTS) & TEAMS[seat])],
        "stack": _stack(known, seat),
        "defeated": _ids(known, board.defeated[seat]),
        "came_back": _ids(known, [card for owner, card in board.returned if owner == seat]),
        "discards": _ids(known, table.discards[seat]),
        "hand_size": known.hand_sizes[seat],
        "deck_size": known.deck_sizes[seat],
        "shown": _ids(known, sorted(table.shown[seat])),
        "glimpsed": _ids(known, table.glimpsed[seat]),
        "seen": _ids(known, sorted([card for holder, _, card in known.own.seen if holder == seat])),
        "top": _ids(known, tracking.known_top(known.own, seat)),
        "borrowed": _borrowed(known, seat) if table.loans else [],
    }


def _borrowed(known: Knowledge, seat: int) -> list[SmashLoan]:
    seen = [(owner, card) for holder, owner, card in known.own.seen if holder == seat and owner != seat]
    cards = known.own.borrowed if seat == known.seat else sorted(tracking.face_up_loans(known.table, seat) + seen)
    owners = [owner for holder, owner, _ in known.table.loans if holder == seat]
    loans: list[SmashLoan] = [{"owner": owner, "card": known.cards[card].key} for owner, card in cards]
    for owner in tracking.less(owners, [owner for owner, _ in cards]):
        loans.append({"owner": owner, "card": None})
    return loans


def _stack(known: Knowledge, seat: int) -> list[str | None]:
    seen = known.own.reserves if seat == known.seat else tracking.known_reserves(known.own, seat)
    stack = seen + known.board.stacks[seat][len(seen) :]
    return [None if card == FACE_DOWN else known.cards[card].key for card in stack]


def _spot(known: Knowledge, spot: int) -> SmashSpot:
    board = known.board
    bit = 1 << spot
    return {
        "spot": spot,
        "card": board.card_at(spot).key if board.standing & bit else None,
        "stunned": bool(board.stunned & bit),
        "shielded": bool(board.shielded & bit),
        "power": _power(board, spot),
        "tokens": board.tokens.count(spot),
        "owner": None if board.owner(spot) == spot // TEAM_SPOTS else board.owner(spot),
    }


def _power(board: Board, spot: int) -> Literal["on", "waking", "off", "declined", "spent"]:
    bit = board.standing & 1 << spot
    if (board.depowered | board.with_trait("no-power")) & bit:
        return "off"
    if board.declined & bit:
        return "declined"
    if board.groggy & bit & ~board.flags["while-stunned"]:
        return "waking"
    return "spent" if bit and board.is_spent(spot // TEAM_SPOTS, board.card_at(spot)) else "on"


def _lasting(effect: Resolution) -> SmashLasting:
    grant = effect.card.grant
    on_characters = effect.card.trigger is None and (grant is None or grant.on is not None)
    return {
        "card": effect.card.key,
        "seat": effect.seat,
        "spots": each(effect.them if on_characters else referred_to("chosen", NOWHERE, _chosen(effect), None)).copy(),
        "seats": each(effect.targets).copy(),
        "traits": [] if grant is None else grant.traits.copy(),
        "until": effect.card.until,
        "turns": effect.owed,
    }


def _chosen(effect: Resolution) -> int:
    """Returns the Character that an effect is aimed at, or NOWHERE."""
    return effect.foe if effect.chosen == NOWHERE or effect.card.choose_player else effect.chosen


def _battle(known: Knowledge, battle: Battle) -> SmashBattle:
    board = known.board

    def fighter(spot: int, other: int) -> SmashFighter:
        risks = "shield" if board.shielded >> spot & 1 else battles.penalty(board, battle, spot, other)
        return {"spot": spot, "card": board.card_at(spot).key, "risks": risks}

    return {
        "attacker": fighter(battle.attacker, battle.defender),
        "defender": fighter(battle.defender, battle.attacker),
        "due": battle.due(),
        "team_up": battle.team_up,
        "free": battle.free,
        "half_countered": battle.half_countered,
        "pile": _played(known, battle.first_card),
    }


def _effect(known: Knowledge, effect: Resolution) -> SmashEffect:
    on_characters = effect.stage in ("picking", "doing") and effect.current_step().on is not None
    top = known.table.frames[-1]
    return {
        "card": effect.card.key,
        "seat": effect.seat,
        "step": effect.step,
        "chosen": None if _chosen(effect) == NOWHERE else _chosen(effect),
        "targets": each(effect.targets).copy() if on_characters else [],
        "demand": targeting.next_target(effect)
        if on_characters and effect is top and known.table.prompt == DEMAND
        else None,
    }
