"""Every sentence of a reason is read back, and held against what the engine then does.

A sentence that no pattern here knows fails the test, so a new claim cannot go unchecked.
"""

import os
import random
import re
from collections import Counter
from itertools import takewhile

import pytest

import capetable
from capetable.core.bits import each
from capetable.games.smash_masters.present.labels import owned_name
from capetable.games.smash_masters.rules.actions import DECLINE
from capetable.games.smash_masters.rules.intent import decode_action
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS
from capetable.games.squad_high.pack.glossary import DANGERS, MODE_MEANINGS, WORDS
from capetable.games.squad_high.rules import actions, fights, meetups
from capetable.games.squad_high.rules.constants import CLASSMATES, ICONS, NONE, SUITS, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.knowledge import current_meetup

# CONTRACT_GAMES=20 makes it a longer hunt.
GAMES = int(os.environ.get("CONTRACT_GAMES", "1"))


class Case:
    """A move, and the game before and after it."""

    def __init__(self, state, seat, action, view):
        self.before, self.seat, self.action, self.view = state, seat, action, view
        self.after = self.trying(action)

    def trying(self, action):
        state = self.before.clone()
        state.record.events.clear()
        state.apply(self.seat, action)
        return state


def kinds(state):
    return [raw_event[1] for raw_event in state.record.events]


def check(claims, case, used):
    text = rest = case.view.reason(case.action)
    assert 10 < len(text) < 260
    while rest:
        found = next(((pattern, match) for pattern in claims if (match := re.match(pattern, rest))), None)
        assert found, f"Nothing checks {rest!r}"
        pattern, match = found
        assert claims[pattern](case, *match.groups()), f"{case.view.describe(case.action)}: {match[0]!r} in {text!r}"
        used[pattern] += 1
        rest = rest[match.end() :].lstrip()


def walk(name, setups, claims, tries):
    """Sound play with some slips. At each decision it checks the move made and some others."""
    game, used = capetable.game(name), Counter()
    for seed, setup in enumerate(setups):
        state, rng, bot = game.new(seed=seed, **setup), random.Random(seed), capetable.bot("normal", game, seed)
        while state.outcome is None:
            seat = state.waiting[0]
            view = state.view(seat)
            action = rng.choice(view.actions) if rng.random() < 0.08 else bot.choose(view)
            for tried in {action, *rng.sample(view.actions, min(tries, len(view.actions)))}:
                check(claims, Case(state, seat, tried, rng.choice([view, view.for_people()])), used)
            state.apply(seat, action)
    return used


# Smash Masters

FATES = {
    "is stunned": "stunned",
    "is defeated": "defeated",
    "loses only a Shield": "unshielded",
    "is benched": "recalled",
    "is moved": "changed-team",
}
VERBS = {
    "defeats": ("defeated", "left"),
    "attacks": ("smashed", "teamed-up"),
    "stuns": ("stunned",),
    "switches off the Power of": ("depowered",),
    "breaks the Shield of": ("unshielded",),
    "benches": ("recalled",),
    "revives": ("revived",),
    "Shields": ("shielded",),
}
ORDERS = {
    "lets you choose which card to copy": lambda case, events: stories_discarded(case) > 1,
    "draws you extra cards": lambda case, events: any(e[1:3] == ("drew-extra", case.seat) and e[3] for e in events),
    "gives you another turn": lambda case, events: any(e[1] in ("extra-turn", "won", "out") for e in events),
    "shows you a rival’s hand": lambda case, events: any(e[1] == "revealed" and e[2] != case.seat for e in events),
    "brings a defeated Character back": lambda case, events: any(e[1] == "came-back" for e in events),
}
UNLESS = r"(, unless a Power steps in)?\."
FATE = r"(is \w+|loses only a Shield)"


def unanswered(state):
    """The events up to the next turn, if everybody declines whatever they can, but for a Power without "may"."""
    state = state.clone()
    while state.outcome is None and state.table.prompt != "turn":
        expected = state.table.prompt == "may" and not state.table.frames[-1].card.may
        state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[-expected])
    return state.record.events


