"""The guided first games, followed as a learner would: by reading, and by touching what the finger points at."""

import pytest
from browser.controls import SMALL_PHONE, avoid_double_tap, board_item, control, expect_moved_on, offered, tap
from playwright.sync_api import expect

import capetable

# Once the guide waits for the learner and points at something in reach: its words, and where to tap.
NEXT_TAP = """() => {
  const guide = document.querySelector(".lesson");
  if (!guide) return { over: true };
  const target = document.querySelector('[data-move="next"], .hinted[data-move]');
  const pointers = [...document.querySelectorAll(".pointer")];
  if (!target || pointers.some((each) => each.hidden)) return false;
  const finger = document.querySelector(".pointer.touch");
  if (finger && finger.dataset.pointsAt !== target.dataset.move) return false;
  const { x, y, width, height } = target.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  if (document.elementFromPoint(...spot)?.closest("[data-move]") !== target) return false;
  const [title, words] = [guide.querySelector("h2").textContent, guide.querySelector("p").textContent];
  // The bot plays on behind the last tips, which is no reason to tap one twice.
  const moment = finger ? `${document.querySelector(".playing").dataset.version} ${words}` : words;
  return moment !== window.last && { title, words, spot, moment };
}"""


def start_lesson(page, title):
    page.route(
        "**/api/tables", lambda route: route.continue_(post_data={**route.request.post_data_json, "pace": "instant"})
    )
    page.goto("/")
    page.get_by_role("button", name=title).click()
    page.get_by_role("button", name="Learn in").click()
    expect(control(page, "next")).to_be_visible()


def follow_lesson(page):
    """Taps the spot that is pointed at, with no scrolling of its own. Returns the tips' titles and their texts."""
    titles, said = [], []
    while not (now := page.wait_for_function(NEXT_TAP).json_value()).get("over"):
        titles += [now["title"]] * (now["title"] not in titles)
        said.append(now["words"])
        page.evaluate("moment => { window.last = moment }", now["moment"])
        avoid_double_tap(page, *now["spot"])
        page.touchscreen.tap(*now["spot"])
    return titles, said


@pytest.mark.parametrize(
    ("name", "ideas"),
    [
        ("smash-masters", {"Attack", "Counter", "Team-Up", "Power", "Story", "Super"}),
        ("squad-high", {"Study", "Prep", "Chat", "Meetup", "Fight", "Teamwork", "End of Day", "Clues"}),
    ],
)
def test_a_guided_game_runs_to_its_end_on_a_small_phone(new_page, name, ideas):
    game, page = capetable.game(name), new_page(SMALL_PHONE, touch=True)
    start_lesson(page, game.title)
    titles, said = follow_lesson(page)
    assert set(titles) >= ideas
    assert {line["text"] for line in game.lesson.script if isinstance(line, dict)} <= set(said)
    if name == "smash-masters":
        expect(page.locator("[data-outcome]")).to_contain_text("You win!")
        tap(page.get_by_role("button", name="Rematch"))
        expect(page.get_by_role("button", name="Pick for me")).to_be_visible()
    else:
        expect(page.get_by_role("button", name="Hint")).to_be_visible()
        assert len(offered(page)) > 3
    expect(page.locator(".lesson")).to_have_count(0)
    if name == "squad-high":
        version = page.locator(".playing").get_attribute("data-version")
        tap(page.get_by_role("button", name="Patrol").first)
        tap(control(page, "do:go"))
        expect_moved_on(page, {"version": version})
        # The guide has told of that Clue already.
        expect(page.locator(".sq-clue-notice")).to_be_hidden()
        page.goto("/")
        expect(page.get_by_role("radio", name="Easy")).to_be_checked()
        expect(page.get_by_role("checkbox", name="Notebook")).to_be_checked()


def test_a_guest_can_learn_before_sitting_down(page, host_table):
    host_table(names=["Sam"]).show(page)
    page.get_by_role("button", name="Learn in 5 minutes").click()
    expect(page.locator(".lesson")).to_contain_text("Welcome!")
    page.go_back()
    expect(page.get_by_role("group", name="Your deck is")).to_be_visible()


def test_a_guided_game_holds_to_its_script_until_it_is_skipped(new_page):
    page = new_page(SMALL_PHONE)
    start_lesson(page, "Super Powered Smash Masters")
    board_item(page, "stack:cat-lady").click()
    expect(page.locator(".note")).to_contain_text("Read the guide’s tip first")
    page.get_by_role("button", name="Dismiss").click()
    control(page, "next").click()
    board_item(page, "stack:chillax").click()
    expect(page.locator(".note")).to_contain_text("follow the finger")
    assert offered(page) == {"stack:cat-lady"}

    page.reload()
    page.get_by_role("button", name="Skip the guide").click()
    expect(page.locator(".line-up .lit")).to_have_count(6)
    page.reload()
    page.get_by_role("button", name="Pick for me").click()
    page.get_by_role("button", name="Ready!").click()
    expect(page.locator(".prompt.mine")).to_contain_text("Your turn")
    expect(page.locator(".lesson")).to_have_count(0)
