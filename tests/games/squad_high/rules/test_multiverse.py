"""Two cities: Rifts, Portals, swaps, and the city that finishes first. Seats 0 and 1 start in Prime."""

import pytest
from squad_table import traits_of

CLOSE = "Close the Portal over Hillside, and swap with Player {}"
MEET = "Dance Club: Meet up with Kayla"


@pytest.fixture
def cities(table):
    """Stages Multiverse, with Portals over these neighborhoods."""

    def begin(players=4, portals=(), alternate=None, **more):
        alternate = {"rifts": portals, **(alternate or {})}
        return table(players, multiverse=True, alternate=alternate, **{"rifts": portals, **more})

    return begin


def seats(game):
    """Who sits at each board."""
    return [hero["seat"] for hero in game.seen()["heroes"]]


def test_turns_and_the_leader_token_go_round_both_cities(cities):
    game = cities(time="night", leader=1)
    assert [game.asked] + [game.skip().asked for _ in range(8)] == [1, 2, 3, 0, 1, 2, 3, 0, 2]
    assert game.seen()["leader"] == 2
    assert [game.city(city)["tucked"] + len(game.crimes(city)) for city in (0, 1)] == [2, 2]


def test_each_city_has_its_own_spaces_crimes_and_supply(cities):
    """H34."""
    game = cities(turn=1, crimes=["Bank Job"]).play("The Rooftops of Hillside: Patrol")
    assert game.options("Fight") == []
    game.play("The Rooftops of Hillside: Patrol").skip_time()
    assert [game.city(city)["supply"] for city in (0, 1)] == [3, 5]


def test_a_crime_leaves_a_rift_and_two_alike_make_a_portal(cities):
    """H36."""
    game = cities(tucked=["Slime Spill"], alternate={"tucked": ["Theft", "Smuggled Penguins"]}).skip_time()
    assert (game.rifts(0), game.rifts(1)) == ({"The Docks": "rift"}, {"Hillside": "rift"})
    assert game.options("Close") == []
    game.skip_time()
    assert (game.rifts(0), game.rifts(1)) == ({"The Docks": "portal"}, {"Hillside": "rift", "The Docks": "portal"})


def test_rifts_outlast_the_day(cities):
    """H36."""
    assert cities(time="night", portals=["Hillside"]).skip_time().rifts()["Hillside"] == "portal"


def test_a_city_has_three_rift_tokens_so_different_threes_are_safe(cities):
    """H36."""
    game = cities(
        rifts=["Downtown", "The Docks", "Old Town"],
        tucked=["Theft", "Slime Spill"],
        alternate={"rifts": ["Hillside", "Downtown", "The Docks"]},
    ).skip_time()
    assert (list(game.rifts()), game.ending) == (["Downtown", "The Docks", "Old Town"], None)


def test_a_third_portal_loses_at_once(cities):
    game = cities(portals=["Downtown", "Old Town"], tucked=["Theft"], alternate={"tucked": ["Theft"]})
    assert game.skip_time().state.outcome == ([], "three portals")


def test_closing_takes_an_action_and_leaves_ones_own_rift_which_can_reopen(cities):
    """H36."""
    game = cities(portals=["Hillside"], alternate={"tucked": ["Theft"]}).play(CLOSE.format(3))
    assert (game.rifts(0), game.rifts(1), game.asked) == ({"Hillside": "rift"}, {}, 1)
    assert game.skip_time().rifts() == {"Hillside": "portal"}


def test_a_token_that_closes_a_portal_stands_on_those_rooftops(cities):
    game = cities(time="afternoon", portals=["Hillside"], crimes=["Theft"], hands=[["Knee Pads"]])
    game.play(CLOSE.format(3)).fight("Defeat Minions", *["time"] * 3)
    assert game.options(seat=0) == ["Knee Pads stops a Time"]


