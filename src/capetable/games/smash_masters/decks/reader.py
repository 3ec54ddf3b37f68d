"""Reads a deck list. Every line is used or reported, and no name is guessed."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import Final

from capetable.core.decks import DeckReading, DeckRemark, UnreadLine, in_words
from capetable.games.smash_masters.decks.documents import UnreadableError
from capetable.games.smash_masters.decks.files import Lines, sheets_of
from capetable.games.smash_masters.decks.rows import Mention, Row, Scanner
from capetable.games.smash_masters.decks.words import ANY, ASIDE, Names, count_splits, key
from capetable.games.smash_masters.pack import decks
from capetable.games.smash_masters.pack.decks import DECK_SIZE, MAX_SMASH, MAX_TEAM_UP, Copies
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card

MAX_NAME_LENGTH: Final = 80
# The similarity to a card's name, out of 100, at which that card is suggested, and at which a typo is assumed.
SUGGESTION_SCORE: Final = 60
TYPO_SCORE: Final = 80
# A line with this many cards is a list of cards, so any other text in it is taken for a misspelt card.
MIN_CARDS_IN_A_LIST: Final = 3

_ONE_COPY: Final = re.compile(r"(?:1|[0-9]+x|x[0-9]+|\([0-9]+\))\s", re.IGNORECASE)


def read(names: Names, source: bytes | str) -> DeckReading:
    reading = _Reading(names)
    try:
        reading.take_sheets(sheets_of(source))
    except UnreadableError as error:
        reading.problem(None, str(error))
    return {
        "name": reading.name,
        "deck": dict(decks.to_deck_list(names.cards, reading.held)),
        "problems": sorted(reading.problems, key=_line_order),
        "notes": sorted(reading.notes, key=_line_order),
        "unread": reading.unread,
    }


def _line_order(remark: DeckRemark) -> tuple[bool, int]:
    return remark["line"] is None, remark["line"] or 0


class _Reading:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._cards = names.cards
        self.name = ""
        self.held: list[Copies] = []
        self.problems: list[DeckRemark] = []
        self.notes: list[DeckRemark] = []
        self.unread: list[UnreadLine] = []
        self._section = ANY
        self._no_supers = False

    def problem(self, line: int | None, message: str) -> None:
        self.problems.append({"line": line, "message": message})

    def note(self, line: int | None, message: str) -> None:
        self.notes.append({"line": line, "message": message})

    def _leave_unread(self, line: int, message: str, meant: Card | None = None, copies: int = 1) -> None:
        self.problem(line, message)
        card = meant.name if meant else None
        self.unread.append({"message": in_words(self.problems[-1]), "card": card, "copies": copies})

    def take_sheets(self, sheets: dict[str, Lines]) -> None:
        """Reads the deck from the first sheet that names a card."""
        scanner = Scanner(self._names)
        for name, lines in sheets.items():  # noqa: B007 - the last is used below
            rows = list(scanner.rows(lines))
            if any(row.mentions for row in rows):
                break
        if others := [other for other in sheets if other != name]:
            skipped = _excerpt(", ".join(others))
            self.note(None, f"The sheet “{_excerpt(name)}” was read, and these were not: {skipped}.")
        self._take(rows)

    def _take(self, rows: list[Row]) -> None:
        title = rows.pop(0) if _is_title(rows) else None
        self._drop_numbering(rows)
        header = next((at for at, row in enumerate(rows) if row.unread is not None or row.mentions), 0)
        for at, row in enumerate(rows):
            if at < header and rows[header].unread is not None and row.unknown:
                self.note(row.line, f"“{_excerpt(row.text)}” is above the table, and was read as a title.")
            elif _heads_its_own_cards(row, rows, at) or _heads_both_basics(row, rows, at):
                self._section = ANY
            else:
                self._take_row(row)
        if self.held:
            self._fill_in()
            self.problems += decks.problems(self._cards, self.held)
            self.notes += decks.unmatched_supers(self._cards, self.held)
            self._check_totals(rows)
            self._check_lone_basics(rows)
        else:
            self.problem(None, "The list names no card. Write a card on each line, such as “20 Smash”.")
        if title:
            self._take_title(title, rows)

    def _take_title(self, row: Row, rows: list[Row]) -> None:
        meant = self._names.nearest(row.text[:200], TYPO_SCORE)
        # A leading count means that the line is a card, if the next card has a count too.
        counted = _ONE_COPY.match(row.text) and next((each.mentions[0].numbers for each in rows if each.mentions), None)
        if counted or (meant and self.problems and all(each.card != meant.number for each in self.held)):
            self._report_unknown(row, _excerpt(row.text))
        else:
            self.name = self.name or _excerpt(row.text)
            self.note(row.line, f"“{_excerpt(row.text)}” is not a card, so it was read as the deck’s name.")

    def _take_row(self, row: Row) -> None:
        if row.name is not None:
            if self.name:
                self.note(row.line, f"This line names the deck again, and replaces “{self.name}”.")
            self.name = row.name[:MAX_NAME_LENGTH].strip()
        elif row.unread is not None:
            self._section = ANY
            if row.unread:
                self.note(row.line, f"These columns were not read: {_excerpt(', '.join(row.unread))}.")
        elif row.problem:
            self._leave_unread(row.line, row.problem, row.mentions[0].card if row.mentions else None)
        else:
            if row.kind and not row.mentions and not row.unknown:
                self._section = row.kind
                self._no_supers |= row.kind == "super" and row.total == 0
            self._take_cards(row)
            for part in row.unknown:
                self._take_unknown_part(row, part)

    def _take_cards(self, row: Row) -> None:
        cards = [self._names.as_kind(each.card, each.kind or self._section) for each in row.mentions]
        # Under Supers, `Cat Lady: Nine Lives` is one card.
        if len(cards) == 2 and cards[0] is cards[1] and row.mentions[0].card is not row.mentions[1].card:
            cards.pop()
        for card, mention in zip(cards, row.mentions, strict=False):
            counts = sorted(set(mention.numbers.values())) or [1]
            if ASIDE in (self._section, row.kind):
                self.note(row.line, f"{card.name} is listed as a spare card, so it is not in the deck.")
            elif len(counts) > 1:
                self._leave_unread(
                    row.line, f"{card.name} has two counts, {counts[0]} and {counts[1]}. Keep one.", card
                )
            else:
                self.held.append(Copies(card.number, counts[0], row.line))
                if row.uncounted and not mention.numbers:
                    self.note(row.line, f"{card.name} has no count, and was read as one card. Write 0 to leave it out.")
                if not counts[0] and card.number > TEAM_UP:
                    self.note(row.line, f"{card.name} has a count of 0, so it is not in the deck.")

    def _take_unknown_part(self, row: Row, part: str) -> None:
        typo = self._names.nearest(part, TYPO_SCORE)
        listed = len(row.mentions) >= MIN_CARDS_IN_A_LIST and re.search(rf"[,;] *{re.escape(part)}", row.text)
        if row.mentions and not typo and not listed and not any(letter.isdigit() for letter in part):
            self.note(row.line, f"“{_excerpt(part)}” is not a card, so it was read as a remark.")
        elif row.text.endswith(":") and not typo and not row.mentions:
            self._section = ANY
            self.note(row.line, f"“{_excerpt(part)}” is not a card, so it was read as a heading.")
        elif row.mentions or sum(bool(self._names.nearest(each, TYPO_SCORE)) for each in row.unknown[:8]) > 1:
            self._report_unknown(row, part)
        elif part is row.unknown[0]:
            # The commas may be part of one name.
            self._report_unknown(row, ", ".join(row.unknown))

    def _report_unknown(self, row: Row, text: str) -> None:
        meant = self._names.nearest(text[:200], SUGGESTION_SCORE)
        advice = f"Did you mean {meant.name}?" if meant else "Check its spelling, or put # before a comment."
        counts = [*(each.copies for each in count_splits(text[:200])), row.total]
        copies = next((count for count in counts if count), 1)
        meant = meant and self._names.as_kind(meant, row.kind or self._section)
        self._leave_unread(row.line, f"There is no card called “{_excerpt(text)}”. {advice}", meant, copies)

    def _drop_numbering(self, rows: list[Row]) -> None:
        """Ignores numbers that mostly rise by one from card to card, since they number the lines and are not counts."""
        columns: defaultdict[str, list[tuple[int, Mention]]] = defaultdict(list)
        for row in rows:
            for mention in row.mentions:
                for where in mention.numbers:
                    if not where.startswith("count"):
                        columns[where].append((row.line, mention))
        for where, column in columns.items():
            numbers = [mention.numbers[where] for _, mention in column]
            rises = [after == before + 1 for before, after in pairwise(numbers)]
            if sum(rises) >= max(3, len(rises) / 2) and max(numbers[:4]) > 2:
                self.note(column[0][0], "The numbers that rise from line to line were read as line numbering.")
                for (_, mention), rose in zip(column, [True, *rises], strict=True):
                    if rose or mention.card.number > TEAM_UP or len(mention.numbers) > 1:
                        del mention.numbers[where]

    def _fill_in(self) -> None:
        def size() -> int:
            return sum(each.copies for each in self.held if self._cards[each.card].kind != "character")

        basics = {each.card for each in self.held if each.card <= TEAM_UP}
        if not basics and size() < DECK_SIZE:
            self.held += [Copies(SMASH, MAX_SMASH), Copies(TEAM_UP, MAX_TEAM_UP)]
            usual = f"{MAX_SMASH} Smash and {MAX_TEAM_UP} Team-Up"
            self.note(None, f"The list names no Smash or Team-Up cards, so the usual {usual} were filled in.")
        elif len(basics) == 1:
            other = self._cards[SMASH + TEAM_UP - basics.pop()].name
            self.note(None, f"The list names no {other} cards, so the deck has none.")
        if self._no_supers or any(self._cards[each.card].kind == "super" for each in self.held):
            return
        if size() == DECK_SIZE:
            self.note(None, f"The list names no Supers, and has its {DECK_SIZE} cards without them.")
            return
        team = dict.fromkeys(each.card for each in self.held if each.copies and each.card in self._names.supers)
        self.held += [Copies(self._names.supers[character].number, 1) for character in team]
        if team:
            self.note(None, "The list names no Supers, so each Character’s Super was filled in.")

    def _check_totals(self, rows: list[Row]) -> None:
        for row in rows:
            if row.total is not None and row.kind not in ("", ANY, ASIDE) and not row.mentions and not row.unknown:
                found = sum(each.copies for each in self.held if self._cards[each.card].kind == row.kind)
                if found != row.total:
                    self.note(row.line, f"This heading says {row.total}, but the deck has {found}.")

    def _check_lone_basics(self, rows: list[Row]) -> None:
        """Adds a note for a line such as `20. Smash`, which is read as line 20 and a single card."""
        mentions = [(row, each) for row in rows for each in row.mentions if each.card.number <= TEAM_UP]
        times = Counter(each.card.number for _, each in mentions)
        for row, each in mentions:
            alone = times[each.card.number] == 1 and Copies(each.card.number, 1, row.line) in self.held
            if alone and not each.numbers and not row.uncounted:
                most = decks.MAX_COPIES[each.card.number]
                self.note(row.line, f"This was read as one card. For more, write “{most} {each.card.name}”.")


def _is_title(rows: list[Row]) -> bool:
    """Checks whether the first row is a title: it has other text, and any cards that it names are listed again."""
    if not rows or rows[0].unread is not None:
        return False
    # As in `Zebro and Seagal`.
    pair = len(rows[0].mentions) == 2 and not rows[0].kind and not any(each.numbers for each in rows[0].mentions)
    if not rows[0].unknown and not (pair and re.search(" (and|&) ", rows[0].text, re.IGNORECASE)):
        return key(rows[0].text).startswith("deck") and 0 < (rows[0].total or 0) < DECK_SIZE  # as in `Deck #2`
    later = {mention.card.number for row in rows[1:] for mention in row.mentions}
    return all(mention.card.number in later for mention in rows[0].mentions)


def _heads_its_own_cards(row: Row, rows: list[Row], at: int) -> bool:
    """Checks whether a row such as `Smash cards (20)` is a heading, with those same cards listed under it."""
    if len(row.mentions) != 1 or row.unknown or row.mentions[0].card.number > TEAM_UP:
        return False
    card, stated = row.mentions[0].card, list(row.mentions[0].numbers.values())
    if at and [each.card for each in rows[at - 1].mentions] == [card]:
        return False
    counts = []
    for below in rows[at + 1 :]:
        if [each.card for each in below.mentions] != [card]:
            break
        counts.append(max(below.mentions[0].numbers.values(), default=1))
    if not counts or (key(rows[at + 1].text) == key(row.text) and not row.text.endswith(":")):
        return False
    plural = key(row.text) != key(card.name) and key(row.text).startswith(key(card.name))
    return stated == [sum(counts)] if stated else counts[0] > 1 or plural or row.text.endswith(":")


def _heads_both_basics(row: Row, rows: list[Row], at: int) -> bool:
    """Checks whether a row such as `Smash & Team-Up (25)` is a heading, with a count of each under it."""
    both = [SMASH, TEAM_UP]
    if row.unknown or sorted(each.card.number for each in row.mentions) != both:
        return False
    counted = sorted(each.card.number for below in rows[at + 1 : at + 3] for each in below.mentions if each.numbers)
    return counted == both and not all(each.numbers for each in row.mentions)


def _excerpt(text: str) -> str:
    words = " ".join(text.strip(' \t|;,"').split())
    return words if len(words) <= MAX_NAME_LENGTH else f"{words[: MAX_NAME_LENGTH - 1]}…"
