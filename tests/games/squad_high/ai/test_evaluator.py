"""The hard and easy bots of Squad High, and the evaluator that they rely on."""

import math
import random

import pytest
from squad_table import stage

import capetable
from capetable.bots.search import Search
from capetable.core.dice import seeded
from capetable.games.squad_high.ai.features import Features
from capetable.games.squad_high.ai.network import Network
from capetable.games.squad_high.evaluator import is_evaluation_point, stored_weights
from capetable.games.squad_high.rules import actions

GEAR = ["Power Gloves", "Mascot Suit"]
SLEUTH = ["Deerstalker", "Red String"]
# Far more than any game takes.
MOST_MOVES = 3_000
TABLES = [
    (1, {}),
    (2, {"group_chat": True, "people": [0, 1], "free_choice": True}),
    (3, {"multiverse": True, "people": [1]}),
    (4, {"difficulty": "hard"}),
]


def play_game(level, players, seed, **options):
    """Plays a game, and yields each state with its view, the bot's action and the bot's remark."""
    state = capetable.game("squad-high").new(players, seed, **options)
    bot = capetable.bot(level, state.game, seed, playouts=5)
    for _ in range(MOST_MOVES):
        if state.outcome is not None:
            return
        seat = state.waiting[0]
        view = state.view(seat)
        action = bot.choose(view)
        yield state, view, action, bot.remark(view, action)
        state.apply(seat, action)
    pytest.fail("The game did not end.")


def hard_choice(game, seat=None, seed=0):
    view = game.state.view(game.asked if seat is None else seat)
    return view.describe(capetable.bot("hard", game.state.game, seed, playouts=120).choose(view))


def chance(game):
    return game.state.game.evaluator.chance(game.state, 0)


def theft(**given):
    return stage(**{"time": "afternoon", "crimes": ["Theft"], **given})


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("players", "options"), TABLES)
def test_a_game_ends_with_no_human_only_move_and_no_announced_plan(level, players, options):
    for _, _, action, words in play_game(level, players, 0, **options):
        assert not actions.is_for_people(action)
        assert "next" not in (words or "")


def test_playouts_are_repeatable():
    first, second = ([action for _, _, action, _ in play_game("hard", 1, 3)] for _ in range(2))
    assert first == second


@pytest.mark.slow
@pytest.mark.parametrize(("players", "options"), TABLES)
def test_any_legal_action_of_any_seat_can_be_searched(players, options):
    chooser = random.Random(0)
    for state, *_ in play_game("normal", players, 1, **options):
        view = state.view(chooser.randrange(players))
        if view.actions:
            also = chooser.choice(view.actions)
            search = Search(state.game, view, seeded(0), also)
            assert search.run(1, math.inf, 1).action in view.actions
            [searched] = [candidate for candidate in search.candidates if candidate.action == also]
            assert 0 <= searched.chance() <= 1
            assert searched.handicap <= 0


def test_the_weights_match_the_features():
    """If this fails, run scripts/fit_squad_high.py."""
    table = stage().state.table
    features = Features(table, table.cities[0], named=True)
    layers = stored_weights()["layers"]
    assert list(layers["city"]) == list(layers["city to hero"]) == features.city_vector.names
    assert list(layers["hero"]) == features.heroes[0].names


def test_the_network_is_a_sum_over_heroes():
    layers = {"city to hero": [[0.5]], "hero": [[2.0]], "city": [[-1.0]], "squad": [[1.0], *[[0.0]] * 7]}
    network = Network({**layers, "losses": [[1.0, 0.0], *[[0.0, 0.0]] * 7, [0.0, -1.0]]})

    def squareplus(number):
        return (number + math.hypot(number, 1)) / 2

    top = squareplus(-3 + squareplus(1.5 + 2) + squareplus(1.5 - 4))
    assert network.chance([3.0], [[1.0], [-2.0]]) == pytest.approx(1 / (1 + math.exp(top) + math.exp(-1)))


def test_the_chance_reads_no_secret():
    for state, view, *_ in play_game("normal", 2, 2):
        if is_evaluation_point(state.table):
            evaluator = state.game.evaluator
            assert evaluator.chance(state.game.sample(view, 1), 0) == evaluator.chance(state, 0)


def test_the_rollout_policy_guesses_a_trait_that_its_seat_has_not_seen():
    game = stage(time="night").play("Observatory: Meet up with Sophie")
    view, evaluator = game.state.view(0), game.state.game.evaluator
    assert len({evaluator.rollout_action(game.state.game.sample(view, seed), 0) for seed in range(12)}) == 1


@pytest.mark.parametrize(
    "worse",
    [{"supply": 1}, {"health": [1, 1]}, {"hands": {}}, {"day": 4}, {"schoolwork": [["orange"] * 5] * 2}],
    ids=lambda worse: next(iter(worse)),
)
def test_the_chance_falls_when_the_position_is_worse(worse):
    given = {"day": 2, "time": "afternoon", "hands": [GEAR, SLEUTH]}
    assert chance(stage(**given | worse)) < chance(stage(**given))


def test_the_bot_studies_with_its_last_chance():
    assert "Study" in hard_choice(stage(time="night", lap=1, schoolwork=[["orange"] * 5], hands=[GEAR]))


def test_the_bot_stops_the_damage_that_would_lose_the_game():
    game = theft(supply=1, hands=[["Hockey Stick"]]).fight("Defeat Minions", "bruise", "time", "location")
    assert "stops a Location Damage" in hard_choice(game)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_bot_does_as_a_person_asks(level):
    taking = theft(hands=[GEAR], people=[1]).play("Ask Player 1 to Search Scene", seat=1)
    leaving = theft(lap=1, hands=[GEAR], people=[1]).play("Ask Player 1 not to Defeat Minions", seat=1)
    for seed in range(6):
        bot = capetable.bot(level, taking.state.game, seed, playouts=40)
        assert "Search Scene" in taking.state.describe(0, bot.choose(taking.state.view(0)))
        assert "Defeat Minions" not in leaving.state.describe(0, bot.choose(leaving.state.view(0)))


@pytest.mark.parametrize(("people", "searched"), [([], True), ([1], False)])
def test_the_bot_leaves_dangers_to_a_bot_but_never_to_a_person(people, searched):
    game = theft(supply=1, hands=[["Power Gloves"], ["Hockey Stick"]], rooftops={1: "Hillside"}, people=people)
    view = game.fight("Defeat Minions", "bruise", "location", "classmate").state.view(0)
    assert (actions.DONE in game.state.game.evaluator.shortlist(view)) == searched


@pytest.mark.slow
def test_a_move_that_is_played_out_once_has_the_same_chance_in_every_sample():
    checked = 0
    for number, (state, view, *_) in enumerate(play_game("normal", 2, 4)):
        first, second = (Search(state.game, view, seeded(2 * number + other)) for other in range(2))
        first.run(0, math.inf, 1)
        second.run(0, math.inf, 1)
        for one, other in zip(first.candidates, second.candidates, strict=True):
            if one.certain:
                checked += 1
                assert one.chance() == other.chance()
    assert checked > 100
