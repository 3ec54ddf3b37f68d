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
MAX_COPIES: Final = {SMASH: MAX_SMASH, TEAM_UP: MAX_TEAM_UP}


@with_config(ConfigDict(extra="forbid"))
class DeckList(TypedDict):
    """A deck as lists of names. The defaults are each Character's Super, 20 Smash and 5 Team-Up."""

    characters: list[str]
    stories: list[str]
    supers: NotRequired[list[str]]
    smash: NotRequired[int]
    team_up: NotRequired[int]


_DECK_LIST: Final = TypeAdapter(DeckList)


class Copies(NamedTuple):
    """A number of copies of a card, and the line of the deck list that gives them."""

    card: int
    copies: int
    line: int | None = None


def build_deck(cards: list[Card], names: object, name: str = "") -> Deck:
    """Builds a legal deck, or raises a `ValueError` that says what is wrong with it."""
    held, unknown = look_up(cards, names)
    if wrong := unknown[:1] or [problem["message"] for problem in problems(cards, held)]:
        raise ValueError(" ".join(wrong))
    numbers = list(count_cards(held).elements())
    characters = [card for card in numbers if cards[card].kind == "character"]
    return Deck(name, characters, [card for card in numbers if card not in characters])


def look_up(cards: list[Card], names: object) -> tuple[list[Copies], list[str]]:
    """Returns the cards of a `DeckList`, legal or not, and an error message for each unknown name."""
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


def count_cards(held: list[Copies]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for card, copies, _ in held:
        counts[card] += copies
    return counts


def problems(cards: list[Card], held: list[Copies]) -> list[DeckRemark]:
    """Reports each broken deck-building rule, at the line that breaks it."""
    counts, so_far = count_cards(held), Counter[int]()
    found: list[DeckRemark] = []
    for number, copies, line in held:
        name, count = cards[number].name, counts[number]
        most = MAX_COPIES.get(number, 1)
        if copies < 0 or so_far[number] <= most < so_far[number] + copies:
            if number > TEAM_UP:
                first = next(each.line for each in held if each.card == number and each.copies)
                advice = f" It is first listed on line {first}. Remove one." if first != line else ""
                twice = "twice" if count == 2 and line else f"{count} times"
                message = f"{name} is in the deck {twice}, but only one is allowed.{advice}"
                found.append({"line": line, "message": message})
            else:
                found.append({"line": line, "message": f"The deck has {count} {name} cards, but may have 0 to {most}."})
        so_far[number] += copies
    characters = sum(count for card, count in counts.items() if cards[card].kind == "character")
    if characters != CHARACTERS:
        some = "1 Character" if characters == 1 else f"{characters} Characters"
        found.append({"line": None, "message": f"The deck has {some}, but needs exactly {CHARACTERS}."})
    if (size := counts.total() - characters) != DECK_SIZE:
        message = f"The deck has {size} cards besides its Characters, but needs exactly {DECK_SIZE}."
        found.append({"line": None, "message": message})
    return found


def presorted(cards: list[Card], pack: schema.SmashPack) -> dict[str, Deck]:
    keys = set(DeckList.__annotations__)
    return {
        entry.name: build_deck(cards, entry.model_dump(include=keys, exclude_none=True), entry.name)
        for entry in pack.deck
    }


def deck_list(cards: list[Card], deck: Deck) -> DeckList:
    return to_deck_list(cards, [Copies(card, 1) for card in deck.characters + deck.cards])


def to_deck_list(cards: list[Card], held: list[Copies]) -> DeckList:
    counts = count_cards(held)
    inside = [cards[card] for card, count in counts.items() if count > 0]
    return {
        "characters": [card.name for card in inside if card.kind == "character"],
        "supers": [card.name for card in inside if card.kind == "super"],
        "stories": [card.name for card in inside if card.kind == "story"],
        "smash": counts[SMASH],
        "team_up": counts[TEAM_UP],
    }


def unmatched_supers(cards: list[Card], held: list[Copies]) -> list[DeckRemark]:
    """Reports each Super whose Character is not in the deck, which is legal but probably a mistake."""
    counts = count_cards(held)
    return [
        {"line": line, "message": unmatched_super_message(cards, cards[card])}
        for card, copies, line in held
        if copies and cards[card].kind == "super" and not counts[cards[card].character]
    ]


def unmatched_super_message(cards: list[Card], card: Card) -> str:
    return f"{card.name} is the Super of {cards[card.character].name}, who is not in this deck."
