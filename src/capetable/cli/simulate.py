"""The command `capetable simulate`, which plays many games between bots and prints their statistics."""

import json
import shlex
import sys
from collections.abc import Callable, Generator
from contextlib import closing, redirect_stdout
from importlib.util import find_spec
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from capetable import games
from capetable.cli.messages import INTERRUPTED, fail
from capetable.cli.options import AsJson, PackFolder, seed_or_random
from capetable.core.decks import DeckDraft
from capetable.core.game import Game

if TYPE_CHECKING:
    from capetable.lab.plan import Plan
    from capetable.lab.study import Study
    from capetable.lab.tally import Tally

Words = str | None


def simulate(
    game: Annotated[str, typer.Argument(help=f"{' or '.join(games.GAMES)}.")],
    players: Annotated[
        Words, typer.Option(metavar="N,N", help="Several take turns.", show_default="the game's usual counts")
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="random, easy, normal, hard, or module:Class. Three or more are rated.")
    ] = "normal",
    count: Annotated[int, typer.Option("--games", min=1, help="How many games.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.", show_default="any")] = None,
    decks: Annotated[
        Words, typer.Option(metavar="A,FILE", help="In a game with decks.", show_default="all presorted")
    ] = None,
    think: Annotated[float | None, typer.Option(metavar="SECONDS", help="For each move of hard.")] = None,
    playouts: Annotated[int | None, typer.Option(min=1, help="For each move of hard. It is repeatable.")] = None,
    pack: PackFolder = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="one a core")] = None,
    scheduler: Annotated[Words, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a report with charts.")] = None,
    as_json: AsJson = False,
    **game_options: bool | Words,
) -> None:
    """Play many games between bots, and measure who wins."""
    # Imported late, so that other commands start quickly.
    from capetable.lab import ratings
    from capetable.lab.plan import Plan, load_bot_class
    from capetable.lab.study import study_of

    if workers and scheduler:
        fail("--workers counts processes here, and --scheduler plays elsewhere. Give one or the other.")
    if scheduler:
        _need("--scheduler", "distributed")
    if report:
        _need("--report", "altair", "vl_convert", "jinja2")
        if report.is_dir() or not report.parent.is_dir():
            fail(f"Cannot write the report {report}. Give --report a file's name, in a folder that exists.")
    names = _listed(bots) or fail("--bots needs a name, such as normal.")
    own = [name for name in names if ":" in name]
    if own:
        sys.path.insert(0, str(Path.cwd()))
    try:
        rules = games.game(game, pack)
        with redirect_stdout(sys.stderr):
            bot_factories = {name: load_bot_class(name) for name in own}
        brought = _decks(rules, _listed(decks))
        flags = {name: True for name, value in game_options.items() if value is True}
        lists = {name: _listed(value) for name, value in game_options.items() if isinstance(value, str)}
        plan = Plan(
            rules,
            count,
            seed_or_random(seed),
            _numbers(players) or study_of(rules).usual_players(len(names), flags),
            names,
            decks=tuple(name for name, _ in brought),
            own_decks={name: cards for name, cards in brought if cards},
            varied={name: values for name, values in lists.items() if values},
            options=flags,
            think=think,
            playouts=playouts,
            bot_factories=bot_factories,
        )
        plan.check()
    except ValueError as error:
        fail(str(error))

    tally, status = _play(plan, workers, scheduler)
    study = study_of(rules)(plan)
    crashes = _report_crashes(plan, tally)
    if as_json:
        head = {"game": game, "seed": plan.seed, "games": tally.games, "reasons": tally.counts("reason")}
        tail = {"complete": not status, "crashed": tally.crashed, "crashes": crashes}
        for section in ratings.comparison(plan, tally):
            tail |= ratings.data(section)
        typer.echo(json.dumps(study.data(tally) | head | tail, indent=2, sort_keys=True))
    else:
        _print(study, tally)
    if report:
        _write_report(report, study, tally, ["--seed", str(plan.seed)] if seed is None else [])
    raise typer.Exit(status or min(tally.crashed, 1))


def _add_game_options(command: Callable[..., None]) -> None:
    """Replace a command's `**game_options` by every game's `simulate_options`. Typer reads them from the signature."""
    *parameters, _ = signature(command).parameters.values()
    options = {name: option for game in games.GAMES.values() for name, option in game.simulate_options.items()}
    for name, option in options.items():
        declared = typer.Option(f"--{name.replace('_', '-')}", metavar=option.metavar, help=option.help)
        annotation, default = (
            (Annotated[Words, declared], None) if option.metavar else (Annotated[bool, declared], False)
        )
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation))
    command.__signature__ = Signature(parameters)  # type: ignore[attr-defined]


_add_game_options(simulate)


