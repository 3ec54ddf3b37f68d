"""The replay page, on both games' boards."""

import json
import re

import pytest
from browser.controls import DESKTOP, PHONE, SMALL_PHONE, button, check_touch_layout
from browser.tables import call
from playwright.sync_api import expect
from recording import finished, left_the_script, record_of

from capetable.core.replay import Replay

SMASH, SQUAD = "smash-masters", "squad-high"


@pytest.fixture
def open_replay(server):
    """Uploads a record, and opens its replay."""

    def opened(page, record, position=""):
        made = call(server, "POST", "/api/page/records", record)
        page.goto(f"/t/{made['id']}/replay{position}")
        page.locator(".replay").wait_for()

    return opened


def expect_position(page, step, seat="all"):
    expect(page.locator(f'.replay[data-step="{step}"][data-seat="{seat}"]')).to_be_visible()
    expect(page).to_have_url(re.compile(f"#step={step}&seat={seat}$"))


def test_buttons_keys_and_the_slider_step_and_a_reload_keeps_the_place(page, open_replay):
    state = finished(SMASH)
    last = len(state.record.actions)
    open_replay(page, record_of(state))
    expect_position(page, 0)
    button(page, "Forward").click()
    expect(page.locator(".status")).to_contain_text("Ann: Field ")
    for key in ["ArrowRight"] * 4 + ["ArrowLeft"]:
        page.keyboard.press(key)
    expect_position(page, 4)
    button(page, "Last").click()
    expect_position(page, last)
    expect(page.locator("[data-outcome]")).to_contain_text(f"{['Ann', 'Bo'][state.outcome.winners[0]]} won!")
    button(page, "Back").click()
    expect(page.locator("[data-outcome]")).to_have_count(0)

    page.get_by_role("slider").fill("12")
    page.get_by_label("Whose view").select_option(label="Bo’s view")
    expect_position(page, 12, 1)
    page.reload()
    expect_position(page, 12, 1)
    expect(page.locator(".log li")).to_have_count(len(Replay(state).log(1, 12)))
    button(page, "First").click()
    expect_position(page, 0, 1)

    page.evaluate(f"location.hash = 'step={last - 2}&seat=spectator'")
    expect_position(page, last - 2, "spectator")
    button(page, "Play").click()
    expect_position(page, last, "spectator")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_all_cards_up_shows_hands_that_a_seat_s_view_does_not(page, open_replay):
    state = finished(SMASH)
    cards = state.game.catalogue()["cards"]
    hands = [[cards[card]["name"] for card in Replay(state).position(9).view(seat).data()["hand"]] for seat in (0, 1)]
    open_replay(page, record_of(state, seats=["normal", "normal"]), "#step=9")
    for name, hand in zip(["Ann", "Bo"], hands, strict=True):
        expect(page.get_by_role("region", name=name).locator(".open-cards-hand .name")).to_have_text(hand)
    page.get_by_label("Whose view").select_option("1")
    expect(page.locator(".hand .name")).to_have_text(hands[1])
    expect(page.locator(".open-cards")).to_have_count(0)
    expect(page.locator(".far")).to_contain_text("normal bot")
    expect(page.locator(".near")).not_to_contain_text("normal bot")
    page.locator(".hand button").first.click()
    expect(page.get_by_role("dialog")).to_contain_text(hands[1][0])


