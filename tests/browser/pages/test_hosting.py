"""A host keeps order, a lost seat comes back, and moves are taken back."""

from browser.controls import PHONE, button, check_touch_layout, say, sit_down
from playwright.sync_api import expect


def manage(page, name, action, yes):
    button(page, "Menu").click()
    button(page, f"Manage {name}").click()
    button(page, action).click()
    expect(page.get_by_role("alert").filter(has_text=name)).to_be_visible()
    button(page, yes).click()


def test_a_friend_joins_a_table_without_spectators_is_muted_and_then_removed(refusals, new_page, host_table):
    hosted = host_table(names=("Sam",), spectators=False, start="host")
    sam, noor = hosted.show(new_page(), 0), hosted.show(new_page(PHONE))
    expect(noor.get_by_role("heading", name="Chat")).to_be_hidden()
    sit_down(noor, "Noor", deck="C")
    expect(noor.get_by_text("Play starts when the host says so.")).to_be_visible()
    say(noor, "Rude")
    button(sam, "Delete Noor’s line").click()
    button(sam, "Delete").click()
    expect(noor.get_by_role("list", name="Chat")).to_have_text("Noor wrote a line that the host deleted")
    button(sam, "Manage Noor").click()
    button(sam, "Mute them").click()
    expect(noor.get_by_text("The host has muted you.")).to_be_visible()
    button(sam, "Close").click()

    button(sam, "Start the game").click()
    expect(button(noor, "Pick for me")).to_be_visible()
    manage(sam, "Noor", "Remove from the game", "Yes, remove them")
    expect(noor.get_by_text("The host has removed you")).to_be_visible()
    expect(button(noor, "Watch instead")).to_be_hidden()
    noor.reload()
    expect(noor.get_by_role("heading", name="This table cannot be watched")).to_be_visible()
    expect(noor.get_by_text("The host has removed you")).to_be_visible()


def test_a_reissued_seat_opens_by_its_link_until_its_own_player_takes_it_back(new_page, host_table):
    hosted = host_table()
    sam, noor, finder = hosted.show(new_page(), 0), hosted.show(new_page(PHONE), 1), new_page()
    noor.goto("/")
    manage(sam, "Noor", "Reissue the seat", "Yes, reissue it")
    finder.goto(sam.get_by_role("textbox", name="The seat’s new link").input_value())
    expect(button(finder, "Pick for me")).to_be_visible()
    expect(finder.locator(".top-bar")).to_contain_text("Practice")

    noor.reload()
    expect(noor.locator(".my-games")).to_contain_text("Seat reissued")
    noor.locator(".my-games").get_by_role("link", name="Continue").click()
    button(noor, "Take it back").click()
    expect(button(noor, "Pick for me")).to_be_visible()
    expect(finder.get_by_text("own player has taken it back")).to_be_visible()


def test_a_move_is_taken_back_once_the_other_player_agrees(new_page, host_table):
    hosted = host_table()
    for seat in (0, 1):
        hosted.move(seat)
    [mover] = hosted.table()["waiting"]
    before = hosted.table(mover)["view"]
    hosted.discard(mover)
    asker, other = hosted.show(new_page(), mover), hosted.show(new_page(PHONE), 1 - mover)
    button(asker, "Menu").click()
    button(asker, "Ask to take back my last move").click()
    expect(other.locator(".strips")).to_contain_text("The game becomes practice")
    expect(asker.locator(".strips")).to_contain_text("You have asked to take back your last move.")
    check_touch_layout(other)
    button(other, "Agree").click()
    expect(asker.locator(".top-bar")).to_contain_text("Practice")
    assert hosted.table(mover)["view"] == before


def test_alone_the_page_warns_before_the_first_hint_or_rewind_and_not_again(page, host_table):
    hosted = host_table(seats=("human", "normal"))
    hosted.show(page, 0)
    button(page, "Hint").click()
    expect(page.get_by_text("A hint makes this game practice")).to_be_visible()
    button(page, "No").click()
    hosted.move(0)
    button(page, "Rewind").click()
    expect(page.get_by_role("dialog")).to_contain_text("The game becomes practice")
    assert hosted.table()["practice"] == []
    button(page, "Yes, take it back").click()
    expect(button(page, "Pick for me")).to_be_visible()
    button(page, "Hint").click()
    expect(page.get_by_role("region", name="The coach")).to_be_visible()
