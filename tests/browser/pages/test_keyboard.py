"""Each game by the keyboard alone, with what a screen reader is told. The soak tests play to the end."""

import random

import pytest
from browser.controls import MAX_CLICKS, NEXT_FRAME, SMALL_PHONE, press_again

# The controls that lead on to a move, or else any that can be used; and where the focus is among them.
CONTROLS = """() => {
  const usable = [...document.querySelectorAll("[data-move]")].filter((each) => !each.closest("[inert]"));
  const over = Boolean(document.querySelector("[data-outcome]"));
  const main = usable.flatMap((each, at) => each.matches(".lit, .button:not(.plain)") ? [at] : []);
  const { version } = document.querySelector(".playing").dataset;
  const shown = over || (usable.length && document.querySelector(".prompt.mine"));
  return shown && { over, version, main, count: usable.length, at: usable.indexOf(document.activeElement) };
}"""
RECORD_ANNOUNCEMENTS = """() => {
  window.heard = [];
  new MutationObserver((changes) =>
    heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((each) => each.textContent))),
  ).observe(document.querySelector("[role=log]"), { childList: true });
}"""


def tab_to(page, selector):
    for _ in range(200):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab never reaches {selector}.")


def play_by_keys(page, dice, limit):
    """Presses controls at random, to the end or `limit` times. Returns the number of presses."""
    for presses in range(MAX_CLICKS):
        now = page.wait_for_function(CONTROLS).json_value()
        if now["over"] or presses == limit:
            return presses
        if now["at"] < 0:
            page.keyboard.press("ArrowRight")
            now = page.wait_for_function(CONTROLS).json_value()
        wanted = dice.choice(now["main"] or range(now["count"]))
        right, left = (wanted - now["at"]) % now["count"], (now["at"] - wanted) % now["count"]
        for key in ["ArrowLeft"] * left if left < right else ["ArrowRight"] * right:
            page.keyboard.press(key)
        press_again(page, dice.choice(["Enter", "Space"]))
        page.evaluate(NEXT_FRAME)
    raise AssertionError("The game never ended.")


@pytest.mark.parametrize(
    ("game", "players", "options"), [("smash-masters", 2, {}), ("squad-high", 1, {"difficulty": "hard"})]
)
def test_a_game_by_keyboard_is_announced(new_page, join_bots, soak, game, players, options):
    page, seat = new_page(SMALL_PHONE), join_bots(game, players, seed=6, **options)
    seat.show(page)
    before = len(seat.table()["log"])
    page.evaluate(RECORD_ANNOUNCEMENTS)
    tab_to(page, "[data-move]")
    if soak:
        assert play_by_keys(page, random.Random(4), limit=None) > 20
    else:
        play_by_keys(page, random.Random(4), limit=12)
        assert seat.table()["version"] > players
        seat.concede()
        page.locator("[data-outcome]").wait_for()

    names = [player["name"] for player in seat.table()["players"]]
    events = [
        "".join(["you", *names[1:]][each["seat"]] if "seat" in each else each["text"] for each in event["phrases"])
        for event in seat.table()["log"][before:]
    ]
    assert [line.lower() for line in page.evaluate("heard")] == [
        line.lower().replace("you’s", "your") for line in events
    ]
    tab_to(page, "[data-outcome] a")
