"""Stage a position of Smash Masters, and play it by the labels of its actions.

Only `stage` knows the engine's insides. A `StagedGame` reads everything from views, as a player would. The cards
are those of the first edition, which never change, so rebalancing the standard pack breaks no test of a rule.
"""

import copy
import json
import tomllib
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

import capetable
from capetable.core.packs.writing import to_toml
from capetable.core.state import Record
from capetable.games import from_draft
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack.words import PlayerTrait, Trait
from capetable.games.smash_masters.saves import snapshot
from capetable.games.smash_masters.state import SmashState

FIRST_EDITION = SmashMasters.with_pack(SmashMasters.first_edition()).with_files()
SAMPLES = Path(__file__).with_name("smash_samples.toml")
TEAM_SPOTS = 6
HAND_SIZE = 5

# The usual team and Stack of each seat, repeated from the fourth seat on. No Power here goes off by itself.
TEAMS = [
    ["Cat Lady", "Queen of Diamonds", "Help Centaur"],
    ["Cool Man", "Seagal", "El Bow"],
    ["Rumble Bee", "Stormy Heather", "Dark Unicorn"],
]
STACKS = [
    ["Power Walker", "Pink Dolphin", "Eugene Djinni"],
    ["Fossil Fool", "Witch Whatnow", "ThingamaBarb"],
    ["Gamblin’ Man", "Mister McMimmic", "Implausible Man"],
]


class StagedGame:
    """A state, with its cards by name. Piles and hands leave out the filler unless asked for it."""

    def __init__(self, state, filler=()):
        self.state = state
        self._filler = set(filler)
        self._names = {key: card["name"] for key, card in state.game.catalogue()["cards"].items()}
        self._start = self.seen()

    def clone(self):
        other = copy.copy(self)
        other.state = self.state.clone()
        return other

    @property
    def asked(self):
        """The seat that must decide, or None when the game is over."""
        return next(iter(self.state.waiting), None)

    @property
    def prompt(self):
        return self.seen()["prompt"]

    @property
    def turn(self):
        """The seat that is about to take a turn; None in the middle of an action."""
        return self.asked if self.prompt == "turn" else None

    @property
    def outcome(self):
        return self.state.outcome

    def actions(self):
        view = self.state.view(self.asked)
        return {view.describe(action): action for action in view.actions}

    def options(self, containing=""):
        return [label for label in self.actions() if containing in label]

    def action(self, label):
        actions = self.actions()
        assert label in actions, f"Seat {self.asked} cannot {label!r}, only: {list(actions)}"
        return actions[label]

    def play(self, *labels):
        for label in labels:
            self.state.apply(self.asked, self.action(label))
        return self

    def idle(self, turns=1):
        """Spend turns on discarding filler."""
        for _ in range(turns):
            assert self.prompt == "turn", f"Seat {self.asked} must first: {self.options()}"
            spare = next(name for name in self.hand(self.asked, filler=True) if name in self._filler)
            self.play(f"Discard {spare}")
        return self

    def take_hits(self):
        """Decline every counter and demand in a row, and name those who took a hit."""
        hit = []
        while self.prompt in ("counter", "demand"):
            [label] = self.options(" takes the hit")
            hit.append(label.removesuffix(" takes the hit"))
            self.play(label)
        return hit

    def refusal(self, action, seat=None):
        """Returns the reason why an action is refused, and checks that the attempt changed nothing."""
        before = self.state.to_json()
        with pytest.raises(capetable.IllegalAction) as refused:
            self.state.apply(self.asked if seat is None else seat, action)
        assert self.state.to_json() == before
        return str(refused.value)

    def previews(self, label):
        """Returns a move's previews by Character. An uncertain result ends with a question mark."""
        action = self.action(label)
        [move] = [move for move in self.state.view(self.asked).moves() if move["id"] == action]
        names = {f"spot:{spot['spot']}": self._names[spot["card"]] for spot in self._spots()}
        return {
            names[preview["at"]]: preview["fate"] + "?" * (not preview["sure"]) for preview in move.get("previews", [])
        }

    def changes(self):
        """Returns what has happened to each Character that was on the table at the start, if anything has."""
        results = {}
        for before, after in zip(self._start["players"], self.seen()["players"], strict=True):
            now = {spot["card"]: spot for spot in after["team"]}
            for spot in before["team"]:
                card = spot["card"]
                gone = "defeated" if card in after["defeated"] else "benched"
                if card and (result := _describe_change(spot, now[card]) if card in now else gone):
                    results[self._names[card]] = result
        return results

    def seen(self, seat=None):
        return self.state.view(seat).data()

    def log(self, seat=None):
        return [event["text"] for event in self.state.log(seat)]

    def team(self, seat):
        """Lists a team from the left, with None for an empty spot."""
        return [self._names.get(spot["card"]) for spot in self.seen()["players"][seat]["team"]]

    def stack(self, seat):
        return self._named(self.seen(seat)["players"][seat]["stack"])

    def defeated(self, seat):
        return self._named(self.seen()["players"][seat]["defeated"])

    def stunned(self, seat=None):
        return [self._names[spot["card"]] for spot in self._spots(seat) if spot["stunned"]]

    def shielded(self, seat=None):
        return [self._names[spot["card"]] for spot in self._spots(seat) if spot["shielded"]]

    def depowered(self, seat=None):
        return [self._names[spot["card"]] for spot in self._spots(seat) if spot["power"] == "off"]

    def hand(self, seat, filler=False):
        """The cards are in alphabetical order."""
        return sorted(self._named(self.seen(seat)["hand"], filler))

    def deck(self, seat, filler=False):
        """The cards are in alphabetical order."""
        return sorted(self._named(self.seen(seat)["deck"], filler))

    def discards(self, seat, filler=False):
        """Lists a discard pile, with its latest card last."""
        return self._named(self.seen()["players"][seat]["discards"], filler)

    def shown(self, seat):
        """Lists the cards of a hand that everyone has seen, including filler."""
        return sorted(self._named(self.seen()["players"][seat]["shown"]))

    def hand_sizes(self):
        return [player["hand_size"] for player in self.seen()["players"]]

    def _named(self, keys, filler=True):
        return [self._names[key] for key in keys if filler or self._names[key] not in self._filler]

    def _spots(self, seat=None):
        players = self.seen()["players"]
        chosen = players if seat is None else [players[seat]]
        return [spot for player in chosen for spot in player["team"] if spot["card"]]


