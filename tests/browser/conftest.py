"""A real Chromium and a real server. Nothing here knows any game."""

import contextlib
import os
import re
import shutil

import pytest
from browser.controls import DESKTOP, Seat
from playwright.sync_api import expect, sync_playwright
from serving import PATIENCE, Server

expect.set_options(timeout=PATIENCE * 1000)


# By module, since Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def chromium():
    path = os.environ.get("CAPETABLE_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "tables.db") as server:
        yield server


@pytest.fixture
def server(request, tmp_path):
    """One server for all, but for a test that also asks for `crashes`."""
    if "crashes" not in request.fixturenames:
        yield request.getfixturevalue("shared_server")
        return
    with Server(tmp_path / "tables.db") as own:
        yield own


@pytest.fixture
def crashes():
    """Gives the test a server of its own to kill, and excuses the browser's complaints about lost connections."""


@pytest.fixture
def refusals():
    """Excuses the browser's complaints about requests that the server refuses."""


@pytest.fixture
def new_page(request, chromium, server):
    """Opens a page in a fresh profile. A console error, a page error or a request to another host fails the test."""
    faults = []
    contexts = []
    elsewhere = re.compile(rf"^(?!(http|ws)://127\.0\.0\.1:{server.port}/)")

    def on_console(message):
        excused = "crashes" in request.fixturenames and re.search(r"net::ERR_|WebSocket connection", message.text)
        refused = "refusals" in request.fixturenames and "responded with a status of 4" in message.text
        if message.type == "error" and not excused and not refused:
            faults.append(f"Console error: {message.text}")

    def refuse(route):
        faults.append(f"Request to another host: {route.request.url}")
        route.abort()

    def on_socket(socket):
        if elsewhere.match(socket.url):
            faults.append(f"Socket to another host: {socket.url}")

    def open_page(size=DESKTOP, touch=False, motion=False):
        context = chromium.new_context(
            base_url=server.url,
            viewport=size,
            has_touch=touch,
            reduced_motion="no-preference" if motion else "reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.route(elsewhere, refuse)
        page = context.new_page()
        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(f"Page error: {error}"))
        page.on("websocket", on_socket)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def sit(server):
    """Makes a table of bots with the first seat taken, and gives that `Seat`."""
    with contextlib.ExitStack() as stack:
        yield lambda *args, **kwargs: stack.enter_context(contextlib.closing(Seat(server.url, *args, **kwargs)))
