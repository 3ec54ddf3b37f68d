"""How commands report failure. Results go to standard output; progress and errors go to standard error."""

from typing import Final, NoReturn

import typer

# The exit status after Ctrl-C.
INTERRUPTED: Final = 130


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
