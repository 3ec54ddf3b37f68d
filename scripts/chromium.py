"""Finds or installs a Chromium for the browser tests."""

import os
import platform
import shutil
import sys
from pathlib import Path
from typing import Final

from environment import say
from system import apt_install, as_root, succeeds

# The headless shell is Chromium without its windows, and runs the tests in two thirds of the time.
SHELL: Final = "chromium-headless-shell"
NAMES: Final = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MACOS_APPS: Final = [
    f"{folder}/{app}.app/Contents/MacOS/{app}"
    for app in ("Chromium", "Google Chrome")
    for folder in ("/Applications", "~/Applications")
]


def find_or_install() -> str:
    """Returns the browser's full path, or an empty string for Playwright's own browser."""
    if setting := os.environ.get("CAPETABLE_CHROMIUM"):
        if path := _working(setting):
            return path
        raise SystemExit(f"CAPETABLE_CHROMIUM is {setting!r}, which does not run. Give Chromium's path, or unset it.")
    if path := _find():
        return path
    if _playwright_launches():
        return ""
    if _install_debians() and (path := _find()):
        return path
    if _install_playwrights():
        return ""
    raise SystemExit("No Chromium could be installed. Install Chromium or Chrome, or set CAPETABLE_CHROMIUM to one.")


def _find() -> str | None:
    return next(filter(None, map(_working, [*NAMES, *MACOS_APPS])), None)


def _working(name: str) -> str | None:
    path = shutil.which(Path(name).expanduser())
    # Ubuntu's chromium-browser may be a stub that only asks for a snap.
    return str(Path(path).absolute()) if path and succeeds(path, "--version", quiet=True) else None


def _install_debians() -> bool:
    return not _is_ubuntu() and (apt_install(SHELL) or apt_install("chromium"))


def _install_playwrights() -> bool:
    say("Downloading Playwright's Chromium")
    playwright = [sys.executable, "-m", "playwright"]
    if not succeeds(*playwright, "install", "chromium"):
        return False
    if _playwright_launches():
        return True
    say("Installing the system libraries that it needs")
    return as_root() is not None and succeeds(*playwright, "install-deps", "chromium") and _playwright_launches()


def _playwright_launches() -> bool:
    probe = "from playwright.sync_api import sync_playwright\nwith sync_playwright() as p: p.chromium.launch().close()"
    return succeeds(sys.executable, "-c", probe, quiet=True)


def _is_ubuntu() -> bool:
    """Whether this is Ubuntu, whose `chromium` package holds no browser."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    return "ubuntu" in f"{release['ID']} {release.get('ID_LIKE', '')}".split()
