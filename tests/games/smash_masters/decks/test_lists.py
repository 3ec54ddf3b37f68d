"""Reading deck lists in the many forms that people type or paste."""

import csv
import io
import itertools
import re

import pytest
from deck_lists import BUILDER, CARDS, DECK, PLAIN, ROWS, STORIES, SUPER_OF, SUPERS, TEAM, USUAL, unordered
from hypothesis import given, settings
from hypothesis import strategies as st

QUICK = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def read(lines):
    return BUILDER.read(lines if isinstance(lines, str | bytes) else "\n".join(lines))


def expect(lines, deck=DECK):
    reading = read(lines)
    assert reading["problems"] == []
    assert unordered(reading["deck"]) == unordered(deck)
    return reading


def messages(remarks):
    return [(remark["line"], remark["message"]) for remark in remarks]


def replaced(old, new):
    return [new if line == old else line for line in PLAIN]


@pytest.mark.parametrize(
    "form",
    # N is the name, K the kind and @ the line's number.
    [
        *("2 N", "2x N", "2 x N", "2X N", "x2 N", "2× N", "N x2", "N x 2", "N 2x", "N 2", "(2) N", "N (2)", "N (x2)"),
        *("[2] N", "N: 2", "N - 2", "N = 2", "2 - N", "2\tN", "N\t2", "N,2", "2.0,N", "2 copies of N", "| 2 | N |"),
        *("- 2 N", "* N x2", "• 2x N", "-2 N", "- [x] 2 N", "> 2 N", "**2x N**", "“N” x2", '"N","2"'),
        *("@. 2 N", "@) N x2", "#@ 2x N", "@\tN\t2", "@ N x2", "2   N   K", "2 N (K)", "K: 2 N", "2,N,K", "K|N|2"),
        *("2 N  # good", "2 N // 3 maybe", "\xa02\xa0N\xa0", "2 N\u200b"),
    ],
)
def test_counts_bullets_and_numbering(form):
    fill = form.replace("2", "{0}").replace("N", "{1}").replace("K", "{2}").replace("@", "{3}").format
    expect(fill(*row, at) for at, row in enumerate(ROWS, 1))


@pytest.mark.parametrize(
    "spell",
    [
        str.upper,
        str.lower,
        lambda line: re.sub(r"[^\w ]", "", line),
        lambda line: re.sub(r"[^\w]", " ", line),
        *(lambda line, mark=mark: line.replace("’", mark) for mark in "'‘`\u00b4\u02bc"),
        lambda line: line.replace("-", "\u2013").replace(" ", "  "),
        lambda line: line.replace("Smash", "Smashes").replace("Team-Up", "team up cards"),
    ],
)
def test_case_and_punctuation_make_no_difference(spell):
    assert expect(map(spell, PLAIN))["notes"] == []


def test_lines_may_be_repeated_or_numbered_and_cards_may_share_a_line():
    every = [name for count, name, _ in ROWS for _ in range(count)]
    expect(every)
    expect(f"{at}. {name}" for at, name in enumerate(every, 1))
    expect(f"{at} {name}" for at, name in enumerate(every, 1))
    expect([f"{at} {name}" for at, name in enumerate(every[:24], 1)] + PLAIN[-2:])
    expect([f"Team: {', '.join(TEAM)}", f"Stories: {', '.join(DECK['stories'])}", "Smash (18), Team-Up (4)"])
    expect([*TEAM, *DECK["stories"], "10 Smash", "8 Smash + 4 Team-Up"])


@pytest.mark.parametrize(
    "form", ["Super: {}", "{} (Super)", "{}’s Super", "super - {}", "{} super", "1,{},Super", "{1} ({0})", "{1}"]
)
def test_a_super_goes_by_its_own_name_or_its_characters(form):
    deck = DECK | {"supers": SUPERS[1:], "smash": 19}
    expect([*(form.format(name, SUPER_OF[name]) for name in TEAM[1:]), *TEAM, *PLAIN[12:], "Smash"], deck)


