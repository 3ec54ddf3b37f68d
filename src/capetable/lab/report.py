"""Writes the balance report: one offline HTML file with the findings, and a chart and table for each section."""

from importlib.resources import files
from typing import Final

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from capetable.lab import charts, ratings
from capetable.lab.study import Counts, Effects, Grid, Rates, Ratings, Section, Study
from capetable.lab.tally import Tally

FINDINGS_SHOWN: Final = 5


def html(study: Study, tally: Tally, command: str) -> str:
    findings = [finding.text for finding in sorted(study.findings(tally), reverse=True)]
    sections = [
        {"title": each.title, "note": each.note, "chart": Markup(charts.svg(each)), "table": _table(each)}
        for each in (*ratings.comparison(study.plan, tally), *study.sections(tally))
        if each.rows
    ]
    source = (files("capetable.lab") / "report.html").read_text(encoding="utf-8")
    return (
        Environment(autoescape=True, undefined=StrictUndefined)
        .from_string(source)
        .render(
            plan=study.plan,
            tally=tally,
            command=command,
            findings=findings[:FINDINGS_SHOWN],
            lesser_findings=findings[FINDINGS_SHOWN:],
            sections=sections,
        )
    )


def _table(section: Section) -> list[list[str]]:
    """The first row is the headings, and the first column the names."""
    match section:
        case Rates():
            return [["", "Games", "Won"], *([name, f"{s.games:,}", str(s)] for name, s in section.rows.items())]
        case Counts():
            total = sum(section.rows.values()) or 1
            rows = ([name, f"{count:,}", f"{count / total:.1%}"] for name, count in section.rows.items())
            return [[(section.unit or "").capitalize(), "Games", "Share"], *rows]
        case Grid():
            cells = ((name, column, share) for name, row in section.rows.items() for column, share in row.items())
            return [["", "", "Games", "Won"], *([a, b, f"{share.games:,}", str(share)] for a, b, share in cells)]
        case Ratings():
            return section.table()
        case Effects():
            return [
                ["", *section.details, "Points of win rate"],
                *(
                    [name, *(column[name] for column in section.details.values()), str(effect or "too few games")]
                    for name, effect in section.rows.items()
                ),
            ]
