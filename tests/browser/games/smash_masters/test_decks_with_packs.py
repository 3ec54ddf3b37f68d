"""Own decks with a pack's cards, as the pack changes and as they are shared."""

import copy
import json
from urllib.parse import urlencode

from browser.controls import button, load
from browser.tabs import BLANK
from deck_lists import BUILDER, GAME, PLAIN
from playwright.sync_api import expect
from table_client import sql

from capetable.core.packs import slug

DECK_A = {
    key: [slug(name) for name in value] if isinstance(value, list) else value
    for key, value in BUILDER.presorted()["A"].items()
}
# Stores a pack as the first release did.
STORE_PACK = """(draft) => new Promise((done, fail) => {
  const opening = indexedDB.open("capetable-packs", 1);
  opening.onerror = () => fail(opening.error);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("drafts", { keyPath: "id" });
    opening.result.createObjectStore("pictures");
  };
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("drafts", "readwrite");
    transaction.objectStore("drafts").put({ id: "box", version: 1, updated: 1, draft });
    transaction.oncomplete = done;
  };
})"""


def with_old_pack_and_deck(page, cat_lady="Cat Lady"):
    """A browser as the first release left it: a pack with a new Story, and a chosen deck that holds that."""
    pack = {**json.loads(GAME.pack.text.replace("Cat Lady", cat_lady)), "name": "Our box"}
    pack["story"] = [*pack["story"], {"name": "Tea break", "steps": [{"do": "draw"}]}]
    cards = DECK_A | {"stories": [*DECK_A["stories"][1:], "tea-break"]}
    cards["characters"] = [each.replace("cat-lady", slug(cat_lady)) for each in cards["characters"]]
    stored = {
        "decks": [{"version": 1, "id": "d", "name": "Mine", "cards": cards, "pins": [], "legal": True}],
        "smash-masters": {"deck": "\nd"},
        "pack.smash-masters": "mine:box",
    }
    page.goto(BLANK)
    page.evaluate(STORE_PACK, pack)
    for key, value in stored.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"capetable.1.{key}", json.dumps(value)])
    return page


def edit(page, name):
    load(page, "/packs#box")
    page.get_by_label("Find a card by name").fill(name)
    page.locator(".tile").first.click()


def leave_for(page, address):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    page.goto(address)


def test_a_deck_follows_a_rename_and_reports_a_broken_card_a_removed_card_and_a_deleted_pack(page):
    with_old_pack_and_deck(page).goto("/")
    expect(page.locator(".cover")).to_contain_text("Our box")
    expect(button(page, "Play")).to_be_enabled()
    for old, new in (("Cat Lady", "Aunt Flo"), ("Tea break", "Cat Lady")):
        edit(page, old)
        page.get_by_label("Name", exact=True).fill(new)
        leave_for(page, "/decks#edit=d")
        expect(page.get_by_text("A legal deck")).to_be_visible()
        button(page, "One Smash fewer").click()
        button(page, "One Smash more").click()
    expect(page.get_by_role("list", name="Characters")).to_contain_text("Aunt Flo")
    expect(page.get_by_role("list", name="Stories")).to_contain_text("Cat Lady")

    edit(page, "Cat Lady")
    page.get_by_label("How many", exact=True).fill("99")
    leave_for(page, "/")
    cover = page.locator(".cover")
    expect(cover).to_contain_text("“Mine” cannot be played. Cat Lady is left out until its errors are fixed.")
    expect(button(page, "Play")).to_be_disabled()

    edit(page, "Cat Lady")
    button(page, "Remove from the pack").click()
    button(page, "Yes, remove").click()
    leave_for(page, "/")
    expect(cover).to_contain_text("Cat Lady is not in this pack.")

    page.goto("/packs")
    button(page, "Delete").click()
    button(page, "Yes, delete").click()
    expect(page.get_by_text("Our box")).to_have_count(0)
    page.goto("/")
    expect(cover).to_contain_text("The pack that you chose is no longer here.")
    cover.get_by_role("button", name="Use the standard pack").click()
    expect(cover).to_contain_text("The deck was built with the pack “Our box”.")
    page.get_by_role("radio", name="B:").check()
    expect(button(page, "Play")).to_be_enabled()


def test_under_another_pack_a_card_of_another_name_is_not_taken_for_a_decks_own(page):
    with_old_pack_and_deck(page).goto("/decks#edit=d")
    expect(page.get_by_text("A legal deck")).to_be_visible()
    edit(page, "Cat Lady")
    page.get_by_label("Name", exact=True).fill("Aunt Flo")
    leave_for(page, "/")
    expect(button(page, "Play")).to_be_enabled()
    page.get_by_role("combobox", name="Pack of cards").select_option(label="Standard")
    expect(page.locator(".cover")).to_contain_text("Aunt Flo is not in this pack.")

    page.goto("/decks#edit=d")
    page.get_by_label("The deck’s name").fill("Retitled")
    expect(page.get_by_text("The deck was built with the pack “Our box”.")).to_be_visible()
    button(page, "Replace Aunt Flo with Cat Lady").click()
    button(page, "Use that pack").click()
    expect(page.get_by_text("Cat Lady is not in this pack.")).to_be_visible()
    button(page, "Replace Cat Lady with Aunt Flo").click()
    expect(page.get_by_text("A legal deck")).to_be_visible()


