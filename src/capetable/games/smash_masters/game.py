"""The `Game` subclass for Smash Masters: its options, its set-up and the loading of its saves."""

import os
import random
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from capetable.core.dice import Dice
from capetable.core.ending import MatchReport, NextStep, Progress, ScoreLine
from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.core.printed_card import PrintedCard
from capetable.core.state import Record, State
from capetable.core.view import View
from capetable.games.smash_masters.decks.builder import SmashBuilder
from capetable.games.smash_masters.evaluator import SmashEvaluator
from capetable.games.smash_masters.feats import FEATS
from capetable.games.smash_masters.lesson import LESSON
from capetable.games.smash_masters.manners import MANNERS
from capetable.games.smash_masters.pack import checks, decks, printing
from capetable.games.smash_masters.pack.catalogue import SmashCatalogue, catalogue
from capetable.games.smash_masters.pack.extension import SmashExtension
from capetable.games.smash_masters.pack.schema import SmashPack
from capetable.games.smash_masters.pack.tables import build_cards
from capetable.games.smash_masters.present import ending, score
from capetable.games.smash_masters.present.view_types import SmashTable
from capetable.games.smash_masters.rules import sampling, turns, twists
from capetable.games.smash_masters.rules.cards import Deck
from capetable.games.smash_masters.rules.spots import MAX_PLAYERS
from capetable.games.smash_masters.saves import migrations, snapshot, validation
from capetable.games.smash_masters.state import SmashState
from capetable.games.smash_masters.view import SmashView