@pytest.mark.parametrize(("portals", "helps"), [(["Hillside"], True), (["Downtown"], False), ([], False)])
@pytest.mark.parametrize(("fighter", "helper"), [(0, 2), (2, 0)])
def test_teamwork_crosses_a_portal_both_ways(cities, fighter, helper, portals, helps):
    """H34: the third seat is a lone hero."""
    game = cities(
        3,
        portals,
        {"crimes": ["Theft"]},
        time="afternoon",
        turn=fighter,
        crimes=["Theft"],
        rooftops={helper: "Hillside"},
        hands={helper: ["Knee Pads"]},
    ).fight("Defeat Minions", *["bruise"] * 3)
    assert bool(game.options(seat=helper)) == helps
    assert game.suffer().crimes(fighter // 2) == ([] if fighter == 2 else ["Theft"])


@pytest.mark.parametrize(("portals", "reaches"), [(["Hillside"], True), ([], False)])
def test_flight_needs_a_portal_to_reach_the_other_city(cities, portals, reaches):
    game = cities(portals=portals, time="afternoon", crimes=["Theft"], powers={2: "Flight"}, likes={2: 1})
    assert bool(game.fight("Defeat Minions", *["bruise"] * 3).options(seat=2)) == reaches


def test_the_swap_comes_at_the_leaders_next_turn_and_turn_order_stays_with_the_boards(cities):
    """H37."""
    game = cities(portals=["Hillside"]).play(CLOSE.format(3))
    assert seats(game.skip(2)) == [0, 1, 2, 3]
    assert (seats(game.skip()), game.seen()["leader"]) == ([2, 1, 0, 3], 0)
    assert [game.asked] + [game.skip().asked for _ in range(3)] == [2, 1, 0, 3]


def test_the_two_cards_travel_with_what_is_on_the_power_and_all_else_stays(cities):
    """H37."""
    game = cities(
        portals=["Hillside"],
        students={0: "Zee", 2: "Jesse"},
        powers={0: "Eidetic Memory", 2: "Time Jump"},
        likes={0: 3},
        stored=[["time"]],
        doubles=[2],
        marks=[1],
        health=[2],
        hands=[["Knee Pads"]],
        laundry=[["Duct Tape"]],
        schoolwork=[["blue"]],
        seen=[["Kayla"]],
        besties={"Vex": 0},
    )
    before, components = [game.hero(0), game.hero(2)], game.state.components()
    game.play(CLOSE.format(3)).skip(3)
    for seat, own, other in ((0, *before), (2, *reversed(before))):
        for key in ("student", "power", "likes", "stored_dice", "double"):
            assert game.hero(seat)[key] == own[key]
        for key in ("city", "marks", "health", "hand", "laundry", "schoolwork", "cubes", "relationships_left"):
            assert game.hero(seat)[key] == other[key]
    assert (game.traits("Kayla", 0), game.traits("Kayla", 2)) == (traits_of("Kayla"), [None] * 3)
    assert game.state.components() == components


def test_swaps_resolve_in_the_order_of_closing(cities):
    """H37."""
    game = cities(3, ["Hillside", "Downtown"]).play(CLOSE.format(3))
    game.play("Close the Portal over Downtown, and swap with Player 3").skip()
    assert seats(game) == [2, 0, 1]


def test_a_second_closing_swaps_back(cities):
    game = cities(portals=["Hillside", "Downtown"]).play(CLOSE.format(3)).skip(3)
    assert seats(game.play("Close the Portal over Downtown, and swap with Player 1").skip(3)) == [0, 1, 2, 3]


def test_a_swap_waits_out_the_villain_fight_and_carries_into_the_next_day(cities):
    """H37."""
    game = cities(portals=["Hillside"], time="night", lap=1, unmasked=True, health=[0, 0])
    game.play(CLOSE.format(3)).skip(3)
    assert (game.prompt, seats(game)) == ("assign", [0, 1, 2, 3])
    game.play("Defuse Device goes to Player 1")
    assert (game.when, seats(game)) == ((2, "morning"), [2, 1, 0, 3])


@pytest.mark.parametrize(("seat", "partners"), [(0, [4]), (1, [5]), (2, [4, 5]), (3, [1, 3]), (4, [2, 3])])
def test_the_wildcard_hero_swaps_with_anyone_in_the_other_city(cities, seat, partners):
    assert cities(5, ["Hillside"], turn=seat).options("Close") == [CLOSE.format(each) for each in partners]


def test_student_ids_reach_both_cities_without_a_portal(cities):
    """H38."""
    game = cities(students={3: "Indra"}, marks={3: 2}).play("Livestreamer for Player 1", seat=3)
    assert (game.hero()["likes"], game.city(0)["likes"], game.city(1)["likes"], game.city(1)["bag"]) == (1, 23, 24, 32)


@pytest.mark.parametrize(("portals", "suggesters"), [(["Hillside", "Old Town"], [0]), (["Hillside"], [])])
def test_suggestions_cross_only_while_a_portal_is_open(cities, portals, suggesters):
    """H38."""
    game = cities(portals=portals, time="night", seen=[["Kayla"]]).play(CLOSE.format(3)).skip(3).play(MEET)
    assert [each["seat"] for each in game.seen(2)["meetup"]["suggestions"]] == suggesters


def test_a_meetup_is_seen_and_heard_only_in_its_city(cities):
    """H14."""
    game = cities(time="night").play(MEET)
    [answer] = [trait for trait in traits_of("Kayla") if game.options(trait)]
    game.play(f"Answer {answer}", say=answer)
    assert answer in game.traits("Kayla", 1)
    for seat in (2, 3, None):
        assert game.traits("Kayla", seat) == [None] * 3
        assert answer.lower() not in f"{game.seen(seat)['meetup']['answers'][0]['named']} {game.log(seat)}".lower()


def test_group_chat_turns_traits_up_in_one_city_for_everyone(cities):
    game = cities(time="night", turn=2, group_chat=True).play("Record Store: Chat about Kayla’s Sad trait")
    assert (game.traits("Kayla", 0, city=1), game.traits("Kayla", 0)) == ([None, "Bee", None], [None] * 3)
    game.play(MEET, "Answer Violin", "Answer Flower", "Become Besties")
    assert [game.city(city)["rumors"] for city in (0, 1)] == [0, 1]


def test_a_finished_city_has_five_actions(cities):
    """H35."""
    game = cities(portals=["Hillside"], finished=True, health=[2], laundry=[["Knee Pads", "Duct Tape"]])
    plain = [label for label in game.options() if not label.startswith(("Chat about", "Get Help", "The Rooftops"))]
    assert plain == ["Refresh", "Gain a Mark", "Heal"]
    face_down = sum(not trait["face_up"] for each in game.city()["classmates"] for trait in each["traits"])
    assert (len(game.options("Patrol")), len(game.options("Chat about"))) == (4, face_down)
    assert game.clone().play("Refresh", "Refresh Duct Tape").laundry() == ["Knee Pads"]
    assert game.clone().play("Heal").hero()["health"] == 3
    game.play("Gain a Mark", "Gain a Mark")
    assert (game.hero(0)["marks"], game.hero(1)["marks"], game.city()["bag"]) == (1, 1, 30)


def test_a_finished_city_skips_the_end_of_day_but_gets_its_tokens_back(cities):
    """H35."""
    game = cities(time="night", finished=True, schoolwork=[["gray"] * 6], laundry=[["Knee Pads"]]).skip_time()
    assert (game.when, game.hero()["tokens"], game.laundry()) == ((2, "morning"), ["upright"] * 6, ["Knee Pads"])
    assert [len(game.hero(seat)["schoolwork"]) for seat in (1, 2)] == [0, 2]
    assert (game.city()["tucked"], game.crimes()) == (0, [])


def test_a_finished_city_helps_through_a_portal_from_patrol(cities):
    """H35."""
    game = cities(4, ["Downtown"], {"crimes": ["Bank Job"]}, turn=1, finished=True, hands={1: ["Laser Pointer"]})
    game.play("The Rooftops of Downtown: Patrol").fight("Melt the Drill", "time", "time")
    assert game.play("Finish", "Laser Pointer stops a Time").hero(2)["likes"] == 1


def test_prime_fights_first_and_both_villains_must_fall(cities):
    """H38."""
    game = cities(alternate={"unmasked": True}, time="night", unmasked=True, health=[0] * 4).skip_time()
    game.play("Defuse Device goes to Player 1")
    assert ([game.city(city)["finished"] for city in (0, 1)], game.ending) == ([True, False], None)
    assert game.play("Defuse Device goes to Player 4").state.outcome == ([0, 1, 2, 3], "villain defeated")


@pytest.mark.parametrize(
    ("trouble", "ending"),
    [
        ({"schoolwork": {3: ["gray"] * 5}}, "failing grade"),
        ({"alternate": {"supply": 2, "crimes": ["Mime Wave"]}}, "too much damage"),
        ({"day": 4}, "out of time"),
    ],
)
def test_either_city_can_lose_it_for_both(cities, trouble, ending):
    assert cities(time="night", finished=True, **trouble).skip_time().state.outcome == ([], ending)


def test_a_lone_heros_city_has_the_solo_number_of_days(cities):
    assert cities(3, day=4, time="night", finished=True).skip_time().when == (5, "morning")
    assert cities(3, day=5, time="night", finished=True).skip_time().ending == "out of time"
    assert cities(3, day=4, time="night", alternate={"finished": True}).skip_time().ending == "out of time"
