"""The `View` subclass for Squad High: what one seat may know."""

from __future__ import annotations

from collections.abc import Callable

from capetable.core.game import Game
from capetable.core.game_view import GameView
from capetable.core.view import Controls, Move
from capetable.games.squad_high.ai.heuristics import rating, remarks
from capetable.games.squad_high.present import (
    guidance,
    labels,
    layout,
    losses,
    picks,
    plans,
    reasons,
    refusals,
    view_types,
)
from capetable.games.squad_high.present.warnings import warnings
from capetable.games.squad_high.rules.constants import NONE, SET_UP_PHASES
from capetable.games.squad_high.rules.knowledge import Knowledge


class SquadView(GameView):
    def __init__(self, known: Knowledge, actions: list[int], game: Game, forgetful: bool = False) -> None:
        self.known = known
        self.game = game
        self.forgetful = forgetful
        self.seat = None if known.seat == NONE else known.seat
        self.actions = actions
        self._moves: list[Move] | None = None

    def describe(self, action: int) -> str:
        return labels.label(self.known, action)

    def data(self) -> view_types.SquadTable:
        return layout.table_data(self.known)

    def data_sharing(self, spectator: Callable[[], view_types.SquadTable]) -> view_types.SquadTable:
        return self.data() if self.seat is None else layout.seat_data(self.known, spectator())

    def refusal(self, action: int) -> str:
        return refusals.refusal(self.known, action)

    def moves(self) -> list[Move]:
        # The controls need them too.
        if self._moves is None:
            self._moves = [picks.move(self.known, action) for action in self.actions]
            for move in self._moves:
                if found := warnings(self.known.table, self.known.seat, move["id"]):
                    move["warnings"] = found
            self.mark_losses(self._moves, losses.risky_actions(self.known.table, self.actions))
        return self._moves

    def controls(self) -> Controls:
        controls = guidance.controls(self.known, self.moves())
        if self.actions and self.known.table.phase in SET_UP_PHASES:
            controls["suggested"] = self.rated_best()
        if plan := plans.offer(self.known):
            controls["plan"] = plan
        return controls

    def rate_actions(self) -> list[float]:
        return rating.rate(self.known, self.actions)

    def reason(self, action: int) -> str:
        return reasons.reason(self.known, self.actions, action)

    def remark(self, action: int) -> str | None:
        return remarks.remark(self.known, action)

    def for_people(self) -> SquadView:
        known = self.known
        return self if known.table.notebook else SquadView(known.without_memory(), self.actions, self.game, True)
