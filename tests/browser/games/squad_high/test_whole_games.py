"""Squad High from the home page to the end of a game."""

import contextlib
import re

import pytest
from browser.controls import (
    PHONE,
    SMALL_PHONE,
    check_touch_layout,
    click_at_random,
    expect_version,
    pick_all,
    seed_new_tables,
    sent_moves,
    tap,
)
from browser.tables import SEEDS, HostedTable, SeatWithBots
from playwright.sync_api import expect

import capetable
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store

FIGHT_PROMPTS = {"assign", "play"}


def choose_the_game(page):
    page.goto("/")
    page.get_by_role("button", name="Super Squad High").click()
    expect(page.locator(".sq-set-up")).to_be_visible()


def test_the_first_move_takes_three_clicks(page):
    choose_the_game(page)
    sent = sent_moves(page)
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Pick for me").click()
    page.get_by_role("button", name="Ready!").click()
    expect(page.locator(".log")).to_contain_text("You became")
    assert len(sent) == 1
    options = page.request.get(page.url.replace("/t/", "/api/tables/")).json()["options"]
    assert (options["difficulty"], options["notebook"]) == ("easy", True)


@pytest.mark.parametrize("seed", [2, pytest.param(1, marks=pytest.mark.soak)], ids=["short", "long"])
def test_a_whole_solo_game_from_the_home_page(page, seed):
    seed_new_tables(page, seed)
    choose_the_game(page)
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("button", name="Start the term").click()
    expect(page.locator(".sq-chip")).to_have_count(1)
    assert click_at_random(page, seed) > 5
    expect(page.locator("[data-outcome]")).to_contain_text(re.compile(r"(You win|The heroes lose)!\w"))


def test_a_game_of_eight_by_taps_on_a_small_phone(new_page, soak):
    page = new_page(SMALL_PHONE, touch=True)
    seed_new_tables(page, seed=2, difficulty="hard")
    choose_the_game(page)
    tap(page.get_by_role("radio", name="8", exact=True))
    check_touch_layout(page)
    tap(page.get_by_role("button", name="Start the term"))
    expect(page.locator(".sq-chip")).to_have_count(8)
    assert click_at_random(page, seed=2, touch=True, check=check_touch_layout, limit=None if soak else 8) > 5


def decisions_in_a_win(seed):
    """If bots win this game, the first seat's decisions in it, as (state, prompt in the villain fight or None)."""
    game = capetable.game("squad-high")
    state, decisions = game.new(2, seed=seed, difficulty="easy", people=[0]), []
    bot = capetable.bot("normal", game, seed)
    while not state.outcome:
        view = state.view(state.waiting[-1])
        if view.seat == 0:
            seen = view.data()
            decisions.append((state.clone(), seen["prompt"] if seen["showdown"] else None))
        state.apply(view.seat, bot.choose(view))
    return decisions if state.outcome.winners else []


def click_a_bots_moves(page, seat, store):
    """Makes a bot's moves, by clicks. Returns the prompts that came up in the villain fight."""
    prompts = set()
    while not (table := seat.table())["outcome"]:
        state = store.load(seat.id).state
        action = capetable.bot("normal", state.game, 1).choose(state.view(0))
        if seat.id not in page.url:
            seat.show(page)
        expect_version(page, table["version"])
        if table["view"]["showdown"]:
            prompts.add(table["view"]["prompt"])
        check_touch_layout(page)
        with page.expect_response("**/actions*"):
            pick_all(page, next(move["picks"] for move in table["actions"] if move["id"] == action))
    return prompts


def test_a_game_beside_a_bot_ends_with_the_villain_fight(server, new_page, soak):
    """The soak test clicks its way there from the start of the game."""
    starts = (
        next(state for state, prompt in decisions if soak or prompt)
        for decisions in map(decisions_in_a_win, SEEDS)
        if {prompt for _, prompt in decisions} >= FIGHT_PROMPTS
    )
    page = new_page(PHONE)
    with contextlib.closing(Store(open_database(str(server.database)))) as store:
        seats = (SeatWithBots(HostedTable.stored(server, state, people=[0])) for state in starts)
        assert any(click_a_bots_moves(page, seat, store) >= FIGHT_PROMPTS for seat in seats)
    expect(page.locator(".sq-classmate.villain")).to_have_count(1)
    expect(page.locator("[data-outcome]")).to_be_visible()
