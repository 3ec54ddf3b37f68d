"""Steps through a recorded game. Step 0 is the set-up, and step n is the position after n moves.

The log always shows the stored events. A record keeps only its last position, so the others come from playing the moves
again from the seed, and count only for as long as they give those same events.
"""

import re
from typing import Final, Literal, NamedTuple

from capetable.core.events import Event, Phrase, RawEvent, closed, player
from capetable.core.saves import CONCEDE, SWITCH, TO_BOT, TO_PERSON
from capetable.core.state import State, seen_by

# Who is watching: a seat, a spectator (None), or somebody who sees all cards.
Viewer = int | Literal["all"] | None
ALL: Final = "all"

_CHECKPOINT_EVERY: Final = 32
_MOST_CHECKPOINTS: Final = 128
# The labels of a record's entries that are not actions. Everyone may see these.
_ENTRIES: Final = {
    CONCEDE: "Give up",
    TO_BOT: "Hand the seat to a bot",
    TO_PERSON: "Take the seat over from a bot",
    SWITCH: "Switch something off or on",
}
_PLAYER: Final = re.compile(r"(Player [1-9])\b")


class StepSummary(NamedTuple):
    """One step, as a viewer saw it."""

    # Who moved; None for the set-up.
    seat: int | None
    # The decision in words. It may name secret cards, so only the mover and the viewer ALL are given it.
    label: str | None
    events: list[Event]

    def headline(self) -> list[Phrase]:
        if self.seat is None:
            return [{"text": "The table is set."}]
        if self.label is not None:
            return closed([player(self.seat), {"text": ": "}, *with_players(self.label)])
        news = [event for event in self.events if event["kind"] != "said"]
        return news[0]["phrases"] if news else [player(self.seat), {"text": " made a decision."}]


class Replay:
    """A replay never changes once it is made, so threads may share it."""

    def __init__(self, final: State) -> None:
        self._final = final.clone()
        self._actions = self._final.record.actions
        self._events = self._final.record.events
        self.game = final.game
        self.players = final.players
        self.last = len(self._actions)
        # How many events there are at each step.
        self._marks = [*(before for _, _, before in self._actions), len(self._events)]
        self._spacing = max(_CHECKPOINT_EVERY, self.last // _MOST_CHECKPOINTS + 1)
        # Positions without their history, which is the same for all of them.
        self._checkpoints: list[State] = []
        # The last step up to which the current rules reproduce the record, or -1 if they reproduce none of it.
        self.agreed = self._play_again()

    @property
    def states(self) -> list[State]:
        """The states that the replay holds: the final one, and then the checkpoints. Do not change them."""
        return [self._final, *self._checkpoints]

    def is_certain(self, step: int) -> bool:
        return step == self.last or 0 <= step <= self.agreed

    def shown_at(self, step: int) -> int:
        """The step whose position is shown for `step`. It is another one if this position could not be rebuilt."""
        if self.is_certain(self._checked(step)):
            return step
        return self.agreed if self.agreed >= 0 else self.last

    def position(self, step: int) -> State:
        """Returns a new state for the game at a step, with its record so far. The caller may play on from it."""
        if not self.is_certain(self._checked(step)):
            raise ValueError(f"The position at step {step} cannot be rebuilt from this record.")
        if step == self.last:
            return self._final.clone()
        state = self._checkpoints[step // self._spacing].clone()
        start = step - step % self._spacing
        state.record.actions[:] = self._actions[:start]
        state.record.events[:] = self._events[: self._marks[start]]
        for following in range(start + 1, step + 1):
            self._redo(state, following)
        return state

    def play_on(self, step: int, seat: int) -> State:
        """The position for a person in one seat, with bots in the others."""
        state = self.position(step)
        if state.outcome is not None:
            raise ValueError("The game is over at this step. Step back, and play on from there.")
        if not (0 <= seat < self.players and state.in_play(seat)):
            raise ValueError("That seat is not in the game at this step.")
        state.set_person(seat, True)
        for other in range(self.players):
            if other != seat:
                state.set_person(other, False)
        return state

    def log(self, viewer: Viewer, step: int, start: int = 0) -> list[Event]:
        """What a viewer had seen by a step, leaving out the first `start` events."""
        return [self._final.narrate(raw_event) for raw_event in self._seen(viewer, step)[start:]]

    def log_length(self, viewer: Viewer, step: int) -> int:
        return len(self._seen(viewer, step))

    def summary(self, viewer: Viewer, step: int) -> StepSummary:
        events = [self._final.narrate(each) for each in _visible(self._events_of(self._checked(step)), viewer)]
        if step == 0:
            return StepSummary(None, None, events)
        seat, action, _ = self._actions[step - 1]
        label = _ENTRIES.get(max(action, SWITCH))
        if label is None and viewer in (ALL, seat) and step <= self.agreed:
            label = self.position(step - 1).view(seat).describe_in_full(action)
        return StepSummary(seat, label, events)

    def _play_again(self) -> int:
        record = self._final.record
        if record.seed is None:
            return -1
        try:
            state = self.game.restart(self._final)
        except ValueError:
            return -1
        for step in range(self.last + 1):
            try:
                if step:
                    self._redo(state, step)
            except ValueError:
                return step - 1
            if len(state.record.actions) != min(step, 1) or state.record.events != self._events_of(step):
                return step - 1
            state.record.actions.clear()
            state.record.events.clear()
            if step % self._spacing == 0:
                self._checkpoints.append(state.clone())
        # If the events match and the final position does not, any step may be wrong.
        return self.last if state.snapshot() == self._final.snapshot() else -1

    def _redo(self, state: State, step: int) -> None:
        seat, action, _ = self._actions[step - 1]
        words = [str(raw_event[3]) for raw_event in self._events_of(step)[:1] if raw_event[1] == "said"]
        state.redo(seat, action, words[0] if words else None)

    def _events_of(self, step: int) -> list[RawEvent]:
        return self._events[self._marks[step - 1] if step else 0 : self._marks[step]]

    def _seen(self, viewer: Viewer, step: int) -> list[RawEvent]:
        return _visible(self._events[: self._marks[self._checked(step)]], viewer)

    def _checked(self, step: int) -> int:
        if not 0 <= step <= self.last:
            raise ValueError(f"There is no step {step}: this game has steps 0 to {self.last}.")
        return step


def with_players(label: str) -> list[Phrase]:
    """A label as phrases, so that "Player 2" can take its player's name."""
    parts = enumerate(_PLAYER.split(label))
    return [player(int(part[-1]) - 1) if index % 2 else {"text": part} for index, part in parts if part]


def _visible(events: list[RawEvent], viewer: Viewer) -> list[RawEvent]:
    return events if viewer == ALL else seen_by(viewer, events)