def _listed(words: Words) -> tuple[str, ...]:
    return tuple(word.strip() for word in (words or "").split(",") if word.strip())


def _numbers(words: Words) -> tuple[int, ...]:
    try:
        return tuple(dict.fromkeys(map(int, _listed(words))))
    except ValueError:
        fail(f"--players takes a number, or several such as 2,3,4; not {words!r}.")


def _decks(rules: Game, names: tuple[str, ...]) -> list[tuple[str, DeckDraft | None]]:
    """Each deck by its name in the results, with its cards if it is from a file."""
    if rules.builder is None:
        return [(name, None) for name in names]
    try:
        return [rules.builder.named(name) for name in names or rules.builder.presorted()]
    except ValueError as error:
        fail(f"--decks: {error}")


def _need(option: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        fail(f"{option} needs the extra `lab`: pip install 'capetable[lab]'")


def _play(plan: "Plan", workers: int | None, scheduler: Words) -> tuple["Tally", int]:
    """Plays the games with a progress bar. Returns their tally, and a non-zero exit status if cut short."""
    from capetable.lab import running
    from capetable.lab.tally import Tally

    batches: Generator[Tally, None, None]
    if scheduler:
        from capetable.lab import cluster

        batches = cluster.run(plan, scheduler)
    else:
        batches = running.run(plan, workers)
    tally, console = Tally(), Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # The bar has no refresh thread, so that the workers can be forked.
    bar = Progress(*columns, console=console, auto_refresh=False, redirect_stdout=False)
    try:
        # What a bot prints is no part of the results.
        with bar, closing(batches), redirect_stdout(sys.stderr):
            task = bar.add_task("Playing", total=plan.games)
            for batch in batches:
                tally = tally.plus(batch)
                bar.update(task, completed=tally.games + tally.crashed, refresh=True)
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {tally.games:,} of {plan.games:,} games.", err=True)
        return tally, INTERRUPTED
    except running.WorkersError as error:
        if not tally.games:
            fail(str(error))
        typer.echo(f"{error} Stopped after {tally.games:,} of {plan.games:,} games.", err=True)
        return tally, 1
    return tally, 0


def _report_crashes(plan: "Plan", tally: "Tally") -> list[dict[str, Any]]:
    listed = []
    for crash in tally.crashes:
        file = None if crash.record is None else Path(f"crash-{plan.game.name}-{crash.seed}.json")
        try:
            if file and crash.record:
                file.write_text(crash.record, encoding="utf-8")
        except OSError as error:
            typer.echo(f"Cannot write {file}: {error.strerror}.", err=True)
            file = None
        where = f" Its record is {file}." if file else ""
        typer.echo(f"The game with seed {crash.seed} crashed.{where}\n{crash.error}", err=True)
        setup = plan.setup(crash.number)._asdict()
        listed.append({**setup, "error": crash.error, "record": file and str(file)})
    if tally.crashed:
        typer.echo(f"{tally.crashed:,} of {plan.games:,} games crashed, and are left out of the figures.", err=True)
    return listed


def _print(study: "Study", tally: "Tally") -> None:
    from capetable.lab.ratings import comparison
    from capetable.lab.study import Rates, Ratings

    console = Console(highlight=False)
    played = f"{tally.games:,} game{'s' * (tally.games != 1)}"
    console.print(Text(f"{study.plan.game.title}: {played}, seed {study.plan.seed}", "bold"))
    compared = comparison(study.plan, tally)
    for section in [*study.summary(tally), *compared] if tally.games else []:
        table = Table(box=None, padding=(0, 1))
        table.add_column(section.title, min_width=20, overflow="fold")
        rows: list[list[str]]
        if isinstance(section, Ratings):
            (_, *headings), *rows = section.table()
        elif isinstance(section, Rates):
            headings = ["Games", "Wins", "Win rate", "95% interval"]
            rows = [
                [name, f"{s.games:,}", f"{s.wins:,}", f"{s.rate:.1%}", "{:.1%} to {:.1%}".format(*s.interval())]
                for name, s in section.rows.items()
            ]
        else:
            headings = ["Games", "Share"]
            rows = [[name, f"{count:,}", f"{count / tally.games:.1%}"] for name, count in section.rows.items()]
        for heading in headings:
            table.add_column(heading, justify="right", min_width=7)
        for row in rows:
            table.add_row(*map(Text, row))
        console.print()
        console.print(table)
    for section in compared if tally.games else []:
        console.print(Text(f"\n{section.note}"))


def _write_report(file: Path, study: "Study", tally: "Tally", more_arguments: list[str]) -> None:
    from capetable.lab import report

    page = report.html(study, tally, shlex.join(["capetable", *sys.argv[1:], *more_arguments]))
    try:
        file.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        fail(f"Cannot write the report {file}: {error.strerror}.")
    typer.echo(f"The report is {file}.", err=True)
