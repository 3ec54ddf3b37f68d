"""Who is told of what, and when."""

import io
import json
import zipfile
from dataclasses import replace
from functools import partial

import pytest
from table_client import GAME, HOST, Player, Table

import capetable
from capetable.players import notices
from capetable.tables.pauses import HIT_MAX
from capetable.tables.table import Seat, StoredTable
from capetable.tables.tokens import hashed

MOVE, FIRST_MOVE, HURRY = "Your move", "The game has started: your move", "Your time is running out"
DAY = 86400


def at_first_turn(host):
    """A table, the seat whose turn it is, and the other."""
    table = host.table()
    table.move(0)
    [mover] = table.move(1)["waiting"]
    return table, mover, 1 - mover


def pass_turn(table, seat):
    seen = table.seen(seat)
    discard = next(action["id"] for action in seen["actions"] if action.get("aside"))
    assert table.post(seat, seen["version"], discard).json()["waiting"] == [1 - seat]


def test_every_holder_of_a_seat_gets_one_notice_a_wait(host):
    table, mover, other = at_first_turn(host)
    ann, twin, rival = host.follow(table, other), host.follow(table, other), host.follow(table, mover)
    pass_turn(table, mover)
    host.wait()
    notice, twins = ann.inbox.next(), twin.inbox.next()
    headers = notice.pop("headers")
    about = f"Super Powered Smash Masters, with Person {mover}."
    assert notice == {"table": table.id, "title": MOVE, "body": about, "size": twins["size"]}
    assert (headers["Urgency"], headers["TTL"]) == ("high", str(3 * DAY))
    assert headers["Topic"] != twins["headers"]["Topic"]

    table.done(mover, "chat", text="Hello?")
    with host.tab(table, table.tokens[other]):
        pass
    host.wait(DAY)
    assert ann.inbox.titles() == rival.inbox.titles() == []
    pass_turn(table, other)
    pass_turn(table, mover)
    host.wait()
    assert ann.inbox.next()["headers"]["Topic"] == headers["Topic"]
    # The rival's wait was over before its notice's time came.
    assert ann.inbox.titles() == rival.inbox.titles() == []


def test_the_host_alone_is_told_once_that_the_lobby_is_full(host):
    made = host.client.post("/api/tables", json={"game": GAME, "seats": ["human"] * 3, "start": "host"}).json()
    table = Table.found(host.client, made["id"], {})
    table.host_token = made["host_token"]
    table.sit("Ann", HOST)
    table.sit("Max")
    ann, max_ = host.follow(table, 0), host.follow(table, 1)
    for change, expected in (
        (partial(table.sit, "Kim"), ["Everyone is here: start the game"]),
        (partial(table.done, 1, "chat", text="Go"), []),
    ):
        change()
        host.wait()
        assert (ann.inbox.titles(), max_.inbox.titles()) == (expected, [])


def test_another_players_simultaneous_choice_is_no_new_wait(host):
    table = host.table(3)
    ann = host.follow(table, 0)
    for seat, expected in ((1, [FIRST_MOVE]), (2, [])):
        table.move(seat)
        host.wait()
        assert ann.inbox.titles() == expected


@pytest.mark.parametrize("token", ["the seat's", "the player's"])
def test_none_comes_while_the_player_is_looking_and_one_once_they_have_left(host, token):
    table, mover, other = at_first_turn(host)
    ann = host.follow(table, other)
    token = ann.token if token == "the player's" else table.tokens[other]
    with host.tab(table, token, hidden=True), host.tab(table, token) as set_hidden:
        pass_turn(table, mover)
        host.wait(DAY)
        set_hidden(True)
        host.wait(1)
        set_hidden(False)
        host.wait(DAY)
        assert ann.inbox.titles() == []
        set_hidden(True)
        host.wait()
        assert ann.inbox.titles() == [MOVE]


def test_a_player_who_switches_notices_on_at_their_turn_and_closes_the_page_is_told(host):
    table, mover, _ = at_first_turn(host)
    with host.tab(table, table.tokens[mover]):
        ann = host.follow(table, mover)
    host.wait()
    assert ann.inbox.titles() == [MOVE]


def test_the_start_is_told_once_and_not_to_whoever_has_just_sat_down(host):
    made = host.client.post("/api/tables", json={"game": GAME, "seats": ["human"] * 2}).json()
    players = [Player(host.client, name) for name in ("Ann", "Bea")]
    inboxes = [host.service.subscribe(player) for player in players]
    for player, name in zip(players, ("Ann", "Bea"), strict=True):
        host.wait(DAY)
        assert inboxes[0].titles() == []
        player.done("POST", f"/api/tables/{made['id']}/seats", name=name)
    host.wait(1)
    assert [inbox.titles() for inbox in inboxes] == [[FIRST_MOVE], []]


