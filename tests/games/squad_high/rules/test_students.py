"""Student IDs: at any decision, for any hero, and at the last calls."""

import pytest
from squad_table import traits_of

SKILLS = [
    ("Ajay", "Gear Head", "Tools", "gray"),
    ("Becca", "Science Nerd", "Science", "blue"),
    ("Max", "Star Athlete", "Athletics", "yellow"),
    ("Quinn", "Media Geek", "Reason", "orange"),
]
COSTS = {"Ajay": 3, "Becca": 3, "Indra": 2, "Jesse": 2, "Max": 3, "Quinn": 3, "Robin": 2, "Zee": 3}
OWL = "Night Owl for Player 1, from Dance Club"


@pytest.mark.parametrize(("student", "cost"), COSTS.items())
def test_each_costs_its_marks_which_go_back_in_the_bag(table, student, cost):
    def staged(marks):
        game = table(3, time="night", students={2: student}, marks={2: marks}, health=[2])
        return game.play("Dance Club: Gain a Like")

    assert staged(cost - 1).options(seat=2) == []
    game = staged(cost + 1)
    game.play(game.options("for Player 1", seat=2)[0], seat=2)
    assert (game.hero(2)["marks"], game.city()["bag"]) == (1, 31)


@pytest.mark.parametrize(("student", "title", "skill", "colour"), SKILLS)
def test_a_skill_is_resolved_at_once_by_the_hero_who_gets_it(table, student, title, skill, colour):
    """H11."""
    game = table(3, students={1: student}, marks={1: 3}, schoolwork={2: [colour]})
    game.play(f"{title} for Player 3", seat=1)
    assert (game.waiting, game.options()) == ([2], [f"Study {skill}", f"Prep {colour}"])
    game.play(f"Study {skill}")
    assert (game.hero(2)["marks"], game.waiting, game.prompt) == (1, [0], "turn")


def test_livestreamer_gives_likes_to_anyone_as_often_as_it_is_paid_for(table):
    game = table(students={1: "Indra"}, marks={1: 4})
    game.play("Livestreamer for Player 1", "Livestreamer for Player 2", seat=1)
    assert ([game.hero(seat)["likes"] for seat in (0, 1)], game.waiting) == ([1, 1], [0])


def test_slacker_heals_only_the_hurt_and_puts_a_hero_back_in_the_fight(table):
    game = table(students={1: "Jesse"}, marks={1: 2}, health=[0], crimes=["Bank Job"])
    assert game.options(seat=1) == ["Slacker for Player 1"]
    assert game.play("Slacker for Player 1", seat=1).options("Fight")


def test_popular_kid_gives_a_chat_of_any_interest_with_help_and_bonus(table):
    game = table(students={1: "Robin"}, marks={1: 4}, besties={"Tiffany": 0}, health=[2])
    game.play("Popular Kid for Player 1", seat=1).play("Chat about Vex’s Sad trait")
    assert (game.traits("Vex", 0)[1], game.traits("Vex", 1)[1]) == (traits_of("Vex")[1], None)
    game.play("Popular Kid for Player 1", seat=1).play("Get Help from Tiffany")
    assert (game.hero()["health"], game.hero()["likes"]) == (3, 1)


def test_a_student_id_works_between_the_prompts_of_a_meetup(table):
    """H11."""
    game = table(time="night", students={1: "Robin"}, marks={1: 2}).play("Dance Club: Meet up with Kayla")
    game.play(next(label for trait in traits_of("Kayla") for label in game.options(trait)))
    [kind] = game.seen()["meetup"]["types"]
    game.play("Popular Kid for Player 2", seat=1).play(f"Chat about Kayla’s {kind.capitalize()} trait")
    assert [each["seat"] for each in game.seen()["meetup"]["suggestions"]] == [1]
    assert game.answer_correctly("Kayla").prompt == "bond"


def test_a_student_id_works_between_dangers_up_to_the_last(table):
    """H11."""
    game = table(crimes=["Bank Job"], students={1: "Jesse"}, marks={1: 2})
    game.fight("Melt the Drill", "bruise", "bruise").play("Finish", "Take a Bruise")
    game.play("Slacker for Player 1", seat=1)
    assert game.suffer().hero()["health"] == 3