class SmashMasters(Game):
    name = "smash-masters"
    title = "Super Powered Smash Masters"
    player_counts = range(2, MAX_PLAYERS + 1)
    option_names = ("decks", *twists.NAMES)
    twist_names = twists.NAMES
    feats = FEATS
    manners = MANNERS
    secret_hands = True
    has_hits = True
    lesson = LESSON
    view_type = SmashTable
    catalogue_type = SmashCatalogue

    builder: SmashBuilder
    pack_schema = SmashPack
    pack_extension = SmashExtension
    study_class = "capetable.games.smash_masters.lab.study:SmashStudy"
    probe_class = "capetable.games.smash_masters.lab.probe:SmashProbe"
    observer_class = "capetable.games.smash_masters.observer:SmashObserver"

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.contents = pack.check(self.name, SmashPack, checks.faults)
        self.card_set = build_cards(self.contents)
        self.cards = self.card_set.cards
        self.decks = decks.presorted(self.cards, self.contents)
        for name, deck in self.decks.items():
            for number in set(deck.cards):
                self.cards[number].in_decks.append(name)
        self._usual = next(iter(self.decks.values()))
        self.evaluator = SmashEvaluator(self.cards)
        self.builder = SmashBuilder(self.card_set, self.decks, self.catalogue)

    def catalogue(self) -> SmashCatalogue:
        return self._catalogue

    def printed_card(self, card: Mapping[str, Any]) -> PrintedCard:
        return printing.printed_card(card, self.catalogue()["cards"])

    @cached_property
    def _catalogue(self) -> SmashCatalogue:
        return catalogue(self.contents, self.cards, self.decks)

    def deck(self, choice: object) -> Deck:
        """Returns a presorted deck by its name, or builds a custom deck from a mapping of its cards' names."""
        if not isinstance(choice, str):
            return decks.build_deck(self.cards, choice)
        return self.decks[self.builder.presorted_name(choice)]

    def _deck_or_file(self, choice: object) -> Deck:
        """Like `deck`, but also reads a deck file. A string counts as a path only in a game made by `with_files`."""
        if isinstance(choice, PathLike):
            return self.deck(self.builder.legal_file(Path(choice)))
        try:
            return self.deck(choice)
        except ValueError as error:
            if not (self.opens_files and isinstance(choice, str)):
                raise
            if not os.path.exists(choice):  # noqa: PTH110 - `Path` raises for a name that no file could have
                raise ValueError(f"{error} No file has that name either.") from None
        return self._deck_or_file(Path(choice))

    def restart(self, state: State) -> State:
        assert isinstance(state, SmashState)
        start = super().restart(state)
        assert isinstance(start, SmashState)
        start.table.first_rules = state.table.first_rules
        return start

    def open_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return {**options, "decks": [deck if isinstance(deck, str) else None for deck in options["decks"]]}

    def played_with(self, state: State, seat: int) -> dict[str, str]:
        deck = state.record.options["decks"][seat]
        if isinstance(deck, str):
            return {"Deck": next(f"{deck}: {each.title}" for each in self.contents.deck if each.name == deck)}
        # A custom deck comes to the table without its name.
        return {"Deck": f"Own deck: {', '.join(sorted(deck['characters']))}"}

    def places(self, state: State) -> list[int]:
        """By how long each lasted. Those whom one move knocked out share a place."""
        starts = [start for _, _, start in state.record.actions]
        exits = [(at, each[2]) for at, each in enumerate(state.record.events) if each[1] in ("out", "conceded")]
        out_at = {seat: bisect_right(starts, at) for at, seat in exits}
        lasted = [out_at.get(seat, len(starts) + 1) for seat in range(state.players)]
        return [sum(other > own for other in lasted) for own in lasted]

    def match_report(self, state: State) -> MatchReport:
        assert isinstance(state, SmashState)
        assert state.outcome
        return ending.report(state.table.board, state.record.events, state.outcome.winners)

    def score(self, state: State, seat: int) -> list[ScoreLine]:
        assert isinstance(state, SmashState)
        assert state.outcome
        return score.score(state.table.board, state.record.events, state.outcome.winners, seat)

    def daily_set_up(self, chance: random.Random) -> tuple[int, dict[str, Any]]:
        # With more rivals, the score would turn on whom the bots chose to attack.
        return 2, {"decks": chance.sample(sorted(self.decks), 2)}

    def progress(self, state: State) -> Progress:
        assert isinstance(state, SmashState)
        leads = [state.in_play(seat) * state.table.board.remaining(seat) for seat in range(state.players)]
        return {"summary": "Characters left", "leads": leads}

    def next_step(self, state: State, seat: int) -> NextStep | None:
        return ending.next_step(self.contents, state.record.options["decks"], seat)

    def reseat(self, options: Mapping[str, Any], order: list[int | None]) -> dict[str, Any]:
        chosen = [None if before is None else options["decks"][before] for before in order]
        while None in chosen:
            chosen[chosen.index(None)] = min(self.decks, key=chosen.count)
        used = [name for name in twists.NAMES if name in options]
        return {"decks": chosen} | {name: [0 if at is None else options[name][at] for at in order] for name in used}

    def _checked_options(self, players: int, options: Mapping[str, object]) -> dict[str, Any]:
        return self._checked_decks(players, options.get("decks")) | _checked_twists(players, options)

    def _checked_decks(self, players: int, chosen: object) -> dict[str, Any]:
        if chosen is None:
            names = list(self.decks)
            return {"decks": [names[seat % len(names)] for seat in range(players)]}
        if isinstance(chosen, str | bytes) or not isinstance(chosen, Sequence) or len(chosen) != players:
            raise ValueError(f"decks must be a list of {players} decks, one for each player.")
        try:
            return self._options([self._deck_or_file(choice) for choice in chosen])
        except ValueError as error:
            raise ValueError(f"decks: {error}") from None

    def _options(self, seat_decks: list[Deck]) -> dict[str, Any]:
        return {"decks": [deck.name or decks.deck_list(self.cards, deck) for deck in seat_decks]}

    def _new(self, record: Record, dice: Dice) -> SmashState:
        seat_decks = [self.deck(choice) for choice in record.options["decks"]]
        quiet_rounds = self.contents.numbers.quiet_rounds.value
        position = turns.set_up(self.card_set, seat_decks, quiet_rounds, dice, record.events)
        position.table.twists = _checked_twists(record.players, record.options)
        return SmashState(self, record, position)

    def _sample(self, view: View, dice: Dice) -> SmashState:
        if not isinstance(view, SmashView) or view.game.pack.digest != self.pack.digest:
            raise ValueError("This view is of another game or pack. Sample it with its own state's `game`.")
        known = view.known
        seat_decks = []
        for seat, name in enumerate(known.table.deck_names):
            if name:
                seat_decks.append(self.decks[name])
            elif seat == known.seat:
                seat_decks.append(sampling.whole_deck(known.table, seat, known.own, known.lent))
            else:
                seat_decks.append(sampling.sample_deck(known, seat, self._usual, dice))
        position = sampling.deal(known, seat_decks, dice)
        record = Record(len(seat_decks), None, self._options(seat_decks) | known.table.twists)
        record.events = position.events
        return SmashState(self, record, position)

    def _restore(self, record: Record, data: Mapping[str, object]) -> SmashState:
        position = snapshot.load(migrations.upgrade(data, self.cards), self.card_set, record.events)
        chosen = record.options.get("decks")
        if not isinstance(chosen, list) or len(chosen) != record.players:
            raise ValueError("it does not name a deck for each player")
        seat_decks = [self.deck(choice) for choice in chosen]
        validation.check(position, seat_decks)
        if position.table.quiet_rounds > self.contents.numbers.quiet_rounds.value:
            raise ValueError("it allows more quiet rounds than its pack does")
        position.table.twists = _checked_twists(record.players, record.options)
        record.options = self._options(seat_decks) | position.table.twists
        return SmashState(self, record, position)


def _checked_twists(players: int, options: Mapping[str, object]) -> dict[str, list[int]]:
    """Only the twists that are used, so that a plain game's options have none."""
    used = {}
    for name in twists.NAMES:
        counts = options.get(name)
        if counts is None:
            continue
        if (
            not isinstance(counts, list | tuple)
            or len(counts) != players
            or any(type(count) is not int or not 0 <= count <= twists.MAX_COUNT for count in counts)
        ):
            raise ValueError(
                f"{name} must be a list of {players} numbers from 0 to {twists.MAX_COUNT}, one for each player."
            )
        if any(counts):
            used[name] = list(counts)
    return used
