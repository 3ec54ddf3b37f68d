import contextlib
import math
import re

from browser.controls import (
    PHONE,
    SMALL_PHONE,
    check_touch_layout,
    click_to_the_end,
    expect_version,
    pick_all,
    seed_new_tables,
    sent_moves,
    tap,
)
from playwright.sync_api import expect

import capetable
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store

# Far more games than it takes for one to reach the villain.
SEEDS = range(1, 25)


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


def test_a_whole_solo_game_from_the_home_page(page):
    seed_new_tables(page, seed=1)
    choose_the_game(page)
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("button", name="Start the term").click()
    expect(page.locator(".sq-chip")).to_have_count(1)
    assert click_to_the_end(page, seed=1) > 5
    expect(page.locator("[data-outcome]")).to_contain_text(re.compile(r"(You win|The heroes lose)!\w"))


def test_a_whole_game_of_eight_by_taps_on_a_small_phone(new_page):
    page = new_page(SMALL_PHONE, touch=True)
    seed_new_tables(page, seed=2, difficulty="hard")
    choose_the_game(page)
    tap(page.get_by_role("radio", name="8", exact=True))
    check_touch_layout(page)
    tap(page.get_by_role("button", name="Start the term"))
    expect(page.locator(".sq-chip")).to_have_count(8)
    assert click_to_the_end(page, seed=2, touch=True, check=check_touch_layout) > 5


def moves_to_win(seed):
    """How long a game the first seat has if bots play it, so that the shortest can be tried first."""
    game = capetable.game("squad-high")
    state = game.new(2, seed=seed, difficulty="easy", people=[0])
    bot = capetable.bot("normal", game, seed)
    while not state.outcome:
        seat = state.waiting[-1]
        state.apply(seat, bot.choose(state.view(seat)))
    return sum(seat == 0 for seat, *_ in state.record.actions) if state.outcome.winners else math.inf


def play_well(page, seat, store):
    """Make a bot's moves, by clicks. Gives the prompts that came up in the villain fight."""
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


def test_a_game_beside_a_bot_up_to_the_villain_fight(server, new_page, join_bots):
    page = new_page(PHONE)
    with contextlib.closing(Store(open_database(str(server.database)))) as store:
        games = (join_bots("squad-high", 2, seed, difficulty="easy") for seed in sorted(SEEDS, key=moves_to_win))
        assert any(play_well(page, seat, store) >= {"assign", "play"} for seat in games)
    expect(page.locator(".sq-classmate.villain")).to_have_count(1)
    expect(page.locator("[data-outcome]")).to_be_visible()
