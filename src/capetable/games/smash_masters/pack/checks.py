"""Finds faults that involve several cards. It reads raw data, so they are listed along with schema errors."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from capetable.core.errors import Fault, KeyPath
from capetable.core.packs import name_faults, slug, unknown
from capetable.core.packs.schema_errors import sentence, tables, texts
from capetable.games.smash_masters.pack.decks import DECK_SIZE, build_deck
from capetable.games.smash_masters.pack.schema import MAX_DECKS
from capetable.games.smash_masters.rules.cards import Card

KINDS: Final = ("super", "story", "character")
_EFFECTS: Final = (("story",), ("super",), ("character", "power"))
_FILTERS: Final = (("on",), ("against",), ("for_each",), ("when", "of"), ("if", "some"), ("and_if", "some"))
# The tables in an effect that may have a Character's `name`: its filters, its steps and theirs.
_NAMING: Final = (("choose",), *_FILTERS, *((key, *inside) for key in ("cost", "steps") for inside in ((), *_FILTERS)))
# Where a pack names each kind of card.
REFERENCES: Final = {
    "character": (
        ("super", "character"),
        ("deck", "characters"),
        ("deck", "supers"),
        *((*effect, *inside, "name") for effect in _EFFECTS for inside in _NAMING),
        *((*effect, key, "character") for effect in _EFFECTS for key in ("cost", "steps")),
    ),
    "story": (("deck", "stories"),),
    "super": (("deck", "supers"),),
}
_DECK_KEYS: Final = ("characters", "stories", "supers", "smash", "team_up")


def faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    names = {kind: list(texts(data, kind, "name")) for kind in KINDS}
    taken = [((), "Smash"), ((), "Team-Up")]
    yield from (repeated := list(name_faults([*taken, *(name for kind in KINDS for name in names[kind])], "cards")))
    yield from name_faults(texts(data, "deck", "name"), "decks")

    known = {kind: {slug(name): name for _, name in names[kind]} for kind in KINDS}
    # A Super can also be named by its Character.
    known["super"] |= {slug(name): name for _, name in texts(data, "super", "character")}
    broken: set[KeyPath] = set()
    for kind, paths in REFERENCES.items():
        for path in paths:
            for place, name in texts(data, *path) if (kind, path[-1]) != ("character", "supers") else ():
                if slug(name) not in known[kind]:
                    broken.add(place[:2])
                    yield unknown(kind.capitalize(), name, known[kind].values(), place)
    if not repeated:
        yield from _deck_faults(data, broken)


def _deck_faults(data: Mapping[str, Any], broken: set[KeyPath]) -> Iterator[Fault]:
    cards = [Card(0, "smash", "Smash", "smash"), Card(1, "team-up", "Team-Up", "team-up")]
    owners = {}
    for kind in KINDS:
        for _, entry in tables(data, kind):
            owners[len(cards)] = slug(str(entry.get("character")))
            cards.append(Card(len(cards), slug(str(entry.get("name"))), str(entry.get("name")), kind))
    characters = {card.key: card.number for card in cards if card.kind == "character"}
    for card in cards:
        if card.kind == "super":
            card.character = characters.get(owners[card.number], card.number)
    for place, deck in tables(data, "deck"):
        listed = {key: deck[key] for key in _DECK_KEYS if deck.get(key) is not None}
        lists = [listed.get("characters"), listed.get("stories"), listed.get("supers", [])]
        well_formed = all(isinstance(names, list) and all(type(name) is str for name in names) for names in lists)
        well_formed = well_formed and all(len(names or ()) <= DECK_SIZE for names in lists)
        if well_formed and place not in broken and len(place) == 2 and place[1] in range(MAX_DECKS):
            try:
                build_deck(cards, listed)
            except ValueError as error:
                advice = "A deck is 6 Characters and 40 cards: usually their 6 Supers, 9 Stories, 20 Smash, 5 Team-Up."
                yield Fault(sentence(str(error)), advice, place=place)
