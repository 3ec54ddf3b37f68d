"""What random games, and a close reading, find in a pack that loads."""

from pack_making import DRAW, draft, hero
from smash_table import stage, write_pack

from capetable.games import GAMES, from_draft
from capetable.games.smash_masters.rules import forecast, intent, player_effects
from capetable.lab import pack_trials


def findings(written, games):
    return {fault.card.name: fault.message for fault in pack_trials.run(from_draft(written), 600, games=games).findings}


def test_cards_that_can_never_be_played_and_powers_that_never_end_are_found_among_sound_ones():
    nobody = {"team": "yours", "spot": "self", "except": "self"}
    written = draft(
        character=[
            hero("Sound"),
            hero("Idle", choose=nobody, steps=[{"do": "stun", "on": "chosen"}]),
            hero("Yo-yo", when="joins", may=True, steps=[{"do": "recall", "on": "self"}]),
        ],
        story=[
            {"name": "Fine", "steps": DRAW},
            {"name": "Empty", "steps": [{"do": "stun", "on": {"type": "Magic", "not_type": "Magic"}}]},
            {"name": "Crowd", "steps": [{"do": "draw", "if": {"some": {"team": "yours"}, "at_least": 7}}]},
        ],
    )
    found = findings(written, 32)
    assert set(found) == {"Idle", "Yo-yo", "Empty", "Crowd"}
    assert "could never be used" in found["Idle"]
    assert "sets itself off without end" in found["Yo-yo"]


def test_a_game_with_no_probe_of_its_own_is_still_played(monkeypatch):
    monkeypatch.setattr(GAMES["smash-masters"], "probe_class", None)
    report = pack_trials.run(from_draft(draft(character=[hero("Sound")])), 600, games=4)
    assert (report.games, report.findings, report.untried) == (4, [], [])


def test_a_card_is_not_condemned_for_want_of_time():
    report = pack_trials.run(from_draft(draft(character=[hero("Sound")])), seconds=0)
    assert (report.findings, report.untried) == ([], ["Sound"])


def test_what_is_legal_and_can_be_repeated_for_ever_earns_a_warning():
    def warnings(*game, **tables):
        return pack_trials.run(from_draft(draft(*game, **tables)), seconds=0).warnings

    skip, stun = {"do": "skip-turn", "who": "rivals"}, {"do": "stun", "on": "self"}
    team = [hero("Jailer", steps=[skip]), hero("Once", steps=[skip, stun]), hero("Late", when="wins", steps=[skip])]
    (lock,) = warnings(character=team)
    assert lock.startswith("Jailer can make a rival skip every turn")
    pair = [{"name": name, "colour": "blue", "symbols": ["zap"], "second": "like"} for name in ("Tick", "Tock")]
    assert "Tick and Tock together" in warnings("squad-high", costume=pair)[0]
    assert warnings() == warnings("squad-high") == []


def test_a_crash_is_laid_at_the_card_that_was_being_played(monkeypatch):
    monkeypatch.setattr(player_effects, "_mill", lambda *_: 1 // 0)
    found = findings(draft(story=[{"name": "Grind", "steps": [{"do": "mill"}]}]), 3)
    assert "ZeroDivisionError" in found["Grind"]


def test_squad_high_cards_that_can_never_come_up():
    written = draft(
        "squad-high",
        numbers={"easy_days": 99},
        danger_die={"faces": ["bruise"]},
        crime=[{"name": "Theft", "tier": 2}],
        costume=[{"name": "Power Gloves", "symbols": ["zap"], "second": "stop-time"}],
        power=[{"name": "Flight", "abilities": {"spend-die": 1}}],
    )
    assert set(findings(written, 2)) == {"Theft", "Power Gloves", "Flight"}


def test_an_effect_with_billions_of_outcomes_is_forecast_in_part(tmp_path):
    steps = ", ".join(['{ do = "flip", on = {}, pick = "one" }'] * 8)
    pack = write_pack(tmp_path, f'[[story]]\nname = "Dither"\nsteps = [{steps}]')
    game = stage(pack=pack, players=8, hands=[["Dither"]])
    table = game.state.table
    run = intent.resolution(table, 0, game.action("Play Dither"))
    scenarios = forecast.scenarios(table, run, 0, [0] * 8, 0)
    assert 24 <= len(scenarios) <= forecast.MAX_SCENARIOS
    assert all(scenario.incomplete for scenario in scenarios)
