"""What a hint's reason says in Smash Masters comes true."""

import re
from collections import Counter

from reason_claims import GAMES, kinds, walk

from capetable.core.bits import each
from capetable.games.smash_masters.present.labels import owned_name
from capetable.games.smash_masters.rules.actions import DECLINE
from capetable.games.smash_masters.rules.intent import decode_action
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS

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