def test_a_timer_gives_one_warning(host):
    table, mover, other = at_first_turn(host)
    host.client.portal.call(set_timer, host, table, DAY)
    ann = host.follow(table, other)
    pass_turn(table, mover)
    host.wait()
    assert ann.inbox.next()["body"].endswith("About 24 hours left.")
    [listing] = ann.done("GET", "/api/page/listings")
    assert listing["deadline"] == table.seen()["deadline"]
    host.wait(DAY - 3 * 3600 - 6)
    assert ann.inbox.titles() == []
    host.wait(1)
    warning = ann.inbox.next()
    assert (warning["title"], warning["headers"]["TTL"]) == (HURRY, str(3 * 3600))
    assert warning["body"].endswith("About 3 hours left.")
    host.client.portal.call(set_timer, host, table, None)
    host.wait(3600)
    assert ann.inbox.titles() == []


def test_a_timer_that_was_running_before_notices_were_on_gives_only_its_warning_if_that_is_due(host):
    table, mover, _ = at_first_turn(host)
    host.client.portal.call(set_timer, host, table, DAY)
    host.wait(DAY - 600)
    ann = host.follow(table, mover)
    host.wait()
    assert ann.inbox.titles() == [HURRY]


async def set_timer(host, table, seconds):
    live = await host.services.registry.table(table.id)
    await live.change(lambda latest: replace(latest, timer=seconds))


def test_the_end_and_a_rematch_are_told_to_those_who_did_not_see_them(host):
    table = host.table()
    ann, bea = host.follow(table, 0), host.follow(table, 1)
    table.move(0)
    table.move(1)
    with host.tab(table, table.tokens[1]):
        table.done(1, "concede")
    host.wait()
    notice = ann.inbox.next()
    assert (notice["title"], notice["headers"]["Urgency"]) == ("The game is over: you won", "normal")
    table.done(1, "rematch")
    host.wait()
    assert ann.inbox.titles() == ["You are invited to a rematch"]
    assert bea.inbox.titles() == []

    table.done(0, "rematch")
    with host.tab(table, table.tokens[1]):
        pass
    host.wait()
    assert ann.inbox.titles() == bea.inbox.titles() == [FIRST_MOVE]


def test_a_game_that_ended_before_notices_were_on_is_not_news(host):
    table, mover, other = at_first_turn(host)
    table.done(mover, "concede")
    host.wait()
    ann = host.follow(table, other)
    with host.tab(table, table.tokens[mover]):
        pass
    host.wait()
    assert ann.inbox.titles() == []


def hide(player, table):
    edit = {"kind": "setting", "id": f"hidden.{table.id}", "body": "true", "base": 0, "writer": "w" * 16, "sequence": 1}
    player.done("POST", "/api/page/me/documents", **edit)


def sign_out(player, _):
    [device] = player.done("GET", "/api/page/me/account")["devices"]
    player.done("DELETE", f"/api/page/me/devices/{device['id']}")


def test_a_queued_notice_is_not_sent_to_a_player_who_no_longer_wants_it_or_has_the_seat(host):
    table, mover, other = at_first_turn(host)
    control = host.follow(table, other)
    endings = [
        hide,
        sign_out,
        lambda player, _: player.done("DELETE", "/api/me"),
        lambda player, _: player.done("DELETE", "/api/page/me/subscription"),
        lambda player, table: player.done("DELETE", f"/api/page/me/tokens/held.{hashed(table.tokens[other])}"),
    ]
    players = [host.follow(table, other) for _ in endings]
    pass_turn(table, mover)
    for player, end in zip(players, endings, strict=True):
        end(player, table)
    host.wait()
    assert [player.inbox.titles() for player in (control, *players)] == [[MOVE], *[[]] * len(endings)]


def test_the_export_names_a_devices_push_service(host):
    ann = host.follow(host.table(), 0)
    with zipfile.ZipFile(io.BytesIO(ann.call("GET", "/api/me/export").content)) as export:
        assert json.loads(export.read("profile.json"))["devices"][0]["push_service"] == host.service.url


def stored(state, take_hits="never"):
    seats = tuple(Seat("human", f"P{seat}", str(seat), take_hits=take_hits) for seat in range(state.players))
    return StoredTable("id", "code", "host", seats, state, updated=1000)


def test_a_hits_notice_waits_until_the_table_would_have_taken_it_whatever_is_in_the_hand():
    found = {}
    for seed in range(5):
        state = capetable.game(GAME).new(2, seed)
        bot = capetable.bot("normal", state.game, seed)
        while state.waiting:
            view = state.view(seat := state.waiting[0])
            if seat == 0 and view.hit() is not None:
                has_answer = len(view.actions) > 1
                found[has_answer] = notices.unsent(stored(state, "always"), None, ["0"], "", 0, 1000)
                assert notices.unsent(stored(state), None, ["0"], "", 0, 1000)[0].not_before <= 1000
            state.apply(seat, bot.choose(view))
    assert found[True] == found[False]
    assert found[True][0].not_before > 1000 + HIT_MAX


def test_a_player_who_does_not_move_first_is_told_of_the_start_and_a_bots_seat_of_no_turn():
    table = stored(capetable.game(GAME).new(2, 1)).with_seat(0, away=True)
    [notice] = notices.unsent(table, None, ["0"], "", 0, 1000)
    assert notice.title == "The game has started"
    assert notices.unsent(table, None, ["0"], notice.key, 0, 1000) == []
