"""The `Evaluator` for Squad High: candidate moves, the rollout policy and the chance of winning.

A playout runs only to the next turn or roll, and the network judges the position there. Over a longer playout, the
luck of the dice would hide the difference between two moves.
"""

import json
from importlib.resources import files
from typing import Any, Final

from capetable.core.evaluator import Evaluator
from capetable.core.state import State
from capetable.core.view import View
from capetable.games.squad_high.ai import shortlist
from capetable.games.squad_high.ai.features import Features
from capetable.games.squad_high.ai.heuristics.rating import rate
from capetable.games.squad_high.ai.heuristics.remarks import remark
from capetable.games.squad_high.ai.network import Network
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.constants import NONE, VICTORY
from capetable.games.squad_high.rules.frames import Fight, Meetup, Turn
from capetable.games.squad_high.rules.knowledge import Knowledge, knowledge_of
from capetable.games.squad_high.rules.legal import legal_actions
from capetable.games.squad_high.rules.position import Table
from capetable.games.squad_high.state import SquadState
from capetable.games.squad_high.view import SquadView

WEIGHTS: Final = "weights.json"
# Converts heuristic scores to chances: what one ordinary action adds to the chance of winning an even game.
_WIN_CHANCE_PER_ACTION: Final = 0.015
_WORST_GAP: Final = -5.0
# The rounds of search between prunings of the weak moves. Fewer are needed after a roll, when little luck is left.
_PRUNE_EVERY: Final = 6
_PRUNE_EVERY_IN_FIGHT: Final = 3


def stored_weights() -> dict[str, Any]:
    """Loads the weights that scripts/fit_squad_high.py wrote."""
    stored: dict[str, Any] = json.loads((files("capetable.games.squad_high.ai") / WEIGHTS).read_text("utf-8"))
    return stored


def is_evaluation_point(table: Table) -> bool:
    """Whether a turn is about to be taken or a roll has just been made. The network is trained only on these."""
    frame = table.top_frame()
    if isinstance(frame, Turn):
        return not frame.acted
    return isinstance(frame, Fight) and frame.stage == "play" and not (frame.stopped or frame.plays)


class SquadEvaluator(Evaluator):
    def __init__(self, weights: dict[str, Any] | None = None) -> None:
        layers = (stored_weights() if weights is None else weights)["layers"]
        self.network = Network({name: list(rows.values()) for name, rows in layers.items()})

    def prior_rounds(self, usual: float) -> float:
        # Most moves need only one round of playouts.
        return 0.0

    def rounds_between_pruning(self, view: View, usual: int) -> int:
        assert isinstance(view, SquadView)
        return _PRUNE_EVERY_IN_FIGHT if isinstance(view.known.table.top_frame(), Fight) else _PRUNE_EVERY

    def shortlist(self, view: View) -> dict[int, float]:
        assert isinstance(view, SquadView)
        table = view.known.table
        found = shortlist.shortlist(table, view.known.seat, view.actions, view.rate_actions())
        scale = self._action_value(table) if len(found) > 1 else 0.0
        return {action: gap * scale for action, gap in found.items()}

    def _action_value(self, table: Table) -> float:
        chance = self._chance(table) if table.frames else 0.5
        return _WIN_CHANCE_PER_ACTION * max(4 * chance * (1 - chance), 0.01)

    def plausible(self, view: View) -> list[int]:
        assert isinstance(view, SquadView)
        return shortlist.plausible(view.known.table, view.known.seat, view.actions, view.rate_actions())

    def handicap(self, view: View, action: int) -> float:
        assert isinstance(view, SquadView)
        table = view.known.table
        gap = shortlist.gaps(table, view.actions, view.rate_actions())[view.actions.index(action)]
        return max(gap, _WORST_GAP) * self._action_value(table)

    def remark(self, view: View, action: int) -> str | None:
        assert isinstance(view, SquadView)
        return remark(view.known, action, False)

    def rollout_action(self, world: State, seat: int) -> int:
        assert isinstance(world, SquadState)
        table = world.table
        legal = legal_actions(table, seat)
        if table.people >> seat & 1:
            legal = [action for action in legal if not actions.is_for_people(action)]
        if len(legal) == 1:
            return legal[0]
        # Only a Meetup depends on what the seat has seen, and `knowledge_of` costs a copy of the table.
        at_meetup = isinstance(table.top_frame(), Meetup)
        scores = rate(knowledge_of(world.position, seat) if at_meetup else Knowledge(table, seat, [], [], NONE), legal)
        return legal[scores.index(max(scores))]

    def options(self, world: State, seat: int) -> list[int]:
        return [self.rollout_action(world, seat)]

    def horizon(self, world: State) -> int:
        assert isinstance(world, SquadState)
        return world.table.decision + 1

    def clock(self, world: State) -> int:
        assert isinstance(world, SquadState)
        return world.table.decision if is_evaluation_point(world.table) else -1

    def involved_chance(self, start: State, end: State) -> bool:
        """A roll does not count as chance, because a playout stops there and the features do not read the dice."""
        assert isinstance(start, SquadState)
        assert isinstance(end, SquadState)
        before, after = start.table, end.table
        if not before.frames or before.day != after.day or before.time != after.time:
            return True
        for city in after.cities:
            old = before.cities[city.number]
            if city.costume_deck != old.costume_deck or city.rumors != old.rumors or city.bag != old.bag:
                return True
        return any(event[1] in ("answered-right", "answered-wrong") for event in end.record.events)

    def chance(self, world: State, seat: int) -> float:
        assert isinstance(world, SquadState)
        return self._chance(world.table)

    def _chance(self, table: Table) -> float:
        if table.ending:
            return 1.0 if table.ending == VICTORY else 0.0
        chance = 1.0
        for city in table.cities:
            if not city.finished:
                features = Features(table, city)
                heroes = [vector.values for vector in features.heroes]
                chance *= self.network.chance(features.city_vector.values, heroes)
        return chance
