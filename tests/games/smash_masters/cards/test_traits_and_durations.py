"""What each trait does, and how long an effect lasts."""

import pytest
from smash_table import trait_bearer


@pytest.fixture
def facing(sample):
    """Stages a position in which the rival's left Character has a trait. It returns that Character's name too."""

    def staged(trait, *hand, stunned=False, **position):
        name = trait_bearer(trait)
        return sample(*hand, teams=[None, [name, "Seagal", "El Bow"]], stunned=[name] * stunned, **position), name

    return staged


@pytest.mark.parametrize(
    ("trait", "smashes", "team_ups"),
    [("hidden", 2, 2), ("smash-proof", 2, 3), ("team-up-proof", 3, 2), ("guard", 1, 1)],
)
def test_who_can_be_attacked(facing, trait, smashes, team_ups):
    game, name = facing(trait, "Smash", "Team-Up")
    assert (len(game.options("Cat Lady smashes")), len(game.options("Cat Lady leads"))) == (smashes, team_ups)
    assert (f"Cat Lady smashes {name}" in game.options()) == (smashes != 2)


@pytest.mark.parametrize(("trait", "card"), [("super-proof", "I Believe in You"), ("power-proof", None)])
def test_what_is_proof_against_rivals_supers_or_powers(sample, trait, card):
    name = trait_bearer(trait)
    game = sample("Deep Freeze", teams=[["Chillax", "Rumble Bee"], [name, "Seagal"]])
    assert [bool(game.options(f"{use} on {name}")) for use in ("Deep Freeze", "Last Sting")] == [not card, bool(card)]


def test_what_is_proof_against_stories_until_it_is_stunned(sample):
    name = trait_bearer("story-proof")
    game = sample("You’ve been conned!", teams=[None, [name, "Seagal"]])
    assert game.options("Play") == ["Play You’ve been conned! on Seagal"]
    game = sample("Discontinued!", teams=[None, [name, "Seagal"]], stunned=[name])
    assert game.play("Play Discontinued!").defeated(1) == [name]


def test_it_takes_two_smashes_or_one_team_up_to_counter(sample):
    name = trait_bearer("two-to-counter")
    game = sample("Smash", rival_hand=["Smash", "Smash", "Team-Up"], teams=[[name]]).play(f"{name} smashes Seagal")
    assert game.clone().play("Seagal counters with a Team-Up").asked == 0
    assert [game.play("Seagal counters with a Smash").asked for _ in range(2)] == [1, 0]


@pytest.mark.parametrize(
    ("trait", "options"), [("team-up-to-counter", ["Seagal counters with a Team-Up"]), ("cannot-be-countered", [])]
)
def test_what_cannot_be_countered_with_a_smash(sample, trait, options):
    name = trait_bearer(trait)
    game = sample("Smash", rival_hand=["Smash", "Team-Up"], teams=[[name]]).play(f"{name} smashes Seagal")
    assert (game.options("counters"), game.stunned()) == (options, [] if options else ["Seagal"])


@pytest.mark.parametrize(
    ("trait", "attack", "stunned", "counters"),
    [
        ("counters-with-supers", "smashes", False, ["a Smash", "Nine Lives"]),
        ("counters-team-ups", "leads a Team-Up against", False, ["a Smash"]),
        ("counters-while-stunned", "smashes", True, ["a Smash"]),
        ("cannot-counter", "smashes", False, []),
    ],
)
def test_what_a_character_can_counter_with(facing, trait, attack, stunned, counters):
    game, name = facing(trait, "Smash", "Team-Up", rival_hand=["Smash"] * 4 + ["Nine Lives"], stunned=stunned)
    game.play(f"Cat Lady {attack} {name}")
    assert [label.partition(" counters with ")[2] for label in game.options(" counters with ")] == counters


@pytest.mark.parametrize(
    ("trait", "attack", "result"),
    [
        ("cannot-be-stunned", "smashes", None),
        ("cannot-be-defeated", "leads a Team-Up against", None),
        ("fragile", "smashes", "defeated"),
    ],
)
def test_what_a_lost_battle_does(facing, trait, attack, result):
    game, name = facing(trait, "Smash", "Team-Up")
    game.play(f"Cat Lady {attack} {name}").take_hits()
    assert game.changes().get(name) == result


def test_a_trait_can_hold_against_some_characters_only(sample):
    for name, result in (("El Bow", "defeated"), ("Seagal", "stunned")):
        game = sample("Smash", teams=[["Hunter"]]).play(f"Hunter smashes {name}", f"{name} takes the hit")
        assert game.changes() == {name: result}


def test_a_power_can_have_both_a_trait_and_steps(sample):
    assert sample("Smash", teams=[None, ["Rider", "Night Pony"]]).options("smashes Rider") == []
    assert sample("Smash", teams=[None, ["Rider"]]).options("smashes Rider") != []
    assert sample(teams=[["Rider"]]).play("Rider uses Knack").hand_sizes() == [6, 5]


