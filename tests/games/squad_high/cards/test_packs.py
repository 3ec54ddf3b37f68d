"""Loading a pack: what each fault is called, and that a pack's own cards and numbers are the ones played."""

import pytest
from squad_table import pinned_data, stage

import capetable
from capetable.core.packs import Pack
from capetable.games.squad_high.game import SquadHigh

GONE = object()


def changed(path, value):
    """The pinned pack with one value changed. The path is keys and indices, with dots between."""
    data = parent = pinned_data()
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        parent = parent[step]
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return SquadHigh(Pack(data))


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("game", "smash-masters", "This pack is for 'smash-masters', not 'squad-high'"),
        ("format", 3, "This pack has format 3"),
        ("numbers", GONE, "numbers: `numbers` is missing"),
        ("numbers.health.value", 0, "numbers.health.value: 0 is too small"),
        ("numbers.villain_dice.value", 7, "A task rolls up to 6 dice"),
        ("danger_die.faces", [], "danger_die.faces: This list has 0, and needs at least 1"),
        ("squad.3", GONE, "needs a [[squad]] for 1, 2, 3 and 4 heroes"),
        ("squad.0.clues_at", [1, 2, 5], "end at 4 per hero or less"),
        ("squad.1.clues_at", [2, 2, 4], "`clues_at` must be in rising order"),
        ("costume", [], "needs 4 yellow Costumes to deal"),
        ("costume.0.colour", "green", "costume 'Power Gloves' colour: 'green' is not a choice here. Write 'yellow'"),
        ("costume.0.simbols", ["zap"], "costume 'Power Gloves' simbols: There is no key 'simbols' here"),
        ("costume.0.colour", GONE, "costume 'Power Gloves' colour: `colour` is missing"),
        ("costume.0.name", "Theft", "Two cards are called 'Theft'"),
        ("crime", [], "4 Crimes of tier 2, and has 0"),
        ("crime.0.neighborhood", "Hilside", "no neighborhood called 'Hilside'. Did you mean 'Hillside'?"),
        ("crime.0.tier", "1", "Write 1, without quotes"),
        ("crime.0.tasks.1", GONE, "crime 'Theft' tasks: This list has 1, and needs at least 2"),
        ("crime.0.tasks.1.name", "Search Scene", "tasks are called 'Search Scene'"),
        ("crime.0.tasks.0.dice", 7, "crime 'Theft' tasks.0.dice"),
        ("crime.0.tasks.0.reward", ["night-token"], "crime 'Theft' tasks.0.reward.0"),
        ("neighborhood.0.location.0.night", [], "It has no space"),
        ("class.0.night", ["heal"] * 6, "The board has room for 36 spaces"),
        ("class.0.morning", ["special"], "class 'Drawing': It has a Special icon, and does not say what that does"),
        ("neighborhood.3", GONE, "neighborhood: This list has 3, and needs at least 4"),
        ("classmate.0.interest", "edgy", "one pair of opposite seats"),
        ("trait.0", GONE, "exactly 8 funny traits"),
        ("meetup", [], "a Meetup for edgy Classmates"),
        ("meetup.0.prompts.0", GONE, "It needs three prompts"),
        ("villain.0.interests", ["edgy", "edgy"], "villain 'Drone Diva': It needs two different Interests"),
        ("scheme.0.first_seat", 8, "scheme 'Destroy the School' first_seat"),
        ("motive.0.order.0", "Bee", "must name the eight traits of one type, once each"),
        ("motive.0.order.0", GONE, "must name the eight traits of one type, once each"),
        ("motive.0.order.0", "Viola", "There is no trait called 'Viola'"),
        ("power.0.abilities", {"stop-kind": 0}, "must cost at least 1 Like"),
        ("power.0.abilities", {"teleport": 1}, "power 'Cyborg Body' abilities.teleport"),
        ("student.0.cost", 1, "student 'Ajay' cost"),
    ],
)
def test_a_fault_is_named(path, value, fault):
    with pytest.raises(capetable.PackError) as error:
        changed(path, value)
    assert fault in str(error.value)


def test_a_changed_card_changes_both_its_text_and_its_play():
    game = changed("costume.0.symbols", ["investigate"] * 3)
    assert game.catalogue()["cards"]["power-gloves"]["text"] == "Investigate and Investigate and Investigate."
    staged = stage(game=game, crimes=["Theft"], hands=[["Power Gloves"]]).fight("Search Scene", *["time"] * 4)
    assert staged.play("Power Gloves stops a Time").dangers() == ["time"]


def test_a_power_can_mix_abilities():
    game = changed("power.0.abilities", {"stop-kind": 1, "gain-double": 3})
    staged = stage(game=game, crimes=["Theft"], likes=[2]).fight("Search Scene", *["time"] * 4)
    assert staged.options() == ["Finish", "Airlift: Time"]
