"""Lists every component, wherever it is, to check that none is lost or duplicated."""

from capetable.core.bits import each
from capetable.games.squad_high.rules.components import CLASSMATES, NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.frames import Meetup, Prep
from capetable.games.squad_high.rules.position import City, Position, Table


def costumes(table: Table, city: City) -> list[int]:
    cards = each(city.costume_deck) + city.costumes_under
    for number in city.heroes:
        cards = cards + each(table.heroes[number].hand) + each(table.heroes[number].laundry)
    for frame in table.frames:
        if isinstance(frame, Prep) and frame.hero in city.heroes:
            cards = [*cards, frame.first, frame.second]
    return sorted(cards)


def _with_discards(deck: int, in_play: list[int], count: int) -> list[int]:
    """A card that is neither in its deck nor in play is discarded. One that is in both is listed twice."""
    return in_play + [card for card in range(count) if deck >> card & 1 or card not in in_play]


def inventory(position: Position) -> list[tuple[str, int, int]]:
    """(kind, city or hero, which one) for each piece. Likes travel, so they are counted over both cities."""
    table = position.table
    box = table.box
    likes = sum([city.likes for city in table.cities]) + sum([player.likes for player in table.players])
    found = [("like", 0, 0)] * likes
    for hero in table.heroes:
        found += [("cube", hero.number, 0)] * (hero.cubes + hero.cubed.bit_count() + hero.cubes_spent)
        found += [("action token", hero.number, 0)] * len(hero.tokens)
    for city in table.cities:
        at = city.number
        found += [("costume", at, card) for card in costumes(table, city)]
        meeting = [frame.card for frame in table.frames if isinstance(frame, Meetup) and frame.hero in city.heroes]
        meeting = [card for card in meeting if card != NONE]
        found += [("crime", at, card) for card in _with_discards(city.crime_deck, city.crimes, len(box.crimes))]
        found += [("class", at, card) for card in _with_discards(city.class_deck, city.classes, box.class_count)]
        found += [("meetup", at, card) for card in _with_discards(city.meetup_deck, meeting, len(box.meetups))]
        work = [colour for colour in range(4) for _ in range(city.bag[colour])]
        for number in city.heroes:
            work += table.heroes[number].schoolwork + table.heroes[number].marks
        found += [("schoolwork", at, colour) for colour in work]
        placed = city.damaged_locations.bit_count() + city.damaged_classmates.bit_count() + city.scheme_damage
        found += [("damage token", at, 0)] * (city.supply + placed + city.damage_discarded)
        found += [("rumor", at, 0)] * (city.rumors + city.friends.count(NONE))
        traits = position.secrets.traits[at * TRAITS : at * TRAITS + CLASSMATES * 3]
        found += [("trait", at, token % 3 * SYMBOLS + symbol) for token, symbol in enumerate(traits)]
    return sorted(found)
