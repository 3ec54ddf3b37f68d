"""A view of Squad High in a few lines of text."""

from collections.abc import Iterable, Iterator

from capetable.games.squad_high.pack.catalogue import SquadCatalogue
from capetable.games.squad_high.present.view_types import SquadTable


def lines(catalogue: SquadCatalogue, table: SquadTable) -> Iterator[str]:
    def names(cards: Iterable[str]) -> str:
        return ", ".join(catalogue["cards"][card]["name"] for card in cards) or "none"

    yield f"Day {table['day']}, {table['time']}"
    for city in table["cities"]:
        yield f"City: {city['supply']} damage tokens left, {city['rumors']} Rumors, {city['days']} Days."
        yield f"  Clues: {names(city['clues'])}"
        yield f"  Crimes: {names(c['card'] for area in city['neighborhoods'] for c in area['crimes'])}"
        for hero in (table["heroes"][number] for number in city["heroes"]):
            who = names(card for card in (hero["student"], hero["power"]) if card)
            has = f"{hero['health']} health, {hero['likes']} Likes, {len(hero['schoolwork'])} schoolwork"
            yield f"  Player {hero['seat'] + 1} ({who}): {has}. Costumes: {names(hero['hand'])}"
    if effect := table["effect"]:
        yield f"{effect['name']}: {effect['text']}"
    if fight := table["fight"]:
        dangers = ", ".join(die["face"] for die in fight["dice"] if die["state"] == "danger") or "none"
        yield f"Fighting {names([fight['card']])}. Dangers: {dangers}"