def _describe_change(before, after):
    changes = {
        "stunned": after["stunned"] > before["stunned"],
        "revived": after["stunned"] < before["stunned"],
        "shielded": after["shielded"] > before["shielded"],
        "unshielded": after["shielded"] < before["shielded"],
        "depowered": after["power"] == "off" != before["power"],
    }
    return " and ".join(word for word, happened in changes.items() if happened)


@cache
def _first_edition_files():
    rest = dict(FIRST_EDITION.pack.data)
    cards = {kind: rest.pop(kind) for kind in ("character", "super", "story")}
    return {"pack.toml": to_toml(rest), "cards.toml": to_toml(cards)}


def write_pack(folder, extra=""):
    """Fill a folder with the first edition and a file of `extra` TOML, whose cards come last."""
    for name, text in {**_first_edition_files(), "x-extra.toml": extra}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def trait_bearer(trait):
    """The name of the sample Character whose Power is one trait."""
    return f"Bearer of {trait}"


@cache
def sample_game(reactions=True):
    """The first edition, with the cards of smash_samples.toml and a Character for each trait.

    A staged deck might hold any card, so its player is asked about every reaction unless those are left out.
    """
    samples = tomllib.loads(SAMPLES.read_text(encoding="utf-8"))
    samples["story"] = [story for story in samples["story"] if reactions or "when" not in story]
    for trait in get_args(Trait):
        who = (
            {"who": "you" if trait.startswith(("bigger", "supers")) else "rivals"}
            if trait in get_args(PlayerTrait)
            else {}
        )
        on = {"on": {"team": "rival"}} if trait == "no-power" else {}
        power = {"name": "Knack", "always": trait, **who, **on}
        samples["character"].append({"name": trait_bearer(trait), "type": "Mutant", "power": power})
    return from_draft({"format": 1, "game": "smash-masters", "name": "Samples", "extends": "standard", **samples})


