"""Starts Chromium, and reuses its tabs from test to test, since a page loads in half the time in a used tab."""

import contextlib
import os
import shutil
from unittest import mock

from serving import TIMEOUT

CHROMIUM_FLAGS = [
    # No request can leave this machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # The rest save processor time. No test reads the screen or listens, so few pixels are drawn and nothing is played.
    "--force-gpu-mem-available-mb=1",
    "--disable-audio-output",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # No page lives long enough to repay the optimising compiler.
    "--js-flags=--no-turbofan",
]
# An address that runs no script. Unlike about:blank, it keeps the tab's process and that process's caches.
BLANK = "/healthz"
STORAGE = "local_storage,indexeddb,cookies"
CLOCK_METHODS = ("install", "fast_forward", "pause_at", "run_for", "set_fixed_time", "set_system_time")


def launch_chromium(playwright):
    path = os.environ.get("CAPETABLE_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


class Tabs:
    """Lends out tabs on one server. Each has a browser profile of its own, with nothing stored."""

    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        # Keyed by whether they have a touch screen, which cannot be changed later.
        self._idle = {False: [], True: []}

    @contextlib.contextmanager
    def borrow(self, touch, cold=False):
        """A `cold` tab is a new one, with nothing in its HTTP cache."""
        page = self._idle[touch].pop() if self._idle[touch] and not cold else self._open(touch)
        with contextlib.ExitStack() as stack:
            listeners = _spy(stack, page, "on")
            # These cannot be undone, so a tab is not lent out again after a call to any of them.
            lasting = [
                *(_spy(stack, page, name) for name in ("add_init_script", "expose_function", "route_web_socket")),
                *(_spy(stack, page.context, name) for name in ("add_init_script", "expose_function", "new_page")),
                *(_spy(stack, page.clock, name) for name in CLOCK_METHODS),
                *(_spy(stack, page.context, name) for name in ("on", "route", "set_offline")),
            ]
            yield page
        if page.is_closed() or any(spy.called for spy in lasting):
            page.context.close()
            return
        # This also delivers the test's last events, while its listeners are still there.
        page.mouse.move(0, 0)
        for call in listeners.call_args_list:
            page.remove_listener(*call.args)
        self._clear(page)
        self._idle[touch].append(page)

    def _open(self, touch):
        # The service worker would outlive a test, and hide pages from `route`.
        context = self._browser.new_context(base_url=self._url, has_touch=touch, service_workers="block")
        context.set_default_timeout(TIMEOUT * 1000)
        return context.new_page()

    def _clear(self, page):
        page.goto(BLANK)
        page.unroute_all(behavior="ignoreErrors")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Storage.clearDataForOrigin", {"origin": self._url, "storageTypes": STORAGE})
        devtools.detach()


def _spy(stack, owner, method):
    return stack.enter_context(mock.patch.object(owner, method, wraps=getattr(owner, method)))
