"""Packs: folders of TOML files that hold a game's cards and numbers."""

import hashlib
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Final, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, ValidationError

from capetable.core.errors import PackError
from capetable.core.saves import canonical

FORMAT: Final = 1

Origin = Literal["printed", "inferred", "original"]
# One origin for the whole card, or one for each of its parts. A fault is reported against the form that was written.
Source = Annotated[
    Annotated[Origin, Tag("whole")] | Annotated[dict[str, Origin], Tag("by part")],
    Discriminator(lambda value: "by part" if isinstance(value, dict) else "whole"),
]
Name = Annotated[str, Field(min_length=1, max_length=80)]


class Entry(BaseModel):
    """A table in a pack. A key that nobody reads is a typing mistake, so it is refused."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Number(Entry):
    value: int = Field(ge=1, le=1000)
    source: Origin


class PackFile(Entry):
    format: Literal[1]
    game: str
    name: Name


Contents = TypeVar("Contents", bound=PackFile)


class Pack:
    """A pack's files, merged. Packs with the same contents are equal."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = dict(data)
        try:
            self.text = canonical(self.data)
        except TypeError:
            raise PackError("A pack holds no dates or times. Put quotes round the one in this pack.") from None
        self.digest = hashlib.sha256(self.text.encode()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def check(self, game: str, model: type[Contents]) -> Contents:
        version = self.data.get("format")
        if isinstance(version, int) and version > FORMAT:
            raise PackError(f"This pack has format {version}, and this Capetable reads up to {FORMAT}.")
        if self.data.get("game", game) != game:
            raise PackError(f"This pack is for {self.data['game']!r}, not {game!r}.")
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            lines = [f"{self._place(fault)}: {fault['msg'].removeprefix('Value error, ')}" for fault in error.errors()]
            raise PackError("\n".join(["This pack has faults:", *lines])) from None

    def _place(self, fault: Mapping[str, Any]) -> str:
        """Where a fault is, by the card's name where it has one."""
        path = _as_written(self.data, fault["loc"])
        if fault["type"] == "missing":
            path.append(fault["loc"][-1])
        words = [str(key) for key in path]
        if len(path) > 1 and isinstance(path[1], int):
            entry = self.data[words[0]][path[1]]
            if isinstance(entry, dict) and "name" in entry:
                return f"{words[0]} {entry['name']!r} {'.'.join(words[2:])}".rstrip()
        return ".".join(words) or "pack"


def _as_written(data: Any, path: tuple[int | str, ...]) -> list[int | str]:
    """A fault's path without the steps that are not in the pack: pydantic adds one for each member of a union."""
    found: list[int | str] = []
    for key in path:
        if key in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            found.append(key)
            data = data[key]
    return found


def read_pack(folder: Traversable) -> Pack:
    """Merge a folder's TOML files in the order of their names: lists join, and any other key stands once."""
    if not (folder / "pack.toml").is_file():
        raise PackError(f"{folder} is not a pack: it has no pack.toml.")
    data: dict[str, Any] = {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if not file.name.endswith(".toml") or file.name.startswith("."):
            continue
        try:
            part = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError:
            raise PackError(f"{file.name} is not UTF-8. Save it again with that encoding.") from None
        except (tomllib.TOMLDecodeError, OSError) as error:
            raise PackError(f"{file.name}: {error}") from None
        for key, value in part.items():
            if key not in data:
                data[key] = value
            elif isinstance(value, list) and isinstance(data[key], list):
                data[key] += value
            else:
                raise PackError(f"{file.name}: {key!r} is set in another file too.")
    return Pack(data)


def slug(name: str) -> str:
    """A name without its case, accents and punctuation, which people type as they please."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"[\W_]+", "-", re.sub(r"['\u2018\u2019`\u0300-\u036f]", "", letters)).strip("-")


def origins(source: Source) -> dict[str, Origin]:
    return dict(source) if isinstance(source, dict) else {"card": source}
