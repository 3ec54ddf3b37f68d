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
    "captured": ("gives another team", "give another team"),
    "attacked": ("attacks", "attack"),
    "stunned": ("stuns", "stun"),
    "depowered": ("switches off the Power of", "switch off the Power of"),
    "unshielded": ("breaks the Shield of", "break the Shield of"),
    "benched": ("benches", "bench"),
    "moved": ("moves", "move"),
    "affected": ("has a lasting effect on", "have a lasting effect on"),
    "restored": ("restores the Power of", "restore the Power of"),
    "revived": ("revives", "revive"),
    "shielded": ("Shields", "Shield"),
}
HARMLESS: Final = ("benched", "moved", "affected", "restored", "revived", "shielded")
_INDIRECT_VERBS: Final = ("attack", "mimic", "retarget")


def all_scenarios(known: Knowledge, effect: Resolution) -> list[forecast.Scenario]:
    """Lists the ways in which an effect could end: with every demand met or none, and with any luck."""
    return [
        scenario
        for smashes in ((0, forecast.MANY_SMASHES) if effect.card.demands else (0,))
        for luck in effect.card.lucks
        for scenario in forecast.scenarios(known.table, effect, known.seat, [smashes] * len(known.hand_sizes), luck)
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
            change = change_in(before, scenario, spot)
            # Only the first attack is sure to come, as the attacker may lose it.
            results.add(change or "attacked" * (spot in defenders[:1]))
            if spot in defenders:
                results.add("attacked")
            for verb in [verb for at, verb in scenario.threats if at == spot and verb not in _INDIRECT_VERBS]:
                trial = before.copy()
                trial.apply_verb(verb, spot)
                results |= {change_at(before, trial, spot, spot), ""}
        if possible := [change for change in CHANGE_VERBS if change in results]:
            harms_you = spot // TEAM_SPOTS == known.seat and possible[0] not in HARMLESS
            found.append({"at": f"spot:{spot}", "fate": possible[0], "sure": len(results) == 1, "harms_you": harms_you})
    return found


def _changed_spots(before: Board, scenario: forecast.Scenario) -> int:
    """Returns the mask of the spots where something happens, or may happen."""
    after = scenario.board
    spots = before.standing ^ after.standing | before.stunned ^ after.stunned
    spots |= before.shielded ^ after.shielded | before.depowered ^ after.depowered
    if scenario.exchanges or after.lasting is not before.lasting or after.tokens is not before.tokens:
        return before.standing
    for spot in [defender for _, defender, _ in scenario.attacks] + [at for at, _ in scenario.threats]:
        spots |= 1 << spot
    return spots


def change_in(before: Board, scenario: forecast.Scenario, spot: int) -> str:
    return change_at(before, scenario.board, spot, scenario.spot_now(spot))


def change_at(before: Board, after: Board, spot: int, now: int) -> str:
    """Names the worst that has happened to the Character that stood in `spot`, and has been moved to `now`."""
    if not after.standing >> now & 1:
        owner, card = before.owner(spot), before.characters[spot]
        came_back = (owner, card) in after.returned and (owner, card) not in before.returned
        return "defeated" if came_back or card in after.defeated[owner] else "benched"
    stunned = (after.stunned >> now & 1) - (before.stunned >> spot & 1)
    shielded = (after.shielded >> now & 1) - (before.shielded >> spot & 1)
    depowered = (after.depowered >> now & 1) - (before.depowered >> spot & 1)
    granted = any(effect.card.grant and effect.them >> now & 1 for effect in after.lasting[len(before.lasting) :])
    changes = (
        ("captured", now // TEAM_SPOTS != spot // TEAM_SPOTS),
        ("stunned", stunned > 0),
        ("depowered", depowered > 0),
        ("unshielded", shielded < 0),
        ("revived", stunned < 0),
        ("shielded", shielded > 0),
        ("restored", depowered < 0),
        ("moved", now != spot),
        ("affected", granted or after.tokens.count(now) != before.tokens.count(spot)),
    )
    return next((change for change, happened in changes if happened), "")
