"""How commands report failure. Results go to standard output; progress and errors go to standard error."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Final, NoReturn

import typer

# The exit status after Ctrl-C.
INTERRUPTED: Final = 130


def print_error(message: str) -> None:
    typer.echo(message, err=True)


# How the running command shows a failure.
report: Final = ContextVar[Callable[[str], None]]("report", default=print_error)


def fail(message: str) -> NoReturn:
    report.get()(message)
    raise typer.Exit(1)
