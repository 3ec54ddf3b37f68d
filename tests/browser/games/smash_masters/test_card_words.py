"""The table, by touch on a phone, for the words of the cards' vocabulary that need more than a target."""

import random

import pytest
from browser.controls import SMALL_PHONE, board_item, check_touch_layout, control, expect_moved_on, offered, tap
from browser.tables import HostedTable
from playwright.sync_api import expect
from smash_table import sample_game

STORIES = ["Crossroads", "Nope", "Foresight", "Frisk", "Curfew", "Hex", "Mind Control", "Time Bomb", "Spyglass"]
CHARACTERS = ["Hoarder", "Sands Sheriff", "Early Bird", "Zebro", "Chillax", "Cat Lady"]
DECK = {"characters": CHARACTERS, "supers": [], "stories": [*STORIES, "Pilfer", "Toll Gate"], "smash": 20, "team_up": 5}
DECK["stories"] += ["Double Tap", "Bargain", "Profiling", "Pep Talk"]


def position(wanted, players=2):
    """The first position of some seeded games at which the first seat is asked, and `wanted` holds of its view."""
    for seed in range(200):
        state, rng = sample_game().new(players, seed=seed, decks=[DECK] * players), random.Random(seed)
        while state.outcome is None:
            seat = state.waiting[0]
            view = state.view(seat)
            if seat == 0 and state.table.prompt != "team" and wanted(view.data(), view):
                return state
            eager = [
                action for action in view.actions[:200] if view.describe(action).startswith(("Play", "Hoarder uses"))
            ]
            state.apply(seat, rng.choice(eager or view.actions))
    raise AssertionError("No game came to such a position.")


def resolving(card, prompt):
    return lambda seen, _: seen["prompt"] == prompt and seen["effects"][-1]["card"] == card


@pytest.fixture
def shown(new_page, server):
    def show(wanted, players=2):
        table = HostedTable.stored(server, position(wanted, players), range(players))
        page = new_page(SMALL_PHONE, touch=True)
        table.show(page, 0)
        return page, table

    return show


MOMENTS = {
    "option": resolving("crossroads", "option"),
    "reaction": lambda seen, view: seen["prompt"] == "react" and len(view.actions) > 1,
    "arranging": resolving("foresight", "card"),
    "demand on a player": resolving("toll-gate", "demand"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_new_kind_of_question_is_answered_by_touch(shown, moment):
    page, table = shown(MOMENTS[moment])
    seen = table.table(0)
    assert offered(page) == {move["picks"][0] for move in seen["actions"]}
    check_touch_layout(page)
    for pick in seen["actions"][-1]["picks"]:
        tap(control(page, pick))
    expect_moved_on(page, seen)


def test_an_effect_in_force_says_whom_it_binds_and_for_how_long(shown):
    page, _ = shown(lambda seen, _: [(each["card"], each["seat"]) for each in seen["lasting"]] == [("curfew", 1)])
    expect(page.get_by_label("Effects in force")).to_have_text(
        "Curfew: no Team-Ups (everyone), until Noor’s next turn."
    )


def test_a_passive_power_is_switched_off_from_its_character(shown):
    def sheriff(seen):
        return next((spot for spot in seen["players"][0]["team"] if spot["card"] == "sands-sheriff"), None)

    page, table = shown(lambda seen, _: seen["prompt"] == "turn" and (sheriff(seen) or {}).get("stunned") is False)
    spot = board_item(page, f"spot:{sheriff(table.table(0)['view'])['spot']}")
    tap(spot)
    tap(page.get_by_role("button", name="Decline this Power"))
    expect(spot).to_contain_text("Declined")
    assert sheriff(table.table(1)["view"])["power"] == "declined"