def test_nobody_is_polled_in_the_ordinary_run_of_a_day(table):
    """H11."""
    game = table(students=["Indra", "Jesse"], marks=[2, 2], crimes=["Bank Job"])
    assert game.fight("Melt the Drill", "bruise", "bruise").play("Finish").waiting == [0]
    game.suffer().fight("Shield the Queue", *["bruise"] * 3).suffer().play("Chat about Vex’s Sad trait")
    assert (game.skip_time().skip_time().when, game.prompt) == ((1, "night"), "turn")


def test_those_who_can_pay_get_a_last_call_before_crimes_get_away(table):
    """H11."""
    game = table(3, students=["Indra"], marks=[2, 2, 3], crimes=["Bank Job"]).skip_time()
    assert (game.prompt, game.waiting, game.crimes()) == ("last-call", [0, 2], ["Bank Job"])
    assert game.play("Carry on", "Carry on").city()["scheme_damage"] == 2


def test_the_last_call_before_grades_can_save_the_game(table):
    """H11."""
    game = table(time="night", marks=[3], schoolwork={1: ["gray"] * 5}).skip_time()
    assert game.clone().play("Carry on").ending == "failing grade"
    assert game.play("Gear Head for Player 2", "Study Tools").when == (2, "morning")


def test_there_is_a_last_call_before_the_villain_fight(table):
    """H11."""
    game = table(time="night", unmasked=True, students=["Jesse"], marks=[2], health={1: 0}).skip_time()
    game.play("Carry on")
    assert (game.prompt, game.log()[-1]) == ("last-call", "Player 2 got the grade A+.")
    assert game.play("Slacker for Player 2").prompt == "assign"


def test_night_owl_takes_back_only_a_night_token_that_has_been_played(table):
    game = table(time="afternoon", students={1: "Zee"}, marks={1: 3}).play("The Rooftops of Hillside: Patrol")
    assert game.options("Night Owl") == game.skip_time().options(seat=1) == []
    assert game.play("Dance Club: Gain a Like").options("Night Owl") == [OWL]


def test_night_owl_frees_the_space_and_the_extra_action_comes_last(table):
    """H12."""
    game = table(time="night", students={1: "Zee"}, marks={1: 3}, crimes=["Mime Wave"])
    game.play("Dance Club: Gain a Like", OWL, "Dance Club: Gain a Like")
    assert [game.asked, game.skip().asked, game.skip().asked] == [0, 1, 0]
    assert (game.when, len(game.options("Fight"))) == ((1, "night"), 2)
    assert game.skip().when == (2, "morning")


def test_night_owl_at_the_last_call_catches_a_crime(table):
    """H12."""
    game = table(1, time="night", students=["Zee"], marks=[3], crimes=["Mime Wave"])
    game.play("Dance Club: Gain a Like").skip().play(OWL).fight("Break the Invisible Box", "time", "time").suffer()
    assert (game.when[0], game.city()["scheme_damage"], game.hero()["health"]) == (2, 0, 2)


def test_night_owl_works_at_the_last_call_before_grades_and_no_later(table):
    game = table(time="night", students=["Zee"], marks=[3], schoolwork=[["gray"] * 5])
    game.play("Dance Club: Gain a Like").skip_time().play(OWL, "Coffee Shop: Study Tools")
    assert game.when == (2, "morning")
    game = table(time="night", students=["Zee"], marks=[3], unmasked=True).play("Dance Club: Gain a Like")
    assert (game.skip_time().play("Carry on").prompt, game.options("Night Owl")) == ("assign", [])


def test_time_can_take_a_token_that_was_given_back(table):
    game = table(time="night", students=["Zee"], marks=[3], crimes=["Mime Wave"]).play("Dance Club: Gain a Like")
    game.skip().play(OWL).fight("Break the Invisible Box", "time", "time").suffer().skip()
    assert (game.when[0], game.hero()["health"]) == (2, 3)
