"""The commands `capetable pack new`, `pack check` and `pack print`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from capetable import games, sheets
from capetable.cli.messages import fail
from capetable.cli.options import AsJson
from capetable.core.errors import Fault, PackError, did_you_mean
from capetable.core.game import Game
from capetable.core.packs import slug
from capetable.core.packs.drafts import Draft
from capetable.core.packs.files import read_path
from capetable.core.packs.limits import printable
from capetable.core.packs.schema_errors import tables
from capetable.lab import pack_trials

app = typer.Typer(help="Packs of your own cards.", no_args_is_help=True)

PackPath = Annotated[Path, typer.Argument(metavar="DIR", help="The pack's folder, or a zip file of it.")]


@app.command()
def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(games.GAMES))],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make.")],
    as_json: AsJson = False,
) -> None:
    """Start a pack: a commented file to edit, and a folder for pictures."""
    try:
        games.game(game)
    except ValueError as error:
        fail(str(error))
    starter = (games.GAMES[game].folder() / "pack" / "starter.toml").read_text(encoding="utf-8")
    name = " ".join(printable(folder.absolute().name).split())[:80]
    if slug(name):
        starter = starter.replace('"My pack"', json.dumps(name, ensure_ascii=False), 1)
    file = folder / "pack.toml"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Any TOML file in the folder would become part of the pack.
        if others := [path.name for path in folder.iterdir() if ".toml" in path.name.lower()]:
            fail(f"{folder} has {others[0]} already, and nothing was changed. Give a new folder.")
        (folder / "pictures").mkdir(exist_ok=True)
        with file.open("x", encoding="utf-8") as out:
            out.write(starter)
    except OSError as error:
        fail(f"{folder} cannot be made into a pack: {error.strerror}. Give another folder.")
    if as_json:
        typer.echo(json.dumps({"game": game, "file": str(file)}))
    else:
        typer.echo(f"Wrote {file}. Edit it, then run: capetable pack check {_quoted(folder)}")


@app.command()
def check(
    path: PackPath,
    seconds: Annotated[float, typer.Option(min=0, max=3600, help="The longest to play random games for.")] = 10,
    as_json: AsJson = False,
) -> None:
    """List a pack's faults. If it has none, play random games with its cards."""
    result: dict[str, Any] = {"game": None, "name": None, "cards": [], "games": 0, "notes": []}
    try:
        draft = read_path(path)
        game = games.from_draft(draft)
    except PackError as error:
        faults = error.faults
    else:
        if seconds and not as_json:
            typer.echo("It loads. Playing random games…", err=True)
        report = pack_trials.run(game, seconds)
        faults = [draft.locate(fault) for fault in report.findings]
        own = game.own_cards()
        catalogue: Any = game.catalogue()["cards"]
        cards = [
            {key: card[key] for key in ("kind", "name", "text")} for card in catalogue.values() if card["id"] in own
        ]
        notes = [
            *_notes(draft, game, report),
            *_name_clash_notes(draft, game, cards),
            *_missing_letter_notes(sheets.missing_letters(game)),
        ]
        result = {
            "game": game.name,
            "name": game.pack.data["name"],
            "cards": cards,
            "games": report.games,
            "notes": notes,
        }

    if as_json:
        typer.echo(json.dumps({"ok": not faults, **result, "faults": [fault.data() for fault in faults]}, indent=2))
    else:
        lines = [f"{card['name']} ({card['kind']}): {card['text']}" for card in result["cards"]]
        lines += [f"Note: {note}" for note in result["notes"]]
        for line in [*lines, *[""] * bool(lines), *map(str, faults), _summary(result, faults)]:
            typer.echo(printable(line))
    raise typer.Exit(1 if faults else 0)


@app.command("print")
def print_(
    path: PackPath,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, a PDF named after the pack.")] = None,
    font: Annotated[Path | None, typer.Option(metavar="FILE", help="A font for letters that ours lack.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a PDF of a pack's new and changed cards: poker size, with cut marks."""
    try:
        game = games.from_draft(read_path(path))
        by_card = sheets.missing_letters(game, font)
        for note in _missing_letter_notes(by_card):
            typer.echo(printable(note), err=True)
        pdf = sheets.make_sheets(game, paper.lower(), font)
    except ValueError as error:
        fail(printable(str(error)))
    # Under an ASCII locale, no other letter can be in a file's name.
    encoding = sys.getfilesystemencoding()
    stem = slug(slug(game.pack.data["name"]).encode(encoding, "ignore").decode(encoding))
    output = output or Path(f"{stem[:50] or 'cards'}.pdf")
    try:
        if output.is_file() and output.stat().st_size and not _is_pdf(output):
            fail(f"{output} is there already, and is not a PDF. Give another --output.")
        output.write_bytes(pdf)
    except OSError as error:
        fail(f"{output} cannot be written: {error.strerror}. Give another --output.")
    lacking = "".join(sorted(set("".join(by_card.values()))))
    count = len(game.own_cards())
    if as_json:
        typer.echo(json.dumps({"file": str(output), "cards": count, "paper": paper.lower(), "lacking": lacking}))
    else:
        typer.echo(f"Wrote {output}, with {_counted(count, 'card')}. Print it at actual size.")


def _notes(draft: Draft, game: Game, report: pack_trials.Report) -> list[str]:
    notes = [f"pictures/{name} {reason}, so no card can use it." for name, reason in draft.unusable.items()]
    if "extends" in draft.data and game.standard_for(draft.data) != game.standard_pack():
        notes.append("It extends the first edition of the standard pack. For the second edition, write format = 2.")
    written = {deck.get("name") for _, deck in tables(draft.data, "deck")}
    ours = {deck["name"] for _, deck in tables(game.standard_for(draft.data).data, "deck")}
    if made := [deck["name"] for _, deck in tables(game.pack.data, "deck") if deck["name"] not in written | ours]:
        notes.append(f"The new cards that no deck lists are in deck {' and deck '.join(made)}.")
    if report.untried:
        notes.append(f"There was no time to try {_listed(report.untried)}. Give it more --seconds.")
    return notes + report.warnings


def _missing_letter_notes(by_card: dict[str, str]) -> list[str]:
    return [
        f"{name}: our fonts lack {letters}, so each is printed as ?. Give `pack print` a --font that has them."
        for name, letters in by_card.items()
    ]


def _name_clash_notes(draft: Draft, game: Game, cards: list[dict[str, str]]) -> Iterator[str]:
    """Notes which cards replace or nearly match standard ones, since only a card's name decides that."""
    if "extends" not in draft.data:
        return
    ours: Any = game.with_pack(game.standard_for(draft.data)).catalogue()["cards"]
    present: Any = game.catalogue()["cards"]
    if changed := [card["name"] for card in cards if slug(card["name"]) in ours]:
        yield f"It changes the standard {_listed(changed)}."
    for card in cards:
        alike = [each["name"] for key, each in ours.items() if each["kind"] == card["kind"] and key in present]
        if slug(card["name"]) not in ours and (hint := did_you_mean(card["name"], alike, least=85)):
            yield f"{card['name']!r} is a new card, and changes none of ours.{hint}"


def _listed(names: list[str]) -> str:
    return ", ".join(map(repr, names))


def _summary(result: dict[str, Any], faults: list[Fault]) -> str:
    if faults:
        return f"{_counted(len(faults), 'fault')}."
    cards = _counted(len(result["cards"]), "new or changed card")
    return f"{result['name']}: {cards}, and no faults in {_counted(result['games'], 'random game')}."


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"%PDF"
