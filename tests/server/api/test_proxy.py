"""Behind a reverse proxy with HTTPS: a small one of our own, on loopback."""

import json
import re
import select
import socket
import socketserver
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress

import httpx
import pytest
from serving import TIMEOUT, Server
from table_client import open_table, problem, received
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from capetable.tables import limits

NEW_TABLE = {"game": "smash-masters", "seats": ["human", "human"]}


class Relay(socketserver.BaseRequestHandler):
    """One request a connection. Like nginx by default, it puts the server's own address in Host."""

    def handle(self):
        proxy = self.server
        with (
            suppress(OSError),
            proxy.tls.wrap_socket(self.request, server_side=True) as outer,
            socket.create_connection(("127.0.0.1", proxy.target)) as inner,
        ):
            start = b""
            while b"\r\n\r\n" not in start and (more := outer.recv(65536)):
                start += more
            ours = f"Host: 127.0.0.1:{proxy.target}\r\nX-Forwarded-Proto: https\r\nX-Forwarded-For: {proxy.visitor}"
            head, gap, body = start.partition(b"\r\n\r\n")
            head = re.sub(rb"(?i)\r\nhost: [^\r]*", b"", head).replace(b"keep-alive", b"close")
            inner.sendall(head + b"\r\n" + ours.encode() + gap + body)
            while True:
                source = select.select([outer, inner], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                (inner if source is outer else outer).sendall(data)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificate")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem -subj /CN=test"
    subprocess.run([*command.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=folder, check=True)
    return folder / "certificate.pem"


@contextmanager
def behind_proxy(certificate, folder, *arguments):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        proxy.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        proxy.tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
        proxy.trust = ssl.create_default_context(cafile=certificate)
        proxy.url, proxy.visitor = f"https://127.0.0.1:{proxy.server_address[1]}", "192.0.2.1"
        browser = {"verify": proxy.trust, "headers": {"Origin": proxy.url}, "timeout": TIMEOUT, "trust_env": False}
        with (
            Server(folder / "games.sqlite3", arguments=["--public-url", proxy.url, *arguments]) as proxy.backend,
            httpx.Client(base_url=proxy.url, **browser) as proxy.client,
        ):
            proxy.target = proxy.backend.port
            threading.Thread(target=proxy.serve_forever, daemon=True).start()
            try:
                yield proxy
            finally:
                proxy.shutdown()
            assert "Traceback" not in proxy.backend.errors


@pytest.fixture(scope="module")
def proxy(certificate, tmp_path_factory):
    with behind_proxy(certificate, tmp_path_factory.mktemp("proxied")) as proxy:
        yield proxy


def live(proxy, table, origin):
    address = f"{proxy.url.replace('https', 'wss')}{table.path}/live"
    return connect(address, ssl=proxy.trust, origin=origin, proxy=None, open_timeout=TIMEOUT)


def mistype_codes(proxy, visitor):
    """Until that visitor is told to wait."""
    proxy.visitor = visitor
    for _ in range(3 * limits.WRONG_CODES.burst):
        if proxy.client.get("/api/page/codes/AAAAAA").status_code == 429:
            return
    raise AssertionError("The limit was never reached.")


def test_a_table_plays_over_https_and_wss(proxy):
    assert proxy.client.get("/api/page/address").json() == {"url": proxy.url}
    table = open_table(proxy.client, **NEW_TABLE)
    with live(proxy, table, proxy.url) as watcher:
        watcher.send(json.dumps({"token": table.tokens[1]}))
        assert received(watcher)["seat"] == 1
        table.move(0)
        assert received(watcher) == table.seen(1)


def test_another_sites_page_is_refused(proxy):
    problem(proxy.client.post("/api/tables", json=NEW_TABLE, headers={"Origin": "https://other.example"}), 403)
    table = open_table(proxy.client, **NEW_TABLE)
    with live(proxy, table, "https://other.example") as watcher, pytest.raises(ConnectionClosed, match="4403"):
        received(watcher)


def test_each_visitor_has_limits_of_their_own(proxy):
    mistype_codes(proxy, "192.0.2.2")
    # What a visitor says of their own address comes before the proxy's word, and does not count.
    problem(proxy.client.get("/api/page/codes/AAAAAA", headers={"X-Forwarded-For": "192.0.2.9"}), 429)
    proxy.visitor = "192.0.2.3"
    problem(proxy.client.get("/api/page/codes/AAAAAA"), 404)
    with proxy.backend.client() as direct:
        problem(direct.get("/api/page/codes/AAAAAA"), 404)


@pytest.mark.slow
def test_the_word_of_a_proxy_that_is_not_trusted_does_not_count(certificate, tmp_path):
    with behind_proxy(certificate, tmp_path, "--trust-proxy", "192.0.2.0/24") as proxy:
        mistype_codes(proxy, "198.51.100.1")
        proxy.visitor = "198.51.100.2"
        problem(proxy.client.get("/api/page/codes/AAAAAA"), 429)
