"""Playing any game: over HTTP to reach a position, and by clicks once there."""

import contextlib
import math
import random
import time
import weakref

import httpx
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect
from serving import PATIENCE

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 740}
MOST_CLICKS = 3000
# Seconds to wait for a control before seeing whether the table has moved on.
GLANCE = 5
# The page redraws a frame after a tap.
SETTLED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Taps within so many seconds and pixels of each other are one to the page, with a margin.
DOUBLE_TAP = 0.36
FINGER = 45
_LAST_TAPS = weakref.WeakKeyDictionary()
_INTO_VIEW = """(thing) => {
  thing.scrollIntoViewIfNeeded();
  const { x, y, width, height } = thing.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

# Controls that lead on to a move; then side doors, such as discarding; then whatever opens a side door.
KEENEST_FIRST = [".lit[data-move], .button[data-move]:not(.plain)", ".button[data-move]", "[data-move]"]


class Seat:
    """The first seat at a seeded table of bots that never pause."""

    def __init__(self, url, game, players=2, seed=1, name="Sam", pack=None, **options):
        self._http = httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=PATIENCE)
        self._dice = random.Random(seed)
        seats = ["human"] + ["normal"] * (players - 1)
        table = {"game": game, "seats": seats, "options": {"seed": seed, **options}, "pace": "instant"}
        if pack:
            table["pack"] = self._post("/packs", pack)["digest"]
        self.id = self._post("/tables", table)["id"]
        self._token = self._post(f"/tables/{self.id}/seats", {"name": name})["token"]
        self._http.headers["Authorization"] = f"Bearer {self._token}"

    def close(self):
        self._http.close()

    def table(self):
        """The table, once the bots have nothing left to do."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            table = self._http.get(f"/tables/{self.id}").raise_for_status().json()
            if table["outcome"] or table["waiting"] == [table["seat"]]:
                return table
            time.sleep(0.005)
        raise AssertionError("The bots never finished.")

    def play_until(self, wanted):
        """Play at random up to a decision that is `wanted`, and give its table, or None if the game ends first."""
        while not (table := self.table())["outcome"]:
            if wanted(table):
                return table
            move = self._dice.choice(main_moves(table) or table["actions"])
            self.play(table, move["id"])
        return None

    def play(self, table, action):
        self._post(f"/tables/{self.id}/actions", {"version": table["version"], "action": action})

    def concede(self):
        self._http.post(f"/page/tables/{self.id}/concede", json={}).raise_for_status()

    def play_out(self):
        self.play_until(lambda table: False)

    def show(self, page):
        page.goto("about:blank")
        page.goto(f"/t/{self.id}#token={self._token}")
        expect_version(page, self.table()["version"])

    def _post(self, path, body):
        return self._http.post(path, json=body).raise_for_status().json()


def main_moves(table):
    return [move for move in table["actions"] if not move.get("aside")]


def expect_version(page, version):
    expect(page.locator(".playing")).to_have_attribute("data-version", str(version))


def expect_moved_on(page, table):
    expect(page.locator(f'.playing:not([data-version="{table["version"]}"])')).to_be_visible()


def control(page, pick):
    return page.locator(f'[data-move="{pick}"]').first


def thing(page, pick):
    """Something on the table, whether or not it can be chosen."""
    return page.locator(f'[data-at="{pick}"]').first


def offered(page):
    return set(page.locator("[data-move]").evaluate_all("all => all.map(each => each.dataset.move)"))


def pick_all(page, picks):
    """Click each of `picks` that has not filled itself in."""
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


def aim(page, x, y):
    """Call it before a tap. Where the last one was, it waits until the page will not take the two for a double tap."""
    last = _LAST_TAPS.get(page)
    if last and math.dist(last, (x, y)) < FINGER:
        page.wait_for_timeout(DOUBLE_TAP * 1000)
    _LAST_TAPS[page] = x, y


def tap(locator, timeout=None):
    """A deliberate tap."""
    aim(locator.page, *locator.evaluate(_INTO_VIEW, timeout=timeout))
    locator.tap(timeout=timeout)


def press_again(page, key):
    """A deliberate key press. Any other key in between tells the page that it is no repeat, with no waiting."""
    page.keyboard.press("Shift")
    page.keyboard.press(key)


def sent_moves(page):
    """A list that grows with each move that the page sends."""
    sent = []
    page.on("request", lambda request: "/actions" in request.url and sent.append(request.post_data_json))
    return sent


def hurry_new_tables(page, seed, **options):
    """Give the tables that this page makes a seed, and bots that never pause."""

    def rewrite(route):
        table = route.request.post_data_json
        options_now = {**table["options"], **options, "seed": seed}
        route.continue_(post_data={**table, "pace": "instant", "options": options_now})

    page.route("**/api/tables", rewrite)


def click_to_the_end(page, seed, touch=False, check=None):
    """Play by the page alone, calling `check` before each click. Gives the number of clicks."""
    dice = random.Random(seed)
    for clicks in range(MOST_CLICKS):
        page.locator("[data-move], [data-outcome]").first.wait_for()
        version = page.locator(".playing").get_attribute("data-version")
        deadline = time.monotonic() + PATIENCE
        if check:
            check(page)
        counts = page.evaluate("all => all.map(each => document.querySelectorAll(each).length)", KEENEST_FIRST)
        if not any(counts):
            if page.locator("[data-outcome]").count():
                return clicks
            continue
        selector, count = next(pair for pair in zip(KEENEST_FIRST, counts, strict=True) if pair[1])
        chosen = page.locator(selector).nth(dice.randrange(count))
        # What can be done out of turn goes away as the bots move on.
        while page.locator(".playing").get_attribute("data-version") == version:
            with contextlib.suppress(PlaywrightTimeout):
                if touch:
                    tap(chosen, timeout=GLANCE * 1000)
                    page.evaluate(SETTLED)
                else:
                    chosen.click(timeout=GLANCE * 1000)
                break
            assert time.monotonic() < deadline, f"{selector} cannot be reached."
    raise AssertionError("The game never ended.")


def check_fit_for_fingers(page):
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
