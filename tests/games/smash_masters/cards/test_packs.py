"""Loading a pack: which differences are accepted, and the message for each fault."""

import pytest
from smash_table import FIRST_EDITION, write_pack

import capetable


def load(folder):
    return capetable.game("smash-masters", pack=folder)


def fault_in(folder):
    with pytest.raises(capetable.PackError) as error:
        load(folder)
    return str(error.value)


def change(folder, old, new, file="pack.toml"):
    path = write_pack(folder) / file
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder


def story(*steps, more=""):
    return f"[[story]]\nname = 'Oops!'\nsource = 'original'\n{more}\nsteps = [{', '.join(steps)}]\n"


def character(power, power_type="Magic"):
    face = f"[[character]]\nname = 'Oops'\ntype = '{power_type}'\nsource = 'original'"
    return f"{face}\npower = {{ name = 'Slip', {power} }}\n"


DRAW = "{ do = 'draw' }"


def test_a_copy_of_a_pack_is_that_pack(tmp_path):
    assert load(write_pack(tmp_path)).catalogue() == FIRST_EDITION.catalogue()
    assert load(str(tmp_path)).new(2, seed=1).to_json() == FIRST_EDITION.new(2, seed=1).to_json()


def test_a_byte_order_mark_and_windows_line_ends_change_nothing(tmp_path):
    for path in write_pack(tmp_path).iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert load(tmp_path).pack == FIRST_EDITION.pack


def test_other_files_and_hidden_ones_are_left_alone(tmp_path):
    for name in ("notes.txt", "._stories.toml"):
        (write_pack(tmp_path) / name).write_bytes(b"\xff not TOML")
    assert load(tmp_path).pack == FIRST_EDITION.pack


def test_a_new_card_can_go_in_a_custom_deck_and_is_saved_with_the_game(tmp_path):
    game = load(write_pack(tmp_path, story(DRAW)))
    usual = game.catalogue()["decks"][0]
    deck = {"characters": usual["characters"], "stories": ["Oops!", *usual["stories"][1:]]}
    state = FIRST_EDITION.load(game.new(2, seed=1, decks=[deck, "B"]).to_json())
    seen = state.view(0).data()
    assert "oops" in seen["hand"] + seen["deck"]
    assert state.game.catalogue()["cards"]["oops"]["text"] == "Draw a card."


