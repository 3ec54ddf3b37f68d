"""Parses one line of a deck list, as free text or as a row under a spreadsheet's column headings."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from capetable.games.smash_masters.decks.documents import UnreadableError
from capetable.games.smash_masters.decks.files import MAX_LINE_LENGTH, Lines
from capetable.games.smash_masters.decks.words import (
    ANY,
    NameAndCount,
    Names,
    count_in,
    count_splits,
    key,
    kind_in,
    to_half_width,
)
from capetable.games.smash_masters.rules.cards import TEAM_UP, Card

FORMAT: Final = 1
# These limits are far above what a deck list needs, and keep reading quick.
MAX_PARTS: Final = 2000
MAX_PART_LENGTH: Final = 200
# The most parts into which the punctuation inside one name may split it.
MAX_NAME_PARTS: Final = 10

_FORMAT_LINE: Final = re.compile(r"capetable deck list, format ([0-9]{1,9})", re.IGNORECASE)
_WRITTEN: Final = re.compile(r"([0-9]{1,6}) (.+)")
_NAMED: Final = re.compile(r"(?:deck name|name|title) ?: ?(.+)", re.IGNORECASE)
_DECK_NAMED: Final = re.compile(r"deck ?: ?([^,;]*[^0-9,;])", re.IGNORECASE)
# `#3` and a spreadsheet's `#REF!` do not begin a comment.
_COMMENT: Final = re.compile(r"""["']?(?:#(?![0-9]|N/A|[A-Z/0]+[!?])|//|/\*|<!--|%|sep=.$)""")
_HASH_COLUMN: Final = re.compile(r'"?#"? *[\t|;,]')
_OPENS_CELL: Final = re.compile(r'(?:^|[\t|;,])"[^"]*$')
_END_COMMENT: Final = re.compile(r"\s(?:#(?![0-9])|//|/\*|<!--)")
_BULLET: Final = re.compile(
    r"(?:[^\w\s(\[|;,\"#]|\s|\[[ xX]?\])*(?:(?:#?[0-9]{1,3}|[a-z])[.)](?![0-9])|#[0-9]{1,3}\b)?"
)
# The comma in `2,00E+01` is a decimal one.
_SEPARATOR: Final = re.compile(r"""(?<!\d),|,(?!\d+E\+)|[\t|;:=()\[\]"“”•·]| [-\u2013\u2014+&/](?= )|  """)
# The line of dashes that closes a heading, as in `--- Stories: 9 ---`.
_RULE: Final = re.compile(r" [-~*_\u2013\u2014]{2,}(?=\s*$)")
_AND: Final = re.compile(r"(?:^| )and ", re.IGNORECASE)
_AND_SUPER: Final = re.compile(r"(.{1,200}) (?:\+|&|and) (?:(?:his|her|its|their) )?super(?: card)?", re.IGNORECASE)
_DELIMITERS: Final = "\t|;,"
_COLUMNS: Final = {
    word: role
    for role, words in {
        "name": "name names card cards cardname cardtitle title",
        "count": "count counts qty quantity copies amount howmany indeck",
        "number": "n no nr num number x",
        "kind": "type kind cardtype category section",
    }.items()
    for word in words.split()
}
_KINDS: Final = ("character", "super", "story")


@dataclass
class Mention:
    card: Card
    # The numbers that may be its count, by their position. A key that starts with "count" is certainly a count.
    numbers: dict[str, int] = field(default_factory=dict)
    kind: str = ""


@dataclass
class Row:
    line: int
    text: str
    mentions: list[Mention] = field(default_factory=list)
    # The kind of card that the row is a heading for or gives its cards, and the total that a heading states.
    kind: str = ""
    total: int | None = None
    # The parts that are not a card, a count or a heading.
    unknown: list[str] = field(default_factory=list)
    name: str | None = None
    problem: str = ""
    # Whether its cell in a column of counts is empty.
    uncounted: bool = False
    # If the row is a table's header, the headings of the columns that are not read.
    unread: list[str] | None = None


