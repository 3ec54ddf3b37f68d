"""`GameView`, the base class of each game's view. It samples worlds to find losing moves, and to be pickled."""

from typing import Any, Final

from capetable.core.game import Game
from capetable.core.state import State
from capetable.core.view import Move, View

# To count as losing, a move must lose in this many sampled worlds. Most moves are cleared by the first.
LOSS_WORLDS: Final = 8


class GameView(View):
    game: Game

    def losing_moves(self, risky_actions: list[int]) -> dict[int, str]:
        """The warning for each of the `risky_actions`, which are legal actions, that loses on the spot.

        They are tried in worlds sampled from this view, so no secret is read.
        """
        worlds: list[State] = []
        found = {}
        for action in risky_actions:
            ends: list[State] = []
            while len(ends) < LOSS_WORLDS:
                assert self.seat is not None
                if len(worlds) == len(ends):
                    worlds.append(self.game.sample(self, len(worlds)))
                end = worlds[len(ends)].clone()
                end.apply_unchecked(self.seat, action)
                if not (reason := end.loss(self.seat)):
                    break
                ends.append(end)
            else:
                # If the worlds' logs differ, the loss depends on luck.
                first = ends[0]
                certain = all(
                    end.log(None) == first.log(None) for end in ends if end.record.events != first.record.events
                )
                found[action] = f"This move {'loses' if certain else 'is very likely to lose'} the game: {reason}."
        return found

    def mark_losses(self, moves: list[Move], risky_actions: list[int]) -> list[Move]:
        """Sets `loses` on each losing move. `risky_actions` must hold every action that could."""
        for action, warning in self.losing_moves(risky_actions).items():
            moves[self.actions.index(action)]["loses"] = warning
        return moves

    def __reduce__(self) -> tuple[Any, ...]:
        # Compiled classes do not pickle, but any world that fits a view gives that view back.
        return _view_of, (self.game.sample(self, 0), self.seat, self.forgetful)


def _view_of(world: State, seat: int | None, forgetful: bool) -> View:
    view = world.view(seat)
    return view.for_people() if forgetful else view
