"""Choosing starting Costumes on a phone."""

from browser.controls import SMALL_PHONE, button, check_touch_layout, control, sent_moves, tap
from browser.tables import HostedTable
from playwright.sync_api import expect

import capetable


def test_a_player_chooses_one_costume_and_has_the_rest_chosen(new_page, server):
    state = capetable.game("squad-high").new(1, seed=1, people=[0])
    state.apply(0, state.legal_actions(0)[0])
    count = state.view(0).data()["heroes"][0]["to_choose"]
    table, page = HostedTable.stored(server, state, people=[0]), new_page(SMALL_PHONE, touch=True)
    table.show(page, 0)
    sent = sent_moves(page)
    expect(page.locator(".sq-starting")).to_contain_text(f"1 of {count}")
    check_touch_layout(page)
    tap(control(page, "deck:blue"))
    expect(page.locator(".sq-starting .lit .sq-blue")).to_have_count(2)
    tap(page.locator(".sq-starting .lit").first)
    expect(page.locator(".sq-starting")).to_contain_text(f"2 of {count}")
    tap(button(page, "Choose the rest for me"))
    expect(page.locator(".prompt.mine")).to_contain_text("Your turn")
    assert len(table.table(0)["view"]["heroes"][0]["hand"]) == count
    assert len(sent) <= 2 * count