def test_a_folder_that_is_not_a_pack(tmp_path):
    assert "has no pack.toml" in fault_in(tmp_path)
    assert "has no pack.toml" in fault_in(tmp_path / "missing")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 3", "format 3, and this Capetable reads up to 2"),
        ("format = 1", "", "pack.toml: format: `format` is missing. Add it, as 1 or 2."),
        ('game = "smash-masters"', 'game = "squad-high"', "is for 'squad-high', not 'smash-masters'"),
        ("value = 50", "value = 0", "numbers.quiet_rounds.value: 0 is too small. Write 1 or more."),
        ('name = "B"', 'name = "A"', "Two decks are called 'A'"),
        (
            '"Chillax"',
            '"Chilax"',
            "deck 'A' characters.2: There is no Character called 'Chilax'. Did you mean 'Chillax'?",
        ),
        ('"Largesse!",', "", "deck 'A': The deck has 39 cards"),
    ],
)
def test_a_fault_in_the_pack_file(tmp_path, old, new, message):
    assert message in fault_in(change(tmp_path, old, new))


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("[[story]\n", "x-extra.toml:1: This line is not TOML: '[[story]'"),
        ("name = 'Mine'", "x-extra.toml:1: 'name' is set in another file too"),
        ("printed = 2015-01-01", "no dates or times"),
        ("[[storys]]\nname = 'Oops!'", "storys"),
        (story(DRAW).replace("Oops!", "plot hole"), "Two cards are called 'plot hole'"),
        (story(DRAW).replace("Oops!", "Smash!"), "Two cards are called 'Smash!'"),
        (story(DRAW).replace("Oops!", "?!"), "'?!' has no letter or digit"),
        (story(DRAW).replace("[story]", "[super]") + "character = 'Zebra'", "character: There is no Character"),
    ],
)
def test_a_fault_in_another_file(tmp_path, extra, message):
    assert message in fault_in(write_pack(tmp_path, extra))


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (story(), "It needs `steps`"),
        (story(*[DRAW] * 9), "at most 8"),
        (story(DRAW).replace("'original'", "'mine'"), "source: 'mine' is not a choice here"),
        (story(DRAW, more="flavor = 'Sweet.'"), "flavor: There is no key 'flavor' here. Did you mean 'flavour'?"),
        (story(DRAW, more="picture = '../x'"), "picture: There is no picture '../x'"),
        (story("{ do = 'explode' }"), "steps.0.do: 'explode' is not a choice here. Write 'stun', "),
        (story("{ do = 'draw', count = 11 }"), "count: 11 is too large. Write 10 or less."),
        (story("{ do = 'stun' }"), "on: `on` is missing"),
        (story("{ do = 'stun', on = 'everyone' }"), "Write 'self', 'chosen', 'foe', 'subject' or 'them'"),
        (
            story("{ do = 'stun', on = { team = 'rivals' } }"),
            "team: 'rivals' is not a choice here. Did you mean 'rival'?",
        ),
        (
            story("{ do = 'stun', on = { sate = 'active' } }"),
            "sate: There is no key 'sate' here. Did you mean 'state'?",
        ),
        (story("{ do = 'stun', on = { type = 'Robot' } }"), "'Mutant', 'Magic', 'Nature', 'Gadget', 'self', 'chosen'"),
        (story("{ do = 'draw', if = 'sunny' }"), "'done', 'fallen' or 'otherwise'"),
        (story("{ do = 'stun', on = 'chosen' }"), "needs `choose`"),
        (story(DRAW, more="choose = 'rival'"), "No step uses what `choose` chose"),
        (story("{ do = 'stun', on = 'chosen' }", more="choose = 'rival'"), "fits only `who` and `team`"),
        (story("{ do = 'stun', on = 'chosen' }", more="choose = { beside = 'chosen' }"), "cannot refer to 'chosen'"),
        (story("{ do = 'stun', on = 'chosen', pick = 'one' }", more="choose = {}"), "nothing to `pick`"),
        (story("{ do = 'stun', on = 'chosen' }", more="choose = { team = 'foe' }"), "'foe' needs a `when`"),
        (story("{ do = 'stun', on = 'chosen' }", more="choose = { except = 'self' }"), "'self' means nothing"),
        (story("{ do = 'stun', on = 'self' }"), "'self' means nothing"),
        (story("{ do = 'stun', on = { team = 'teammates' } }"), "'teammates' means nothing"),
        (story("{ do = 'draw', if = 'fallen' }"), "'fallen' means nothing"),
        (story("{ do = 'attack', on = {} }"), "an attack is `by` 'self' unless it says 'chosen'"),
        (story("{ do = 'draw', if = 'lucky' }"), "needs a gamble before it"),
        (story("{ do = 'draw', if = 'reserve' }", DRAW, "{ do = 'draw', if = 'otherwise' }"), "`if` just before it"),
        (story("{ do = 'discard', how = 'all', count = 2 }"), "has no `count`"),
        (story("{ do = 'mimic', on = {} }"), "copies the Power of one Character"),
        (story(*["{ do = 'replay', cards = 'story' }"] * 2), "copies at most once"),
        (story("{ do = 'draw', if = { some = {}, at_least = 3, at_most = 2 } }"), "`at_least` is more than `at_most`"),
        (story("{ do = 'summon', name = 'Nite Pony' }"), "Did you mean 'Night Pony'?"),
        (character(f"steps = [{DRAW}]", "Robot"), "type: 'Robot' is not a choice here. Write 'Mutant'"),
        (character("when = 'wins'"), "needs `steps`, or `always` by itself"),
        (character("always = 'tough', when = 'wins'"), "needs `steps`, or `always` by itself"),
        (character(f"may = true, steps = [{DRAW}]"), "`may` belongs with `when`"),
        (character(f"on = {{}}, steps = [{DRAW}]"), "`if` and `against` belong with `always`"),
        (character("always = 'tough', on = { team = 'chosen' }"), "'chosen'"),
        (character("always = 'tough', on = { team = 'chosen' }, choose = 'rival'"), "No step uses what `choose` chose"),
        (character("always = 'tough', if = { some = { team = 'foe' } }"), "always on has no 'foe'"),
        (story("{ do = 'draw', if = 'heads' }"), "'heads' needs a coin before it"),
        (story("{ do = 'draw', for_each = 'roll' }"), "'roll' needs a roll before it"),
        (story("{ do = 'stun', on = { type = 'named' } }"), "'named' needs a name-type before it"),
        (story("{ do = 'decide' }", "{ do = 'draw', if = 'first' }"), "needs its options after it"),
        (story("{ do = 'draw', if = 'done' }"), "about the step before, and there is none"),
        (story(DRAW, "{ do = 'stun', on = 'them' }"), "steps.1: 'them' needs an earlier step on Characters"),
        (story("{ do = 'stun', on = 'subject' }"), "so it needs a `when`"),
        (story("{ do = 'stun', on = 'subject' }", more="when = 'discards'"), "'subject' fits only `who` and `team`"),
        (story("{ do = 'stun', on = { team = 'theirs' } }"), "this step acts on Characters"),
        (story("{ do = 'cancel' }", more="when = 'wins'"), "`cancel` needs a `when` that comes before"),
        (story("{ do = 'keep', which = 'played' }"), "needs a `when` of a card being played"),
        (story("{ do = 'steal', who = 'you' }"), "needs another player"),
        (story("{ do = 'steal', who = 'left', from = 'deck', cards = 'story' }"), "from the top of a rival’s Deck"),
        (story("{ do = 'defeat', on = {}, until = 'next-turn' }"), "until: `defeat` happens once"),
        (story("{ do = 'stun', on = {}, count = 2 }"), "does not `pick` any"),
        (story("{ do = 'grant', trait = 'hidden' }"), "either `on` Characters, or for the players in `who`"),
        (story("{ do = 'grant', trait = 'no-stories', on = {} }"), "is about players, so it needs `who`"),
        (story("{ do = 'grant', trait = 'fragile', on = {}, against = {} }"), "is not about the other fighter"),
        (story("{ do = 'draw', if = { some = 'hand', cards = 'smash' } }"), "hands are secret"),
        (story(DRAW, more="when = { event = 'wins', who = 'rivals' }"), "Use `of` in place of `who`"),
        (story(DRAW, more="when = 'wins'\nfree = true"), "never takes a turn"),
        (story(DRAW, more="cost = [{ do = 'discard', may = true }]"), "cost.0: A cost is always paid in full"),
        (story("{ do = 'stun', on = { name = 'Nite Pony' } }"), "Did you mean 'Night Pony'?"),
        (character("steps = [{ do = 'keep' }]"), "`keep` takes back a Story or a Super"),
        (character("when = 'joins', steps = [{ do = 'stun', on = 'foe' }]"), "'foe' needs a `when`"),
        (character("when = 'wins', steps = [{ do = 'retarget', on = 'self' }]"), "in the middle of a battle"),
        (character("steps = [{ do = 'attack', on = { team = 'teammates' } }]"), "never on your own team"),
    ],
    ids=lambda value: "card" if "\n" in value else value,
)
def test_a_faulty_card_is_named_in_one_line_with_its_fault(tmp_path, card, message):
    lines = fault_in(write_pack(tmp_path, card)).removeprefix("This pack has faults:\n").splitlines()
    assert len(lines) == 1
    assert "'Oops" in lines[0]
    assert message in lines[0]


def test_a_word_that_does_not_fit_is_refused_at_the_line_of_its_step(tmp_path):
    card = story(f"\n{DRAW}", "\n{ do = 'stun', on = 'foe' }")
    assert "x-extra.toml:7: story 'Oops!' steps.1: 'foe' needs" in fault_in(write_pack(tmp_path, card))


def test_the_faults_of_several_cards_are_listed_together(tmp_path):
    message = fault_in(write_pack(tmp_path, story() + character("when = 'wins'")))
    assert "story 'Oops!'" in message
    assert "character 'Oops'" in message
