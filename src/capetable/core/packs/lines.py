"""Finds the line on which each key and list item of a TOML file starts, which tomllib does not report."""

import re
from typing import Final

from capetable.core.errors import Fault, KeyPath, PackError
from capetable.core.packs.limits import MAX_DEPTH, TOO_DEEP

_TOKEN: Final = re.compile(
    r"""\#[^\n]*
    | \"\"\"(?:\\.?|[^\\])*?(?:"{3,5}|\Z) | '''.*?(?:'{3,5}|\Z)
    | "(?:\\.|[^"\\\n])*"? | '[^'\n]*'?
    | [\n\[\]{},=] | [^\s\[\]{},=.\#"']+""",
    re.VERBOSE | re.DOTALL,
)


def key_lines(text: str, file: str) -> dict[KeyPath, int]:
    """Maps each place to its line. It accepts any text, and refuses nesting that would overflow tomllib's stack."""
    reader, end = _Reader(), 0
    for match in _TOKEN.finditer(text):
        token, keys = match[0], len(reader.keys)
        if token[0] != "#":
            reader.take(token)
        # Words with no dot between them are no key, however many. tomllib stops there, and names the line.
        if 0 < keys < len(reader.keys) and "." not in text[end : match.start()]:
            break
        end = match.end()
        if max(len(reader.keys), len(reader.open), len(reader.value or ())) > MAX_DEPTH:
            raise PackError(Fault(TOO_DEEP, "Look for a bracket that is never closed.", file, reader.line))
        reader.line += token.count("\n")
    return reader.lines


class _Reader:
    def __init__(self) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.line = 1
        self.table: KeyPath = ()
        # The latest index of each [[list]].
        self.latest: dict[KeyPath, int] = {}
        # The brackets that are open: the place of each, and for a list the index that it has reached.
        self.open: list[tuple[KeyPath, int | None]] = []
        self.keys: list[str] = []
        self.heading = 0
        # The place of the value being read; None while a key is.
        self.value: KeyPath | None = None

    def take(self, token: str) -> None:
        if token == "\n":
            if not self.open:
                self.keys, self.heading, self.value = [], 0, None
        elif token in "]}" and self.open:
            self.value = self.open.pop()[0]
        elif token == "," and self.open:
            place, index = self.open.pop()
            self._enter(place, None if index is None else index + 1)
        elif self.value is not None:
            self.lines.setdefault(self.value, self.line)
            if token in "[{":
                self._enter(self.value, 0 if token == "[" else None)
        elif token == "[":
            self.heading += 1
        elif token == "]":
            self._end_heading()
        elif token == "=":
            self.value = self.open[-1][0] if self.open else self.table
            for key in self.keys:
                self.value += (key,)
                self.lines.setdefault(self.value, self.line)
        else:
            self.keys.append(token[1:-1] if token[0] in "\"'" else token)

    def _enter(self, place: KeyPath, index: int | None) -> None:
        self.open.append((place, index))
        self.keys = []
        self.value = None if index is None else (*place, index)

    def _end_heading(self) -> None:
        place: KeyPath = ()
        for count, key in enumerate(self.keys, 1):
            place += (key,)
            self.lines.setdefault(place, self.line)
            if count == len(self.keys) and self.heading > 1:
                self.latest[place] = self.latest.get(place, -1) + 1
            if place in self.latest:
                place += (self.latest[place],)
        self.lines.setdefault(place, self.line)
        self.table = self.value = place
