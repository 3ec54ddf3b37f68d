"""Each word of the abilities' vocabulary does what its text says, on the invented cards of `squad_cards`."""

import pytest
from squad_cards import FOLDERS, invented, pinned_with
from squad_table import stage

import capetable

MIXED = ("bruise", "time", "location")
BRUISES = ("bruise",) * 3


def first(players=2, **more):
    return stage(players, game=invented(1), **more)


def second(players=2, **more):
    return stage(players, game=invented(2), **more)


def theft(on, power, faces=MIXED, **more):
    """The first seat, with a Power and five Likes, has rolled on a Punch task of three dice."""
    return on(**{"crimes": ["Theft"], "powers": [power], "likes": [5]} | more).fight("Defeat Minions", *faces)


def with_power(*steps, **ability):
    game = pinned_with(power=[{"name": "Test", "ability": [{"name": "Trick", "steps": list(steps), **ability}]}])
    return lambda players=2, **more: stage(players, game=game, **{"powers": ["Test"]} | more)


def patrol(game, where="Hillside"):
    return game.play(f"The Rooftops of {where}: Patrol")


def dice(game):
    return len(game.seen()["fight"]["dice"])


def roll_for(game, task):
    return game.play(*game.options(f": {task}"))


def villain_fight(on, players=2, **more):
    return on(players, time="night", lap=1, unmasked=True, **more).skip_time()


def bot_plays(game, seat=None):
    """Returns the label of the normal bot's move."""
    view = game.state.view(game.asked if seat is None else seat)
    return view.describe(capetable.bot("normal", game.state.game, 1).choose(view))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_each_list_is_a_pack_of_28_cards_that_bots_can_play(folder):
    game = capetable.game("squad-high", folder)
    assert len(game.own_cards()) == 28
    state, bot = game.new(3, seed=1), capetable.bot("normal", game, 1)
    while state.outcome is None:
        state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))


@pytest.mark.parametrize(
    ("number", "card", "text"),
    [
        (1, "luck", "1 Like: Reroll 2 dice."),
        (1, "berserk", "If you have at least 2 Bruises, you can play Punches as any suit."),
        (1, "trish", "Free: Once a turn, on your turn, give a Costume to a teammate of your choice."),
        (
            1,
            "kayla",
            "Trendy. Help, once a friend: Patrol. After you form a relationship with them, each hero gains a Like.",
        ),
        (
            1,
            "outlet-store",
            "Afternoon: Special. For its Special icon, if you wish, pay a Like to get a Wild Prep twice.",
        ),
        (2, "overclock", "Free: Lose an action to stop 3 Dangers."),
        (2, "cher", "After a teammate finishes a task with every Danger stopped, that hero gains a Like."),
    ],
)
def test_the_text_follows_from_the_steps(number, card, text):
    assert invented(number).catalogue()["cards"][card]["text"] == text


def test_a_reroll_picks_all_its_dice_before_it_rolls_any():
    game = theft(first, "Luck").play("Luck: Time")
    assert (game.dangers(), game.options()) == (list(MIXED), ["Choose: Bruise", "Choose: Location Damage"])
    game.play("Choose: Location Damage")
    assert [line.split(",")[0] for line in game.log()[-2:]] == [
        "Player 1 rerolled a Time",
        "Player 1 rerolled a Location Damage",
    ]
    assert (game.dangers()[0], game.hero()["likes"], game.prompt) == ("bruise", 4, "play")


def test_a_step_can_wait_for_each_roll_of_another_hero_until_the_day_ends():
    game = first(powers=["Force Field"], likes=[2], crimes=["Theft"]).play("Force Field", "Do it for Player 2")
    assert [each["text"] for each in game.hero(1)["lasting"]] == [
        "For the rest of the Day, stop a Bruise each time you roll for a task."
    ]
    rolls = [roll_for(patrol(game.clone(), "Old Town"), task) for task in ("Search Scene", "Defeat Minions")]
    for fight in [each.seen()["fight"] for each in rolls]:
        faces = [die["face"] for die in fight["dice"]]
        assert [die["face"] for die in fight["dice"] if die["state"] == "stopped"] == ["bruise"] * ("bruise" in faces)
    game = first(time="night", powers=["Force Field"], likes=[2]).play("Force Field", "Do it for Player 2").skip_time()
    assert (game.when[0], game.hero(1)["lasting"]) == (2, [])


