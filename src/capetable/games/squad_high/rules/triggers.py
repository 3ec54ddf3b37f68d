"""Finds the abilities and waiting steps that the latest events set off. Only public events set anything off."""

from typing import Final

from capetable.core.events import RawEvent
from capetable.games.squad_high.rules import abilities, amounts, constants, lasting
from capetable.games.squad_high.rules.components import Ability
from capetable.games.squad_high.rules.constants import NONE, SPECIAL
from capetable.games.squad_high.rules.frames import Effect, Frame
from capetable.games.squad_high.rules.position import City, Hero, Position, Table

# For each kind of event: the triggers that it is, and the kind of thing that its second detail names.
# Its first detail is a seat, or for one of the `IMPERSONAL_TRIGGERS` a city.
_EVENTS: Final[dict[str, tuple[list[str], str]]] = {
    "visited": (["visit"], "place"),
    "doubled": (["visit"], "place"),
    "studied": (["study"], ""),
    "prepped": (["prep"], "costume"),
    "refreshed": (["refresh"], "costume"),
    "healed": (["heal"], ""),
    "liked": (["like"], ""),
    "chatted": (["chat"], "classmate"),
    "helped-by": (["help"], "classmate"),
    "met": (["meetup"], "classmate"),
    "parted": (["meetup-fails"], "classmate"),
    "besties": (["befriend"], "classmate"),
    "sweethearts": (["befriend"], "classmate"),
    "rolled": (["roll"], "task"),
    "played": (["play"], "costume"),
    "matched": (["match"], "costume"),
    "stopped": (["stop"], ""),
    "used-power": (["use-power"], ""),
    "used-student": (["use-student"], ""),
    "bruised": (["bruise"], ""),
    "knocked-out": (["bruise", "ko"], ""),
    "delayed": (["delay"], ""),
    "completed": (["task-done"], "task"),
    "perfect": (["perfect"], "task"),
    "crime": (["crime-appears"], "crime"),
    "crime-stopped": (["crime-stopped"], "crime"),
    "got-away": (["gets-away"], "crime"),
    "location-damaged": (["damage"], "place"),
    "classmate-damaged": (["damage"], "classmate"),
    "clue": (["clue"], "clue"),
    "unmasked": (["unmask"], ""),
    "showdown": (["villain-fight"], ""),
}


class _Moment:
    """One trigger that has happened."""

    def __init__(self, word: str, city: City, hero: Hero | None, about: str, details: list[int]) -> None:
        self.word = word
        self.city = city
        self.hero = hero
        self.about = about
        self.details = details


def set_off(position: Position, start: int) -> int:
    """Pushes a frame for whatever the events from `start` on have set off. Returns the first event still to look at."""
    table = position.table
    if table.phase not in ("turns", "getaway", "grades", "showdown"):
        # Nobody can decide anything until the next Crimes are placed.
        return start
    found: list[Frame] = []
    for event in position.events[start:]:
        for moment in _moments(table, event):
            listening = table.components.triggers.get(moment.word)
            if listening is not None:
                found += _waiting_steps(table, moment)
                for ability in listening:
                    for hero in _heroes(table, ability, moment):
                        found += _offers(table, hero, ability, moment)
    if table.fight() is None and any(event[1] == "completed" for event in position.events[start:]):
        lasting.expire(table, "task")
    if found:
        table.frames += found[::-1]
        table.waiting = 0
    return len(position.events)


def _moments(table: Table, event: RawEvent) -> list[_Moment]:
    kind = str(event[1])
    if kind == "time" or kind == "end-of-day":
        words = [kind] if kind == "end-of-day" else [constants.TIMES[table.time]]
        if kind == "time" and table.day == 1 and table.time == 0:
            words.insert(0, "start")
        return [_Moment(word, city, None, "", []) for word in words for city in table.cities]
    if kind not in _EVENTS:
        return []
    words, about = _EVENTS[kind]
    first, *details = [int(detail) for detail in event[2:]]
    if words[0] in constants.IMPERSONAL_TRIGGERS:
        return [_Moment(words[0], table.cities[first], None, about, details)]
    hero = table.hero_at(first)
    city = table.cities[hero.city]
    icons: list[int] = []
    if about == "place":
        icons = [city.icons[details[1]]]
    elif kind == "helped-by":
        icons = [table.components.help_icons[details[0]]]
    elif kind == "completed":
        icons = table.components.tasks[details[0]].reward
    words = words + ["special"] * (SPECIAL in icons) + ["patrol"] * (constants.PATROL in icons)
    return [_Moment(word, city, hero, about, details if kind == "refreshed" else details[:1]) for word in words]


def _heroes(table: Table, ability: Ability, moment: _Moment) -> list[Hero]:
    """Lists the heroes for whom a moment sets an ability off."""
    actor = moment.hero
    city = moment.city
    leader = table.heroes[table.leader if table.leader in city.heroes else city.heroes[0]]
    if moment.word in ("play", "match") and not table.components.costumes[moment.details[0]].suits & ability.suits:
        return []
    if ability.about_itself:
        if moment.about == "task":
            own = moment.details[0] in ability.tasks
        else:
            own = moment.about == ability.kind and ability.card in moment.details
        return [actor or leader] if own else []
    if ability.shared:
        return [actor or leader] if lasting.is_in_play(table, leader, ability) else []
    return [
        hero
        for hero in [table.heroes[number] for number in city.heroes]
        if (actor is None or ability.by == "anyone" or (hero is actor) == (ability.by == "you"))
        and lasting.is_in_play(table, hero, ability)
    ]


def _offers(table: Table, hero: Hero, ability: Ability, moment: _Moment) -> list[Frame]:
    effect = abilities.new_effect(table, hero, ability)
    effect.stage = "offer"
    effect.them = NONE if moment.hero is None else moment.hero.number
    if ability.kind == "classmate" and moment.word in ("help", "special"):
        # As in any chain of Help, a Chat cannot come back to this Classmate.
        effect.visited = 1 << ability.card // 2 % constants.CLASSMATES
    times = 1 if ability.for_each is None else amounts.count(table, effect, ability.for_each)
    return [effect.copy() for _ in range(min(times, constants.MAX_COUNT))]


def _waiting_steps(table: Table, moment: _Moment) -> list[Frame]:
    """Makes a frame for each step that waited for this moment. One with no `until` happens only once."""
    steps = table.components.steps
    found: list[Frame] = []
    for number in moment.city.heroes if moment.hero is None else [moment.hero.number]:
        hero = table.heroes[number]
        player = table.players[hero.seat]
        due = [steps[step] for step in player.lasting if steps[step].when == moment.word]
        due = [step for step in due if lasting.is_active(table, hero, step)]
        if due and player.uses_today < constants.USES_A_DAY:
            player.uses_today += 1
            player.lasting = [step for step in player.lasting if steps[step].until or steps[step] not in due]
            found += [Effect(number, step.ability).part(number, step.number, "due") for step in due]
    return found
