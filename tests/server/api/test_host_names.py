"""Which names the server answers to. Each name is only a header here: every request goes to our server on loopback."""

import asyncio
import socket

import pytest
from serving import TIMEOUT, Server
from table_client import Table, problem, received
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from capetable.server.api.host_names import HostNames

FOREIGN = "elsewhere.example"
PATHS = ["/", "/healthz", "/assets/licences.txt", "/api/page/games"]


def socket_named(host, table, **options):
    connection = socket.create_connection(("127.0.0.1", table.client.server.port))
    address = f"ws://{host}{table.path}/live"
    return connect(address, sock=connection, origin=f"http://{host}", proxy=None, open_timeout=TIMEOUT, **options)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": FOREIGN},
        {"Host": FOREIGN, "Origin": f"http://{FOREIGN}"},
        {"Host": FOREIGN, "X-Forwarded-Host": "localhost"},
        {"X-Forwarded-Host": FOREIGN, "Origin": f"http://{FOREIGN}"},
        {"X-Forwarded-Host": f"localhost, {FOREIGN}"},
    ],
    ids=str,
)
def test_a_foreign_name_is_told_which_option_to_give(client, headers):
    for path in PATHS:
        assert "--public-url" in problem(client.get(path, headers=headers), 403)


def test_a_socket_under_a_foreign_name_is_closed(client):
    table = Table(client)
    with socket_named(FOREIGN, table) as refused, pytest.raises(ConnectionClosed, match=r"4403.*--public-url"):
        received(refused)
    with socket_named("localhost", table) as watcher:
        watcher.send("{}")
        assert received(watcher)["id"] == table.id


def test_the_public_url_is_served(tmp_path):
    arguments = ["--public-url", "https://games.example"]
    with Server(tmp_path / "games.sqlite3", arguments=arguments) as server, server.client() as client:
        for header in ("Host", "X-Forwarded-Host"):
            headers = {header: "games.example", "Origin": "https://games.example"}
            assert client.get("/api/page/games", headers=headers).status_code == 200
        problem(client.get("/", headers={"Host": "more.games.example"}), 403)


@pytest.mark.parametrize(
    ("ours", "hosts"),
    [
        (True, "localhost LOCALHOST:80 localhost. a.localhost 127.0.0.1:1 192.0.2.7 [::1] [2001:db8::1]:8642"),
        (True, "den Den:8642 den.local den.local.:8642 den.lan den.office.example given.example:1"),
        (False, "den.elsewhere.example localhost.elsewhere.example 127.0.0.1.elsewhere.example other.local"),
        (False, "localhost:1@elsewhere.example localhost:x [localhost.example] [::1 xlocalhost . :"),
    ],
)
def test_the_machines_own_names(monkeypatch, ours, hosts):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    monkeypatch.setattr(socket, "getfqdn", lambda: "den.office.example")

    async def answers():
        names = HostNames(["given.example:8443", ""])
        return {host: await names.include(host) for host in hosts.split()}

    assert asyncio.run(answers()) == dict.fromkeys(hosts.split(), ours)
