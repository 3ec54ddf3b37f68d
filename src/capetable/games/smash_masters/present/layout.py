"""Converts a view to the JSON data that the page draws. Cards are named by their ids in the catalogue."""

from capetable.core.bits import each
from capetable.games.smash_masters.present.view_types import (
    SmashBattle,
    SmashEffect,
    SmashFighter,
    SmashPlayed,
    SmashPlayer,
    SmashSpot,
    SmashTable,
)
from capetable.games.smash_masters.rules import battles, targeting
from capetable.games.smash_masters.rules.board import FACE_DOWN
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import DEMAND, NOBODY
from capetable.games.smash_masters.rules.spots import NOWHERE, STARTING_SPOTS, TEAMS
from capetable.games.smash_masters.rules.teams import stack_of


def table_data(known: Knowledge) -> SmashTable:
    table = known.table
    fights = [frame for frame in table.frames if isinstance(frame, Battle)]
    return {
        "game": "smash-masters",
        "seat": _seat(known.seat),
        "prompt": table.prompt,
        "asked": _seat(table.asked),
        "turn": _seat(table.turn),
        "turn_number": table.turn_number,
        "extra_turn": table.extra_turn,
        "turns_to_stalemate": table.quiet_rounds * len(each(table.playing)) - max(table.quiet_turns, 0),
        "players": [_player(known, seat) for seat in range(len(table.discards))],
        "hand": _ids(known, known.own.hand),
        "deck": _ids(known, known.own.deck),
        "played": _played(known, 0),
        "battle": _battle(known, fights[-1]) if fights else None,
        "effects": [_effect(known, frame) for frame in table.frames if isinstance(frame, Resolution)],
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
    }


def _stack(known: Knowledge, seat: int) -> list[str | None]:
    stack = stack_of(known.board, seat, known.own) if seat == known.seat else known.board.stacks[seat]
    return [None if card == FACE_DOWN else known.cards[card].key for card in stack]


def _spot(known: Knowledge, spot: int) -> SmashSpot:
    board = known.board
    bit = 1 << spot
    return {
        "spot": spot,
        "card": board.card_at(spot).key if board.standing & bit else None,
        "stunned": bool(board.stunned & bit),
        "shielded": bool(board.shielded & bit),
        "power": "off" if board.depowered & bit else "waking" if board.groggy & bit else "on",
    }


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
        "pile": _played(known, battle.first_card),
    }


def _effect(known: Knowledge, effect: Resolution) -> SmashEffect:
    on_characters = effect.stage in ("picking", "doing") and effect.current_step().on is not None
    top = known.table.frames[-1]
    return {
        "card": effect.card.key,
        "seat": effect.seat,
        "step": effect.step,
        "chosen": None if effect.chosen == NOWHERE or effect.card.choose_player else effect.chosen,
        "targets": each(effect.targets).copy() if on_characters else [],
        "demand": targeting.next_target(effect) if effect is top and known.table.prompt == DEMAND else None,
    }
