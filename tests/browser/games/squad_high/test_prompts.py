"""A page that opens at any prompt, as after a reload, can answer it."""

import itertools

from browser.controls import MOVE_SELECTORS, SMALL_PHONE, sent_moves
from browser.tables import HostedTable
from squad_cards import invented
from squad_table import stage

import capetable
from capetable.games.squad_high.present.guidance import _STATUS

# Clicks the first control that matches the best of the selectors.
CLICK = "all => all.map((each) => document.querySelector(each)).find(Boolean)?.click()"


def position_at_each_prompt():
    """For each prompt, the first position at which it comes up between people who play as bots do."""
    # Only a pack's own abilities ask these two.
    staged = stage(3, game=invented(1), people=[0, 1, 2], crimes=["Theft"], hands=[["Lucky Charm"]])
    staged.play(*staged.options("Search Scene"))
    yield staged.prompt, 0, staged.state.clone()
    yield staged.play("Use Lucky Charm").prompt, 0, staged.state
    game, wanted = capetable.game("squad-high"), set(_STATUS) - {"over", "offer", "choose"}
    for seed, level in itertools.product(range(40), ("normal", "random")):
        state = game.new(3, seed, multiverse=seed % 2 == 1, people=[0, 1, 2])
        bot = capetable.bot(level, game, seed)
        while state.outcome is None:
            view = state.view(seat := state.waiting[0])
            if (prompt := view.data()["prompt"]) in wanted:
                wanted.remove(prompt)
                yield prompt, seat, state
            if not wanted:
                return
            state.apply(seat, bot.choose(view))
    raise AssertionError(f"No game came to {wanted}.")


def test_a_page_that_opens_at_any_prompt_can_answer_it(new_page, server):
    page = new_page(SMALL_PHONE)
    sent = sent_moves(page)
    for prompt, seat, state in position_at_each_prompt():
        table = HostedTable.stored(server, state, people=[0, 1, 2])
        table.show(page, seat)
        sent.clear()
        for _ in range(20):
            page.locator('[data-move], .playing:not([data-version="0"])').first.wait_for()
            if sent:
                break
            page.evaluate(CLICK, MOVE_SELECTORS)
        assert sent, prompt
        assert sent[0]["action"] in state.legal_actions(seat), prompt
