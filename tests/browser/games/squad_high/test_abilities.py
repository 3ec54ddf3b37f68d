"""All sixteen abilities, each from its own button, by touch on a small phone."""

from browser.controls import SMALL_PHONE, board_item, check_touch_layout, control, expect_version, pick_all, tap
from playwright.sync_api import expect
from squad_table import stage

from capetable.games.squad_high.pack.rules_text import ABILITIES

HAND = ["Deerstalker", "Jet Backpack", "Hockey Stick", "Fiber Mesh Armor", "Titan Belt"]
SEARCH = ("Search Scene", "bruise", "bruise", "time", "location")
MINIONS = ("Defeat Minions", "bruise", "time", "location")

# A Power, the fight, the moves that come first, and then each of its abilities with the touches after its button.
POWERS = [
    ("Flight", SEARCH, [], {"change-die": ["die:bruise", "do:to-time"], "stop-kind": ["die:time"]}),
    (
        "Cyborg Body",
        SEARCH,
        ["Fiber Mesh Armor: Stop Bruise"],
        {"extra-bruise": ["do:use"], "refresh-colour": ["hero:0", "do:colour-gray"]},
    ),
    ("Particle Beam", SEARCH, [], {"beam": ["costume:jet-backpack", "die:location"], "refresh-zaps": ["do:use"]}),
    ("Psychic Focus", SEARCH, [], {"take-bruise": ["die:location"], "focus": ["do:use"]}),
    ("Time Jump", SEARCH, [], {"gain-double": ["do:use"], "place-double": ["space:0.0", "do:prep-orange"]}),
    (
        "Eidetic Memory",
        SEARCH,
        ["Deerstalker stops a Bruise", "Stop a Time"],
        {"store-die": ["die:bruise"], "spend-die": ["die:bruise"]},
    ),
    ("Super Strength", MINIONS, ["Titan Belt stops a Bruise"], {"double-punch": ["do:use"]}),
    ("Super Strength", ("Build a Dam", "bruise", "time", "location"), [], {"convert-punch": ["do:use"]}),
    (
        "Super Speed",
        None,
        ["Physics: Chat about Vex’s Sad trait"],
        {"dash": ["task:0.1", "do:roll"], "refresh-two": ["do:colour-blue"]},
    ),
]


def test_every_ability_starts_from_its_button_and_names_its_cost_first(new_page, staged_table):
    assert sorted(key for *_, abilities in POWERS for key in abilities) == sorted(ABILITIES)
    page = new_page(SMALL_PHONE, touch=True)
    for power, fight, moves, abilities in POWERS:
        position = {"hands": [HAND], "laundry": [["Freeze Ray"]], "crimes": ["Theft", "Slime Spill"]}
        game = stage(people=[0, 1], time="afternoon", powers=[power, "Flight"], likes=[3], **position)
        table = staged_table((game.fight(*fight) if fight else game).play(*moves))
        table.show(page, 0)
        costs = game.components.powers[game.state.table.players[0].power].costs
        for version, (key, [*steps, last]) in enumerate(abilities.items(), start=1):
            likes = table.table(0)["view"]["heroes"][0]["likes"]
            tap(board_item(page, f"ability:{key}"))
            price = f"costs {costs[key]} Like" if costs[key] else "is free"
            expect(page.locator(".status")).to_contain_text(f"{ABILITIES[key][0]} {price}")
            check_touch_layout(page)
            if steps:
                pick_all(page, steps)
            expect(page.locator(".status")).to_contain_text(price)
            tap(control(page, last))
            expect_version(page, version)
            assert table.table(0)["view"]["heroes"][0]["likes"] == likes - costs[key], key
