"""Previews what an effect would do to each Character, from public information alone."""

from typing import Final

from capetable.core.bits import each
from capetable.core.view import Preview
from capetable.games.smash_masters.rules import forecast
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS

# From the worst that can happen to a Character to the best.
_FATES: Final = ("defeated", "attacked", "stunned", "depowered", "unshielded", "benched", "revived", "shielded")
HARMLESS: Final = ("benched", "revived", "shielded")
_NO_STRIKE: Final = ("attack", "mimic", "retarget")


def endings(sight: Sight, run: Resolution) -> list[forecast.Future]:
    """How an effect could end: with every demand met or none, and with good luck or bad."""
    return [
        future
        for smashes in (0, forecast.PLENTY)
        for lucky in (False, True)
        for future in forecast.futures(sight.table, run, sight.seat, [smashes] * len(sight.hand_sizes), lucky)
    ]


def previews(sight: Sight, ends: list[forecast.Future]) -> list[Preview]:
    """The worst that an effect could do to each Character, and whether it is sure to."""
    before = sight.board
    touched = 0
    for future in ends:
        touched |= _touched(before, future)
    found: list[Preview] = []
    for spot in each(before.standing & touched):
        fates = set()
        for future in ends:
            defenders = [defender for _, defender, _ in future.attacks]
            fate = fate_of(before, future.board, spot)
            # Only the first attack is sure to come, as the attacker may lose it.
            fates.add(fate or "attacked" * (spot in defenders[:1]))
            if spot in defenders:
                fates.add("attacked")
            for verb in [verb for at, verb in future.threats if at == spot and verb not in _NO_STRIKE]:
                trial = before.copy()
                trial.suffer(verb, spot)
                fates |= {fate_of(before, trial, spot), ""}
        if possible := [fate for fate in _FATES if fate in fates]:
            harms_you = spot // TEAM_SPOTS == sight.seat and possible[0] not in HARMLESS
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


def fate_of(before: Board, after: Board, spot: int) -> str:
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
