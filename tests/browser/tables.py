"""Tables with several people, made over HTTP, and the few moves on the page that many tests make."""

import contextlib
import random
import re
import secrets

import httpx
from browser.controls import KEENEST_FIRST, main_moves
from playwright.sync_api import expect
from serving import PATIENCE

import capetable
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import lobby, tokens
from capetable.tables.table import Seat, StoredTable

NAMES = ("Sam", "Noor", "Teo")
HTML = "<img src=x onerror=alert(1)><b>hi</b>"
# Far more games than any position here takes to turn up.
SEEDS = range(1, 41)
HTTP = httpx.Client(trust_env=False, timeout=PATIENCE, headers={"Connection": "close"})
# It runs in the page, since another's move may take a control away between a look and a click.
CLICKER = """selectors => {
  window.clicks = 0;
  setInterval(() => {
    if (!document.querySelector(".prompt.mine, .pass-device, [data-move=pass]")) return;
    const found = selectors.map((each) => document.querySelectorAll(each)).find((all) => all.length);
    found?.[Math.floor(Math.random() * found.length)].click();
    window.clicks += Boolean(found);
  }, 5);
}"""


class HostedTable:
    """The first of `names` is the host. People's seats beyond the names stay open. `state` is a staged game."""

    def __init__(
        self, server, game="smash-masters", seats=("human", "human"), names=NAMES, seed=None, state=None, **more
    ):
        self._url = server.url
        self._dice = random.Random(seed)
        if seed is not None:
            state = lobby.deal(capetable.game(game), lobby.new_seats(seats), {}, seed)
        if state is not None:
            self._lay(server, state, names[: state.players])
            return
        made = self.call("POST", "/api/tables", {"game": game, "seats": seats, "pace": "instant", **more})
        self.id = made["id"]
        self.tokens = []
        for name in names[: seats.count("human")]:
            bearer = None if self.tokens else made["host_token"]
            self.tokens.append(self.call("POST", f"/api/tables/{self.id}/seats", {"name": name}, bearer)["token"])

    def _lay(self, server, state, names):
        """The server lets nobody seed a table of several people, so this one goes straight into its store."""
        self.id, self.tokens = secrets.token_hex(6), [tokens.new_token() for _ in names]
        seats = tuple(
            Seat("human", name, tokens.hashed(token), host=name == names[0])
            for name, token in zip(names, self.tokens, strict=True)
        )
        host = tokens.hashed(tokens.new_token())
        with contextlib.closing(Store(open_database(str(server.database)))) as store:
            store.add(StoredTable(self.id, tokens.new_code(), host, seats, state, "instant"))

    def call(self, method, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = HTTP.request(method, self._url + path, json=body, headers=headers)
        return answer.raise_for_status().json() if answer.status_code != 204 else None

    def do(self, seat, path, body=None):
        """Post to one of the page's routes for this table."""
        return self.call("POST", f"/api/page/tables/{self.id}{path}", body or {}, self.tokens[seat])

    def table(self, seat=None):
        return self.call("GET", f"/api/tables/{self.id}", token=None if seat is None else self.tokens[seat])

    def move(self, seat):
        table = self.table(seat)
        action = self._dice.choice(main_moves(table) or table["actions"])["id"]
        body = {"version": table["version"], "action": action}
        return self.call("POST", f"/api/tables/{self.id}/actions", body, self.tokens[seat])

    def discard(self, seat):
        """The one move that is sure to pass the turn on, and to ask nothing more."""
        table = self.table(seat)
        action = next(move["id"] for move in table["actions"] if move.get("aside"))
        body = {"version": table["version"], "action": action}
        return self.call("POST", f"/api/tables/{self.id}/actions", body, self.tokens[seat])

    def play_until(self, wanted):
        """With people alone: the table as the seat that is waited for sees it, or None if the game ends first."""
        table = self.table()
        while table["waiting"]:
            seat = table["waiting"][0]
            if wanted(table := self.table(seat)):
                return table
            table = self.move(seat)
        return None

    def show(self, page, *seats):
        """Open some seats on one device; with none, watch."""
        page.goto("about:blank")
        page.goto(f"{self._url}/t/{self.id}#" + "&".join(f"token={self.tokens[seat]}" for seat in seats))
        page.locator(".playing, .lobby, .pass-device").wait_for()
        return page


def reach(host, wanted):
    """The first table, over seeded games, at a decision that is `wanted`: the same one on every run."""
    for seed in SEEDS:
        hosted = host(seed=seed)
        if table := hosted.play_until(wanted):
            return hosted, table
    raise AssertionError("No game reached that position.")


def a_turn(table):
    return table["view"]["prompt"] == "turn"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sit_down(page, name, deck=None):
    page.get_by_label(re.compile("^(Your|Their) name")).fill(name)
    if deck:
        page.get_by_role("radio", name=f"{deck}:").check()
    button(page, "Take a seat").click()


def from_menu(page, *names):
    button(page, "Menu").click()
    for name in names:
        button(page, name).click()


def say(page, words):
    page.get_by_label("Your message").fill(words)
    button(page, "Send").click()
    expect(page.get_by_role("list", name="Chat")).to_contain_text(words)


def click_together(pages):
    """Play to the end on every page at once, by the controls alone. Gives the number of clicks."""
    for page in pages:
        page.evaluate(CLICKER, KEENEST_FIRST)
    for page in pages:
        page.locator("[data-outcome]").wait_for(timeout=PATIENCE * 5000)
    return sum(page.evaluate("window.clicks") for page in pages)
