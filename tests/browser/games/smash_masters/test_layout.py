"""Every kind of prompt of Smash Masters fits a small screen, and its cards can be read, at any number of players."""

import pytest
from browser.controls import DESKTOP, NEXT_FRAME, board_item, button, control, sent_moves
from browser.fit import SCREENS, check_fit, open_with_fake_socket
from browser.games.smash_masters.positions import PACK, positions
from browser.tables import HostedTable
from playwright.sync_api import expect
from recording import finished
from smash_table import stage_standard

from capetable.games.smash_masters.arrays.observation import PROMPTS

# The height of the account of skipped moves, which is the tallest strip that stays over the board.
ADD_STRIP = "document.querySelector('.strips').style.minHeight = '44px'"
UNREADABLE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (each) => `${each.className} "${each.textContent.slice(0, 30)}"`;
  const isClipped = (each) => each.scrollHeight > each.clientHeight + 2;
  const isCovered = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const [across, down] = [x + width / 2, [y + 3, y + height - 3]];
    const isItself = (top) => each.contains(top) || top?.matches(".whole-seat, .whole-seat *");
    return !down.every((at) => isItself(document.elementFromPoint(across, at)));
  };
  const hasNoGist = (card) => ![...card.querySelectorAll(".gist, .text")].some((each) => each.checkVisibility());
  return [
    ...all(".rivals, .caption, .battle p, .gist > span").filter(isClipped).map((each) => `${name(each)} is clipped`),
    ...all(".rival-tab, .member .spot, .hand .touchable, .options button, .result .button")
      .filter(isCovered).map((each) => `${name(each)} is out of sight`),
    ...all(".hand .card, .seat:not(.small) .member .card").filter(hasNoGist).map((each) => `${name(each)} has no gist`),
  ];
}"""


@pytest.fixture
def open_table(new_page, join_bots):
    def open_for(players):
        page, seat = new_page(SCREENS[1]), join_bots("smash-masters", players, pack=PACK)
        names = [player["name"] for player in seat.table()["players"]]
        return page, open_with_fake_socket(page, seat), names

    return open_for


def position(players, wanted):
    return next(state for name, state in positions(players) if name == wanted)


def test_there_is_a_position_for_every_kind_of_prompt():
    assert len({state.view(0).data()["prompt"] for _, state in positions(2)}) == len(PROMPTS)


@pytest.mark.parametrize(
    "players", [2, pytest.param(3, marks=pytest.mark.soak), 4, pytest.param(6, marks=pytest.mark.soak), 8]
)
def test_every_prompt_fits_under_a_strip_with_every_rival_in_sight(refusals, open_table, players):
    page, show, names = open_table(players)
    page.evaluate(ADD_STRIP)
    faults = []
    for name, state in positions(players):
        show(state)
        for size in SCREENS:
            page.set_viewport_size(size)
            page.evaluate(NEXT_FRAME)
            check_fit(page, ".hand .touchable, .rivals .player-name")
            assert set(page.locator(".rivals .player-name").all_text_contents()) == set(names[1:]), (name, size)
            faults += [f"{name}, {size['width']} wide: {fault}" for fault in page.evaluate(UNREADABLE)]
    assert not faults, "\n".join(faults)


def test_a_crowded_table_draws_the_teams_in_the_action_and_opens_any_other(open_table):
    page, show, names = open_table(8)
    teams, tabs = page.locator(".seat.far"), page.get_by_role("navigation", name="Rivals").get_by_role("button")

    show(position(8, "battle"))
    expect(tabs).to_have_count(7)
    expect(teams).to_have_attribute("aria-label", names[7])
    expect(teams.locator(".gist").last).to_contain_text("Stun an end rival")
    expect(tabs.first.locator(".in-danger")).to_have_text("2 left")
    expect(tabs.locator(".in-danger")).to_have_count(1)
    tabs.nth(2).click()
    expect(page.get_by_role("region", name=names[3]).locator(".gist").first).to_be_visible()
    expect(page.get_by_role("region", name="The battle")).to_be_in_viewport(ratio=1)


def test_on_my_turn_any_rival_can_be_read_and_aimed_at_with_no_move_made(open_table):
    page, show, names = open_table(8)
    sent, team = sent_moves(page), page.get_by_role("region", name=names[7])
    show(position(8, "turn"))
    expect(page.locator(".seat.far")).to_have_count(7)

    team.locator(".rival-tab").click()
    expect(team.locator(".gist").first).to_be_visible()
    button(page, "All rivals").click()
    board_item(page, "spot:42").click()
    expect(page.get_by_role("dialog")).to_contain_text("Gila Dancer")
    page.keyboard.press("Escape")

    for pick in ("hand:smash", "spot:0"):
        board_item(page, pick).click()
    for seat in range(1, 8):
        expect(control(page, f"spot:{seat * 6}")).to_be_in_viewport(ratio=1)
    check_fit(page, ".hand .touchable")
    assert not sent


@pytest.mark.parametrize("players", [2, 8])
def test_the_ending_fits_with_its_report(new_page, server, players):
    page = HostedTable.stored(server, finished("smash-masters", players), people=[0]).show(new_page(SCREENS[0]), 0)
    expect(page.locator(".match-report")).to_be_visible()
    page.evaluate(ADD_STRIP)
    for size in SCREENS:
        page.set_viewport_size(size)
        page.evaluate(NEXT_FRAME)
        check_fit(page, ".result, .result .button, .match-report")


def test_a_crowded_tablet_and_desktop_show_every_gist(open_table):
    page, show, _ = open_table(8)
    show(position(8, "turn"))
    for size in ({"width": 820, "height": 1180}, DESKTOP):
        page.set_viewport_size(size)
        expect(page.locator(".member .gist:visible")).to_have_count(24)
        check_fit(page, ".hand .touchable, .member .spot")
        assert not page.evaluate(UNREADABLE)


def test_the_question_before_a_losing_move_fits(open_table):
    page, show, _ = open_table(8)
    game = stage_standard(players=8, teams=[["Zebro"]], stacks=[[]], hands=[["Team-Up"]] * 2, turn=1)
    show(game.play(game.options("Team-Up against Zebro")[0]).state)
    page.evaluate(ADD_STRIP)
    control(page, "do:decline").click()
    expect(page.locator(".prompt-line.losing")).to_be_visible()
    for size in SCREENS:
        page.set_viewport_size(size)
        page.evaluate(NEXT_FRAME)
        check_fit(page, ".hand .touchable")
        assert not page.evaluate(UNREADABLE)
