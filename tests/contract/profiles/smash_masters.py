"""The Smash Masters profile for the contract tests. It edits saves, and uses none of the engine's sampling."""

import random
import re
from collections import Counter

from contract.editing import save_of, state_of

import capetable

CARDS = capetable.game("smash-masters").catalogue()["cards"]
BASICS = ("smash", "team-up")


def _names(kind):
    return [card["name"] for card in CARDS.values() if card["kind"] == kind]


def custom_deck(seed, smash=20, team_up=5, extra_supers=0):
    rng = random.Random(seed)
    characters = rng.sample(_names("character"), 6 + extra_supers)
    return {
        "characters": characters[:6],
        "supers": characters,
        "stories": rng.sample(_names("story"), 40 - smash - team_up - len(characters)),
        "smash": smash,
        "team_up": team_up,
    }


SETUPS = {
    **{f"{players}-players": {"players": players} for players in range(2, 9)},
    "mirror": {"players": 2, "decks": ["E", "E"]},
    "custom": {"players": 2, "decks": [custom_deck(1), custom_deck(2)]},
    "mixed": {"players": 3, "decks": ["F", custom_deck(3), custom_deck(4, extra_supers=3)]},
    "few-smashes": {"players": 3, "decks": [custom_deck(5, 0, 0), custom_deck(6, 4, 5), custom_deck(7, 12, 0, 2)]},
}
GOALS = {}


def pieces(state):
    """Each seat's cards, from its own view."""
    found = Counter()
    for seat in range(state.players):
        seen = state.view(seat).data()
        own = seen["players"][seat]
        cards = seen["hand"] + seen["deck"] + own["discards"] + own["stack"] + own["defeated"]
        cards += [spot["card"] for spot in own["team"] if spot["card"]]
        cards += [each["card"] for each in seen["played"] if each["seat"] == seat]
        assert len(cards) == 6 + 40, f"Seat {seat} has {len(cards)} cards."
        found.update((seat, card) for card in cards)
    return found


def change_secrets(state, seat, rng):
    save = save_of(state)
    snapshot = save["snapshot"]
    table = snapshot["table"]
    save["seed"] = str(rng.getrandbits(64))
    snapshot["dice"] = [rng.getrandbits(32) for _ in range(4)]
    for other, secrets in enumerate(snapshot["secrets"]):
        if other == seat:
            rng.shuffle(secrets["deck"])
            continue
        shown = table["shown"][other]
        hidden = list((Counter(secrets["hand"]) - Counter(shown)).elements()) + secrets["deck"]
        if not table["deck_names"][other]:
            _change_deck_list(state.game.cards, save, other, hidden, rng)
        rng.shuffle(hidden)
        held = len(secrets["hand"]) - len(shown)
        secrets["hand"], secrets["deck"] = shown + hidden[:held], hidden[held:]
        if table["choosing"] >> other & 1:
            secrets["reserves"].sort()
        else:
            rng.shuffle(secrets["reserves"])
    for event in save["events"]:
        if event[1] == "drew" and event[2] != seat:
            event[3] = rng.randrange(2)
    return state_of(save, state.game)


def _change_deck_list(cards, save, seat, hidden, rng):
    """Swap the Stories and Characters of a custom deck that nobody else has seen for ones that are not in it."""
    listed = save["options"]["decks"][seat]
    glimpsed = save["snapshot"]["table"]["glimpsed"][seat]
    reserves = save["snapshot"]["secrets"][seat]["reserves"]
    for pile, kind, names in ((hidden, "story", listed["stories"]), (reserves, "character", listed["characters"])):
        for at, number in enumerate(pile):
            if cards[number].kind == kind and number not in glimpsed:
                spare = rng.choice([card for card in cards if card.kind == kind and card.name not in names])
                names[names.index(cards[number].name)] = spare.name
                pile[at] = spare.number


def reveals(event, seat):
    if event["kind"] == "drew":
        return event["about"]["seat"] == seat
    return event["kind"] in ("teams-shown", "joined", "revealed", "turned-over", "discarded", "searched")


def reveals_unlogged(before, after, seat):
    return False


def without_the_open_deal(data):
    return data


def unseen(state, seat):
    return [state.view(other) for other in range(state.players) if other != seat]


def _copies(phrase):
    """How many cards a phrase names: "3 Smashes" is one phrase."""
    counted = re.match(r"(\d+) (Smashes|Team-Ups|copies of )", phrase["text"])
    return 0 if "card" not in phrase else int(counted[1]) if counted else 1


def forgotten(sample, log):
    """Lists the cards that the log last showed in a hand or a deck, and that the sample has put elsewhere."""
    held = [Counter() for _ in range(sample.players)]
    brought = set()
    for event in log:
        kind, about = event["kind"], event["about"]
        seat = about["seat"] if "seat" in about else about.get("spot", 0) // 6
        named = Counter(phrase["card"] for phrase in event["phrases"] for _ in range(_copies(phrase)))
        if kind == "revealed":
            held[seat] = named
        elif kind in ("searched", "salvaged", "drew"):
            held[seat] += named
        elif kind in ("discarded", "played"):
            held[seat] -= named
        elif kind in ("countered", "saved"):
            held[seat] -= Counter([about["answer"]])
        elif kind in ("smashed", "teamed-up"):
            held[seat] -= Counter([BASICS[kind == "teamed-up"]])
        if kind in ("revealed", "searched", "discarded", "played", "turned-over", "joined"):
            brought.update((seat, card) for card in named)
    lost = list(brought - set(pieces(sample)))
    for seat, cards in enumerate(held):
        lost += [(seat, card) for card in cards - Counter(sample.view(seat).data()["hand"])]
    return lost