def test_a_waiting_step_without_until_happens_once():
    on = with_power({"do": "gain", "icon": "like", "count": 2, "when": "patrol"}, when="turn", cost=1)
    game = patrol(on(1, likes=[1]).play("Trick")).play("End the turn")
    assert game.hero()["likes"] == 2
    assert patrol(game, "Old Town").hero()["likes"] == 2


def test_a_time_of_day_sets_off_a_power_and_a_class():
    game = first(powers=["Healing Factor"], health=[1, 1], classes=["Pop Quiz", "Drawing"]).skip_time()
    assert [(game.hero(seat)["health"], len(game.hero(seat)["schoolwork"])) for seat in (0, 1)] == [(2, 1), (1, 1)]


@pytest.mark.parametrize(("health", "works"), [(3, False), (2, True)])
def test_an_ability_is_always_on_while_its_condition_holds(health, works):
    game = first(powers=["Berserk"], health=[health], crimes=["Theft"], hands=[["Power Gloves"]])
    assert bool(game.fight("Search Scene", *BRUISES, "time").options("Power Gloves stops")) == works


def test_a_token_that_moves_to_the_rooftops_frees_its_space_and_allows_teamwork():
    game = first(powers=["Teleport"], likes=[1], crimes=["Theft"], hands=[["Power Gloves"]])
    patrol(game, "Old Town").fight("Defeat Minions", *MIXED)
    assert not game.options("Power Gloves", seat=0)
    game.play("Teleport: Old Town Rooftops (Morning 1) to Hillside", seat=0)
    assert game.options("Power Gloves", seat=0)
    assert all(each["patrol"]["hero"] is None for each in game.city()["neighborhoods"])


def test_crimes_that_are_shown_are_the_ones_in_every_sample():
    before = first(powers=["Foresight"], tucked=["Slime Spill"])
    game = before.clone().play("Foresight")
    assert game.state.revealed_since(before.state)
    assert (game.city()["foreseen"], game.options("Foresight")) == (["slime-spill"], [])
    samples = [game.state.game.sample(game.state.view(1), seed) for seed in range(5)]
    assert all(each.position.secrets.tucked == game.state.position.secrets.tucked for each in samples)


def test_a_teammate_is_any_hero_but_you():
    game = first(students=["Tess"], marks=[2], schoolwork=[["blue"], ["gray"]])
    assert game.options("Tutor") == ["Tutor for Player 2"]
    assert game.play("Tutor for Player 2").hero(1)["marks"] == 1


def test_a_trait_can_be_turned_up_out_of_turn():
    game = first(students={1: "Gilly"}, marks=[0, 3]).play("Gossip: Kayla’s Sad trait", seat=1)
    assert (game.traits("Kayla"), game.asked) == ([None, "Bee", None], 0)


def test_the_allowance_and_the_new_schoolwork_can_be_changed():
    cards = ["Power Gloves", "Knee Pads", "Mouthguard", "Freeze Ray", "Black Light"]
    assert first(time="night", students=["Rory"], laundry=[cards]).skip_time().laundry() == []
    game = second(time="night", students=["Pip"]).skip_time()
    assert [len(game.hero(seat)["schoolwork"]) for seat in (0, 1)] == [1, 2]


def test_a_limit_starts_afresh_with_its_period():
    game = first(students=["Trish"], hands=[["Knee Pads", "Mouthguard"]]).play(
        "Trader", "Choose: Knee Pads for Player 2"
    )
    assert (game.hand(1), game.options("Trader")) == (["Knee Pads"], [])
    assert game.skip(2).options("Trader")
    game = second(time="night", powers=["Second Wind"], laundry=[["Knee Pads"], ["Mouthguard"]]).play("Second Wind")
    assert (game.laundry(0), game.laundry(1), game.skip_time().hero()["used"] != []) == ([], [], True)


