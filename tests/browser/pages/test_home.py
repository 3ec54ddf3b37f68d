"""The home page's list of my tables, and notifications of my turn in a browser that has no push service."""

import contextlib
import re
import sqlite3

from browser.controls import SMALL_PHONE, button, check_touch_layout, open_menu
from browser.tables import at_prompt
from browser.tabs import BLANK
from playwright.sync_api import expect

# A headless browser shows no notifications and hides no tabs, so both are stood in for.
FAKE_NOTIFICATIONS = """
window.Notification = class {
  static get permission() { return localStorage.permission ?? "default"; }
  static async requestPermission() { return (localStorage.permission = "granted"); }
  constructor(title) {
    if (localStorage.android) throw new TypeError("Illegal constructor");
    window.notified(title);
  }
};
Object.defineProperty(document, "hidden", { get: () => Boolean(window.outOfSight) });
"""
SET_HIDDEN = "hidden => { window.outOfSight = hidden; document.dispatchEvent(new Event('visibilitychange')); }"
# Every report of a turn queues for this lock.
TURNS_REPORTED = "navigator.locks.request('turns', () => {})"
YOUR_MOVE = "Your move · Capetable"


def notifications(context):
    shown = []
    context.expose_function("notified", lambda title: shown.append(title))
    context.add_init_script(FAKE_NOTIFICATIONS)
    return shown


def poll(home):
    with home.expect_response("**/listings"):
        home.evaluate(SET_HIDDEN, False)


def test_my_tables_put_my_move_first_and_leave_a_phone_the_ways_to_start(new_page, host_table):
    page = new_page(SMALL_PHONE)
    mine, waiting, lobby, finished = host_table(), host_table(), host_table(names=("Sam",)), host_table()
    waiting.move(0)
    finished.post(1, "/concede")
    for hosted in (finished, mine, lobby, waiting):
        hosted.show(page, 0)
    page.goto("/")
    expect(page.locator(".my-games li .tag")).to_have_text(["Your move", "Waiting for players", "Waiting for Noor"])
    expect(page).to_have_title(f"● {YOUR_MOVE}")
    replay = page.locator(".my-replays").get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"/t/{finished.id}/replay")
    resume = page.get_by_role("navigation", name="Carry on").get_by_role("link").first
    expect(resume).to_have_attribute("href", f"/t/{mine.id}")
    for name in ("Super Powered Smash Masters", "Super Squad High", "Learn in 5 minutes", "Play", "Play with friends"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
    check_touch_layout(page)

    mine.move(0)
    poll(page)
    expect(page).to_have_title("Capetable")
    button(page.locator(".my-games"), "Delete").click()
    button(page, "Yes, delete").click()
    expect(page.locator(".my-games li .tag")).to_have_text(["Waiting for Noor"] * 2)


def test_the_table_with_the_least_time_left_comes_first_and_says_how_much(new_page, host_table):
    page = new_page(SMALL_PHONE)
    tables = [host_table(timer=timer) for timer in (7200, 3 * 86400, None)]
    for hosted in tables:
        hosted.show(page, 0)
    page.goto("/")
    expect(page.locator(".my-games .countdown")).to_have_text([re.compile(r"\d h \d+ m left"), re.compile(r"\d d ")])
    resume = page.get_by_role("navigation", name="Carry on").get_by_role("link").first
    expect(resume).to_have_attribute("href", f"/t/{tables[0].id}")
    expect(resume.get_by_role("timer")).to_be_in_viewport(ratio=1)
    check_touch_layout(page)


def test_a_damaged_table_says_so_and_can_be_deleted(lost_connections, server, page, host_table):
    damaged, sound = host_table(), host_table()
    for hosted in (damaged, sound):
        hosted.show(page, 1)
    page.goto(BLANK)
    server.kill()
    with contextlib.closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE tables SET snapshot = '{}' WHERE id = ?", [damaged.id])
    server.start()
    page.goto(f"/t/{damaged.id}")
    expect(page.get_by_role("heading", name="This table cannot be opened")).to_be_visible()
    page.goto("/")
    expect(page.locator(".my-games li .tag")).to_have_text(["Your move", "Damaged"])
    button(page, "Delete").click()
    button(page, "Yes, delete").click()
    expect(page.locator(".my-games li .tag")).to_have_text(["Your move"])


def test_one_notification_a_turn_and_none_for_a_table_in_sight(page, find_position):
    hosted, table = find_position(at_prompt("turn"))
    me = 1 - table["seat"]
    shown = notifications(page.context)
    hosted.show(page, me)
    assert page.evaluate("Notification.permission") == "default"
    open_menu(page, "Notify me on my turn", "Close")
    home = page.context.new_page()
    home.goto("/")

    def play_to(seat):
        table = hosted.discard(1 - seat)
        expect(page.locator(".playing")).to_have_attribute("data-version", str(table["version"]))
        expect(page).to_have_title(f"● {YOUR_MOVE}" if seat == me else "Capetable")
        for _ in range(2):
            poll(home)
            page.evaluate(TURNS_REPORTED)
        return shown.count(YOUR_MOVE)

    assert play_to(me) == 0
    page.evaluate(SET_HIDDEN, True)
    assert play_to(1 - me) == 0
    assert play_to(me) == 1


def test_the_home_page_alone_notifies(page, find_position):
    hosted, table = find_position(at_prompt("turn"))
    me = 1 - table["seat"]
    notifications(page.context)
    hosted.show(page, me)
    page.goto("/")
    button(page, "Notify me on my turn").click()
    expect(button(page, "Stop notifying me")).to_be_visible()
    page.evaluate("window.notified = (title) => document.body.append(`[${title}]`); null")
    hosted.discard(1 - me)
    poll(page)
    expect(page.locator("body")).to_contain_text(f"[{YOUR_MOVE}]")


def test_a_browser_that_cannot_notify_says_so(new_page, host_table):
    android, plain = new_page(), new_page()
    notifications(android.context)
    android.add_init_script("if (location.host) localStorage.android = 'yes'")
    plain.add_init_script("delete window.Notification")
    hosted = host_table()
    open_menu(hosted.show(android, 0), "Notify me on my turn")
    open_menu(hosted.show(plain, 1))
    for page in (android, plain):
        expect(page.get_by_role("dialog")).to_contain_text("The tab’s title says when it is your move.")
        expect(page).to_have_title(f"● {YOUR_MOVE}")


def test_a_hidden_table_can_be_shown_again(page, host_table):
    host_table().show(page, 1)
    page.goto("/")
    button(page, "Hide").click()
    expect(page.locator(".my-games, .resume")).to_have_count(0)
    page.reload()
    page.get_by_text("Hidden tables (1)").click()
    expect(page).to_have_title("Capetable")
    button(page, "Show again").click()
    expect(page.locator(".my-games li .tag")).to_have_text(["Your move"])


def test_a_guest_bot_is_offered_and_a_choice_of_one_that_has_gone_becomes_normal(page):
    def add_guest(route):
        route.fulfill(json=[game | {"bots": [*game["bots"], "constructor"]} for game in route.fetch().json()])

    page.route("**/api/page/games", add_guest)
    page.goto("/")
    expect(page.locator(".bot-levels")).to_contain_text("This server’s own bots play unrated games: constructor.")
    rival = page.get_by_label("Rival 1", exact=True)
    rival.select_option(label="constructor bot")
    page.reload()
    expect(rival).to_have_value("constructor")
    page.unroute("**/api/page/games")
    page.reload()
    expect(rival).to_have_value("normal")
