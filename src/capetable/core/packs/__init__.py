"""`Pack`, a game's complete cards and numbers as a save holds them. The submodules read, merge and write drafts."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, Final, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, ValidationError

from capetable.core.canonical import canonical
from capetable.core.errors import Fault, KeyPath, PackError, did_you_mean
from capetable.core.packs.limits import MAX_TEXT, value_faults
from capetable.core.packs.pictures import decoded, stored_faults
from capetable.core.packs.schema_errors import named, schema_faults, shown

FORMAT: Final = 2

Origin = Literal["printed", "inferred", "original", "pack"]
# One origin for the whole card, or one for each of its parts. A fault is reported against the form that was written.
Source = Annotated[
    Annotated[Origin, Tag("whole")] | Annotated[dict[str, Origin], Tag("by part")],
    Discriminator(lambda value: "by part" if isinstance(value, dict) else "whole"),
    Field(default="pack", description="Where it comes from. Leave it out, and it is this pack’s own."),
]
Name = Annotated[str, Field(min_length=1, max_length=80)]
_Word = TypeVar("_Word")
# A list of words, in which a single word needs no brackets.
OneOrMore = Annotated[
    list[_Word],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    AfterValidator(lambda values: list(dict.fromkeys(values))),
]

StableId = Annotated[
    str,
    Field(default="", max_length=80, description="What decks know it by once it is renamed; if left out, its name."),
]


class Entry(BaseModel):
    """A table in a pack. A key that nobody reads is a typing mistake, so it is refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Face(Entry):
    name: Name = Field(description="The name on the card.")
    id: StableId
    flavour: str = Field("", max_length=200, description="A line of colour, with no effect on play.")
    picture: str = Field(
        "", pattern=r"^[a-z0-9-]*(\.(png|jpg|webp))?$", description="One of our drawings, or a file in pictures/."
    )
    source: Source


class Number(Entry):
    value: int = Field(ge=1, le=1000, description="The number.")
    source: Origin = Field("pack", description="Where it comes from.")


class PackFile(Entry):
    format: Literal[1, 2] = Field(description="The version of the pack format.")
    game: str = Field(description="The game that the pack is for.")
    name: Name = Field(description="The pack’s name, as the table shows it.")
    pictures: dict[str, str] = Field({}, description="The pack’s own pictures in base64, by file name.")


Contents = TypeVar("Contents", bound=PackFile)


class Pack:
    """A pack's files, merged. Packs with the same contents are equal."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = dict(data)
        self.text = canonical(self.data)
        self.digest = hashlib.sha256(self.text.encode()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_text, (self.text,)

    @cached_property
    def pictures(self) -> dict[str, bytes]:
        """The pack's own pictures, by the names that its cards give. Each name's ending matches its format."""
        return {name: decoded(text) for name, text in self.data.get("pictures", {}).items()}

    @cached_property
    def memory(self) -> int:
        """An estimate of the bytes that a game with this pack takes. Cards become many small objects."""
        pictures = sum(map(len, self.data.get("pictures", {}).values()))
        return 3 * pictures + 42 * (len(self.text) - pictures)

    def check(
        self, game: str, model: type[Contents], between: Callable[[Mapping[str, Any]], Iterable[Fault]]
    ) -> Contents:
        """Returns the validated contents, or raises every fault. `between` finds the faults that span cards."""
        data = self.data
        if isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise PackError(newer_format(data["format"]))
        if data.get("game", game) != game:
            raise PackError(other_game(data["game"], game))
        faults = list(value_faults(data))
        if not faults and len(canonical({**data, "pictures": None})) > MAX_TEXT:
            faults.append(Fault(f"The pack's cards take more than {MAX_TEXT // 1000} kB.", "Split it into two packs."))
        if not faults:
            faults = [*between(data), *stored_faults(data.get("pictures"))]
            try:
                contents = model.model_validate(data)
            except ValidationError as error:
                faults[:0] = schema_faults(model, data, error)
        if faults:
            raise PackError(*(named(fault, data) for fault in faults))
        return contents


@lru_cache(maxsize=8)
def _from_text(text: str) -> Pack:
    """Unpickles a pack. It is cached because every pickled state includes its pack, nearly always the same."""
    return Pack(json.loads(text))


def newer_format(version: int) -> Fault:
    message = f"This pack has format {version}, and this Capetable reads up to {FORMAT}."
    return Fault(message, "Upgrade Capetable to use it.", place=("format",))


def other_game(given: object, wanted: str) -> Fault:
    return Fault(f"This pack is for {shown(given)}, not {wanted!r}.", "Use it with that game.", place=("game",))


def name_faults(names: Iterable[tuple[KeyPath, str]], things: str) -> Iterator[Fault]:
    first: dict[str, KeyPath] = {}
    for place, name in names:
        if name and not slug(name):
            yield Fault(f"The name {shown(name)} has no letter or digit.", "Add one.", place=place)
        elif name and first.setdefault(slug(name), place) != place:
            # The author may have written either of the two, so both are reported.
            places = [each for each in (first[slug(name)], place) if each]
            lists = list(dict.fromkeys(f"[[{each[0]}]]" for each in places))
            where = f", under {' and '.join(lists)}" if len(lists) > 1 else ""
            for each in places:
                message = f"Two {things} are called {shown(name)}{where}."
                yield Fault(message, "Give each a name of its own.", place=each)


def unknown(kind: str, name: str, known: Iterable[str], place: KeyPath) -> Fault:
    suggestion = did_you_mean(name[:80], known).strip() or "Add it to the pack, or name another here."
    return Fault(f"There is no {kind} called {shown(name)}.", suggestion, place=place)


def slug(name: str) -> str:
    """A name without its case, accents and punctuation, which people type as they please."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"[\W_]+", "-", re.sub(r"['\u2018\u2019`\u0300-\u036f]", "", letters)).strip("-")


def stable_id(entry: Mapping[str, Any]) -> str:
    """What an entry of a pack is known by, whatever it is called now."""
    return slug(str(entry.get("id", ""))) or slug(str(entry.get("name", "")))


def origins(source: Source) -> dict[str, Origin]:
    return dict(source) if isinstance(source, dict) else {"card": source}
