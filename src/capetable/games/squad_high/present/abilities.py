"""Describes the use of an ability: which moves use it, what it costs, and what to touch at each step."""

from typing import Final

from capetable.games.squad_high.pack.rules_text import ABILITIES, counted
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, constants
from capetable.games.squad_high.rules.knowledge import Knowledge

# The instruction for each ability and kind of thing to touch next. With nothing to choose, the rules text is shown.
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


def used_by(known: Knowledge, action: int) -> str:
    """Returns the ability that a legal action pays for, or an empty string."""
    verb, number = actions.decode(action)
    if verb == "ability":
        return constants.ABILITIES[number // actions.DETAILS]
    if verb == "play" and actions.AS_BEAM <= number % actions.USES < actions.TO_CHANGE:
        return "beam"
    if verb == "fight" and prompt(known) == "after":
        return "dash"
    return "place-double" if verb == "double" else ""


def price(known: Knowledge, ability: str) -> str:
    """Returns a sentence like "Airlift costs 2 Likes." for the seat's own Power."""
    cost = known.table.power_of(known.seat).costs[ability]
    return f"{ABILITIES[ability][0]} {'costs ' + counted(cost, 'Like') if cost else 'is free'}."


def step(known: Knowledge, after: tuple[str, ...], choices: list[str]) -> str:
    """Says what to touch next after an ability's button. It is empty if the general instruction applies."""
    ability = after[0].removeprefix("ability:")
    if choices == ["do:use"]:
        return ABILITIES[ability][1]
    kinds = {pick.partition(":")[0] for pick in choices}
    if kinds == {"costume", "die"}:
        return "Tap a Danger, to use the Zap that you have played; or tap another Costume."
    whose = ""
    if after[-1].startswith("hero:"):
        seat = known.table.heroes[int(after[-1].removeprefix("hero:"))].seat
        whose = "your" if seat == known.seat else f"Player {seat + 1}’s"
    return _STEPS.get((ability, choices[0].partition(":")[0]), "").format(whose=whose)


def use_ability_first(known: Knowledge, ability: str) -> str:
    return f"For that, tap {ABILITIES[ability][0]} first. {price(known, ability)}"
