"""The normal bot makes the moves that a sensible teammate would."""

import pytest
from squad_table import stage

import capetable

GEAR = ["Power Gloves", "Mascot Suit"]
SLEUTH = ["Deerstalker", "Red String"]
FAILING = ["orange"] * 5


def choices(game, seat=None):
    """What the bot plays, over several seeds."""
    view = game.state.view(game.asked if seat is None else seat)
    return {view.describe(capetable.bot("normal", game.state.game, seed).choose(view)) for seed in range(8)}


def always(game, words, seat=None):
    found = choices(game, seat)
    assert all(words in choice for choice in found), found
    return True


def never(game, words):
    found = choices(game)
    assert not any(words in choice for choice in found), found
    return True


def play_out(game):
    """Let bots finish the current fight, and return what they played."""
    played = []
    while game.seen()["fight"] is not None and not game.ending:
        played.append(min(choices(game)))
        game.play(played[-1])
    return played


def theft(**given):
    return stage(**{"time": "afternoon", "crimes": ["Theft"], **given})


# Grades


def test_the_bot_studies_when_it_is_failing():
    assert always(stage(schoolwork=[FAILING]), "Study")


def test_the_bot_studies_rather_than_fight_with_its_last_chance():
    game = stage(time="night", lap=1, crimes=["Mime Wave"], schoolwork=[FAILING], hands=[GEAR])
    assert always(game, "Coffee Shop: Study")


def test_the_bot_leaves_schoolwork_that_cannot_matter():
    assert never(stage(day=4, schoolwork=[["orange"]]), "Study")


# Friends


def test_the_bot_asks_only_what_no_teammate_has_seen():
    game = stage(day=3, seen={1: ["Paloma funny"]})
    assert always(game, "Chat about Paloma")
    assert never(game, "Funny")


def test_the_bot_meets_a_classmate_whom_a_teammate_knows():
    assert always(stage(time="night", day=3, seen={1: ["Sophie"]}), "Meet up with Sophie")


def test_the_bot_learns_a_last_trait_at_a_meetup_where_it_might_guess_right():
    game = stage(time="night", day=3, seen=[["Sophie funny", "Sophie sad"]])
    assert always(game, "Meet up with Sophie")


def test_the_bot_answers_with_what_it_saw_or_was_told():
    game = stage(time="night", seen=[["Sophie funny"], ["Sophie sad", "Sophie flirty"]])
    game.play("Observatory: Meet up with Sophie")
    for _ in range(3):
        [answer] = choices(game)
        game.play(answer)
    assert game.prompt == "bond"


def test_the_bot_guesses_by_elimination():
    others = ["Kayla", "Raven", "Paloma", "Tiffany", "Gwen", "Vex", "Odette"]
    game = stage(time="night", group_chat=True, face_up=others).play("Observatory: Meet up with Sophie")
    for _ in range(3):
        game.play(min(choices(game)))
    assert game.prompt == "bond"


def test_the_bot_takes_help_with_a_bonus_over_the_same_icon_without():
    game = stage(unmasked=True, besties={"Sophie": 0}, schoolwork=[["blue"] * 5])
    assert always(game, "Get Help from Sophie")


# Crimes


@pytest.mark.parametrize(
    ("hands", "task"), [([GEAR, SLEUTH], "Defeat Minions"), ([SLEUTH, GEAR], "Search Scene")], ids=["punch", "search"]
)
def test_the_bot_takes_the_task_that_suits_it(hands, task):
    assert always(theft(lap=1, hands=hands), task)


def test_the_bot_fights_at_once_when_nobody_else_can():
    assert always(theft(hands=[GEAR + SLEUTH], health={1: 0}), "Fight Theft")


def test_the_bot_patrols_for_the_cards_that_its_task_needs():
    assert always(theft(hands={1: SLEUTH}, laundry=[GEAR]), "Patrol")


def test_the_bot_patrols_where_a_teammate_will_need_it():
    game = theft(players=3, lap=1, hands=[GEAR + SLEUTH], people=[1])
    game.play("Ask Player 1 not to Search Scene", "Ask Player 1 not to Defeat Minions", seat=1)
    assert always(game, "Hillside: Patrol")


def test_the_bot_heals_when_it_is_knocked_out():
    assert always(stage(health=[0]), "Heal")


# People


def test_the_bot_takes_the_task_that_it_was_last_asked_to():
    game = theft(hands=[GEAR], people=[1])
    game.play("Ask Player 1 not to Search Scene", "Ask Player 1 to Search Scene", seat=1)
    assert always(game, "Search Scene")


def test_the_bot_leaves_the_task_that_it_was_last_asked_to():
    game = theft(lap=1, hands=[GEAR], people=[1])
    game.play("Ask Player 1 to Defeat Minions", "Ask Player 1 not to Defeat Minions", seat=1)
    assert never(game, "Defeat Minions")


