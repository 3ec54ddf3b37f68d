"""Finds, presses and checks the page's controls, in any game."""

import contextlib
import math
import random
import re
import time
import weakref
from urllib.parse import urlsplit

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect
from serving import TIMEOUT

from browser.tabs import BLANK

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 740}
# Text that would run a script if the page took it for markup.
HTML = "<img src=x onerror=alert(1)><b>hi</b>"
MAX_CLICKS = 3000
# Seconds to wait for a control before seeing whether the table has moved on.
RETRY_SECONDS = 5
# The page redraws a frame after a tap.
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Taps within so many seconds and pixels of each other are one to the page, with a margin.
DOUBLE_TAP_SECONDS = 0.36
DOUBLE_TAP_PIXELS = 45
_LAST_TAPS = weakref.WeakKeyDictionary()
_INTO_VIEW = """(target) => {
  target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

# In order of preference: controls that lead to a main move, then to an optional one such as discarding, then any.
MOVE_SELECTORS = [".lit[data-move], .button[data-move]:not(.plain)", ".button[data-move]", "[data-move]"]
# Clicks at random from inside the page, where no other player's move can come between finding a control and clicking.
CLICKER = """([selectors, lastVersion]) => {
  window.clicks = 0;
  setInterval(() => {
    window.stopped ||= document.querySelector(".playing")?.dataset.version >= lastVersion
      || Boolean(document.querySelector("[data-outcome]"));
    if (window.stopped) return;
    if (!document.querySelector(".prompt.mine, .pass-device, [data-move=pass]")) return;
    const found = selectors.map((each) => document.querySelectorAll(each)).find((all) => all.length);
    found?.[Math.floor(Math.random() * found.length)].click();
    window.clicks += Boolean(found);
  }, 20);
}"""


def load(page, address):
    """Loads an address afresh, even if only its part after the # differs from the tab's present one."""
    if urlsplit(page.url).path == urlsplit(address).path:
        page.goto(BLANK)
    page.goto(address)


def expect_version(page, version):
    expect(page.locator(".playing")).to_have_attribute("data-version", str(version))


def expect_moved_on(page, table):
    """Waits until the page shows another version than that of `table`."""
    expect(page.locator(f'.playing:not([data-version="{table["version"]}"])')).to_be_visible()


def control(page, pick):
    """A control that can be chosen now, by the name that a move's `picks` give it."""
    return page.locator(f'[data-move="{pick}"]').first


def board_item(page, pick):
    """A card, space or other item on the board, whether or not it can be chosen."""
    return page.locator(f'[data-at="{pick}"]').first


def offered(page):
    """The names of all the controls that can be chosen now."""
    return set(page.locator("[data-move]").evaluate_all("all => all.map(each => each.dataset.move)"))


def pick_all(page, picks):
    """Clicks each of `picks` that has not filled itself in."""
    for pick, following in zip(picks, [*picks[1:], None], strict=True):
        if following and pick.startswith("do:"):
            # A button that has filled itself in leaves no trace, but for the step after it.
            control(page, pick).or_(control(page, following)).first.wait_for()
            if not control(page, pick).count():
                continue
        if not page.locator(f'[data-at="{pick}"][aria-pressed="true"]').count():
            control(page, pick).click()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def avoid_double_tap(page, x, y):
    """Before a tap near the last one, waits until the page will not take the two for a double tap."""
    last = _LAST_TAPS.get(page)
    if last and math.dist(last, (x, y)) < DOUBLE_TAP_PIXELS:
        page.wait_for_timeout(DOUBLE_TAP_SECONDS * 1000)
    _LAST_TAPS[page] = x, y


def tap(locator, timeout=None):
    """Taps with a finger, slowly enough that it is never half of a double tap."""
    avoid_double_tap(locator.page, *locator.evaluate(_INTO_VIEW, timeout=timeout))
    locator.tap(timeout=timeout)


def press_again(page, key):
    """Presses a key that may just have been pressed. Another key in between tells the page that it is no repeat."""
    page.keyboard.press("Shift")
    page.keyboard.press(key)


def sent_moves(page):
    """A list that grows with each move that the page sends."""
    sent = []
    page.on("request", lambda request: "/actions" in request.url and sent.append(request.post_data_json))
    return sent


