"""`capetable deck show` and `check`. `rate` and `improve` are in deck_trials.py."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from capetable.cli.messages import fail
from capetable.cli.options import AsJson, PackFolder
from capetable.core.decks import LIST_BYTES, DeckDraft, DeckReading, in_words
from capetable.core.packs import slug
from capetable.games import game
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack.catalogue import SmashCard

app = typer.Typer(help="Smash Masters decks.", no_args_is_help=True)


@app.command()
def show(
    name: Annotated[str, typer.Argument(help="A presorted deck, A to F.")],
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it as a deck file, to edit.")] = None,
    pack: PackFolder = None,
    as_json: AsJson = False,
) -> None:
    """List a presorted deck's cards."""
    rules = smash_masters(pack)
    try:
        name = rules.deck(name).name
    except ValueError as error:
        fail(f"Sorry, {error}")
    cards = rules.catalogue()["cards"]
    listed = next(each for each in rules.catalogue()["decks"] if each["name"] == name)
    deck = {
        **rules.builder.presorted()[name],
        "characters": [cards[card]["name"] for card in listed["characters"]],
        "stories": [cards[card]["name"] for card in listed["stories"]],
    }
    if output:
        write(output, rules.builder.write(deck, listed["title"]))
    if as_json:
        reading: DeckReading = {"name": name, "deck": deck, "problems": [], "notes": [], "unread": []}
        typer.echo(json.dumps({"title": listed["title"], **_as_data(rules, reading)}, indent=2))
        return

    console = Console()
    console.print(Text.assemble((f"Deck {name}: {listed['title']}. ", "bold"), listed["plan"]))
    for title, ids in (
        ("Characters", listed["characters"]),
        ("Supers", listed["supers"]),
        ("Stories", listed["stories"]),
    ):
        table = Table(box=None, padding=(0, 1))
        table.add_column(title, style="bold", width=26)
        table.add_column(width=16)
        table.add_column()
        for card in (cards[each] for each in ids):
            table.add_row(Text(card["name"]), Text(_belonging(card, cards)), Text(card["text"]))
        console.print()
        console.print(table)
    whose = "" if pack else " The list is the rulebook's; most effects are our own."
    console.print(f"\n{deck['smash']} Smash and {deck['team_up']} Team-Up.{whose}")


@app.command()
def check(
    file: Annotated[
        Path, typer.Argument(help="A deck list: text, CSV or a spreadsheet. With -, standard input.", readable=False)
    ],
    pack: PackFolder = None,
    as_json: AsJson = False,
) -> None:
    """Read a deck list, and report its problems by line. The exit status is 1 if it has any."""
    rules = smash_masters(pack)
    try:
        if str(file) == "-":
            reading = rules.builder.read(sys.stdin.buffer.read(LIST_BYTES + 1))
        else:
            reading = rules.builder.read_file(file)
    except ValueError as error:
        fail(f"Sorry, I {error}")
    data = _as_data(rules, reading)
    if as_json:
        typer.echo(json.dumps(data, indent=2))
    else:
        _print_reading(reading, data)
    raise typer.Exit(0 if data["legal"] else 1)


def smash_masters(pack: Path | None) -> SmashMasters:
    try:
        rules = game(SmashMasters.name, pack)
    except ValueError as error:
        fail(str(error))
    assert isinstance(rules, SmashMasters)
    return rules


def named_deck(rules: SmashMasters, word: str) -> tuple[str, DeckDraft | None]:
    """A presorted deck's name as the pack spells it; or a file's name, with the legal deck that it holds."""
    try:
        return rules.deck(word).name, None
    except ValueError as error:
        if not os.path.exists(word):  # noqa: PTH110 - `Path` raises for a name that no file could have
            raise ValueError(f"{error} No file has that name either.") from None
    return word, rules.builder.legal_file(Path(word))


def write(file: Path, text: str) -> None:
    try:
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}. Here is the deck:\n\n{text}")
    typer.echo(f"The deck is in {file}.", err=True)


def public_deck(rules: SmashMasters, deck: DeckDraft) -> dict[str, Any]:
    """Supers go by their Characters' names."""
    cards = rules.catalogue()["cards"]
    return {**deck, "supers": [_belonging(cards[slug(name)], cards) for name in deck["supers"]]}


def _as_data(rules: SmashMasters, reading: DeckReading) -> dict[str, Any]:
    deck, cards = reading["deck"], rules.catalogue()["cards"]
    noted = {note["message"] for note in reading["notes"]}
    tips = [] if reading["problems"] else [tip for tip in rules.builder.advise(deck) if tip["message"] not in noted]
    return {
        "name": reading["name"],
        "legal": not reading["problems"],
        **public_deck(rules, deck),
        "problems": reading["problems"],
        "notes": reading["notes"],
        "advice": [{"message": tip["message"], "add": [cards[card]["name"] for card in tip["add"]]} for tip in tips],
    }


def _print_reading(reading: DeckReading, data: dict[str, Any]) -> None:
    name = f"“{reading['name']}”" if reading["name"] else "This"
    typer.echo(f"{name} is {'' if data['legal'] else 'not '}a legal deck.")
    tips = [tip["message"] + (f" Try {' or '.join(tip['add'])}" if tip["add"] else "") for tip in data["advice"]]
    deck = reading["deck"]
    cards = [f"{kind.title()}: {'; '.join(deck[kind])}" for kind in ("characters", "supers", "stories") if deck[kind]]
    for title, lines in (
        ("Problems", [*map(in_words, reading["problems"])]),
        ("Notes", [*map(in_words, reading["notes"])]),
        ("Advice", tips),
        ("Cards", cards and [*cards, f"{deck['smash']} Smash and {deck['team_up']} Team-Up"]),
    ):
        if lines:
            typer.echo("\n  ".join([f"\n{title}", *lines]))


def _belonging(card: SmashCard, cards: dict[str, SmashCard]) -> str:
    return cards[card["character"]]["name"] if "character" in card else card.get("power_type", "")
