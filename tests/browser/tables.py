"""Makes tables on the server, and plays at them over HTTP, so that a test can open the page at any position."""

import contextlib
import random
import secrets
import time

import httpx
from serving import TIMEOUT
from smash_table import FIRST_EDITION

import capetable
from browser.controls import expect_version, load
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import tokens
from capetable.tables.table import Seat, StoredTable

NAMES = ("Sam", "Noor", "Teo", "Wren", "Ida", "Lou", "Pia", "Gus")
# Far more games than it takes for any wanted position to turn up.
SEEDS = range(1, 60)
# No connection is kept open, since some tests restart the server.
HTTP = httpx.Client(trust_env=False, timeout=TIMEOUT, headers={"Connection": "close"})


class HostedTable:
    """A table on the server, with the tokens of its people by seat. The first person is the host."""

    def __init__(self, server, table_id, seat_tokens):
        self.id, self.tokens = table_id, seat_tokens
        self._server = server
        self._dice = random.Random(1)

    @classmethod
    def create(cls, server, game="smash-masters", seats=("human", "human"), names=NAMES, **settings):
        """A new table whose bots never pause. If there are more people's seats than `names`, the rest stay open."""
        made = call(server, "POST", "/api/tables", {"game": game, "seats": seats, "pace": "instant", **settings})
        table = cls(server, made["id"], {})
        for name in names[: seats.count("human")]:
            table.add_person(name, None if table.tokens else made["host_token"])
        return table

    @classmethod
    def stored(cls, server, state, people):
        """A table at any position, written straight into the database. Bots get the seats that `people` leaves."""
        table = cls(server, secrets.token_hex(6), {seat: tokens.new_token() for seat in people})
        seats = tuple(
            Seat("human", name, tokens.hashed(table.tokens[seat]), host=seat == people[0])
            if seat in people
            else Seat("normal", name)
            for seat, name in enumerate(NAMES[: state.players])
        )
        with contextlib.closing(Store(open_database(str(server.database)))) as store:
            store.add(
                StoredTable(table.id, tokens.new_code(), tokens.hashed(tokens.new_token()), seats, state, "instant")
            )
        return table

    @classmethod
    def staged(cls, server, game):
        """A table at the position of a `StagedGame` of Squad High."""
        state = game.state.clone()
        # The position was not reached by moves, so it is stored as an opening.
        state.record.actions.clear()
        return cls.stored(server, state, state.record.options["people"])

    def add_person(self, name, host_token=None):
        taken = self.call("POST", f"/api/tables/{self.id}/seats", {"name": name}, host_token)
        self.tokens[taken["seat"]] = taken["token"]

    def call(self, method, path, body=None, token=None):
        return call(self._server, method, path, body, token)

    def post(self, seat, path, body=None):
        """Posts to one of the page's routes for this table, as the person in `seat`."""
        return self.call("POST", f"/api/page/tables/{self.id}{path}", body or {}, self.tokens[seat])

    def table(self, seat=None):
        """The table as a seat sees it, or as a spectator does."""
        return self.call("GET", f"/api/tables/{self.id}", token=None if seat is None else self.tokens[seat])

    def play(self, table, action):
        """Plays an action for the seat that `table` was sent to."""
        body = {"version": table["version"], "action": action}
        return self.call("POST", f"/api/tables/{self.id}/actions", body, self.tokens[table["seat"]])

    def play_at_random(self, table):
        return self.play(table, _random_action(self._dice, table))

    def move(self, seat):
        """Makes a random move."""
        return self.play_at_random(self.table(seat))

    def discard(self, seat):
        """Discards in Smash Masters, which is sure to pass the turn on and to ask nothing more."""
        table = self.table(seat)
        return self.play(table, next(move["id"] for move in table["actions"] if move.get("aside")))

    def show(self, page, *seats):
        """Opens these seats in one tab. With no seats, the tab is a spectator's."""
        load(page, f"/t/{self.id}#" + "&".join(f"token={self.tokens[seat]}" for seat in seats))
        page.locator(".playing, .lobby, .pass-device").wait_for()
        return page


class SeatWithBots:
    """The first seat of a `HostedTable` whose other seats are bots."""

    def __init__(self, hosted):
        self.id = hosted.id
        self.play = hosted.play
        self._hosted = hosted

    @classmethod
    def create(cls, server, game, players=2, seed=1, name="Sam", pack=None, **options):
        settings = {"options": {"seed": seed, **options}}
        if pack:
            settings["pack"] = call(server, "POST", "/api/packs", pack)["digest"]
        return cls(HostedTable.create(server, game, ["human"] + ["normal"] * (players - 1), [name], **settings))

    def table(self):
        """The table, once the bots have nothing left to do."""
        deadline = time.monotonic() + TIMEOUT
        while time.monotonic() < deadline:
            table = self._hosted.table(0)
            if table["outcome"] or table["waiting"] == [0]:
                return table
            time.sleep(0.02)
        raise AssertionError("The bots never finished.")

    def play_until(self, wanted):
        """Plays at random up to a decision that is `wanted`, and returns its table, or None if the game ends first."""
        while not (table := self.table())["outcome"]:
            if wanted(table):
                return table
            self._hosted.play_at_random(table)
        return None

    def play_to_the_end(self):
        self.play_until(lambda table: False)

    def concede(self):
        self._hosted.post(0, "/concede")

    def show(self, page):
        version = self.table()["version"]
        expect_version(self._hosted.show(page, 0), version)


def call(server, method, path, body=None, token=None):
    """Makes a request of the API, and returns its JSON."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = HTTP.request(method, server.url + path, json=body, headers=headers)
    return answer.raise_for_status().json() if answer.status_code != 204 else None


def main_moves(table):
    """The legal moves, without optional ones such as discarding."""
    return [move for move in table["actions"] if not move.get("aside")]


def at_prompt(prompt):
    return lambda table: table["view"]["prompt"] == prompt


def smash_decks(players, seed):
    """Presorted decks for a game of Smash Masters. Each seed gives the first seat the next deck."""
    return ["DABCEF"[(seed - 1 + seat) % 6] for seat in range(players)]


def find_smash_state(wanted, players, people):
    """Plays seeded games of Smash Masters, with no server, up to the first decision of a person that is `wanted`.

    People play at random. The search lets a test survive changes to the cards and the bots.
    """
    game = FIRST_EDITION
    for seed in SEEDS:
        state = game.new(players, seed, decks=smash_decks(players, seed))
        bot, dice = capetable.bot("normal", game, seed), random.Random(seed)
        while state.waiting:
            # The bots go first, as they would at a table.
            view = state.view(min(state.waiting, key=people.__contains__))
            if view.seat not in people:
                state.apply(view.seat, bot.choose(view))
                continue
            table = {"view": view.data(), "actions": view.moves()}
            if wanted(table):
                return state
            state.apply(view.seat, _random_action(dice, table))
    raise AssertionError("No game reached that position.")


def _random_action(dice, table):
    return dice.choice(main_moves(table) or table["actions"])["id"]
