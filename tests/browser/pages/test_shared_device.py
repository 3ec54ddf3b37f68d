"""Several seats on one device, and moving a seat to another device."""

import json
import re

from browser.controls import (
    PHONE,
    SMALL_PHONE,
    button,
    check_touch_layout,
    control,
    offered,
    open_menu,
    pick_all,
    sit_down,
)
from browser.tables import NAMES, at_prompt
from browser.tabs import BLANK
from playwright.sync_api import expect
from squad_table import stage

# Notes each hand that is ever in the document, however briefly.
NOTE_HANDS = """
window.hands = new Set();
new MutationObserver(() => {
  for (const hand of document.querySelectorAll(".hand")) window.hands.add(hand.dataset.at);
}).observe(document, { childList: true, subtree: true, attributes: true });
"""


def hands_shown(page):
    return page.evaluate("() => { const seen = [...window.hands]; window.hands.clear(); return seen; }")


def pass_screen(page, name):
    return page.get_by_role("heading", name=f"Pass the device to {name}")


def test_no_hand_is_drawn_until_its_player_has_the_device(new_page, host_table):
    page = new_page(SMALL_PHONE, motion=True)
    page.add_init_script(NOTE_HANDS)
    hosted = host_table(names=("Sam",))
    hosted.show(page, 0)
    button(page, "Add a player on this device").click()
    sit_down(page, "Noor", deck="D")

    for seat, name in enumerate(NAMES[:2]):
        expect(pass_screen(page, name)).to_be_visible()
        assert hands_shown(page) == ["hand-of:0"][:seat]
        assert offered(page) == {"uncover"}
        assert page.locator("img").count() == 1
        check_touch_layout(page)
        control(page, "uncover").click()
        button(page, "Pick for me").click()
        button(page, "Ready!").click()
    expect(page.locator(".playing[data-version='2'], .pass-device")).to_be_visible()
    assert hands_shown(page) == ["hand-of:1"]

    page.reload()
    expect(pass_screen(page, NAMES[hosted.table()["waiting"][0]])).to_be_visible()
    assert hands_shown(page) == []


def test_the_pass_screen_tells_what_a_spectator_saw_and_leads_back(page, find_position):
    hosted, table = find_position(at_prompt("counter"))
    asked, other = table["seat"], 1 - table["seat"]
    hosted.show(page, 0, 1)
    expect(pass_screen(page, NAMES[asked])).to_be_visible()
    expect(page.get_by_role("list", name="What just happened")).to_contain_text(re.compile("Smash|Team-Up|attack"))
    button(page, f"Pass to {NAMES[other]}").click()
    expect(pass_screen(page, NAMES[other])).to_be_visible()
    control(page, "uncover").click()
    expect(page.locator(".hand")).to_have_attribute("data-at", f"hand-of:{other}")
    control(page, "pass").click()
    control(page, "uncover").click()
    expect(control(page, "do:decline")).to_be_visible()


def test_a_rematch_brings_every_seat_of_the_device(page, host_table):
    hosted = host_table()
    hosted.post(1, "/concede")
    hosted.show(page, 0, 1)
    expect(page.locator("[data-outcome]")).to_contain_text("Sam wins!Noor conceded.")
    addresses = []
    page.on("framenavigated", lambda frame: addresses.append(frame.url))
    button(page, "Rematch").click()
    control(page, "uncover").click()
    expect(page.get_by_label("Playing as").get_by_role("option")).to_have_text(["Sam", "Noor"])
    assert hosted.id not in page.url
    # The host is about to copy this address for the others.
    assert "token" not in "".join(addresses)


def peek_as_sam(page, staged_table, **options):
    table = staged_table(stage(3, time="afternoon", people=[0, 1, 2], **options))
    table.show(page, 1)
    table.show(page, 0)
    page.get_by_role("button", name="Team Practice, Afternoon, Trendy Chat").click()
    pick_all(page, ["mate:0.0", "do:peek-funny"])
    expect(page.get_by_text("For your eyes only")).to_be_visible()


def expect_noor_knows_nothing(page):
    expect(page.locator(".status .tag")).to_have_text("Noor")
    assert "violin" not in page.content().lower()


