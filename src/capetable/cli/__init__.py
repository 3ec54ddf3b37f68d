"""The `capetable` command line. Each command has its own module."""

import io
import sys

import typer

from capetable.cli import admin, deck, deck_trials, pack, replay, serve, serve_errors, simulate, version

app = typer.Typer(
    help="Superhero tabletop games in your browser.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback()(version.option)
app.command(cls=serve_errors.ServeCommand, context_settings={"auto_envvar_prefix": serve_errors.PREFIX})(serve.serve)
app.command()(replay.replay)
app.command()(simulate.simulate)
deck.app.command()(deck_trials.rate)
deck.app.command()(deck_trials.improve)
app.add_typer(deck.app, name="deck")
app.add_typer(pack.app, name="pack")
app.add_typer(admin.app, name="admin")


def main() -> None:
    # Cards' names have curly quotes, which some terminals' and pipes' encodings lack.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="capetable")
