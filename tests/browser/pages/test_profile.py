"""A profile outlasts its browser's storage and cookies, follows its player to other devices, and loses no edit."""

import contextlib
import json
import re
import sqlite3
from pathlib import Path

from browser.controls import PHONE, button, check_touch_layout, load
from browser.tabs import BLANK, STORAGE
from playwright.sync_api import expect
from serving import Server

RELEASED = Path(__file__).parents[2] / "replays/browser-1"
WRITE_STORAGE = """(stored) => new Promise((done) => {
  Object.assign(localStorage, stored.localStorage);
  const opening = indexedDB.open("capetable-packs", 1);
  opening.onupgradeneeded = () => {
    const drafts = opening.result.createObjectStore("drafts", { keyPath: "id" });
    const pictures = opening.result.createObjectStore("pictures");
    for (const draft of stored.drafts) drafts.put(draft);
    for (const [id, each] of Object.entries(stored.pictures)) pictures.put(each, id);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
NOTHING_UNSENT = """async () => {
  const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const database = await result(indexedDB.open("capetable-packs"));
  const isWaiting = (key) => /^capetable\\.1\\.(unsent|seats|hosts|decks|name)/.test(key);
  const packs = () => result(database.transaction("drafts").objectStore("drafts").count());
  while ((await packs()) || Object.keys(localStorage).some(isWaiting)) await new Promise((go) => setTimeout(go, 50));
  database.close();
}"""


def erase(page, url, kinds):
    page.goto(url + BLANK)
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": kinds})


def expect_everything(page, url):
    page.goto(url)
    expect(page.get_by_label("Your name")).to_have_value("Sam")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".cover")).to_contain_text("Our box")
    expect(page.locator(".my-games li")).to_have_count(3)
    page.locator(".my-games").get_by_role("link", name="Continue").first.click()
    expect(page.locator(".hand")).to_have_attribute("data-at", "hand-of:0")
    page.goto(f"{url}/decks")
    expect(page.get_by_text("Sam’s <cats> 🐈")).to_be_visible()
    page.goto(f"{url}/packs")
    page.get_by_role("link", name="Edit").click()
    page.get_by_label("Find a card by name").fill("Aunt Flo")
    picture = page.locator("img[src^='blob:']").first
    assert picture.evaluate("each => each.decode().then(() => each.naturalWidth)") > 100


def test_the_first_releases_storage_moves_in_whole_and_outlasts_the_browser(chromium, tmp_path):
    stored = json.loads((RELEASED / "storage.json").read_text())
    with contextlib.closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
        database.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
    with Server(tmp_path / "games.sqlite3") as server, chromium.new_page(viewport=PHONE, has_touch=True) as page:
        url = server.url
        page.goto(url + BLANK)
        page.evaluate(WRITE_STORAGE, stored)
        page.goto(url)
        button(page, "Get my recovery code").tap()
        code = page.get_by_label("Your recovery code").input_value()
        expect(page.get_by_text("It will not be shown again")).to_be_in_viewport(ratio=1)
        page.evaluate(NOTHING_UNSENT)
        [pack] = page.request.get(f"{url}/api/page/me/packs").json()
        body = json.loads(pack["body"])
        pictures = {
            name: page.request.get(f"{url}/api/page/me/pictures/{each}").text()
            for name, each in body["pictures"].items()
        }
        assert (body["draft"], pictures) == (stored["drafts"][0]["draft"], stored["pictures"][pack["id"]])

        erase(page, url, STORAGE.replace(",cookies", ""))
        expect_everything(page, url)

        erase(page, url, STORAGE)
        page.goto(url)
        expect(page.get_by_label("Your name")).to_have_value("")
        page.get_by_role("link", name="Profile").tap()
        page.get_by_label("Code").fill(code.lower())
        button(page, "Open my profile").tap()
        page.wait_for_url(f"{url}/")
        expect_everything(page, url)


def test_a_device_is_added_by_its_link_and_signed_out_at_an_open_table(refusals, new_page, host_table):
    laptop, phone = new_page(), new_page(PHONE, touch=True)
    on_laptop, on_phone = host_table(), host_table()
    on_laptop.show(laptop, 0)
    on_phone.show(phone, 1)
    laptop.goto("/profile#devices")
    button(laptop, "Add a device").click()
    phone.goto(laptop.get_by_role("textbox", name="The link for your other device").input_value())
    expect(phone.get_by_text("are merged into its profile")).to_be_visible()
    check_touch_layout(phone)
    button(phone, "Open my profile").tap()
    expect(phone.locator(".my-games li")).to_have_count(2)

    phone.goto(f"/t/{on_laptop.id}")
    expect(phone.locator(".hand")).to_have_attribute("data-at", "hand-of:0")
    laptop.reload()
    laptop.locator(".devices li").filter(has_not_text="This one").get_by_role("button", name="Sign out").click()
    button(laptop, "Yes, sign out").click()
    expect(phone.get_by_role("heading", name="Sam’s seat has left this device")).to_be_visible()


def test_a_pack_survives_an_outage_and_an_edit_from_another_device(lost_connections, new_page):
    laptop, phone = new_page(), new_page(PHONE)
    laptop.goto("/packs")
    button(laptop, "Start a pack").first.click()
    laptop.get_by_label("Pack’s name").wait_for()
    laptop.evaluate(NOTHING_UNSENT)
    phone.request.post("/api/page/me/sign-in", data=laptop.request.post("/api/page/me/pairing-code").json())
    load(phone, laptop.url)

    phone.route("**/api/page/me/documents", lambda route: route.abort())
    phone.get_by_label("Pack’s name").fill("On the train")
    laptop.get_by_label("Pack’s name").fill("At home")
    laptop.evaluate(NOTHING_UNSENT)
    phone.reload()
    expect(phone.get_by_label("Pack’s name")).to_have_value("On the train")
    phone.unroute("**/api/page/me/documents")
    expect(phone.locator(".save-notice")).to_contain_text("Both versions are kept")
    expect(phone.get_by_label("Pack’s name")).to_have_value("On the train (copy)")
    phone.evaluate(NOTHING_UNSENT)
    load(laptop, "/packs")
    expect(laptop.locator(".my-packs li b")).to_have_text(["On the train (copy)", "At home"])


def test_the_profile_lists_searches_and_counts_finished_games(new_page, host_table):
    page = new_page(PHONE, touch=True)
    won, lost = host_table(), host_table(names=("Sam", "<i>Zoë"))
    for hosted, loser in ((won, 1), (lost, 0)):
        hosted.show(page, 0)
        hosted.post(loser, "/concede")
    page.goto("/")
    page.get_by_role("link", name="All games").tap()
    expect(page.get_by_label("Search")).to_be_in_viewport()
    results = page.get_by_role("region", name="Smash Masters")
    expect(results).to_contain_text("Won 1 of 2.")
    expect(results.get_by_role("img")).to_have_accessible_name(re.compile("Over 2 rated games"))
    expect(results.get_by_role("row", name="Noor").get_by_role("cell")).to_have_text(["1", "1", "100%"])
    check_touch_layout(page)
    page.get_by_label("Search").fill("zoe")
    expect(page.locator(".past-games li")).to_have_text([re.compile("Lost.*<i>Zoë.*Rating \N{MINUS SIGN}")])
    page.get_by_role("link", name="Review").tap()
    expect(page.get_by_role("dialog", name="Review")).to_be_visible()
