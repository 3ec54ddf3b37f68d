"""The sixteen printed abilities and a pack's own, by touch on a small phone."""

from browser.controls import SMALL_PHONE, board_item, check_touch_layout, control, expect_version, pick_all, tap
from playwright.sync_api import expect
from squad_cards import invented
from squad_table import pinned_game, stage

HAND = ["Deerstalker", "Jet Backpack", "Hockey Stick", "Fiber Mesh Armor", "Titan Belt"]
SEARCH = ("Search Scene", "bruise", "bruise", "time", "location")
MINIONS = ("Defeat Minions", "bruise", "time", "location")

# A Power, the fight, the moves that come first, and then each of its abilities with the touches after its button.
POWERS = [
    ("Flight", SEARCH, [], {"Swoop": ["die:bruise", "do:to-time"], "Airlift": ["die:time"]}),
    (
        "Cyborg Body",
        SEARCH,
        ["Fiber Mesh Armor: Stop Bruise"],
        {"Plating": ["do:use"], "Reboot": ["hero:0", "do:colour-gray"]},
    ),
    ("Particle Beam", SEARCH, [], {"Beam": ["costume:jet-backpack", "die:location"], "Recharge": ["do:use"]}),
    ("Psychic Focus", SEARCH, [], {"Strain": ["die:location"], "Focus": ["do:use"]}),
    ("Time Jump", SEARCH, [], {"Rewind": ["do:use"], "Time Double": ["space:0.0", "do:prep-orange"]}),
    (
        "Eidetic Memory",
        SEARCH,
        ["Deerstalker stops a Bruise", "Stop a Time"],
        {"Remember": ["die:bruise"], "Recall": ["die:bruise"]},
    ),
    ("Super Strength", MINIONS, ["Titan Belt stops a Bruise"], {"Haymaker": ["do:use"]}),
    ("Super Strength", ("Build a Dam", "bruise", "time", "location"), [], {"Brute Force": ["do:use"]}),
    (
        "Super Speed",
        None,
        ["Physics: Chat about Vex’s Sad trait"],
        {"Dash": ["task:0.1", "do:roll"], "Quick Change": ["do:colour-blue"]},
    ),
]


def test_every_ability_starts_from_its_button_and_names_its_cost_first(new_page, staged_table):
    printed = {ability.name: ability for power in pinned_game().components.powers for ability in power.abilities}
    assert sorted(name for *_, abilities in POWERS for name in abilities) == sorted(printed)
    page = new_page(SMALL_PHONE, touch=True)
    for power, fight, moves, abilities in POWERS:
        position = {"hands": [HAND], "laundry": [["Freeze Ray"]], "crimes": ["Theft", "Slime Spill"]}
        game = stage(people=[0, 1], time="afternoon", powers=[power, "Flight"], likes=[3], **position)
        table = staged_table((game.fight(*fight) if fight else game).play(*moves))
        table.show(page, 0)
        for version, (name, [*steps, last]) in enumerate(abilities.items(), start=1):
            likes = table.table(0)["view"]["heroes"][0]["likes"]
            cost = printed[name].cost
            tap(board_item(page, printed[name].button))
            price = f"costs {cost} Like" if cost else "is free"
            expect(page.locator(".status")).to_contain_text(f"{name} {price}")
            check_touch_layout(page)
            if steps:
                pick_all(page, steps)
            expect(page.locator(".status")).to_contain_text(price)
            tap(control(page, last))
            expect_version(page, version)
            assert table.table(0)["view"]["heroes"][0]["likes"] == likes - cost, name


def test_a_packs_own_abilities_ask_for_their_choices_one_at_a_time(new_page, staged_table):
    position = {"powers": ["Luck"], "likes": [1], "crimes": ["Hostages"], "hands": [["Lucky Charm"]]}
    game = stage(people=[0, 1], game=invented(1), **position)
    game.play(*game.options("Free Them")).state.table.fight().dice = [0, 1, 3]
    table = staged_table(game)
    page = table.show(new_page(SMALL_PHONE, touch=True), 0)
    expect(page.locator(".sq-fight")).to_contain_text("turn every Location Damage into a Classmate Damage")
    expect(page.locator(".status")).to_contain_text("Use Lucky Charm?")
    check_touch_layout(page)
    tap(control(page, "do:done"))
    expect_version(page, 1)
    tap(board_item(page, "ability:power-luck"))
    tap(control(page, "die:time"))
    expect(page.locator(".status")).to_contain_text("Reroll 2 dice. Tap a die to reroll. (1 to go)")
    expect(page.locator(".sq-dice")).to_contain_text("Picked")
    tap(control(page, "die:classmate"))
    expect_version(page, 3)
    assert [event["kind"] for event in table.table(0)["log"][-2:]] == ["rerolled"] * 2