def test_a_special_second_symbol_runs_its_steps():
    game = theft(
        first, "Luck", ("bruise", "time", "time"), hands=[["Flash Powder", "Spare Cape"]], laundry=[[], ["Knee Pads"]]
    )
    yellow = game.city()["costume_decks"]["yellow"]
    game.play("Flash Powder: Special", "Spare Cape: Special")
    assert (game.dangers(), game.laundry(), game.hand(1)) == (["bruise"], ["Spare Cape"], ["Knee Pads"])
    assert game.city()["costume_decks"]["yellow"] == yellow + 1
    assert not theft(first, "Luck", BRUISES, hands=[["Flash Powder"]]).options("Special")


def test_playing_a_costume_sets_off_its_own_ability():
    game = theft(first, "Luck", BRUISES, hands=[["Combo Belt", "Mouthguard"]])
    assert game.clone().play("Combo Belt stops a Bruise").hero()["likes"] == 5
    assert game.play("Mouthguard stops a Bruise", "Combo Belt stops a Bruise").hero()["likes"] == 6
    game = theft(second, "Gravity", BRUISES, hands=[["Return Disc", "Lead Boots"]])
    assert game.clone().play("Return Disc stops a Bruise").laundry() == ["Return Disc"]
    assert game.play("Lead Boots stops a Bruise").hero()["tokens"][1] == "sideways"


def test_an_optional_ability_asks_and_can_be_declined():
    game = roll_for(first(crimes=["Theft"], hands=[["Lucky Charm"]]), "Defeat Minions")
    assert (game.prompt, game.options()) == ("offer", ["Not now", "Use Lucky Charm"])
    assert (game.play("Not now").prompt, game.hero()["used"]) == ("play", [])
    assert roll_for(first(crimes=["Theft"], laundry=[["Lucky Charm"]]), "Defeat Minions").prompt == "play"


def test_a_crime_changes_its_own_rolls_and_no_others():
    rolls = [
        roll_for(first(crimes=["Hostages", "Theft"], seed=seed), task)
        for seed in range(8)
        for task in ("Free Them", "Search Scene")
    ]
    assert ["location" in game.dangers() for game in rolls[::2]] == [False] * 8
    assert any("location" in game.dangers() for game in rolls[1::2])


def test_a_crime_that_gets_away_does_its_damage_in_its_own_neighborhood():
    game = first(crimes=["Ticking Parcel"]).skip_time()
    hillside = next(each for each in game.city()["neighborhoods"] if each["card"] == "hillside")
    assert (game.city()["supply"], hillside["locations"][0]["damaged"], len(game.damaged())) == (1, True, 2)


def test_bans():
    helper = {"time": "afternoon", "hands": [[], ["Power Gloves"]], "rooftops": {1: "Hillside"}}
    assert first(crimes=["Ambush", "Theft"], **helper).fight("Defeat Minions", *MIXED).options(seat=1)
    assert not first(crimes=["Ambush"], **helper).fight("Break Out", *MIXED).options(seat=1)
    assert first(crimes=["Roadblock"]).options("Rooftops of Hillside") == [] != first().options("Rooftops of Hillside")
    game = second(crimes=["Power Cut"], hands=[["Shock Knuckles", "Power Gloves"]]).fight("Crank the Dynamo", *BRUISES)
    assert game.options(" stops") == ["Power Gloves stops a Bruise"]
    game = second(crimes=["Getaway Van"])
    assert game.options("Fight") == ["Fight Getaway Van: Block the Road"]
    assert game.fight("Block the Road", *BRUISES).suffer().options("Fight") == ["Fight Getaway Van: Stall the Engine"]
    rooms = [second(classes=["Catch-Up Club", "Drawing"], schoolwork=[["blue"] * count]) for count in (2, 3)]
    assert [game.options("Catch-Up") for game in rooms] == [[], ["Catch-Up Club: Study Science"]]


@pytest.mark.parametrize(("what", "label"), [("powers", "Luck"), ("students", "Gear Head"), ("seconds", "Stop Bruise")])
def test_a_ban_on_a_kind_of_play(what, label):
    ability = [{"when": "always", "steps": [{"do": "ban", "what": what}]}]
    luck = [{"name": "Luck", "ability": [{"name": "Luck", "cost": 1, "steps": [{"do": "reroll"}]}]}]
    game = pinned_with(crime=[{"name": "Theft", "ability": ability}], power=luck)
    staged = {
        "game": game,
        "crimes": ["Theft", "Bank Job"],
        "powers": ["Luck"],
        "likes": [1],
        "marks": [3],
        "hands": [["Mouthguard"]],
    }
    assert not stage(**staged).fight("Defeat Minions", *BRUISES).options(label)
    other = stage(**staged)
    other.play(other.options("Bank Job")[0]).state.table.frames[-1].dice[0] = 0
    assert other.options(label)


