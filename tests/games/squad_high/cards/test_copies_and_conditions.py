"""Copying, the Leader, private looks, and conditions that are checked later or hero by hero."""

import pytest
from contract.editing import save_of, state_of
from squad_cards import pinned_with
from squad_table import stage

import capetable

MIXED = ("bruise", "time", "location")
LIKE = {"do": "gain", "icon": "like"}


def with_power(*steps, **ability):
    game = pinned_with(power=[{"name": "Test", "ability": [{"name": "Trick", "steps": list(steps), **ability}]}])
    return lambda players=2, **more: stage(players, game=game, **{"powers": ["Test", "Flight"]} | more)


def with_cape(*abilities):
    special = {"second": "special"} if abilities[0]["when"] == "special" else {"second": "stop-time"}
    cape = {"name": "Test Cape", "colour": "yellow", "symbols": ["punch"], "ability": list(abilities), **special}
    return lambda **more: stage(game=pinned_with(costume=[cape]), crimes=["Theft"], **more)


def reopened(game):
    saved = state_of(save_of(game.state), game.state.game)
    assert saved.snapshot() == game.state.snapshot()
    return game


def each(game, key):
    return [hero[key] for hero in game.seen()["heroes"]]


def test_a_copied_power_is_paid_for_by_the_hero_who_copies_it():
    on = with_power({"do": "copy", "what": "power"}, cost=1)
    game = on(likes=[3, 2], crimes=["Theft"]).fight("Defeat Minions", "time", "time", "bruise")
    reopened(game.play("Trick: Airlift for Player 2")).play("Use Airlift", "Choose: Time")
    assert (game.dangers(), each(game, "likes")) == (["bruise"], [0, 2])


def test_a_copy_is_offered_only_if_both_costs_can_be_paid_and_the_timing_fits():
    on = with_power({"do": "copy", "what": "power"}, cost=1, when="turn-or-fight")
    game = on(likes=[2], crimes=["Theft"])
    assert not game.options("Trick")
    offered = game.fight("Defeat Minions", *MIXED).options("Trick")
    assert (len(offered), game.options("Airlift")) == (1, [])


def test_a_copied_costume_stops_dangers_and_stays_in_its_laundry():
    on = with_power({"do": "copy", "what": "costume", "who": "hero"}, cost=1)
    game = on(likes=[1], crimes=["Theft"], laundry=[[], ["Power Gloves"]]).fight("Defeat Minions", *["time"] * 3)
    game.play("Trick")
    assert (len(game.dangers()) < 3, game.laundry(1)) == (True, ["Power Gloves"])
    assert "Player 1 copied Power Gloves." in game.log()


def test_a_delegate_does_the_steps_after_it():
    on = with_power({"do": "delegate"}, {"do": "give", "what": "like"}, when="turn", limit=1)
    game = on(3, likes=[0, 1, 0]).play("Trick for Player 2")
    assert game.asked == 1
    assert each(reopened(game).play("Do it for Player 3"), "likes") == [0, 0, 1]


@pytest.mark.parametrize(("time", "then"), [("morning", (1, "afternoon")), ("night", (2, "morning"))])
def test_a_new_leader_begins_the_next_time_of_day(time, then):
    on = with_power({"do": "lead", "who": "hero"}, when="turn", limit=2)
    game = reopened(on(3, time=time).play("Trick for Player 2", "Trick for Player 3"))
    assert (game.seen()["leader"], [len(steps) for steps in each(game, "lasting")]) == (0, [0, 0, 1])
    game.skip_time()
    assert (game.when, game.seen()["leader"], game.asked, game.hero(2)["lasting"]) == (then, 2, 2, [])


def test_only_the_hero_who_foresees_knows_the_crimes_to_come():
    before = with_power({"do": "foresee", "until": "day"}, when="turn", limit=1)(tucked=["Slime Spill"])
    game = before.clone().play("Trick")
    assert [game.seen(seat)["cities"][0]["foreseen"] for seat in (0, 1, None)] == [["slime-spill"], [], []]
    assert game.state.view(0).for_people().data()["cities"][0]["foreseen"] == ["slime-spill"]
    assert game.state.revealed_since(before.state)
    assert not any("Slime Spill" in line for line in game.log(1))

    def sampled(seat):
        return {game.state.game.sample(game.state.view(seat), seed).position.secrets.tucked[0][0] for seed in range(9)}

    assert len(sampled(0)) == 1 < len(sampled(1))


