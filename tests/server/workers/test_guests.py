"""Guest bots: how they are offered, and what happens when they fail or are missing."""

import asyncio
import json
import shutil
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from prometheus_client import REGISTRY
from serving import Server, run_command
from table_client import HOST, Player, Table, open_table, problem

import capetable
from capetable.server.workers import guests
from capetable.server.workers.guests import Guest, GuestBots

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The bots use POSIX's resource limits")

SUPPORT = Path(__file__).parents[2] / "support"
SMASH = capetable.game("smash-masters")
VIEW = SMASH.new(2, 1).view(0)
OWN_MOVE = VIEW.actions[-1], None
ENDLESS = 60


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    """The current folder, with the bots' module as `mine`."""
    shutil.copy(SUPPORT / "guest_bots.py", tmp_path / "mine.py")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def offering(kind="Ordered", seconds=ENDLESS):
    return closing(GuestBots([Guest("mine", f"mine:{kind}", seconds)]))


def ask(bots, place=0, view=VIEW, game=SMASH):
    return bots.choose("mine", place, game, view, 2**200 + 1)


def failures(cause):
    return REGISTRY.get_sample_value("capetable_guest_failures_total", {"bot": "mine", "cause": cause})


def importers(folder):
    return [int(file.name.partition("-")[2]) for file in folder.glob("imported-*")]


FAILURES = [
    ("fail(OwnError('no weights'))", "error", "OwnError: no weights"),
    ("fail(SystemExit(0))", "error", "SystemExit"),
    ("os._exit(0)", "died", "status 0"),
    ("os._exit(3)", "died", "status 3"),
    ("segfault()", "died", "signal 11"),
    ("-5", "illegal", "-5"),
    ("None", "illegal", "None"),
    ("float(view.actions[0])", "illegal", ".0"),
    ("str(view.actions[0])", "illegal", "'"),
    ("view.actions.append(-7) or -7", "illegal", "-7"),
    ("True", "illegal", "True"),
]


def test_each_failure_is_told_with_its_cause_and_the_bot_plays_the_next_move(folder, caplog):
    async def run(bots):
        for order, cause, words in FAILURES:
            before = failures(cause)
            (folder / "choose").write_text(order)
            assert await ask(bots) is None, order
            assert failures(cause) == before + 1
            assert f"the bot mine ({cause})" in caplog.messages[-1]
            assert words in caplog.messages[-1]
            (folder / "choose").write_text("Number(view.actions[-1])")
            assert await ask(bots) == OWN_MOVE

    with offering() as bots:
        asyncio.run(run(bots))
    assert len(caplog.messages) == len(FAILURES)
    assert len(importers(folder)) == 1 + sum(cause == "died" for _, cause, _ in FAILURES)
    assert "mine" not in sys.modules


@pytest.mark.slow
def test_a_hung_bot_is_stopped_and_its_loading_is_never_timed(folder, caplog):
    async def run(bots):
        assert await ask(bots) == OWN_MOVE
        [first] = importers(folder)
        (folder / "choose").write_text("wait_for('never')")
        assert await ask(bots) is None
        (folder / "choose").unlink()
        assert await ask(bots) == OWN_MOVE
        assert not psutil.pid_exists(first)

    with (folder / "mine.py").open("a") as module:
        module.write("time.sleep(0.55)")
    (folder / "init").write_text("time.sleep(0.55)")
    with offering(seconds=1) as bots:
        asyncio.run(run(bots))
    [message] = caplog.messages
    assert "(slow)" in message


@pytest.mark.slow
def test_a_late_first_move_may_run_on_but_not_for_ever(folder, caplog, monkeypatch):
    async def run(bots):
        (folder / "choose").write_text("wait_for('model') or view.actions[-1]")
        assert [await ask(bots), await ask(bots)] == [None, None]
        (folder / "model").touch()
        assert await ask(bots) == OWN_MOVE
        [first] = importers(folder)
        monkeypatch.setattr(guests, "EXTRA_SECONDS", 0.1)
        (folder / "model").unlink()
        assert await ask(bots, place=1) is None
        await asyncio.to_thread(psutil.wait_procs, [process], ENDLESS)
        assert not psutil.pid_exists(first)

    with offering(seconds=1) as bots:
        process = psutil.Process(*importers(folder))
        asyncio.run(run(bots))
    assert [message.split("(")[1][:4] for message in caplog.messages] == ["slow", "busy", "slow"]


def test_a_move_that_is_called_off_leaves_the_bot_loaded(folder, caplog):
    async def run(bots):
        (folder / "choose").write_text("(NOTES / 'began').touch() or wait_for('go') or view.actions[-1]")
        move = asyncio.create_task(ask(bots))
        while not (folder / "began").exists():
            await asyncio.sleep(0.005)
        move.cancel()
        (folder / "go").touch()
        other = SMASH.new(2, 1).view(1)
        assert await ask(bots, 1, other) == (other.actions[-1], None)

    with offering() as bots:
        asyncio.run(run(bots))
    assert (len(importers(folder)), caplog.messages) == (1, [])


def test_a_table_with_a_person_waits_for_one_table_of_bots_at_most():
    answered = []

    async def move(bots, place, bots_only):
        assert await bots.choose("mine", place, SMASH, VIEW, 1, bots_only) == OWN_MOVE
        answered.append(place)

    async def run(bots):
        await asyncio.gather(*(move(bots, place, True) for place in range(5)), move(bots, "person", False))

    with offering() as bots:
        asyncio.run(run(bots))
    assert answered == [0, "person", 1, 2, 3, 4]


