"""Measures the balance of a Smash Masters pack, with 95% intervals: `python benchmarks/balance_smash_masters.py`.

Decks and seats are rotated, and the same seed gives the same figures. "Points" are percentage points of win rate.
"""

import argparse
import inspect
import math
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial, reduce
from itertools import combinations
from statistics import fmean, median
from typing import Any, TypeVar

from capetable import games
from capetable.bots.levels import NormalBot
from capetable.core.state import State
from capetable.core.view import View
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.rules.intent import current_effect, decode_action
from capetable.games.smash_masters.view import SmashView
from capetable.lab import deck_search, deck_trials, running
from capetable.lab.plan import BotFactory, Plan
from capetable.lab.tally import Effect, Share, Tally, Z

Item = TypeVar("Item")
Result = TypeVar("Result")
# A measure is given a plan of two-player games and a number of workers, and yields the lines to print.
Measure = Callable[[Plan, int], Iterator[str]]
# How often something happened in one game, and how often it could have.
Count = tuple[int, int]


class NoPowersBot(NormalBot):
    def choose(self, view: View) -> int:
        assert view.seat is not None
        scores = dict(zip(view.actions, view.rate_actions(), strict=True))
        allowed = [action for action in scores if decode_action(view.seat, action).verb != "power"]
        return max(allowed, key=lambda action: (scores[action], self.random.random()))


class RandomLineUpBot(NormalBot):
    def choose(self, view: View) -> int:
        assert view.seat is not None
        lining_up = decode_action(view.seat, view.actions[0]).verb == "line-up"
        return self.random.choice(view.actions) if lining_up else super().choose(view)


def normal_decks(plan: Plan, workers: int) -> Iterator[str]:
    """Each deck's win rate against the others, and each pairing's, between `normal` bots. A draw is not a win."""
    tally = simulate(plan, workers)
    for deck, share in tally.shares("deck").items():
        yield f"{deck}: {share}"
    for deck, rival in combinations(plan.decks, 2):
        yield f"{deck} against {rival}: {tally.share('pairing', deck, rival)}"


def hard_decks(plan: Plan, workers: int) -> Iterator[str]:
    """Each deck's win rate against the others, and each pairing's, between `hard` bots."""
    return normal_decks(replace(plan, bots=("hard",)), workers)


def hard_against_normal(plan: Plan, workers: int) -> Iterator[str]:
    """The win rate of `hard` against `normal`, with each pairing of decks played from both sides."""
    yield f"hard wins {simulate(replace(plan, bots=('hard', 'normal')), workers).share('bot', 'hard')}"


def improver(plan: Plan, workers: int) -> Iterator[str]:
    """The points that the deck improver adds to each deck, on games that its search did not use.

    The number of games is for each deck. With fewer than the default, the search finds less than it does for a player.
    """
    gains = []
    for deck, report in zip(plan.decks, in_parallel(partial(improve, plan), plan.decks, workers), strict=True):
        gain = report["gain"]
        gains.append(Effect(gain["value"], (gain["high"] - gain["low"]) / (2 * Z)) if gain else Effect(0, 0))
        swaps = "; ".join(f"{swap['add']} for {swap['remove']}" for swap in report["swaps"])
        yield f"{deck}: {gains[-1]} points, with {swaps or 'no swap'}"
    error = math.hypot(*(gain.error for gain in gains)) / len(gains)
    yield f"Mean: {Effect(fmean(gain.gain for gain in gains), error)} points"


def no_powers(plan: Plan, workers: int) -> Iterator[str]:
    """The points that a `normal` bot loses by never using an active Power. It still accepts triggered ones."""
    yield points_lost(plan, NoPowersBot, workers)


def random_line_up(plan: Plan, workers: int) -> Iterator[str]:
    """The points that a `normal` bot loses by choosing its team and the order of its Stack at random."""
    yield points_lost(plan, RandomLineUpBot, workers)


