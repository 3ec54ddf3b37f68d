"""The previews in `view.moves()`. Here an uncertain result ends with a question mark."""

import pytest


def previews_of(game, label):
    [move] = [move for move in game.state.view(game.asked).moves() if move["label"] == label]
    return move.get("previews", [])


def test_the_moves_are_the_legal_actions_each_with_its_own_label_and_picks(table):
    game = table(hands=[["Smash", "Team-Up", "KRAKA-THOOM!", "Nine Lives"]], stunned=["Help Centaur"])
    moves = game.state.view(0).moves()
    assert {move["label"]: move["id"] for move in moves} == game.actions()
    assert len({tuple(move["picks"]) for move in moves}) == len(moves) == len(game.state.legal_actions(0))
    assert game.state.view(1).moves() == game.state.view(None).moves() == []


def test_a_preview_names_its_spot_and_warns_of_harm_to_your_own_team(table):
    game = table(hands=[["Retcon!"]], teams=[["Cat Lady", "Zebro"], ["Seagal"]], stunned=["Zebro"])
    assert previews_of(game, "Play Retcon!") == [
        {"at": "spot:0", "fate": "stunned", "sure": True, "harms_you": True},
        {"at": "spot:1", "fate": "revived", "sure": True, "harms_you": False},
        {"at": "spot:6", "fate": "stunned", "sure": True, "harms_you": False},
    ]


@pytest.mark.parametrize(
    ("label", "position", "previews"),
    [
        ("Play Plot Hole!", {}, {"Queen of Diamonds": "defeated", "Seagal": "defeated"}),
        ("Play Plot Hole!", {"shielded": ["Seagal"]}, {"Queen of Diamonds": "defeated", "Seagal": "unshielded"}),
        ("Play New mutation!", {}, {"Cat Lady": "stunned?"}),
        ("Play New mutation!", {"stunned": ["Cool Man"]}, {"Cat Lady": "stunned?", "Cool Man": "defeated"}),
        ("Play Rogue robots!", {"stunned": ["El Bow"]}, {"Queen of Diamonds": "defeated?", "El Bow": "defeated"}),
        ("Play Futility belt!", {}, {"Seagal": "depowered?", "El Bow": "depowered?"}),
        ("Play Futility belt!", {"depowered": ["Seagal"]}, {"El Bow": "depowered"}),
        ("Play Variant cover! on Cat Lady", {}, {"Cat Lady": "benched"}),
        ("Play Golden age!", {}, {"Help Centaur": "shielded"}),
        ("Play Hive Mind", {"teams": [["Rumble Bee"]], "stunned": ["Rumble Bee"]}, {"Rumble Bee": "revived"}),
        ("Play Infringement! on Player 2", {"discards": [[], ["Gone parking!"]]}, {"Seagal": "defeated"}),
        ("Play Gone parking!", {"teams": [None, ["Doctor Deciduous"]]}, {"Doctor Deciduous": "defeated"}),
        ("Play High Noon on Seagal", {"teams": [["Sands Sheriff"]]}, {"Seagal": "attacked"}),
        ("Play Origin is the new smash! on Cat Lady", {}, {"Seagal": "attacked?", "El Bow": "attacked?"}),
        (
            "Play Full Deployment on Player 2",
            {"teams": [["One Man Army"]]},
            {"Cool Man": "attacked", "Seagal": "attacked?", "El Bow": "attacked?"},
        ),
        ("Play Largesse!", {}, {}),
        ("Discard Plot Hole!", {}, {}),
        (
            "Rumble Bee uses Last Sting on Seagal",
            {"teams": [["Rumble Bee"]]},
            {"Rumble Bee": "defeated", "Seagal": "defeated"},
        ),
        (
            "Gamblin’ Man uses Feeling Lucky on Seagal",
            {"teams": [["Gamblin’ Man"]], "decks": [["Smash"]]},
            {"Gamblin’ Man": "stunned?", "Seagal": "stunned?"},
        ),
    ],
)
def test_previews_tell_the_worst_and_whether_it_is_sure(table, label, position, previews):
    verb, _, rest = label.partition(" ")
    hand = [rest.split(" on ")[0]] if verb in ("Play", "Discard") else []
    assert table(hands=[hand], **position).previews(label) == previews


def test_a_choice_in_the_middle_of_an_effect_has_previews_too(table):
    game = table(hands=[["Dinoshark rampage!"]]).play("Play Dinoshark rampage!")
    assert game.previews("Choose Cat Lady") == {"Cat Lady": "defeated", "Seagal": "defeated?", "El Bow": "defeated?"}
    assert game.play("Choose Cat Lady").previews("Choose Seagal") == {"Cat Lady": "defeated", "Seagal": "defeated"}


def test_previews_show_neither_a_rivals_hand_nor_the_top_of_the_deck(table):
    hand = ["Rogue robots!", "Natural disaster grudge match!", "Smash", "Smash", "Smash"]
    one = table(hands=[hand, ["Smash"]], decks=[["Retcon!", "Smash", "Largesse!"]])
    other = table(hands=[hand, []], decks=[["Smash", "Retcon!", "Largesse!"]])
    assert one.state.view(0).moves() == other.state.view(0).moves()


def test_every_story_does_what_its_previews_say_and_no_more(table):
    cards = table().state.game.catalogue()["cards"].values()
    checked = 0
    for story in [card["name"] for card in cards if card["kind"] == "story"]:
        start = table(players=3, hands=[[story]], stunned=["Cat Lady", "Seagal"], shielded=["El Bow"])
        for label in start.options(f"Play {story}"):
            previews = start.previews(label)
            game = start.clone().play(label)
            while game.prompt != "turn":
                game.play(game.options()[0])
            results = game.changes()
            if "attacks" not in next(card["text"] for card in cards if card["name"] == story):
                assert set(results) <= set(previews), label
            for name, preview in previews.items():
                if preview != "attacked" and not preview.endswith("?"):
                    assert preview in results[name], (label, name)
                    checked += 1
    assert checked > 50
