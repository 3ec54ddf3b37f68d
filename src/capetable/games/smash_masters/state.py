"""The `State` subclass for Smash Masters: a game in progress."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from capetable.core.bits import each
from capetable.core.events import EVERYONE, Event, RawEvent
from capetable.core.state import Outcome, Record, State
from capetable.games.smash_masters.present import cards_up, losses, pace
from capetable.games.smash_masters.present.narration import narrate
from capetable.games.smash_masters.rules import teams, tracking, turns
from capetable.games.smash_masters.rules.knowledge import knowledge_of
from capetable.games.smash_masters.rules.legal import legal_actions
from capetable.games.smash_masters.rules.position import OVER, TEAM, Position
from capetable.games.smash_masters.rules.sampling import whole_deck
from capetable.games.smash_masters.rules.spots import NOBODY
from capetable.games.smash_masters.saves import snapshot
from capetable.games.smash_masters.view import SmashView

if TYPE_CHECKING:
    from capetable.core.game import Game

# These events reveal something about hidden cards, even if no card has moved.
_REVEALING_EVENTS: Final = (
    "revealed",
    "turned-over",
    "searched",
    "no-card",
    "unpaid",
    "drew-extra",
    "joined",
    "looked-at-hand",
    "looked-at-deck",
    "looked-at-stack",
)


class SmashState(State):
    def __init__(self, game: Game, record: Record, position: Position) -> None:
        super().__init__(game, record)
        self.position = position
        self.table = position.table
        if self.table.prompt == OVER:
            self._end()

    @property
    def waiting(self) -> list[int]:
        asked = self.table.asked
        return [asked] if asked != NOBODY else each(self.table.choosing).copy()

    @property
    def decision(self) -> int:
        return 0 if self.table.prompt == TEAM else len(self.record.actions) - self.table.switches

    def time_to_watch(self, seats: int = EVERYONE) -> float:
        if self.table.prompt == TEAM:
            return 0.0
        return pace.time_to_watch(self.table.cards, self.record, self.last_move_touches(seats))

    def in_play(self, seat: int) -> bool:
        return self.outcome is None and (self.table.playing & ~self.table.conceded) >> seat & 1 == 1

    def loss(self, seat: int) -> str:
        return losses.loss(self.table, seat)

    def revealed_since(self, before: State) -> bool:
        assert isinstance(before, SmashState)
        return _hidden(self.position) != _hidden(before.position) or any(
            kind in _REVEALING_EVENTS for kind in self.record.last_seen_by_all()
        )

    def clone(self) -> SmashState:
        record = self.record.copy()
        return SmashState(self.game, record, self.position.copy(record.events))

    def snapshot(self) -> Mapping[str, object]:
        return snapshot.dump(self.position)

    def all_cards_up(self) -> Mapping[str, object]:
        return cards_up.all_cards_up(self.position)

    def components(self) -> list[object]:
        position = self.position
        decks = [
            whole_deck(self.table, seat, own, tracking.lent(position, seat))
            for seat, own in enumerate(position.secrets)
        ]
        return [(seat, card) for seat, deck in enumerate(decks) for card in deck.cards + deck.characters]

    def _legal(self, seat: int) -> list[int]:
        return legal_actions(self.table, seat, self.position.secrets[seat])

    def _play(self, seat: int, action: int) -> None:
        turns.play(self.position, seat, action)
        if self.table.conceded:
            turns.answer_for_conceded(self.position)
        if self.table.prompt == OVER:
            self._end()

    def _concede(self, seat: int) -> None:
        turns.concede(self.position, seat)
        if self.table.prompt == OVER:
            self._end()

    def _switches(self, seat: int) -> dict[str, tuple[int, bool]]:
        own = self.position.secrets[seat]
        characters = teams.switchable(self.position.board, seat, own)
        return {self.table.cards[number].key: (number, number not in own.declined) for number in characters}

    def _flip(self, seat: int, number: int) -> None:
        teams.switch_power(self.position, seat, number)

    def _view(self, seat: int | None) -> SmashView:
        if seat is None:
            return SmashView(knowledge_of(self.position, NOBODY), [], self.game)
        return SmashView(knowledge_of(self.position, seat), self.legal_actions(seat), self.game)

    def _narrate(self, raw_event: RawEvent) -> Event:
        return narrate(self.table.cards, raw_event)

    def _end(self) -> None:
        seats = each(self.table.playing)
        if len(seats) == 1:
            unopposed = len(each(self.table.conceded)) == self.players - 1
            self.outcome = Outcome(seats.copy(), "concession" if unopposed else "last team standing")
        else:
            self.outcome = Outcome([], "stalemate" if seats else "no team left")


def _hidden(position: Position) -> object:
    """Returns the dice and the places of the hidden cards, ignoring the order of a Stack, which its owner chose."""
    return position.dice.words(), [(own.hand, own.deck, sorted(own.reserves)) for own in position.secrets]
