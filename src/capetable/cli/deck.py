"""The commands `capetable deck show` and `deck check`. `rate` and `improve` are in deck_trials.py."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any, Final

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from capetable import games
from capetable.cli.messages import fail
from capetable.cli.options import AsJson, PackFolder
from capetable.core.decks import LIST_BYTES, DeckBuilder, DeckReading, in_words
from capetable.core.game import Game

# The commands are for the first game whose players bring decks.
DECK_GAME: Final = next(each for each in games.GAMES.values() if "decks" in each.option_names)

app = typer.Typer(help=f"{DECK_GAME.title} decks.", no_args_is_help=True)


@app.command()
def show(
    name: Annotated[str, typer.Argument(help="A presorted deck, such as A.")],
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it as a deck file, to edit.")] = None,
    pack: PackFolder = None,
    as_json: AsJson = False,
) -> None:
    """List a presorted deck's cards."""
    rules, builder = open_game(pack)
    try:
        name = builder.presorted_name(name)
    except ValueError as error:
        fail(f"Sorry, {error}")
    listing = builder.listing(name)
    if output:
        write(output, builder.write(listing.deck, listing.title))
    if as_json:
        reading: DeckReading = {"name": name, "deck": listing.deck, "problems": [], "notes": [], "unread": []}
        typer.echo(json.dumps({"title": listing.title, **_as_data(rules, builder, reading)}, indent=2))
        return

    console = Console()
    console.print(Text.assemble((f"Deck {name}: {listing.title}. ", "bold"), listing.plan))
    for heading, rows in listing.sections.items():
        table = Table(box=None, padding=(0, 1))
        table.add_column(heading, style="bold", width=26)
        table.add_column(width=16)
        table.add_column()
        for row in rows:
            table.add_row(*map(Text, row))
        console.print()
        console.print(table)
    console.print(f"\n{listing.basics}." + ("" if pack else f" {builder.standard_note}"))


@app.command()
def check(
    file: Annotated[
        Path, typer.Argument(help="A deck list: text, CSV or a spreadsheet. With -, standard input.", readable=False)
    ],
    pack: PackFolder = None,
    as_json: AsJson = False,
) -> None:
    """Read a deck list, and report its problems by line. The exit status is 1 if it has any."""
    rules, builder = open_game(pack)
    try:
        reading = builder.read(sys.stdin.buffer.read(LIST_BYTES + 1)) if str(file) == "-" else builder.read_file(file)
    except ValueError as error:
        fail(f"Sorry, I {error}")
    data = _as_data(rules, builder, reading)
    if as_json:
        typer.echo(json.dumps(data, indent=2))
    else:
        _print_reading(builder, reading, data)
    raise typer.Exit(0 if data["legal"] else 1)


def open_game(pack: Path | None) -> tuple[Game, DeckBuilder]:
    try:
        rules = games.game(DECK_GAME.name, pack)
    except ValueError as error:
        fail(str(error))
    assert rules.builder is not None
    return rules, rules.builder


def write(file: Path, text: str) -> None:
    try:
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}. Here is the deck:\n\n{text}")
    typer.echo(f"The deck is in {file}.", err=True)


def _as_data(rules: Game, builder: DeckBuilder, reading: DeckReading) -> dict[str, Any]:
    deck = reading["deck"]
    cards: Any = rules.catalogue()["cards"]
    noted = {note["message"] for note in reading["notes"]}
    tips = [] if reading["problems"] else [tip for tip in builder.advise(deck) if tip["message"] not in noted]
    return {
        "name": reading["name"],
        "legal": not reading["problems"],
        **builder.as_json(deck),
        "problems": reading["problems"],
        "notes": reading["notes"],
        "advice": [{"message": tip["message"], "add": [cards[card]["name"] for card in tip["add"]]} for tip in tips],
    }


def _print_reading(builder: DeckBuilder, reading: DeckReading, data: dict[str, Any]) -> None:
    name = f"“{reading['name']}”" if reading["name"] else "This"
    typer.echo(f"{name} is {'' if data['legal'] else 'not '}a legal deck.")
    tips = [tip["message"] + (f" Try {' or '.join(tip['add'])}" if tip["add"] else "") for tip in data["advice"]]
    for title, lines in (
        ("Problems", [*map(in_words, reading["problems"])]),
        ("Notes", [*map(in_words, reading["notes"])]),
        ("Advice", tips),
        ("Cards", builder.summary(reading["deck"])),
    ):
        if lines:
            typer.echo("\n  ".join([f"\n{title}", *lines]))
