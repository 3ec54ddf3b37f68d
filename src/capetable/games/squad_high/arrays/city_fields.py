"""Writes the fields of an observation that have a row for each city, with the observer's own first."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.core.layout import Layout, add, add_each, mark, put
from capetable.games.squad_high.arrays.columns import ICONS, TASK, Columns, hero_row
from capetable.games.squad_high.rules import constants, villain
from capetable.games.squad_high.rules.constants import CLASSMATES, CRIMES_AT_ONCE, NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.position import City

_CITY_COLUMNS: Final = 14
_SPACE_COLUMNS: Final = ICONS + 2
_TASK_COLUMNS: Final = TASK + 4 + 1
_CLUE_COLUMNS: Final = TASK + 1
_CLASSMATE_COLUMNS: Final = ICONS + 4


class CityWriter:
    def __init__(self, layout: Layout, heroes: int, cities: int, columns: Columns) -> None:
        self.heroes = heroes
        self.columns = columns
        field = layout.add
        self.cities = field(
            "cities",
            (cities, _CITY_COLUMNS),
            "Days; saved; damage tokens left; on the Scheme; Likes; bag; Crimes to come; Rumors; 4 Costume decks; "
            "Clues turned over; Rumors that the next Clue needs",
        )
        self.clues = field("clues", (cities, 3, _CLUE_COLUMNS), "Each Clue that is turned over: its tasks; its penalty")
        self.spaces = field("spaces", (cities, constants.MAX_SPACES, _SPACE_COLUMNS), "Its icon; then taken; damaged")
        self.neighborhoods = field(
            "neighborhoods",
            (cities, constants.NEIGHBORHOODS, 3 + heroes),
            "A Rift; a Portal; each hero on Patrol; Crimes known to come",
        )
        self.crimes = field(
            "crimes", (cities, CRIMES_AT_ONCE, 2, _TASK_COLUMNS), "By Crime, each task; its neighborhood; is open"
        )
        self.wishes = field(
            "wishes", (cities, CRIMES_AT_ONCE, 2, heroes), "By task: 1 if a bot is asked to leave it, 2 to take it"
        )
        self.classmates = field("classmates", (cities, CLASSMATES, _CLASSMATE_COLUMNS), "Help icon; interest")
        self.bonds = field(
            "bonds", (cities, CLASSMATES, 4 + heroes), "Sweetheart; damaged; cleared; the villain; whose friend"
        )
        self.traits = field(
            "traits", (cities, CLASSMATES, 3, SYMBOLS), "By type: 1 if the observer has seen it, 2 if it is face up"
        )
        self.cubes = field(
            "cubes", (cities, CLASSMATES, 3, 1 + heroes), "By type of trait: being looked at; each hero's memory cube"
        )
        self.abilities = field(
            "abilities", (cities, 4, columns.width), "Those of the places; the Crimes; the Classmates; the Clues"
        )

    def write(self, known: Knowledge, city: City, row: int, out: bytearray, start: int) -> None:
        at = start + self.cities + row * _CITY_COLUMNS
        put(out, at, city.squad.days)
        mark(out, at + 1, city.finished)
        put(out, at + 2, city.supply)
        put(out, at + 3, city.scheme_damage)
        put(out, at + 4, city.likes)
        put(out, at + 5, city.in_bag())
        put(out, at + 6, city.tucked)
        put(out, at + 7, city.rumors)
        for colour, cards in enumerate(known.components.of_colour):
            put(out, at + 8 + colour, (city.costume_deck & cards).bit_count())
        for card in city.costumes_under:
            add(out, at + 8 + known.components.costumes[card].colour)
        put(out, at + 12, len(city.clues))
        if len(city.clues) < len(city.squad.clues_at):
            put(out, at + 13, city.squad.clues_at[len(city.clues)])
        self._write_spaces(known, city, row, out, start)
        self._write_neighborhoods(known, city, row, out, start)
        self._write_tasks(known, city, row, out, start)
        self._write_classmates(known, city, row, out, start)
        self._write_abilities(known, city, out, start + self.abilities + row * 4 * self.columns.width)

    def _write_spaces(self, known: Knowledge, city: City, row: int, out: bytearray, start: int) -> None:
        first = start + self.spaces + row * constants.MAX_SPACES * _SPACE_COLUMNS
        printed = known.components.icons
        for space, icon in enumerate(city.icons):
            at = first + space * _SPACE_COLUMNS
            if icon != NONE:
                out[at + icon] = 1
            elif printed[space] != NONE:
                out[at + printed[space]] = 1
                out[at + ICONS + 1] = 1
        for space in each(city.taken):
            out[first + space * _SPACE_COLUMNS + ICONS] = 1

    def _write_neighborhoods(self, known: Knowledge, city: City, row: int, out: bytearray, start: int) -> None:
        width = 3 + self.heroes
        first = start + self.neighborhoods + row * constants.NEIGHBORHOODS * width
        for area in FEW[city.rifts]:
            out[first + area * width + (known.table.portals() >> area & 1)] = 1
        for hero in city.heroes:
            for token in known.table.heroes[hero].tokens:
                area = token - (constants.ROOFTOPS if token >= constants.ROOFTOPS else constants.FIRST_PATROL)
                if 0 <= area < constants.NEIGHBORHOODS:
                    add(out, first + area * width + 2 + hero_row(known, hero))
        for number in each(known.foreseen(city)):
            crime = known.components.crimes[number]
            if crime.time > known.table.time:
                add(out, first + crime.neighborhood * width + width - 1)

    def _write_tasks(self, known: Knowledge, city: City, row: int, out: bytearray, start: int) -> None:
        for slot, crime in enumerate(city.crimes):
            for second in range(2):
                task, index = crime * 2 + second, (row * CRIMES_AT_ONCE + slot) * 2 + second
                at = start + self.crimes + index * _TASK_COLUMNS
                add_each(out, at, self.columns.tasks[task])
                out[at + TASK + known.components.crimes[crime].neighborhood] = 1
                put(out, at + TASK + 4, city.open_tasks >> task & 1)
                for hero, wished, take in known.table.wishes:
                    if wished == task and hero in city.heroes:
                        out[start + self.wishes + index * self.heroes + hero_row(known, hero)] = 1 + take
        for slot, number in enumerate(city.clues):
            clue = known.components.clues[number]
            at = start + self.clues + (row * 3 + slot) * _CLUE_COLUMNS
            for task in clue.tasks:
                add_each(out, at, self.columns.tasks[task])
            put(out, at + TASK, clue.amount)

    def _write_classmates(self, known: Knowledge, city: City, row: int, out: bytearray, start: int) -> None:
        table = known.table
        suspects = villain.possible_villains(known.components, city)
        for number in range(CLASSMATES):
            index = row * CLASSMATES + number
            at = start + self.classmates + index * _CLASSMATE_COLUMNS
            out[at + table.help_icon(city, number)] = 1
            out[at + ICONS + known.components.interests[number]] = 1
            at = start + self.bonds + index * (4 + self.heroes)
            put(out, at, city.sweethearts >> number & 1)
            put(out, at + 1, city.damaged_classmates >> number & 1)
            put(out, at + 2, ~suspects >> number & 1)
            mark(out, at + 3, city.villain == number)
            if city.friends[number] != NONE:
                out[at + 4 + hero_row(known, city.friends[number])] = 1
        for token in range(TRAITS):
            symbol = known.traits[city.number * TRAITS + token]
            if symbol != NONE:
                out[start + self.traits + (row * TRAITS + token) * SYMBOLS + symbol] = 1 + (city.face_up >> token & 1)
        width = 1 + self.heroes
        first = start + self.cubes + row * TRAITS * width
        for token in each(table.players[known.seat].looking >> city.number * TRAITS & (1 << TRAITS) - 1):
            out[first + token * width] = 1
        for hero in city.heroes:
            for token in each(table.heroes[hero].cubed):
                out[first + token * width + 1 + hero_row(known, hero)] = 1

    def _write_abilities(self, known: Knowledge, city: City, out: bytearray, at: int) -> None:
        columns = self.columns
        for place in city.classes:
            add_each(out, at, columns.place_words[place])
        for place in range(known.components.class_count, len(columns.place_words)):
            add_each(out, at, columns.place_words[place])
        for crime in city.crimes:
            add_each(out, at + columns.width, columns.crime_words[crime])
        for number in range(CLASSMATES):
            add_each(out, at + 2 * columns.width, columns.classmate_words[city.classmate_card(number)])
        for clue in city.clues:
            add_each(out, at + 3 * columns.width, columns.clue_words[clue])
