"""A pack's largest numbers leave everything on the screen."""

import pytest
from browser.controls import DESKTOP, SMALL_PHONE
from browser.tables import at_prompt

PACK = {
    "format": 1,
    "game": "squad-high",
    "name": "Large",
    "extends": "standard",
    "numbers": {"health": 1000, "damage_tokens": 1000},
    "grades": {"track": [{"letter": letter, "allowance": 40} for letter in "ABCDEFGHIJKL"]},
    "squad": [{"heroes": 4, "days": 12, "clues_at": [2, 5, 8], "schoolwork": 6}],
}
# The counts that are off the screen, or that lie under another.
HIDDEN_COUNTS = """() => {
  const parts = [...document.querySelectorAll(".sq-supply, .sq-clue, .sq-my-board :is(.sq-grades li, .sq-counts > *)")];
  const boxes = parts.map((each) => each.getBoundingClientRect());
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const unseen = (box) => box.right > innerWidth || box.width < 15 || boxes.some((b) => b !== box && meet(box, b));
  return [parts.length, parts.filter((_, at) => unseen(boxes[at])).map((each) => each.outerHTML.slice(0, 80))];
}"""


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_clues_and_every_count_stay_in_sight(new_page, join_bots, size):
    seat, page = join_bots("squad-high", 4, pack=PACK), new_page(size)
    seat.play_until(at_prompt("turn"))
    seat.show(page)
    assert page.evaluate(HIDDEN_COUNTS) == [19, []]
