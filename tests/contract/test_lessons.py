"""Every game's guided first game: its script is legal, says enough, and gives way to a real game."""

import pytest

import capetable
from capetable.core import lesson
from capetable.core.lesson_script import LEARNER
from capetable.games import GAMES

# What each lesson must show, by its title and by the kind of event that proves it.
TAUGHT = {
    "smash-masters": {
        "Attack": "smashed",
        "Counter": "countered",
        "Team-Up": "teamed-up",
        "Power": "used-power",
        "Super": "played",
        "Story": "played",
    },
    "squad-high": {
        "Study": "studied",
        "Prep": "prepped",
        "Fight": "rolled",
        "Teamwork": "played",
        "Chat": "chatted",
        "Meetup": "clue",
        "End of Day": "refreshed",
    },
}


@pytest.fixture(params=[name for name, kind in GAMES.items() if kind.lesson])
def game(request):
    return capetable.game(request.param)


def deal(game):
    return game.new(2, game.lesson.seed, **game.lesson.options)


def follow(state):
    """Each step, before it is played."""
    while not (step := lesson.lesson_step(state)).page["last"]:
        yield step
        state.apply(step.seat, step.action)


def test_the_script_plays_to_its_end_and_has_words_for_every_pick(game):
    state = deal(game)
    assert lesson.steps(game), "The standard pack no longer deals this script: find the lesson another seed."
    for step in follow(state):
        if step.seat == LEARNER:
            assert state.waiting == [LEARNER], "The bot would move out of its turn in the script."
            [move] = [move for move in state.view(step.seat).moves() if move["id"] == step.page["action"]]
            assert len(step.page["words"]) == len(move["picks"]), move["label"]
        else:
            assert (step.page["action"], step.page["tips"], len(step.page["words"])) == (None, [], 1)
    assert len(state.record.actions) == sum(isinstance(line, lesson.Turn) for line in game.lesson.script)
    assert lesson.lesson_step(state).page["tips"]


@pytest.mark.parametrize("name", TAUGHT)
def test_each_idea_happens_on_the_table(name):
    state = deal(capetable.game(name))
    starts = {}
    for step in follow(state):
        starts.setdefault(step.page["ideas"][step.page["idea"]], len(state.log(0)))
    ends = dict(zip(starts, [*list(starts.values())[1:], None], strict=True))
    for idea, kind in TAUGHT[name].items():
        assert kind in [event["kind"] for event in state.log(0)[starts[idea] : ends[idea]]], idea


def test_the_smash_masters_learner_wins():
    state = deal(capetable.game("smash-masters"))
    list(follow(state))
    assert state.outcome.winners == [LEARNER]


def test_the_squad_high_learner_is_told_the_truth_and_then_plays_on():
    state = deal(capetable.game("squad-high"))
    list(follow(state))
    view, cards = state.view(0).data(), state.game.catalogue()
    [city] = view["cities"]
    assert (view["day"], city["days"], city["supply"], city["clues_at"]) == (2, 4, 5, [2, 3, 4])
    assert set(cards["cards"][city["clues"][0]]["interests"]) == {"trendy", "geeky"}
    odette = city["classmates"][7]
    assert (odette["card"], odette["cleared"]) == ("odette", True)
    assert cards["grades"][view["heroes"][0]["grade"]]["letter"] == "C"
    while (seat := state.waiting[0]) != LEARNER:
        state.apply(seat, state.legal_actions(seat)[0])
        assert lesson.lesson_step(state).page["last"]
    state.apply(seat, state.legal_actions(seat)[0])
    assert lesson.lesson_step(state) is None


def test_a_move_off_the_script_ends_the_lesson(game):
    state = deal(game)
    step = lesson.lesson_step(state)
    state.apply(step.seat, next(action for action in state.legal_actions(step.seat) if action != step.action))
    assert lesson.lesson_step(state) is None


def test_another_deal_is_no_lesson(game):
    assert lesson.lesson_step(game.new(2, 1, **game.lesson.options)) is None
    assert lesson.lesson_step(game.new(3, game.lesson.seed)) is None


def test_a_saved_lesson_goes_on_where_it_was(game):
    state = deal(game)
    for step in follow(state):
        if len(state.record.actions) == 9:
            assert lesson.lesson_step(game.load(state.to_json())) == step
            return
    pytest.fail("The lesson is shorter than that.")
