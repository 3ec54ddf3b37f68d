"""Lists every component, wherever it is, to check that none is lost or duplicated."""

from capetable.core.bits import each
from capetable.games.squad_high.rules.constants import CLASSMATES, NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.frames import Meetup, Prep
from capetable.games.squad_high.rules.knowledge import current_meetup
from capetable.games.squad_high.rules.position import City, Position, Table


def costumes(table: Table, city: City) -> list[int]:
    cards = each(city.costume_deck) + city.costumes_under + each(city.costumes_out)
    for number in city.heroes:
        hero = table.heroes[number]
        cards = cards + each(hero.hand) + each(hero.laundry) + each(hero.drawn)
    for frame in table.frames:
        if isinstance(frame, Prep) and frame.hero in city.heroes:
            cards = cards + each(frame.cards)
    return sorted(cards)


def _with_discards(deck: int, in_play: list[int], count: int) -> list[int]:
    """Lists the cards in a deck, in play or discarded. One that is both in the deck and in play is listed twice."""
    return in_play + [card for card in range(count) if deck >> card & 1 or card not in in_play]


def _early_rumors(table: Table, city: City) -> int:
    """Counts the Rumors on the Clue track whose Classmate still waits for a relationship token."""
    stages = [frame.stage for frame in table.frames if isinstance(frame, Meetup) and frame.hero in city.heroes]
    return 0 if table.first_rules else stages.count("bond")


def inventory(position: Position) -> list[tuple[str, int, int]]:
    """Returns (kind, owner, number) for each piece. Likes move between cities, so they have no owner."""
    table = position.table
    components = table.components
    likes = sum([city.likes for city in table.cities]) + sum([player.likes for player in table.players])
    found = [("like", 0, 0)] * likes
    meetup = current_meetup(table)
    for hero in table.heroes:
        found += [("cube", hero.number, 0)] * (hero.cubes + hero.cubed.bit_count() + hero.cubes_spent)
        found += [("action token", hero.number, 0)] * len(hero.tokens)
    for city in table.cities:
        at = city.number
        found += [("costume", at, card) for card in costumes(table, city)]
        drawn = [meetup.card] if meetup and meetup.hero in city.heroes and meetup.card != NONE else []
        found += [("crime", at, card) for card in _with_discards(city.crime_deck, city.crimes, len(components.crimes))]
        found += [("class", at, card) for card in _with_discards(city.class_deck, city.classes, components.class_count)]
        found += [("meetup", at, card) for card in _with_discards(city.meetup_deck, drawn, len(components.meetups))]
        schoolwork = [colour for colour in range(4) for _ in range(city.bag[colour])]
        for number in city.heroes:
            schoolwork += table.heroes[number].schoolwork + table.heroes[number].marks
        found += [("schoolwork", at, colour) for colour in schoolwork]
        placed = city.damaged_locations.bit_count() + city.damaged_classmates.bit_count() + city.scheme_damage
        found += [("damage token", at, 0)] * (city.supply + placed + city.damage_discarded)
        found += [("rumor", at, 0)] * (city.rumors + city.friends.count(NONE) - _early_rumors(table, city))
        traits = position.secrets.traits[at * TRAITS : at * TRAITS + CLASSMATES * 3]
        found += [("trait", at, token % 3 * SYMBOLS + symbol) for token, symbol in enumerate(traits)]
    return sorted(found)
