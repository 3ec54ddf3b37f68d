"""Putting a staged position on a real server, so that a test depends on neither the bots nor the pack's balance."""

import contextlib
import secrets

import httpx
from serving import PATIENCE

from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import tokens
from capetable.tables.table import Seat, StoredTable

NAMES = ["Sam", "Noor", "Teo", "Wren", "Ida", "Lou", "Pia", "Gus"]


class StagedTable:
    """A table at the position of a `StagedGame`. Seats not among the game's `people` go to bots."""

    def __init__(self, server, game, pace="instant"):
        state = game.state.clone()
        # The position was not reached by moves, so it is stored as an opening.
        state.record.actions.clear()
        people = state.record.options["people"]
        names = NAMES[: state.record.players]
        self.id = secrets.token_hex(6)
        self._url = server.url
        self._tokens = {seat: secrets.token_hex(16) for seat in people}
        seats = tuple(
            Seat("human", name, tokens.hashed(self._tokens[seat])) if seat in people else Seat("normal", name)
            for seat, name in enumerate(names)
        )
        host = tokens.hashed(secrets.token_hex(16))
        with contextlib.closing(Store(open_database(str(server.database)))) as store:
            store.add(StoredTable(self.id, tokens.new_code(), host, seats, state, pace))

    def table(self, seat=0):
        headers = {} if seat is None else {"Authorization": f"Bearer {self._tokens[seat]}"}
        url = f"{self._url}/api/tables/{self.id}"
        return httpx.get(url, headers=headers, trust_env=False, timeout=PATIENCE).raise_for_status().json()

    def show(self, page, seat=0):
        """Open the table as a seat, or with None as a spectator."""
        page.goto("about:blank")
        page.goto(f"{self._url}/t/{self.id}" + ("" if seat is None else f"#token={self._tokens[seat]}"))
        page.locator(".sq-table").wait_for()
        return page


def watch_splashes(page):
    """Gives a function that waits for the big moments' panels, which soon go, and lists their titles."""
    page.evaluate(
        """() => new MutationObserver((changes) => {
          const added = changes.flatMap((change) => [...change.addedNodes]).filter((each) => each.matches?.(".splash"));
          if (added.length) window.splashes = added.map((each) => each.firstChild.textContent);
        }).observe(document.getElementById("app"), { childList: true })"""
    )
    return lambda: page.wait_for_function("() => window.splashes").json_value()
