"""Hints, reviews and hard bots on the page, in both games."""

import itertools
import re

import pytest
from browser.controls import (
    DESKTOP,
    SMALL_PHONE,
    button,
    check_touch_layout,
    control,
    expect_moved_on,
    open_menu,
    pick_all,
    sent_moves,
)
from browser.tables import at_prompt
from playwright.sync_api import expect

SMASH, SQUAD = "smash-masters", "squad-high"
BOTH_GAMES = pytest.mark.parametrize(("game", "size"), [(SMASH, DESKTOP), (SQUAD, SMALL_PHONE)], ids=[SMASH, SQUAD])


def ask_for_hint(page, rated=False):
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
        if rated:
            button(page, "Show it").click()
    return answer.value.json()


def text_of(phrases, table):
    return "".join(table["players"][each["seat"]]["name"] if "seat" in each else each["text"] for each in phrases)


@BOTH_GAMES
def test_a_hint_lights_its_move_which_is_made_by_hand_or_by_its_button(new_page, join_bots, game, size):
    page, seat = new_page(size), join_bots(game)
    sent = sent_moves(page)
    table = seat.play_until(at_prompt("turn"))
    seat.show(page)
    hint = ask_for_hint(page)
    advice = page.get_by_role("region", name="The coach")
    expect(advice).to_contain_text(text_of(hint["reason"], table))
    expect(advice).to_contain_text(re.compile(r"\d+% to win"))
    first = page.locator(f'.hinted[data-at="{hint["picks"][0]}"]')
    expect(first).to_be_in_viewport()
    expect(first.locator(".hint-order")).to_have_text("1")
    assert set(page.locator(".hinted[data-at]").evaluate_all("all => all.map(each => each.dataset.at)")) <= set(
        hint["picks"]
    )
    check_touch_layout(page)

    button(page, "Hint").click()
    expect(page.locator(".hinted, .advice")).to_have_count(0)
    assert ask_for_hint(page) == hint
    other = next(
        move["picks"] for move in table["actions"] if move["picks"][1:] and move["picks"][0] != hint["picks"][0]
    )
    control(page, other[0]).click()
    expect(page.locator(".hinted, .advice")).to_have_count(0)
    button(page, "Cancel").click()
    expect(advice).to_be_visible()
    pick_all(page, hint["picks"])
    expect_moved_on(page, table)
    expect(page.locator(".hinted, .advice")).to_have_count(0)

    table = seat.table()
    seat.show(page)
    second = ask_for_hint(page)
    control(page, "hint").click()
    expect_moved_on(page, table)
    assert [move["action"] for move in sent] == [hint["action"], second["action"]]


def test_the_others_see_that_a_hint_was_asked_and_the_host_switches_them_off(new_page, host_table):
    hosted = host_table(seats=("human", "human"), names=["Sam"])
    host = hosted.show(new_page(), 0)
    host.get_by_label("Hints").select_option("off")
    expect(host.locator(".lobby-header")).to_contain_text("No hints")
    hosted.add_person("Noor")
    guest = hosted.show(new_page(SMALL_PHONE), 1)
    expect(button(guest, "Pick for me")).to_be_visible()
    expect(button(guest, "Hint")).to_have_count(0)

    open_menu(host)
    host.get_by_label("Hints").select_option("on")
    button(host, "Close").click()
    ask_for_hint(guest, rated=True)
    expect(host.get_by_role("list", name="Chat")).to_have_text("Noor asked for a hint")
    expect(host.locator(".advice, .hinted")).to_have_count(0)

    # Another's choice at the same time does not take it away.
    hosted.move(0)
    expect(guest.locator('.playing[data-version="1"] .advice')).to_be_visible()


def test_a_hard_bot_is_chosen_at_home_and_is_seen_to_think(page):
    page.goto("/")
    expect(page.get_by_label("Rival 1", exact=True)).to_have_value("normal")
    expect(page.locator(".bot-levels")).to_contain_text(re.compile("easy plays .+ hard takes"))
    page.get_by_label("Rival 1", exact=True).select_option("hard")
    button(page, "Play").click()
    expect(page.locator(".seat.far")).to_contain_text("hard bot")
    button(page, "Pick for me").click()
    control(page, "do:ready").click()
    thinking = page.locator(".prompt .thinking")
    for asked in itertools.count():
        thinking.or_(page.locator('.playing:not([data-version="0"], [data-version="1"]) .hint-button')).wait_for()
        if not button(page, "Hint").count():
            break
        ask_for_hint(page, rated=not asked)
        version = page.locator(".playing").get_attribute("data-version")
        control(page, "hint").click()
        expect_moved_on(page, {"version": version})
    expect(page.locator(".prompt.mine")).to_be_visible()
    expect(page.locator(".thinking")).to_have_count(0)


def play_badly(seat, picks):
    """Plays a few turns, each time by a move that ends in one of `picks` if there is one, and gives up."""
    while len((table := seat.table())["log"]) < 60 and not table["outcome"]:
        bad = [move for move in table["actions"] if move["picks"][-1] in picks]
        fights = [move for move in table["actions"] if move["picks"][-1] == "do:roll"]
        seat.play(table, (bad or fights or table["actions"])[0]["id"])
    if not table["outcome"]:
        seat.concede()


# The panel is the same in both games, and tests/server/workers reviews both. Squad High's takes four times as long.
@pytest.mark.parametrize(
    ("game", "size"),
    [
        (SMASH, SMALL_PHONE),
        *(pytest.param(*each, marks=pytest.mark.soak) for each in ((SMASH, DESKTOP), (SQUAD, SMALL_PHONE))),
    ],
)
def test_a_review_marks_the_costliest_moves_and_opens_the_replay_there(new_page, join_bots, game, size):
    page, seat = new_page(size), join_bots(game)
    play_badly(seat, ["do:retire", "do:anyway"])
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    seat.show(page)
    assert not any("ReviewPanel" in url for url in loaded)
    page.get_by_role("link", name="Review").click()
    expect(page.locator('[data-review="done"]')).to_be_visible()
    assert any("ReviewPanel" in url for url in loaded)
    expect(page.get_by_role("img", name=re.compile("The chance of winning was"))).to_be_visible()
    mistakes = page.locator(".mistake")
    assert 1 <= mistakes.count() == page.locator(".chart-mark").count() <= 3
    expect(page.locator(".review-summary")).to_contain_text("these three" if mistakes.count() == 3 else "only")
    assert page.locator(".sheet-body").evaluate("each => each.scrollWidth <= each.clientWidth")

    # The review names the player, and the replay from their seat says "you".
    better = mistakes.first.locator(".mistake-text > b").inner_text().removeprefix("Better").strip()
    better = re.sub("^Sam’s", "Your", better).replace("Sam’s", "your").replace(" for Sam", " for you")
    mistakes.first.press("Enter")
    for _ in range(2):
        expect(page.locator('.replay[data-seat="0"] .advice')).to_contain_text(better)
        expect(page.locator(".hinted").first).to_be_in_viewport()
        expect(page.locator("dialog")).to_have_count(0)
        check_touch_layout(page)
        page.reload()
    page.locator(".advice").wait_for()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".advice, .hinted")).to_have_count(0)

    button(page, "Review").press("Enter")
    page.get_by_role("combobox", name="Player").select_option("1")
    expect(page).to_have_url(re.compile("seat=1&review=1$"))
    expect(page.locator('[data-review="done"]')).to_be_visible()