def test_a_crime_that_appears_can_bring_another_or_take_a_like():
    assert len(first(tucked=["Diversion"]).skip_time().crimes()) == 2
    game = second(3, tucked=["Pickpocket"], likes=[1, 2, 2]).skip_time()
    assert (game.asked, game.options()) == (0, ["Do it for Player 2", "Do it for Player 3"])
    assert game.play("Do it for Player 3").hero(2)["likes"] == 1


def test_the_number_of_dice_can_be_raised_and_lowered():
    assert dice(roll_for(second(crimes=["Stampede"]), "Hold the Gate")) == 3
    assert dice(roll_for(second(crimes=["Stampede", "Theft", "Bank Job"]), "Hold the Gate")) == 5
    alone = {"time": "afternoon", "crimes": ["Theft"], "powers": ["Stealth"]}
    assert dice(roll_for(second(**alone), "Defeat Minions")) == 2
    assert dice(roll_for(second(rooftops={1: "Hillside"}, **alone), "Defeat Minions")) == 3


def test_a_villain_adds_a_die_for_each_power_used_on_its_task():
    game = villain_fight(first, 1, powers=["Flight"], likes=[1])
    assert dice(game.play(game.options("Swoop")[0])) == 7
    assert dice(theft(first, "Flight", unmasked=True).play("Airlift: Time")) == 3


def test_a_locked_danger_can_be_changed_but_not_stopped():
    clues = ["Iron Prefect", "Destroy the School", "Nobody Laughed"]
    game = villain_fight(first, 1, clues=clues, powers=["Flight"], likes=[2], hands=[["Mouthguard"]], roll=BRUISES * 2)
    game.state.table.frames[-1].dice = [0] * 6
    assert all(label.startswith(("Swoop", "Finish")) for label in game.options())
    assert game.play("Swoop: turn a Bruise into a Time").options("Mouthguard") == ["Mouthguard stops a Time"]


def test_a_tough_danger_takes_two_stops():
    on = with_power({"do": "toughen", "danger": ["time"]}, cost=1)
    game = theft(on, "Test", hands=[["Knee Pads", "Mouthguard"]]).play("Trick", "Knee Pads stops a Time")
    assert game.dangers() == list(MIXED)
    assert game.play("Mouthguard stops a Time").dangers() == ["bruise", "location"]


def test_each_hero_picks_their_own_alternative_each_time():
    clues = ["Drone Diva", "Cancel the Holidays", "Nobody Laughed"]
    game = villain_fight(first, clues=clues, scheme_damage=4, marks=[1, 0])
    assert game.options() == ["Option 1: Lose a Mark", "Option 2: Take a Bruise"]
    game.play("Option 1: Lose a Mark")
    assert (game.prompt, game.hero(0)["marks"], game.hero(0)["health"], game.hero(1)["health"]) == ("assign", 0, 3, 2)


def test_the_most_and_the_fewest_pick_heroes():
    game = villain_fight(first, 3, clues=["Drone Diva", "Steal the Spotlight", "Nobody Laughed"], likes=[3, 1, 3])
    assert [game.hero(seat)["likes"] for seat in range(3)] == [0, 1, 0]
    assert second(3, powers=["Medic"], likes=[1], health=[3, 2, 3]).options("Medic") == ["Medic for Player 2"]


def test_a_loss_of_costumes_can_name_a_colour():
    game = villain_fight(second, hands=[["Knee Pads", "Mouthguard", "Freeze Ray"], ["Power Gloves"]])
    assert game.play("Lose Knee Pads").hand() == ["Mouthguard"]
    assert game.hand(1) == []


