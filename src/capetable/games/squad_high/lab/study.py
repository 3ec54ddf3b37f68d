"""The statistics that a simulation of Squad High collects, and the limits at which it reports imbalance."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from capetable.core.state import State
from capetable.games.squad_high.rules.constants import DIFFICULTIES, VICTORY
from capetable.games.squad_high.state import SquadState
from capetable.lab.plan import GameSetup
from capetable.lab.study import Counts, Effects, Finding, Grid, Rates, Section, Study, as_data, outside
from capetable.lab.tally import Effect, Share, Tally, effect

# How often a team of `normal` bots should win.
BANDS: Final = {"easy": (0.7, 0.9), "normal": (0.35, 0.6), "hard": (0.1, 0.3)}
MULTIVERSE_BANDS: Final = {"normal": (0.2, 0.45)}
# Each of these endings should cause at least LEAST_THREAT of the losses.
THREATS: Final = {"out of time": "The clock", "too much damage": "Damage"}
LEAST_THREAT: Final = 0.2
MOST_GAIN: Final = 0.1
# The villain fight should be lost at least this often.
LEAST_VILLAIN_WINS: Final = 0.02
NEVER: Final = "never"
_KINDS: Final = {"power": "Powers", "student": "Student IDs", "villain": "Villains"}


class SquadStudy(Study):
    @staticmethod
    def usual_players(bots: int, options: Mapping[str, Any]) -> tuple[int, ...]:
        return (bots,) if bots > 1 else (3, 4, 5, 6, 7, 8) if options.get("multiverse") else (1, 2, 3, 4)

    def observe(self, tally: Tally, setup: GameSetup, opening: None, state: State) -> None:
        assert isinstance(state, SquadState)
        assert state.outcome is not None
        won = bool(state.outcome.winners)
        table, components = state.table, state.table.components
        players, multiverse = str(state.players), len(table.cities) > 1
        group = f"{table.difficulty} {players}"
        tally.note("all", won=won)
        tally.note("players", players, won=won)
        tally.note("difficulty", table.difficulty, won=won)
        tally.note("grid", table.difficulty, players, won=won)
        tally.note("multiverse" if multiverse else "one city", table.difficulty, players, won=won)
        tally.note("group", group, won=won)
        held = {
            "power": {components.powers[player.power].name for player in table.players},
            "student": {components.students[player.student].name for player in table.players},
            "villain": {components.clues[clues[0]].name for clues in state.position.secrets.clues},
        }
        for kind, names in held.items():
            for name in names:
                tally.note(kind, name, won=won)
                tally.note(kind, name, group, won=won)
        day, unmaskings, fights, wins = 0, [], 0, 0
        event: Any
        for event in state.record.events:
            if event[1] == "day":
                day = event[2]
            elif event[1] == "unmasked":
                unmaskings.append(str(day))
            fights += event[1] == "showdown"
            wins += event[1] == "city-saved"
        for when in unmaskings + [NEVER] * (len(table.cities) - len(unmaskings)):
            tally.note("unmasked", when)
        for fight in range(fights):
            tally.note("showdown", won=won or fight < wins)

    def data(self, tally: Tally) -> dict[str, Any]:
        return {
            **tally.share("all").data(),
            "by_players": as_data(tally.shares("players")),
            "by_difficulty": as_data(tally.shares("difficulty")),
            "by_difficulty_and_players": {level: as_data(row) for level, row in self._grid(tally).items()},
            **{f"by_{kind}": as_data(tally.shares(kind)) for kind in _KINDS},
            "day_of_unmasking": tally.counts("unmasked"),
            "villain_fights": tally.share("showdown").data(),
        }

    def summary(self, tally: Tally) -> list[Rates | Counts]:
        rows = {
            f"{_heroes(players)}, {level}": share
            for level, row in self._grid(tally).items()
            for players, share in row.items()
        }
        whole = {"All": tally.share("all")} if len(rows) > 1 else {}
        return [Rates("Teams", "", rows | whole), Counts("Endings", "", tally.counts("reason"))]

    def sections(self, tally: Tally) -> list[Section]:
        grid = {level: {_heroes(at): each for at, each in row.items()} for level, row in self._grid(tally).items()}
        fights = tally.share("showdown")
        fought = f"The villain was fought {fights.games:,} times, and beaten in {fights}." if fights.games else ""
        days = tally.counts("unmasked")
        by_day = {f"Day {day}": count for day, count in days.items() if day != NEVER} | {"Never": days.get(NEVER, 0)}
        note = "Points of win rate with it in the game, against games of the same size and difficulty without it."
        return [
            Grid("Wins by player count and difficulty", "", grid),
            Counts("Causes of loss", fought, self._losses(tally)),
            Counts("The Day of unmasking", "In Multiverse, each city counts.", by_day),
            *(
                Effects(
                    title,
                    note,
                    self._gains(tally, kind),
                    {
                        "Games": {name: f"{share.games:,}" for name, share in tally.shares(kind).items()},
                        "Won": {name: f"{share.rate:.0%}" for name, share in tally.shares(kind).items()},
                    },
                )
                for kind, title in _KINDS.items()
            ),
        ]

    def findings(self, tally: Tally) -> list[Finding]:
        return [*self._too_easy_or_hard(tally), *self._other_findings(tally)]

    def _grid(self, tally: Tally) -> dict[str, dict[str, Share]]:
        levels = sorted(tally.shares("difficulty"), key=DIFFICULTIES.index)
        return {level: tally.shares("grid", level) for level in levels}

    def _losses(self, tally: Tally) -> dict[str, int]:
        return {reason: count for reason, count in tally.counts("reason").items() if reason != VICTORY}

    def _gains(self, tally: Tally, kind: str) -> dict[str, Effect | None]:
        groups = tally.shares("group")
        return {
            name: effect([(tally.share(kind, name, group), whole) for group, whole in groups.items()])
            for name in tally.shares(kind)
        }

    def _too_easy_or_hard(self, tally: Tally) -> Iterator[Finding]:
        """The bands are for `normal` bots, and say nothing of others."""
        if set(self.plan.bots) != {"normal"}:
            return
        for mode, bands in (("one city", BANDS), ("multiverse", MULTIVERSE_BANDS)):
            for level, (least, most) in bands.items():
                for verdict, too_easy in (("easy", True), ("hard", False)):
                    shares = tally.shares(mode, level).items()
                    off = {at: s for at, s in shares if outside(s, least, most) and (s.rate > most) == too_easy}
                    if off:
                        name = f"Multiverse on {level}" if mode == "multiverse" else f"Difficulty {level}"
                        rates = ", ".join(f"{share.rate:.0%} with {_heroes(at)}" for at, share in off.items())
                        text = f"{name} is too {verdict}: teams win {rates}. Aim for {least:.0%} to {most:.0%}."
                        yield Finding(max(outside(share, least, most) for share in off.values()), text)

    def _other_findings(self, tally: Tally) -> Iterator[Finding]:
        losses = self._losses(tally)
        for reason, name in THREATS.items():
            share = Share(sum(losses.values()), losses.get(reason, 0))
            if share.interval()[1] < LEAST_THREAT:
                text = f"{name} is little threat: it causes {share} of the losses. Aim for a fifth or more."
                yield Finding(2 - share.rate / LEAST_THREAT, text)
        fights = tally.share("showdown")
        if fights.interval()[0] > 1 - LEAST_VILLAIN_WINS:
            yield Finding(1.0, f"The villain fight is a formality: the heroes win {fights}.")
        for kind in _KINDS:
            for name, gain in self._gains(tally, kind).items():
                if gain is not None and (gain.interval()[0] > MOST_GAIN or gain.interval()[1] < -MOST_GAIN):
                    text = f"{name} moves the win rate by {gain} points. Aim for {MOST_GAIN * 100:.0f} at most."
                    yield Finding(abs(gain.gain) / MOST_GAIN, text)


def _heroes(players: str) -> str:
    return "1 player" if players == "1" else f"{players} players"
