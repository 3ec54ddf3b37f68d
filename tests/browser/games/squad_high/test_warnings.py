"""Warnings before costly and losing moves in Squad High."""

from browser.controls import PHONE, check_touch_layout, control, offered, sent_moves, tap
from playwright.sync_api import expect
from squad_table import stage


def test_a_warning_comes_before_the_last_tap_until_it_is_switched_off(new_page, staged_table):
    game = stage(2, people=[0, 1], time="afternoon", lap=1, turn=1, crimes=["Theft"], supply=2)
    patrol = next(move for move in game.state.view(1).moves() if "Patrol" in move["label"])
    page = staged_table(game).show(new_page(PHONE, touch=True), 1)
    expect(page.locator(".warning")).to_have_count(0)
    tap(control(page, patrol["picks"][0]))
    expect(page.locator(".warning")).to_contain_text("Theft gets away after this action, and takes the last token.")
    check_touch_layout(page)

    tap(page.get_by_role("button", name="Menu"))
    page.get_by_label("Warn me of costly moves").select_option("off")
    expect(page.locator(".warning")).to_have_count(0)
    page.reload()
    tap(control(page, patrol["picks"][0]))
    expect(control(page, patrol["picks"][-1])).to_be_visible()
    expect(page.locator(".warning")).to_have_count(0)


def test_a_warning_of_one_way_to_go_on_names_its_button(new_page, staged_table):
    game = stage(1, people=[0], time="afternoon", lap=1, schoolwork=[["blue"] * 6])
    prep = next(move for move in game.state.view(0).moves() if "Prep" in move["label"] and "blue" in move["label"])
    page = staged_table(game).show(new_page(PHONE, touch=True), 0)
    tap(control(page, prep["picks"][0]))
    expect(page.locator(".warning")).to_have_text(
        ["⚠ Prep blue: You will end the Day with an F, unless something else lets you Study."]
    )


def test_a_losing_move_asks_first_by_finger_key_and_hint_with_warnings_off(new_page, staged_table):
    game = stage(1, people=[0], time="afternoon", crimes=["Theft"], supply=1)
    page = staged_table(game.fight("Search Scene", "location", "bruise", "bruise", "time")).show(
        new_page(PHONE, touch=True), 0
    )
    tap(page.get_by_role("button", name="Menu"))
    page.get_by_label("Warn me of costly moves").select_option("off")
    page.keyboard.press("Escape")
    sent, question = sent_moves(page), page.locator(".losing")
    expect(page.locator(".sq-stakes")).to_contain_text("the whole game")

    tap(control(page, "do:done"))
    expect(question).to_contain_text("This move loses the game: the last damage token would go.")
    assert offered(page) == {"confirm"}
    check_touch_layout(page)
    tap(page.get_by_role("button", name="Go back"))

    control(page, "do:done").press("Enter")
    expect(page.get_by_role("button", name="Go back")).to_be_focused()
    page.keyboard.press("Escape")

    tap(page.get_by_role("button", name="Hint"))
    tap(control(page, "hint"))
    expect(question).to_be_visible()
    assert not sent
    tap(control(page, "confirm"))
    expect(control(page, "do:done")).to_have_text("Take them all")
