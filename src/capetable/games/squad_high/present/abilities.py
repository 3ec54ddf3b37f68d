"""Describes the use of an ability: which moves use it, what it costs, and what to touch at each step."""

from typing import Final

from capetable.games.squad_high.pack.glossary import DANGERS, counted
from capetable.games.squad_high.rules import abilities, choices, constants
from capetable.games.squad_high.rules.components import Ability, Step
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Effect
from capetable.games.squad_high.rules.knowledge import Knowledge

# The instruction for each verb and kind of thing to touch next.
_INSTRUCTIONS: Final = {
    ("stop", "die"): "Tap the Danger to stop.",
    ("reroll", "die"): "Tap a die to reroll.",
    ("change", "die"): "Tap the die to turn.",
    ("keep", "die"): "Tap the stopped die that you want to keep.",
    ("refresh", "hero"): "Whose Costumes does it refresh? Tap a lit hero’s name.",
    ("refresh", "do"): "Which colour of {whose} Costumes does it refresh?",
    ("draw", "do"): "Which colour?",
    ("give", "costume"): "Tap the Costume to give.",
    ("discard", "costume"): "Tap the Costume to discard.",
    ("move", "do"): "Choose the token, and then the neighborhood.",
    ("complete", "task"): "Tap the task.",
    ("give", "do"): "Which one?",
    ("copy", "do"): "Which one do you copy?",
    ("take", "do"): "Which one?",
    ("discard", "do"): "Which one?",
    ("lose", "do"): "Which one?",
    ("take-back", "do"): "Which Night token goes back? Choose by where it stands.",
    ("repair", "do"): "Which Location?",
    ("repair", "mate"): "Tap a damaged Classmate.",
    ("reveal", "mate"): "Tap a Classmate.",
    ("fight", "task"): "Tap the task to fight.",
    ("send-double", "space"): "Tap an empty space, at any Time of Day.",
    ("visit", "space"): "Tap an empty space, at any Time of Day.",
}


def used_by(known: Knowledge, action: int) -> Ability | None:
    """Returns the ability of the seat's Power or Student ID that a legal action pays for."""
    ability = abilities.used_by(known.table, known.hero, action) if known.table.frames else None
    return None if ability is None or ability.kind == "costume" else ability


def at_button(known: Knowledge, pick: str) -> Ability | None:
    if known.table.frames and (pick.startswith("ability:") or pick == "do:student"):
        for ability in abilities.of_hero(known.table, known.hero):
            if ability.button == pick:
                return ability
    return None


def currency(ability: Ability) -> str:
    return "Mark" if ability.kind == "student" else "Like"


def price(known: Knowledge, ability: Ability) -> str:
    """Returns a sentence like "Airlift costs 2 Likes." for the seat's own hero."""
    cost = abilities.cost(known.table, known.hero, ability)
    free = f"costs no {currency(ability)}" if ability.payments else "is free"
    return f"{ability.name} {'costs ' + counted(cost, currency(ability)) if cost else free}."


def use_ability_first(known: Knowledge, ability: Ability) -> str:
    return f"For that, tap {ability.name} first. {price(known, ability)}"


def instruction(known: Knowledge, step: Step, after: tuple[str, ...], picks: list[str]) -> str:
    """Says what to touch next for a step. It is empty if the general instruction applies."""
    whose = "your"
    if after and after[-1].startswith("hero:"):
        seat = known.table.heroes[int(after[-1].removeprefix("hero:"))].seat
        whose = "your" if seat == known.seat else f"Player {seat + 1}’s"
    kinds = [pick.partition(":")[0] for pick in picks if pick not in ("do:done", "do:use", "do:give")]
    if not kinds:
        return ""
    if step.do == "stop" and step.same:
        return "Tap a die, to stop Dangers of its kind."
    usual = "Tap a lit hero’s name." if kinds[0] == "hero" else ""
    return _INSTRUCTIONS.get((step.do, kinds[0]), usual).format(whose=whose)


