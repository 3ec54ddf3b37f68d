"""Describes the use of an ability: which moves use it, what it costs, and what to touch at each step."""

from typing import Final

from capetable.games.squad_high.pack.rules_text import ABILITIES, counted
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules.knowledge import Sight

# By ability, and the kind of thing to touch next. Where there is nothing to choose, its rules text is shown.
_STEPS: Final = {
    ("refresh-colour", "hero"): "Whose Costumes does it refresh? Tap a lit hero’s name.",
    ("refresh-colour", "do"): "Which colour of {whose} Costumes does it refresh?",
    ("store-die", "die"): "Tap the stopped die that you want to keep.",
    ("spend-die", "die"): "Tap the Danger that your kept die stops.",
    ("change-die", "die"): "Tap the die to turn.",
    ("stop-kind", "die"): "Tap a die, to stop every Danger of its kind.",
    ("beam", "costume"): "Tap the Costume whose Zap you play.",
    ("beam", "die"): "Tap the Danger to stop: any but Time.",
    ("take-bruise", "die"): "You also take a Bruise. Tap the Danger to stop.",
    ("dash", "task"): "Tap the task to fight.",
    ("refresh-two", "do"): "Which colour? It refreshes two of your Costumes.",
    ("place-double", "space"): "Tap an empty space, at any Time of Day.",
}


def used_by(sight: Sight, action: int) -> str:
    """The ability that a legal action pays for, if any."""
    verb, number = actions.read(action)
    if verb == "ability":
        return b.ABILITIES[number // actions.DETAILS]
    if verb == "play" and actions.AS_BEAM <= number % actions.USES < actions.TO_CHANGE:
        return "beam"
    if verb == "fight" and prompt(sight) == "after":
        return "dash"
    return "place-double" if verb == "double" else ""


def price(sight: Sight, ability: str) -> str:
    """Such as "Airlift costs 2 Likes."."""
    cost = sight.box.powers[sight.table.players[sight.seat].power].costs[ability]
    return f"{ABILITIES[ability][0]} {'costs ' + counted(cost, 'Like') if cost else 'is free'}."


def step(sight: Sight, after: tuple[str, ...], lit: list[str]) -> str:
    """What to touch next in a move that began at an ability's button. Empty where the usual words will do."""
    ability = after[0].removeprefix("ability:")
    if lit == ["do:use"]:
        return ABILITIES[ability][1]
    kinds = {pick.partition(":")[0] for pick in lit}
    if kinds == {"costume", "die"}:
        return "Tap a Danger, to use the Zap that you have played; or tap another Costume."
    whose = ""
    if after[-1].startswith("hero:"):
        seat = sight.table.heroes[int(after[-1].removeprefix("hero:"))].seat
        whose = "your" if seat == sight.seat else f"Player {seat + 1}’s"
    return _STEPS.get((ability, lit[0].partition(":")[0]), "").format(whose=whose)


def start_here(sight: Sight, ability: str) -> str:
    """For a thing that can be used only by way of an ability."""
    return f"For that, tap {ABILITIES[ability][0]} first. {price(sight, ability)}"
