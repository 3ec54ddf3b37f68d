"""The lobby: inviting, joining, arranging the seats, starting, and rematches."""

import re

import pytest
from browser.controls import HTML, PHONE, SMALL_PHONE, button, check_touch_layout, click_together, say, sit_down, tap
from playwright.sync_api import expect

THREE = ("human",) * 3


def seats(page):
    return page.get_by_role("list", name="Seats").get_by_role("listitem")


def test_friends_come_by_link_and_by_code_and_bots_fill_the_rest(new_page):
    sam, noor, teo = new_page(), new_page(SMALL_PHONE, touch=True), new_page()
    sam.goto("/")
    sam.get_by_role("radio", name="4", exact=True).check()
    sam.get_by_role("radio", name="E:").check()
    button(sam, "Play with friends").click()
    sam.locator(".lobby").wait_for()
    sit_down(sam, "Sam")
    expect(sam.get_by_text("This link works on this computer only")).to_contain_text("--lan")
    expect(sam.locator(".qr path")).to_have_attribute("d", re.compile("^M"))

    noor.goto(sam.get_by_role("textbox", name="The table’s link").input_value())
    button(noor, "Take a seat").wait_for()
    check_touch_layout(noor)
    sit_down(noor, "Noor", deck="C")
    expect(seats(sam).nth(1)).to_contain_text(re.compile("Noor.*online.*C: "))
    noor.get_by_label("Seat 2: deck").select_option("F")
    expect(seats(sam).nth(1)).to_contain_text("F: ")
    expect(button(noor, "Fill with bots and start")).to_be_hidden()

    teo.goto("/")
    teo.get_by_label("Join with a code").fill(f" {sam.locator('.code').inner_text().lower()} ")
    button(teo, "Join").click()
    teo.locator(".lobby").wait_for()
    sit_down(teo, "Teo", deck="B")
    expect(seats(sam).nth(2)).to_contain_text("Teo")

    button(sam, "Fill with bots and start").click()
    for page in (sam, noor, teo):
        expect(button(page, "Pick for me")).to_be_visible()
    for name, about in {"You": "Deck E", "Noor": "Deck F", "Teo": "Deck B", "Dynamo": "normal bot"}.items():
        expect(sam.get_by_role("region", name=name, exact=True)).to_contain_text(about)
    noor.goto("/")
    expect(noor.get_by_label("Your name")).to_have_value("Noor")


def test_a_set_up_mixes_friends_and_bots_with_a_timer_and_a_pace_that_is_remembered(page):
    page.goto("/")
    button(page, "Super Squad High").click()
    page.get_by_label("Teammate 1").select_option("a friend")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Your name").fill("Sam")
    page.get_by_label("Turn timer").select_option("1 day")
    page.get_by_label("Bots’ pace").select_option("brisk")
    button(page, "Start the term").click()
    expect(page.locator(".lobby-header")).to_contain_text(re.compile("Waiting for 1 more player.*1 day a move.*brisk"))
    expect(seats(page).first).to_contain_text("SamYouHost")
    expect(page.get_by_label("Seat 3", exact=True)).to_have_value("normal")
    page.get_by_label("Bots’ pace").select_option("slow")
    expect(page.locator(".lobby-header")).to_contain_text("pace: slow")
    button(page, "Rules").click()
    expect(page.get_by_role("dialog", name="Rules and cards")).to_be_visible()
    page.goto("/")
    expect(page.get_by_label("Bots’ pace")).to_have_value("slow")


def test_the_host_rearranges_the_seats_and_deletes_the_table(new_page, host_table):
    hosted = host_table(seats=THREE, names=("Sam", "Noor"))
    sam, noor = hosted.show(new_page(), 0), hosted.show(new_page(), 1)
    button(sam, "Add a seat").click()
    sam.get_by_label("Seat 4", exact=True).select_option("random")
    expect(seats(noor).nth(3)).to_contain_text("Dynamo")
    button(sam, "Free seat").click()
    button(sam, "Free the seat").click()
    expect(noor.get_by_text("The host has freed your seat.")).to_be_visible()
    button(sam, "Remove seat 2").click()
    expect(seats(noor)).to_have_count(3)
    button(noor, "Just watch").click()
    expect(sam.get_by_text("1 watching")).to_be_visible()

    button(sam, "Delete the table").click()
    button(sam, "Delete").click()
    expect(noor.get_by_role("heading", name="This table was deleted")).to_be_visible()
    expect(button(sam, "Play")).to_be_visible()


