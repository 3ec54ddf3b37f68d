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
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import DEMAND, NOBODY
from capetable.games.smash_masters.rules.spots import HOME, NOWHERE, TEAMS
from capetable.games.smash_masters.rules.teams import stack_of


def lay_out(sight: Sight) -> SmashTable:
    table = sight.table
    fights = [frame for frame in table.frames if isinstance(frame, Battle)]
    return {
        "game": "smash-masters",
        "seat": _seat(sight.seat),
        "prompt": table.prompt,
        "asked": _seat(table.asked),
        "turn": _seat(table.turn),
        "turn_number": table.turn_number,
        "extra_turn": table.extra_turn,
        "turns_to_stalemate": table.quiet_rounds * len(each(table.playing)) - max(table.quiet_turns, 0),
        "players": [_player(sight, seat) for seat in range(len(table.discards))],
        "hand": _ids(sight, sight.own.hand),
        "deck": _ids(sight, sight.own.deck),
        "played": _played(sight, 0),
        "battle": _battle(sight, fights[-1]) if fights else None,
        "effects": [_effect(sight, frame) for frame in table.frames if isinstance(frame, Resolution)],
    }


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _ids(sight: Sight, cards: list[int]) -> list[str]:
    return [sight.cards[card].key for card in cards]


def _played(sight: Sight, start: int) -> list[SmashPlayed]:
    return [{"seat": seat, "card": sight.cards[card].key} for seat, card in sight.table.played[start:]]


def _player(sight: Sight, seat: int) -> SmashPlayer:
    table = sight.table
    board = sight.board
    return {
        "deck": table.deck_names[seat] or None,
        "out": not table.playing >> seat & 1,
        "choosing": bool(table.choosing >> seat & 1),
        "skips_turn": bool(table.skipping >> seat & 1),
        "team": [_spot(sight, spot) for spot in each((board.standing | HOME) & TEAMS[seat])],
        "stack": _stack(sight, seat),
        "defeated": _ids(sight, board.defeated[seat]),
        "came_back": _ids(sight, [card for owner, card in board.returned if owner == seat]),
        "discards": _ids(sight, table.discards[seat]),
        "hand_size": sight.hand_sizes[seat],
        "deck_size": sight.deck_sizes[seat],
        "shown": _ids(sight, sorted(table.shown[seat])),
        "glimpsed": _ids(sight, table.glimpsed[seat]),
    }


def _stack(sight: Sight, seat: int) -> list[str | None]:
    stack = stack_of(sight.board, seat, sight.own) if seat == sight.seat else sight.board.stacks[seat]
    return [None if card == FACE_DOWN else sight.cards[card].key for card in stack]


def _spot(sight: Sight, spot: int) -> SmashSpot:
    board = sight.board
    bit = 1 << spot
    return {
        "spot": spot,
        "card": board.card_at(spot).key if board.standing & bit else None,
        "stunned": bool(board.stunned & bit),
        "shielded": bool(board.shielded & bit),
        "power": "off" if board.depowered & bit else "waking" if board.groggy & bit else "on",
    }


def _battle(sight: Sight, battle: Battle) -> SmashBattle:
    board = sight.board

    def fighter(spot: int, other: int) -> SmashFighter:
        risks = "shield" if board.shielded >> spot & 1 else battles.stake(board, battle, spot, other)
        return {"spot": spot, "card": board.card_at(spot).key, "risks": risks}

    return {
        "attacker": fighter(battle.attacker, battle.defender),
        "defender": fighter(battle.defender, battle.attacker),
        "due": battle.due(),
        "team_up": battle.team_up,
        "free": battle.free,
        "pile": _played(sight, battle.first_card),
    }


def _effect(sight: Sight, run: Resolution) -> SmashEffect:
    on_characters = run.stage in ("picking", "doing") and run.card.steps[run.step].on is not None
    top = sight.table.frames[-1]
    return {
        "card": run.card.key,
        "seat": run.seat,
        "step": run.step,
        "chosen": None if run.chosen == NOWHERE or run.card.choose_player else run.chosen,
        "targets": each(run.targets).copy() if on_characters else [],
        "demand": targeting.next_target(run) if run is top and sight.table.prompt == DEMAND else None,
    }
