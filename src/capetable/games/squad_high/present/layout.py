"""Converts a view to the JSON data that the page draws. Cards are named by their ids in the catalogue.

A `pick` is the name by which a move's picks refer to the thing.
"""

from functools import lru_cache
from typing import Literal

from capetable.core.bits import each
from capetable.games.squad_high.present import scenes
from capetable.games.squad_high.present.view_types import (
    SquadCity,
    SquadClassmate,
    SquadCrime,
    SquadHero,
    SquadNeighborhood,
    SquadOpenTask,
    SquadPlace,
    SquadSpace,
    SquadTable,
    SquadTrait,
)
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules import multiverse, supplies, villain
from capetable.games.squad_high.rules import position as p
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.knowledge import Sight
from capetable.games.squad_high.rules.position import City, Hero


def lay_out(sight: Sight) -> SquadTable:
    table = sight.table
    return {
        "game": "squad-high",
        "seat": None if sight.seat == NONE else sight.seat,
        "hero": None if sight.seat == NONE else table.players[sight.seat].hero,
        "options": {
            "group_chat": table.group_chat,
            "multiverse": len(table.cities) > 1,
            "notebook": table.notebook,
            "free_choice": table.free_choice,
            "difficulty": table.difficulty,
        },
        "day": table.day,
        "time": b.TIMES[table.time],
        "leader": table.leader,
        "heroes": [_hero(sight, hero) for hero in table.heroes],
        "cities": [_city(sight, city) for city in table.cities],
        **scenes.scenes(sight),
    }


def _hero(sight: Sight, hero: Hero) -> SquadHero:
    table = sight.table
    box = sight.box
    player = table.players[hero.seat]
    city = table.cities[hero.city]
    states: dict[int, Literal["upright", "sideways", "spent", "returned"]] = {
        p.UPRIGHT: "upright",
        p.SIDEWAYS: "sideways",
        p.SPENT: "spent",
        p.RETURNED: "returned",
    }
    return {
        "pick": f"hero:{hero.number}",
        "seat": hero.seat,
        "city": hero.city,
        "colour": city.heroes.index(hero.number),
        "wildcard": len(table.cities) > 1 and multiverse.counterpart(table, hero.number) == NONE,
        "student": None if player.student == NONE else box.students[player.student].key,
        "power": None if player.power == NONE else box.powers[player.power].key,
        "students_dealt": [box.students[card].key for card in each(player.students_dealt)],
        "powers_dealt": [box.powers[card].key for card in each(player.powers_dealt)],
        "health": hero.health,
        "likes": player.likes,
        "marks": len(hero.marks),
        "schoolwork": [b.COLOURS[colour] for colour in hero.schoolwork],
        "grade": supplies.grade(box, hero),
        "tokens": [states[token] if token < 0 else "placed" for token in hero.tokens],
        "hand": scenes.costumes(sight, hero.hand),
        "laundry": scenes.costumes(sight, hero.laundry),
        "cubes": hero.cubes,
        "relationships_left": b.RELATIONSHIPS - city.friends.count(hero.number),
        "stored_dice": [b.DANGERS[face] for face in player.dice],
        "double": "none" if player.double == p.NO_DOUBLE else "ready" if player.double == p.ON_CARD else "placed",
        "swaps_with": [sum(pair) - hero.number for pair in table.swaps if hero.number in pair],
    }


def _city(sight: Sight, city: City) -> SquadCity:
    box = sight.box
    spaces = _spaces(sight, city)
    suspects = villain.suspects(box, city)
    left = city.costume_deck | sum(1 << card for card in city.costumes_under)
    return {
        "heroes": city.heroes.copy(),
        "days": city.squad.days,
        "finished": city.finished,
        "supply": city.supply,
        "scheme_damage": city.scheme_damage,
        "likes": city.likes,
        "bag": sum(city.bag),
        "tucked": city.tucked,
        "rumors": city.rumors,
        "clues_at": city.squad.clues_at.copy(),
        "clues": [box.clues[clue].key for clue in city.clues],
        "classes": [
            _place(sight, city, spaces, card, 0b1111 << slot * b.CLASS_SPACES) for slot, card in enumerate(city.classes)
        ],
        "study_hall": _place(sight, city, spaces, box.place_of[b.FIRST_FIXED]),
        "neighborhoods": [_neighborhood(sight, city, spaces, number) for number in range(b.NEIGHBORHOODS)],
        "classmates": [_classmate(sight, city, number, suspects) for number in range(b.CLASSMATES)],
        "rests": [spaces[space] for space in each(b.RESTS)] if city.finished else [],
        "costume_decks": {name: (left & box.of_colour[at]).bit_count() for at, name in enumerate(b.COLOURS)},
    }