def test_a_player_stands_up_and_sits_down_again(page, host_table):
    host_table(seats=THREE, names=("Sam", "Noor")).show(page, 1)
    button(page, "Leave seat").click()
    expect(seats(page).nth(1)).to_contain_text("Open seat")
    expect(page.get_by_text("The host has freed your seat.")).to_be_hidden()
    sit_down(page, "Wren")
    expect(seats(page).nth(1)).to_contain_text("WrenYou")


def test_a_newcomer_sees_which_names_and_decks_are_in_use(refusals, new_page, host_table):
    hosted = host_table(seats=THREE, names=("Sam",))
    phone = hosted.show(new_page(SMALL_PHONE, touch=True), 0)
    tap(button(phone, "Add a player on this device"))
    expect(phone.get_by_label("Their name")).to_be_in_viewport()
    expect(phone.get_by_role("radio", name="Picked by Sam")).to_have_accessible_name(re.compile("^A:"))
    sit_down(phone, " sam")
    expect(phone.get_by_text("That name is in use")).to_be_in_viewport()
    sit_down(phone, "Sam B")
    expect(seats(phone).nth(1)).to_contain_text("Sam B")


def test_the_link_has_the_servers_address_and_copies_with_no_clipboard_api(page, host_table):
    hosted = host_table(names=("Sam",))
    page.route("**/api/page/address", lambda route: route.fulfill(json={"url": "http://192.0.2.7:8000"}))
    page.add_init_script("delete Navigator.prototype.clipboard")
    hosted.show(page, 0)
    link = f"http://192.0.2.7:8000/j/{hosted.table()['code']}"
    expect(page.get_by_role("textbox", name="The table’s link")).to_have_value(link)
    expect(page.get_by_text("--lan")).to_be_hidden()
    button(page, "Copy").click()
    expect(page.get_by_text("Copied!")).to_be_visible()
    page.get_by_label("Your message").press("ControlOrMeta+v")
    expect(page.get_by_label("Your message")).to_have_value(link)


def test_a_wrong_code_can_be_mended(refusals, page, host_table):
    hosted = host_table(names=("Sam",))
    page.goto("/j/NOPE")
    expect(page.get_by_role("heading", name="That table was not found")).to_be_visible()
    page.get_by_label("Join with a code").fill(hosted.table()["code"])
    button(page, "Join").click()
    expect(seats(page).first).to_contain_text("Sam")


def test_names_and_chat_stay_text(new_page, host_table):
    hosted = host_table(seats=THREE, names=("Sam",))
    sam, guest = hosted.show(new_page(), 0), hosted.show(new_page())
    sit_down(guest, HTML)
    say(guest, HTML)
    for place in (seats(sam).nth(1), sam.get_by_role("list", name="Chat")):
        expect(place).to_contain_text(HTML)
    expect(sam.locator('img[src="x"]')).to_have_count(0)

    button(sam, "Fill with bots and start").click()
    button(guest, "Pick for me").click()
    button(guest, "Ready!").click()
    button(sam, "Menu").click()
    for place in (".rivals", ".log", ".chat", ".player-list"):
        expect(sam.locator(place)).to_contain_text(HTML)
    expect(sam.locator('img[src="x"]')).to_have_count(0)
    sam.goto("/")
    expect(sam.locator(".my-games")).to_contain_text(HTML)


def test_two_people_play_smash_masters_and_then_a_rematch(new_page, host_table, soak):
    hosted = host_table()
    sam, noor = hosted.show(new_page(), 0), hosted.show(new_page(PHONE), 1)
    if soak:
        assert click_together([sam, noor]) > 10
    else:
        assert click_together([sam, noor], last_version=4) >= 4
        hosted.post(1, "/concede")
    expect(sam.get_by_role("link", name="Replay")).to_have_attribute("href", f"/t/{hosted.id}/replay")
    with sam.expect_download() as download:
        sam.get_by_role("link", name="Save record").click()
    assert "Noor" in download.value.path().read_text()

    button(noor, "Rematch").click()
    expect(seats(noor).first).to_contain_text("has not joined yet")
    button(sam, "Join the rematch").click()
    for page in (sam, noor):
        expect(button(page, "Pick for me")).to_be_visible()
    assert sam.url == noor.url
    assert hosted.id not in sam.url


