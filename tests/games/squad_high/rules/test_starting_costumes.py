"""H2: heroes choose their starting Costumes."""

import json

import pytest
from squad_table import StagedGame, pinned_data

import capetable
from capetable.core.packs import Pack
from capetable.games.squad_high.game import SquadHigh

COLOURS = ["yellow", "blue", "gray", "orange"]


def choosing(count=2, costumes=None, difficulty="normal", **extras):
    """Zee with Flight and Max with Time Jump, who choose `count` Costumes each, and the `extras` of their cards."""
    data = pinned_data()
    for squad in data["squad"]:
        squad |= {"costumes": 0, "starting_costumes": count}
    for card in data["power"] + data["student"]:
        card |= extras.get(card["name"], {})
    if costumes:
        data["costume"] = [card for card in data["costume"] if card["name"] in costumes]
    game = StagedGame(SquadHigh.with_pack(Pack(data)).new(2, seed=1, free_choice=True, difficulty=difficulty))
    return game.play("Be Zee, with Flight", seat=0).play("Be Max, with Time Jump", seat=1)


def take(game, colour, seat):
    game.play(f"Draw two {colour} Costumes", seat=seat)
    return game.play(game.options(seat=seat)[0], seat=seat)


def test_a_hero_names_a_colour_draws_two_and_keeps_one():
    game = choosing()
    assert (game.hand(0), game.options()) == ([], [f"Draw two {colour} Costumes" for colour in COLOURS])
    game.play("Draw two blue Costumes")
    kept, other = game.seen(0)["offer"]
    cards = game.state.game.catalogue()["cards"]
    assert cards[kept]["colour"] == cards[other]["colour"] == "blue"
    assert game.options() == [f"Keep {name}" for name in game.named([kept, other])]
    game.play(f"Keep {cards[kept]['name']}")
    assert (game.hero(0)["hand"], game.hero(0)["to_choose"], game.city()["costume_decks"]["blue"]) == ([kept], 1, 9)
    assert [game.components.costumes[card].key for card in game.state.table.cities[0].costumes_under] == [other]


def test_everyone_chooses_at_once_and_the_day_begins_when_all_have():
    game = choosing(1)
    decision = game.state.decision
    game.play("Draw two gray Costumes", seat=1).play("Draw two gray Costumes", seat=0)
    assert len({*game.seen(0)["offer"], *game.seen(1)["offer"]}) == 4
    game.play(game.options(seat=1)[1], seat=1)
    assert (game.waiting, game.options(seat=1), game.state.decision) == ([0], [], decision)
    game.play(game.options()[0])
    assert game.prompt == "turn"
    assert game.log()[2:4] == [f"Player {seat + 1} packed {game.hand(seat)[0]}." for seat in (0, 1)]


def test_a_power_and_a_student_id_add_to_the_count_and_say_so():
    game = choosing(Flight={"extra_costumes": 2}, Zee={"extra_costumes": 1}, Max={"kit": ["blue", "gray"]})
    assert [game.hero(seat)["to_choose"] for seat in (0, 1)] == [5, 4]
    cards = game.state.game.catalogue()["cards"]
    assert cards["flight"]["text"].endswith(" Start with 2 more Costumes.")
    assert cards["zee"]["text"].endswith(" Start with 1 more Costume.")
    assert cards["max"]["text"].endswith(" Start with 2 more Costumes.")


def test_a_difficulty_can_take_away_what_the_cards_add_but_no_more():
    game = choosing(0, difficulty="legendary", Flight={"extra_costumes": 3}, Max={"extra_costumes": 1})
    assert (game.city()["starting_costumes"], game.waiting) == (-2, [0])
    assert [game.hero(seat)["to_choose"] for seat in (0, 1)] == [1, 0]


def test_with_no_costumes_to_choose_the_day_begins_at_once():
    assert choosing(0).prompt == "turn"


def test_the_last_cards_are_shared_out_and_then_the_day_begins():
    game = choosing(3, ["Power Gloves", "Knee Pads"])
    assert game.options() == ["Draw two yellow Costumes"]
    game.play("Draw two yellow Costumes", seat=0)
    assert game.waiting == [0]
    game.play("Keep Knee Pads")
    assert game.waiting == [0, 1]
    game.play("Draw two yellow Costumes", seat=1)
    assert (game.prompt, game.hand(0), game.hand(1)) == ("turn", ["Knee Pads"], ["Power Gloves"])


def test_a_second_colour_cannot_be_named_before_a_card_is_kept():
    game = choosing()
    again = game.action("Draw two blue Costumes")
    assert "keep one of the two" in game.play("Draw two blue Costumes").refusal(again)


def test_a_save_keeps_the_two_drawn_cards_and_one_with_too_many_is_refused():
    game = take(choosing(), "gray", 1).play("Draw two blue Costumes", seat=0)
    assert game.state.game.load(game.state.to_json()).view(0).data() == game.seen(0)
    save = json.loads(game.state.to_json())
    first, second = save["snapshot"]["heroes"]
    second["hand"], first["drawn"] = second["hand"] | first["drawn"], 0
    with pytest.raises(capetable.SaveError, match="too many starting Costumes"):
        game.state.game.load(json.dumps(save))


def test_bots_leave_no_suit_to_nobody():
    game = choosing(4)
    bot = capetable.bot("normal", game.state.game, seed=1)
    while game.prompt == "costumes":
        game.state.apply(game.asked, bot.choose(game.state.view(game.asked)))
    cards = game.state.game.catalogue()["cards"]
    assert len({suit for seat in (0, 1) for card in game.hero(seat)["hand"] for suit in cards[card]["symbols"]}) == 4


def extended(tmp_path, text):
    (tmp_path / "pack.toml").write_text(f'format = 2\ngame = "squad-high"\nname = "Mine"\nextends = "standard"\n{text}')
    return capetable.game("squad-high", pack=tmp_path)


def test_a_retyped_card_keeps_its_extra_costumes(tmp_path):
    text = '[[power]]\nname = "Flight"\nabilities = { stop-kind = 3 }\n[[student]]\nname = "Max"\ngives = "heal"\n'
    text += "cost = 3\n"
    mine, ours = extended(tmp_path, text).catalogue()["cards"], capetable.game("squad-high").catalogue()["cards"]
    for card in ("flight", "max"):
        assert mine[card]["text"] != ours[card]["text"]
        assert mine[card]["extra_costumes"] == ours[card]["extra_costumes"] > 0


def test_a_count_written_as_in_format_1_replaces_the_standard_one(tmp_path):
    game = extended(tmp_path, '[[power]]\nname = "Flight"\nkit = ["blue"]\n[[squad]]\nheroes = 1\ncostumes = 2\n')
    assert game.catalogue()["cards"]["flight"]["extra_costumes"] == 1
    assert game.new(1, seed=1).view(0).data()["cities"][0]["starting_costumes"] == 8