def test_a_peek_is_neither_passed_on_nor_lost(page, staged_table):
    peek_as_sam(page, staged_table)
    expect(page.locator(".sq-looks")).to_contain_text("Violin")
    control(page, "pass").click()
    expect_noor_knows_nothing(page)

    page.get_by_label("Playing as").select_option(label="Sam")
    expect(pass_screen(page, "Sam")).to_be_visible()
    assert "violin" not in page.content().lower()
    control(page, "uncover").click()
    expect(page.locator(".sq-looks")).to_contain_text("Violin")
    button(page, "Got it").click()
    expect_noor_knows_nothing(page)


def test_a_notebook_is_private_too(page, staged_table):
    peek_as_sam(page, staged_table, notebook=True)
    expect(page.get_by_role("button", name="Funny: Violin")).to_be_visible()
    control(page, "pass").click()
    expect_noor_knows_nothing(page)


def test_a_teammate_takes_the_device_to_act_out_of_turn(page, staged_table):
    table = staged_table(stage(turn=1, people=[0, 1], students=["Indra"], marks=[2]))
    table.show(page, 0)
    table.show(page, 1)
    page.get_by_label("Playing as").select_option(label="Sam")
    pick_all(page, ["do:student", "hero:1", "do:give"])
    expect(page.locator(".status .tag")).to_have_text("Noor")
    expect(page.locator(".log")).to_contain_text("You gained a Like.")


def test_a_seats_link_moves_it_to_another_device(new_page, find_position):
    hosted, table = find_position(at_prompt("turn"))
    laptop, phone = hosted.show(new_page(), table["seat"]), new_page(PHONE)
    choices = offered(laptop)
    open_menu(laptop, "Move to another device")
    expect(laptop.get_by_role("dialog")).to_contain_text(f"sees {NAMES[table['seat']]}’s hand")
    phone.goto(laptop.get_by_role("textbox", name="This seat’s link").input_value())
    expect(phone.locator(".prompt.mine")).to_be_visible()
    assert "token" not in phone.url
    phone.reload()
    expect(phone.locator(".prompt.mine")).to_be_visible()
    assert offered(phone) == choices


def test_a_seat_moved_off_a_shared_device_leaves_it_and_no_hand_shows_meanwhile(new_page, host_table):
    hosted, shared, phone = host_table(), new_page(), new_page(PHONE)
    shared.add_init_script(NOTE_HANDS)
    hosted.show(shared, 0, 1)
    control(shared, "uncover").click()
    open_menu(shared, "Move to another device")
    link = shared.get_by_role("textbox", name="This seat’s link").input_value()
    # A second tab is no other device.
    tab = shared.context.new_page()
    tab.goto(link)
    expect(tab.get_by_label("Playing as").get_by_role("option")).to_have_text(["Sam", "Noor"])

    phone.goto(link)
    for page in (shared, tab):
        expect(page.get_by_role("heading", name="Sam’s seat has left this device")).to_be_visible()
    assert hands_shown(shared) == ["hand-of:0"]
    assert hosted.tokens[0] not in shared.evaluate("JSON.stringify(localStorage)")
    button(shared, "Back to the table").click()
    expect(shared.locator(".hand")).to_have_attribute("data-at", "hand-of:1")
    expect(shared.get_by_label("Playing as")).to_have_count(0)
    expect(phone.locator(".hand")).to_have_attribute("data-at", "hand-of:0")


def test_a_seat_can_be_removed_from_a_device(page, host_table):
    open_menu(host_table().show(page, 0), "Move to another device", "Remove from this device", "Yes, remove it")
    button(page, "Watch instead").click()
    page.reload()
    expect(page.get_by_text("Watching", exact=True)).to_be_visible()


def test_a_wrong_link_costs_no_seat_and_a_right_one_adds_to_those_stored(page, host_table):
    hosted = host_table()
    page.goto(BLANK)
    page.evaluate(
        "seats => localStorage.setItem('capetable.1.seats', seats)", json.dumps({hosted.id: [hosted.tokens[0]]})
    )
    page.goto(f"/t/{hosted.id}")
    expect(page.locator(".hand")).to_have_attribute("data-at", "hand-of:0")
    page.goto(f"/t/{hosted.id}#token=wrong")
    button(page, "Go to my own seat").click()
    expect(page.locator(".hand")).to_have_attribute("data-at", "hand-of:0")
    page.goto(f"/t/{hosted.id}#token={hosted.tokens[1]}")
    expect(page.locator(".hand")).to_have_attribute("data-at", "hand-of:1")
    expect(page.get_by_label("Playing as").get_by_role("option")).to_have_text(["Sam", "Noor"])
