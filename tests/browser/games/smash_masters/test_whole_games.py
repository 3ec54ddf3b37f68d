"""Smash Masters from the home page to the end of a game, and what follows the end."""

import json
import re

import pytest
from browser.controls import (
    NEXT_FRAME,
    PHONE,
    SMALL_PHONE,
    button,
    check_touch_layout,
    click_at_random,
    control,
    expect_moved_on,
    expect_version,
    offered,
    seed_new_tables,
    sent_moves,
    tap,
)
from browser.tables import at_prompt
from playwright.sync_api import expect


@pytest.mark.parametrize("seed", [4, pytest.param(3, marks=pytest.mark.soak)], ids=["short", "long"])
def test_the_first_move_takes_three_clicks_and_the_game_is_clicked_to_its_end(new_page, seed):
    page = new_page(motion=True)
    seed_new_tables(page, seed, decks=["A", "B"])
    page.goto("/")
    sent = sent_moves(page)
    for name in ("Play", "Pick for me", "Ready!"):
        button(page, name).click()
    expect(page.locator(".log")).to_contain_text("You chose a team.")
    assert len(sent) == 1
    assert click_at_random(page, seed) > 10
    expect(page.locator("[data-outcome]")).to_contain_text(re.compile("wins?!.*last team standing"))


def test_a_game_of_eight_by_taps_on_a_phone(new_page, soak):
    page = new_page(PHONE, touch=True)
    seed_new_tables(page, seed=1, decks=list("DABCEFDA"))
    page.goto("/")
    tap(page.get_by_role("radio", name="8", exact=True))
    check_touch_layout(page)
    tap(page.get_by_role("button", name="Deal the cards"))
    expect(page.locator(".seat")).to_have_count(8)
    assert click_at_random(page, seed=1, touch=True, check=check_touch_layout, limit=None if soak else 11) > 10


def test_big_teams_fit_a_small_phone(new_page, find_position):
    def wanted(table):
        big_rival = any(len(player["team"]) > 3 for player in table["view"]["players"][1:])
        return big_rival and any(move["picks"][0] == "hand:smash" and move["picks"][2:] for move in table["actions"])

    seat, _ = find_position(wanted, players=8)
    page = new_page(SMALL_PHONE, touch=True)
    seat.show(page)
    tap(control(page, "hand:smash"))
    page.evaluate(NEXT_FRAME)
    if (fighters := page.locator(".near .lit")).count():
        tap(fighters.first)
    expect(page.locator(".far .lit").first).to_be_visible()
    check_touch_layout(page)
    for rival in page.locator(".seat.far").all():
        expect(rival).to_be_in_viewport(ratio=0.9)


def test_a_page_recovers_from_a_server_crash_in_mid_battle(lost_connections, server, page, find_position):
    seat, table = find_position(at_prompt("counter"))
    seat.show(page)
    choices = offered(page)
    notice = page.get_by_text("The connection is lost")

    server.kill()
    expect(notice).to_be_visible()
    control(page, "do:decline").click()
    expect(page.locator(".note")).to_contain_text("That move was not made")
    server.start()
    expect(notice).to_be_hidden()
    assert offered(page) == choices

    page.reload()
    expect_version(page, table["version"])
    expect(page.get_by_role("region", name="The battle")).to_be_visible()
    assert offered(page) == choices
    control(page, "do:decline").click()
    expect_moved_on(page, table)
    # This is done elsewhere, so only a live connection can bring the end.
    seat.concede()
    expect(page.locator("[data-outcome]")).to_be_visible()


def test_a_rematch_deals_the_same_decks_at_a_new_table(page, new_game):
    seat = new_game(players=3)
    seat.play_to_the_end()
    seat.show(page)
    decks = page.locator(".seat .seat-info").all_text_contents()
    page.get_by_role("button", name="Rematch").click()
    expect(page.get_by_role("button", name="Pick for me")).to_be_visible()
    assert seat.id not in page.url
    expect(page.locator(".seat .seat-info")).to_have_text(decks)


def test_a_player_who_is_out_need_not_wait_for_the_end(page, new_game):
    seat = new_game(players=3)
    seat.play_until(at_prompt("turn"))
    table = seat.table()
    # Bots that never pause would finish at once, so the page is handed a table held at that moment.
    table["view"]["players"][0]["out"] = True
    table |= {"actions": [], "waiting": [1]}
    page.route_web_socket("**/live", lambda socket: socket.on_message(lambda _: socket.send(json.dumps(table))))
    seat.show(page)
    expect(page.get_by_text("You are out.")).to_be_visible()
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    expect(page.get_by_role("region", name="Your hand")).to_be_hidden()


def test_the_home_page_lists_unfinished_games(page, new_game):
    finished, unfinished = new_game(seed=1), new_game(seed=2)
    finished.concede()
    finished.show(page)
    unfinished.show(page)
    page.goto("/")
    rows = page.locator(".my-games li")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("Your move")
    rows.get_by_role("link", name="Continue").click()
    expect(page.get_by_role("button", name="Pick for me")).to_be_visible()
    assert page.url.endswith(f"/t/{unfinished.id}")