def spots_called(case, words):
    known = case.view.known
    names = {spot: owned_name(known, spot) for spot in each(known.board.standing)}
    words = re.sub("^Your ", "your ", words)
    return [spot for spot, name in names.items() if re.search(rf"(^|, | and ){re.escape(name)}($|, | and )", words)]


def stories_discarded(case):
    known = case.view.known
    return sum(known.cards[card].kind == "story" for card in known.table.discards[case.seat])


def own_team(case):
    return [spot["spot"] for spot in case.view.data()["players"][case.seat]["team"] if spot["card"]]


def suffers(case, state, name, fate, hedged=False):
    [spot] = spots_called(case, name)
    events = [each[1:3] for each in unanswered(state)]
    stepped_in = hedged and any(kind == "used-power" for kind, *_ in events)
    return stepped_in or (FATES.get(fate, fate.removeprefix("is ")), spot) in events


def helpless(case, name, fate, hedged):
    table = case.after.table
    asked_in_vain = table.prompt != "counter" or case.after.legal_actions(table.asked) == [DECLINE]
    return (hedged or asked_in_vain) and suffers(case, case.after, name, fate, hedged)


def hand(case):
    return [case.view.known.cards[card] for card in case.before.position.secrets[case.seat].hand]


def card_of(case):
    return case.view.known.cards[decode_action(case.seat, case.action).card]


def counters(case, count):
    rest = hand(case)
    rest.remove(card_of(case))
    return int(count) <= sum(card.kind != "super" for card in rest)


def answers(case):
    cards = {decode_action(case.seat, action).card for action in case.view.actions}
    return sum(card.number in cards for card in hand(case))


def effect(case, clauses, hedged):
    events = unanswered(case.after)
    if hedged and any(each[1] == "used-power" for each in events[1:]):
        return True
    for verb, words in re.findall(rf"({'|'.join(VERBS)}) (.+?)(?=, (?:and )?(?:(?!your)[a-z]|Shields)|$)", clauses):
        hit = {each[4 if verb == "attacks" else 2] for each in events if each[1] in VERBS[verb]}
        counted = sum(map(int, re.findall(r"(\d+) rival", words)))
        spots = spots_called(case, words)
        if not (len(hit) >= counted + len(spots) > 0 and hit >= set(spots)):
            return False
    return all(holds(case, events) for words, holds in ORDERS.items() if words in clauses)


def harmless(case):
    harms = ("stunned", "defeated", "left", "depowered")
    news = case.after.record.events
    # What a Power does in reply, or a waiting effect on the next turn, is not the move's own work.
    direct = news[: next((at for at, each in enumerate(news) if at and each[1] in ("used-power", "turn")), None)]
    hits = [each[1:3] for each in direct if each[1] in harms and each[2] in own_team(case)]
    # A Super that revives its Character, and stuns it again, leaves it as it was.
    return all(kind == "stunned" and case.view.known.board.stunned >> spot & 1 for kind, spot in hits)


def starters(case, names, wanted):
    cards = [case.view.known.cards[card] for card in _starters(case)]
    return all((card.name in names) == wanted(card) for card in cards)