def test_a_cost_can_be_raised_and_lowered():
    game = second(marks=[3], besties={"Vex": 0, "Gwen": 1}, time="night", seen=[["Kayla"]])
    assert game.options("Gear Head")
    game.play(game.options("Meet up with Kayla")[0]).answer_correctly("Kayla").play("Become Besties")
    assert "destroy-the-school" in game.city()["clues"]
    assert not game.options("Gear Head", seat=0)
    jersey = {"time": "afternoon", "powers": {1: "Gravity"}, "likes": [0, 0], "rooftops": {1: "Hillside"}}
    assert theft(second, "", hands=[[], ["Team Jersey"]], **jersey).options("Gravity", seat=1)
    assert not theft(second, "Gravity", likes=[0], hands=[["Team Jersey"]]).options("Gravity")


def test_a_clue_can_be_turned_over_early():
    game = second(time="night", seen=[["Kayla"]])
    game.play(game.options("Meet up with Kayla")[0]).answer_correctly("Kayla").play("Become Besties")
    earned = sum(count <= 1 for count in game.city()["clues_at"])
    assert (game.city()["rumors"], len(game.city()["clues"])) == (1, earned + 1)
    assert game.state.game.load(game.state.to_json()).snapshot() == game.state.snapshot()


def test_a_class_can_have_three_morning_spaces_and_one_at_night():
    game = first(classes=["Pop Quiz", "Science Fair"], schoolwork=[["orange", "blue", "gray"]])
    assert game.options("Pop Quiz: Study") == [f"Pop Quiz: Study {skill}" for skill in ("Reason", "Science", "Tools")]
    assert game.play("Pop Quiz: Study Tools").city()["classes"][0]["spaces"][2]["hero"] == 0
    assert first(time="night", classes=["Pop Quiz", "Science Fair"]).options("Science Fair: Meet up with Sophie")


def test_a_special_space_runs_its_steps():
    game = first(classes=["Science Fair", "Drawing"], schoolwork=[["blue"]]).play(
        "Science Fair: Special", "Study Science"
    )
    assert (game.hero()["marks"], game.hero()["likes"]) == (1, 1)
    assert second(health=[1]).play("Clinic: Special").hero()["health"] == 4
    game = first(time="afternoon", likes=[1]).play("Outlet Store: Special", "Use Outlet Store")
    for _ in range(2):
        game.play("Prep blue").play(game.options("Keep")[0])
    assert (len(game.hand()), game.hero()["likes"], game.asked) == (2, 0, 1)


def test_help_can_be_patrol_which_refreshes_two_and_brings_no_teamwork():
    game = first(
        time="afternoon",
        besties={"Kayla": 1},
        classes=["Team Practice", "Drawing"],
        laundry=[["Knee Pads", "Mouthguard"]],
    )
    assert game.play("Team Practice: Get Help from Kayla").laundry() == []
    assert not any(each["rooftops"] or each["patrol"]["hero"] is not None for each in game.city()["neighborhoods"])


def test_a_reward_can_be_a_meetup():
    tasks = [{"name": name, "suits": ["punch"], "dice": 1, "reward": ["meetup-edgy"]} for name in ("Duck", "Dive")]
    game = stage(game=pinned_with(crime=[{"name": "Theft", "tasks": tasks}]), crimes=["Theft"])
    assert game.fight("Duck", "bruise").suffer().play("Meet up with Raven").prompt == "answer"


def test_a_meetup_that_is_given_during_another_follows_it():
    game = second(time="night", students=["Yara"], marks=[4])
    game.play(game.options("Meet up with Kayla")[0], "Yearbook Editor", "Option 1: Get an Edgy Meetup")
    game.play(game.options("Answer")[-1], "Say goodbye")
    assert game.options() == ["Meet up with Raven", "Meet up with Vex"]


def test_damage_passes_a_sturdy_classmate_by():
    game = first(crimes=["Theft"], damaged=["Kayla"]).fight("Defeat Minions", "bruise", "bruise", "classmate").suffer()
    assert game.damaged() == ["Kayla", "Raven"]


def test_any_symbol_can_be_converted_and_all_of_a_kind_changed():
    game = second(powers=["Shapeshift"], likes=[1], crimes=["Theft"], hands=[["Freeze Ray"]])
    assert game.fight("Search Scene", *BRUISES, "time").play("Shapeshift").options("Freeze Ray stops")
    game = theft(second, "Gravity", ("bruise", "location", "location"))
    assert game.play(*game.options("Gravity")).dangers() == ["bruise", "time", "time"]


