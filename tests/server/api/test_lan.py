"""`--lan`, on made-up interfaces and a listener that stays on loopback."""

import re
import socket
import webbrowser
from queue import Queue

import ifaddr
import pytest
import segno
import uvicorn
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from capetable import cli
from capetable.cli import serve
from capetable.server.api import lan

LAPTOP = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "docker0": ["172.17.0.1"],
    "eth1": ["169.254.3.4"],
    "vboxnet0": ["192.168.56.1"],
    "tailscale0": ["100.101.102.103"],
    "wlan0": [("fe80::1", 0, 3), "10.0.0.23"],
}


def have(monkeypatch, interfaces):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips]) for name, ips in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.fixture
def served(monkeypatch):
    """What the command asked to listen on, and the address that its application gives for invitations."""
    found = {}

    def listen(host, port):
        listener = socket.create_server(("127.0.0.1", 0))
        found.update(host=host, port=listener.getsockname()[1])
        return listener

    def run(server, sockets):
        with TestClient(server.config.app, base_url="http://127.0.0.1") as client:
            found.update(client.get("/api/page/address").json())

    def contact(*arguments):
        raise AssertionError(f"Something was contacted: {arguments}")

    monkeypatch.setattr("capetable.cli.listening.listen", listen)
    monkeypatch.setattr(uvicorn.Server, "run", run)
    for name in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, name, contact)
    for name in ("getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, contact)
    return found


@pytest.fixture
def command(served, tmp_path):
    def command(*arguments, charset="utf-8"):
        fixed = ["serve", "--no-browser", "--database", str(tmp_path / "games.sqlite3")]
        return CliRunner(charset).invoke(cli.app, [*fixed, *arguments], color=True, catch_exceptions=False)

    return command


def modules(url):
    return [[bool(dark) for dark in row] for row in segno.make_qr(url).matrix_iter(border=2)]


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        (LAPTOP, ["10.0.0.23", "192.168.56.1", "172.17.0.1", "100.101.102.103", "169.254.3.4"]),
        ({"utun3": ["10.8.0.2"], "en0": ["172.20.10.2"]}, ["172.20.10.2", "10.8.0.2"]),
        (
            {"Hyper-V Virtual Ethernet Adapter": ["192.168.1.1"], "Wi-Fi": ["192.168.1.9"]},
            ["192.168.1.9", "192.168.1.1"],
        ),
        ({"eth0": ["203.0.113.5", "192.168.0.7"], "eth1": ["192.168.0.7"]}, ["192.168.0.7", "203.0.113.5"]),
        ({"lo": ["127.0.0.1"], "eth0": []}, []),
    ],
)
def test_a_real_private_address_comes_first(monkeypatch, interfaces, expected):
    have(monkeypatch, interfaces)
    assert lan.addresses() == expected


def test_it_listens_everywhere_and_prints_the_address_and_its_code(monkeypatch, command, served):
    have(monkeypatch, LAPTOP)
    first, invitation, *code, others = command("--lan").stdout.splitlines()
    url = f"http://10.0.0.23:{served['port']}"
    assert (served["host"], served["url"]) == ("0.0.0.0", url)
    assert first == f"Capetable is at http://127.0.0.1:{served['port']}"
    assert invitation.endswith(url)
    assert f"http://172.17.0.1:{served['port']}" in others
    # The ink is white, and a line is two rows.
    lines = [re.fullmatch(r"\x1b\[97;40m(.*)\x1b\[0m", line)[1] for line in code]
    rows = [[letter not in light for letter in line] for line in lines for light in ("█▀", "█▄")]
    assert rows[:-1] == modules(url)


def test_a_terminal_without_block_characters_gets_the_code_in_spaces(monkeypatch, command, served):
    have(monkeypatch, {"eth0": ["192.168.1.9"]})
    _, _, *code = command("--lan", charset="latin-1").stdout.splitlines()
    rows = [[colour == "40" for colour in re.findall(r"\[(\d+)m  ", line)] for line in code]
    assert rows == modules(served["url"])


def test_a_machine_on_no_network_is_told_so(monkeypatch, command, served):
    have(monkeypatch, {"lo": ["127.0.0.1"]})
    assert "on no network" in command("--lan").stderr
    assert served["url"] is None


def test_without_lan_it_stays_on_loopback(monkeypatch, command, served):
    have(monkeypatch, LAPTOP)
    assert len(command().stdout.splitlines()) == 1
    assert (served["host"], served["url"]) == ("127.0.0.1", None)


def test_lan_and_host_do_not_go_together(command, served):
    result = command("--lan", "--host", "127.0.0.1")
    assert (result.exit_code, served) == (1, {})
    assert "one or the other" in result.stderr


@pytest.mark.parametrize(
    ("given", "used"),
    [("HTTPS://Games.Example.org:443/", "https://games.example.org"), ("http://[::1]:8443", "http://[::1]:8443")],
)
def test_invitations_use_the_public_url(monkeypatch, command, served, given, used):
    have(monkeypatch, LAPTOP)
    assert f"Invitations lead to {used}\n" in command("--lan", "--public-url", given).stdout
    assert served["url"] == used


def test_the_browser_opens_what_was_prepared(monkeypatch, served, tmp_path):
    pages = Queue()
    monkeypatch.setattr(webbrowser, "open", pages.put)
    serve.run("127.0.0.1", 0, str(tmp_path / "games.sqlite3"), prepare=lambda store: f"/t/{type(store).__name__}")
    assert pages.get(timeout=60) == f"http://127.0.0.1:{served['port']}/t/Store"
