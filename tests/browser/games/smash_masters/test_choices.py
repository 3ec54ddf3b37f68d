"""Choosing a move in Smash Masters: what lights up, what is explained, and what is sent."""

import re

import pytest
from browser.controls import (
    SMALL_PHONE,
    board_item,
    centre,
    check_touch_layout,
    control,
    expect_moved_on,
    expect_version,
    offered,
    pick_all,
    press_again,
    sent_moves,
)
from browser.tables import at_prompt, main_moves
from playwright.sync_api import expect

PROMPTS = ["team", "turn", "counter", "demand", "place", "target", "card", "may"]
# What can be chosen, and yet has no glow round it or round its card.
UNLIT = """() => [...document.querySelectorAll(".lit")]
  .filter((lit) => ![lit, ...lit.children].some((each) => /[1-9]px/.test(getComputedStyle(each).boxShadow)))
  .map((lit) => lit.dataset.at)"""


def smashes(table):
    return [move["picks"] for move in table["actions"] if move["picks"][0] == "hand:smash" and move["picks"][2:]]


def fighters(table):
    return {picks[1] for picks in smashes(table)}


@pytest.mark.parametrize("prompt", PROMPTS)
def test_a_reload_puts_back_the_prompt(new_page, find_position, prompt):
    seat, table = find_position(at_prompt(prompt), players=3)
    page = new_page(SMALL_PHONE)
    seat.show(page)
    status = page.locator(".status").text_content()

    page.reload()
    expect_version(page, table["version"])
    expect(page.locator(".status")).to_have_text(status)
    assert offered(page) == {move["picks"][0] for move in table["actions"]} | (
        {"suggest"} if prompt == "team" else set()
    )
    check_touch_layout(page)
    assert not page.evaluate(UNLIT)
    if prompt == "may":
        cards = page.request.get(f"/api/page/tables/{table['id']}/catalogue").json()["cards"]
        expect(page.locator(".caption")).to_contain_text(cards[table["view"]["effects"][-1]["card"]]["text"])

    sent = sent_moves(page)
    move = table["actions"][-1]
    pick_all(page, move["picks"])
    expect_moved_on(page, table)
    assert [each["action"] for each in sent] == [move["id"]]


def test_the_second_half_of_a_slow_double_click_does_nothing_and_a_whole_one_plays_once(page, find_position):
    seat, table = find_position(at_prompt("counter"))
    seat.show(page)
    sent = sent_moves(page)
    page.mouse.move(*centre(control(page, "do:decline")))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.reload()
    expect_version(page, table["version"])
    assert not sent

    control(page, "do:decline").dblclick()
    expect_moved_on(page, table)
    expect_version(page, seat.table()["version"])
    assert len(sent) == 1


def test_touching_an_unlit_thing_says_why(page, find_position):
    def passive(table):
        team = table["view"]["players"][0]["team"]
        return next((spot for spot in team if spot["card"] == "night-pony" and not spot["stunned"]), None)

    seat, table = find_position(lambda table: at_prompt("turn")(table) and passive(table))
    seat.show(page)
    sent = sent_moves(page)
    note = page.locator(".note")
    board_item(page, f"spot:{passive(table)['spot']}").click()
    expect(note).to_contain_text("passive")
    expect(note).to_contain_text("To attack, start with a Smash")
    page.get_by_role("button", name="Dismiss").click()
    expect(note).to_be_hidden()
    assert not sent


def test_a_rivals_character_opens_its_card_unless_it_is_a_pick_or_is_refused_for_a_reason(page, find_position):
    seat, table = find_position(lambda table: len(fighters(table)) > 1)
    card, fighter, target = smashes(table)[0]
    seat.show(page)
    rival = board_item(page, target)
    rival.click()
    expect(page.get_by_role("dialog", name=rival.locator(".name").text_content())).to_be_visible()
    page.keyboard.press("Escape")
    control(page, card).click()
    rival.click()
    expect(page.locator(".note")).to_contain_text("First choose which of your own Characters attacks.")
    pick_all(page, [fighter, target])
    expect_moved_on(page, table)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_stunned_rival_says_what_that_means(page, find_position):
    def stunned(table):
        return next((spot for spot in table["view"]["players"][1]["team"] if spot["stunned"]), None)

    seat, table = find_position(lambda table: at_prompt("turn")(table) and stunned(table))
    seat.show(page)
    board_item(page, f"spot:{stunned(table)['spot']}").click()
    expect(page.locator("dialog .condition").filter(has_text="Stunned")).to_contain_text("any attack defeats it")
    page.keyboard.press("Escape")
    page.locator(".far .characters-left").click()
    expect(page.locator(".term-tooltip")).to_contain_text("A player with none is out")


