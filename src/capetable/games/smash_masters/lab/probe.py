"""Tests a Smash Masters pack: each of its cards is put in a deck, and played whenever it can be."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Final

from capetable.core.errors import CardName, Fault, KeyPath
from capetable.core.game import Game
from capetable.core.state import State
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack import schema
from capetable.games.smash_masters.pack.decks import CHARACTERS, DECK_SIZE, MAX_SMASH, MAX_TEAM_UP
from capetable.games.smash_masters.rules import actions, intent
from capetable.games.smash_masters.rules.cards import NO_CARD, POWER_TYPES, Card, Condition, Selector
from capetable.games.smash_masters.rules.position import MAY, REACT, TURN
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS
from capetable.games.smash_masters.rules.triggers import MAX_TRIGGERS
from capetable.games.smash_masters.state import SmashState
from capetable.lab.probe import Probe

# A card must have been in this many games before it is reported as never playable.
MIN_GAMES: Final = 30
_DISABLING: Final = ("stun", "defeat", "knock-down", "flip", "dismiss", "depower", "recall")
_USE_EVENTS: Final = ("played", "used-power")


class SmashProbe(Probe):
    game: SmashMasters

    def __init__(self, game: Game) -> None:
        assert isinstance(game, SmashMasters)
        super().__init__(game)
        keys = game.own_cards()
        self.own = [card for card in game.cards if card.key in keys]
        self.unplayable = {card.number: fault for card in self.own for fault in _impossible_parts(card)}
        # An always-on Power is never used, so there is nothing to wait for.
        self.unplayed = {card.number for card in self.own if card.steps and card.number not in self.unplayable}
        self.games_in: Counter[int] = Counter()

    def deal(self, number: int, rng: Random) -> State:
        decks = [self._deck(rng) if seat == 0 or rng.random() < 0.6 else None for seat in range(2 + number % 3)]
        brought = [deck or rng.choice(list(self.game.decks)) for deck in decks]
        self.games_in.update({card for deck in map(self.game.deck, brought) for card in deck.cards + deck.characters})
        return self.game.new(len(brought), seed=rng.getrandbits(32), decks=brought)

    def _deck(self, rng: Random) -> dict[str, list[str]] | None:
        """Builds a deck, preferring cards that have not been played yet, and then the pack's own cards."""
        cards = self.game.cards
        wanted = [cards[number] for number in sorted(self.unplayed)]
        rng.shuffle(wanted)
        wanted = wanted[:8] + rng.sample(self.own, rng.randint(0, min(len(self.own), 8)))
        needed = [number for card in wanted for number in (card.character, *(step.named for step in card.steps))]
        ranked = [
            *wanted,
            *(cards[number] for number in needed if number != NO_CARD),
            *rng.sample(cards, len(cards)),
        ]
        ranked = list(dict.fromkeys(ranked))
        team = [card for card in ranked if card.kind == "character"][:CHARACTERS]
        room = DECK_SIZE - MAX_SMASH - MAX_TEAM_UP
        supers = [card for card in ranked if card.kind == "super" and cards[card.character] in team][:CHARACTERS]
        stories = [card for card in ranked if card.kind == "story"][: room - len(supers)]
        if len(supers) + len(stories) < room:
            return None
        parts = {"characters": team, "supers": supers, "stories": stories}
        return {key: [card.name for card in part] for key, part in parts.items()}

    def choose(self, state: State, seat: int, rng: Random) -> int:
        assert isinstance(state, SmashState)
        legal = state.legal_actions(seat)
        # A loop of Powers shows only if nobody declines.
        if state.table.prompt == MAY and actions.ACCEPT in legal:
            return actions.ACCEPT
        if state.table.prompt in (TURN, REACT) and self.unplayed:
            kept = []
            for action in legal:
                move = intent.decode_action(seat, action)
                card = state.table.board.characters[move.spot] if move.verb == "power" else move.card
                if card not in self.unplayed:
                    kept.append(action)
                elif move.verb != "discard":
                    self.unplayed.remove(card)
                    return action
            legal = kept or legal
        return rng.choice(legal)

    def study(self, state: State) -> list[Fault]:
        faults = []
        this_turn: Counter[int] = Counter()
        for _, kind, *details in [*state.record.events, (0, "turn")]:
            if kind in _USE_EVENTS:
                self.unplayed.discard(int(details[1]))
                this_turn[int(details[1])] += 1
            elif kind in ("turn", "extra-turn"):
                if this_turn.total() >= MAX_TRIGGERS // 2:
                    looping = [self.game.cards[card] for card, count in this_turn.most_common() if count >= 10]
                    faults += [_loop_fault(card, looping) for card in looping if card in self.own]
                this_turn.clear()
        return faults

    def unseen(self) -> bool:
        return any(self.games_in[card] < MIN_GAMES * 10 for card in self.unplayed)

    def latest(self, state: State) -> CardName | None:
        used = [int(event[3]) for event in state.record.events if event[1] in _USE_EVENTS]
        return _card_name(self.game.cards[used[-1]]) if used else None

    def warnings(self) -> list[str]:
        return [
            f"{card.name} can make a rival skip every turn, since an active Power can be used again each time."
            for card in self.game.contents.character
            if not card.power.when and _locks_out(card.power)
        ]

    def verdict(self) -> tuple[list[Fault], list[str]]:
        never, untried = list(self.unplayable.values()), []
        for card in (self.game.cards[number] for number in sorted(self.unplayed)):
            games = self.games_in[card.number]
            if games < MIN_GAMES:
                untried.append(card.name)
            else:
                what = "Its Power could never be used" if card.kind == "character" else "It could never be played"
                advice = "Loosen its `choose`, or the `on` or `if` of its first step, so that some Character matches."
                never.append(Fault(f"{what}, in {games} games.", advice, card=_card_name(card)))
        return never, untried


