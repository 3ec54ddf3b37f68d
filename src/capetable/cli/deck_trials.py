"""The commands `capetable deck rate` and `deck improve`, which test a deck by playing games with it."""

import json
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from capetable.cli.deck import open_game, write
from capetable.cli.messages import INTERRUPTED, fail
from capetable.cli.options import AsJson, PackFolder, seed_or_random
from capetable.core.decks import DeckBuilder, DeckDraft

if TYPE_CHECKING:
    from capetable.lab.deck_search import DeckImprovement
    from capetable.lab.deck_trials import Trial, WinRate

Which = Annotated[str, typer.Argument(metavar="FILE", help="A deck file, or a presorted deck such as A.")]
Games = Annotated[
    int | None, typer.Option(min=12, help="Play so many games, whatever the clock says. With --seed, it is repeatable.")
]
Seed = Annotated[int | None, typer.Option(help="For the deals and the search.", show_default="any")]
Workers = Annotated[int | None, typer.Option(min=1, max=256, help="Processes.", show_default="one a core")]


def rate(
    deck: Which,
    games: Games = None,
    seed: Seed = None,
    workers: Workers = None,
    pack: PackFolder = None,
    as_json: AsJson = False,
) -> None:
    """Play a deck against the presorted ones for up to 10 seconds, and give its win rates."""
    # Imported late, so that other commands start quickly.
    from capetable.lab.deck_trials import Rating

    rules, builder = open_game(pack)
    trial = Rating(rules, _deck(builder, deck), seed_or_random(seed), games)
    status = _run(trial, workers, "Rating")
    report = trial.report()
    if as_json:
        typer.echo(json.dumps(report, indent=2))
    elif report["games"]:
        typer.echo(f"{deck}: {report['games']:,} games between normal bots, seed {report['seed']}\n")
        rows = {f"Against {rival}": row for rival, row in report["by_deck"].items()}
        _print_rates(rows | {"Overall": report["overall"]})
    raise typer.Exit(status)


def improve(
    deck: Which,
    pin: Annotated[list[str] | None, typer.Option(metavar="CARD", help="Keep this card. Repeat it for more.")] = None,
    swaps: Annotated[int, typer.Option(min=1, help="The most swaps. Cards that go together are one.")] = 6,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the new deck here.")] = None,
    games: Games = None,
    seed: Seed = None,
    workers: Workers = None,
    pack: PackFolder = None,
    as_json: AsJson = False,
) -> None:
    """Search for swaps for up to a minute, and confirm their gain on fresh games."""
    from capetable.lab.deck_search import DeckSearch

    if output and (output.is_dir() or not output.parent.is_dir()):
        fail(f"Cannot write {output}. Give --output a file's name, in a folder that exists.")
    rules, builder = open_game(pack)
    try:
        trial = DeckSearch(rules, _deck(builder, deck), seed_or_random(seed), pin or (), swaps, games)
    except ValueError as error:
        fail(str(error))
    status = _run(trial, workers, "Improving")
    report = trial.report()
    text = builder.write(report["deck"], f"{Path(deck).stem}, improved" if report["swaps"] else Path(deck).stem)
    if as_json:
        typer.echo(json.dumps({**report, "deck": builder.as_json(report["deck"]), "list": text}, indent=2))
    else:
        _print_improvement(builder, deck, report)
        if report["swaps"] and not output:
            typer.echo(f"\n{text}", nl=False)
    if output and status and output.exists():
        typer.echo(f"The search was not finished, so {output} is left as it was.", err=True)
    elif output:
        write(output, text)
    raise typer.Exit(status)


def _deck(builder: DeckBuilder, word: str) -> DeckDraft:
    try:
        name, cards = builder.named(word)
    except ValueError as error:
        fail(f"Sorry, {error}")
    return cards or builder.presorted()[name]


def _run(trial: "Trial", workers: int | None, doing: str) -> int:
    """Plays a trial's games with a progress bar, and returns the exit status."""
    from capetable.lab import running
    from capetable.lab.deck_trials import play, split_matches

    workers = workers or min(running.cores(), 8)
    columns = TextColumn(doing), BarColumn(), TaskProgressColumn(), TextColumn("{task.fields[games]:,} games")
    try:
        with ExitStack() as stack:
            bar = stack.enter_context(Progress(*columns, console=Console(stderr=True), redirect_stdout=False))
            task = bar.add_task(doing, total=1, games=0)
            pool = stack.enter_context(running.processes(workers)) if workers > 1 else None
            while matches := trial.next_round():
                job, batches = partial(play, trial.game), split_matches(matches, 2 * workers)
                parts = pool.map(job, batches) if pool else map(job, batches)
                trial.learn([score for part in parts for score in part])
                bar.update(task, completed=trial.budget.spent, games=trial.budget.played)
            bar.update(task, completed=1)
    except KeyboardInterrupt:
        typer.echo(f"Stopped after {trial.budget.played:,} games.", err=True)
        return INTERRUPTED
    except BrokenProcessPool:
        typer.echo(f"A worker process died after {trial.budget.played:,} games. Try --workers 1.", err=True)
        return 1
    return 0


def _print_rates(rows: "dict[str, WinRate]") -> None:
    width = max(map(len, rows))
    typer.echo(f"{'':{width}}   Games  Win rate      95% interval")
    for name, row in rows.items():
        interval = f"{row['low']:.1%} to {row['high']:.1%}"
        typer.echo(f"{name:{width}}  {row['games']:6,}  {row['win_rate']:8.1%}  {interval:>16}")


def _print_improvement(builder: DeckBuilder, deck: str, report: "DeckImprovement") -> None:
    typer.echo(f"{deck}: {report['games']:,} games between normal bots, seed {report['seed']}\n")
    if not report["swaps"]:
        typer.echo("No swap was found that makes this deck better.")
        return
    width = max(len(swap["remove"]) for swap in report["swaps"])
    for swap in report["swaps"]:
        typer.echo(f"Out: {swap['remove']:{width}}  In: {swap['add']}")
    typer.echo(f"{builder.swap_note}\n")
    gain = report["gain"]
    if gain is None:
        typer.echo("These swaps have not been tested on fresh games.")
        return
    _print_rates({"Before": report["before"], "After": report["after"]})
    value, low, high = gain["value"] * 100, gain["low"] * 100, gain["high"] * 100
    verdict = "confirmed" if report["confirmed"] else "not confirmed"
    typer.echo(f"\nGain on fresh games: {value:+.1f} points ({low:+.1f} to {high:+.1f}), {verdict}.")
