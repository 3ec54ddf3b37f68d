"""`Knowledge` is what one seat knows. `sample_secrets` invents secrets that are consistent with it."""

from __future__ import annotations

from capetable.core.bits import each
from capetable.core.dice import Dice
from capetable.games.squad_high.rules import lasting, meetups, set_up
from capetable.games.squad_high.rules.constants import NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.frames import Meetup
from capetable.games.squad_high.rules.position import City, Hero, Position, Secrets, Table
from capetable.games.squad_high.rules.supplies import crimes_for_day


class Knowledge:
    def __init__(self, table: Table, seat: int, traits: list[int], suggested: list[int], guess: int) -> None:
        self.table = table
        self.components = table.components
        # NONE for a spectator.
        self.seat = seat
        # The symbol of each trait token; NONE for one not seen.
        self.traits = traits
        # What was said at the current Meetup; NONE for what this seat could not hear.
        self.suggested = suggested
        self.guess = guess
        # A mask of its city's Crimes under the Leader token, if this seat may look at them.
        self.tucked = 0

    def foreseen(self, city: City) -> int:
        """Returns a mask that includes all of a city's Crimes still to come today, or 0 if they are unknown."""
        return self.tucked if self.tucked and city is self.city else city.foreseen

    @property
    def hero(self) -> Hero:
        return self.table.hero_at(self.seat)

    @property
    def city(self) -> City:
        return self.table.cities[self.hero.city]

    def without_memory(self) -> Knowledge:
        """Returns what a person without a notebook sees: a face-down trait shows only while they look at it."""
        table = self.table
        visible = _face_up(table) | (0 if self.seat == NONE else table.players[self.seat].looking)
        meetup = current_meetup(table)
        if meetup is not None and hears(table, meetup, self.seat):
            for kind in meetup.turned:
                visible |= 1 << meetups.trait_token(table, meetup, kind)
        known = Knowledge(table, self.seat, _traits_among(self.traits, visible), self.suggested, self.guess)
        known.tucked = self.tucked
        return known


def current_meetup(table: Table) -> Meetup | None:
    for frame in table.frames:
        if isinstance(frame, Meetup):
            return frame
    return None


def hears(table: Table, meetup: Meetup, seat: int) -> bool:
    """Whether a seat is in the Meetup's city. In a game with one city, spectators hear it too."""
    return len(table.cities) == 1 or (seat != NONE and table.seats_in(table.heroes[meetup.hero].city) >> seat & 1 == 1)


def _face_up(table: Table) -> int:
    return sum(city.face_up << city.number * TRAITS for city in table.cities)


def _traits_among(traits: list[int], tokens: int) -> list[int]:
    return [symbol if tokens >> token & 1 else NONE for token, symbol in enumerate(traits)]


def knowledge_of(position: Position, seat: int) -> Knowledge:
    return _knowledge(position, position.table.copy(), seat)


def shared_knowledge(position: Position, seat: int) -> Knowledge:
    """Like `knowledge_of`, but the table is not copied. Read it before the next move."""
    return _knowledge(position, position.table, seat)


def _knowledge(position: Position, table: Table, seat: int) -> Knowledge:
    secrets = position.secrets
    seen = _face_up(table) | (table.seen_by_all if seat == NONE else table.players[seat].seen)
    traits = _traits_among(secrets.traits, seen)
    meetup = current_meetup(table)
    known = Knowledge(table, seat, traits, [NONE] * len(secrets.suggested), NONE)
    if meetup is not None and hears(table, meetup, seat):
        known.suggested, known.guess = secrets.suggested, secrets.guess
    known.tucked = tucked_seen(position, seat)
    return known


def tucked_seen(position: Position, seat: int) -> int:
    if not lasting.foresees(position.table, seat):
        return 0
    return sum([1 << crime for crime in position.secrets.tucked[position.table.hero_at(seat).city]])


def sample_secrets(known: Knowledge, dice: Dice) -> Secrets:
    table = known.table
    components = table.components
    traits = set_up.deal_traits(dice, known.traits)
    later = crimes_for_day(table, table.day)
    for number, crime in enumerate(components.crimes):
        if crime.time <= table.time:
            later &= ~(1 << number)
    tucked: list[list[int]] = []
    for city in table.cities:
        possible = each(city.crime_deck & later & (known.foreseen(city) or -1)).copy()
        dice.shuffle(possible)
        tucked.append(sorted(possible[: city.tucked]))
    clues = [set_up.deal_clues(dice, components, city.clues) for city in table.cities]
    secrets = Secrets(traits, clues, tucked, [], NONE)

    meetup = current_meetup(table)
    if meetup is not None and meetup.suggesters:
        truth = traits[meetups.trait_token(table, meetup, meetups.asked_type(table, meetup))]
        secrets.suggested = [truth if symbol == NONE else symbol for symbol in known.suggested]
    if meetup is not None and meetup.stage == "goodbye":
        truth = traits[meetups.trait_token(table, meetup, meetup.turned[-1])]
        secrets.guess = (truth + 1 + dice.below(SYMBOLS - 1)) % SYMBOLS if known.guess == NONE else known.guess
    return secrets


def secrets_seen(position: Position) -> object:
    """Returns what an undo must not change. It includes current looks, since undoing one's end would be a free look."""
    table = position.table
    looks = [(player.seen, player.looking, tucked_seen(position, seat)) for seat, player in enumerate(table.players)]
    cities = [(city.face_up, city.clues, city.tucked, city.foreseen) for city in table.cities]
    # When time moves on, the players learn something even if no Crime appears.
    return position.dice.words(), looks, cities, (table.day, table.time, table.phase)
