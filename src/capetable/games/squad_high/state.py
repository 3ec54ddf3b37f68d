"""A game of Squad High in progress."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from capetable.core.bits import FEW
from capetable.core.events import EVERYONE, Event, Happening
from capetable.core.state import Outcome, Record, State
from capetable.games.squad_high import pace, snapshot
from capetable.games.squad_high.present.narration import tell
from capetable.games.squad_high.rules.box import NONE
from capetable.games.squad_high.rules.inventory import inventory
from capetable.games.squad_high.rules.legal import legal_actions
from capetable.games.squad_high.rules.play import play
from capetable.games.squad_high.rules.position import VICTORY, Position
from capetable.games.squad_high.rules.sight import meetup_in_hand, sight
from capetable.games.squad_high.view import SquadView

if TYPE_CHECKING:
    from capetable.core.game import Game


class SquadState(State):
    def __init__(self, game: Game, record: Record, position: Position) -> None:
        super().__init__(game, record)
        self.position = position
        self.table = position.table
        if self.table.ending:
            self._end()

    @property
    def waiting(self) -> list[int]:
        return FEW[self.table.waiting].copy()

    @property
    def decision(self) -> int:
        return self.table.decision

    def time_to_watch(self) -> float:
        # While heroes are chosen there are no frames, and nothing to watch.
        return pace.time_to_watch(self.record.last_seen_by_all()) if self.table.frames else 0.0

    def clone(self) -> SquadState:
        record = self.record.copy()
        return SquadState(self.game, record, self.position.copy(record.events))

    def snapshot(self) -> Mapping[str, object]:
        return snapshot.dump(self.position)

    def components(self) -> list[object]:
        return list(inventory(self.position))

    def _legal(self, seat: int) -> list[int]:
        return legal_actions(self.table, seat)

    def _play(self, seat: int, action: int) -> None:
        play(self.position, seat, action)
        if self.table.ending:
            self._end()

    def _view(self, seat: int | None) -> SquadView:
        if seat is None:
            return SquadView(sight(self.position, NONE), [], self.game.pack.digest)
        return SquadView(sight(self.position, seat), self.legal_actions(seat), self.game.pack.digest)

    def _tell(self, happening: Happening) -> Event:
        return tell(self.table.box, happening)

    def _listeners(self, seat: int) -> int:
        """Words at a Meetup give traits away, so they stay in its city."""
        table = self.table
        meetup = meetup_in_hand(table)
        if meetup is None or len(table.cities) == 1:
            return EVERYONE
        city = table.heroes[meetup.hero].city
        at_home = table.seats_in(city) >> seat & 1 == 1
        return table.seats_in(city if at_home or table.portals() else 1 - city) | 1 << seat

    def _end(self) -> None:
        ending = self.table.ending
        self.outcome = Outcome(list(range(self.players)) if ending == VICTORY else [], ending)
