"""Converts a view to the JSON data that the page draws. Cards are named by their ids in the catalogue.

A `pick` is the name by which a move's picks refer to the thing.
"""

from functools import lru_cache
from typing import Literal

from capetable.core.bits import each
from capetable.games.squad_high.present import scenes, view_types
from capetable.games.squad_high.rules import constants, multiverse, starting_costumes, supplies, villain
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.position import City, Hero


def table_data(known: Knowledge) -> view_types.SquadTable:
    table = known.table
    return {
        "game": "squad-high",
        "seat": None if known.seat == NONE else known.seat,
        "hero": None if known.seat == NONE else table.players[known.seat].hero,
        "options": {
            "group_chat": table.group_chat,
            "multiverse": len(table.cities) > 1,
            "notebook": table.notebook,
            "free_choice": table.free_choice,
            "difficulty": table.difficulty,
        },
        "day": table.day,
        "time": constants.TIMES[table.time],
        "leader": table.leader,
        "heroes": [_hero(known, hero) for hero in table.heroes],
        "cities": [_city(known, city) for city in table.cities],
        **scenes.scenes(known),
    }


def seat_data(known: Knowledge, spectator: view_types.SquadTable) -> view_types.SquadTable:
    """The same as `table_data`, but it shares all that it can with a spectator's data for the same position."""
    data = spectator.copy()
    data["seat"], data["hero"] = known.seat, known.table.players[known.seat].hero
    data["cities"] = [_seat_city(known, city, spectator["cities"][city.number]) for city in known.table.cities]
    return {**data, **scenes.scenes(known)}


