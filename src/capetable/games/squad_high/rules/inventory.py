"""Every component, wherever it lies."""

from capetable.core.bits import each
from capetable.games.squad_high.rules.box import CLASSMATES, NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.frames import Prep
from capetable.games.squad_high.rules.position import City, Position, Table


def costumes(table: Table, city: City) -> list[int]:
    cards = each(city.costume_deck) + city.costumes_under
    for number in city.heroes:
        cards = cards + each(table.heroes[number].hand) + each(table.heroes[number].laundry)
    for frame in table.frames:
        if isinstance(frame, Prep) and frame.hero in city.heroes:
            cards = [*cards, frame.first, frame.second]
    return sorted(cards)


def inventory(position: Position) -> list[tuple[str, int, int]]:
    """(kind, city or hero, which one or how many). Likes travel, so they are counted over both cities."""
    table = position.table
    found = [("likes", 0, sum([city.likes for city in table.cities]) + sum([player.likes for player in table.players]))]
    for hero in table.heroes:
        found.append(("cubes", hero.number, hero.cubes + hero.cubed.bit_count() + hero.cubes_spent))
        found.append(("action tokens", hero.number, len(hero.tokens)))
    for city in table.cities:
        at = city.number
        found += [("costume", at, card) for card in costumes(table, city)]
        work = [colour for colour in range(4) for _ in range(city.bag[colour])]
        for number in city.heroes:
            work += table.heroes[number].schoolwork + table.heroes[number].marks
        found += [("schoolwork", at, colour) for colour in work]
        placed = city.damaged_locations.bit_count() + city.damaged_classmates.bit_count() + city.scheme_damage
        found.append(("damage tokens", at, city.supply + placed + city.damage_discarded))
        found.append(("rumors", at, city.rumors + city.friends.count(NONE)))
        traits = position.secrets.traits[at * TRAITS : at * TRAITS + CLASSMATES * 3]
        found += [("trait", at, token % 3 * SYMBOLS + symbol) for token, symbol in enumerate(traits)]
    return sorted(found)
