"""`capetable deck`"""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from capetable.cli.messages import fail
from capetable.games import game
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack.catalogue import SmashCard
from capetable.games.smash_masters.pack.decks import warnings
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP

app = typer.Typer(help="Smash Masters decks.", no_args_is_help=True)


@app.command()
def show(
    name: Annotated[str, typer.Argument(help="A presorted deck, A to F.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """List a presorted deck's cards."""
    smash_masters = game(SmashMasters.name)
    assert isinstance(smash_masters, SmashMasters)
    try:
        deck = smash_masters.deck(name)
    except ValueError as error:
        fail(f"Sorry, {error}")
    catalogue = smash_masters.catalogue()
    listed = next(each for each in catalogue["decks"] if each["name"] == deck.name)
    cards = catalogue["cards"]
    smash, team_up = deck.cards.count(SMASH), deck.cards.count(TEAM_UP)

    if as_json:
        report = {
            "name": deck.name,
            "title": listed["title"],
            "legal": True,  # `deck` refuses any other
            "characters": [cards[card]["name"] for card in listed["characters"]],
            "supers": [cards[cards[card]["character"]]["name"] for card in listed["supers"]],
            "stories": [cards[card]["name"] for card in listed["stories"]],
            "smash": smash,
            "team_up": team_up,
            "problems": [],
            "notes": [{"line": None, "message": note} for note in warnings(smash_masters.cards, deck)],
        }
        typer.echo(json.dumps(report, indent=2))
        return

    console = Console()
    console.print(Text.assemble((f"Deck {deck.name}: {listed['title']}. ", "bold"), listed["plan"]))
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
    console.print(f"\n{smash} Smash and {team_up} Team-Up. The list is the rulebook's; most effects are our own.")


def _belonging(card: SmashCard, cards: dict[str, SmashCard]) -> str:
    return cards[card["character"]]["name"] if "character" in card else card.get("power_type", "")