def next_step(known: Knowledge, ability: Ability, after: tuple[str, ...], picks: list[str]) -> str:
    """Says what to touch next after an ability's button. What else it does is said before it is paid for."""
    first = ability.steps[0]
    kinds = {pick.partition(":")[0] for pick in picks}
    suit = constants.SUITS[ability.suits.bit_length() - 1].capitalize()
    if ability.when == "symbol" and "costume" in kinds:
        if len(kinds) == 1:
            return f"Tap the Costume whose {suit} you play."
        return f"Go on, to use the {suit} that you have played; or tap another Costume."
    words = instruction(known, first, after, picks)
    if picks in (["do:use"], ["do:give"]):
        return ability.text
    plain = len(ability.steps) == 1 and first.do != "gain" and first.count in (1, constants.MAX_COSTUMES)
    return words if plain or not words else f"{ability.text} {words}"


def current_step(known: Knowledge) -> Step | None:
    """Returns the step that is asking for a choice, if one is."""
    top = known.table.top_frame()
    return known.components.steps[top.step] if isinstance(top, Effect) and top.stage == "do" else None


def split_choice(known: Knowledge, effect: Effect | None, step: Step, choice: int) -> tuple[int, bool, int]:
    """Returns the hero that a choice acts on, whether the player picks them, and the option for that hero."""
    table = known.table
    if effect is None:
        effect = Effect(known.hero.number, step.ability)
    asks = step.chooses and not choices.is_waiting(effect, step)
    if choices.picks_hero(effect, step):
        return choice // step.stride, True, choice % step.stride if asks else NONE
    return choices.heroes_for(table, effect, step)[0].number, False, choice if asks else NONE


def copy_label(known: Knowledge, ability: Ability) -> str:
    """Names an ability, with its number if another on its card has the same name."""
    components = known.components
    card = (components.powers if ability.kind == "power" else components.students)[ability.card]
    alike = [other for other in card.abilities if other.name == ability.name]
    return ability.name if len(alike) == 1 else f"{ability.name} {alike.index(ability) + 1}"


def option_words(known: Knowledge, step: Step, hero: int, option: int) -> tuple[str, list[str]]:
    """Returns the label and the picks of a step's option, other than a space, a task or a Night token."""
    components = known.components
    city = known.table.cities[known.table.heroes[hero].city]
    if step.do == "change":
        old, new = divmod(option, 4)
        picks = [f"die:{constants.DANGERS[old]}", f"do:to-{constants.DANGERS[new]}"]
        return f"turn a {DANGERS[old]} into a {DANGERS[new]}", picks
    if step.do in ("stop", "reroll", "keep") or step.what == "kept-die":
        in_fight = step.do != "lose" and known.table.fight() is not None
        return DANGERS[option], [f"{'die:' if in_fight else 'do:to-'}{constants.DANGERS[option]}"]
    if step.do in ("refresh", "draw") or step.what == "schoolwork":
        return constants.COLOURS[option], [f"do:colour-{constants.COLOURS[option]}"]
    if step.do == "move":
        return "", [f"do:from-{option // 4}", f"do:onto-{option % 4}"]
    if step.do == "complete":
        return components.tasks[option].name, [f"task:{city.number}.{option}", "do:use"]
    if step.do == "copy" and step.what != "costume":
        copied = choices.copied_ability(known.table, step, known.table.heroes[hero], option)
        return copy_label(known, copied), [f"do:copy-{copied.number}"]
    if step.do in ("give", "take", "discard", "copy"):
        # Only the player's own hand is on the screen, so another hero's card is a button.
        costume = components.costumes[option]
        own = step.do == "give" or (step.do == "discard" and hero == known.hero.number)
        return costume.name, [f"costume:{costume.key}" if own else f"do:card-{option}", "do:use"]
    if step.what == "location":
        return components.locations[components.night_locations[option]].name, [f"do:place-{option}"]
    seat = option if step.what == "classmate" else option // 3
    name, pick = components.classmates[city.classmate_card(seat)].name, f"mate:{city.number}.{seat}"
    if step.what == "classmate":
        return name, [pick, "do:use"]
    kind = constants.TRAIT_TYPES[option % 3]
    return f"{name}’s {kind.capitalize()} trait", [pick, f"do:peek-{kind}"]
