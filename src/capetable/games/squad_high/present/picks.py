"""Describes each legal action as the things to touch on the page.

A pick is `space:CITY.N`, `mate:CITY.N`, `task:CITY.N`, `portal:CITY.N`, `hero:N`, `die:FACE`, `ability:ID`,
`costume:ID`, `trait:ID`, `student:ID`, `power:ID`, `deck:COLOUR`, or `do:WORD` for a button.
"""

from typing import Final

from capetable.core.view import Move
from capetable.games.squad_high.present import abilities, labels
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, constants, frames, multiverse, teamwork
from capetable.games.squad_high.rules.knowledge import Knowledge

_DAMAGE: Final = {constants.DANGERS.index("location"), constants.DANGERS.index("classmate")}
# The abilities that lead to a stop without naming a die.
_STOPS: Final = {
    "extra-bruise": {constants.BRUISE},
    "gain-double": {constants.TIME},
    **{ability: set(range(len(constants.DANGERS))) for ability in ("double-punch", "convert-punch", "focus")},
}


def move(known: Knowledge, action: int) -> Move:
    verb, _ = actions.decode(action)
    result: Move = {"id": action, "label": labels.label(known, action), "picks": _picks(known, action)}
    if actions.is_free(action):
        result["free"] = True
    elif verb == "done" and (prompt(known) == "suggest" or stoppable(known)):
        # While there is something better to do, the button is set aside. A likely mistake also needs confirming.
        result["aside"] = True
        if stoppable(known) and (prompt(known) == "play" or stoppable(known) & _DAMAGE):
            result["picks"].append("do:anyway")
    return result


def stoppable(known: Knowledge) -> set[int]:
    """Returns the types of Danger that this seat can stop now."""
    fight = known.table.top_frame()
    if not isinstance(fight, frames.Fight) or fight.stage == "dangers":
        return set()
    left = set(fight.dangers())
    found: set[int] = set()
    for action in teamwork.fight_actions(known.table, known.hero, fight):
        picks = _picks(known, action)
        ability = picks[0].removeprefix("ability:")
        if ability in _STOPS:
            found |= left & _STOPS[ability]
        elif ability != "store-die":
            found |= {face for face in left if picks[-1] == _die(face)}
    return found


def _picks(known: Knowledge, action: int) -> list[str]:
    """Lists the things to touch. A move that pays for an ability begins at that ability's button."""
    ability = abilities.used_by(known, action)
    verb, number = actions.decode(action)
    return [f"ability:{ability}"] * bool(ability) + _targets(known, verb, number)


def _targets(known: Knowledge, verb: str, number: int) -> list[str]:
    components = known.components
    table = known.table
    hero, city = known.hero, known.city
    at = city.number
    match verb:
        case "hero":
            student, power = divmod(number, constants.MAX_IDENTITIES)
            return [f"student:{components.students[student].key}", f"power:{components.powers[power].key}", "do:ready"]
        case "copy":
            original = table.players[multiverse.counterpart(table, hero.number)]
            if number:
                return [f"power:{components.powers[original.power].key}", "do:ready"]
            return [f"student:{components.students[original.student].key}", "do:ready"]
        case "visit" | "double":
            space, option = divmod(number, actions.OPTIONS)
            return [f"space:{at}.{space}", *_option(at, option)]
        case "icon" if not table.frames:
            return [f"deck:{constants.COLOURS[number - actions.DRAW]}"]
        case "icon":
            return _option(at, number)
        case "fight":
            return [f"task:{at}.{number}", "do:roll"]
        case "close":
            neighborhood, partner = divmod(number, constants.MAX_PLAYERS)
            return [f"portal:{at}.{neighborhood}", f"hero:{partner}", "do:leap"]
        case "costume":
            return [f"costume:{components.costumes[number].key}"]
        case "bond":
            return ["do:sweetheart" if number else "do:bestie"]
        case "answer":
            return [f"trait:{components.traits[number].key}", "do:answer"]
        case "play":
            return _play(known, *divmod(number, actions.USES))
        case "danger":
            return [_die(number)]
        case "ability":
            return _ability(*divmod(number, actions.DETAILS))
        case "assign":
            return [f"hero:{number}", "do:assign"]
        case "student":
            night_owl = table.student_of(known.seat).gives == constants.NIGHT_TOKEN
            return ["do:student", f"hero:{number // 2}", f"do:token-{number}" if night_owl else "do:give"]
        case "look":
            return ["do:look", *_option(at, actions.PEEK + number)]
        case "wish":
            other, task = divmod(number // 2, actions.CRIME_TASKS)
            return ["do:ask", f"task:{at}.{task}", f"hero:{other}", "do:take" if number % 2 else "do:leave"]
    return [f"do:{verb}"]


def _die(face: int) -> str:
    return f"die:{constants.DANGERS[face]}"


def _change(change: int) -> list[str]:
    return [_die(change // 4), f"do:to-{constants.DANGERS[change % 4]}"]


def _option(city: int, option: int) -> list[str]:
    if option < actions.DRAW:
        return [f"do:study-{constants.COLOURS[option]}"]
    if option < actions.TAKE_BACK:
        return [f"do:prep-{constants.COLOURS[option - actions.DRAW]}"]
    if option <= actions.NO_CHOICE:
        return ["do:go" if option == actions.NO_CHOICE else "do:refresh"]
    if option < actions.HELP:
        return [f"mate:{city}.{option - actions.MEET}", "do:meet"]
    if option < actions.PEEK:
        return [f"mate:{city}.{option - actions.HELP}", "do:help"]
    classmate, kind = divmod(option - actions.PEEK, 3)
    return [f"mate:{city}.{classmate}", f"do:peek-{constants.TRAIT_TYPES[kind]}"]


def _play(known: Knowledge, card: int, use: int) -> list[str]:
    costume = known.components.costumes[card]
    first = f"costume:{costume.key}"
    if use < actions.FOR_SECOND:
        return [first, _die(use)]
    if use >= actions.TO_CHANGE:
        return [first, "do:change", *_change(use - actions.TO_CHANGE)]
    if use >= actions.AS_BEAM:
        return [first, _die(use - actions.AS_BEAM)]
    fight = known.table.frames[-1]
    assert isinstance(fight, frames.Fight)
    # If only the second symbol can stop a die, touching the die is unambiguous.
    if costume.second < constants.GAIN_LIKE and not teamwork.matching(known.table, fight, known.hero, costume):
        return [first, _die(costume.second)]
    return [first, f"do:second-{constants.SECOND_SYMBOLS[costume.second]}"]


def _ability(index: int, detail: int) -> list[str]:
    ability = constants.ABILITIES[index]
    if ability in labels.TARGETS_A_DIE:
        return [_die(detail)]
    if ability == "change-die":
        return _change(detail)
    if ability == "refresh-two":
        return [f"do:colour-{constants.COLOURS[detail]}"]
    if ability == "refresh-colour":
        return [f"hero:{detail // 4}", f"do:colour-{constants.COLOURS[detail % 4]}"]
    return ["do:use"]
