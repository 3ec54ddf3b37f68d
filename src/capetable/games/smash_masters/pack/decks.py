"""The deck rules, the presorted decks, and decks as lists of names."""

from collections import Counter
from collections.abc import Mapping
from typing import Final, NotRequired

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from capetable.core.errors import PackError, faults
from capetable.games.smash_masters.pack import schema
from capetable.games.smash_masters.pack.tables import find
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card, Deck

CHARACTERS: Final = 6
DECK_SIZE: Final = 40
MAX_SMASH: Final = 20
MAX_TEAM_UP: Final = 5


@with_config(ConfigDict(extra="forbid"))
class DeckList(TypedDict):
    """A deck by its cards' names. What is left out is the usual: each Character's Super, 20 Smash, 5 Team-Up."""

    characters: list[str]
    stories: list[str]
    supers: NotRequired[list[str]]
    smash: NotRequired[int]
    team_up: NotRequired[int]


_DECK_LIST: Final = TypeAdapter(DeckList)


def build_deck(cards: list[Card], names: object, name: str = "") -> Deck:
    """A legal deck, or a `ValueError` that says what is wrong with it."""
    if not isinstance(names, Mapping):
        raise ValueError(
            f"a deck is a presorted deck’s name, or a mapping of `characters` and `stories`, not {names!r}."
        )
    try:
        listed = _DECK_LIST.validate_python(names)
    except ValidationError as error:
        raise ValueError(f"{faults(error.errors())[0]}.") from None
    characters = [find(cards, "character", each).number for each in listed["characters"]]
    if "supers" in listed:
        supers = [find(cards, "super", each).number for each in listed["supers"]]
    else:
        supers = [card.number for card in cards if card.kind == "super" and card.character in characters]
    stories = [find(cards, "story", each).number for each in listed["stories"]]
    smash = listed.get("smash", MAX_SMASH)
    team_up = listed.get("team_up", MAX_TEAM_UP)

    problems = [
        f"{cards[card].name} is there {count} times, and may be there once."
        for card, count in Counter(characters + supers + stories).items()
        if count > 1
    ]
    if len(characters) != CHARACTERS:
        problems.append(f"It has {len(characters)} Characters, and needs exactly {CHARACTERS}.")
    for kind, count, most in (("Smash", smash, MAX_SMASH), ("Team-Up", team_up, MAX_TEAM_UP)):
        if not 0 <= count <= most:
            problems.append(f"It has {count} {kind} cards, and may have 0 to {most}.")
    if (size := smash + team_up + len(supers) + len(stories)) != DECK_SIZE:
        problems.append(f"It has {size} cards besides its Characters, and needs exactly {DECK_SIZE}.")
    if problems:
        raise ValueError(" ".join(problems))
    return Deck(name, characters, [SMASH] * smash + [TEAM_UP] * team_up + supers + stories)


def presorted(cards: list[Card], pack: schema.SmashPack) -> dict[str, Deck]:
    decks: dict[str, Deck] = {}
    for entry in pack.deck:
        if entry.name in decks:
            raise PackError(f"Two decks are called {entry.name!r}.")
        try:
            decks[entry.name] = build_deck(
                cards, {"characters": entry.characters, "stories": entry.stories}, entry.name
            )
        except ValueError as error:
            raise PackError(f"deck {entry.name!r}: {error}") from None
    return decks


def deck_list(cards: list[Card], deck: Deck) -> DeckList:
    held = [cards[card] for card in deck.cards]
    return {
        "characters": [cards[card].name for card in deck.characters],
        "supers": [card.name for card in held if card.kind == "super"],
        "stories": [card.name for card in held if card.kind == "story"],
        "smash": deck.cards.count(SMASH),
        "team_up": deck.cards.count(TEAM_UP),
    }


def warnings(cards: list[Card], deck: Deck) -> list[str]:
    """What is legal and probably not meant."""
    return [
        f"{card.name} is the Super of {cards[card.character].name}, who is not in this deck."
        for card in (cards[number] for number in deck.cards)
        if card.kind == "super" and card.character not in deck.characters
    ]
