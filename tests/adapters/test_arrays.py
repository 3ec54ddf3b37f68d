import copy
import hashlib
from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from contract.playing import CASES, played

import capetable
from capetable.adapters import arrays
from capetable.games import GAMES, from_draft
from capetable.games.smash_masters.arrays.words import VOCABULARY
from capetable.games.smash_masters.pack import schema

SMASH, SQUAD = capetable.game("smash-masters"), capetable.game("squad-high")


def fields(view):
    decision = arrays.encode(view)
    return decision.observer.split(decision.observation)


def words(observer, row):
    return {word: int(count) for word, count in zip(observer.words, row, strict=True) if count}


def edited(game, kind, name, **changes):
    data = copy.deepcopy(game.pack.data)
    next(card for card in data[kind] if card["name"] == name).update(changes)
    return from_draft(data)


def turn_with(game, card):
    """Seat 0's view in its turn, with a card in its hand and three active Characters on each team."""
    deck = next(each["name"] for each in game.pack.data["deck"] if card in each["stories"])
    for seed in range(200):
        state = game.new(2, seed, decks=[deck, deck])
        for seat in (0, 1):
            state.apply(seat, state.legal_actions(seat)[0])
        view = state.view(0)
        if view.data()["prompt"] == "turn" and any(card in view.describe(action) for action in view.actions):
            return view
    raise AssertionError(f"{card} was never dealt.")


def row_that_plays(view, card):
    decision = arrays.encode(view)
    (row,) = [at for at, action in enumerate(view.actions) if view.describe(action).startswith(f"Play {card}")]
    return decision.observer, decision.observer.split_features(decision.action_features[row])


def test_a_card_is_described_by_what_it_does():
    before, after = (
        turn_with(edited(SMASH, "story", "Plot Hole!", steps=[step], free=False), "Plot Hole!")
        for step in ({"do": "defeat", "on": {"spot": "middle"}}, {"do": "draw", "count": 2})
    )
    observer, defeats = row_that_plays(before, "Plot Hole!")
    _, draws = row_that_plays(after, "Plot Hole!")
    assert words(observer, defeats["card"]) == {"is-story": 1, "defeat": 1, "middle": 1}
    assert words(observer, draws["card"]) == {"is-story": 1, "draw": 1, "count:": 2}
    # It surely defeats one Character of each side; then it has only its own player draw.
    assert np.argwhere(defeats["outcomes"]).tolist() == [[0, 0, 1], [1, 0, 1]]
    assert np.argwhere(draws["outcomes"]).tolist() == [[0, 0, 7]]
    change = fields(after)["hand"].astype(int) - fields(before)["hand"]
    assert words(observer, change) == {"defeat": -1, "middle": -1, "draw": 1, "count:": 2}


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ({"do": "draw", "if": {"some": "hand"}}, {"draw": 1, "if:": 1, "hand": 1}),
        ({"do": "draw", "if": {"some": "hand", "at_most": 0}}, {"draw": 1, "if:": 1, "hand": 1, "0": 1}),
        ({"do": "arrange", "top": 2}, {"arrange": 1, "top:": 2}),
        ({"do": "arrange"}, {"arrange": 1, "top:": 3}),
    ],
    ids=str,
)
def test_a_zero_and_a_large_default_are_described(step, expected):
    story = schema.Power.model_validate({"name": "Any", "steps": [step]})
    assert Counter(VOCABULARY.words[index] for index in VOCABULARY.describe(story)) == expected


def test_a_pick_of_one_character_is_owed():
    game = edited(SMASH, "story", "Plot Hole!", steps=[{"do": "stun", "on": {"team": "rival"}, "pick": "one"}])
    view = turn_with(game, "Plot Hole!")
    state = game.sample(view, 1)
    state.apply(0, next(action for action in view.actions if view.describe(action).startswith("Play Plot Hole!")))
    while state.view(0).data()["prompt"] != "target":
        state.apply(state.waiting[0], 0)
    assert fields(state.view(0))["effect_step"].tolist() == [[1, 0], [1, 0]]


def test_a_name_is_not_read_as_a_word():
    data = copy.deepcopy(SMASH.pack.data)
    for character in data["character"]:
        character["power"]["name"] = "defeat"
    views = [game.new(2, 1).view(0) for game in (SMASH, from_draft(data))]
    assert np.array_equal(*(arrays.encode(view).observation for view in views))