def test_a_remark_is_one_line_that_can_be_stored(folder):
    (folder / "remark").write_text(r"'a\0\ud83d\n b' + 'c' * 900")
    with offering() as bots:
        _, remark = asyncio.run(ask(bots))
    assert remark.rstrip("c") == "a b"
    assert len(remark) <= 500


@pytest.mark.parametrize("name", ["smash-masters", "squad-high"])
def test_each_seat_has_a_bot_of_its_own_which_gets_that_seats_view(folder, name):
    async def run(bots):
        game = capetable.game(name)
        state, asked = game.new(3, 1), [0, 0, 0]
        for _ in range(15):
            view = state.view(seat := state.waiting[0])
            action, remark = await ask(bots, seat, view, game)
            asked[seat] += 1
            assert (remark, (folder / "view").read_text()) == (str(asked[seat]), view.to_json())
            state.apply(seat, action)

    with offering("Spy") as bots:
        asyncio.run(run(bots))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("mine:Last", "NAME=module:Class"),
        ("Hard=mine:Last", "'hard' already"),
        ("human=mine:Last", "'human' already"),
        ("<b>=mine:Last", "letters, digits"),
        ("a=mine:Last --bot A=mine:Spy", "two bots"),
        ("a=mine:Last --bot-seconds 0", "from 0.01"),
        ("a=mine:Last --bot b=nowhere:Last", "No module named 'nowhere'"),
    ],
)
def test_a_mistake_stops_the_start_with_advice(folder, arguments, advice):
    status, output, errors = run_command("serve", "--port", 0, "--database", "games", "--bot", *arguments.split())
    assert (status, output) == (1, "")
    assert advice in errors
    assert "Traceback" not in errors
    assert not (folder / "games").exists()


@pytest.mark.parametrize(
    ("kind", "advice"),
    [
        ("Missing", "no attribute 'Missing'"),
        ("Number", "not a bot"),
        ("Unfinished", "not a bot"),
        ("Chess", "squad-high"),
        ("NoTuple", "must be a tuple"),
    ],
)
def test_what_is_no_bot_does_not_load(kind, advice):
    with pytest.raises(guests.GuestError, match=advice):
        offering(kind)


def said(seen):
    return sum(event["kind"] == "said" and event["about"]["words"] == "Mine!" for event in seen["log"])


def kinds(seen):
    return [player["kind"] for player in seen["players"]]


@pytest.mark.slow
def test_a_guest_plays_where_it_is_offered_and_its_tables_outlast_the_option(folder):
    env = {"CAPETABLE_BOT": "last=mine:Last broken=mine:Ordered"}
    (folder / "init").write_text("fail(OwnError())")
    with Server(folder / "games.sqlite3", env) as server, server.client() as client:
        offered = {game["name"]: game["bots"][4:] for game in client.get("/api/page/games").json()}
        assert offered == {"smash-masters": ["last", "broken"], "squad-high": ["broken"]}
        for game, kind in (("squad-high", "last"), ("smash-masters", "mine:Spy"), ("smash-masters", "guest:last")):
            assert "broken; not" in problem(client.post("/api/tables", json={"game": game, "seats": [kind] * 2}), 422)

        lobby = Table(client, ["human"] * 3, sit=False)
        assert "a bot’s name" in problem(lobby.sit("LAST bot"), 422)
        lobby.done(HOST, "seats/1", "PATCH", kind="last")
        lobby.sit("Ann")
        lobby.done(HOST, "fill", kind="broken")
        assert kinds(lobby.choose_teams()) == ["human", "last", "broken"]
        assert "the bot broken (error): It raised OwnError" in server.errors

        table, player = open_table(client, "smash-masters", ["human", "last"]), Player(client)
        player.keep(table, 0)
        seen = table.choose_teams()
        assert (said(seen) > 0, seen["rated"]) == (True, False)
        assert server.pid not in importers(folder)
        processes = [psutil.Process(pid) for pid in importers(folder)]

        server.env["CAPETABLE_BOT"] = ""
        server.stop()
        assert psutil.wait_procs(processes, ENDLESS)[1] == []
        server.start()
        ended = table.play()
        assert (kinds(ended), said(ended)) == (["human", "last"], said(seen))
        assert server.errors.count("the bot last (absent)") == 1
        [listed] = player.done("GET", "/api/me/tables")["tables"]
        assert listed["outcome"]
        assert player.call("GET", "/api/me/export").status_code == 200
        record = client.get(f"{table.page}/record").content
        assert json.loads(record)["seats"] == ["human", "last"]
        opened = client.post("/api/page/records", content=record).json()["id"]
        assert kinds(client.get(f"/api/page/tables/{opened}/replay").json()["table"]) == ["human", "last"]
        rematch = Table.found(client, table.done(0, "rematch")["id"], table.tokens)
        assert kinds(rematch.seen()) == ["human", "normal"]
        assert len(importers(folder)) == len(processes)


@pytest.mark.soak
def test_a_game_with_guests_goes_to_its_end_through_a_server_that_has_them_and_one_that_does_not(postgres):
    url = postgres.new_database()
    with Server(url, arguments=["--bot", "spy=mine:Spy"]) as first, Server(url) as second:
        with first.client() as client:
            table = open_table(client, "squad-high", ["human", "spy", "spy"], seed=1)
            seen = table.play(lambda seen: seen["version"] > 30)
        assert any(event["kind"] == "said" and event["about"]["words"] == "2" for event in seen["log"])
        with second.client() as table.client:
            assert kinds(table.play()) == ["human", "spy", "spy"]
        assert "`normal`" not in first.errors
        assert second.errors.count("`normal`") == second.errors.count("(absent)") == 1