def _seat_city(known: Knowledge, city: City, spectator: view_types.SquadCity) -> view_types.SquadCity:
    data = spectator.copy()
    data["foreseen"] = _foreseen(known, city)
    # A task's helpers leave out the reader's own hero.
    data["neighborhoods"] = [
        {**shown, "crimes": _crimes(known, city, number)} if shown["crimes"] else shown
        for number, shown in enumerate(spectator["neighborhoods"])
    ]
    data["classmates"] = classmates = spectator["classmates"].copy()
    for token in range(constants.TRAITS):
        if known.traits[city.number * constants.TRAITS + token] != NONE:
            classmate = classmates[token // 3] = classmates[token // 3].copy()
            classmate["traits"] = classmate["traits"].copy()
            classmate["traits"][token % 3] = _trait(known, city, token)
    return data


def _hero(known: Knowledge, hero: Hero) -> view_types.SquadHero:
    table = known.table
    components = known.components
    player = table.players[hero.seat]
    city = table.cities[hero.city]
    states: dict[int, Literal["upright", "sideways", "spent", "returned"]] = {
        constants.UPRIGHT: "upright",
        constants.SIDEWAYS: "sideways",
        constants.SPENT: "spent",
        constants.RETURNED: "returned",
    }
    return {
        "pick": f"hero:{hero.number}",
        "seat": hero.seat,
        "city": hero.city,
        "colour": city.heroes.index(hero.number),
        "wildcard": len(table.cities) > 1 and multiverse.counterpart(table, hero.number) == NONE,
        "student": None if player.student == NONE else components.students[player.student].key,
        "power": None if player.power == NONE else components.powers[player.power].key,
        "students_dealt": [components.students[card].key for card in each(player.students_dealt)],
        "powers_dealt": [components.powers[card].key for card in each(player.powers_dealt)],
        "health": hero.health,
        "likes": player.likes,
        "marks": len(hero.marks),
        "schoolwork": [constants.COLOURS[colour] for colour in hero.schoolwork],
        "grade": supplies.grade(components, hero),
        "tokens": [states[token] if token < 0 else "placed" for token in hero.tokens],
        "hand": scenes.costumes(known, hero.hand),
        "laundry": scenes.costumes(known, hero.laundry),
        "to_choose": starting_costumes.left_to_choose(table, hero),
        "drawn": scenes.costumes(known, hero.drawn),
        "cubes": hero.cubes,
        "relationships_left": constants.RELATIONSHIPS - city.friends.count(hero.number),
        "stored_dice": [constants.DANGERS[face] for face in player.dice],
        "double": "none"
        if player.double == constants.NO_DOUBLE
        else "ready"
        if player.double == constants.ON_CARD
        else "placed",
        "swaps_with": [sum(pair) - hero.number for pair in table.swaps if hero.number in pair],
        "lasting": [
            {"card": components.abilities[step.ability].source.key, "step": step.number, "text": step.text}
            for step in [components.steps[number] for number in player.lasting]
        ],
        "used": player.used.copy(),
    }


def _city(known: Knowledge, city: City) -> view_types.SquadCity:
    components = known.components
    spaces = _spaces(known, city)
    possible_villains = villain.possible_villains(components, city)
    left = city.costume_deck | sum(1 << card for card in city.costumes_under)
    return {
        "heroes": city.heroes.copy(),
        "days": city.squad.days,
        "starting_costumes": city.squad.costumes,
        "finished": city.finished,
        "supply": city.supply,
        "scheme_damage": city.scheme_damage,
        "likes": city.likes,
        "bag": sum(city.bag),
        "tucked": city.tucked,
        "foreseen": _foreseen(known, city),
        "rumors": city.rumors,
        "clues_at": city.squad.clues_at.copy(),
        "clues": [components.clues[clue].key for clue in city.clues],
        "classes": [
            _location(known, city, spaces, card, components.class_spaces[slot])
            for slot, card in enumerate(city.classes)
        ],
        "study_hall": _location(known, city, spaces, components.location_of_space[constants.FIRST_STUDY_HALL_SPACE]),
        "neighborhoods": [_neighborhood(known, city, spaces, number) for number in range(constants.NEIGHBORHOODS)],
        "classmates": [_classmate(known, city, number, possible_villains) for number in range(constants.CLASSMATES)],
        "rests": [spaces[space] for space in each(constants.SAVED_CITY_SPACES)] if city.finished else [],
        "costume_decks": {
            name: (left & components.of_colour[at]).bit_count() for at, name in enumerate(constants.COLOURS)
        },
    }


def _foreseen(known: Knowledge, city: City) -> list[str]:
    crimes = known.components.crimes
    return [crimes[crime].key for crime in each(known.foreseen(city)) if crimes[crime].time > known.table.time]


def _heroes_at(known: Knowledge, city: City, where: int) -> list[int]:
    return [number for number in city.heroes for token in known.table.heroes[number].tokens if token == where]


@lru_cache(maxsize=16)
def _printed_spaces(count: int, spaces_at: tuple[int, ...], city: int) -> list[tuple[str, str | None]]:
    """Lists each space's pick and Time of Day, which never change."""
    printed = []
    for space in range(count):
        times = [name for name, spaces in zip(constants.TIMES, spaces_at, strict=True) if spaces >> space & 1]
        printed.append((f"space:{city}.{space}", times[0] if len(times) == 1 else None))
    return printed


def _spaces(known: Knowledge, city: City) -> list[view_types.SquadSpace]:
    icons = scenes.printed_icons(known, city)
    spaces: list[view_types.SquadSpace] = [
        {"pick": pick, "icon": constants.ICONS[icon], "time": time, "hero": None, "double": False}
        for (pick, time), icon in zip(
            _printed_spaces(len(known.components.icons), tuple(known.components.spaces_at), city.number),
            icons,
            strict=True,
        )
    ]
    for number in city.heroes:
        for token in known.table.heroes[number].tokens:
            if 0 <= token < constants.ROOFTOPS:
                spaces[token]["hero"] = number
    for player in known.table.players:
        if player.double // constants.DOUBLE_CITY == city.number:
            spaces[player.double % constants.DOUBLE_CITY].update({"hero": player.hero, "double": True})
    return spaces


def _location(
    known: Knowledge,
    city: City,
    spaces: list[view_types.SquadSpace],
    location: int,
    class_spaces: list[int] | None = None,
) -> view_types.SquadLocation:
    components = known.components
    on_class = [space for space in class_spaces or [] if city.icons[space] != NONE]
    on_class.sort(key=lambda space: constants.TIMES.index(str(spaces[space]["time"])))
    return {
        "card": components.locations[location].key,
        "damaged": location in components.night_locations
        and bool(city.damaged_locations >> components.night_locations.index(location) & 1),
        "spaces": [spaces[space] for space in on_class or each(components.locations[location].spaces)],
    }


def _neighborhood(
    known: Knowledge, city: City, spaces: list[view_types.SquadSpace], number: int
) -> view_types.SquadNeighborhood:
    components = known.components
    return {
        "card": components.neighborhoods[number].key,
        "patrol": spaces[constants.FIRST_PATROL + number],
        "rooftops": _heroes_at(known, city, constants.ROOFTOPS + number),
        "locations": [
            _location(known, city, spaces, at)
            for at in components.night_locations
            if components.locations[at].neighborhood == number
        ],
        "crimes": _crimes(known, city, number),
        "tear": "portal" if known.table.portals() >> number & 1 else "rift" if city.rifts >> number & 1 else None,
        "portal_pick": f"portal:{city.number}.{number}",
    }


def _crimes(known: Knowledge, city: City, neighborhood: int) -> list[view_types.SquadCrime]:
    cards = known.components.crimes
    return [
        {"card": cards[crime].key, "tasks": [_task(known, city, crime * 2 + at) for at in range(2)]}
        for crime in city.crimes
        if cards[crime].neighborhood == neighborhood
    ]


def _task(known: Knowledge, city: City, task: int) -> view_types.SquadOpenTask:
    is_open = bool(city.open_tasks >> task & 1)
    wishes = {hero: bool(take) for hero, wished, take in known.table.wishes if wished == task and hero in city.heroes}
    return {
        "pick": f"task:{city.number}.{task}",
        "open": is_open,
        "hero": next(iter(_heroes_at(known, city, constants.ON_TASK + task)), None),
        "helpers": scenes.helpers_for(known, city, task) if is_open else [],
        "wishes": [{"hero": hero, "take": take} for hero, take in wishes.items() if is_open],
    }


def _classmate(known: Knowledge, city: City, number: int, possible_villains: int) -> view_types.SquadClassmate:
    friend = city.friends[number]
    return {
        "pick": f"mate:{city.number}.{number}",
        "card": known.components.classmates[city.classmate_card(number)].key,
        "traits": [_trait(known, city, number * 3 + kind) for kind in range(3)],
        "friend": None if friend == NONE else friend,
        "bond": None if friend == NONE else "sweetheart" if city.sweethearts >> number & 1 else "bestie",
        "damaged": bool(city.damaged_classmates >> number & 1),
        "cleared": not possible_villains >> number & 1,
        "villain": city.villain == number,
    }


def _trait(known: Knowledge, city: City, token: int) -> view_types.SquadTrait:
    table = known.table
    across = city.number * constants.TRAITS + token
    return {
        "type": constants.TRAIT_TYPES[token % 3],
        "card": scenes.trait(known, token % 3, known.traits[across]),
        "face_up": bool(city.face_up >> token & 1),
        "looking": known.seat != NONE and bool(table.players[known.seat].looking >> across & 1),
        "cubes": [number for number in city.heroes if table.heroes[number].cubed >> token & 1],
        "seen_by": [seat for seat, player in enumerate(table.players) if player.seen >> across & 1],
    }