def last_task(**given):
    """Seat 1 has dealt with one task, and it is seat 2's last action before seat 0's."""
    game = theft(players=3, lap=1, leader=1, people=[0], hands=[["Power Gloves"], SLEUTH, ["Mascot Suit"]], **given)
    play_out(game.fight("Search Scene", "bruise", "bruise", "bruise", "bruise"))
    return game


def test_the_bot_leaves_a_person_a_task():
    assert never(last_task(), "Fight")


def test_the_bot_does_not_rely_on_a_person_when_damage_could_lose():
    assert always(last_task(supply=2), "Defeat Minions")


def test_in_a_persons_seat_the_bot_spends_no_cube_and_makes_no_request():
    game = theft(people=[0], seen=[["Kayla"]]).play("Spend a cube to look again at Kayla’s Sad trait")
    assert all(never(game, words) for words in ("Spend a cube", "Look away", "Ask "))


# Fights


def minions(*faces, **given):
    return theft(**given).fight("Defeat Minions", *faces)


def test_the_bot_stops_damage_first():
    assert always(minions("bruise", "time", "location", hands=[["Hockey Stick"]]), "stops a Location Damage")


def test_the_bot_plays_a_second_symbol_and_keeps_its_suit_for_the_rest():
    game = minions("bruise", "time", "location", hands=[["Freeze Ray", "Power Gloves"]])
    play_out(game)
    assert (game.damaged(), game.hero()["health"], game.hand()) == ([], 4, [])


def test_the_bot_plays_no_more_cards_than_it_needs():
    game = minions("time", "time", "time", hands=[[*GEAR, "Titan Belt", "Deerstalker"]])
    play_out(game)
    assert len(game.laundry()) == 2
    assert "Titan Belt" in game.laundry()


def test_the_bot_helps_a_teammate_in_need():
    game = minions("bruise", "bruise", "location", hands={1: ["Freeze Ray"]}, rooftops={1: "Hillside"})
    play_out(game)
    assert (game.damaged(), game.laundry(1)) == ([], ["Freeze Ray"])


def test_the_bot_keeps_the_cards_for_its_own_task_over_a_teammates_bruise():
    game = minions("bruise", "bruise", "bruise", hands=[["Power Gloves"], ["Smoke Pellets"]], rooftops={1: "Hillside"})
    game.play("Power Gloves stops a Bruise", "Finish")
    assert always(game, "No more help")


DAMAGE = ("location", "location", "classmate")


@pytest.mark.parametrize(
    ("power", "faces", "given"),
    [
        ("Cyborg Body", ("bruise", "bruise", "location"), {"hands": [["Crash Umbrella"]], "health": [2], "likes": [1]}),
        ("Cyborg Body", DAMAGE, {"laundry": [GEAR]}),
        ("Eidetic Memory", DAMAGE, {"stored": [["location"]]}),
        ("Flight", DAMAGE, {"likes": [1]}),
        ("Flight", ("location",) * 3, {}),
        ("Particle Beam", DAMAGE, {"hands": [["Laser Pointer"]]}),
        ("Particle Beam", DAMAGE, {"laundry": [["Static Socks", "Freeze Ray", "Shock Knuckles"]]}),
        ("Psychic Focus", DAMAGE, {}),
        ("Psychic Focus", DAMAGE, {"health": [1]}),
        ("Super Speed", DAMAGE, {"laundry": [GEAR]}),
        ("Super Strength", DAMAGE, {"hands": [["Power Gloves"]]}),
        ("Time Jump", ("time",) * 3, {}),
    ],
)
def test_the_bot_uses_its_power_in_a_fight(power, faces, given):
    game = minions(*faces, powers=[power, "Flight" if power != "Flight" else "Time Jump"], **{"likes": [2], **given})
    play_out(game)
    assert f"Player 1 used {power}." in game.log()


def test_the_bot_converts_punches_for_a_task_of_another_suit():
    game = stage(crimes=["Bank Job"], powers=["Super Strength", "Flight"], likes=[1], hands=[["Power Gloves"]])
    play_out(game.fight("Melt the Drill", "location", "classmate"))
    assert game.damaged() == []


def test_the_bot_keeps_a_die_on_eidetic_memory():
    game = theft(powers=["Eidetic Memory"], hands=[SLEUTH]).fight("Search Scene", "time", *DAMAGE)
    play_out(game)
    assert len(game.state.table.players[0].dice) == 2


def test_the_bot_refreshes_the_fighters_cards_with_cyborg_body():
    given = {"powers": ["Flight", "Cyborg Body"], "likes": {1: 2}, "rooftops": {1: "Hillside"}}
    game = minions(*DAMAGE, laundry=[GEAR], **given)
    play_out(game)
    assert game.damaged() == []


