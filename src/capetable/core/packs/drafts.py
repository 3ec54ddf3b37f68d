"""`Draft`, a pack as its author wrote it, before it is merged with the standard pack and checked."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Final

from capetable.core.errors import Fault, KeyPath, PackError
from capetable.core.packs.limits import value_faults
from capetable.core.packs.lines import key_lines
from capetable.core.packs.schema_errors import card_keys, named, tables
from capetable.core.text_files import binary_kind, decode

_ADVICE: Final = {
    "^```": "Take this line out: it marks an example on a page, and is no part of it.",
    "[\xa0\u200b]": "It holds an odd kind of space. Type its spaces again.",
    "[“”]|=\\s*[‘’]": 'Use straight quotes (") round text, not curly ones.',
    r"^\s*[\w-]+\s*:": "Write `key = value`, with an equals sign.",
    r"=\s*(True|False|TRUE|FALSE)\b": "Write `true` and `false` in small letters.",
    r"=\s*(?!true|false)[^\W\d]": 'Put quotes round text: key = "text".',
    r"\\": "Write / for \\ in a file's name.",
}


@dataclass
class Draft:
    data: dict[str, Any]
    # The file and line of each place in `data`.
    lines: dict[KeyPath, tuple[str, int]] = field(default_factory=dict, compare=False)
    # What could not be read, and so is not in `data`.
    faults: list[Fault] = field(default_factory=list, compare=False)
    # The files in pictures/ that cannot be used, each with the reason. One is a fault only if a card names it.
    unusable: dict[str, str] = field(default_factory=dict, compare=False)

    def locate(self, fault: Fault) -> Fault:
        """Adds to a fault the file and line of its place, or of the nearest table or list that holds it."""
        if fault.place is None and fault.card is not None:
            # A trial knows a card by its name alone.
            for start, entry in tables(self.data, *card_keys(fault.card.kind)):
                if entry.get("name") == fault.card.name:
                    fault = replace(fault, place=start + (fault.path or ()))
        place = fault.place or ()
        for end in range(len(place), 0, -1):
            if place[:end] in self.lines:
                file, line = self.lines[place[:end]]
                return replace(fault, file=file, line=line)
        # A key that is missing from the top belongs in the main file.
        return replace(fault, file=self.lines["game",][0]) if len(place) == 1 and ("game",) in self.lines else fault


def parse(files: Mapping[str, bytes]) -> Draft:
    """Merge TOML files in the order of their names: lists join, and any other key stands once."""
    draft = Draft({})
    for file in sorted(files):
        text = _text(files[file])
        if binary_kind(files[file]) or "\0" in text:
            draft.faults.append(Fault("This is not a plain text file.", "Save it as plain text, in UTF-8.", file))
            continue
        try:
            lines = key_lines(text, file)
            part = Draft(tomllib.loads(text), {place: (file, line) for place, line in lines.items()})
        except PackError as error:
            draft.faults += error.faults
        except (ValueError, RecursionError) as error:
            draft.faults.append(_syntax_fault(file, text, str(error)))
        else:
            _join(draft, part, file)
    return draft


def _join(draft: Draft, part: Draft, file: str) -> None:
    if faults := list(value_faults(part.data)):
        draft.faults += [part.locate(replace(named(fault, part.data), file=file)) for fault in faults]
        return
    before: dict[str | int, int] = {}
    for key, value in part.data.items():
        if key == "pictures":
            fault = Fault("Pictures are files, not keys.", "Put them in the folder pictures/.", file, place=(key,))
            draft.faults.append(part.locate(fault))
        elif key not in draft.data:
            draft.data[key] = value
        elif isinstance(value, list) and isinstance(draft.data[key], list):
            before[key] = len(draft.data[key])
            draft.data[key] += value
        else:
            fault = Fault(f"{key!r} is set in another file too.", "Keep one of the two.", file, place=(key,))
            draft.faults.append(part.locate(fault))
    for place, line in part.lines.items():
        if len(place) > 1 and isinstance(place[1], int):
            place = (place[0], place[1] + before.get(place[0], 0), *place[2:])
        draft.lines.setdefault(place, line)


def _text(data: bytes) -> str:
    text = re.sub(r"\r+\n?", "\n", decode(data).lstrip("\ufeff").rstrip("\x1a"))
    # Text copied from a web page is indented with no-break spaces.
    return re.sub(r"(?m)^[ \xa0]+", lambda found: " " * len(found[0]), text)


def _syntax_fault(file: str, text: str, error: str) -> Fault:
    lines = text.rstrip("\n").split("\n")
    found = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)$", error)
    if found is None:
        return Fault("A number in this file is too long to read.", "Write a small whole number.", file)
    number = min(int(found[1] or len(lines)), len(lines))
    if re.match("Cannot (overwrite|declare|mutate|redefine)|Duplicate", error):
        advice = "Keep one of the two. Each card starts with a heading in double brackets, such as [[story]]."
        return Fault("This key or heading is there twice.", advice, file, number)
    line = lines[number - 1][:300]
    advice = next(
        (words for pattern, words in _ADVICE.items() if re.search(pattern, line)),
        "Look here and on the line before for a missing quote, comma or bracket. Keep each { } on one line.",
    )
    return Fault(f"This line is not TOML: {line.strip()[:60]!r}.", advice, file, number)