def test_a_rematch_is_joined_by_its_link_or_from_the_home_page(new_page, host_table):
    hosted = host_table(seats=THREE)
    noor, teo, stranger = hosted.show(new_page(SMALL_PHONE), 1), hosted.show(new_page(), 2), new_page()
    for seat in (1, 2):
        hosted.move(seat)
    hosted.move(0)
    for seat in (1, 2):
        hosted.post(seat, "/concede")
    while waiting := hosted.table()["waiting"]:
        hosted.move(waiting[0])
    again = hosted.post(0, "/rematch")["id"]
    expect(teo.get_by_role("list", name="Chat")).to_contain_text("Sam wants a rematch")

    stranger.goto(f"/t/{again}")
    expect(stranger.get_by_text("The seats are reserved")).to_be_visible()
    noor.goto(f"/t/{again}")
    button(noor, "Take my seat").click()
    expect(seats(noor).nth(1)).to_contain_text("NoorYou")
    teo.goto("/")
    expect(teo.locator(".my-games li .tag")).to_have_text("Rematch invitation")
    button(teo, "Join the rematch").click()
    for page in (noor, teo):
        expect(button(page, "Pick for me")).to_be_visible()


def test_three_people_on_two_devices_play_squad_high(new_page, host_table, soak):
    hosted = host_table("squad-high", THREE)
    pages = [hosted.show(new_page(), 0), hosted.show(new_page(PHONE), 1, 2)]
    if soak:
        assert click_together(pages) > 20
    else:
        assert click_together(pages, last_version=7) >= 7
        for seat in range(3):
            hosted.post(seat, "/concede")
    for page in pages:
        expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", hosted.table()["outcome"]["reason"])


def lose_answers(page):
    """A request for a seat reaches the server, and its answer never comes back."""

    def lose(route):
        route.fetch()
        route.abort()

    page.route("**/api/tables/*/seats", lose)


@pytest.mark.parametrize("count", [2, 3], ids=["the last seat", "an earlier seat"])
def test_a_seat_whose_answer_was_lost_is_found(lost_connections, page, host_table, count):
    hosted = host_table(seats=("human",) * count, names=("Sam",))
    lose_answers(hosted.show(page))
    sit_down(page, "Noor")
    mine = page.locator('.hand[data-at="hand-of:1"]') if count == 2 else seats(page).filter(has_text="NoorYou")
    expect(mine).to_be_visible()
    page.reload()
    expect(mine).to_be_visible()


def test_taking_a_seat_again_after_a_lost_answer_gives_the_same_seat(lost_connections, page, host_table):
    hosted = host_table(seats=THREE, names=("Sam",))
    lose_answers(hosted.show(page))
    page.route("**/held", lambda route: route.abort())
    sit_down(page, "Noor")
    expect(page.get_by_text("The server is not answering")).to_be_visible()
    page.unroute("**/api/tables/*/seats")
    button(page, "Take a seat").click()
    expect(seats(page)).to_contain_text(["Sam", "NoorYou", "Open seat"])


def test_a_friend_who_is_still_typing_is_told_that_the_last_seat_has_gone(new_page, host_table):
    hosted = host_table(names=("Sam",))
    slow, watcher = hosted.show(new_page(SMALL_PHONE)), hosted.show(new_page())
    slow.get_by_label("Your name").fill("No")
    button(watcher, "Just watch").click()
    hosted.post(0, "/fill")
    expect(slow.locator(".strips")).to_contain_text("The last seat was taken before you sat down, so you are watching.")
    button(slow, "OK").click()
    for page in (slow, watcher):
        expect(page.locator(".strips")).to_be_empty()


def test_a_refused_name_on_the_home_page_says_why_and_leaves_no_table_behind(refusals, page):
    page.goto("/")
    page.get_by_label("Your name").fill("Gizmo")
    button(page, "Play").click()
    expect(page.get_by_text("“Gizmo” is a bot’s name")).to_be_in_viewport()
    assert page.request.get("/api/me/tables").json()["tables"] == []


def test_a_seats_link_can_be_pasted_as_a_code(server, page, host_table):
    hosted = host_table(names=("Sam",))
    page.goto("/")
    page.get_by_label("Join with a code").fill(f"{server.url}/t/{hosted.id}#token={hosted.tokens[0]}")
    button(page, "Join").click()
    expect(seats(page).first).to_contain_text("SamYou")