class Scanner:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._parts = 0
        self._delimiter = ""
        self._roles: list[str] = []
        self._kind_above = ""

    def rows(self, lines: Lines) -> Iterator[Row]:
        """Parses each line that has text. `MAX_PARTS` applies to all calls together."""
        self._roles = []
        at = 0
        while at < len(lines):
            number, raw = lines[at]
            at += 1
            if self._roles and raw.count('"') % 2 and _OPENS_CELL.search(raw.replace('""', "")):
                # A quoted cell may go on over several lines.
                rest = [text for _, text in lines[at : at + 8]]
                more = next((count for count, text in enumerate(rest, 1) if text.count('"') % 2), 0)
                raw, at = " ".join([raw, *rest[:more]]), at + more
            # Letters that an encoding lacks are saved as question marks.
            has_text = key(raw.strip(" \t|;,")) or "?" in raw or "\ufffd" in raw
            if has_text and (row := self._row(number, re.sub(r"[^\S\t]", " ", raw))):
                yield row

    def _row(self, number: int, raw: str) -> Row | None:
        text = raw.strip()
        row = Row(number, text)
        if comment := _COMMENT.match(text):
            if (version := _FORMAT_LINE.search(text)) and int(version[1]) > FORMAT:
                raise UnreadableError(f"This list has format {version[1]}, and this Capetable reads up to {FORMAT}.")
            # Some tools write their headings as comments, and `#` may head a column.
            row.kind = self._heading(text[comment.end() :].strip("#/* ")[:MAX_PART_LENGTH], row)
            heads = _HASH_COLUMN.match(text) and self._header(row, raw)
            return row if heads or row.kind else None
        self._count_parts(1)
        if len(text) > MAX_LINE_LENGTH:
            row.problem = f"This line has over {MAX_LINE_LENGTH:,} characters. Write a card on each line."
            return row
        # This is the form that `SmashBuilder.write` uses, which works for any name that a pack gives a card.
        if (written := _WRITTEN.fullmatch(text)) and (card := self._names.exact(written[2])):
            row.mentions.append(Mention(card, {"front": int(written[1])}))
            return row
        # `Deck:` names the deck only on the first line. Elsewhere it is a heading.
        named = _NAMED.fullmatch(text) or (self._parts == 1 and _DECK_NAMED.fullmatch(text))
        if named:
            row.name = named[1]
        elif not self._header(row, raw) and not self._under_header(row, raw):
            self._free_text(row, text)
        return row

    def _count_parts(self, parts: int) -> None:
        self._parts += parts
        if self._parts > MAX_PARTS:
            raise UnreadableError(f"This is too long for a deck list: it has over {MAX_PARTS:,} lines and cells.")

    def _heading(self, text: str, row: Row) -> str:
        for counted in count_splits(text):
            if kind := kind_in(counted.name):
                row.total = counted.copies
                return kind
        return ""

    # Tables.

    def _header(self, row: Row, raw: str) -> bool:
        for delimiter in _DELIMITERS:
            cells = _cells(raw, delimiter) if delimiter in raw else []
            filled = [cell for cell in cells if cell]
            if len(filled) < 2 or any(count_in(cell) is not None for cell in filled):
                continue
            roles = ["number" if cell == "#" else _COLUMNS.get(key(cell), "") for cell in cells]
            if "name" not in roles:
                # A column for each kind of card.
                roles = [role or _kind(cell) for role, cell in zip(roles, cells, strict=True)]
                if sum(role in _KINDS for role in roles) < 2:
                    continue
            if any(self._names.card(cell) for cell in filled):
                continue
            roles = ["" if role in roles[:at] else role for at, role in enumerate(roles)]
            self._delimiter, self._roles, self._kind_above = delimiter, roles, ""
            row.unread = [cell for cell, role in zip(cells, roles, strict=True) if cell and not role]
            return True
        return False

    def _under_header(self, row: Row, raw: str) -> bool:
        """Parses a row under a table's header. It returns False if the row does not fit the columns."""
        cells = _cells(raw, self._delimiter) if self._roles else []
        if len(cells) > len(self._roles) and "name" in self._roles:
            # In a typed table, the commas in a name are often not quoted.
            at = self._roles.index("name")
            end = at + min(len(cells) - len(self._roles), MAX_NAME_PARTS) + 1
            if self._names.card(whole := " ".join(cells[at:end])):
                cells[at:end] = [whole]
        if len(cells) < 2 or any(cells[len(self._roles) :]):
            return False
        self._count_parts(len(cells) // 8)
        placed = list(zip(self._roles, cells, strict=False))
        if "name" not in self._roles:
            for role, cell in placed:
                before = len(row.mentions)
                self._free_text(row, cell)
                for mention in row.mentions[before:]:
                    mention.kind = role
            return True
        by_role = dict(placed)
        # A merged cell is saved in its first row alone.
        self._kind_above = by_role.get("kind") or self._kind_above
        if not by_role.get("name"):
            self._free_text(row, raw)
            if not row.mentions and row.kind != ANY and count_in(by_role.get("count", "")):
                row.problem = "This row has a count and no name. Fill the name in, or take the row out."
            return True
        self._free_text(row, by_role["name"])
        if not row.mentions and row.unknown:
            row.total = count_in(by_role.get("count", "")) or row.total
        if row.mentions and (written := by_role.get("count", "")) and count_in(written) is None:
            row.problem = f"“{written[:40]}” is not a count. Write a whole number."
        row.uncounted = "count" in self._roles and not by_role.get("count")
        kinds = [self._kind_above] if "kind" in self._roles else [cell for role, cell in placed if not role]
        for mention in row.mentions:
            mention.kind = mention.kind or next(filter(None, map(_kind, kinds)), "")
            for at, (role, cell) in enumerate(placed):
                counts = role == "count" or (role != "name" and "count" not in self._roles)
                if counts and (number := count_in(cell)) is not None:
                    mention.numbers[f"column {at}" if role != "count" else "count column"] = number
        return True

    # Free text.

    def _free_text(self, row: Row, text: str) -> None:
        text = _END_COMMENT.split(to_half_width(text), 1)[0]
        parts = self._parts_of(text)
        self._count_parts(len(parts))
        items = list(self._items(row, parts))
        found = [item for item in items if isinstance(item, Mention)]
        if not found:
            numbers = [item for item in items if isinstance(item, int)]
            row.total = numbers[0] if numbers else row.total
            if not row.kind and not row.unknown and text.strip():
                row.unknown.append(text.strip())
            return
        # A number belongs to the card before it, unless the line begins with a number.
        for at, item in enumerate(items):
            if isinstance(item, int):
                before = [each for each in items[:at] if isinstance(each, Mention)][-1:]
                after = [each for each in items[at:] if isinstance(each, Mention)][:1]
                owner = (after + before if isinstance(items[0], int) else before + after)[0]
                owner.numbers[f"part {at}"] = item
        row.mentions += _merge_repeats(found, row.kind)

    def _parts_of(self, text: str) -> list[str]:
        bullet = _BULLET.match(text)
        text = _RULE.sub("", text[bullet.end() if bullet else 0 :]).strip()
        both = _AND_SUPER.fullmatch(text)
        if both and (owner := self._mention([both[1]])[1]) and (own := self._names.supers.get(owner.card.number)):
            return [both[1], own.name]
        parts: list[str] = []
        for part in filter(key, map(str.strip, _SEPARATOR.split(text))):
            # `and` separates two cards, unless it is in a name or a remark.
            pieces = [piece for piece in _AND.split(part[:MAX_PART_LENGTH], 2) if piece]
            apart = pieces != [part] and not self._mention([part])[1] and not self._heading(part, Row(0, ""))
            parts += pieces if apart and len(part) <= MAX_PART_LENGTH and all(map(self._is_card, pieces)) else [part]
        return parts

    def _is_card(self, text: str) -> bool:
        return self._mention([text])[1] is not None

    def _items(self, row: Row, parts: list[str]) -> Iterator[Mention | int]:
        at = 0
        while at < len(parts):
            part = parts[at]
            size, mention = self._mention(parts[at : at + MAX_NAME_PARTS])
            at += size
            if mention:
                yield mention
            elif (number := count_in(part)) is not None:
                yield number
            elif len(part) <= MAX_PART_LENGTH and (kind := self._heading(part, row)):
                row.kind = kind if row.kind in ("", ANY) else row.kind
            else:
                row.unknown.append(part[:MAX_PART_LENGTH])

    def _mention(self, parts: list[str]) -> tuple[int, Mention | None]:
        """Finds the longest run of leading parts that names a card, and returns its length and the card."""
        for size in range(len(parts), 0, -1):
            text = " ".join(parts[:size])
            if len(text) > MAX_PART_LENGTH:
                continue
            # A number in a cell of its own is not a count within the name, though it may be part of the name.
            apart = size > 1 and any(count_in(part) is not None for part in (parts[0], parts[size - 1]))
            for counted in [NameAndCount(text)] if apart else count_splits(text):
                if card := self._names.card(counted.name):
                    where = "front" if counted.bare else "count"
                    return size, Mention(card, {} if counted.copies is None else {where: counted.copies})
            # The line's number and a count, as in `3 Zebro x1`.
            numbered = None if apart else _WRITTEN.fullmatch(text)
            for counted in count_splits(numbered[2]) if numbered else ():
                if numbered and counted.copies is not None and (card := self._names.card(counted.name)):
                    return size, Mention(card, {"front": int(numbered[1]), "count": counted.copies})
        return 1, None


def _merge_repeats(found: list[Mention], kind: str) -> list[Mention]:
    """Merges two mentions that mean one card: a name and its type, or `Nine Lives (Cat Lady)`."""
    if len(found) == 2:
        first, second = found
        typed = first.card is second.card and first.card.number <= TEAM_UP and not (first.numbers and second.numbers)
        owned = first.card.kind == "super" and first.card.character == second.card.number
        if typed or owned:
            return [Mention(first.card, first.numbers | second.numbers)]
    for mention in found:
        mention.kind = _kind(kind)
    return found


def _kind(text: str) -> str:
    kind = kind_in(text)
    return kind if kind in _KINDS else ""


def _cells(raw: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([raw], delimiter=delimiter, skipinitialspace=True))]
    except csv.Error:
        return []