def eight_players(plan: Plan, workers: int) -> Iterator[str]:
    """At tables of eight `normal` bots: how soon the first player is out, and the defeats that come from Stories.

    Extra turns count as turns. A defeat comes from a Story if one was played earlier in the same turn, so it includes
    the work of the Powers that the Story triggers.
    """
    results = in_parallel(partial(count_turns_and_defeats, replace(plan, players=(8,))), range(plan.games), workers)
    turns = sorted(turns for turns, _ in results if turns is not None)
    # The rank of a sample's median is binomial.
    rank = max(math.floor((len(turns) - Z * math.sqrt(len(turns))) / 2) - 1, 0)
    middle = f"{median(turns):g} ({turns[rank]} to {turns[-1 - rank]})"
    yield f"Own turns of the first one out: median {middle}, mean {fmean(turns):.1f}"
    yield f"Defeats that come from Stories: {pooled_share([defeats for _, defeats in results])}"


def power_use(plan: Plan, workers: int) -> Iterator[str]:
    """The share of its chances on which each Power is used by `normal` bots, lowest first.

    A chance is a turn on which an active Power may legally be used, or an offer of a triggered one. A Power that is
    always on has none, and is not listed.
    """
    counts: defaultdict[str, list[Count]] = defaultdict(list)
    for game in in_parallel(partial(count_power_uses, plan), range(plan.games), workers):
        for name, count in game.items():
            counts[name].append(count)
    for name in sorted(counts, key=lambda name: pooled_rate(counts[name])):
        yield f"{name}: {pooled_share(counts[name])}"


def hard_power_use(plan: Plan, workers: int) -> Iterator[str]:
    """The share of its chances on which each Power is used by `hard` bots, lowest first."""
    return power_use(replace(plan, bots=("hard",)), workers)


# Each measure, with its default number of games.
MEASURES: dict[str, tuple[Measure, int]] = {
    "normal-decks": (normal_decks, 6000),
    "hard-decks": (hard_decks, 900),
    "improver": (improver, deck_search.GAMES),
    "no-powers": (no_powers, 6000),
    "random-line-up": (random_line_up, 6000),
    "eight-players": (eight_players, 300),
    "power-use": (power_use, 1200),
    "hard-power-use": (hard_power_use, 120),
    "hard-against-normal": (hard_against_normal, 300),
}


def simulate(plan: Plan, workers: int) -> Tally:
    tally = reduce(Tally.plus, running.run(plan, workers))
    if tally.crashes:
        raise SystemExit(f"{tally.crashed} games crashed. The first:\n{tally.crashes[0].error}")
    return tally


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item], workers: int) -> list[Result]:
    with running.processes(workers) as pool:
        return list(pool.map(work, items))


def points_lost(plan: Plan, bot: BotFactory, workers: int) -> str:
    """How far a bot's share of the wins falls below a half, against `normal`. Draws are left out."""
    tally = simulate(replace(plan, bots=("changed", "normal"), bot_factories={"changed": bot}), workers)
    wins = tally.share("bot", "changed").wins
    share = Share(wins + tally.share("bot", "normal").wins, wins)
    return f"Points lost: {Effect(0.5 - share.rate, math.sqrt(share.variance()))}"


def improve(plan: Plan, deck: str) -> deck_search.DeckImprovement:
    cards = deck_trials.builder_of(plan.game).presorted()[deck]
    search = deck_search.DeckSearch(plan.game, cards, plan.seed, games=plan.games)
    while matches := search.next_round():
        search.learn(deck_trials.play(plan.game, matches))
    return search.report()


def play(plan: Plan, number: int, watch: Callable[[View, int], None] | None = None) -> State:
    """Plays one of a plan's games. `watch` is given each view, and the action that was chosen in it."""
    setup = plan.setup(number)
    state = plan.start(setup)
    bots = [plan.bot(name, setup.seed, seat) for seat, name in enumerate(setup.bots)]
    while state.outcome is None:
        seat = state.waiting[0]
        view = state.view(seat)
        action = bots[seat].choose(view)
        if watch:
            watch(view, action)
        state.apply(seat, action)
    return state