def test_a_heros_power_is_described_by_what_it_does():
    state = SQUAD.new(1, 1)
    state.apply(0, state.legal_actions(0)[0])
    data = copy.deepcopy(SQUAD.pack.data)
    for power in data["power"]:
        power["ability"] = [{"name": "Rest", "when": "morning", "steps": [{"do": "gain", "icon": "heal"}]}]
    other = from_draft(data).new(1, 1)
    other.apply(0, other.legal_actions(0)[0])
    observer = arrays.encode(state.view(0)).observer
    assert words(observer, fields(other.view(0))["powers"][0]) == {"morning": 1, "gain": 1, "heal": 1}
    assert not np.array_equal(fields(other.view(0))["powers"], fields(state.view(0))["powers"])


def test_no_two_standard_cards_of_smash_masters_look_alike():
    cards = arrays.encode(SMASH.new(2, 1).view(0)).observer.feature_writer.cards
    assert len({tuple(each) for each in cards}) == len(SMASH.cards)


@pytest.mark.parametrize(("game", "pack"), [(SMASH, "night-shift"), (SQUAD, "field-trip")], ids=["smash", "squad"])
def test_no_pack_changes_a_shape(game, pack, pytestconfig):
    games = game, capetable.game(game.name, pytestconfig.rootpath / "examples" / pack)
    observers = [
        arrays.encode(each.new(2, 1).view(0)).observer for each in (*games, game.with_pack(game.first_edition()))
    ]
    assert len({id(each) for each in observers}) == 3
    for each in observers[1:]:
        assert each.observation.fields == observers[0].observation.fields
        assert each.features.fields == observers[0].features.fields
        assert each.words == observers[0].words


def test_seats_are_counted_from_the_observers_own():
    state = SMASH.new(3, 1)
    for seat in range(3):
        state.apply(seat, state.legal_actions(seat)[0])
    seen = [fields(state.view(seat)) for seat in range(3)]
    for seat in (1, 2):
        assert seen[seat]["seat"].argmax() == seat
        assert np.array_equal(seen[seat]["players"], np.roll(seen[0]["players"], -seat, 0))
        assert np.array_equal(seen[seat]["characters"], np.roll(seen[0]["characters"], -6 * seat, 0))
        assert seen[seat]["stacks"].any(axis=(1, 2)).tolist() == [True, False, False]


def test_heroes_are_counted_from_the_observers_own():
    state, bot = SQUAD.new(3, 1), capetable.bot("normal", SQUAD, 1)
    for _ in range(60):
        state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))
    seen = [fields(state.view(seat)) for seat in range(3)]
    for name in ("heroes", "powers", "costumes", "tokens"):
        assert np.array_equal(seen[2][name], np.roll(seen[0][name], -2, 0))
    assert seen[1]["heroes"][0, 2] == state.view(1).data()["heroes"][1]["health"]


def test_the_fields_hold_what_they_say():
    seen = fields(SMASH.new(2, 2).view(1))
    assert seen["seat"].tolist() == [0, 1]
    # The first four words are the kinds of card that a Deck holds.
    assert (seen["hand"][:4].sum(), seen["deck"][:4].sum()) == (5, 35)
    assert seen["players"][1].tolist() == [0, 0, 1, 0, 0, 5, 35, 6, 0, 0]
    assert seen["stacks"][..., 4].tolist() == [[1, 1, 4], [0, 0, 0]]


def test_a_team_takes_five_picks_which_reach_every_order():
    view = SMASH.new(2, 1).view(0)
    first = arrays.encode(view)
    roster = [row.tobytes() for row in first.observer.split_features(first.action_features)["card"]]
    found = []
    for order in permutations(roster):
        decision = arrays.encode(view)
        for made, wanted in enumerate(order[:5]):
            offered = [row.tobytes() for row in first.observer.split_features(decision.action_features)["card"]]
            assert len(offered) == decision.count == 6 - made
            action = decision.pick(offered.index(wanted))
            assert (action is None) == (made < 4)
        found.append(action)
    assert found == view.actions


def test_the_picked_characters_are_those_that_start():
    state, picks = SMASH.new(2, 1), iter([4, 0, 3, 1, 0])
    chosen = []

    def policy(decision):
        row = next(picks)
        chosen.append(decision.observer.split_features(decision.action_features)["card"][row])
        return row

    state.apply(0, arrays.choose(state.view(0), policy))
    state.apply(1, state.legal_actions(1)[0])
    seen = fields(state.view(0))
    assert np.array_equal([*seen["characters"][:3], *seen["stacks"][0, :2]], chosen)