def test_all_cards_up_shows_every_trait_the_clues_and_the_villain(page, open_replay):
    open_replay(page, record_of(finished(SQUAD)), "#step=3")
    expect(page.locator(".sq-classmate .sq-token.peeked")).to_have_count(24)
    expect(page.locator(".sq-clue.future")).to_have_count(3)
    expect(page.locator(".sq-classmate.villain")).to_have_count(1)
    page.get_by_label("Whose view").select_option("spectator")
    expect_position(page, 3, "spectator")
    expect(page.locator(".sq-token.peeked, .sq-clue.future, .sq-classmate.villain")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "players", "size"),
    [(SMASH, 2, SMALL_PHONE), (SMASH, 8, PHONE), (SMASH, 8, DESKTOP), (SQUAD, 1, DESKTOP), (SQUAD, 8, SMALL_PHONE)],
)
def test_every_view_fits_and_offers_no_move(new_page, open_replay, game, players, size):
    state = finished(game, players)
    last = len(state.record.actions)
    page = new_page(size)
    open_replay(page, record_of(state))
    for seat in ("all", players - 1):
        for step in (0, players + 1, last // 2, last):
            page.evaluate(f"location.hash = 'step={step}&seat={seat}'")
            expect_position(page, step, seat)
            check_touch_layout(page)
            assert page.locator("[data-move], .lit").count() == 0
            expect(page.get_by_role("button", name="Last", exact=True)).to_be_in_viewport(ratio=1)
            expect(page.locator(".status")).to_be_in_viewport(ratio=1)


def test_seven_rivals_fit_a_small_phone(new_page, open_replay):
    page = new_page(SMALL_PHONE)
    open_replay(page, record_of(finished(SMASH, 8)))
    for seat in ("all", 3):
        for step in (0, 9):
            page.evaluate(f"location.hash = 'step={step}&seat={seat}'")
            expect_position(page, step, seat)
            assert page.locator(".rivals").evaluate("rivals => rivals.scrollHeight - rivals.clientHeight") == 0


def test_only_a_step_forward_is_animated(new_page, open_replay):
    state = finished(SMASH)
    replay = Replay(state)
    step = next(
        step
        for step in range(12, replay.last)
        if "smashed" in [each["kind"] for each in replay.summary(0, step).events]
    )
    page = new_page(motion=True)
    open_replay(page, record_of(state))
    page.evaluate(
        """() => {
          window.acted = [];
          const note = () => window.acted.push(document.querySelector(".replay").dataset.step);
          new MutationObserver((all) => all.some((each) => each.addedNodes.length) && note())
            .observe(document.getElementById("app"), { childList: true });
        }"""
    )
    # Effects run after a paint.
    painted = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
    for position in ((step + 1, 0), (step + 1, "all"), (2, "all"), (step + 1, "all"), (step, "all"), (step - 1, "all")):
        page.evaluate(f"location.hash = 'step={position[0]}&seat={position[1]}'")
        expect_position(page, *position)
        page.evaluate(painted)
    assert page.evaluate("window.acted") == []
    button(page, "Forward").click()
    expect_position(page, step)
    page.evaluate(painted)
    assert set(page.evaluate("window.acted")) == {str(step)}


@pytest.mark.parametrize("game", [SMASH, SQUAD])
def test_a_record_from_other_rules_says_so_and_is_not_played_on(page, open_replay, game):
    state = finished(game)
    open_replay(page, left_the_script(state, 10), "#step=9")
    expect(page.locator(".replay-notice")).to_have_count(0)
    page.get_by_role("slider").fill("30")
    expect(page.locator(".replay-notice")).to_contain_text("after move 9")
    expect(page.locator(".log li")).to_have_count(len(Replay(state).log("all", 30)))
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()

    open_replay(page, record_of(state, seed=None))
    expect(page.locator(".replay-notice")).to_contain_text("only the last position")


def test_a_file_is_opened_downloaded_and_played_on(page, tmp_path):
    record = record_of(finished(SMASH), names=["<i>Ann</i>", "Bo"])
    (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-16")
    page.goto("/")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a record").click()
    chooser.value.set_files(tmp_path / "game.json")
    expect_position(page, 0)
    expect(page.locator(".near .player-name")).to_have_text("<i>Ann</i>")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_bytes()) == record

    page.get_by_role("slider").fill("10")
    expect_position(page, 10)
    button(page, "Play on from here").click()
    page.get_by_label("Your seat").select_option(label="Bo")
    page.get_by_label("The other seats").select_option("random")
    button(page, "Start").click()
    expect(page.locator("[data-move]").first).to_be_visible()
    expect(page.locator(".far .seat-info")).to_contain_text("random bot")
    expect(page.locator(".log").first).to_contain_text("You chose a team")


def test_a_bad_file_and_an_unfinished_game_are_explained(refusals, page, join_bots, tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary")
    page.goto("/")
    page.locator(".open-record input").set_input_files(tmp_path / "notes.txt")
    expect(page.locator(".open-record")).to_contain_text("notes.txt cannot be opened. This is not a Capetable")
    page.goto(f"/t/{join_bots(SMASH).id}/replay")
    expect(page.get_by_role("status")).to_contain_text("This game is not over")
    expect(page.get_by_role("link", name="Go to the table")).to_be_visible()