def count_turns_and_defeats(plan: Plan, number: int) -> tuple[int | None, Count]:
    """The turns of the first player to go out, if any did, and how many of the game's defeats came from Stories."""
    assert isinstance(plan.game, SmashMasters)
    turns: Counter[int] = Counter()
    first_out, in_story, defeats = None, False, []
    details: list[Any]
    for _, kind, *details in play(plan, number).record.events:
        if kind in ("turn", "extra-turn"):
            turns[details[0]] += 1
            in_story = False
        elif kind == "played":
            in_story |= plan.game.cards[details[1]].kind == "story"
        elif kind == "defeated":
            defeats.append(in_story)
        elif kind == "out" and first_out is None:
            first_out = turns[details[0]]
    return first_out, (sum(defeats), len(defeats))


def count_power_uses(plan: Plan, number: int) -> dict[str, Count]:
    uses: Counter[str] = Counter()
    chances: Counter[str] = Counter()

    def watch(view: View, chosen: int) -> None:
        assert isinstance(view, SmashView)
        owners = {action: name for action in view.actions if (name := power_owner(view, action))}
        chances.update(set(owners.values()))
        if chosen in owners:
            uses[owners[chosen]] += 1

    play(plan, number, watch)
    return {name: (uses[name], count) for name, count in chances.items()}


def power_owner(view: SmashView, action: int) -> str | None:
    """The name of the Character whose Power an action uses, if it uses one."""
    table, intent = view.known.table, decode_action(view.known.seat, action)
    if intent.verb == "power":
        return table.board.card_at(intent.spot).name
    if intent.verb == "accept" and (card := current_effect(table).card).kind == "character":
        return card.name
    return None


def pooled_rate(counts: list[Count]) -> float:
    return sum(hits for hits, _ in counts) / sum(chances for _, chances in counts)


def pooled_share(counts: list[Count]) -> str:
    """A share over many games. One game's chances are correlated, so the interval uses the effective sample size."""
    rate, total = pooled_rate(counts), sum(chances for _, chances in counts)
    variance = sum((hits - rate * chances) ** 2 for hits, chances in counts) / total**2
    size = math.ceil(min(rate * (1 - rate) / variance, total)) if variance else len(counts)
    low, high = Share(size, round(rate * size)).interval()
    return f"{rate:.1%} ({low:.1%} to {high:.1%}) of {total:,}"


def processor_seconds() -> float:
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"by default, all of: {', '.join(MEASURES)}")
    parser.add_argument("--pack", help="a pack's folder or zip file; by default, the standard pack")
    parser.add_argument("--decks", help="such as A,C; by default, all the presorted decks")
    parser.add_argument("--games", type=int, help="for each measure; multiples of 60 rotate six decks evenly")
    parser.add_argument("--playouts", type=int, default=100, help="for each decision of a hard bot")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=running.cores())
    options = parser.parse_args()
    if unknown := [name for name in options.measures if name not in MEASURES]:
        parser.error(f"There is no measure {unknown[0]!r}. The measures are: {', '.join(MEASURES)}.")
    if min(options.workers, 1 if options.games is None else options.games) < 1:
        parser.error("--games and --workers must be 1 or more.")
    try:
        game = games.game(SmashMasters.name, options.pack)
        decks = options.decks.split(",") if options.decks else deck_trials.builder_of(game).presorted()
        names = tuple(map(deck_trials.builder_of(game).presorted_name, decks))
    except ValueError as error:
        parser.error(str(error))
    for name in options.measures or MEASURES:
        measure, default_games = MEASURES[name]
        count = options.games or default_games
        plan = Plan(game, count, options.seed, (2,), ("normal",), names, playouts=options.playouts)
        print(f"{name}: {inspect.cleandoc(measure.__doc__ or '').splitlines()[0]}", flush=True)
        began = processor_seconds()
        for line in measure(plan, options.workers):
            print(f"  {line}")
        print(f"  ({count:,} games, {processor_seconds() - began:.1f} processor seconds)\n", flush=True)


if __name__ == "__main__":
    main()