def stage(
    *,
    players=None,
    teams=(),
    stacks=(),
    defeated=(),
    hands=(),
    decks=(),
    discards=(),
    stunned=(),
    shielded=(),
    depowered=(),
    turn=0,
    deck_size=15,
    whole=False,
    seed=1,
    game=FIRST_EDITION,
    pack=None,
):
    """A game at the start of `turn`'s turn.

    `teams` to `discards` hold a list of names for each seat; a seat left out, or None, gets the usual. In a team,
    None is an empty spot. Stacks and Decks have their top first, Defeated and discard piles their latest last.
    Hands are made up to five, and Decks from below to `deck_size`, with filler: Supers that cannot be played, as
    their Characters are absent. `stunned`, `shielded` and `depowered` hold names, or (seat, name) for one of twins.
    `whole` gives each seat six Characters and 40 cards, as `game.sample` expects, by adding other Characters to the
    Defeated Pile and Smashes to the bottom of the Deck. The cards are those of `game`, or of the folder `pack`.
    """
    if pack is not None:
        game = capetable.game("smash-masters", pack=pack)
    players = players or max(2, *map(len, (teams, stacks, defeated, hands, decks, discards)))
    seats = range(players)
    numbers = {card.name: card.number for card in game.cards}

    teams = [_given(teams, seat, TEAMS[seat % len(TEAMS)]) for seat in seats]
    defeated, hands, decks, discards = (
        [_given(piles, seat, []) for seat in seats] for piles in (defeated, hands, decks, discards)
    )
    spare = [
        [name for name in STACKS[seat % len(STACKS)] if name not in teams[seat] + defeated[seat]] for seat in seats
    ]
    stacks = [_given(stacks, seat, spare[seat]) for seat in seats]

    if whole:
        for seat in seats:
            own = [name for name in teams[seat] + stacks[seat] + defeated[seat] if name]
            others = [card.name for card in game.cards if card.kind == "character" and card.name not in own]
            defeated[seat][:0] = others[: 6 - len(own)]

    used = {name for piles in (hands, decks, discards) for pile in piles for name in pile}
    all_filler = set()
    for seat in seats:
        present = {numbers[name] for name in teams[seat] + stacks[seat] + defeated[seat] if name}
        filler = [
            card.name
            for card in game.cards
            if card.kind == "super" and not card.anywhere and card.character not in present and card.name not in used
        ]
        all_filler.update(filler)
        for pile, size in ((hands[seat], HAND_SIZE), (decks[seat], deck_size)):
            pile += [filler.pop() for _ in range(size - len(pile))]
        if whole:
            decks[seat] += ["Smash"] * (40 - len(hands[seat] + decks[seat] + discards[seat]))

    def numbered(names):
        return [numbers[name] for name in names]

    spots = {
        seat * TEAM_SPOTS + place: name for seat in seats for place, name in enumerate(teams[seat]) if name is not None
    }

    def mask(who):
        found = 0
        for each in who:
            matches = [spot for spot, name in spots.items() if each in (name, (spot // TEAM_SPOTS, name))]
            assert len(matches) == 1, f"{each!r} is on the table {len(matches)} times"
            found |= 1 << matches[0]
        return found

    fresh = game.new(players, seed=seed)
    data = json.loads(fresh.to_json())["snapshot"]
    data["board"] |= {
        "characters": [numbers.get(spots.get(spot), -1) for spot in range(players * TEAM_SPOTS)],
        "stacks": [[-1] * len(stack) for stack in stacks],
        "defeated": [numbered(pile) for pile in defeated],
        "standing": sum(1 << spot for spot in spots),
        "stunned": mask(stunned),
        "shielded": mask(shielded),
        "depowered": mask(depowered),
    }
    data["table"] |= {
        "deck_names": [""] * players,
        "discards": [numbered(pile) for pile in discards],
        "prompt": "turn",
        "asked": turn,
        "turn": turn,
        "turn_number": 1,
        "choosing": 0,
        "playing": sum(1 << seat for seat in seats if any(teams[seat])),
    }
    for seat, own in enumerate(data["secrets"]):
        own |= {"hand": numbered(hands[seat]), "deck": numbered(decks[seat][::-1]), "reserves": numbered(stacks[seat])}
    record = Record(players, seed, fresh.record.options)
    return StagedGame(SmashState(game, record, snapshot.load(data, game.card_set, record.events)), all_filler)


def _given(by_seat, seat, usual):
    return list(usual if seat >= len(by_seat) or by_seat[seat] is None else by_seat[seat])


def stage_standard(**position):
    """Stages a position with the standard pack, for the tests of its own cards."""
    return stage(game=capetable.game("smash-masters"), **position)


def over_seeds(play, seeds=16):
    """Lists the different results of `play(seed)`, sorted by their text."""
    return sorted({repr(result): result for result in map(play, range(seeds))}.values(), key=repr)
