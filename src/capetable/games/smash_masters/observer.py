"""The `Observer` subclass for Smash Masters. `arrays/` writes the numbers."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, get_args

from capetable.core.observer import Encoding, Observer
from capetable.core.state import State
from capetable.core.view import View
from capetable.games.smash_masters.arrays import line_up, text
from capetable.games.smash_masters.arrays.action_features import FeatureWriter
from capetable.games.smash_masters.arrays.observation import ObservationWriter
from capetable.games.smash_masters.arrays.words import VOCABULARY, card_words
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack.words import Trait
from capetable.games.smash_masters.rules.actions import USE_CARD, USES
from capetable.games.smash_masters.rules.knowledge import Knowledge, shared_knowledge
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS
from capetable.games.smash_masters.state import SmashState
from capetable.games.smash_masters.view import SmashView


class SmashObserver(Observer):
    parameters: ClassVar[Mapping[str, str | bool]] = {"decks": ""}

    def __init__(self, game: SmashMasters, view: SmashView) -> None:
        super().__init__(game, view, USE_CARD + len(game.cards) * USES, VOCABULARY.words)
        cards = card_words(game.contents, game.cards)
        seats, traits = len(view.known.hand_sizes), list(get_args(Trait))
        self.observation_writer = ObservationWriter(self.observation, seats, VOCABULARY.index, cards, traits)
        self.feature_writer = FeatureWriter(self.features, len(self.words), cards)
        self._decks = list(game.decks)
        self._catalogue = game.catalogue()

    @staticmethod
    def sizes(view: View) -> tuple[int, ...]:
        assert isinstance(view, SmashView)
        return (len(view.known.hand_sizes),)

    def encode(self, view: View, partial: int) -> Encoding:
        assert isinstance(view, SmashView)
        return SmashEncoding(self, view.known, partial, view.actions)

    def encode_state(self, state: State, seat: int, partial: int) -> Encoding:
        assert isinstance(state, SmashState)
        legal = [] if state.table.choosing else state.legal_actions(seat)
        return SmashEncoding(self, shared_knowledge(state.position, seat), partial, legal)

    def varied_options(self, players: int, chance: random.Random) -> dict[str, Any]:
        return {"decks": chance.choices(self._decks, k=players)}

    def progress(self, state: State, seat: int) -> float:
        """Is the seat's lead in Characters over the average rival, with a lead of a whole team worth a half."""
        assert isinstance(state, SmashState)
        left = [state.table.board.remaining(each) for each in range(state.players)]
        lead = left[seat] - (sum(left) - left[seat]) / (state.players - 1)
        return max(-1.0, min(lead / TEAM_SPOTS, 1.0)) / 2

    def _lines(self, table: Any) -> Iterable[str]:
        return text.lines(self._catalogue, table)


class SmashEncoding(Encoding):
    def __init__(self, observer: SmashObserver, known: Knowledge, partial: int, legal: list[int]) -> None:
        self.lining_up = known.table.choosing >> known.seat & 1 == 1
        super().__init__(line_up.choices(partial) if self.lining_up else legal)
        self.observer = observer
        self.known = known
        self.partial = partial

    def write_observation(self, out: bytearray, start: int) -> None:
        self.observer.observation_writer.write(self.known, self.partial, out, start)

    def write_features(self, out: bytearray, start: int) -> None:
        if self.lining_up:
            self.observer.feature_writer.write_line_up(self.known, self.partial, out, start)
        else:
            self.observer.feature_writer.write(self.known, self.choices, out, start)
