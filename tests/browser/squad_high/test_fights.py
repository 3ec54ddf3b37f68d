import pytest
from browser.driving import SMALL_PHONE, check_fit_for_fingers, control, offered, pick_all, sent_moves, thing
from playwright.sync_api import expect
from squad_table import stage

HANDS = [["Deerstalker", "Jet Backpack", "Hockey Stick", "Fiber Mesh Armor"], ["Safety Net"]]
ROLL = ("bruise", "time", "location", "classmate")


def theft(people=(0, 1), hands=HANDS, **more):
    """Seat 0's turn, with seat 1 on the Rooftops nearby."""
    near = {1: "Hillside"}
    return stage(time="afternoon", crimes=["Theft"], rooftops=near, hands=hands, people=list(people), **more)


def fight(**more):
    return theft(**more).fight("Search Scene", *ROLL)


def expect_dangers(page, count):
    expect(page.locator(".sq-die.danger")).to_have_count(count)


def test_a_fighter_sees_who_could_help_before_rolling(page, lay):
    lay(theft()).show(page)
    control(page, "task:0.0").click()
    expect(page.get_by_role("list", name="Who could help")).to_contain_text("Noor could help with Safety Net")
    expect(page.locator(".status")).to_have_text("Roll to Search Scene?")


def test_helping_in_anothers_fight(new_page, lay):
    table = lay(fight())
    fighter, helper = table.show(new_page()), table.show(new_page(), seat=1)
    pick_all(helper, ["costume:safety-net", "die:classmate"])
    expect_dangers(fighter, 3)
    expect(fighter.locator(".log")).to_contain_text("Noor played Safety Net.")


def test_a_reload_in_mid_fight_puts_the_fight_back(page, lay):
    lay(fight()).show(page)
    pick_all(page, ["costume:deerstalker", "die:location"])
    expect(page.locator(".status")).to_contain_text("You stop one more")
    expect(control(page, "die:time")).to_be_visible()
    choices = offered(page)
    page.reload()
    expect_dangers(page, 3)
    assert offered(page) == choices
    control(page, "die:classmate").click()
    expect(page.locator(".sq-stakes")).to_have_text("At stake: 1 health, 1 action.")


def test_finishing_is_confirmed_while_a_danger_can_be_stopped(page, lay):
    lay(fight()).show(page)
    sent = sent_moves(page)
    control(page, "do:done").click()
    expect(page.locator(".status")).to_contain_text("You can still stop a Danger")
    assert not sent
    control(page, "do:anyway").click()
    expect(page.locator(".status")).to_contain_text("waiting for help from Noor")


def test_finishing_takes_one_click_with_nothing_to_play(page, lay):
    lay(fight(hands=[], supply=3)).show(page)
    expect(page.locator(".sq-stakes")).to_contain_text("2 of the city’s 3 damage tokens")
    control(page, "do:done").click()
    expect(control(page, "do:done")).to_have_text("Take them all")


@pytest.mark.parametrize(
    ("power", "moves", "left"),
    [
        ("Flight", [["ability:change-die", "die:bruise", "do:to-time"], ["ability:stop-kind", "die:time"]], 2),
        (
            "Cyborg Body",
            [["costume:fiber-mesh-armor", "die:bruise"], ["ability:refresh-colour", "hero:0", "do:colour-gray"]],
            3,
        ),
        ("Particle Beam", [["costume:jet-backpack", "do:beam", "die:location"], ["ability:refresh-zaps", "do:use"]], 3),
        ("Super Speed", [["costume:jet-backpack", "die:time"], ["ability:refresh-two", "do:colour-blue"]], 3),
        ("Psychic Focus", [["ability:take-bruise", "die:location"]], 3),
        ("Time Jump", [["ability:gain-double", "do:use"], ["ability:place-double", "space:0.0", "do:prep-orange"]], 0),
        (
            "Eidetic Memory",
            [["costume:deerstalker", "die:bruise"], ["die:time"], ["ability:store-die", "die:bruise"]],
            2,
        ),
    ],
)
def test_a_power_by_taps_on_a_small_phone(new_page, lay, power, moves, left):
    page = lay(fight(powers=[power], likes=[3])).show(new_page(SMALL_PHONE, touch=True))
    for version, picks in enumerate(moves, start=1):
        check_fit_for_fingers(page)
        pick_all(page, picks)
        expect(page.locator(".playing")).to_have_attribute("data-version", str(version))
    expect_dangers(page, left)


def test_super_strength_counts_punches_twice(page, lay):
    game = theft(hands=[["Titan Belt"]], powers=["Super Strength"], likes=[1])
    lay(game.fight("Defeat Minions", "bruise", "time", "location")).show(page)
    for picks in (["costume:titan-belt", "die:bruise"], ["ability:double-punch", "do:use"], ["die:time"]):
        pick_all(page, picks)
    expect_dangers(page, 1)


def test_asking_a_bot_to_take_a_task(page, lay):
    lay(theft(people=[0], hands=[[], ["Power Gloves", "Titan Belt"]])).show(page)
    pick_all(page, ["do:ask", "task:0.1", "hero:1", "do:take"])
    expect(thing(page, "task:0.1")).to_contain_text("Noor: take")
    pick_all(page, ["space:0.2", "do:prep-orange"])
    page.locator(".sq-offer .lit").first.click()
    expect(page.locator(".log")).to_contain_text("Noor set out to Defeat Minions")