def test_with_fixed_rows_the_last_leads_to_those_that_do_not_fit():
    view = turn_with(SMASH, "Plot Hole!")
    whole, found = arrays.encode(view).action_features, []
    assert len(whole) > 8
    for wanted in range(len(whole)):
        decision, row = arrays.encode(view, rows=4), wanted
        while row >= 3 and decision.count == 4 and not decision.action_features[3].any():
            assert decision.pick(3) is None
            row -= 3
        assert decision.action_features.shape == (4, whole.shape[1])
        assert np.array_equal(decision.action_features[row], whole[wanted])
        found.append(decision.pick(row))
    assert found == view.actions


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_legal_action_has_a_row_and_observations_tell_decisions_apart(case):
    seen, steps = {}, played(case)[0]
    for state, seat, _ in case.rng("rows").sample(steps, min(len(steps), 80)):
        view = state.view(seat)
        decision = arrays.encode(view)
        assert decision.action_features.any(axis=1).all()
        assert seen.setdefault(decision.observation.tobytes(), view.actions) == view.actions
        if len(view.actions) != 720:
            assert [decision.pick(row) for row in range(decision.count)] == view.actions


@pytest.mark.parametrize("game", [SMASH, SQUAD], ids=["smash", "squad"])
def test_actions_that_differ_have_rows_that_differ(game):
    rows = distinct = 0
    for seed in range(2):
        state, bot = game.new(3, seed), capetable.bot("easy", game, seed)
        while state.outcome is None:
            view = state.view(state.waiting[0])
            features = arrays.encode(view).action_features
            rows, distinct = rows + len(features), distinct + len({row.tobytes() for row in features})
            state.apply(view.seat, bot.choose(view))
    assert distinct == rows


def test_a_policy_becomes_a_bot():
    class Scorer(capetable.Bot):
        def choose(self, view):
            return arrays.choose(view, lambda decision: decision.action_features.sum(axis=1).argmax())

    state, bot = SMASH.new(2, 1), Scorer(SMASH)
    while state.outcome is None:
        state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))
    assert len(state.record.actions) > 10


def test_bad_requests_are_refused():
    state = SMASH.new(2, 1)
    with pytest.raises(TypeError, match="Give a view"):
        arrays.encode(state)
    with pytest.raises(ValueError, match="spectator"):
        arrays.encode(state.view(None))
    with pytest.raises(ValueError, match="rows"):
        arrays.encode(state.view(0), rows=1)
    for row in (-1, 6):
        with pytest.raises(capetable.IllegalAction, match="6 choices"):
            arrays.encode(state.view(0)).pick(row)
    for scores in (np.zeros(6), 0.5, None):
        with pytest.raises(TypeError, match="one row's number"):
            arrays.encode(state.view(0)).pick(scores)
    with pytest.raises(ValueError, match="last axis"):
        arrays.encode(state.view(0)).observer.split(np.zeros(5))
    state.apply(0, state.legal_actions(0)[0])
    with pytest.raises(ValueError, match="no legal action"):
        arrays.choose(state.view(0), lambda decision: 0)


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.observer_class])
def test_the_manual_lists_every_field(name, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/arrays.md").read_text(encoding="utf-8")
    game = capetable.game(name)
    observer = arrays.encode(game.new(3 if game.cooperative else 2, 1).view(0)).observer
    for layout in (observer.observation, observer.features):
        assert f" {layout.size:,} " in manual
        for key, field in layout.fields.items():
            assert f"| `{key}` | {' × '.join(map(str, field.shape))} | {field.meaning} |" in manual


def test_a_change_to_the_columns_comes_with_a_new_version():
    """Trained policies depend on them. A new word in a game's vocabulary is such a change."""
    observers = [arrays.encode(game.new(2, 1).view(0)).observer for game in (SMASH, SQUAD)]
    shapes = [
        (
            each.words,
            [
                (name, field.shape)
                for layout in (each.observation, each.features)
                for name, field in layout.fields.items()
            ],
        )
        for each in observers
    ]
    assert (arrays.VERSION, hashlib.sha256(repr(shapes).encode()).hexdigest()[:12]) == (1, "a3491520da0e")