def test_a_helper_can_take_a_bruise_in_the_fighters_place():
    game = theft(second, "", BRUISES, time="afternoon", powers={1: "Bodyguard"}, rooftops={1: "Hillside"})
    game.play("Bodyguard", seat=1).suffer()
    assert (game.hero(0)["health"], game.hero(1)["health"]) == (2, 3)


def test_a_bruise_sets_off_an_ability_up_to_its_limit():
    assert theft(second, "Rage", BRUISES).suffer().log().count("Player 1 used Rage.") == 1


def test_a_payment_must_be_made_in_full():
    game = theft(second, "Overclock").play("Overclock")
    assert (game.dangers(), game.hero()["tokens"][1]) == ([], "sideways")
    assert not theft(second, "Overclock", time="night", lap=1).options("Overclock")


def test_a_lost_action_can_be_regained():
    game = theft(second, "Overclock", hands=[["Fizzy Drink"]]).play("Overclock", "Fizzy Drink: Special")
    assert (game.hero()["tokens"][1], game.hand(), game.laundry()) == ("upright", [], [])


def test_a_gamble_takes_one_branch_or_the_other():
    results = set()
    for seed in range(12):
        game = theft(second, "Long Shot", BRUISES, seed=seed).play("Long Shot")
        lucky = any(line.endswith(("spare die: a Bruise.", "spare die: a Time.")) for line in game.log())
        results.add((lucky, len(game.dangers())))
    assert results == {(True, 1), (False, 4)}


def test_a_teammate_can_set_an_ability_off():
    game = theft(second, "Overclock", students={1: "Cher"})
    assert game.clone().play("Overclock", "Finish").hero()["likes"] == game.suffer().hero()["likes"] + 1


def test_schoolwork_can_be_swapped():
    game = second(students=["Enzo"], marks=[2], schoolwork=[["blue"], ["gray"]])
    game.play("Exchange Student: blue for Player 2", "Choose: gray")
    assert (game.hero(0)["schoolwork"], game.hero(1)["schoolwork"]) == (["gray"], ["blue"])


def test_drawing_a_costume_sets_off_its_ability():
    others = [card.name for card in invented(2).components.costumes if card.colour == 0 and card.name != "Cursed Mask"]
    game = second(hands=[[], others], classes=["Team Practice", "Drawing"])
    game.play(game.options("Prep yellow")[0])
    assert (game.hand(), len(game.hero()["schoolwork"])) == (["Cursed Mask"], 1)


@pytest.mark.parametrize(
    ("step", "staged", "labels", "look", "expected"),
    [
        ({"do": "draw", "colour": "blue", "count": 2}, {}, [], lambda game: game.city()["costume_decks"]["blue"], 8),
        ({"do": "repair", "what": "classmate"}, {"damaged": ["Vex"]}, [], lambda game: game.damaged(), []),
        ({"do": "repair", "what": "scheme"}, {"scheme_damage": 2}, [], lambda game: game.city()["supply"], 4),
        ({"do": "damage", "what": "scheme"}, {}, [], lambda game: game.city()["scheme_damage"], 1),
        ({"do": "complete"}, {"crimes": ["Theft"]}, ["Choose: Search Scene"], lambda game: game.hero()["likes"], 1),
        ({"do": "restore", "what": "cube"}, {"cubes": [4]}, [], lambda game: game.hero()["cubes"], 5),
        ({"do": "take", "what": "mark"}, {"marks": [0, 2]}, [], lambda game: game.hero()["marks"], 1),
        ({"do": "lose", "what": "kept-die"}, {"stored": [["time"]]}, [], lambda game: game.hero()["stored_dice"], []),
        ({"do": "gain", "icon": "mark", "may": True}, {}, ["Skip the rest"], lambda game: game.hero()["marks"], 0),
    ],
)
def test_the_other_verbs(step, staged, labels, look, expected):
    game = with_power(step, when="turn", cost=1)(likes=[1], **staged)
    game.play(*game.options("Trick")[:1], *labels)
    assert (look(game), game.prompt, game.asked) == (expected, "turn", 0)


