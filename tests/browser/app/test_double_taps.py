"""A double tap, click or key press is one decision, and deliberate quick play is not slowed.

Each press is sent with its own time, so the tests do not depend on how fast the machine is.
`web/src/app/doubleTap.test.ts` tries every case with a finger, a mouse and a key. Here only the soak tests do.
"""

import random
import time
from functools import cache

import pytest
from browser.controls import NEXT_FRAME, PHONE, button, centre, control, expect_moved_on, sent_moves
from browser.tables import HostedTable, at_prompt
from playwright.sync_api import expect
from smash_table import FIRST_EDITION
from squad_table import stage

ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}


def by(way):
    """Runs a test with one way of pressing, and with the other two as soak tests."""
    ways = [pytest.param(each, marks=() if each == way else pytest.mark.soak) for each in ("finger", "mouse", "key")]
    return pytest.mark.parametrize("way", ways)


class Presser:
    """Presses a place on the screen, or the Enter key, at times in milliseconds since the presser was made."""

    def __init__(self, page, way, ago=0):
        self._page, self._way = page, way
        self._device = page.context.new_cdp_session(page)
        self._start = time.time() - ago / 1000

    def press(self, after, target=None):
        if target:
            target.scroll_into_view_if_needed()
            self._spot = dict(zip("xy", centre(target), strict=True))
            if self._way == "key":
                target.focus()
        mouse = {**self._spot, "button": "left", "clickCount": 1}
        kind, events = {
            "finger": ("Touch", {"touchStart": {"touchPoints": [self._spot]}, "touchEnd": {"touchPoints": []}}),
            "mouse": ("Mouse", {"mousePressed": mouse, "mouseReleased": mouse}),
            "key": ("Key", {"keyDown": {**ENTER, "text": "\r"}, "keyUp": ENTER}),
        }[self._way]
        self._page.wait_for_timeout(max(0, after - (time.time() - self._start) * 1000))
        for name, more in events.items():
            stamp = self._start + after / 1000
            self._device.send(f"Input.dispatch{kind}Event", {"type": name, "timestamp": stamp, **more})
        self._page.evaluate(NEXT_FRAME)

    def is_over(self, target):
        if self._way == "key":
            return target.evaluate("target => target === document.activeElement")
        return target.evaluate("(target, { x, y }) => target.contains(document.elementFromPoint(x, y))", self._spot)


@cache
def two_hits_in_a_row():
    """A game in which the first seat is asked to take a hit, and then at once another."""

    def hit(state):
        return state.view(0).hit() if state.waiting == [0] else None

    for seed in range(99):
        state, dice = FIRST_EDITION.new(2, seed), random.Random(seed)
        while state.waiting:
            before, seat = state.clone(), state.waiting[0]
            state.apply(seat, action := dice.choice(state.legal_actions(seat)))
            if hit(before) == action and hit(state) is not None:
                return before
    raise AssertionError("No game reached that position.")


@by("mouse")
def test_remove_takes_out_one_seat_and_then_another_when_that_is_meant(new_page, way, host_table):
    page, hosted = new_page(PHONE, touch=True), host_table(seats=("human",) * 5, names=("Sam", "Noor"))
    seats = hosted.show(page, 0).get_by_role("list", name="Seats").get_by_role("listitem")
    removals, remove = [], button(page, "Remove seat 3")
    page.on("request", lambda request: request.method == "DELETE" and removals.append(request.url))
    presser = Presser(page, way)
    presser.press(0, remove)
    expect(seats).to_have_count(4)
    expect(remove).to_be_enabled()
    presser.press(250, remove)
    assert len(removals) == 1
    presser.press(450, remove)
    expect(seats).to_have_count(3)


@by("finger")
@pytest.mark.parametrize("gap", [150, 700], ids=["a double tap", "an impatient second tap"])
def test_finish_does_not_also_press_the_button_that_takes_its_place(new_page, way, gap, staged_table):
    game = stage(1, time="afternoon", crimes=["Theft"], hands=[["Deerstalker"]], people=[0])
    staged = staged_table(game.fight("Search Scene", "bruise", "time", "location", "classmate"))
    page = staged.show(new_page(PHONE, touch=True), 0)
    moves = sent_moves(page)
    presser = Presser(page, way, ago=gap)
    presser.press(0, control(page, "do:done"))
    assert presser.is_over(button(page, "Let it through"))
    presser.press(gap)
    assert moves == []


@by("key")
def test_taking_one_hit_does_not_take_the_next(new_page, server, way):
    hosted = HostedTable.stored(server, two_hits_in_a_row(), people=[0, 1])
    page = hosted.show(new_page(PHONE, touch=True), 0)
    moves, before = sent_moves(page), hosted.table()
    presser = Presser(page, way)
    presser.press(0, control(page, "do:decline"))
    expect_moved_on(page, before)
    presser.press(250, control(page, "do:decline"))
    assert len(moves) == 1


def test_quick_taps_in_different_places_all_count_and_a_double_tap_leaves_the_menu_open(new_page, join_bots):
    page = new_page(PHONE, touch=True)
    join_bots("smash-masters").show(page)
    presser = Presser(page, "finger")
    for number in range(3):
        presser.press(100 * number, page.locator('[data-move^="stack:"]').first)
    expect(page.locator('[aria-pressed="true"][data-at^="stack:"]')).to_have_count(3)

    presser = Presser(page, "finger")
    presser.press(0, button(page, "Menu"))
    expect(page.get_by_role("dialog")).to_be_visible()
    presser.press(200)
    expect(page.get_by_role("dialog")).to_be_visible()


@by("finger")
def test_a_stepper_counts_every_press(new_page, join_bots, way):
    page, seat = new_page(PHONE, touch=True), join_bots("smash-masters")
    seat.play_until(at_prompt("counter"))
    seat.concede()
    page.goto(f"/t/{seat.id}/replay")
    presser = Presser(page, way)
    for number in range(3):
        presser.press(120 * number, button(page, "Forward"))
    expect(page.locator(".replay")).to_have_attribute("data-step", "3")


def test_a_held_key_presses_once(page, join_bots):
    join_bots("smash-masters").show(page)
    moves = sent_moves(page)
    control(page, "suggest").focus()
    page.keyboard.down("Enter")
    expect(control(page, "do:ready")).to_be_focused()
    page.wait_for_timeout(500)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.evaluate(NEXT_FRAME)
    assert moves == []
