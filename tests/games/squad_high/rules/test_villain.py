"""Clues, the unmasking, and the villain fight."""

import pytest
from squad_table import CLASSMATES, CLUES

LOCATIONS = ("location",) * 6
TWO_FRIENDS = {"Raven": 1, "Vex": 1}


def befriend(game):
    return game.play("Museum: Meet up with Paloma").answer_correctly("Paloma").play("Become Besties")


@pytest.fixture
def villain_fight(table):
    """Stages the end of the Day on which the villain was unmasked."""

    def begin(players=2, scheme="Destroy the School", **more):
        clues = [CLUES[0], scheme, CLUES[2]]
        return table(players, time="night", lap=1, unmasked=True, clues=clues, **more).skip_time()

    return begin


def finish_unharmed(game):
    """Finish the current villain task as if every Danger had been stopped."""
    game.state.table.frames[-1].stopped = 0b111111
    return game.play("Finish")


@pytest.mark.parametrize(("players", "needed"), [(1, 3), (2, 4), (3, 5), (4, 6)])
def test_relationships_turn_over_villain_scheme_and_motive(table, players, needed):
    """H4."""
    others = [name for name in reversed(CLASSMATES) if name != "Paloma"]
    shown = []
    for count in range(needed):
        besties = {name: (number + 1) % players for number, name in enumerate(others[:count])}
        game = befriend(table(players, time="night", besties=besties))
        shown.append(game.named(game.city()["clues"]))
        assert game.classmate("Sophie")["villain"] == (count + 1 == needed)
    assert [clues for clues in (CLUES[:1], CLUES[:2], CLUES) if clues in shown] == [CLUES[:1], CLUES[:2], CLUES]


@pytest.mark.parametrize("damaged", [[], ["Sophie"]])
def test_the_villains_friend_gets_help_and_bonus_at_once(table, damaged):
    """H17."""
    game = table(time="night", besties=TWO_FRIENDS, sweethearts={"Sophie": 1}, health={1: 2}, damaged=damaged)
    befriend(game)
    assert (game.waiting, game.prompt) == ([1], "prep")
    game.play(game.options()[0])
    assert (len(game.hand(1)), game.hero(1)["health"], game.hand(0)) == (1, 3, [])


def test_the_day_is_finished_first_with_grades_and_allowance_and_no_more(table):
    game = table(time="night", besties={**TWO_FRIENDS, "Gwen": 0}, crimes=["Mime Wave"], laundry=[["Knee Pads"]])
    assert befriend(game).skip(2).prompt == "turn"
    game.skip()
    assert (game.prompt, game.city()["scheme_damage"], game.hand()) == ("assign", 2, ["Knee Pads"])
    assert (game.hero()["schoolwork"], game.seen()["leader"], game.when[0]) == ([], 0, 1)


@pytest.mark.parametrize(("tokens", "times"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2)])
def test_the_penalty_is_paid_for_each_pair_of_tokens(villain_fight, tokens, times):
    """H30."""
    game = villain_fight(scheme_damage=tokens)
    assert [game.hero(seat)["health"] for seat in (0, 1)] == [4 - times] * 2
    game = villain_fight(scheme="Cancel Summer", scheme_damage=tokens, likes=[5, 1])
    assert [game.hero(seat)["likes"] for seat in (0, 1)] == [5 - 2 * times, 0 if times else 1]


def test_costumes_lost_to_a_scheme_go_to_the_laundry_by_choice(villain_fight):
    """H30."""
    game = villain_fight(scheme="Flood the Prom", scheme_damage=2, hands=[["Knee Pads"], ["Freeze Ray", "Duct Tape"]])
    game.play("Lose Duct Tape")
    assert (game.laundry(0), game.laundry(1), game.prompt) == (["Knee Pads"], ["Duct Tape"], "assign")


def test_the_penalty_can_knock_a_hero_out_who_then_costs_one_token(villain_fight):
    """H30, H32."""
    game = villain_fight(scheme_damage=2, health=[1])
    assert (game.hero()["health"], game.city()["supply"]) == (0, 3)
    game.play("Defuse Device goes to Player 1")
    assert (game.city()["supply"], game.seen()["fight"]["hero"]) == (2, 1)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_hero_takes_one_task_of_six_dice_from_motive_to_villain(villain_fight, players):
    """H31."""
    game = villain_fight(players)
    taken = []
    while not game.ending:
        if game.prompt == "assign":
            assert len(game.options()) == players - len(taken)
            game.play(game.options()[-1])
        fight = game.seen()["fight"]
        assert len(fight["dice"]) == 6
        taken.append((fight["hero"], fight["card"], fight["index"]))
        finish_unharmed(game)
    motives = [("nobody-laughed", 0), ("nobody-laughed", 1)][: max(players - 2, 0)]
    tasks = motives + [("destroy-the-school", 0)] * (players > 1) + [("drone-diva", 0)]
    assert taken == [(players - 1 - number, *task) for number, task in enumerate(tasks)]
    assert game.state.outcome == (list(range(players)), "villain defeated")


