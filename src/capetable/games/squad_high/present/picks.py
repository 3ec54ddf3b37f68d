"""Describes each legal action as the things to touch on the page.

A pick is `space:CITY.N`, `mate:CITY.N`, `task:CITY.N`, `portal:CITY.N`, `hero:N`, `die:FACE`, `ability:ID`,
`costume:ID`, `trait:ID`, `student:ID`, `power:ID`, or `do:WORD` for a button.
"""

from typing import Final

from capetable.core.view import Move
from capetable.games.squad_high.present import abilities, labels
from capetable.games.squad_high.present.scenes import prompt
from capetable.games.squad_high.rules import actions, frames, multiverse, teamwork
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules.knowledge import Sight

_DAMAGE: Final = {b.DANGERS.index("location"), b.DANGERS.index("classmate")}
# The abilities that lead to a stop without naming a die.
_STOPS: Final = {
    "extra-bruise": {b.BRUISE},
    "gain-double": {b.TIME},
    **{ability: set(range(len(b.DANGERS))) for ability in ("double-punch", "convert-punch", "focus")},
}


def move(sight: Sight, action: int) -> Move:
    verb, _ = actions.read(action)
    result: Move = {"id": action, "label": labels.label(sight, action), "picks": _picks(sight, action)}
    if actions.is_free(action):
        result["free"] = True
    elif verb == "done" and (prompt(sight) == "suggest" or stoppable(sight)):
        # Giving up is a side door while there is something better to do, and a likely slip is confirmed.
        result["aside"] = True
        if stoppable(sight) and (prompt(sight) == "play" or stoppable(sight) & _DAMAGE):
            result["picks"].append("do:anyway")
    return result


def stoppable(sight: Sight) -> set[int]:
    """The kinds of Danger that this seat has the means to stop just now."""
    fight = sight.table.frames[-1] if sight.table.frames else None
    if not isinstance(fight, frames.Fight) or fight.stage == "dangers":
        return set()
    left = set(fight.dangers())
    found: set[int] = set()
    for action in teamwork.fight_actions(sight.table, labels.own(sight)[0], fight):
        picks = _picks(sight, action)
        ability = picks[0].removeprefix("ability:")
        if ability in _STOPS:
            found |= left & _STOPS[ability]
        elif ability != "store-die":
            found |= {face for face in left if picks[-1] == _die(face)}
    return found


def _picks(sight: Sight, action: int) -> list[str]:
    """A move that pays for an ability always begins at that ability's button."""
    ability = abilities.used_by(sight, action)
    verb, number = actions.read(action)
    return [f"ability:{ability}"] * bool(ability) + _things(sight, verb, number)


def _things(sight: Sight, verb: str, number: int) -> list[str]:
    box = sight.box
    table = sight.table
    hero, city = labels.own(sight)
    at = city.number
    match verb:
        case "hero":
            student, power = divmod(number, b.MAX_IDENTITIES)
            return [f"student:{box.students[student].key}", f"power:{box.powers[power].key}", "do:ready"]
        case "copy":
            original = table.players[multiverse.counterpart(table, hero.number)]
            card = (
                f"power:{box.powers[original.power].key}" if number else f"student:{box.students[original.student].key}"
            )
            return [card, "do:ready"]
        case "visit" | "double":
            space, option = divmod(number, actions.OPTIONS)
            return [f"space:{at}.{space}", *_option(at, option)]
        case "icon":
            return _option(at, number)
        case "fight":
            return [f"task:{at}.{number}", "do:roll"]
        case "close":
            return [f"portal:{at}.{number // b.MAX_PLAYERS}", f"hero:{number % b.MAX_PLAYERS}", "do:leap"]
        case "costume":
            return [f"costume:{box.costumes[number].key}"]
        case "bond":
            return ["do:sweetheart" if number else "do:bestie"]
        case "answer":
            return [f"trait:{box.traits[number].key}", "do:answer"]
        case "play":
            return _play(sight, *divmod(number, actions.USES))
        case "danger":
            return [_die(number)]
        case "ability":
            return _ability(*divmod(number, actions.DETAILS))
        case "assign":
            return [f"hero:{number}", "do:assign"]
        case "student":
            owl = box.students[table.players[sight.seat].student].gives == b.NIGHT_TOKEN
            return ["do:student", f"hero:{number // 2}", f"do:token-{number}" if owl else "do:give"]
        case "look":
            return ["do:look", *_option(at, actions.PEEK + number)]
        case "wish":
            other, task = divmod(number // 2, actions.CRIME_TASKS)
            return ["do:ask", f"task:{at}.{task}", f"hero:{other}", "do:take" if number % 2 else "do:leave"]
    return [f"do:{verb}"]


def _die(face: int) -> str:
    return f"die:{b.DANGERS[face]}"


def _change(change: int) -> list[str]:
    return [_die(change // 4), f"do:to-{b.DANGERS[change % 4]}"]


def _option(city: int, option: int) -> list[str]:
    if option < actions.DRAW:
        return [f"do:study-{b.COLOURS[option]}"]
    if option < actions.TAKE_BACK:
        return [f"do:prep-{b.COLOURS[option - actions.DRAW]}"]
    if option <= actions.DO:
        return ["do:go" if option == actions.DO else "do:refresh"]
    if option < actions.HELP:
        return [f"mate:{city}.{option - actions.MEET}", "do:meet"]
    if option < actions.PEEK:
        return [f"mate:{city}.{option - actions.HELP}", "do:help"]
    classmate, kind = divmod(option - actions.PEEK, 3)
    return [f"mate:{city}.{classmate}", f"do:peek-{b.TRAIT_TYPES[kind]}"]


def _play(sight: Sight, card: int, use: int) -> list[str]:
    costume = sight.box.costumes[card]
    first = f"costume:{costume.key}"
    if use < actions.FOR_SECOND:
        return [first, _die(use)]
    if use >= actions.TO_CHANGE:
        return [first, "do:change", *_change(use - actions.TO_CHANGE)]
    if use >= actions.AS_BEAM:
        return [first, _die(use - actions.AS_BEAM)]
    fight = sight.table.frames[-1]
    assert isinstance(fight, frames.Fight)
    # Where only the second symbol can stop a die, touching the die says so.
    if costume.second < b.GAIN_LIKE and not teamwork.matching(sight.table, fight, labels.own(sight)[0], costume):
        return [first, _die(costume.second)]
    return [first, f"do:second-{b.SECONDS[costume.second]}"]


def _ability(index: int, detail: int) -> list[str]:
    ability = b.ABILITIES[index]
    if ability in labels.AT_A_DIE:
        return [_die(detail)]
    if ability == "change-die":
        return _change(detail)
    if ability == "refresh-two":
        return [f"do:colour-{b.COLOURS[detail]}"]
    if ability == "refresh-colour":
        return [f"hero:{detail // 4}", f"do:colour-{b.COLOURS[detail % 4]}"]
    return ["do:use"]