@pytest.mark.parametrize(
    "form", ["{}", "{}:", "{} ({})", "{1} {0}", "## {}", "// {}: {}", "[{}]", "=== {} ===", "|{}|"]
)
def test_headings_with_or_without_counts(form):
    lines = [form.format("Super cards", 6), *TEAM, "", form.format("Characters", 6), *TEAM, "----"]
    lines += [form.format("Stories", 12), *DECK["stories"], form.format("Smash cards", 18), "18 Smash"]
    lines += [form.format("Team-Ups", 4), *["Team-Up"] * 4, "Total: 46"]
    assert expect(lines)["notes"] == []


def sheet(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_spreadsheets_in_any_order_of_columns(delimiter, encoding):
    # Its Supers go by their Characters' names, so only the type tells them apart.
    rows = [(count, TEAM[SUPERS.index(name)] if kind == "Super" else name, kind) for count, name, kind in ROWS]
    for order in itertools.permutations(range(3)):
        table = [[row[at] for at in order] for row in [("Qty", "Card name", "Type"), *rows]]
        expect(sheet(table[1:], delimiter).encode(encoding))
        table[5:5] = [["", "", ""], []]
        titled = [["Fête deck", "", ""], ["Saved on 3 May", "", ""], ["", "", ""], *table]
        assert expect(sheet(titled, delimiter).encode(encoding))["name"] == "Fête deck"


def test_other_columns_are_named_and_never_taken_for_cards_or_counts():
    rows = [(at, name, "Good with Cat Lady,\nor 2 Smash", 3, count) for at, (count, name, _) in enumerate(ROWS, 1)]
    reading = expect("sep=,\r\n" + sheet([("#", "Name", "Notes", "Price", "Copies"), *rows], quoting=csv.QUOTE_ALL))
    assert messages(reading["notes"]) == [(2, "These columns were not read: Notes, Price.")]
    expect(["#,Name,Qty", *(f"{at},{name},{count}" for at, (count, name, _) in enumerate(ROWS, 1))])
    expect(sheet([("Characters", "Supers", "Stories"), *itertools.zip_longest(TEAM, TEAM, STORIES)]), USUAL)


def test_tables_from_web_pages():
    expect(["| Card | Count |", "|---|--:|", *(f"| {name} | {count} |" for count, name, _ in ROWS)])
    assert expect(["| DECK #3 |", "|", "Characters: |", *(f"| {name} |" for name in TEAM + STORIES)], USUAL)["name"]
    cells = "".join(f"<tr>\n<td>{n}</td><td><a>{name.replace('’', '&rsquo;')}</a></td></tr>" for n, name, _ in ROWS)
    page = f"<html><style>td {{}}</style><table><tr><th>Qty</th><th>Name</th></tr>{cells}</table></html>"
    expect(page)
    assert read(page.replace("Zebro", "Zebra"))["problems"][0]["line"] == 6
    expect(cells)
    expect("<ul>" + "".join(f"<li>{count} <b>{name}</b></li>" for count, name, _ in ROWS) + "</ul>")


def test_a_web_page_that_parses_into_millions_of_elements_is_refused():
    page = "<p>" + "".join(f"<b id={number}>" for number in range(3000)) + "<p>x" * 3000 + "</html>"
    (problem,) = read(page)["problems"]
    assert "This web page is too large" in problem["message"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_list_keeps_its_symbols(encoding):
    assert read("Name: 5€ deck\nZebro".encode(encoding))["name"] == "5€ deck"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028"])
def test_a_typo_is_reported_at_its_line_with_a_suggestion_and_is_not_guessed(ending):
    reading = read(ending.join(["# mine", "", *replaced("1 Zebro", "1 Zebra")]))
    assert messages(reading["problems"]) == [
        (7, "There is no card called “1 Zebra”. Did you mean Zebro?"),
        (None, "The deck has 5 Characters, but needs exactly 6."),
    ]
    assert "Zebro" not in reading["deck"]["characters"]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("1 One Man Army", "One Man Armie", 1, "Did you mean One Man Army?"),
        ("1 Recall, recall, recall!", "Recall, recal, recall", 16, "Did you mean Recall, recall, recall!?"),
        ("1 Retcon!", "Shub Lubberbeth", 22, "Did you mean Shub Lubberbeth, The"),
        ("1 Retcon!", "qwfp zxcv", 22, "put # before a comment"),
        ("1 Retcon!", "Retcon, Largese", 22, "Did you mean Largesse!?"),
        (
            "1 Retcon!",
            "year one",
            22,
            "Year One! is in the deck twice, but only one is allowed. It is first listed on line 15",
        ),
        ("1 Retcon!", "3x Retcon!", 22, "Retcon! is in the deck 3 times"),
        ("18 Smash", "21 Smash", 25, "21 Smash cards, but may have 0 to 20"),
        ("4 Team-Up", "Team-Up x6", 26, "6 Team-Up cards, but may have 0 to 5"),
        ("18 Smash", "18 Smash (17)", 25, "two counts, 17 and 18"),
        ("18 Smash", "1.8 Smash", 25, "no card called “1.8 Smash”"),
        ("18 Smash", "Smash, -18", 25, "-18"),
        ("18 Smash", "Name,Qty\nSmash,lots", 26, "“lots” is not a count"),
        ("18 Smash", "9" * 3000 + " Smash", 25, "no card called"),
        ("18 Smash", "9" * 5000 + " Smash", 25, "over 4,000 characters"),
        ("18 Smash", "Qty,Name\n#REF!,Smash", 26, "“#REF!” is not a count"),
        ("1 Retcon!", "Qty,Name,Type\n1,,Story", 23, "a count and no name"),
        ("1 Zebro", "Cat Lady herself", 5, "Did you mean Cat Lady?"),
        ("1 One Man Army", "1 Nobody Known", 1, "no card called “1 Nobody Known”"),
        ("1 Zebro", "Zebro, Seagal, Nobody Known, Chillax", 5, "no card called “Nobody Known”"),
        ("1 Zebro", "???", 5, "no card called “???”"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_problem_gives_its_line(old, new, line, words):
    first = read(replaced(old, new))["problems"][0]
    assert first["line"] == line
    assert words in first["message"]


def test_whatever_is_filled_in_or_left_out_has_a_note():
    lines = ["Zebro, my favourite", *TEAM, "Fun stuff:", *STORIES, "0 Retcon!", "Sideboard", "Cat Lady (just in case)"]
    reading = expect(lines, USUAL)
    assert reading["name"] == "Zebro, my favourite"
    assert [note["line"] for note in reading["notes"]] == [1, 8, 18, 20, 20, None, None]
    assert all("filled in" in note["message"] for note in reading["notes"][-2:])
    assert messages(expect(["Stories (9)", *PLAIN])["notes"]) == [(1, "This heading says 9, but the deck has 12.")]


@pytest.mark.parametrize(
    "lines",
    [
        [f"Our lot: {', '.join(TEAM[:-1])} and {TEAM[-1]}", *STORIES, "20 Smash and 5 Team-Up"],
        [f"{', '.join(TEAM[:-1])}, and {TEAM[-1]}", "Smash and Team-Up", *STORIES, "SB: 1 Retcon!"],
        [*(f"- {name} + Super" for name in TEAM[1:]), f"1 {TEAM[0]} and his Super", *STORIES],
        [f"{TEAM[0]} and {TEAM[1]}", *TEAM, *STORIES],
        ["Red cards", *TEAM, "Supers and Stories", *SUPERS, *STORIES, "Smash & Team-Up (25)", "20 Smash", "5 Team-Up"],
        ["# the supers", *TEAM, "# my heroes", *TEAM, "--- Stories: 9 ---", *STORIES],
        [
            "Type;Card",
            *(f"{kind * (name == TEAM[0])};{name}" for kind in ("Super", "Character") for name in TEAM),
            *(f";{name}" for name in STORIES),
        ],
    ],
    ids=["and", "comma and", "with Supers", "title", "joint headings", "headings", "merged cells"],
)
def test_lists_in_everyday_words(lines):
    expect(lines, USUAL)


@pytest.mark.parametrize(
    ("new", "line", "words"),
    [
        ("18. Smash", 25, "read as one card. For more, write “20 Smash”"),
        ("Smash (eighteen)", 25, "read as one card"),
        ("Card,Qty\nSmash,18\nLargesse!,", 27, "Largesse! has no count"),
        ("Name: Mine\nName: Smash", 26, "names the deck again"),
    ],
)
def test_a_line_that_could_be_read_two_ways_has_a_note(new, line, words):
    assert any(at == line and words in message for at, message in messages(read(replaced("18 Smash", new))["notes"]))


def test_nothing_is_filled_into_a_list_that_names_some_or_is_complete_without_them():
    more = ["Largesse!", "Plot Hole!", "Blockbuster!", "Infringement!", "Demolicious!", "Golden age!"]
    expect([*TEAM, *STORIES, *more, "20 Smash", "5 Team-Up"], USUAL | {"supers": [], "stories": STORIES + more})
    expect([*TEAM, *STORIES, *more[:5], "20 Smash"], USUAL | {"team_up": 0, "stories": STORIES + more[:5]})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        ("# just a comment", "names no card"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(64), "binary"),
        (b"PK\x03\x04", "spreadsheet"),
        (b"Zebro\n" * 170_000, "1 MB"),
        (b"Zebro\n" * 100_000, "too long"),
        ("# Capetable deck list, format 2\nZebro", "format 2"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_file_that_is_not_a_list_gets_one_message_that_names_the_cause(source, cause):
    (problem,) = read(source)["problems"]
    assert cause in problem["message"]


def names_of(kind, most):
    return st.lists(
        st.sampled_from([c["name"] for c in CARDS.values() if c["kind"] == kind]), max_size=most, unique=True
    )


@QUICK
@given(
    names_of("character", 8),
    names_of("super", 8),
    names_of("story", 38),
    st.integers(0, 22),
    st.integers(0, 6),
    st.text(),
)
def test_an_exported_list_reads_back_the_same(characters, supers, stories, smash, team_up, name):
    deck = {"characters": characters, "supers": supers, "stories": stories, "smash": smash, "team_up": team_up}
    text = BUILDER.write(deck, name[:80])
    reading = read(text)
    assert reading["deck"] == deck
    assert len(reading["problems"]) == len(BUILDER.problems(deck))
    assert BUILDER.write(reading["deck"], reading["name"]) == text


PIECES = [*TEAM, *STORIES, *'#x20-,;|"():&', "Smash", "Supers", "Name", "Qty", "//", "<tr>", "</tr>", "<![", "sep="]
TEXTS = st.lists(st.sampled_from([*PIECES, "\n", "\n", "\n", "\t", " ", "\ud800"]) | st.text(max_size=3), max_size=60)


@pytest.mark.slow
@settings(QUICK, max_examples=400)
@given(TEXTS.map("".join) | st.binary() | st.text())
def test_no_text_or_bytes_crash_the_reader(source):
    reading = read(source)
    assert reading["problems"] or not BUILDER.problems(reading["deck"])


@QUICK
@given(st.text(st.characters(categories=["L"]), min_size=12), st.integers(0, len(PLAIN)))
def test_no_line_is_silently_dropped(words, at):
    reading = read([*PLAIN[:at], words, *PLAIN[at:]])
    assert at + 1 in [remark["line"] for remark in reading["problems"] + reading["notes"]]


@pytest.mark.parametrize(
    ("lines", "card", "copies"),
    [
        (["Zebro", "Chilax"], "Chillax", 1),
        (["Zebro", "18 Smsah"], "Smash", 18),
        (["Zebro", "Smsah: 18"], "Smash", 18),
        (["Card,Qty", "Smsah,18", "Zebro,1"], "Smash", 18),
        (["Supers", "Chilax", "Zebro"], SUPER_OF["Chillax"], 1),
        (["Card,Qty", "Chillax,some", "Zebro,1"], "Chillax", 1),
        (["Zebro", "Qqqq"], None, 1),
    ],
)
def test_a_line_that_gave_no_card_is_kept_with_what_was_probably_meant(lines, card, copies):
    reading = read(lines)
    assert reading["unread"] == [
        {"message": f"Line 2: {reading['problems'][0]['message']}", "card": card, "copies": copies}
    ]
