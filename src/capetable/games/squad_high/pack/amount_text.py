"""Puts counts, conditions and heroes into words, for the text of steps."""

from typing import Final

from capetable.games.squad_high.pack import step_schema as steps
from capetable.games.squad_high.pack.glossary import DANGERS, join_with_and
from capetable.games.squad_high.pack.words import Danger
from capetable.games.squad_high.rules import constants

HEROES: Final = {
    "you": "you",
    "hero": "a hero of your choice",
    "teammate": "a teammate of your choice",
    "them": "that hero",
    "fighter": "the fighter",
    "everyone": "each hero",
    "teammates": "each of your teammates",
}
# What is counted, and where. `{have}` and `{your}` follow whose it is.
_NUMBERS: Final = {
    "likes": ("Like", "{have}"),
    "marks": ("Mark", "{have}"),
    "health": ("health", "{have}"),
    "bruises": ("Bruise", "{have}"),
    "hand": ("Costume", "in {your} hand"),
    "laundry": ("Costume", "in {your} Laundry"),
    "schoolwork": ("schoolwork", "{have}"),
    "actions": ("unused action", "{have}"),
    "friends": ("relationship", "{have}"),
    "besties": ("Bestie", "{have}"),
    "sweethearts": ("Sweetheart", "{have}"),
    "kept-dice": ("kept die", "{have}"),
    "tokens": ("action token", "{have} on this card"),
    "dangers": ("Danger", "left"),
    "stopped": ("Danger", "already stopped"),
    "played": ("Costume", "among {your} plays in this task"),
    "symbols": ("such symbol", "on it"),
    "helpers": ("hero", "placed to help"),
    "crimes": ("Crime", "in the city"),
    "open-tasks": ("task", "still open"),
    "clues": ("Clue", "face up"),
    "supply": ("damage token", "in the supply"),
    "damaged": ("damage token", "on Locations and Classmates"),
    "damaged-locations": ("damaged Location", "in the city"),
    "damaged-classmates": ("damaged Classmate", "in the city"),
    "scheme": ("damage token", "on the Scheme"),
    "penalties": ("pair", "of tokens on the Scheme"),
    "days": ("Day", "begun"),
    "heroes": ("hero", "in the city"),
}
_FACTS: Final = {
    "morning": "it is {no}Morning",
    "afternoon": "it is {no}Afternoon",
    "night": "it is {no}Night",
    "leader": "{are} {no}the Leader",
    "fighter": "{are} {no}the fighter",
    "villain": "this is {no}a task of the villain’s",
    "task": "this is {no}a task with {suit}",
    "here": "the fight is {no}here",
    "lucky": "that was {no}lucky",
}
_PLURALS: Final = {"die": "dice", "hero": "heroes", "Punch": "Punches"}
_UNCOUNTED: Final = ("health", "schoolwork", "Damage")


def heroes_text(step: steps.AnyStep) -> str:
    ranking = step.most or step.fewest
    if ranking is None:
        return HEROES[step.who]
    return f"{HEROES[step.who]} with {_extreme(ranking, bool(step.most), _owner(ranking, True))}"


def _extreme(amount: steps.Amount, most: bool, owner: dict[str, str]) -> str:
    where = _NUMBERS[amount.of][1].removeprefix("{have}").format(**owner).strip()
    end = "most" if most else "least" if amount.of in _UNCOUNTED else "fewest"
    return f"the {end} {_noun(amount, 2)} {where}".rstrip()


def filtered(noun: str, colour: str | None, suit: str | None) -> str:
    return f"{colour or ''} {noun}{f' with {suit.capitalize()}' if suit else ''}".lstrip()


def danger_names(keys: list[Danger]) -> str:
    """Names some of the Dangers. It is empty for none or all of them."""
    names = [name for key, name in zip(constants.DANGERS, DANGERS, strict=True) if key in keys]
    return join_with_and(names).replace(" and ", " or ") if 0 < len(names) < len(DANGERS) else ""


def _noun(amount: steps.Amount, count: int) -> str:
    noun = _NUMBERS[amount.of][0]
    if dangers := danger_names(amount.danger):
        noun = dangers if noun == "Danger" else f"kept {dangers} die"
    return filtered(noun if count == 1 else plural(noun), amount.colour, amount.suit)


def _owner(amount: steps.Amount, each: bool) -> dict[str, str]:
    """Returns the words for whose things are counted. With `each`, every hero counts their own."""
    if amount.whose != "you":
        name = HEROES[amount.whose]
        return {"have": f"{name} has", "your": f"{name}’s", "are": f"{name} is"}
    you, your = ("they", "their") if each else ("you", "your")
    return {"have": f"{you} have", "your": your, "are": f"{you} are"}


def amount_text(amount: steps.Amount, each: bool) -> str:
    return f"{_noun(amount, 1)} {_NUMBERS[amount.of][1].format(**_owner(amount, each))}"


def condition_text(condition: steps.Condition, each: bool = False) -> str:
    owner = _owner(condition, each)
    least, most = condition.at_least, condition.at_most
    if condition.of in _FACTS:
        suit = str(condition.suit).capitalize()
        return f"if {_FACTS[condition.of].format(no='not ' * (most == 0), suit=suit, **owner)}"
    if condition.rank:
        return f"if {owner['have']} {_extreme(condition, condition.rank == 'most', owner)}"
    count = (least or 1) if most is None else most
    if most is None:
        number = f"at least {count}"
    elif least:
        number = f"exactly {most}" if least == most else f"{least} to {most}"
    else:
        number = f"at most {most}" if most else "no"
    things, where = f"{number} {_noun(condition, count)}", _NUMBERS[condition.of][1]
    if where.startswith("{have}"):
        return f"if {owner['have']} {things}{where.removeprefix('{have}')}"
    return f"if there {'is' if count == 1 else 'are'} {things} {where.format(**owner)}"


def some(count: int, noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}" if count == 1 else f"{count} {plural(noun)}"


def plural(noun: str) -> str:
    *first, last = noun.split()
    if "or" in first:
        return " ".join([*first, last, "dice"])
    return " ".join([*first, last if last in _UNCOUNTED else _PLURALS.get(last, f"{last}s")])