# deckStore.test.ts checks these two without a browser.
def test_a_half_made_card_is_not_replaced_by_one_that_took_its_name_nor_its_deck_by_another(page):
    with_old_pack_and_deck(page).goto("/decks#edit=d")
    expect(page.get_by_text("A legal deck")).to_be_visible()
    pack = {**json.loads(GAME.pack.text.replace("Cat Lady", "Aunt Flo")), "name": "Our box"}
    pack["story"].append({"name": "Tea break", "steps": [{"do": "draw"}]})
    aunt = next(each for each in pack["character"] if each["name"] == "Aunt Flo")
    pack["character"].append({**aunt, "name": "Cat Lady", "id": "the-new-one"})
    aunt["id"] = "Cat Lady"
    mended = copy.deepcopy(pack)
    aunt["type"] = "Unheard of"
    page.evaluate(STORE_PACK.replace("updated: 1", "updated: 2"), pack)
    page.goto("/")
    expect(page.locator(".cover")).to_contain_text("“Mine” cannot be played. Aunt Flo is left out")

    page.evaluate("localStorage['capetable.1.smash-masters'] = '{}'")
    page.reload()
    expect(page.locator(".cover")).to_contain_text("This pack has no deck A.")
    expect(button(page, "Play")).to_be_disabled()

    page.evaluate(STORE_PACK.replace("updated: 1", "updated: 3"), mended)
    page.goto("/decks#edit=d")
    expect(page.get_by_text("A legal deck")).to_be_visible()
    expect(page.get_by_role("list", name="Characters")).to_contain_text("Aunt Flo")


def test_a_deck_of_the_first_release_keeps_its_cards_when_it_is_saved_under_another_pack(page):
    with_old_pack_and_deck(page, cat_lady="Granny Cat")
    page.evaluate("localStorage.removeItem('capetable.1.pack.smash-masters')")
    page.goto("/decks#edit=d")
    expect(page.get_by_text("granny-cat is not in this pack.")).to_be_visible()
    page.get_by_label("The deck’s name").fill("Retitled")
    page.get_by_role("combobox", name="Pack of cards").select_option(label="Our box")
    expect(page.get_by_text("A legal deck")).to_be_visible()
    expect(page.get_by_role("list", name="Characters")).to_contain_text("Granny Cat")


def test_a_deck_is_checked_shared_and_played_through_restarts_beside_a_half_made_card(
    new_page, server, lost_connections
):
    page, friend = with_old_pack_and_deck(new_page()), new_page()
    page.goto("/packs#box/Stories")
    page.reload()
    button(page, "New Story").click()
    page.get_by_label("How many", exact=True).fill("99")
    leave_for(page, "/decks#edit=d")
    expect(page.locator(".pack-notice")).to_contain_text("New Story")
    expect(page.get_by_text("A legal deck")).to_be_visible()
    server.restart()
    button(page, "One Smash fewer").click()
    expect(page.get_by_text("The deck has 39 cards")).to_be_visible()
    button(page, "One Smash more").click()
    button(page, "Share").click()
    expect(page.get_by_text("Making a link stores the whole pack")).to_be_visible()
    shared = "SELECT count(*) FROM packs WHERE shared AND body LIKE '%Tea break%'"
    assert sql(server, shared) == [(0,)]
    button(page, "Store the pack and make the link").click()
    link = page.get_by_label("The deck’s link").input_value()

    server.restart()
    for _ in range(2):
        friend.goto("/")
        expect(friend.get_by_role("combobox", name="Pack of cards")).to_have_value("")
        friend.goto(link)
        expect(friend.get_by_role("list", name="Stories")).to_contain_text("Tea break")
    friend.reload()
    expect(friend.locator(".pack-notice")).to_contain_text("Your games still use “Standard”.")
    expect(friend.get_by_role("option", name="Our box")).to_have_count(1)
    button(friend, "Play").click()
    expect(friend.locator(".cover")).to_contain_text("Your deck is Mine")
    button(friend, "Play").click()
    expect(friend.locator(".top-bar")).to_contain_text("Pack: Our box")


def test_a_link_of_the_first_release_opens(page):
    parts = {key: ".".join(value) if isinstance(value, list) else value for key, value in DECK_A.items()}
    page.goto(f"/decks#{urlencode({'deck': 1, 'name': 'Old', **parts})}")
    expect(page.get_by_text("A legal deck")).to_be_visible()


def test_misspelt_lines_come_into_the_builder_with_their_suggestions(page):
    page.goto("/decks")
    button(page, "From a list").click()
    page.get_by_label("Paste a list").fill("\n".join(PLAIN).replace("Zebro", "Zebra").replace("18 Smash", "18 Smsah"))
    button(page, "Read the list").click()
    button(page, "Fix it in the builder").click()
    page.reload()
    expect(page.get_by_text("Line 5: There is no card called “1 Zebra”.")).to_be_visible()
    button(page, "Add 18 Smash").click()
    page.locator(".deck-side").get_by_role("button", name="Add Zebro").first.click()
    expect(page.get_by_text("A legal deck")).to_be_visible()
    expect(page.get_by_text("There is no card")).to_have_count(0)