@pytest.mark.parametrize("power_type", ["Mutant", "Magic", "Nature", "Gadget"])
def test_a_character_can_count_as_another_type(facing, power_type):
    game, name = facing(f"counts-as-{power_type.lower()}", "Profiling")
    assert name in game.play("Play Profiling", f"Name {power_type}").stunned()


@pytest.mark.parametrize(
    ("trait", "banned"),
    [
        ("no-smashes", "Cat Lady smashes"),
        ("no-team-ups", "leads"),
        ("no-supers", "Play Nine Lives"),
        ("no-stories", "Play Largesse!"),
        ("no-retiring", "Retire"),
        ("no-power", "uses"),
    ],
)
def test_a_ban_holds_while_its_character_is_active(sample, trait, banned):
    name, hand = trait_bearer(trait), ["Smash", "Team-Up", "Nine Lives", "Largesse!"]
    assert sample(*hand, teams=[None, [name]], stunned=["Help Centaur"]).options(banned) == []
    assert sample(*hand, teams=[None, [name]], stunned=["Help Centaur", name]).options(banned) != []


def test_what_a_trait_does_to_a_hand(facing):
    assert facing("no-extra-draws", "Largesse!")[0].play("Play Largesse!").hand_sizes() == [5, 6]
    assert facing("smaller-hand")[0].idle().hand_sizes() == [4, 5]
    assert facing("bigger-hand")[0].idle().hand_sizes() == [5, 6]
    assert len(facing("open-hand")[0].idle().shown(0)) == 5


def test_a_character_that_cannot_attack_or_be_revived(sample):
    name = trait_bearer("cannot-attack")
    assert sample("Smash", teams=[[name]]).options("smashes") == []
    game = sample("Gravity", "Zero issues!", stunned=["Seagal"]).play("Play Gravity").idle().play("Play Zero issues!")
    assert game.stunned() == ["Seagal"]


def test_a_ban_lasts_until_its_players_next_turn(sample):
    game = sample("Curfew", "Team-Up", rival_hand=["Smash", "Team-Up"]).play("Play Curfew")
    assert (game.options("leads"), game.seen()["lasting"][0]["seats"]) == ([], [0, 1])
    assert game.play("Seagal smashes Cat Lady").options() == ["Cat Lady takes the hit"]
    assert (game.play("Cat Lady takes the hit").options("leads") != [], game.seen()["lasting"]) == (True, [])


def test_an_effect_can_last_several_turns(sample):
    game = sample("Long Winter").play("Play Long Winter")
    assert [game.idle(2).hand_sizes()[1] for _ in range(3)] == [4, 5, 5]


def test_an_effect_can_last_for_one_battle(sample):
    game = sample("Haymaker", rival_hand=["Smash"]).play("Play Haymaker on Cat Lady", "Choose Seagal")
    assert (game.stunned(), game.seen()["lasting"]) == (["Seagal"], [])


def test_a_lasting_effect_never_passes_to_the_next_character_in_the_spot(sample):
    game = sample("Hex", "Bane", rival_hand=["Smash"]).play("Play Hex on Seagal").idle().play("Play Bane on Seagal")
    assert (game.defeated(1), "Fossil Fool smashes Cat Lady" in game.options()) == (["Seagal"], True)
    assert game.seen()["lasting"] == []


def test_a_stun_or_a_switching_off_is_undone_when_it_ends(sample):
    game = sample("Nap Gas").play("Play Nap Gas on Seagal")
    assert (game.stunned(), game.idle().stunned(), game.turn) == (["Seagal"], [], 0)
    game = sample("Brownout", depowered=["Cat Lady"]).play("Play Brownout")
    assert ("Player 2’s Seagal lost the use of Mine!" in game.log(), game.depowered()) == (True, [])


def test_a_step_can_wait_for_an_event_once(sample):
    game = sample("Time Bomb").play("Play Time Bomb on Seagal")
    assert (game.defeated(1), game.idle().defeated(1), game.seen()["lasting"], game.turn) == ([], ["Seagal"], [], 0)


def test_a_step_can_repeat_at_an_event_for_a_while(sample):
    game = sample("Pep Talk", *["Smash"] * 4).play("Play Pep Talk")
    sizes = []
    for name in ("Seagal", "El Bow"):
        game.idle().play(f"Cat Lady smashes {name}").take_hits()
        sizes.append(game.hand_sizes()[0])
    assert sizes == [6, 5]


def test_supers_can_be_played_without_their_characters(sample):
    game = sample("Deep Freeze", teams=[[trait_bearer("supers-anywhere")]])
    assert game.play("Play Deep Freeze on Seagal").stunned() == ["Seagal"]
