"""Checks the deck-building rules, and converts decks to and from lists of card names."""

from collections import Counter
from collections.abc import Mapping
from typing import Final, NamedTuple, NotRequired

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from capetable.core.decks import DeckRemark
from capetable.core.errors import faults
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


class Copies(NamedTuple):
    """So many of a card, and the line of a list that says so."""

    card: int
    copies: int
    line: int | None = None


def build_deck(cards: list[Card], names: object, name: str = "") -> Deck:
    """A legal deck, or a `ValueError` that says what is wrong with it."""
    held, unknown = look_up(cards, names)
    if wrong := unknown[:1] or [problem["message"] for problem in problems(cards, held)]:
        raise ValueError(" ".join(wrong))
    numbers = list(counted(held).elements())
    characters = [card for card in numbers if cards[card].kind == "character"]
    return Deck(name, characters, [card for card in numbers if card not in characters])


def look_up(cards: list[Card], names: object) -> tuple[list[Copies], list[str]]:
    """The cards of a `DeckList`, legal or not; and a complaint for each name that is no card's."""
    if not isinstance(names, Mapping):
        raise ValueError(
            f"a deck is a presorted deck’s name, or a mapping of `characters` and `stories`, not {names!r}."
        )
    try:
        given = _DECK_LIST.validate_python(names)
    except ValidationError as error:
        raise ValueError(f"{faults(error.errors())[0]}.") from None
    unknown = []

    def numbers(kind: str, wanted: list[str]) -> list[int]:
        found = []
        for name in wanted:
            try:
                found.append(find(cards, kind, name).number)
            except ValueError as error:
                unknown.append(str(error))
        return found

    characters = numbers("character", given["characters"])
    if "supers" in given:
        supers = numbers("super", given["supers"])
    else:
        supers = [card.number for card in cards if card.kind == "super" and card.character in characters]
    held = [Copies(card, 1) for card in characters + supers + numbers("story", given["stories"])]
    basics = [Copies(SMASH, given.get("smash", MAX_SMASH)), Copies(TEAM_UP, given.get("team_up", MAX_TEAM_UP))]
    return held + basics, unknown


def counted(held: list[Copies]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for card, copies, _ in held:
        counts[card] += copies
    return counts


def problems(cards: list[Card], held: list[Copies]) -> list[DeckRemark]:
    """Each rule that is broken, at the line that breaks it."""
    counts, so_far = counted(held), Counter[int]()
    found: list[DeckRemark] = []
    for number, copies, line in held:
        name, count = cards[number].name, counts[number]
        most = {SMASH: MAX_SMASH, TEAM_UP: MAX_TEAM_UP}.get(number, 1)
        if copies < 0 or so_far[number] <= most < so_far[number] + copies:
            if number > TEAM_UP:
                first = next(each.line for each in held if each.card == number and each.copies)
                mend = f" It is first on line {first}; take one out." if first != line else ""
                twice = "twice" if count == 2 and line else f"{count} times"
                found.append({"line": line, "message": f"{name} is there {twice}, and may be there once.{mend}"})
            else:
                found.append({"line": line, "message": f"It has {count} {name} cards, and may have 0 to {most}."})
        so_far[number] += copies
    characters = sum(count for card, count in counts.items() if cards[card].kind == "character")
    if characters != CHARACTERS:
        some = "1 Character" if characters == 1 else f"{characters} Characters"
        found.append({"line": None, "message": f"It has {some}, and needs exactly {CHARACTERS}."})
    if (size := counts.total() - characters) != DECK_SIZE:
        message = f"It has {size} cards besides its Characters, and needs exactly {DECK_SIZE}."
        found.append({"line": None, "message": message})
    return found


def presorted(cards: list[Card], pack: schema.SmashPack) -> dict[str, Deck]:
    keys = set(DeckList.__annotations__)
    return {
        entry.name: build_deck(cards, entry.model_dump(include=keys, exclude_none=True), entry.name)
        for entry in pack.deck
    }


def deck_list(cards: list[Card], deck: Deck) -> DeckList:
    return listed(cards, [Copies(card, 1) for card in deck.characters + deck.cards])


def listed(cards: list[Card], held: list[Copies]) -> DeckList:
    counts = counted(held)
    inside = [cards[card] for card, count in counts.items() if count > 0]
    return {
        "characters": [card.name for card in inside if card.kind == "character"],
        "supers": [card.name for card in inside if card.kind == "super"],
        "stories": [card.name for card in inside if card.kind == "story"],
        "smash": counts[SMASH],
        "team_up": counts[TEAM_UP],
    }


def strays(cards: list[Card], held: list[Copies]) -> list[DeckRemark]:
    """Supers without their Characters: legal, and probably not meant."""
    counts = counted(held)
    return [
        {"line": line, "message": stray(cards, cards[card])}
        for card, copies, line in held
        if copies and cards[card].kind == "super" and not counts[cards[card].character]
    ]


def stray(cards: list[Card], card: Card) -> str:
    return f"{card.name} is the Super of {cards[card.character].name}, who is not in this deck."
