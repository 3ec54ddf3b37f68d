"""A player's rating, by openskill's Plackett-Luce model. docs/ratings.md gives the method."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from capetable.tables.packs import is_rated
from capetable.tables.table import StoredTable


class Skill(NamedTuple):
    mu: float
    sigma: float


class Rival(NamedTuple):
    """As they stood before the game."""

    mu: float
    sigma: float
    place: int


class RatedGame(NamedTuple):
    """All that a rating's step follows from, so that the steps of two merged profiles can be taken again."""

    table_id: str
    game: str
    ended: int
    # How many others did better.
    place: int
    rivals: list[Rival]


NEWCOMER: Final = Skill(1500, 225)
# Set from how often each level beats `normal` in docs/bots.md. A level that is not here counts as a newcomer.
BOT_RATINGS: Final = {"random": 600, "easy": 1330, "normal": 1500, "hard": 1740}
BOT_SIGMA: Final = 25
# The library's own proportions, on a scale like chess's. But `tau` is larger, so that a rating follows a learner.
_MODEL: Final = PlackettLuce(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma, beta=NEWCOMER.sigma / 2, tau=8)


def to_rate(table: StoredTable, owners: Sequence[str | None]) -> list[str | None]:
    """Keeps, of each seat's own player, those for whom the game counts. Someone with two seats played themselves."""
    counts = is_rated(table) and not table.practice
    return [owner if counts and owners.count(owner) == 1 else None for owner in owners]


def starting_skill(seat_kind: str) -> Skill:
    return Skill(BOT_RATINGS[seat_kind], BOT_SIGMA) if seat_kind in BOT_RATINGS else NEWCOMER


def rated_game(table: StoredTable, seat: int, skills: Sequence[Skill]) -> RatedGame:
    places = table.state.game.places(table.state)
    rivals = [Rival(*skill, places[other]) for other, skill in enumerate(skills) if other != seat]
    return RatedGame(table.id, table.state.game.name, table.updated, places[seat], rivals)


def after(skill: Skill, game: RatedGame) -> Skill:
    teams = [[_MODEL.rating(*skill)], *([_MODEL.rating(each.mu, each.sigma)] for each in game.rivals)]
    [rating], *_ = _MODEL.rate(teams, ranks=[game.place, *(each.place for each in game.rivals)])
    return Skill(rating.mu, rating.sigma)


def rate_all(games: Iterable[RatedGame]) -> Iterable[tuple[RatedGame, Skill]]:
    """Each game in turn, with the rating after it."""
    skills: dict[str, Skill] = {}
    for game in games:
        skills[game.game] = after(skills.get(game.game, NEWCOMER), game)
        yield game, skills[game.game]