def _starters(case):
    state = case.after.clone()
    while state.table.prompt == "team":
        state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[0])
    joined = [each for each in state.record.events if each[1] == "joined"]
    return [each[3] for each in joined if each[2] // TEAM_SPOTS == case.seat][:3]


def joins(case, name):
    cards = case.view.known.cards
    return any(each[1] == "joined" and cards[each[3]].name == name for each in unanswered(case.after))


def beside(case, name, company):
    spot = decode_action(case.seat, case.action).target
    near = [other for other in own_team(case) if abs(other - spot) == 1]
    return joins(case, name) and spots_called(case, company) == near


def on_the_table(case, name, no):
    there = name in [case.view.known.board.card_at(spot).name for spot in own_team(case)]
    return case.view.known.cards[card_of(case).character].name == name and there != bool(no)


def besides(case, smashes, team_ups):
    names = Counter(card.name for card in hand(case))
    names[card_of(case).name] -= case.view.describe(case.action).startswith("Discard")
    return (names["Smash"], names["Team-Up"]) == (int(smashes), int(team_ups))


def unplayable(case):
    moves = [move for move in case.view.moves() if move["picks"][0] == f"hand:{card_of(case).key}"]
    return len(moves) == 1


SMASH = {
    rf"(?:Stunned|Here), (.+?) cannot counter, and {FATE}{UNLESS}": helpless,
    rf"That team cannot Team-Up, so (.+?) cannot counter, and {FATE}{UNLESS}": helpless,
    rf"Without (?:a counter|a Team-Up to counter with), (.+?) {FATE}{UNLESS}": lambda c, *what: suffers(
        c, c.after, *what
    ),
    rf"If you take the hit, (.+?) {FATE}\.": lambda c, *what: suffers(c, c.trying(DECLINE), *what),
    rf"You hold nothing that answers it, so (.+?) {FATE}\.": lambda c, *what: (
        not answers(c) and suffers(c, c.after, *what)
    ),
    rf"Now (.+?) {FATE}, but you keep (\d+) cards? that you could answer with\.": lambda c, name, fate, count: (
        answers(c) == int(count) and suffers(c, c.after, name, fate)
    ),
    r"You hold (\d+) more cards? to counter with\.": counters,
    r"You hold (\d+) more like it\.": lambda c, count: hand(c).count(card_of(c)) == int(count) + 1,
    r"You cannot play .+? now\.": unplayable,
    r"Discarding draws you a new card\.": lambda c: "drew" in kinds(c.after),
    r"Your hand has more than (\d+) cards, so none replaces it\.": lambda c, size: (
        len(hand(c)) > int(size) and "drew" not in kinds(c.after)[:2]
    ),
    r"You hold a Super for (.+?)\.(?= You|$)": lambda c, names: starters(
        c, names, lambda card: any(held.character == card.number for held in hand(c))
    ),
    r"You start with an? (\w+) Power on (.+?)\.(?= You|$)": lambda c, kind, names: starters(
        c, names, lambda card: f"{kind}-power" in card.flags
    ),
    r"There your (.+?) stands beside (.+)\.": beside,
    r"(.+?) is stunned, and cannot fight\.": lambda c, name: (
        c.before.table.board.stunned >> spots_called(c, name)[0] & 1
    ),
    r"(.+?) leaves the game\.": lambda c, name: suffers(c, c.after, name, "left"),
    r"Your (.+?) comes in, active\.": joins,
    r"It is the Super of (.+), who is (not )?on your team\.": on_the_table,
    r"Besides it, you hold (\d+) Smash and (\d+) Team-Up\.": besides,
    r"It is a Story, so it needs no Character of its own\.": lambda c: card_of(c).kind == "story",
    r"You take no card\.": lambda c: "no-card" in kinds(c.after),
    r"Your .+ need not use its Power, and play goes on as things stand\.": lambda c: c.before.table.prompt == "may",
    r"You play no card, and play goes on as things stand\.": lambda c: "played" not in kinds(c.after)[:1],
    r"A Power costs no card\.": lambda c: c.after.record.events[0][1] == "used-power",
    r"It harms none of your Characters as the table stands\.": harmless,
    r"It may (.+?)\.(?= A Power|$)": lambda c, _: any(
        not preview["sure"] for preview in c.view.moves()[c.view.actions.index(c.action)]["previews"]
    ),
    rf"It (.+?){UNLESS}(?= It may| A Power|$)": effect,
}


def test_smash_masters_reasons_come_true():
    decks = ["AB", "CD", "EF", "ACE", "BDF", "FA", "DE", "BC", "ABCDEF"] * GAMES
    used = walk("smash-masters", [{"players": len(each), "decks": list(each)} for each in decks], SMASH, 4)
    assert len(used) >= len(SMASH) - 3


# Squad High


def hero(case, state=None, seat=None):
    table = (state or case.before).table
    return table.heroes[table.players[case.seat if seat is None else seat].hero]


def city(case, state=None):
    return (state or case.before).table.cities[hero(case).city]


def likes(case, state=None):
    return (state or case.before).table.players[case.seat].likes


def fight(case, state=None):
    return next(frame for frame in reversed((state or case.before).table.frames) if hasattr(frame, "dice"))


def settled(case):
    """After the move, and the first option of each small choice that it leads to."""
    state = case.after.clone()
    while case.seat in state.waiting and state.view(None).data()["prompt"] in ("prep", "refresh"):
        state.apply(case.seat, state.legal_actions(case.seat)[0])
    return state


def number(words):
    return 0 if words == "none" else int(words)


def holding(case, count, suit):
    costumes = case.view.known.components.costumes
    return number(count) == sum(SUITS.index(suit.lower()) in costumes[card].symbols for card in each(hero(case).hand))


def harm(case, danger, cost):
    """Takes that Danger in a copy, by the engine's own rule."""
    state = case.before.clone()
    frame = fight(case, state)
    fighter = state.table.heroes[frame.hero]
    town = state.table.cities[fighter.city]
    health, supply, before = fighter.health, town.supply, len(state.record.events)
    fights.suffer(state.position, frame, DANGERS.index(danger))
    news = kinds(state)[before:]
    who = "you" if fighter.seat == case.seat else f"Player {fighter.seat + 1}"
    return {
        f"one of the city’s {supply} damage tokens": town.supply == supply - 1 > 0,
        "the last damage token, and the game": "too-much-damage" in news,
        f"{who} an action": news == ["delayed"],
        f"{who} 1 health of {health}": news == ["bruised"],
        f"{who} 1 health of 1, which is a KO": "knocked-out" in news,
        f"{who} nothing more": not news,
    }[cost]


def rolls(case, dice, who, count):
    seat = case.seat if who == "you" else int(who[-1]) - 1
    rolled = next((each for each in case.after.record.events if each[1] in ("rolled", "staggered")), None)
    components = case.view.known.components
    suits = set(components.tasks[rolled[3]].suits)
    matching = sum(bool(suits & set(components.costumes[card].symbols)) for card in each(hero(case, seat=seat).hand))
    return rolled[1] == "rolled" and (rolled[2], len(rolled) - 4, matching) == (seat, int(dice), int(count))


def grades(case, now, then):
    letters = case.view.known.components.grades
    shown = [state.view(None).data()["heroes"][hero(case).number]["grade"] for state in (case.before, case.after)]
    new_day = case.after.table.day > case.before.table.day
    return "studied" in kinds(case.after) and letters[shown[0]] == now and (new_day or letters[shown[1]] == then)


def traits_seen(case, count, name):
    town, components = city(case), case.view.known.components
    mate = next(mate for mate in range(CLASSMATES) if components.classmates[town.classmate_card(mate)].name == name)
    tokens = [town.number * TRAITS + mate * 3 + kind for kind in range(3)]
    knowledges = [case.before.view(case.before.table.heroes[each].seat).known for each in town.heroes]
    return number(count) == sum(any(known.traits[token] != NONE for known in knowledges) for token in tokens)


def is_right(case):
    kind, symbol = divmod(case.action - actions.ANSWER, SYMBOLS)
    return case.before.position.secrets.traits[asked_token(case, kind)] == symbol


def asked_token(case, kind=None):
    kind = (case.action - actions.ANSWER) // SYMBOLS if kind is None else kind
    return meetups.trait_token(case.before.table, current_meetup(case.before.table), kind)


def has_seen(case):
    return case.before.view(case.seat).known.traits[asked_token(case)] != NONE


def left(case, words):
    return Counter(
        {DANGERS.index(name): int(count) for count, name in re.findall(r"(\d) ([A-Za-z ]+)", words)}
    ) == Counter(fight(case).dangers())


def gains_a_costume(case):
    if case.before.table.phase != "costumes":
        return "prepped" in kinds(settled(case))
    # The starting Costumes are logged only when everyone has chosen.
    after = case.after.table.heroes[hero(case).number]
    return bool(after.drawn) or after.hand.bit_count() > hero(case).hand.bit_count()


def pays(case, cost, held):
    gained = sum(each[1:3] == ("liked", case.seat) for each in case.after.record.events)
    lost = "penalty-likes" in kinds(case.after)
    return likes(case) == int(held) and (lost or likes(case, case.after) == int(held) - int(cost) + gained)


def spends_marks(case, cost, held):
    gained = sum(each[1] in ("marked", "studied") and each[2] == case.seat for each in case.after.record.events)
    after = case.after.table.heroes[hero(case).number]
    return len(hero(case).marks) == int(held) == len(after.marks) + int(cost) - gained


def refreshes(case, count):
    first = [each for each in settled(case).record.events if each[1] in ("refreshed", "end-of-day")]
    taken = takewhile(lambda each: each[1] == "refreshed", first)
    return sum(len(each) - 3 for each in taken) == int(count)


def spare_stops(case):
    frames = [frame for frame in case.after.table.frames if hasattr(frame, "dice")]
    return sum(len(frame.extra(hero(case).number, "stop")) for frame in frames)


def has_bonus(case, bond, kind):
    return kind in kinds(case.after) or any(getattr(frame, bond, False) for frame in case.after.table.frames)


def rule(*texts):
    """The cards' own words, which the audit of the cards holds to the rules."""
    return dict.fromkeys(map(re.escape, texts), lambda case: True)


SQUAD = {
    r"Unstopped, the (.+?) costs (.+?)\.": harm,
    r"This card stops (\d) Dangers\.": lambda c, count: kinds(c.after).count("stopped") + spare_stops(c) >= int(count),
    r"Left open, this (task costs a|Crime costs 2) damage tokens?, and the city has (\d+)\.": lambda c, what, count: (
        city(c).supply == int(count) and what.startswith("Crime") == (len(city(c).heroes) == 1)
    ),
    r"It rolls (\d) dic?e, and (you|Player \d) holds? (\d+) matching Costumes?\.": rolls,
    r"KO’ed, .+ cannot fight, so the task costs a damage token and no dice are rolled\.": lambda c: (
        kinds(c.after)[:2] == ["staggered", "token-lost"]
    ),
    r"Your grade goes from (\S+) to (\S+), and you gain a Mark\.": grades,
    r"Ending the Day on (\S+) loses the game\.": lambda c, grade: grade == c.view.known.components.grades[-1],
    r"You gain a Mark, with (\d+) schoolwork left\.": lambda c, count: len(hero(c).schoolwork) == int(count) + 1,
    r"You gain a Costume\. Of the (\d+) in your hand, (\w+) ha\w+ (\w+)\.": lambda c, size, *what: (
        gains_a_costume(c) and hero(c).hand.bit_count() == int(size) and holding(c, *what)
    ),
    r"It has ([A-Za-z ]+?)(?:, or else .+?)?\. In your hand now, (\w+) ha\w+ (\w+)\.": lambda c, symbols, *what: (
        [SUITS.index(each.lower()) for each in symbols.split(" and ")]
        == c.view.known.components.costumes[c.action - actions.COSTUME].symbols
        and holding(c, *what)
    ),
    r"You take a Costume back from your Laundry, which holds (\d+)\.": lambda c, count: (
        hero(c).laundry.bit_count() == int(count) and refreshes(c, 1)
    ),
    r"You take (\d) Costumes? back from your Laundry\.": refreshes,
    r"For the rest of the Day you can help with Crimes there\.": lambda c: "Patrol" in c.view.describe(c.action),
    r"Your Laundry is empty, so this only passes the time\.": lambda c: not hero(c).laundry,
    r"Your health goes from (\d) to (\d)\.": lambda c, now, then: (
        hero(c).health == int(now) == int(then) - 1 and "healed" in kinds(c.after)
    ),
    r"Likes pay for your Power, and you have (\d+)\.": lambda c, count: likes(c) == int(count),
    r"Marks pay for your Student ID, and you have (\d+)\.": lambda c, count: len(hero(c).marks) == int(count),
    r"(?:The squad has|You have) seen (\w+) of (.+?)’s 3 traits\.": traits_seen,
    r"A new friend brings a Rumor, and unmasking the villain takes (\d) more\.": lambda c, count: (
        "met" in kinds(c.after) and city(c).rumors + int(count) == city(c).squad.clues_at[-1]
    ),
    r"Either bond counts the same toward the Clues\.": lambda c: city(c, c.after).rumors == city(c).rumors,
    r"A (Sweetheart)’s Help also heals you\.": lambda c, _: "sweethearts" in kinds(c.after),
    r"A (Bestie)’s Help also gives you a Like\.": lambda c, _: "besties" in kinds(c.after),
    r"You have seen this trait, and that is it\.": is_right,
    r"You have seen that it is another\.": lambda c: not is_right(c),
    r"Another Classmate has that trait, so it cannot be right\.": lambda c: not is_right(c),
    r"This is only a guess: you have seen the trait, .+ Trust your memory\.": has_seen,
    r"You have not seen this trait, so it is a guess among \d\.": lambda c: not has_seen(c),
    r"A teammate who has seen this trait suggests it\.": lambda c: (
        (c.action - actions.ANSWER) % SYMBOLS in c.before.position.secrets.suggested
    ),
    r"With 3 Portals open the heroes lose, and the count is (\d)\.": lambda c, count: (
        c.before.table.portals().bit_count() == int(count)
    ),
    r"[A-Za-z ]+ costs (\d) of your (\d+) Likes?\.": pays,
    r"[A-Za-z ]+ costs no Like\.": lambda c: pays(c, 0, likes(c)),
    r"[A-Za-z ]+ costs (\d) of your (\d+) Marks?\.": spends_marks,
    r"You keep your (\d+) Marks? for later\.": lambda c, count: len(hero(c).marks) == int(count),
    r"Your Sweetheart can heal you too\.": lambda c: has_bonus(c, "sweetheart", "healed"),
    r"Your Bestie can give you a Like too\.": lambda c: has_bonus(c, "bestie", "liked"),
    r"No Danger is left\.": lambda c: not fight(c).dangers(),
    r"It is too late to stop what is left: (.+)\.": left,
    r"You keep your Costumes and Likes for later\. Still unstopped: (.+)\.": left,
    r"A teammate can help next\.": lambda c: c.after.table.frames[-1].stage == "helpers",
    r"You spend nothing more on the (.+)\.": left,
    r"You have no Costume or Power to use on the (.+)\.": lambda c, words: (
        left(c, words) and not any(move["picks"][0].startswith("costume:") for move in c.view.moves())
    ),
    r"[^.]+’s Help is ([^.]+)\.": lambda c, icon: (
        "helped-by" in kinds(c.after)
        and WORDS[
            ICONS[c.view.known.components.help_icons[next(e[3] for e in c.after.record.events if e[1] == "helped-by")]]
        ][0]
        == icon
    ),
    r"[^.]+ gives you [^.]+\.": lambda c: not c.before.table.frames,
    **rule(*(text for _, text in WORDS.values())),
    **rule(*(ability.text for ability in capetable.game("squad-high").components.abilities)),
    **rule(
        *(text for meanings in MODE_MEANINGS.values() for text in meanings.values()),
        "A Meetup asks for all three.",
        "A Meetup asks only for those still face down.",
        "Every Danger left must be taken, and only the order is yours.",
        "You have had your action, and keep your Likes.",
        "Staying quiet cannot mislead anyone.",
        "The Meetup is over.",
        "The traits that it turned up are worth remembering.",
        "You see the trait again, and the cube leaves the game.",
        "The trait goes face down again.",
        "Asking costs nothing, and takes no action.",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    "setup",
    [
        {"players": 1, "people": [0]},
        {"players": 2, "people": [0, 1]},
        {"players": 3, "people": [0], "difficulty": "easy"},
        {"players": 4, "multiverse": True, "group_chat": True},
    ],
    ids=["solo", "friends", "bots", "multiverse"],
)
def test_squad_high_reasons_come_true(setup):
    assert len(walk("squad-high", [setup] * GAMES, SQUAD, 3)) > 20
