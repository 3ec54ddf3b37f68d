"""How soon a tap shows on a phone with its CPU slowed: python benchmarks/taps.py [--slowdown 4] [--taps 60]

"Shown" is the browser's own figure, from the Event Timing API: from the touch to the next frame on the screen, in which
the touched thing flashes. "Redrawn" runs from the finger's lifting to the first frame with the board changed.
"""

import argparse
import random
import shutil
import statistics
import tempfile
from typing import Any

from hosting import HOST, serving
from playwright.sync_api import CDPSession, Locator, Page, sync_playwright

TABLES = [("smash-masters", 2), ("smash-masters", 8), ("squad-high", 4), ("squad-high", 8)]
# The browser reports no event that is quicker than this.
SHORTEST_EVENT = 16
# In milliseconds: a finger stays down for a moment, and a person looks before the next tap.
PRESS = 80
PAUSE = 700
WATCH = f"""() => {{
  window.timings = [];
  new PerformanceObserver((list) => timings.push(...list.getEntries().filter((each) => each.interactionId)))
    .observe({{ type: "event", durationThreshold: {SHORTEST_EVENT} }});
  let lifted;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  new MutationObserver(() => {{
    const since = lifted;
    lifted = undefined;
    if (!since) return;
    const channel = new MessageChannel();
    channel.port1.onmessage = () => (window.redrawn = performance.now() - since);
    requestAnimationFrame(() => channel.port2.postMessage(null));
  }}).observe(document.querySelector("main"), {{ subtree: true, childList: true, attributes: true }});
}}"""
OVER = "[data-outcome], .knocked-out"
CHOICES = f".prompt.mine, {OVER}"
ENABLED = "main :is(.lit, .button[data-move]:not(.plain)):not([inert] *)"


def sit(page: Page, game: str, players: int, seed: int) -> None:
    table = {"game": game, "seats": ["human"] + ["normal"] * (players - 1), "options": {"seed": seed}}
    made: Any = page.request.post("/api/tables", data={**table, "pace": "instant"}).json()
    seat: Any = page.request.post(f"/api/tables/{made['id']}/seats", data={"name": "Sam"}).json()
    page.goto(f"/t/{made['id']}#token={seat['token']}")
    page.wait_for_load_state("networkidle")
    page.evaluate(WATCH)


def tap(page: Page, device: CDPSession, thing: Locator) -> None:
    thing.scroll_into_view_if_needed()
    page.wait_for_timeout(PAUSE)
    box: Any = thing.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate("timings.length = 0; window.redrawn = 0")
    device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(PRESS)
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(PAUSE)


def time_taps(page: Page, device: CDPSession, game: str, players: int, count: int) -> tuple[list[float], list[float]]:
    dice = random.Random(1)
    shown: list[float] = []
    redrawn: list[float] = []
    sit(page, game, players, 1)
    while len(shown) < count:
        page.locator(CHOICES).first.wait_for()
        if page.locator(OVER).count():
            sit(page, game, players, len(shown) + 1)
            continue
        choices = page.locator(ENABLED) if page.locator(ENABLED).count() else page.locator("[data-move]")
        if not choices.count():
            continue
        tap(page, device, choices.nth(dice.randrange(choices.count())))
        # A tap that changed nothing missed its mark.
        if took := page.evaluate("redrawn"):
            redrawn.append(took)
            shown.append(max([SHORTEST_EVENT, *page.evaluate("timings.map((each) => each.duration)")]))
    return shown, redrawn


def summary(times: list[float]) -> str:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    late = sum(each > 100 for each in times)
    return f"median {statistics.median(times):.0f} ms, 95th percentile {high:.0f}, {late} of {len(times)} over 100"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--taps", type=int, default=60)
    parser.add_argument("--game")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, serving(f"{folder}/tables.db") as server, sync_playwright() as tool:
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = tool.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        for game, players in [table for table in TABLES if given.game in (None, table[0])]:
            with browser.new_context(
                base_url=f"http://{HOST}:{server.port}", viewport={"width": 360, "height": 740}, has_touch=True
            ) as context:
                page = context.new_page()
                device = context.new_cdp_session(page)
                device.send("Emulation.setCPUThrottlingRate", {"rate": given.slowdown})
                shown, redrawn = time_taps(page, device, game, players, given.taps)
            print(f"{game}, {players} players\n  shown: {summary(shown)}\n  redrawn: {summary(redrawn)}", flush=True)


if __name__ == "__main__":
    main()
