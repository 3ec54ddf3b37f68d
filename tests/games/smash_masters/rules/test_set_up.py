"""Options, the first hands, choosing teams, and what each player may see."""

from collections import Counter

import pytest
from smash_table import FIRST_EDITION, StagedGame

GAME = FIRST_EDITION
DECK_A = "Field El Bow, Cat Lady, Chillax; then Sands Sheriff, Queen of Diamonds, Implausible Man"
DECK_A_AGAIN = "Field Sands Sheriff, Chillax, Cat Lady; then Implausible Man, El Bow, Queen of Diamonds"
DECK_B = "Field Seagal, Cool Man, Fossil Fool; then The Quitter, Doctor Wizard, Crimson Crustacean"


def new(players=2, seed=1, **options):
    return StagedGame(GAME.new(players, seed=seed, **options))


def first_player(players, seed):
    state = GAME.new(players, seed=seed, decks=["A"] * players)
    for seat in range(players):
        state.apply(seat, state.legal_actions(seat)[0])
    return state.waiting[0]


@pytest.mark.parametrize("players", range(2, 9))
def test_two_to_eight_play_with_decks_dealt_round_the_table(players):
    assert [player["deck"] for player in new(players).seen()["players"]] == list("ABCDEFAB"[:players])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 1}, "players must be from 2 to 8"),
        ({"players": 9}, "players must be from 2 to 8"),
        ({"players": "2"}, "players must be a whole number, not '2'"),
        ({"players": 2.0}, "players must be a whole number"),
        ({"seed": "lucky"}, "seed must be a whole number, not 'lucky'"),
        ({"deck": ["A", "B"]}, r"no option 'deck'\. Did you mean 'decks'"),
        ({"multiverse": True}, r"no option 'multiverse'\. It has: decks"),
        ({"decks": ["A"]}, "decks must be a list of 2 decks"),
        ({"decks": ["A", "B", "C"]}, "decks must be a list of 2 decks"),
        ({"decks": "AB"}, "decks must be a list of 2 decks"),
        ({"decks": 2}, "decks must be a list of 2 decks"),
        ({"decks": {"A", "B"}}, "decks must be a list of 2 decks"),
        ({"decks": ["A", "G"]}, r"decks: there is no deck 'G'\. The presorted decks are A, B, C, D, E, F"),
        ({"decks": ["A", None]}, "decks: a deck is a presorted deck’s name, or a mapping .* not None"),
        ({"decks": ["A", {}]}, "decks: characters: .*required"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        GAME.new(**{"players": 2} | options)


def test_everyone_draws_five_from_a_shuffled_deck_of_forty():
    players = new(3).seen()["players"]
    sizes = [(player["hand_size"], player["deck_size"], len(player["stack"])) for player in players]
    assert sizes == [(5, 35, 6)] * 3
    assert len({tuple(new(seed=seed).hand(0)) for seed in range(8)}) >= 6


def test_the_same_seed_deals_the_same_game():
    assert GAME.new(2, seed=5).to_json() == GAME.new(2, seed=5).to_json() != GAME.new(2, seed=6).to_json()


def test_m4_all_choose_at_once_having_seen_their_hands():
    game = new(3)
    assert game.state.waiting == [0, 1, 2]
    assert len(game.hand(2)) == 5
    assert len(set(game.options())) == 720
    game.state.apply(1, game.state.legal_actions(1)[0])
    assert game.state.waiting == [0, 2]


def test_m4_a_choice_stays_secret_until_the_teams_turn_over_together():
    one, other = new().play(DECK_A), new().play(DECK_A_AGAIN)
    assert one.team(0) == [None] * 3
    for seat in (1, None):
        assert (one.seen(seat), one.log(seat)) == (other.seen(seat), other.log(seat))
    one.play(DECK_B)
    assert (one.team(0), one.team(1)) == (["El Bow", "Cat Lady", "Chillax"], ["Seagal", "Cool Man", "Fossil Fool"])
    assert one.stack(0) == ["Sands Sheriff", "Queen of Diamonds", "Implausible Man"]
    assert (one.prompt, one.stunned()) == ("turn", [])


def test_m4_the_first_player_is_random():
    counts = Counter(first_player(3, seed) for seed in range(90))
    assert min(counts[seat] for seat in range(3)) >= 18


def test_a_starter_joins_the_team_before_the_first_turn():
    game = StagedGame(GAME.new(2, seed=1, decks=["A", "D"])).play(
        DECK_A, "Field Night Pony, Dark Unicorn, Rage Ranger; then Mister McMimmic, Doctor Deciduous, Eugene Djinni"
    )
    assert (game.shown(1), game.hand_sizes(), game.seen()["turn_number"]) == (["Team-Up"], [5, 6], 1)


def test_m5_teams_piles_and_sizes_are_open_to_all(table):
    game = table(hands=[["Smash"] * 6], discards=[["Retcon!"]], defeated=[["Power Walker"]], deck_size=9)
    for viewer in (1, None):
        seen = game.seen(viewer)["players"][0]
        assert [spot["card"] for spot in seen["team"]] == ["cat-lady", "queen-of-diamonds", "help-centaur"]
        assert (seen["discards"], seen["defeated"]) == (["retcon"], ["power-walker"])
        assert (seen["hand_size"], seen["deck_size"], seen["stack"]) == (6, 9, [None, None])
    assert game.seen(0)["players"][0]["stack"] == ["pink-dolphin", "eugene-djinni"]


def test_m5_hands_draws_and_stacks_are_hidden_from_the_others(table):
    one, other = (
        table(hands=[["Smash", card] * 2 + ["Smash"]], decks=[[card] * 3], deck_size=0, stacks=[stack])
        for card, stack in (("Team-Up", ["Zebro", "Chillax"]), ("Smash", ["Chillax", "Zebro"]))
    )
    for game in (one, other):
        game.play("Discard a Smash")
    assert one.log(0) != other.log(0)
    for viewer in (1, None):
        assert (one.seen(viewer), one.log(viewer)) == (other.seen(viewer), other.log(viewer))


def test_m5_nobody_knows_the_order_of_their_own_deck(table):
    one, other = (table(decks=[deck]) for deck in (["Smash", "Retcon!"], ["Retcon!", "Smash"]))
    assert one.seen(0) == other.seen(0)
