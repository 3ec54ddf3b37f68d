"""Stepping through a record: every position and log as it was, and no more than is certain."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

import capetable
from capetable.core.events import plain
from capetable.core.replay import ALL, Replay

SET_UPS = {
    "duel": ("smash-masters", 2, {}),
    "brawl": ("smash-masters", 4, {}),
    "squad": ("squad-high", 2, {"people": [0]}),
    "multiverse": ("squad-high", 5, {}),
}
FIXTURES = sorted(Path(__file__).parent.glob("format-*/*.json"))
every_set_up = pytest.mark.parametrize("set_up", SET_UPS)
both_games = pytest.mark.parametrize("set_up", ["duel", "squad"])


@cache
def history(set_up):
    """The state at each step of a whole game, in which somebody talks, hands a seat over and gives up."""
    name, players, options = SET_UPS[set_up]
    game = capetable.game(name)
    if set_up == "duel":
        # Some tests alter its step 50, and a change of the standard cards could end it sooner.
        game = game.with_pack(game.first_edition())
    state = game.new(players, seed=3, **options)
    bot = capetable.bot("normal", game, seed=1)
    states = [state.clone()]
    while state.outcome is None:
        seat, step = state.waiting[0], len(states)
        if set_up == "brawl" and step == 20:
            state.concede(2)
        elif set_up == "squad" and step in (20, 40):
            state.set_person(0, step == 40)
        else:
            state.apply(seat, bot.choose(state.view(seat)), "Here goes!" if step % 7 == 0 else None)
        states.append(state.clone())
    return states


def altered(set_up, change):
    final = history(set_up)[-1]
    save = json.loads(final.to_json())
    change(save)
    return Replay(final.game.load(json.dumps(save)))


def some_steps(replay):
    return sorted({0, 1, 31, 32, 33, replay.last - 1, replay.last, *random.Random(1).sample(range(replay.last), 20)})


@pytest.mark.slow
@every_set_up
def test_each_step_is_the_game_as_it_stood(set_up):
    states = history(set_up)
    replay = altered(set_up, lambda save: None)
    assert replay.agreed == replay.last == len(states) - 1
    for step in reversed(some_steps(replay)):
        assert replay.position(step).to_json() == states[step].to_json()
        for seat in (None, 0, 1):
            assert replay.log(seat, step) == states[step].log(seat)
            assert replay.log_length(seat, step) == len(states[step].log(seat))
    assert replay.log(1, 30, start=5) == states[30].log(1, 5)


@both_games
def test_a_position_is_the_caller_s_own(set_up):
    states = history(set_up)
    replay = Replay(states[-1])
    taken = replay.position(32)
    taken.concede(0)
    assert replay.position(32).to_json() == states[32].to_json()


@pytest.mark.parametrize("step", [-1, 10**6])
def test_a_step_that_is_not_there_is_refused(step):
    with pytest.raises(ValueError, match="this game has steps 0 to"):
        Replay(history("duel")[-1]).position(step)


def test_only_its_own_seat_and_all_cards_up_read_a_decision():
    states = history("duel")
    replay = Replay(states[-1])
    seat, action, _ = states[1].record.actions[0]
    line_up = states[0].describe(seat, action)
    assert [replay.summary(viewer, 1).label for viewer in (seat, ALL, 1 - seat, None)] == [line_up, line_up, None, None]
    assert plain(replay.summary(ALL, 1).headline()) == f"Player {seat + 1}: {line_up}."
    assert plain(replay.summary(None, 1).headline()) == f"Player {seat + 1} chose a team."


def test_giving_up_is_told_to_everyone():
    assert plain(Replay(history("brawl")[-1]).summary(None, 20).headline()) == "Player 3: Give up."


def test_all_cards_up_shows_every_hand_stack_and_draw():
    states = history("brawl")
    replay = Replay(states[-1])
    for step in some_steps(replay):
        shown = replay.position(step).all_cards_up()
        for seat, player in enumerate(shown["players"]):
            own = states[step].view(seat).data()
            assert (player["open_hand"], player["stack"]) == (own["hand"], own["players"][seat]["stack"])
            assert not any("open_hand" in each for each in own["players"])
    drawers = {event["about"]["seat"] for event in replay.log(ALL, replay.last) if event["kind"] == "drew"}
    assert drawers == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [2, 5])
def test_all_cards_up_names_the_villain_from_the_start(players):
    game = capetable.game("squad-high")
    unmasked = 0
    for seed in range(4):
        state = game.new(players, seed, difficulty="easy")
        at_first = state.all_cards_up()["cities"]
        assert not any("solution" in city for city in state.view(0).data()["cities"])
        assert all(trait["card"] for city in at_first for mate in city["classmates"] for trait in mate["traits"])
        bot = capetable.bot("normal", game, seed=seed)
        while state.outcome is None:
            state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))
        for foretold, city in zip(at_first, state.view(None).data()["cities"], strict=True):
            assert foretold["solution"]["clues"][: len(city["clues"])] == city["clues"]
            if len(city["clues"]) == 3:
                unmasked += 1
                assert city["classmates"][foretold["solution"]["villain"]]["villain"]
    assert unmasked


def test_nothing_but_a_replay_turns_all_cards_up():
    source = Path(capetable.__file__).parent
    callers = {
        file.relative_to(source).as_posix()
        for file in source.rglob("*.py")
        if ".all_cards_up()" in file.read_text(encoding="utf-8")
    }
    assert callers == {"tables/replays.py"}


def other_event(save):
    """As if the rules had once told step 50 differently."""
    start = save["actions"][49][2]
    save["events"].insert(start, save["events"][save["actions"][5][2] - 1])
    for later in save["actions"][50:]:
        later[2] += 1


def illegal_move(save):
    save["actions"][49][1] = 10**9


@both_games
@pytest.mark.parametrize("change", [other_event, illegal_move])
def test_after_a_change_of_rules_the_story_goes_on_and_the_board_waits(set_up, change):
    states = history(set_up)
    replay = altered(set_up, change)
    last = replay.last
    assert replay.agreed == 49
    assert [replay.shown_at(step) for step in (0, 49, 50, last - 1, last)] == [0, 49, 49, 49, last]
    assert replay.position(49).to_json() == states[49].to_json()
    assert replay.position(last).snapshot() == states[-1].snapshot()
    whole = Replay(states[-1])
    assert all(replay.summary(ALL, step).events == whole.summary(ALL, step).events for step in range(51, last + 1))
    assert replay.summary(ALL, 50).label is None
    assert replay.play_on(49, 0).outcome is None
    with pytest.raises(ValueError, match="cannot be rebuilt"):
        replay.play_on(50, 0)


@both_games
@pytest.mark.parametrize("seed", [None, "9" * 200])
def test_with_no_usable_seed_only_the_end_is_certain(set_up, seed):
    replay = altered(set_up, lambda save: save.update(seed=seed))
    assert [step for step in range(replay.last + 1) if replay.is_certain(step)] == [replay.last]
    assert replay.shown_at(0) == replay.last
    assert replay.log(0, 30) == history(set_up)[30].log(0)


def test_the_same_story_with_another_ending_leaves_only_the_end_certain():
    state = history("duel")[30].clone()
    state.position.secrets[0].deck.reverse()
    replay = Replay(state)
    assert [step for step in range(31) if replay.is_certain(step)] == [30]


@pytest.mark.parametrize("file", FIXTURES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_save_of_every_format_replays(file):
    state = capetable.game(file.stem).load(file.read_bytes())
    replay = Replay(state)
    assert replay.agreed == replay.last > 0
    assert [event for step in range(replay.last + 1) for event in replay.summary(0, step).events] == state.log(0)


@every_set_up
def test_a_game_that_was_played_on_replays_from_its_start(set_up):
    replay = Replay(history(set_up)[-1])
    state = replay.play_on(45, 1)
    if state.game.cooperative:
        assert state.table.people == 1 << 1
    dice = random.Random(2)
    while state.outcome is None:
        state.apply(state.waiting[0], dice.choice(state.legal_actions(state.waiting[0])))
    again = Replay(state.game.load(state.to_json()))
    assert again.agreed == again.last
    assert again.position(45).to_json() == history(set_up)[45].to_json()


def test_nobody_plays_on_from_the_end_or_in_a_seat_that_is_out():
    replay = Replay(history("brawl")[-1])
    with pytest.raises(ValueError, match="over at this step"):
        replay.play_on(replay.last, 0)
    assert replay.play_on(19, 2).in_play(2)
    for seat in (2, 4, -1):
        with pytest.raises(ValueError, match="not in the game"):
            replay.play_on(20, seat)