def test_people_decide_who_takes_a_task_and_with_none_the_leader_does(villain_fight):
    assert villain_fight(3, people=[0, 2], leader=1).waiting == [0, 2]
    assert villain_fight(3, leader=1).waiting == [1]


def test_only_heroes_who_have_finished_their_task_can_help(villain_fight):
    """H31."""
    game = villain_fight(
        3, hands=[["Force Bubble"], [], ["Mouthguard"]], powers={2: "Flight"}, likes={2: 1}, rooftops={2: "Hillside"}
    )
    finish_unharmed(game.play("Dodge the Pies goes to Player 1")).roll(*["bruise"] * 6).play(
        "Defuse Device goes to Player 2"
    )
    assert (bool(game.options(seat=0)), game.options(seat=2)) == (True, [])


def test_either_suit_of_a_task_counts(villain_fight):
    game = villain_fight(hands=[["Jet Backpack", "Safety Net", "Foam Finger"]])
    game.roll(*LOCATIONS).play("Defuse Device goes to Player 1")
    assert [label.split(" stops")[0] for label in game.options("stops")] == ["Jet Backpack", "Safety Net"]


def test_time_is_a_bruise_and_damage_costs_a_token(villain_fight):
    """H32."""
    game = villain_fight().roll("bruise", "time", "time", "location", "classmate", "classmate")
    game.play("Defuse Device goes to Player 1").suffer()
    assert (game.hero()["health"], game.city()["supply"], game.damaged()) == (1, 2, [])


def test_a_ko_costs_one_token_and_ends_a_heros_help(villain_fight):
    """H32."""
    game = (
        villain_fight(hands=[["Laser Pointer"]]).roll(*["bruise"] * 6).play("Defuse Device goes to Player 1").suffer()
    )
    assert (game.city()["supply"], game.waiting, game.options(seat=0)) == (4, [1], [])


def test_a_psychic_helper_who_is_knocked_out_costs_a_token_too(villain_fight):
    """H32."""
    game = villain_fight(powers=["Psychic Focus"], likes=[1], health=[1]).play("Defuse Device goes to Player 1")
    finish_unharmed(game.roll(*LOCATIONS)).play("Strain: Location Damage", seat=0)
    assert game.city()["supply"] == 4


@pytest.mark.parametrize(("supply", "ending"), [(2, "villain defeated"), (1, "too much damage")])
def test_the_last_task_wins_unless_it_takes_the_last_token(villain_fight, supply, ending):
    """H5."""
    assert villain_fight(1, supply=supply, roll=["bruise"] * 6).suffer().ending == ending
    assert villain_fight(1, supply=supply, health=[0]).ending == ending


def meet_sophie(game):
    return game.play("Observatory: Meet up with Sophie").answer_correctly("Sophie")


def test_the_clue_turns_over_before_the_choice_of_bestie_or_sweetheart(table):
    """H4."""
    game = meet_sophie(table(1, time="night"))
    assert (game.prompt, game.city()["rumors"], game.city()["clues"]) == ("bond", 1, ["drone-diva"])
    assert game.classmate("Sophie")["bond"] is None
    assert game.state.game.load(game.state.to_json()).to_json() == game.state.to_json()
    game.play("Become Sweethearts")
    assert (game.classmate("Sophie")["bond"], game.city()["rumors"]) == ("sweetheart", 1)


def test_in_group_chat_too_the_clue_comes_first(table):
    """H4, H19."""
    game = table(1, time="night", group_chat=True, face_up=["Sophie"]).play("Observatory: Meet up with Sophie")
    assert (game.prompt, game.city()["clues"]) == ("bond", ["drone-diva"])


@pytest.mark.parametrize(("bond", "likes", "health"), [("Besties", 1, 2), ("Sweethearts", 0, 3)])
def test_a_hero_who_wins_the_villain_over_chooses_the_bonus_knowing_it(table, bond, likes, health):
    """H4."""
    game = meet_sophie(table(1, time="night", health=[2], besties={"Vex": 0, "Gwen": 0}, schoolwork=[["blue"]]))
    assert (game.prompt, game.classmate("Sophie")["villain"]) == ("bond", True)
    game.play(f"Become {bond}", "Study Science")
    assert (game.hero()["likes"], game.hero()["health"]) == (likes, health)
