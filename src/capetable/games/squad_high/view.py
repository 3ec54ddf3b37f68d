"""The `View` subclass for Squad High: what one seat may know."""

from __future__ import annotations

from capetable.core.game import Game
from capetable.core.game_view import GameView
from capetable.core.view import Controls, Move
from capetable.games.squad_high.ai.heuristics import rating, remarks
from capetable.games.squad_high.present import guidance, labels, layout, losses, picks, reasons, refusals, view_types
from capetable.games.squad_high.present.warnings import warnings
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.knowledge import Sight


class SquadView(GameView):
    def __init__(self, sight: Sight, actions: list[int], game: Game, forgetful: bool = False) -> None:
        self.sight = sight
        self.game = game
        self.forgetful = forgetful
        self.seat = None if sight.seat == NONE else sight.seat
        self.actions = actions
        self._moves: list[Move] | None = None

    def describe(self, action: int) -> str:
        return labels.label(self.sight, action)

    def data(self) -> view_types.SquadTable:
        return layout.lay_out(self.sight)

    def refusal(self, action: int) -> str:
        return refusals.refusal(self.sight, action)

    def moves(self) -> list[Move]:
        # The controls need them too.
        if self._moves is None:
            self._moves = [picks.move(self.sight, action) for action in self.actions]
            for move in self._moves:
                if found := warnings(self.sight.table, self.sight.seat, move["id"]):
                    move["warnings"] = found
            self.mark_losses(self._moves, losses.suspects(self.sight.table, self.actions))
        return self._moves

    def controls(self) -> Controls:
        controls = guidance.controls(self.sight, self.moves())
        if self.actions and self.sight.table.phase in ("heroes", "copy", "alternates"):
            controls["suggested"] = self.rated_best()
        return controls

    def rate_actions(self) -> list[float]:
        return rating.rate(self.sight, self.actions)

    def reason(self, action: int) -> str:
        return reasons.reason(self.sight, self.actions, action)

    def remark(self, action: int) -> str | None:
        return remarks.remark(self.sight, action)

    def for_people(self) -> SquadView:
        return self if self.sight.table.notebook else SquadView(self.sight.forgetting(), self.actions, self.game, True)