def seed_new_tables(page, seed, **options):
    """Gives the tables that this page makes a seed, and bots that never pause."""

    def rewrite(route):
        table = route.request.post_data_json
        options_now = {**table["options"], **options, "seed": seed}
        route.continue_(post_data={**table, "pace": "instant", "options": options_now})

    page.route("**/api/tables", rewrite)


def click_at_random(page, seed, touch=False, check=None, limit=None):
    """Plays to the end, or for `limit` clicks, and calls `check` before each click. Returns the number of clicks."""
    dice = random.Random(seed)
    for clicks in range(MAX_CLICKS):
        if clicks == limit:
            return clicks
        page.locator("[data-move], [data-outcome]").first.wait_for()
        version = page.locator(".playing").get_attribute("data-version")
        deadline = time.monotonic() + TIMEOUT
        if check:
            check(page)
        counts = page.evaluate("all => all.map(each => document.querySelectorAll(each).length)", MOVE_SELECTORS)
        if not any(counts):
            if page.locator("[data-outcome]").count():
                return clicks
            continue
        selector, count = next(pair for pair in zip(MOVE_SELECTORS, counts, strict=True) if pair[1])
        chosen = page.locator(selector).nth(dice.randrange(count))
        # What can be done out of turn goes away as the bots move on.
        while page.locator(".playing").get_attribute("data-version") == version:
            with contextlib.suppress(PlaywrightTimeout):
                if touch:
                    tap(chosen, timeout=RETRY_SECONDS * 1000)
                    page.evaluate(NEXT_FRAME)
                else:
                    chosen.click(timeout=RETRY_SECONDS * 1000)
                break
            assert time.monotonic() < deadline, f"{selector} cannot be reached."
    raise AssertionError("The game never ended.")


def check_touch_layout(page):
    """Checks that nothing scrolls sideways, and that every control is a button of 40 pixels, on the screen."""
    faults = page.evaluate(
        """() => {
          const faults = [];
          for (const each of [document.documentElement, ...document.querySelectorAll("main *")]) {
            const scrolls = each === document.documentElement || getComputedStyle(each).overflowX === "auto";
            if (scrolls && each.scrollWidth > each.clientWidth) faults.push(`${each.className} scrolls sideways`);
          }
          for (const each of document.querySelectorAll("[data-move]")) {
            const { width, height, left, right } = each.getBoundingClientRect();
            if (each.tagName !== "BUTTON") faults.push(`${each.dataset.move} is no button`);
            if (Math.min(width, height) < 39.95) faults.push(`${each.dataset.move} is ${width} by ${height}`);
            if (left < 0 || right > innerWidth) faults.push(`${each.dataset.move} is off the screen`);
          }
          return faults;
        }"""
    )
    assert not faults, faults


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sit_down(page, name, deck=None):
    page.get_by_label(re.compile("^(Your|Their) name")).fill(name)
    if deck:
        page.get_by_role("radio", name=f"{deck}:").check()
    button(page, "Take a seat").click()


def open_menu(page, *names):
    """Opens the table's menu, and presses these buttons in turn."""
    button(page, "Menu").click()
    for name in names:
        button(page, name).click()


def say(page, words):
    page.get_by_label("Your message").fill(words)
    button(page, "Send").click()
    expect(page.get_by_role("list", name="Chat")).to_contain_text(words)


def click_together(pages, last_version=MAX_CLICKS):
    """Plays on every page at once, to the end or up to a version of the table. Returns the number of clicks."""
    for page in pages:
        page.evaluate(CLICKER, [MOVE_SELECTORS, last_version])
    for page in pages:
        page.wait_for_function("() => window.stopped", polling=100, timeout=TIMEOUT * 5000)
    return sum(page.evaluate("window.clicks") for page in pages)


def watch_splashes(page):
    """Returns a function that waits for the splash panels, which are brief, and lists their titles."""
    page.evaluate(
        """() => new MutationObserver((changes) => {
          const added = changes.flatMap((change) => [...change.addedNodes]).filter((each) => each.matches?.(".splash"));
          if (added.length) window.splashes = added.map((each) => each.firstChild.textContent);
        }).observe(document.getElementById("app"), { childList: true })"""
    )
    return lambda: page.wait_for_function("() => window.splashes").json_value()