def test_a_draw_among_three_keeps_one_and_returns_the_others():
    game = with_power({"do": "draw", "colour": "blue", "among": 3}, when="turn", limit=1)()
    left = game.city()["costume_decks"]["blue"]
    offered = reopened(game.play("Trick")).options("Keep")
    game.play(offered[1])
    assert (len(offered), game.hand(), game.city()["costume_decks"]["blue"]) == (3, [offered[1][5:]], left - 1)


def test_a_costume_that_is_removed_is_in_no_pile():
    on = with_cape({"when": "special", "steps": [{"do": "discard", "this": True, "forever": True}]})
    game = on(hands=[["Test Cape"]]).fight("Defeat Minions", *MIXED)
    decks, pieces = game.city()["costume_decks"], game.state.components()
    reopened(game.play("Test Cape: Special"))
    assert (game.hand(), game.laundry(), game.city()["costume_decks"]) == ([], [], decks)
    assert game.state.components() == pieces


@pytest.mark.parametrize("step", [{"do": "lose", "what": "costume"}, {"do": "discard"}])
def test_nobody_picks_a_random_costume(step):
    on = with_power(step | {"random": True}, when="turn", limit=1)
    games = [on(hands=[["Power Gloves", "Forensics Kit"]], seed=seed).play("Trick") for seed in range(8)]
    assert {(game.prompt, *game.hand()) for game in games} == {("turn", "Power Gloves"), ("turn", "Forensics Kit")}


@pytest.mark.parametrize(("label", "left"), [("Test Cape stops a Time", 1), ("Test Cape: Stop Time", 2)])
def test_match_on_a_costume_is_only_for_its_suit(label, left):
    game = with_cape({"when": "match", "steps": [{"do": "stop"}]})(hands=[["Test Cape"]])
    assert len(game.fight("Defeat Minions", *["time"] * 3).play(label).dangers()) == left


def test_a_step_that_lasts_for_a_task_hears_of_that_tasks_end_and_of_no_other():
    steps = [{"do": "stop", "all": True}, LIKE | {"when": "perfect", "until": "task"}]
    game = with_cape({"when": "special", "steps": steps})(hands=[["Test Cape"]]).fight("Defeat Minions", *MIXED)
    game.play("Test Cape: Special").suffer()
    reward = game.components.tasks[game.state.table.heroes[0].tokens[0] % 100].reward
    assert (game.hero()["likes"], game.hero()["lasting"]) == (len(reward) + 1, [])


def test_each_hero_takes_the_otherwise_of_their_own_condition():
    on = with_power(
        {"do": "lose", "what": "like", "who": "everyone", "if": {"of": "likes"}},
        {"do": "lose", "what": "health", "who": "everyone", "otherwise": True},
        when="turn",
        limit=1,
    )
    game = on(3, likes=[1, 0, 2], health=[3, 3, 3]).play("Trick")
    assert (each(game, "likes"), each(game, "health")) == ([0, 0, 1], [3, 2, 3])
    assert game.state.game.catalogue()["cards"]["test"]["text"].endswith(
        "each hero loses a Like if they have at least 1 Like. Each of the others takes a Bruise."
    )


def test_while_is_checked_when_the_event_comes():
    waiting = LIKE | {"who": "everyone", "when": "afternoon", "while": {"of": "likes", "rank": "fewest"}}
    on = with_power(waiting, LIKE | {"count": 2}, when="turn", limit=1)
    assert each(on(likes=[0, 1]).play("Trick").skip_time(), "likes") == [2, 2]


@pytest.mark.parametrize(("likes", "dice"), [(0, 2), (1, 3)])
def test_while_switches_a_lasting_step_off(likes, dice):
    lower = {"do": "lower", "what": "dice", "until": "day", "while": {"of": "likes", "at_most": 0}}
    game = with_power(lower, when="turn", limit=1)(likes=[likes], crimes=["Theft"]).play("Trick")
    assert len(game.play(*game.options(": Defeat Minions")).dangers()) == dice


def test_a_class_knows_who_has_a_token_on_it():
    absent = LIKE | {"who": "everyone", "if": {"of": "tokens", "at_most": 0}}
    quiz = {"name": "Test Quiz", "morning": ["patrol"], "ability": [{"when": "afternoon", "steps": [absent]}]}
    game = stage(game=pinned_with(**{"class": [quiz]}), classes=["Test Quiz", "Drawing"])
    assert each(game.play("Test Quiz: Patrol").skip_time(), "likes") == [0, 1]


