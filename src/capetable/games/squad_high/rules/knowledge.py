"""`Sight`, what one seat knows, and the sampling of a whole position that fits it."""

from __future__ import annotations

from capetable.core.bits import each
from capetable.core.dice import Dice
from capetable.games.squad_high.rules import meetups, set_up
from capetable.games.squad_high.rules.components import NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.day import tier_of_the_day
from capetable.games.squad_high.rules.frames import Meetup
from capetable.games.squad_high.rules.position import Position, Secrets, Table


class Sight:
    def __init__(self, table: Table, seat: int, traits: list[int], suggested: list[int], guess: int) -> None:
        self.table = table
        self.box = table.box
        # NONE for a spectator.
        self.seat = seat
        # The symbol of each trait token; NONE for one not seen.
        self.traits = traits
        # What was said at the Meetup in hand; NONE for what this seat could not hear.
        self.suggested = suggested
        self.guess = guess

    def forgetting(self) -> Sight:
        """As a person without a notebook has it: a face-down trait shows only while it is being looked at."""
        table = self.table
        showing = _face_up(table) | (0 if self.seat == NONE else table.players[self.seat].looking)
        meetup = meetup_in_hand(table)
        if meetup is not None and hears(table, meetup, self.seat):
            for kind in meetup.turned:
                showing |= 1 << meetups.token_of(table, meetup, kind)
        return Sight(table, self.seat, _only(self.traits, showing), self.suggested, self.guess)


def meetup_in_hand(table: Table) -> Meetup | None:
    for frame in table.frames:
        if isinstance(frame, Meetup):
            return frame
    return None


def hears(table: Table, meetup: Meetup, seat: int) -> bool:
    """Whether a seat is in a Meetup's city. With one city, spectators are too."""
    return len(table.cities) == 1 or (seat != NONE and table.seats_in(table.heroes[meetup.hero].city) >> seat & 1 == 1)


def _face_up(table: Table) -> int:
    return sum(city.face_up << city.number * TRAITS for city in table.cities)


def _only(traits: list[int], tokens: int) -> list[int]:
    return [symbol if tokens >> token & 1 else NONE for token, symbol in enumerate(traits)]


def sight(position: Position, seat: int) -> Sight:
    table = position.table.copy()
    secrets = position.secrets
    known = _face_up(table) | (table.seen_by_all if seat == NONE else table.players[seat].seen)
    traits = _only(secrets.traits, known)
    meetup = meetup_in_hand(table)
    if meetup is not None and hears(table, meetup, seat):
        return Sight(table, seat, traits, secrets.suggested, secrets.guess)
    return Sight(table, seat, traits, [NONE] * len(secrets.suggested), NONE)


def sample_position(known: Sight, dice: Dice) -> Secrets:
    """Secrets that fit a sight."""
    table = known.table
    box = table.box
    traits = set_up.deal_traits(dice, known.traits)
    later = tier_of_the_day(box, table.day)
    for number, crime in enumerate(box.crimes):
        if crime.time <= table.time:
            later &= ~(1 << number)
    tucked: list[list[int]] = []
    for city in table.cities:
        possible = each(city.crime_deck & later).copy()
        dice.shuffle(possible)
        tucked.append(sorted(possible[: city.tucked]))
    secrets = Secrets(traits, [set_up.deal_clues(dice, box, city.clues) for city in table.cities], tucked, [], NONE)

    meetup = meetup_in_hand(table)
    if meetup is not None and meetup.suggesters:
        truth = traits[meetups.token_of(table, meetup, meetups.asked_type(table, meetup))]
        secrets.suggested = [truth if symbol == NONE else symbol for symbol in known.suggested]
    if meetup is not None and meetup.stage == "goodbye":
        truth = traits[meetups.token_of(table, meetup, meetup.turned[-1])]
        secrets.guess = (truth + 1 + dice.below(SYMBOLS - 1)) % SYMBOLS if known.guess == NONE else known.guess
    return secrets
