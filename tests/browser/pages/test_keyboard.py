"""A whole game of each by the keyboard alone, with what a screen reader is told."""

import random

import pytest
from browser.controls import MAX_CLICKS, NEXT_FRAME, SMALL_PHONE, press_again

# The controls that lead on to a move, or else any that can be used; and where the focus is among them.
STANDING = """() => {
  const usable = [...document.querySelectorAll("[data-move]")].filter((each) => !each.closest("[inert]"));
  const over = Boolean(document.querySelector("[data-outcome]"));
  const keen = usable.flatMap((each, at) => each.matches(".lit, .button:not(.plain)") ? [at] : []);
  const { version } = document.querySelector(".playing").dataset;
  const shown = over || (usable.length && document.querySelector(".prompt.mine"));
  return shown && { over, version, keen, count: usable.length, at: usable.indexOf(document.activeElement) };
}"""
LISTEN = """() => {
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


def key_to_the_end(page, dice):
    for presses in range(MAX_CLICKS):
        now = page.wait_for_function(STANDING).json_value()
        if now["over"]:
            return presses
        if now["at"] < 0:
            page.keyboard.press("ArrowRight")
            now = page.wait_for_function(STANDING).json_value()
        wanted = dice.choice(now["keen"] or range(now["count"]))
        right, left = (wanted - now["at"]) % now["count"], (now["at"] - wanted) % now["count"]
        for key in ["ArrowLeft"] * left if left < right else ["ArrowRight"] * right:
            page.keyboard.press(key)
        press_again(page, dice.choice(["Enter", "Space"]))
        page.evaluate(NEXT_FRAME)
    raise AssertionError("The game never ended.")


@pytest.mark.parametrize(
    ("game", "players", "options"), [("smash-masters", 2, {}), ("squad-high", 1, {"difficulty": "hard"})]
)
def test_a_whole_game_by_keyboard_is_announced(new_page, join_bots, game, players, options):
    page, seat = new_page(SMALL_PHONE), join_bots(game, players, seed=6, **options)
    seat.show(page)
    before = len(seat.table()["log"])
    page.evaluate(LISTEN)
    tab_to(page, "[data-move]")
    assert key_to_the_end(page, random.Random(4)) > 20

    names = [player["name"] for player in seat.table()["players"]]
    events = [
        "".join(["you", *names[1:]][each["seat"]] if "seat" in each else each["text"] for each in event["phrases"])
        for event in seat.table()["log"][before:]
    ]
    assert [line.lower() for line in page.evaluate("heard")] == [
        line.lower().replace("you’s", "your") for line in events
    ]
    tab_to(page, "[data-outcome] a")