@pytest.mark.parametrize(("anywhere", "dice"), [(False, 3), (True, 4)])
def test_a_crime_can_change_the_tasks_of_other_crimes(anywhere, dice):
    ability = {"when": "always", "anywhere": anywhere, "steps": [{"do": "raise", "what": "dice"}]}
    game = stage(
        game=pinned_with(crime=[{"name": "Slime Spill", "ability": [ability]}]), crimes=["Theft", "Slime Spill"]
    )
    assert len(game.play(*game.options(": Defeat Minions")).dangers()) == dice


def test_schoolwork_that_is_returned_gives_no_mark():
    on = with_power({"do": "lose", "what": "schoolwork"}, when="turn", limit=1)
    game = on(schoolwork=[["blue", "gray"]])
    bag = game.city()["bag"]
    game.play("Trick: gray")
    assert (game.hero()["schoolwork"], game.hero()["marks"], game.city()["bag"]) == (["blue"], 0, bag + 1)


@pytest.mark.parametrize(("counted", "likes"), [("damaged-locations", 1), ("damaged-classmates", 2), ("damaged", 3)])
def test_damage_is_counted_by_where_it_is(counted, likes):
    on = with_power(LIKE | {"for_each": {"of": counted}}, when="turn", limit=1)
    assert on(damaged=["Dance Club", "Kayla", "Raven"]).play("Trick").hero()["likes"] == likes


def test_one_danger_needs_no_brackets():
    game = with_power({"do": "stop", "danger": "time"}, cost=1)(likes=[1], crimes=["Theft"])
    assert game.fight("Defeat Minions", *MIXED).play("Trick").dangers() == ["bruise", "location"]


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"do": "delegate"}, "follows its `delegate`"),
        ({"do": "lead", "who": "everyone"}, "makes one hero the Leader"),
        (LIKE | {"while": {"of": "night"}}, "decided only once"),
        (LIKE | {"if": {"of": "crimes", "rank": "most"}}, "compares what heroes have"),
        (LIKE | {"if": {"of": "tokens"}}, "not on the board"),
        ({"do": "lose", "what": "like", "random": True}, "nly Costumes are picked"),
    ],
)
def test_a_word_that_does_not_fit_is_refused(step, reason):
    with pytest.raises(capetable.PackError, match=reason):
        with_power(step, cost=1)


def test_a_class_has_no_fight_to_ask_about():
    quiz = {"name": "Drawing", "ability": [{"when": "night", "steps": [LIKE | {"if": {"of": "here"}}]}]}
    with pytest.raises(capetable.PackError, match="no fights at this card"):
        pinned_with(**{"class": [quiz]})


def test_a_full_neighborhood_names_the_locations_that_it_inherits():
    more = [{"name": name, "night": ["heal"]} for name in ("Clinic", "Sauna")]
    with pytest.raises(capetable.PackError, match=r"three Locations, and has .*Dance Club.*, Clinic, Sauna"):
        pinned_with(neighborhood=[{"name": "Hillside", "location": more}])


@pytest.mark.parametrize(("colours", "offered"), [(["yellow", "blue"], True), (["yellow", "yellow"], False)])
def test_two_payments_compete_only_for_costumes_that_fit_both(colours, offered):
    capes = [{"name": f"{colour} cape", "colour": colour, "symbols": ["punch"]} for colour in ("yellow", "blue")]
    ability = {"name": "Trick", "when": "turn", "steps": [LIKE]}
    ability["pay"] = [{"what": "costume", "colour": colour} for colour in colours]
    cards = pinned_with(power=[{"name": "Test", "ability": [ability]}], costume=capes)
    game = stage(game=cards, powers=["Test", "Flight"], hands=[["blue cape", "yellow cape"]])
    assert bool(game.options("Trick")) == offered
    if offered:
        assert game.play(*game.options("Trick")).laundry() == ["blue cape", "yellow cape"]


@pytest.mark.parametrize(("until", "likes"), [("turn", 0), ("day", 1)])
def test_what_lasts_for_the_last_turn_is_over_before_the_day_ends(until, likes):
    on = with_power(LIKE | {"when": "end-of-day", "until": until}, when="turn", limit=1)
    game = on(1, time="night", lap=1)
    game.play(*game.options("Trick")).skip()
    assert (game.when, each(game, "likes")) == ((2, "morning"), [likes])