def test_a_space_can_be_used_without_a_token():
    game = with_power({"do": "visit"}, when="turn", limit=1)().play("Trick to Dance Club (night): Gain a Like")
    assert (game.hero()["likes"], game.hero()["tokens"], game.asked) == (1, ["upright"] * 6, 0)


def test_reach_allows_teamwork_anywhere():
    on = with_power({"do": "reach"}, when="always")
    assert theft(on, "", powers={1: "Test"}, hands=[[], ["Knee Pads"]]).options("Knee Pads", seat=1)


def test_abilities_that_set_each_other_off_come_to_an_end():
    hurt = {"name": "Hurt", "when": "heal", "steps": [{"do": "lose", "what": "health"}]}
    mend = {"name": "Mend", "when": "bruise", "steps": [{"do": "gain", "icon": "heal"}]}
    game = stage(game=pinned_with(power=[{"name": "Test", "ability": [hurt, mend]}]), powers=["Test"], crimes=["Theft"])
    game.fight("Defeat Minions", *BRUISES).suffer()
    assert (game.asked, sum(line.endswith("used Test.") for line in game.log())) == (1, 200)


def test_bots_use_a_new_ability_when_it_helps_and_keep_their_likes_when_it_does_not():
    assert bot_plays(theft(first, "Luck", ("bruise", "location", "classmate"))).startswith(
        ("Luck: Location", "Luck: Class")
    )
    assert bot_plays(theft(first, "Luck", BRUISES)) == "Finish"
    assert bot_plays(theft(second, "Overclock", ("location", "location", "classmate"))) == "Overclock"
    assert bot_plays(theft(second, "Overclock", ("bruise",) * 3, hands=[["Lead Boots", "Power Gloves"]])) != "Overclock"
    assert (
        bot_plays(theft(first, "Flight", ("time",) * 3, likes=[0], hands=[["Flash Powder"]])) == "Flash Powder: Special"
    )
    assert bot_plays(second(powers=["Medic"], likes=[3], health=[4, 0])) == "Medic for Player 2"
    assert bot_plays(second(health=[0])) == "Clinic: Special"
    clues = ["Drone Diva", "Cancel the Holidays", "Nobody Laughed"]
    game = villain_fight(first, clues=clues, scheme_damage=2, marks=[1, 0], health=[1])
    assert bot_plays(game) == "Option 1: Lose a Mark"


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("steps = [{ do = 'stop' }]", "It is free, so it could be used for ever."),
        ("when = 'night'\nsteps = [{ do = 'stop' }]", "Step 1 (stop) needs Dangers, and there are none at 'night'."),
        ("cost = 1\nsteps = [{ do = 'reach' }]", "Step 1 (reach) lasts, and does not say how long."),
        ("cost = 1\nsteps = [{ do = 'stop', until = 'day' }]", "happens at once, so it cannot last."),
        ("when = 'always'\nsteps = [{ do = 'stop' }]", "happens once, so it cannot be always on."),
        ("cost = 1\nsteps = [{ do = 'schoolwork', who = 'them' }]", "no hero has been named."),
        ("cost = 1\nsteps = [{ do = 'stop', if = { of = 'lucky' } }]", "asks for luck before any gamble."),
        ("cost = 1\nsteps = [{ do = 'stop', otherwise = true }]", "with no `if` before it."),
        ("cost = 1\nsteps = [{ do = 'keep' }]", "has no stopped die to keep."),
        ("cost = 1\nsuit = 'zap'\nsteps = [{ do = 'stop' }]", "'fight' has no suit."),
    ],
)
def test_a_word_that_does_not_fit_is_refused_with_its_line_and_the_reason(tmp_path, ability, reason):
    header = "format = 2\ngame = 'squad-high'\nname = 'Test'\nextends = 'standard'\n[[power]]\nname = 'Flight'\n"
    (tmp_path / "pack.toml").write_text(f"{header}[[power.ability]]\nname = 'Trick'\n{ability}\n")
    with pytest.raises(capetable.PackError) as refused:
        capetable.game("squad-high", tmp_path)
    [fault] = refused.value.faults
    assert (fault.line, reason in fault.message) == (7, True), fault.message
