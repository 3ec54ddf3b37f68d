"""The rules reference follows the modes of a Squad High table."""

import re

from playwright.sync_api import expect
from squad_modes import MODES, foreign_words
from squad_table import stage


def test_the_reference_gives_only_the_rules_of_the_tables_modes(page, staged_table):
    for options in MODES.values():
        staged_table(stage(**options, people=[0])).show(page, 0)
        page.get_by_role("button", name="Rules").click()
        for tab, shown in (("How to play", "ways to lose"), ("Words", "Allowance"), ("Cards", "Student IDs")):
            page.get_by_role("button", name=tab, exact=True).click()
            expect(page.locator(".reference")).to_contain_text(shown)
            # Eidetic Memory's ability has this name in every mode.
            text = re.sub(r"Remember\. Keep", "", page.locator(".reference").text_content())
            assert not foreign_words(options, text), (options, tab)