def test_a_half_made_move_is_cancelled_by_the_button_by_escape_and_by_its_card(page, find_position):
    seat, table = find_position(lambda table: len(fighters(table)) > 1)
    seat.show(page)
    sent = sent_moves(page)
    choices, status = offered(page), page.locator(".status").text_content()
    for cancel in (
        page.get_by_role("button", name="Cancel").click,
        lambda: page.keyboard.press("Escape"),
        page.locator(".hand .picked").click,
    ):
        pick_all(page, smashes(table)[0][:2])
        expect(page.locator(".picked")).to_have_count(2)
        cancel()
        expect(page.locator(".picked")).to_have_count(0)
        expect(page.locator(".status")).to_have_text(status)
        assert offered(page) == choices
    assert not sent


def test_a_step_with_one_option_fills_itself_in(page, find_position):
    seat, table = find_position(lambda table: len(fighters(table)) == 1)
    card, fighter, target = smashes(table)[0]
    seat.show(page)
    control(page, card).click()
    expect(board_item(page, fighter)).to_have_attribute("aria-pressed", "true")
    control(page, target).click()
    expect_moved_on(page, table)


def test_a_story_lights_up_whom_it_hits_and_warns_of_my_own(page, find_position):
    stories = page.request.get("/api/page/games/smash-masters/catalogue").json()["cards"]
    stories = {f"hand:{key}" for key, card in stories.items() if card["kind"] == "story"}

    def hits_both_sides(table):
        for move in main_moves(table):
            if move["picks"][0] in stories and {preview["harms_you"] for preview in move.get("previews", [])} == {
                True,
                False,
            }:
                return move
        return None

    seat, table = find_position(hits_both_sides)
    move = hits_both_sides(table)
    seat.show(page)
    pick_all(page, move["picks"][:-1])
    expect(page.locator(".outcome-preview")).to_have_count(len(move["previews"]))
    for preview in move["previews"]:
        spot = board_item(page, preview["at"])
        expect(spot).to_have_class(re.compile("warned" if preview["harms_you"] else "affected"))
        assert ("⚠" in spot.text_content()) == preview["harms_you"]
    expect(page.locator(".warning")).to_have_text([f"⚠ {words}" for words in move["warnings"]])
    assert seat.table()["version"] == table["version"]


def test_a_click_on_a_preview_chooses_its_character(page, find_position):
    def aimed(table):
        for move in main_moves(table):
            card, *rest = move["picks"]
            rivals = [other for other in main_moves(table) if other["picks"][0] == card]
            if len(rivals) > 1 and any(rest == [preview["at"], "do:play"] for preview in move.get("previews", [])):
                return move
        return None

    seat, table = find_position(aimed)
    card, target, _ = aimed(table)["picks"]
    seat.show(page)
    control(page, card).click()
    control(page, target).hover()
    page.mouse.click(*centre(board_item(page, target).locator(".outcome-preview")))
    expect(control(page, "do:play")).to_be_visible()


def test_the_keyboard_keeps_its_place_and_the_title_says_when_it_is_my_move(page, new_game):
    seat = new_game()
    table = seat.table()
    seat.show(page)
    expect(page).to_have_title(re.compile("Your move"))
    control(page, "suggest").press("Enter")
    expect(control(page, "do:ready")).to_be_focused()
    press_again(page, "Enter")
    expect_moved_on(page, table)
    expect(page.locator("[data-move]:focus")).to_be_visible()
    seat.concede()
    expect(page).to_have_title("Capetable")


def test_a_hostile_name_stays_text(new_page, new_game):
    name = "<img src=x onerror=alert(1)><b>&amp;"
    seat = new_game(name=name)
    seat.play_until(at_prompt("turn"))
    seat.concede()
    spectator = new_page()
    spectator.goto(f"/t/{seat.id}")
    expect(spectator.locator(".near .player-name")).to_have_text(name)
    expect(spectator.locator(".log")).to_contain_text(f"{name} chose a team.")
    expect(spectator.locator("img[src=x]")).to_have_count(0)
    assert not offered(spectator)
