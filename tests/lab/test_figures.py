"""The statistics, the rotation, and which findings are drawn."""

from collections import Counter

import pytest

import capetable
from capetable.games.smash_masters.lab.study import SmashStudy
from capetable.games.squad_high.lab.study import SquadStudy
from capetable.lab.plan import Plan
from capetable.lab.playing import play
from capetable.lab.study import median
from capetable.lab.tally import CRASHES_KEPT, Crash, Share, Tally, effect


def plan(name="smash-masters", players=2, bots=("normal",), **more):
    decks = tuple("ABCDEF") if name == "smash-masters" else ()
    return Plan(capetable.game(name), 1000, 1, (players,), bots, decks, **more)


def tally_of(rows):
    tally = Tally()
    for key, (games, wins) in rows.items():
        for game in range(games):
            tally.note(*key.split("/"), won=game < wins)
    return tally


@pytest.mark.parametrize(
    ("share", "interval"), [((100, 50), (0.4038, 0.5962)), ((10, 0), (0, 0.2775)), ((20, 19), (0.7639, 0.9911))]
)
def test_wilsons_interval(share, interval):
    assert Share(*share).interval() == pytest.approx(interval, abs=1e-4)


def test_a_card_gets_no_credit_for_being_in_the_better_deck():
    strong, weak = (Share(90, 72), Share(100, 80)), (Share(10, 2), Share(100, 20))
    assert effect([strong, weak]).gain == pytest.approx(0)
    assert effect([(Share(50, 40), Share(100, 65))]).gain == pytest.approx(0.3)
    assert effect([(Share(9, 3), Share(9, 3))]) is None


def test_the_median_of_counts():
    assert median(tally_of({"turns/9": (2, 0), "turns/10": (2, 0), "turns/100": (3, 0)}).counts("turns")) == 10


def test_only_the_first_few_crashes_are_kept_whatever_their_order():
    total = Tally()
    for number in reversed(range(30)):
        one = Tally()
        one.crashed, one.crashes = 1, [Crash(number, number, "", None)]
        total = total.plus(one)
    assert (total.crashed, [crash.number for crash in total.crashes]) == (30, list(range(CRASHES_KEPT)))


@pytest.mark.parametrize("players", [2, 3, 4, 8])
def test_each_bot_has_each_deck_in_each_seat_equally(players):
    fixtures = [plan(players=players, bots=("hard", "normal")).setup(number) for number in range(120)]
    seated = Counter(each for f in fixtures for each in zip(range(players), f.bots, f.options["decks"], strict=True))
    assert (len(seated), set(seated.values())) == (players * 2 * 6, {10})
    assert len({fixture.seed for fixture in fixtures}) == 120


def test_teams_of_different_bots_get_the_same_deals():
    one, other = (plan("squad-high", 3, (level,)).setup(7) for level in ("normal", "hard"))
    assert (one.seed, one.options) == (other.seed, other.options)


def test_the_counts_agree_with_the_log():
    smash = plan(bots=("random",))
    fixture = smash.setup(0)
    state = smash.game.new(2, fixture.seed, **fixture.options)
    bots = [smash.bot("random", fixture.seed, seat) for seat in range(2)]
    while state.outcome is None:
        seat = state.waiting[0]
        state.apply(seat, bots[seat].choose(state.view(seat)))
    log = state.log(None)
    turns = [event for event in log if event["kind"] in ("turn", "extra-turn")]
    tally, _ = play(smash, range(1))
    assert tally.counts("turns") == {str(len(turns)): 1}
    assert tally.share("order", "1").wins == (state.outcome.winners == [turns[0]["about"]["seat"]])
    text = " ".join("".join(phrase["text"] for phrase in event["phrases"]) for event in log)
    assert tally.shares("played", "A")
    assert all(card.rstrip("!") in text for card in tally.shares("played", "A"))


def test_a_finding_needs_its_whole_interval_outside_the_band():
    tally = tally_of({"deck/A": (1000, 650), "deck/B": (20, 13), "deck/C": (1000, 400), "order/1": (1000, 560)})
    found = [
        finding.text for finding in sorted(SmashStudy(plan()).findings(tally), reverse=True) if "Deck" in finding.text
    ]
    assert [text.partition(":")[0] for text in found] == ["Deck A is too strong", "Deck C is too weak"]


def test_squad_high_findings():
    tally = tally_of(
        {"one city/normal/2": (400, 320), "one city/normal/3": (400, 200), "reason/too much damage": (280, 0)}
    )
    easy, clock = (finding.text for finding in SquadStudy(plan("squad-high")).findings(tally))
    assert easy == "Difficulty normal is too easy: teams win 80% with 2 players. Aim for 35% to 60%."
    assert clock.startswith("The clock is little threat")
