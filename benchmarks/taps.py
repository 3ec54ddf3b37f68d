"""How soon a tap shows on a phone with its CPU slowed: python benchmarks/taps.py [--slowdown 4] [--taps 60]

The figure is the browser's own, from the Event Timing API: from the touch to the next frame on the screen.
"""

import argparse
import random
import shutil
import statistics
import tempfile
from typing import Any

from hosting import HOST, serving
from playwright.sync_api import Page, sync_playwright

TABLES = [("smash-masters", 2), ("smash-masters", 8), ("squad-high", 4), ("squad-high", 8)]
# The browser reports no event that is quicker than this.
FLOOR = 16
# A person looks before the next tap, in milliseconds.
LOOK = 700
WATCH = f"""() => {{
  window.timings = [];
  new PerformanceObserver((list) => timings.push(...list.getEntries().filter((each) => each.interactionId)))
    .observe({{ type: "event", durationThreshold: {FLOOR} }});
}}"""
CHOICES = ".prompt.mine, [data-outcome]"
KEEN = "main :is(.lit, .button[data-move]:not(.plain)):not([inert] *)"


def sit(page: Page, game: str, players: int, seed: int) -> None:
    table = {"game": game, "seats": ["human"] + ["normal"] * (players - 1), "options": {"seed": seed}}
    made: Any = page.request.post("/api/tables", data={**table, "pace": "instant"}).json()
    seat: Any = page.request.post(f"/api/tables/{made['id']}/seats", data={"name": "Sam"}).json()
    page.goto(f"/t/{made['id']}#token={seat['token']}")
    page.wait_for_load_state("networkidle")
    page.evaluate(WATCH)


def time_taps(page: Page, game: str, players: int, count: int) -> list[float]:
    dice = random.Random(1)
    times: list[float] = []
    while len(times) < count:
        if not times or page.locator("[data-outcome]").count():
            sit(page, game, players, len(times) + 1)
        page.locator(CHOICES).first.wait_for()
        choices = page.locator(KEEN) if page.locator(KEEN).count() else page.locator("[data-move]")
        if not choices.count():
            continue
        chosen = choices.nth(dice.randrange(choices.count()))
        chosen.scroll_into_view_if_needed()
        page.wait_for_timeout(LOOK)
        chosen.tap()
        page.wait_for_timeout(LOOK)
        times.append(max([FLOOR, *page.evaluate("timings.splice(0).map((each) => each.duration)")]))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--taps", type=int, default=60)
    parser.add_argument("--game")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(f"{folder}/tables.db") as server, sync_playwright() as tool:
        browser = tool.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for game, players in [table for table in TABLES if given.game in (None, table[0])]:
            with browser.new_context(
                base_url=f"http://{HOST}:{server.port}", viewport={"width": 360, "height": 740}, has_touch=True
            ) as context:
                page = context.new_page()
                context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": given.slowdown})
                times = time_taps(page, game, players, given.taps)
            late = sum(each > 100 for each in times)
            print(
                f"{game}, {players} players: median {statistics.median(times):.0f} ms, "
                f"95th percentile {statistics.quantiles(times, n=20, method='inclusive')[-1]:.0f}, "
                f"worst {max(times):.0f}; {late} of {len(times)} over 100"
            )


if __name__ == "__main__":
    main()
