"""The deck builder, from an empty deck or a pasted list to a table."""

import re

from browser.controls import SMALL_PHONE, button, check_touch_layout, tap
from deck_lists import BUILDER, DECK, PLAIN, SUPER_OF, TEAM, unordered
from playwright.sync_api import expect

import capetable


def import_deck(page, name):
    page.goto("/decks")
    button(page, "From a list").click()
    page.locator("dialog input[type=file]").set_input_files(
        {"name": f"{name}.csv", "mimeType": "text/csv", "buffer": "\r\n".join(PLAIN).encode("utf-16")}
    )
    button(page, "Keep this deck").click()
    expect(page.get_by_text("A legal deck", exact=False)).to_be_visible()


def test_a_deck_is_searched_for_checked_as_it_grows_shared_and_copied(new_page):
    page = new_page()
    page.goto("/")
    page.get_by_role("link", name="Deck builder").click()
    button(page, "From scratch").click()
    expect(page.get_by_text("The deck has 0 Characters")).to_be_visible()
    expect(button(page, "Rate")).to_be_disabled()

    shown = page.locator(".card-side li")
    page.get_by_label("What it does").select_option("Revives")
    expect(shown).to_have_count(len(BUILDER.guide()["tags"]["Revives"]))
    page.get_by_label("What it does").select_option("")
    page.get_by_role("searchbox").fill("gamblin' MAN")
    button(page, "Characters").click()
    expect(shown).to_have_count(1)
    button(page, "Add Gamblin’ Man").click()
    own = SUPER_OF["Gamblin’ Man"]
    button(page, f"Take out {own}").click()
    page.get_by_role("listitem").filter(has_text="is missing").get_by_role("button").click()
    expect(page.get_by_role("list", name="Supers")).to_contain_text(own)
    button(page, "One Smash fewer").click()
    page.get_by_label("The deck’s name").fill("<i>Odds & ends #1")
    page.reload()

    button(page, "Share").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    reading = BUILDER.read(download.value.path().read_bytes())
    assert reading["name"] == "<i>Odds & ends #1"
    assert reading["deck"] == {
        "characters": ["Gamblin’ Man"],
        "supers": [own],
        "stories": [],
        "smash": 19,
        "team_up": 5,
    }

    link, friend = page.get_by_label("The deck’s link").input_value(), new_page()
    friend.goto(link)
    expect(friend.get_by_text("The deck has 1 Character,")).to_be_visible()
    button(friend, "Make a copy").click()
    expect(friend.get_by_label("The deck’s name")).to_have_value("Copy of <i>Odds & ends #1")
    expect(friend.get_by_text("this one has 19")).to_be_visible()
    friend.goto(link[:-8])
    expect(friend.get_by_role("alert")).to_contain_text("cut short")
    expect(friend.get_by_text("not finished")).to_have_count(2)


def test_a_list_is_corrected_rated_and_improved_on_a_phone(new_page):
    page = new_page(SMALL_PHONE, touch=True)
    page.goto("/decks")
    tap(button(page, "From a list"))
    area = page.get_by_label("Paste a list")
    area.fill("\n".join(PLAIN).replace("Zebro", "Zebra"))
    tap(button(page, "Read the list"))
    expect(page.get_by_text("Did you mean Zebro?")).to_be_visible()
    check_touch_layout(page)
    tap(button(page, "Line 5"))
    page.keyboard.type("Zebro")
    # It would open the deck as it was read, without Zebro.
    expect(button(page, "Fix it in the builder")).to_have_count(0)
    tap(button(page, "Read the list"))
    tap(button(page, "Keep this deck"))

    tap(button(page, "Rate"))
    expect(page.get_by_role("row", name="Overall")).to_contain_text(re.compile(r"Overall\d+%"))
    check_touch_layout(page)
    tap(button(page, "Close"))
    tap(button(page, "Improve"))
    for name in TEAM:
        tap(page.get_by_role("group", name="Pinned cards").get_by_role("button", name=name))
    with page.expect_websocket() as opened:
        tap(button(page, "Find swaps"))
    page.get_by_role("list", name="Swaps").wait_for()
    with opened.value.expect_event("close"):
        tap(button(page, "Cancel"))
    expect(page.get_by_text("have not been tested")).to_be_visible()
    check_touch_layout(page)
    tap(button(page, "Keep as a new deck"))
    expect(page.get_by_label("The deck’s name")).to_have_value("Unnamed deck, improved")
    expect(page.get_by_role("list", name="Characters").locator("b")).to_have_text(TEAM)
    tap(button(page, "Add cards"))
    check_touch_layout(page)


def test_saved_decks_come_to_every_picker_and_rivals_are_told_nothing(new_page):
    host, guest = new_page(), new_page()
    import_deck(host, "Mine")
    button(host, "Play").click()
    expect(host.get_by_role("radio", name="Mine")).to_be_checked()
    expect(host.locator(".cover")).to_contain_text("Your deck is Mine")
    # With no name given, the lobby asks for one, and shows that the deck has come along.
    button(host, "Play with friends").click()
    brought = host.get_by_role("radio", name="brought for this seat")
    expect(brought).to_be_checked()
    host.get_by_role("radio", name="C:").check()
    brought.check()
    host.get_by_label("Your name").fill("Sam")
    button(host, "Take a seat").click()
    expect(host.get_by_label("Seat 1: deck")).to_have_value("")
    host.goto("/")
    host.get_by_role("radio", name="3", exact=True).check()
    host.get_by_label("Rival 1: deck").select_option(label="Mine")
    host.get_by_label("Rival 2", exact=True).select_option("human")
    host.get_by_label("Your name").fill("Sam")
    button(host, "Deal the cards").click()
    choice = host.get_by_label("Seat 2: deck")
    expect(choice).to_have_value("")
    choice.select_option("C")
    expect(choice).to_have_value("C")
    with host.expect_response("**/seats/1"):
        choice.select_option(label="Mine")

    import_deck(guest, "Theirs")
    guest.goto(host.url)
    expect(guest.get_by_text("Own deck", exact=True)).to_have_count(2)
    guest.get_by_label("Your name").fill("Kim")
    guest.get_by_role("radio", name="Theirs").check()
    button(guest, "Take a seat").click()
    button(host, "Start the game").click()
    guest.locator(".playing").wait_for()
    table = f"/api/tables/{host.url.rpartition('/')[2]}"
    assert guest.request.get(table).json()["options"]["decks"] == [None] * 3

    for page in (host, guest):
        page.request.post(f"{table.replace('api', 'api/page')}/concede", data={})
    record = capetable.game("smash-masters").load(guest.request.get(f"{table}/record").text()).record
    assert [unordered(deck) for deck in record.options["decks"]] == [unordered(DECK)] * 3


def test_the_checklist_keeps_its_ticks_and_prints_without_its_buttons(page):
    page.goto("/decks")
    page.get_by_role("link", name="Open the checklist").click()
    page.get_by_role("link", name="D", exact=True).click()
    page.get_by_label("Night Pony’s Super").check()
    page.reload()
    expect(page.get_by_text("1 of 23 found")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("checkbox")).to_have_count(23)
