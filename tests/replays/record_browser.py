"""Uses the page of the first release as a player would, and records what the browser and the server then hold.

    python tests/replays/record_browser.py CHECKOUT

CHECKOUT is the commit 55b872b, with its page built. The files go into `browser-1`, and are never recorded again.
"""

import io
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

FOLDER = Path(__file__).parent / "browser-1"
READ_STORAGE = """async () => {
  const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const database = await result(indexedDB.open("capetable-packs"));
  const store = (name) => database.transaction(name).objectStore(name);
  const [ids, pictures] = [await result(store("pictures").getAllKeys()), await result(store("pictures").getAll())];
  return {
    localStorage: { ...localStorage },
    drafts: await result(store("drafts").getAll()),
    pictures: Object.fromEntries(ids.map((id, at) => [id, pictures[at]])),
  };
}"""


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()


def use(page):
    page.goto("/")
    page.get_by_label("Your name").fill("Sam")
    page.get_by_label("Theme").select_option("dark")
    for _ in range(2):
        press(page, "Play")
        page.locator(".playing").wait_for()
        page.goto("/")
    press(page, "Play with friends")
    page.locator(".lobby").wait_for()

    page.goto("/decks#checklist=B")
    page.get_by_role("checkbox").first.check()
    page.goto("/decks#all")
    press(page, "From a list")
    page.locator("dialog textarea").fill("Cat Lady\nChillax\n8 Smash")
    press(page, "Read the list", "Mend it in the builder")
    page.get_by_label("The deck’s name").fill("Sam’s <cats> 🐈")

    page.goto("/packs")
    page.get_by_role("region", name="Smash Masters").get_by_role("button", name="Start a pack").click()
    page.get_by_label("Pack’s name").fill("Our box")
    press(page, "New Character")
    page.get_by_label("Name", exact=True).fill("Aunt Flo")
    Image.new("RGB", (640, 480), "orange").save(photo := io.BytesIO(), "JPEG")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    )
    expect(page.locator(".preview img[src^='blob:']")).to_be_visible()
    page.goto("/")
    page.get_by_role("combobox", name="Pack of cards").select_option(label="Our box")
    expect(page.locator(".cover")).to_contain_text("Our box")


def main(checkout):
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        database = Path(scratch, "games.sqlite3")
        command = [sys.executable, "-m", "capetable", "serve", "--no-browser", "--port", "0", "--database", database]
        environment = os.environ | {"PYTHONPATH": f"{checkout}/src"}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = playwright.chromium.launch(executable_path=os.environ.get("CAPETABLE_CHROMIUM"))
                page = browser.new_page(base_url=server.stdout.readline().split()[-1])
                use(page)
                (FOLDER / "storage.json").write_text(json.dumps(page.evaluate(READ_STORAGE)) + "\n")
            finally:
                server.terminate()
        with closing(sqlite3.connect(database)) as connection:
            (FOLDER / "database.sql").write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
