import pytest

DECKS = "DABCEF"
# Far more games than any position here takes to turn up.
SEEDS = range(1, 60)


@pytest.fixture
def deal(sit):
    """A seat at a new game. Each seed gives it the next deck."""

    def deal(players=2, seed=1, **more):
        decks = [DECKS[(seed - 1 + seat) % len(DECKS)] for seat in range(players)]
        return sit("smash-masters", players, seed, decks=decks, **more)

    return deal


@pytest.fixture
def reach(deal):
    """The first seat and table, over seeded games, at a decision that is `wanted`. So bots and cards may change."""

    def reach(wanted, players=2):
        for seed in SEEDS:
            seat = deal(players, seed)
            if table := seat.play_until(wanted):
                return seat, table
        raise AssertionError("No game reached that position.")

    return reach