def _standing(sight: Sight, city: City, where: int) -> list[int]:
    return [number for number in city.heroes for token in sight.table.heroes[number].tokens if token == where]


@lru_cache(maxsize=16)
def _printed_spaces(count: int, spaces_at: tuple[int, ...], city: int) -> list[tuple[str, str | None]]:
    """Each space's pick and Time of Day, which never change."""
    printed = []
    for space in range(count):
        times = [name for name, spaces in zip(b.TIMES, spaces_at, strict=True) if spaces >> space & 1]
        printed.append((f"space:{city}.{space}", times[0] if len(times) == 1 else None))
    return printed


def _spaces(sight: Sight, city: City) -> list[SquadSpace]:
    icons = city.icons[: b.FIRST_PATROL] + sight.box.icons[b.FIRST_PATROL :]
    spaces: list[SquadSpace] = [
        {"pick": pick, "icon": b.ICONS[icon], "time": time, "hero": None, "double": False}
        for (pick, time), icon in zip(
            _printed_spaces(len(sight.box.icons), tuple(sight.box.spaces_at), city.number), icons, strict=True
        )
    ]
    for number in city.heroes:
        for token in sight.table.heroes[number].tokens:
            if 0 <= token < p.ROOFTOPS:
                spaces[token]["hero"] = number
    for player in sight.table.players:
        if player.double // p.DOUBLE_CITY == city.number:
            spaces[player.double % p.DOUBLE_CITY].update({"hero": player.hero, "double": True})
    return spaces


def _place(sight: Sight, city: City, spaces: list[SquadSpace], place: int, class_spaces: int = 0) -> SquadPlace:
    box = sight.box
    own = [space for space in each(class_spaces) if city.icons[space] != NONE] or each(box.places[place].spaces)
    return {
        "card": box.places[place].key,
        "damaged": place in box.locations and bool(city.damaged_locations >> box.locations.index(place) & 1),
        "spaces": [spaces[space] for space in own],
    }


def _neighborhood(sight: Sight, city: City, spaces: list[SquadSpace], number: int) -> SquadNeighborhood:
    box = sight.box
    return {
        "card": box.neighborhoods[number].key,
        "patrol": spaces[b.FIRST_PATROL + number],
        "rooftops": _standing(sight, city, p.ROOFTOPS + number),
        "locations": [_place(sight, city, spaces, at) for at in box.locations if box.places[at].neighborhood == number],
        "crimes": _crimes(sight, city, number),
        "tear": "portal" if sight.table.portals() >> number & 1 else "rift" if city.rifts >> number & 1 else None,
        "portal_pick": f"portal:{city.number}.{number}",
    }


def _crimes(sight: Sight, city: City, neighborhood: int) -> list[SquadCrime]:
    cards = sight.box.crimes
    return [
        {"card": cards[crime].key, "tasks": [_task(sight, city, crime * 2 + at) for at in range(2)]}
        for crime in city.crimes
        if cards[crime].neighborhood == neighborhood
    ]


def _task(sight: Sight, city: City, task: int) -> SquadOpenTask:
    is_open = bool(city.open_tasks >> task & 1)
    wishes = {hero: bool(take) for hero, wished, take in sight.table.wishes if wished == task and hero in city.heroes}
    return {
        "pick": f"task:{city.number}.{task}",
        "open": is_open,
        "hero": next(iter(_standing(sight, city, p.ON_TASK + task)), None),
        "helpers": scenes.helpers_for(sight, city, task) if is_open else [],
        "wishes": [{"hero": hero, "take": take} for hero, take in wishes.items() if is_open],
    }


def _classmate(sight: Sight, city: City, number: int, suspects: int) -> SquadClassmate:
    friend = city.friends[number]
    return {
        "pick": f"mate:{city.number}.{number}",
        "card": sight.box.faces[city.face(number)].key,
        "traits": [_trait(sight, city, number * 3 + kind) for kind in range(3)],
        "friend": None if friend == NONE else friend,
        "bond": None if friend == NONE else "sweetheart" if city.sweethearts >> number & 1 else "bestie",
        "damaged": bool(city.damaged_classmates >> number & 1),
        "cleared": not suspects >> number & 1,
        "villain": city.villain == number,
    }


def _trait(sight: Sight, city: City, token: int) -> SquadTrait:
    table = sight.table
    across = city.number * b.TRAITS + token
    return {
        "type": b.TRAIT_TYPES[token % 3],
        "card": scenes.trait(sight, token % 3, sight.traits[across]),
        "face_up": bool(city.face_up >> token & 1),
        "looking": sight.seat != NONE and bool(table.players[sight.seat].looking >> across & 1),
        "cubes": [number for number in city.heroes if table.heroes[number].cubed >> token & 1],
        "seen_by": [seat for seat, player in enumerate(table.players) if player.seen >> across & 1],
    }
