"""Finds faults that involve several cards. It reads raw data, so they are listed along with schema errors."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Final

from capetable.core.errors import Fault
from capetable.core.packs import name_faults, slug, unknown
from capetable.core.packs.schema_errors import tables, texts
from capetable.games.squad_high.rules.constants import CLASSMATES, COLOURS, INTERESTS, SYMBOLS, TRAIT_TYPES

_CARD_LISTS: Final = (
    *("class", "study_hall", "neighborhood", "neighborhood.location", "costume", "crime", "classmate.face"),
    *("trait", "meetup", "villain", "scheme", "motive", "power", "student"),
)
# Where a pack names each kind of card.
REFERENCES: Final = {"neighborhood": (("crime", "neighborhood"),), "trait": (("motive", "order"),)}


def faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    yield from name_faults([name for path in _CARD_LISTS for name in texts(data, *path.split("."), "name")], "cards")
    tasks: set[str] = set()
    for place, name in texts(data, "crime", "tasks", "name"):
        if name in tasks:
            yield Fault(f"Two Crimes' tasks are called {name!r}.", "Give each a name of its own.", place=place)
        tasks.add(name)
    for kind, (path,) in REFERENCES.items():
        known = {slug(name): name for _, name in texts(data, kind, "name")}
        for place, name in texts(data, *path):
            if slug(name) not in known:
                yield unknown(kind, name, known.values(), place)
    yield from _motive_faults(data)
    yield from _shortages(data)


def _motive_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    types = {slug(str(trait.get("name"))): str(trait.get("type")) for _, trait in tables(data, "trait")}
    for place, motive in tables(data, "motive"):
        order = [slug(name) for _, name in texts(motive, "order")]
        if "order" in motive and all(types.get(name) in TRAIT_TYPES for name in order):
            once_each = len(order) == len(set(order)) == SYMBOLS
            if not once_each or len({types[name] for name in order}) > 1:
                message = "Its `order` must name the eight traits of one type, once each."
                yield Fault(message, "Copy a standard Motive's `order`, and rearrange it.", place=(*place, "order"))


def _shortages(data: Mapping[str, Any]) -> Iterator[Fault]:
    def values(kind: str, key: str) -> list[str]:
        return [str(entry.get(key)) for _, entry in tables(data, kind)]

    def shortage(kind: str, key: str, words: list[str], least: int, need: str, most: int = 1000) -> Iterator[Fault]:
        counts = Counter(values(kind, key))
        # A misspelt word is already reported, so do not report the shortage that it causes.
        if kind in data and set(counts) <= set(words):
            for word in words:
                if not least <= counts[word] <= most:
                    advice = "Add more." if counts[word] < least else "To bring in a new one, give it `replaces`."
                    yield Fault(f"The pack needs {need.format(word)}, and has {counts[word]}.", advice, place=(kind,))

    if "squad" in data and values("squad", "heroes") != ["1", "2", "3", "4"]:
        message = "The pack needs a [[squad]] for 1, 2, 3 and 4 heroes, in that order."
        yield Fault(message, "Give each its number as `heroes`.", place=("squad",))
    squads = [(squad.get("costumes"), squad.get("heroes")) for _, squad in tables(data, "squad")]
    dealt = max((cards * heroes for cards in range(3) for heroes in range(5) if (cards, heroes) in squads), default=0)
    yield from shortage("costume", "colour", COLOURS, dealt, f"{dealt} {{}} Costumes to deal")
    yield from shortage("crime", "tier", ["1", "2"], 4, "4 Crimes of tier {}")
    yield from shortage("trait", "type", TRAIT_TYPES, SYMBOLS, "exactly 8 {} traits", SYMBOLS)
    yield from shortage("meetup", "interest", INTERESTS, 1, "a Meetup for {} Classmates")
    interests = values("classmate", "interest")
    well_formed = len(interests) == CLASSMATES and set(interests) <= set(INTERESTS)
    if well_formed and (len(set(interests)) < 4 or interests[:4] != interests[4:]):
        advice = "Seats 0 and 4 share an Interest, and so do 1 and 5, 2 and 6, 3 and 7."
        yield Fault("Each Interest must be on one pair of opposite seats.", advice, place=("classmate",))
