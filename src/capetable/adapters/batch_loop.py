"""`Games` steps many games and writes their arrays as bytes. It is the compiled part of the batch environment."""

from collections.abc import Callable
from typing import Any

from capetable.core.observer import NOTHING_PICKED, Encoding, Observer, returns
from capetable.core.state import State


class Games:
    def __init__(
        self, observer: Observer, deal: Callable[[], State], shaped: bool, states: list[State], partials: list[int]
    ) -> None:
        self.observer = observer
        self.deal = deal
        self.shaped = shaped
        self.states = states
        self.partials = partials
        self.seats = [state.waiting[0] for state in self.states]
        self.observations = bytearray(len(states) * observer.observation.size)
        self.encodings: list[Encoding] = [self._observe(game, partial) for game, partial in enumerate(partials)]

    def step(self, rows: list[int]) -> tuple[list[int], dict[int, list[float]]]:
        """Plays a row of each game. It returns the games that ended, and the rewards of those that have any."""
        ended: list[int] = []
        rewards: dict[int, list[float]] = {}
        self.observations = bytearray(len(self.observations))
        for game, row in enumerate(rows):
            state = self.states[game]
            choice = self.encodings[game].choices[row]
            if choice >= 0:
                if self.shaped:
                    rewards[game] = shaped_rewards(self.observer, state, self.seats[game], choice)
                else:
                    state.apply(self.seats[game], choice)
                if state.outcome is not None:
                    ended.append(game)
                    rewards.setdefault(game, returns(state))
                    state = self.states[game] = self.deal()
                self.seats[game] = state.waiting[0]
                choice = NOTHING_PICKED
            self.encodings[game] = self._observe(game, choice)
        return ended, rewards

    def counts(self) -> list[int]:
        return [len(encoding.choices) for encoding in self.encodings]

    def features(self, rows: int) -> bytearray:
        """Writes all action features, with so many rows for each game."""
        block = rows * self.observer.features.size
        features = bytearray(len(self.states) * block)
        for game, encoding in enumerate(self.encodings):
            encoding.write_features(features, game * block)
        return features

    def _observe(self, game: int, partial: int) -> Encoding:
        """Writes a game's observation now, while the game is still in the processor's cache."""
        self.partials[game] = partial
        encoding = self.observer.encode_state(self.states[game], self.seats[game], partial)
        encoding.write_observation(self.observations, game * self.observer.observation.size)
        return encoding

    def __reduce__(self) -> tuple[Any, ...]:
        return Games, (self.observer, self.deal, self.shaped, self.states, self.partials)


def shaped_rewards(observer: Observer, state: State, seat: int, action: int) -> list[float]:
    """Plays an action, and returns each seat's gain in progress, plus its result if the game has ended."""
    before = [observer.progress(state, each) for each in range(state.players)]
    state.apply(seat, action)
    return [result + observer.progress(state, each) - before[each] for each, result in enumerate(returns(state))]
