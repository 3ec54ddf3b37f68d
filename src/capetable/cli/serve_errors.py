"""How `capetable serve` reports that it cannot start: it names the variable at fault, and keeps to the log's format."""

import logging
import os
import re
from collections.abc import Sequence
from typing import Any, Final

import typer
from typer.core import TyperCommand

from capetable.cli import logs, messages

logger: Final = logging.getLogger("capetable")

PREFIX: Final = "CAPETABLE"
_GIVEN: Final = "capetable.given"


class ServeCommand(TyperCommand):
    # The context's class is Click's or Typer's own, by Typer's version.
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = ctx.meta[_GIVEN] = [argument.partition("=")[0] for argument in args]
        try:
            return super().parse_args(ctx, args)
        except typer.BadParameter as error:
            flags = error.param.opts if error.param else []
            error.param_hint = [_variable(flag) if _is_from_variable(flag, given) else flag for flag in flags] or None
            if logs.is_json():
                logger.error(error.format_message())
                raise typer.Exit(error.exit_code) from None
            raise

    def invoke(self, ctx: Any) -> Any:
        def report(message: str) -> None:
            for flag in dict.fromkeys(re.findall(r"--[a-z-]+", message)):
                if _is_from_variable(flag, ctx.meta[_GIVEN]):
                    message += f" Here {flag} is set by the variable {_variable(flag)}."
            (logger.error if logs.is_json() else messages.print_error)(message)

        before = messages.report.set(report)
        try:
            return super().invoke(ctx)
        finally:
            messages.report.reset(before)


def _variable(flag: str) -> str:
    return f"{PREFIX}_{flag.removeprefix('--').replace('-', '_').upper()}"


def _is_from_variable(flag: str, given: Sequence[str]) -> bool:
    return flag not in given and bool(os.environ.get(_variable(flag)))
