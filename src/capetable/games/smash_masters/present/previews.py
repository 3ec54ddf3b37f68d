"""Previews what an effect would do to each Character, from public information alone."""

from typing import Final

from capetable.core.bits import each
from capetable.core.view import Preview
from capetable.games.smash_masters.rules import forecast
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS

# What can happen to a Character, from the worst to the best, each with its verb in two forms.
CHANGE_VERBS: Final = {
    "defeated": ("defeats", "defeat"),
    "attacked": ("attacks", "attack"),
    "stunned": ("stuns", "stun"),
    "depowered": ("switches off the Power of", "switch off the Power of"),
    "unshielded": ("breaks the Shield of", "break the Shield of"),
    "benched": ("benches", "bench"),
    "revived": ("revives", "revive"),
    "shielded": ("Shields", "Shield"),
}
HARMLESS: Final = ("benched", "revived", "shielded")
_INDIRECT_VERBS: Final = ("attack", "mimic", "retarget")


def all_scenarios(known: Knowledge, effect: Resolution) -> list[forecast.Scenario]:
    """Lists the ways in which an effect could end: with every demand met or none, and with good luck or bad."""
    return [
        scenario
        for smashes in (0, forecast.MANY_SMASHES)
        for lucky in (False, True)
        for scenario in forecast.scenarios(known.table, effect, known.seat, [smashes] * len(known.hand_sizes), lucky)
    ]


def previews(known: Knowledge, ends: list[forecast.Scenario]) -> list[Preview]:
    """Gives the worst that an effect could do to each Character, and whether that is certain."""
    before = known.board
    changed = 0
    for scenario in ends:
        changed |= _changed_spots(before, scenario)
    found: list[Preview] = []
    for spot in each(before.standing & changed):
        results = set()
        for scenario in ends:
            defenders = [defender for _, defender, _ in scenario.attacks]
            change = change_at(before, scenario.board, spot)
            # Only the first attack is sure to come, as the attacker may lose it.
            results.add(change or "attacked" * (spot in defenders[:1]))
            if spot in defenders:
                results.add("attacked")
            for verb in [verb for at, verb in scenario.threats if at == spot and verb not in _INDIRECT_VERBS]:
                trial = before.copy()
                trial.apply_verb(verb, spot)
                results |= {change_at(before, trial, spot), ""}
        if possible := [change for change in CHANGE_VERBS if change in results]:
            harms_you = spot // TEAM_SPOTS == known.seat and possible[0] not in HARMLESS
            found.append({"at": f"spot:{spot}", "fate": possible[0], "sure": len(results) == 1, "harms_you": harms_you})
    return found


def _changed_spots(before: Board, scenario: forecast.Scenario) -> int:
    """Returns the mask of the spots where something happens, or may happen."""
    after = scenario.board
    spots = before.standing ^ after.standing | before.stunned ^ after.stunned
    spots |= before.shielded ^ after.shielded | before.depowered ^ after.depowered
    for spot in [defender for _, defender, _ in scenario.attacks] + [at for at, _ in scenario.threats]:
        spots |= 1 << spot
    return spots


def change_at(before: Board, after: Board, spot: int) -> str:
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
    return next((change for change, mask in changes if mask & bit), "")
