"""The `View` subclass for Smash Masters: what one seat may know."""

from capetable.core.game import Game
from capetable.core.game_view import GameView
from capetable.core.view import Controls, Move
from capetable.games.smash_masters.ai import heuristics
from capetable.games.smash_masters.present import guidance, labels, layout, losses, moves, reasons, refusals, view_types
from capetable.games.smash_masters.rules.actions import DECLINE
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import COUNTER, DEMAND, REACT, TEAM
from capetable.games.smash_masters.rules.spots import NOBODY


class SmashView(GameView):
    def __init__(self, known: Knowledge, actions: list[int], game: Game) -> None:
        self.known = known
        self.game = game
        self.seat = None if known.seat == NOBODY else known.seat
        self.actions = actions

    def describe(self, action: int) -> str:
        return labels.label(self.known, action)

    def describe_in_full(self, action: int) -> str:
        return labels.label(self.known, action, owners=True)

    def data(self) -> view_types.SmashTable:
        return layout.table_data(self.known)

    def refusal(self, action: int) -> str:
        return refusals.refusal(self.known, self.actions, action)

    def moves(self) -> list[Move]:
        return self.mark_losses(moves.moves(self.known, self.actions), losses.risky_actions(self.known, self.actions))

    def controls(self) -> Controls:
        controls = guidance.controls(self.known, self.actions)
        if self.actions and self.known.table.prompt == TEAM:
            controls["suggested"] = self.rated_best()
        return controls

    def reason(self, action: int) -> str:
        return reasons.reason(self.known, self.actions, action)

    def hit(self) -> int | None:
        if DECLINE not in self.actions or self.known.table.prompt not in (COUNTER, DEMAND, REACT):
            return None
        return None if self.losing_moves(losses.risky_actions(self.known, [DECLINE])) else DECLINE

    def rate_actions(self) -> list[float]:
        return heuristics.rate(self.known, self.actions)
