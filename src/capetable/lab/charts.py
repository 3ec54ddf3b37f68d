"""Draws the sections of a report as SVG charts."""

from typing import Any, Final

import altair as alt
import vl_convert

from capetable.lab.study import Counts, Effects, Grid, Rates, Ratings, Section

WIDTH: Final = 520
INK: Final = "#1d1a31"
BLUE: Final = "#2f6fde"
ORANGE: Final = "#d9631e"
GREY: Final = "#8b8a99"
_NAME: Final = alt.Y("name:N", sort=None, title=None)


def svg(section: Section) -> str:
    match section:
        case Rates():
            chart = _rates(section)
        case Counts():
            chart = _counts(section)
        case Grid():
            chart = _grid(section)
        case Effects():
            chart = _effects(section)
        case Ratings():
            chart = _ratings(section)
    chart = chart.configure_axis(labelFontSize=13, titleFontSize=13, labelLimit=240).configure_view(stroke=None)
    return vl_convert.vegalite_to_svg(chart.to_dict(validate=False), allowed_base_urls=[])


def _base(rows: list[dict[str, Any]]) -> Any:
    return alt.Chart({"values": rows})


def _intervals(rows: list[dict[str, Any]], title: str, form: str, level: float | None) -> Any:
    """Draws each value as a dot on its interval, coloured if the interval excludes `level`."""
    for row in rows:
        row["colour"] = BLUE if level is None or row["low"] > level else ORANGE if row["high"] < level else GREY
    base = _base(rows).encode(_NAME, color=alt.Color("colour:N", scale=None))
    x = alt.X("low:Q", title=title, axis=alt.Axis(format=form), scale=alt.Scale(zero=False))
    chart = base.mark_rule(size=2).encode(x, x2="high:Q") + base.mark_circle(size=90, opacity=1).encode(x="value:Q")
    if level is not None:
        chart += _base([{"level": level}]).mark_rule(color=INK, strokeDash=[4, 3]).encode(x="level:Q")
    return chart.properties(width=WIDTH, height=alt.Step(22))


def _rates(section: Rates) -> Any:
    rows = [{"name": name, "value": share.rate, **share.data()} for name, share in section.rows.items()]
    return _intervals(rows, "Games won", ".0%", section.fair)


def _ratings(section: Ratings) -> Any:
    rows = [{"name": name, "value": r.rating, "low": r.low, "high": r.high} for name, r in section.rows.items()]
    # A browser's font may be wider than the one that was measured, and a bot's name can be long.
    return _intervals(rows, "Rating", ",.0f", None).properties(padding={"left": 30, "right": 5, "top": 5, "bottom": 5})


def _effects(section: Effects) -> Any:
    known = sorted(((effect, name) for name, effect in section.rows.items() if effect is not None), reverse=True)
    rows = [
        {"name": name, "value": 100 * each.gain, "low": 100 * each.interval()[0], "high": 100 * each.interval()[1]}
        for each, name in known
    ]
    return _intervals(rows, "Points of win rate", "+.0f", 0.0)


def _counts(section: Counts) -> Any:
    bars = _base([{"name": name, "games": count} for name, count in section.rows.items()]).mark_bar(color=BLUE)
    if section.unit is None:
        return bars.encode(_NAME, alt.X("games:Q", title="Games")).properties(width=WIDTH, height=alt.Step(26))
    x = alt.X("number:Q", bin=alt.Bin(maxbins=40, minstep=1), title=section.unit.capitalize())
    bars = bars.transform_calculate(number="toNumber(datum.name)")
    return bars.encode(x, alt.Y("sum(games):Q", title="Games")).properties(width=WIDTH, height=180)


def _grid(section: Grid) -> Any:
    columns = list(section.rows) if section.fair else [name for row in section.rows.values() for name in row]
    rows = [
        {"name": name, "column": column, "rate": share.rate}
        for name, row in section.rows.items()
        for column, share in row.items()
    ]
    x = alt.X("column:N", sort=list(dict.fromkeys(columns)), title=None, axis=alt.Axis(orient="top", labelAngle=0))
    base = _base(rows).encode(x, _NAME)
    middle = section.fair or 0.5
    scale = alt.Scale(
        domain=[0, middle, min(2 * middle, 1)], range=["#f0a070", "#f7f5f0", "#7ea8f2"], clamp=True, interpolate="rgb"
    )
    cells = base.mark_rect(stroke="white").encode(alt.Color("rate:Q", scale=scale, legend=None))
    words = base.mark_text(color=INK, fontSize=14).encode(alt.Text("rate:Q", format=".0%"))
    return (cells + words).properties(width=alt.Step(76), height=alt.Step(38))
