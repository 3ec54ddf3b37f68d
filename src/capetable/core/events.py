"""Game events. They are stored as flat tuples, and turned into sentences only when somebody reads the log."""

from collections.abc import Mapping
from string import Formatter
from typing import Any, Final, NotRequired

from typing_extensions import TypedDict

# (audience, kind, *details). The audience has one bit for each seat that may see the event.
Happening = tuple[Any, ...]

# Every seat, and spectators too.
EVERYONE: Final = -1


class Phrase(TypedDict):
    """A piece of a sentence. One that names a card opens it; one that names a seat takes its player's name."""

    text: str
    card: NotRequired[str]
    seat: NotRequired[int]


class Event(TypedDict):
    kind: str
    text: str
    phrases: list[Phrase]
    about: dict[str, int | str]


def is_well_formed(happening: Happening, players: int) -> bool:
    """Details are small numbers, except for the words that a seat says."""
    details = happening[2:]
    if happening[1] == "said":
        return len(details) == 2 and details[0] in range(players) and isinstance(details[1], str)
    return all(isinstance(detail, int) and -1 <= detail < 2**31 for detail in details)


def seen_by(seat: int | None, events: list[Happening]) -> list[Happening]:
    if seat is None:
        return [happening for happening in events if happening[0] == EVERYONE]
    bit = 1 << seat
    return [happening for happening in events if happening[0] & bit]


def player(seat: int) -> Phrase:
    return {"text": f"Player {seat + 1}", "seat": seat}


def owned(seat: int, thing: Phrase) -> list[Phrase]:
    """Such as `Player 2’s Cat Lady`. The page shows the reader's own as `your Cat Lady`."""
    return [player(seat), {"text": "’s "}, thing]


def listed(phrases: list[Phrase]) -> list[Phrase]:
    """The phrases as `A, B and C`."""
    result: list[Phrase] = []
    for index, phrase in enumerate(phrases):
        if index:
            result.append({"text": " and " if index == len(phrases) - 1 else ", "})
        result.append(phrase)
    return result


def sentence(template: str, fillings: Mapping[str, list[Phrase]]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for text, name, _, _ in Formatter().parse(template):
        if text:
            phrases.append({"text": text})
        if name:
            phrases += fillings[name]
    return phrases


def closed(phrases: list[Phrase]) -> list[Phrase]:
    """With a full stop, unless the last name brings its own mark."""
    return phrases if phrases[-1]["text"].endswith(("!", "?", ".")) else [*phrases, {"text": "."}]


def plain(phrases: list[Phrase]) -> str:
    return "".join(phrase["text"] for phrase in phrases)


def event(kind: str, phrases: list[Phrase], about: dict[str, int | str]) -> Event:
    return {"kind": kind, "text": plain(phrases), "phrases": phrases, "about": about}