def test_the_bot_visits_first_and_then_dashes_to_its_task():
    game = theft(lap=1, powers=["Super Speed"], likes=[1], hands=[GEAR, SLEUTH], schoolwork=[FAILING])
    assert always(game, "Study")
    assert always(game.play(min(choices(game))), "Dash to Theft: Defeat Minions")


def test_the_bot_sends_its_time_double_to_a_meetup_in_the_morning():
    game = stage(powers=["Time Jump"], likes=[1], doubles=[0], seen=[["Sophie"]])
    assert always(game, "Time Double to")
    assert always(game, "Meet up with Sophie")


# Student IDs


@pytest.mark.parametrize(
    ("student", "given"),
    [
        ("Ajay", {"schoolwork": {1: ["gray"] * 5}}),
        ("Becca", {"schoolwork": {1: ["blue"] * 5}}),
        ("Max", {"schoolwork": {1: ["yellow"] * 5}}),
        ("Quinn", {"schoolwork": {1: FAILING}}),
        ("Robin", {"schoolwork": {1: ["blue"] * 5}, "besties": {"Sophie": 1}}),
        ("Jesse", {"health": {1: 1}}),
        ("Indra", {"powers": ["Cyborg Body", "Time Jump"]}),
    ],
)
def test_the_bot_gives_its_student_id_to_whoever_needs_it(student, given):
    assert always(stage(students=[student, "Zee"], marks=[3], **given), "for Player 2")


def test_night_owl_gives_a_failing_teammate_one_more_action():
    game = stage(time="night", lap=1, turn=1, students=["Zee"], marks=[3], schoolwork={1: FAILING})
    assert always(game.play("Dance Club: Gain a Like"), "Night Owl for Player 2")


def test_the_bot_keeps_its_marks_when_they_would_do_little():
    assert never(stage(students=["Jesse"], marks=[2], health=[3]), "Slacker")


# The villain


@pytest.mark.parametrize("fit", [0, 1])
def test_the_bot_gives_each_villain_task_to_the_hero_fit_for_it(fit):
    hands = {fit: ["Bin Lid Shield", "Lunch Tray Plating"], 1 - fit: SLEUTH}
    game = stage(time="night", lap=1, unmasked=True, hands=hands).skip_time()
    assert choices(game) == {f"Defuse Device goes to Player {fit + 1}"}


def test_the_bot_preps_for_the_villains_suits():
    game = stage(players=1, time="afternoon", unmasked=True, classes=["Gym", "Wood Shop"], damaged=["Odette", "Gwen"])
    assert all("Prep blue" in choice or "Prep orange" in choice for choice in choices(game)), choices(game)


# Multiverse


def multiverse(prime, alternate, **given):
    other = {"rifts": alternate, "tucked": ["Smuggled Penguins", "Fake Haunting"]}
    return stage(4, multiverse=True, time="afternoon", lap=1, turn=3, rifts=prime, alternate=other, **given)


def test_the_bot_closes_a_portal_when_the_next_crime_could_open_a_third():
    assert always(multiverse(["Hillside", "Downtown", "Old Town"], ["Hillside", "Downtown"]), "Close the Portal")


def test_the_bot_leaves_portals_open_when_no_third_can_form():
    assert never(multiverse(["Hillside", "Downtown", "Old Town"], ["Hillside", "Downtown", "The Docks"]), "Close")


def test_a_finished_citys_hero_patrols_by_the_portal_where_help_is_needed():
    other = {"rifts": ["Hillside"], "crimes": ["Theft"]}
    given = {"finished": True, "rifts": ["Hillside"], "hands": [GEAR + SLEUTH], "alternate": other}
    assert always(stage(4, multiverse=True, time="afternoon", **given), "Hillside: Patrol")


# Remarks


def remark(game):
    view = game.state.view(game.asked)
    bot = capetable.bot("normal", game.state.game, 1)
    return bot.remark(view, bot.choose(view))


def test_the_bot_says_which_task_it_will_take_and_takes_it():
    game = theft(hands=[GEAR, SLEUTH], seen=[["Raven funny"]])
    assert "Defeat Minions" in remark(game)
    game.play(min(choices(game))).skip()
    assert always(game, "Defeat Minions")


def test_the_bot_acknowledges_a_request():
    game = theft(people=[1]).play("Ask Player 1 not to Search Scene", seat=1)
    assert "Search Scene" in remark(game)


def test_what_the_bot_says_does_not_depend_on_the_traits_that_it_has_seen():
    given = {"day": 3, "seen": [["Paloma funny", "Paloma sad"]]}
    assert "Paloma" in remark(stage(**given))
    assert remark(stage(**given)) == remark(stage(**given, traits={"Paloma": ["Violin", "Bee"]}))
