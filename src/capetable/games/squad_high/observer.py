"""The `Observer` subclass for Squad High. `arrays/` writes the numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from capetable.core.observer import Encoding, Observer
from capetable.core.state import State
from capetable.core.view import View
from capetable.games.squad_high.arrays import text, words
from capetable.games.squad_high.arrays.action_features import FeatureWriter
from capetable.games.squad_high.arrays.city_fields import CityWriter
from capetable.games.squad_high.arrays.columns import Columns
from capetable.games.squad_high.arrays.hero_fields import HeroWriter
from capetable.games.squad_high.arrays.prompt_fields import PromptWriter
from capetable.games.squad_high.game import SquadHigh
from capetable.games.squad_high.rules import actions, supplies
from capetable.games.squad_high.rules.knowledge import Knowledge, shared_knowledge
from capetable.games.squad_high.state import SquadState
from capetable.games.squad_high.view import SquadView


class SquadObserver(Observer):
    usual_players: ClassVar[int] = 3
    parameters: ClassVar[Mapping[str, str | bool]] = {"difficulty": "normal", "group_chat": False, "multiverse": False}

    def __init__(self, game: SquadHigh, view: SquadView) -> None:
        super().__init__(game, view, actions.COUNT, words.VOCABULARY.words)
        components = game.components
        columns = Columns(components, len(self.words), words.ability_words(components), words.step_words(components))
        heroes, cities = self.sizes(view)
        self.prompt_writer = PromptWriter(self.observation, heroes, columns)
        self.hero_writer = HeroWriter(self.observation, heroes, columns)
        self.city_writer = CityWriter(self.observation, heroes, cities, columns)
        self.feature_writer = FeatureWriter(self.features, columns)
        self._catalogue = game.catalogue()

    @staticmethod
    def sizes(view: View) -> tuple[int, ...]:
        assert isinstance(view, SquadView)
        return len(view.known.table.heroes), len(view.known.table.cities)

    def encode(self, view: View, partial: int) -> Encoding:
        assert isinstance(view, SquadView)
        return SquadEncoding(self, view.known, view.actions)

    def encode_state(self, state: State, seat: int, partial: int) -> Encoding:
        assert isinstance(state, SquadState)
        return SquadEncoding(self, shared_knowledge(state.position, seat), state.legal_actions(seat))

    def progress(self, state: State, seat: int) -> float:
        """Weighs the shares of the Rumors found, the time survived, the damage tokens left and the grades."""
        assert isinstance(state, SquadState)
        table, components = state.table, state.table.components
        total = 0.0
        for city in table.cities:
            rumors = 1.0 if len(city.clues) == 3 else min(city.rumors / city.squad.clues_at[-1], 1.0)
            survived = min((table.day - 1 + table.time / 3) / city.squad.days, 1.0)
            tokens = max(city.supply, 0) / components.damage_tokens
            behind = sum([supplies.grade(components, table.heroes[hero]) for hero in city.heroes])
            grades = 1 - behind / len(city.heroes) / (len(components.grades) - 1)
            total += 0.4 * rumors + 0.3 * survived + 0.15 * tokens + 0.15 * grades
        return total / len(table.cities)

    def _lines(self, table: Any) -> Iterable[str]:
        return text.lines(self._catalogue, table)


class SquadEncoding(Encoding):
    def __init__(self, observer: SquadObserver, known: Knowledge, legal: list[int]) -> None:
        super().__init__(legal)
        self.observer = observer
        self.known = known

    def write_observation(self, out: bytearray, start: int) -> None:
        observer, known = self.observer, self.known
        observer.prompt_writer.write(known, out, start)
        for hero in known.table.heroes:
            observer.hero_writer.write(known, hero, out, start)
        for city in known.table.cities:
            observer.city_writer.write(known, city, int(city is not known.city), out, start)

    def write_features(self, out: bytearray, start: int) -> None:
        self.observer.feature_writer.write(self.known, self.choices, out, start)