def _locks_out(power: schema.Power) -> bool:
    """Checks whether a Power always skips a rival's turn, and never puts its own Character out of action."""
    skips = any(step.do == "skip-turn" and step.who != "you" and not step.if_ for step in power.steps)
    stops = any(step.do in _DISABLING and getattr(step, "on", None) == "self" for step in power.all_steps)
    return skips and not stops and power.once != "game"


def _card_name(card: Card) -> CardName:
    return CardName(card.kind, card.name)


def _loop_fault(card: Card, looping: list[Card]) -> Fault:
    others = " and ".join(other.name for other in looping if other is not card) or "itself"
    message = f"Its Power and {others} set each other off" if others != "itself" else "Its Power sets itself off"
    advice = "Give it an `if` that eventually fails, or a different `when`."
    return Fault(f"{message} without end. Play stops it after {MAX_TRIGGERS} triggers.", advice, card=_card_name(card))


def _impossible_parts(card: Card) -> Iterator[Fault]:
    """Finds selectors and conditions that can never match. Games would not show them, as a Story may hit nobody."""
    inside = ("power",) if card.kind == "character" else ()
    steps = [
        (("cost", at) if at < card.costs else ("steps", at - card.costs), step) for at, step in enumerate(card.steps)
    ]
    selectors: list[tuple[KeyPath, Selector | None, str]] = [(("on",), card.grant.on if card.grant else None, "")]
    conditions: list[tuple[KeyPath, Condition]] = [
        (("if",), each) for each in (card.grant.conditions if card.grant else [])
    ]
    conditions += [((*path, "if"), each) for path, step in steps for each in step.conditions]
    selectors += [((*path, "on"), step.on, step.verb) for path, step in steps]
    selectors += [(("choose",), card.choose, "")]
    for path, condition in conditions:
        if condition.some is not None and (counted := condition.some.selector) is not None and condition.at_least:
            selectors.append((path, counted, ""))
            if condition.at_least > {"yours": TEAM_SPOTS, "teammates": TEAM_SPOTS - 1}.get(counted.team, 99):
                message = "This condition can never be true: a team has six Characters at most."
                yield Fault(message, "Lower `at_least`.", card=_card_name(card), path=(*inside, *path))
    for path, selector, verb in selectors:
        if selector is not None and (reason := _contradiction(selector, verb)):
            message = f"This can never be played on anybody: {reason}."
            yield Fault(message, "Remove one of those two keys.", card=_card_name(card), path=(*inside, *path))


def _contradiction(selector: Selector, verb: str) -> str:
    allowed = selector.types if selector.types and set(selector.types) <= set(POWER_TYPES) else POWER_TYPES
    if set(allowed) <= set(selector.not_types):
        return "`not_type` rules out every `type` that it allows"
    if (verb, selector.state) in (("stun", "stunned"), ("revive", "active")):
        return f"`{verb}` does nothing to a Character who is {selector.state}"
    if (verb, selector.shield) in (("shield", "with"), ("unshield", "without")):
        return f"`{verb}` does nothing to a Character {selector.shield} a Shield"
    if selector.beside == "self" and selector.team == "rival":
        return "only teammates stand `beside` a Character, and `team` is 'rival'"
    if selector.beside and selector.beside == selector.spot_of:
        return "nobody is both `beside` a Character and in its `spot`"
    return ""
