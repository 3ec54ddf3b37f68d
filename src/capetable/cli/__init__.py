"""The command line: one thin module a command."""

import typer

from capetable.cli import deck, serve

app = typer.Typer(
    help="Superhero tabletop games in your browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.add_typer(deck.app, name="deck")


def main() -> None:
    app(prog_name="capetable")
