"""The parts, put together as the search wants them."""

import math
from typing import Final

from capetable.core.judge import Judge
from capetable.core.state import State
from capetable.core.view import View
from capetable.games.squad_high import thumb
from capetable.games.squad_high.rules.frames import Turn
from capetable.games.squad_high.rules.legal import legal_actions
from capetable.games.squad_high.rules.position import VICTORY
from capetable.games.squad_high.rules.sight import sight
from capetable.games.squad_high.state import SquadState

# The chance of winning that an ordinary action is worth.
_AN_ACTION: Final = 0.02


class SquadJudge(Judge):
    def shortlist(self, view: View) -> dict[int, float]:
        scores = dict(zip(view.actions, view.rate_actions(), strict=True))
        ranked = sorted(view.actions, key=lambda action: -scores[action])[:4]
        gaps = {action: scores[action] - scores[ranked[0]] for action in ranked}
        return {action: gap * _AN_ACTION for action, gap in gaps.items() if gap > -0.9}

    def plausible(self, view: View) -> list[int]:
        return list(self.shortlist(view))

    def handicap(self, view: View, action: int) -> float:
        scores = view.rate_actions()
        return max(scores[view.actions.index(action)] - max(scores), -2.0) * _AN_ACTION

    def habit(self, world: State, seat: int) -> int:
        assert isinstance(world, SquadState)
        legal = legal_actions(world.table, seat)
        scores = thumb.rate(sight(world.position, seat), legal)
        return legal[scores.index(max(scores))]

    def options(self, world: State, seat: int) -> list[int]:
        return [self.habit(world, seat)]

    def horizon(self, world: State) -> int:
        assert isinstance(world, SquadState)
        return world.table.decision + 1

    def clock(self, world: State) -> int:
        assert isinstance(world, SquadState)
        frames = world.table.frames
        turn = frames[0] if len(frames) == 1 else None
        return world.table.decision if isinstance(turn, Turn) and not turn.acted else -1

    def chance(self, world: State, seat: int) -> float:
        assert isinstance(world, SquadState)
        table = world.table
        if table.ending:
            return float(table.ending == VICTORY)
        chance = 1.0
        for city in table.cities:
            if not city.finished:
                progress = city.rumors / city.squad.clues_at[-1] - (table.day - 1) / city.squad.days
                chance /= 1 + math.exp(2.5 - 0.7 * city.supply - 2 * progress)
        return chance
