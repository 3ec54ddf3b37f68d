"""Deck lists in .xlsx and .ods files, and counts as spreadsheets write them."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from deck_lists import BUILDER, DECK, ROWS, unordered

TABLE = [["Big Hitters"], [], ["Card", "Type", "Count"], *([name, kind, count] for count, name, kind in ROWS)]


def zipped(files):
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()


def xlsx(sheets, last_row=""):
    def cell(value):
        number = isinstance(value, int)
        return f"<c><v>{value}</v></c>" if number else f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{kind}/worksheet" Target="worksheets/{name}.xml"/>' for name in sheets
    )
    files = {
        "_rels/.rels": f'<Relationships><Relationship Id="book" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
        "</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for name, rows in sheets.items():
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        files[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{body}{last_row}</sheetData></worksheet>"
    return zipped(files)


def ods(sheets, repeats=1):
    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        return (
            f'<table:table-cell table:number-columns-repeated="{repeats}" office:value-type={kind}>'
            f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
        )

    def row(values):
        cells = "".join(map(cell, values)) or "<table:table-cell/>"
        return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'

    tables = (
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>' for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{''.join(tables)}</office:spreadsheet>",
        }
    )


@pytest.mark.parametrize("save", [xlsx, ods])
def test_the_first_sheet_with_cards_is_the_deck_and_the_others_are_named(save):
    reading = BUILDER.read(save({"Notes": [["Buy sleeves"]], "Empty": [], "Deck": TABLE, "Old": [["Zebro"]]}))
    assert (reading["name"], reading["problems"]) == ("Big Hitters", [])
    assert unordered(reading["deck"]) == unordered(DECK)
    assert reading["notes"][-1]["message"] == "The sheet “Deck” was read, and these were not: Notes, Old."


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_problem_has_the_number_of_its_row(save):
    rows = [[], *([str(cell).replace("Zebro", "Zebra") for cell in row] for row in TABLE)]
    assert BUILDER.read(save({"Deck": rows}))["problems"][0]["line"] == 9


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: xlsx({"Deck": TABLE}, '<row r="100000"><c r="ZZ100000"><v>1</v></c></row>'), "too large"),
        (lambda: xlsx({"Deck": TABLE}, " " * 11_000_000), "too large"),
        (lambda: ods({"Deck": [["Zebro"]]}, repeats=5000), "too large"),
        (lambda: xlsx({"Deck": TABLE})[:-30], "readable spreadsheet"),
        (lambda: zipped({"word/document.xml": "Zebro"}), "a document"),
        (lambda: xlsx({"Deck": []}), "names no card"),
    ],
    ids=["far corner", "unpacks large", "repeats", "cut short", "document", "empty"],
)
def test_a_file_that_cannot_be_a_deck_gets_one_message(make, cause):
    (problem,) = BUILDER.read(make())["problems"]
    assert cause in problem["message"]


def test_a_reader_that_cannot_start_is_logged_and_not_blamed_on_the_file(tmp_path, monkeypatch, caplog):
    (tmp_path / "python_calamine.py").write_text("raise ImportError('not installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (problem,) = BUILDER.read(xlsx({"Deck": TABLE}))["problems"]
    assert "spreadsheet reader failed" in problem["message"]
    assert "ImportError: not installed" in caplog.text


COUNTS = {
    "full width": lambda count: "".join(chr(ord(digit) + 0xFEE0) for digit in str(count)),
    "arabic": lambda count: "".join(chr(0x660 + int(digit)) for digit in str(count)),
    "scientific": lambda count: f"{count:.2E}",
    "scientific with a comma": lambda count: f"{count:.2E}".replace(".", ","),
    "short scientific": lambda count: f"{count:.1E}".replace(".0", ""),
}


@pytest.mark.parametrize("written", COUNTS.values(), ids=COUNTS)
@pytest.mark.parametrize(("heading", "form"), [("Qty;Card", "{0};{1}"), ("", "{1}\t{0}")])
def test_counts_as_spreadsheets_write_them(written, heading, form):
    reading = BUILDER.read("\n".join([heading, *(form.format(written(count), name) for count, name, _ in ROWS)]))
    assert reading["problems"] == []
    assert unordered(reading["deck"]) == unordered(DECK)


@pytest.mark.parametrize(
    "line", ["\uff12\uff10\u3000Smash", "Smash\uff08\uff12\uff10\uff09", "2E+01 Smash", "Smash 2.0E+01"]
)
def test_such_counts_in_free_text(line):
    assert BUILDER.read(line)["deck"]["smash"] == 20


def test_a_scientific_count_that_is_no_whole_number_is_refused():
    assert "“2.5E+00” is not a count" in BUILDER.read("Qty;Card\n2.5E+00;Smash")["problems"][0]["message"]
