"""Measures the balance of a Squad High pack, with 95% intervals: `python benchmarks/balance_squad_high.py`.

Each figure is for one size of squad, and the same seed gives every measure the same deals. "Points" are percentage
points of win rate.
"""

import argparse
import math
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Final

from capetable import games
from capetable.bots.levels import NormalBot
from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.core.view import View
from capetable.games.squad_high.rules import actions, constants
from capetable.lab import running
from capetable.lab.plan import Plan
from capetable.lab.tally import Effect, Share, Tally, effect

SIZES: Final = range(1, constants.MAX_HEROES + 1)
LOSSES: Final = {"clock": constants.OUT_OF_TIME, "damage": constants.TOO_MUCH_DAMAGE, "grades": constants.FAILING_GRADE}


class NoPeekingBot(NormalBot):
    """Peeks at a trait only if it has no other move. It still learns traits by failing Meetups."""

    def choose(self, view: View) -> int:
        def peeks(action: int) -> bool:
            verb, number = actions.decode(action)
            return verb in ("visit", "double", "icon") and number % actions.OPTIONS >= actions.PEEK

        scores = dict(zip(view.actions, view.rate_actions(), strict=True))
        return max(scores, key=lambda action: (not peeks(action), scores[action], self.random.random()))


@dataclass(frozen=True)
class Settings:
    game: Game
    games: int
    seed: int
    playouts: int
    workers: int


@cache
def simulate(settings: Settings, players: int, difficulty: str, bot: str, multiverse: bool = False) -> Tally:
    plan = Plan(
        settings.game,
        settings.games,
        settings.seed,
        (players,),
        (bot,),
        options={"difficulty": difficulty, "multiverse": multiverse},
        playouts=settings.playouts,
        bot_factories={"no-peeking": NoPeekingBot},
    )
    tally = reduce(Tally.plus, running.run(plan, settings.workers))
    if tally.crashes:
        raise SystemExit(f"{tally.crashed} games crashed. The first:\n{tally.crashes[0].error}")
    return tally


def usual(settings: Settings, players: int) -> Tally:
    return simulate(settings, players, "normal", "normal")


def by_size(title: str, figure: Callable[[int], object]) -> str:
    return f"{title}: " + "; ".join(f"{size}P {figure(size)}" for size in SIZES)


def gain(changed: Tally, unchanged: Tally) -> Effect:
    after, before = changed.share("all"), unchanged.share("all")
    return Effect(after.rate - before.rate, math.sqrt(after.variance() + before.variance()))


def win_rates(settings: Settings, difficulty: str, bot: str) -> str:
    return by_size(difficulty, lambda size: simulate(settings, size, difficulty, bot).share("all"))


def difficulties(settings: Settings) -> Iterator[str]:
    """The win rate of `normal` bots."""
    for difficulty in constants.DIFFICULTIES:
        yield win_rates(settings, difficulty, "normal")


def losses(settings: Settings) -> Iterator[str]:
    """Each cause's share of the losses, on normal."""
    for name, reason in LOSSES.items():

        def share(size: int, reason: str = reason) -> Share:
            tally = usual(settings, size)
            return Share(tally.games - tally.share("all").wins, tally.counts("reason").get(reason, 0))

        yield by_size(name, share)


def heroes(settings: Settings) -> Iterator[str]:
    """The points that each Power and Student ID adds on normal, against games of the same size without it."""
    tallies = {size: usual(settings, size) for size in SIZES}
    for kind in ("power", "student"):
        for name in reduce(Tally.plus, tallies.values()).shares(kind):
            groups = {size: (tally.share(kind, name), tally.share("all")) for size, tally in tallies.items()}
            each_size = {size: effect([group]) for size, group in groups.items()}
            yield f"{by_size(name, each_size.get)}; all sizes {effect(list(groups.values()))}"


def no_peeking(settings: Settings) -> Iterator[str]:
    """The points that a squad gains or loses on normal by never peeking at a trait."""
    yield by_size("points", lambda size: gain(simulate(settings, size, "normal", "no-peeking"), usual(settings, size)))


def less_schoolwork(settings: Settings) -> Iterator[str]:
    """The points that a squad gains on normal if each Day brings one schoolwork instead of two."""
    data = deepcopy(settings.game.pack.data)
    data["numbers"]["new_schoolwork"]["value"] = 1
    easier = replace(settings, game=settings.game.with_pack(Pack(data)))
    yield by_size("points", lambda size: gain(usual(easier, size), usual(settings, size)))


def multiverse(settings: Settings) -> Iterator[str]:
    """The win rate of `normal` bots in Multiverse, on normal."""
    for players in range(3, constants.MAX_PLAYERS + 1):
        yield f"{players}P {simulate(settings, players, 'normal', 'normal', True).share('all')}"


def legendary(settings: Settings) -> Iterator[str]:
    """The win rate of `hard` bots on legendary."""
    yield win_rates(settings, "legendary", "hard")


def hard_bots(settings: Settings) -> Iterator[str]:
    """The win rate of `hard` bots on normal and on hard."""
    for difficulty in ("normal", "hard"):
        yield win_rates(settings, difficulty, "hard")


# Each measure, with its default number of games for each figure.
MEASURES: Final[dict[str, tuple[Callable[[Settings], Iterator[str]], int]]] = {
    "difficulties": (difficulties, 600),
    "losses": (losses, 1500),
    "heroes": (heroes, 1500),
    "no-peeking": (no_peeking, 600),
    "less-schoolwork": (less_schoolwork, 600),
    "multiverse": (multiverse, 200),
    "legendary": (legendary, 150),
    "hard-bots": (hard_bots, 40),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}; all by default")
    parser.add_argument("--pack", help="a pack's folder or zip file, in place of the standard pack")
    parser.add_argument("--games", type=int, help="for each figure")
    parser.add_argument("--playouts", type=int, default=60, help="for each decision of a hard bot")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=running.cores())
    given = parser.parse_args()
    if unknown := set(given.measures) - MEASURES.keys():
        parser.error(f"Unknown measures: {', '.join(sorted(unknown))}. Choose from {', '.join(MEASURES)}.")
    if any(count is not None and count < 1 for count in (given.games, given.playouts, given.workers)):
        parser.error("--games, --playouts and --workers must be 1 or more.")
    try:
        game = games.game("squad-high", given.pack)
    except ValueError as error:
        parser.error(str(error))
    for name in given.measures or MEASURES:
        measure, count = MEASURES[name]
        settings = Settings(game, given.games or count, given.seed, given.playouts, given.workers)
        print(f"{name}: {measure.__doc__} ({settings.games:,} games for each figure)")
        for line in measure(settings):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
