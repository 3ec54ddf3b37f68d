"""Prompts, hints and refusals fit the game's mode and the moves that the player really has."""

import random
import re
from functools import cache

import pytest
from squad_modes import MODES, foreign_words
from squad_table import stage

import capetable
from capetable.core.events import plain

GAME = capetable.game("squad-high")
SEEDS = range(4)


@cache
def decisions(mode):
    """Returns each (state, seat, action) of a few games with occasional random moves, and the games' logs."""
    found, logs, options = [], [], MODES[mode]
    for seed in SEEDS:
        state = GAME.new(seed=seed, people=[0], free_choice=True, difficulty="easy", **options)
        rng, bot = random.Random(f"{mode} {seed}"), capetable.bot("normal", GAME, seed)
        while state.outcome is None and state.table.day < 3:
            view = state.view(seat := state.waiting[0])
            # Heroes are chosen at random, so that every Power comes up.
            action = rng.choice(view.actions) if not state.table.frames or rng.random() < 0.1 else bot.choose(view)
            found.append((state.clone(), seat, action))
            state.apply(seat, action, view.remark(action))
        logs += state.log(0)
    return found, logs


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_no_text_mentions_the_rules_of_another_mode(mode):
    steps, log = decisions(mode)
    said = {event["text"] for event in log}
    for state, seat, action in steps:
        view = state.view(seat).for_people()
        controls = view.controls()
        said |= {plain(controls["status"]), view.reason(action), view.describe(action)}
        for guide in controls["guides"]:
            said |= {guide["ask"], *guide["why_not"].values()}
    assert len(said) > 300
    assert not foreign_words(MODES[mode], "\n".join(said))


def paid(state, seat, action):
    """Returns whether a move costs Likes, and whether it costs Marks."""
    after = state.clone()
    after.record.events.clear()
    after.apply(seat, action)
    kinds = [raw_event[1] for raw_event in after.record.events]
    return "used-power" in kinds, "used-student" in kinds


@pytest.mark.parametrize("mode", ["solo", "standard", "multiverse"])
def test_what_can_be_used_is_never_refused_and_every_step_names_its_cost(mode):
    used = set()
    for state, seat, _ in decisions(mode)[0]:
        view = state.view(seat)
        guides = {tuple(guide["after"]): guide for guide in view.controls()["guides"]}
        # One move of each shape is enough.
        shapes = {(move["picks"][0].split(".")[0], len(move["picks"])): move for move in view.moves()}
        for move in shapes.values():
            picks = move["picks"]
            likes, marks = paid(state, seat, move["id"])
            assert (likes, marks) == (picks[0].startswith("ability:"), picks[0] == "do:student"), move["label"]
            for depth, pick in enumerate(picks):
                assert pick not in guides[tuple(picks[:depth])]["why_not"], move["label"]
                if depth and (likes or marks):
                    assert re.search(r"costs \d (Like|Mark)|is free", guides[tuple(picks[:depth])]["ask"])
            if likes:
                used.add(picks[0])
                assert guides[()]["why_not"].get(picks[1], "For that").startswith("For that"), move["label"]
    assert len(used) >= 3


def guide(game, *after):
    return next(each for each in game.state.view(0).controls()["guides"] if each["after"] == list(after))


def status(game):
    return plain(game.state.view(0).controls()["status"])


def theft(power, **more):
    return stage(time="afternoon", crimes=["Theft"], powers=[power], likes=[3], **more)


def test_a_thing_that_only_beam_or_dash_can_use_points_to_the_button():
    game = theft("Particle Beam", hands=[["Jet Backpack"]]).fight("Search Scene", *["bruise"] * 3, "time")
    assert "ability:power-beam" not in guide(game)["why_not"]
    assert guide(game, "costume:jet-backpack")["why_not"]["die:bruise"].startswith("For that, tap Beam first.")
    game = theft("Super Speed").play("The Rooftops of Hillside: Patrol")
    assert "ability:power-dash" not in guide(game)["why_not"]
    assert guide(game)["why_not"]["task:0.0"] == "For that, tap Dash first. Dash costs 1 Like."


def test_reboot_says_what_to_tap():
    game = theft("Cyborg Body", laundry=[["Safety Net"], ["Titan Belt"]]).fight("Search Scene", *["bruise"] * 4)
    assert "Tap a lit hero" in guide(game, "ability:power-reboot")["ask"]
    assert "Which colour of Player 2’s Costumes" in guide(game, "ability:power-reboot", "hero:1")["ask"]


def test_night_owl_says_where_each_token_stands():
    game = stage(1, time="night", students=["Zee"], marks=[3])
    game.play("Dance Club: Gain a Like", "The Rooftops of Hillside: Patrol")
    buttons = game.state.view(0).controls()["buttons"]
    assert (buttons["do:token-0"], buttons["do:token-1"]) == ("Dance Club", "Hillside Rooftops")


def test_with_every_danger_stopped_eidetic_memory_is_still_offered():
    game = theft("Eidetic Memory", hands=[["Deerstalker", "False Moustache", "Fiber Mesh Armor"]])
    game.fight("Search Scene", *["bruise"] * 4)
    game.play("Deerstalker stops a Bruise", "False Moustache stops a Bruise", "Fiber Mesh Armor: Stop Bruise")
    assert status(game) == "Every Danger is stopped! You can still tap Remember, to keep a die."


def test_multiverse_events_name_their_city():
    _, log = decisions("multiverse")
    assert {event["text"].rpartition(" ")[2] for event in log if event["kind"] == "crime"} == {
        "(Prime).",
        "(Alternate).",
    }
