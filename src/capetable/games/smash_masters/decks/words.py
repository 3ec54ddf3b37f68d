"""Recognises card names, counts and headings in a deck list, however they are typed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from rapidfuzz import fuzz, process

from capetable.core.packs import slug
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card

# The kinds of a heading that names no kind of card, and of a heading over cards that are not in the deck.
ANY: Final = "any"
ASIDE: Final = "aside"
_HEADINGS: Final = {
    "character": "character characters chars hero heroes team characterstack stack roster redcards",
    "super": "super supers supersandstories storiesandsupers",
    "story": "story stories",
    ASIDE: "sideboard sb maybeboard maybe considering",
    ANY: "attack attacks battle battles basic basics deck main maindeck mainboard decklist list other others total "
    "bluecards actioncards "
    "totals sum card cards name names type qty quantity count mutant mutants magic nature gadget gadgets "
    "smashteamup smashandteamup smashesteamups smashesandteamups smashteamups smashandteamups",
}
_KINDS: Final = {
    start + word + ending: kind
    for kind, words in _HEADINGS.items()
    for word in words.split()
    for start in ("", "the", "my", "our")
    for ending in ("", "card", "cards")
}
# The ways to refer to a Super by its Character's name.
_SUPER_FORMS: Final = ("super{}", "supercard{}", "superof{}", "superfor{}", "{}super", "{}ssuper", "{}supercard")

# A number in any script's digits, or in a spreadsheet's scientific format, such as `2.00E+01`.
_NUMBER: Final = r"(\d(?:[.,]\d+)?E\+0{0,2}[0-5]|\d{1,6}(?:[.,]0+)?)"
_FULL_WIDTH: Final = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_TIMES: Final = r"(?:[x×✕*]|cop(?:y|ies)(?: of)?)"
_COUNT: Final = re.compile(rf"(?:{_TIMES} ?)?{_NUMBER}(?: ?(?:{_TIMES}|cards?))?", re.IGNORECASE)
# `1 X Forced!` matches the first two patterns, so each is tried until one leaves a card's name.
_BEFORE: Final = [
    re.compile(rf"{form}(?P<name>(?!E\+\d)[^\d.,].*)", re.IGNORECASE)
    for form in (rf"{_NUMBER}(?P<bare>)", rf"{_NUMBER} ?{_TIMES}", rf"{_TIMES} ?{_NUMBER}", rf"\({_NUMBER}\)")
]
_AFTER: Final = [
    re.compile(rf"(?P<name>.*[^\d.,-])(?<!\dE\+){form}", re.IGNORECASE)
    for form in (rf"{_NUMBER} ?{_TIMES}?", rf"{_TIMES} ?{_NUMBER}", rf"\({_NUMBER}\)")
]


class NameAndCount(NamedTuple):
    name: str
    copies: int | None = None
    # Whether the count is a plain leading number, which may be a line number instead.
    bare: bool = False


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    return slug(text.replace("\u02bc", "")).replace("-", "")


def key(text: str) -> str:
    """Keeps only the letters and digits, in lower case, so that `Team Up` becomes `teamup`."""
    return _key(text[:200])


def to_half_width(text: str) -> str:
    """Converts the full-width digits and punctuation of East Asian keyboards to ASCII."""
    return text.translate(_FULL_WIDTH)


def count_in(text: str) -> int | None:
    found = _COUNT.fullmatch(to_half_width(text).strip())
    return _to_integer(found[1]) if found else None


def _to_integer(number: str) -> int | None:
    value = float(number.replace(",", "."))
    return int(value) if value.is_integer() else None


def kind_in(text: str) -> str | None:
    return _KINDS.get(key(text))


def count_splits(text: str) -> Iterator[NameAndCount]:
    """Yields each way to split a text into a name and a count. The whole text comes first, as names have digits."""
    yield NameAndCount(text)
    for form in _BEFORE:
        if (found := form.fullmatch(text)) and (copies := _to_integer(found[1])) is not None:
            yield NameAndCount(found["name"], copies, "bare" in found.groupdict())
    for form in _AFTER:
        if (found := form.fullmatch(text)) and (copies := _to_integer(found[2])) is not None:
            yield NameAndCount(found["name"], copies)


class Names:
    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self.supers: dict[int, Card] = {}
        for card in cards:
            if card.kind == "super":
                self.supers.setdefault(card.character, card)
        self._exact = {card.name: card for card in cards}
        self._by_key = {key(card.name): card for card in reversed(cards)}
        self._by_alias = {
            form.format(key(cards[character].name)): card
            for character, card in self.supers.items()
            for form in _SUPER_FORMS
        }
        for card in (cards[SMASH], cards[TEAM_UP]):
            self._by_alias |= {key(card.name) + ending: card for ending in ("s", "es", "card", "cards")}

    def exact(self, text: str) -> Card | None:
        return self._exact.get(text)

    def card(self, text: str) -> Card | None:
        return self._exact.get(text) or self._by_key.get(key(text)) or self._by_alias.get(key(text))

    def as_kind(self, card: Card, kind: str) -> Card:
        """Returns a Character's Super if `kind` is "super", and otherwise the card itself."""
        return self.supers.get(card.number, card) if kind == "super" else card

    def nearest(self, text: str, min_score: int) -> Card | None:
        """Finds the card that a misspelt or shortened name probably means. `min_score` is out of 100."""
        best: tuple[float, Card | None] = (0, None)
        for typed in (key(each.name) for each in count_splits(text)):
            # The forms with `Super` need a higher score, or a Character's name and any other word would match.
            for known, cutoff in ((self._by_key, min_score), (self._by_alias, 88)):
                found = process.extractOne(typed, list(known), scorer=fuzz.ratio, score_cutoff=cutoff)
                if found and found[1] > best[0]:
                    best = found[1], known[found[0]]
            starting = [card for name, card in self._by_key.items() if len(typed) >= 4 and name.startswith(typed)]
            if starting and best[0] < 90:
                best = 90, starting[0]
        return best[1]
