"""`Probe`, the base class through which a game deals and inspects the games of a pack trial."""

from random import Random

from capetable.core.errors import CardName, Fault
from capetable.core.game import Game
from capetable.core.state import State


class Probe:
    """The base class finds crashes and endless games. A game's subclass also watches each card."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def deal(self, number: int, rng: Random) -> State:
        """A new game that features the pack's own cards."""
        counts = self.game.player_counts
        return self.game.new(counts[number % len(counts)], rng.getrandbits(64))

    def verdict(self) -> tuple[list[Fault], list[str]]:
        """The cards that can never be played, and the names of those that it is too early to judge."""
        return [], []

    def warnings(self) -> list[str]:
        """Lists effects that are legal, but could spoil a game by making it very long."""
        return []

    def choose(self, state: State, seat: int, rng: Random) -> int:
        return rng.choice(state.legal_actions(seat))

    def study(self, state: State) -> list[Fault]:
        """Learn from a game that has been played, and say what went wrong in it."""
        return []

    def unseen(self) -> bool:
        """Whether some card has yet to be seen in play."""
        return False

    def latest(self, state: State) -> CardName | None:
        """The card that was used last, which is the likeliest cause of a crash."""
        return None
