"""Tests a Smash Masters pack: each of its cards is put in a deck, and played whenever it can be."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Final

from capetable.core.errors import CardName, Fault
from capetable.core.game import Game
from capetable.core.state import State
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack import schema
from capetable.games.smash_masters.pack.decks import CHARACTERS, DECK_SIZE, MAX_SMASH, MAX_TEAM_UP
from capetable.games.smash_masters.rules import actions, intent
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Selector
from capetable.games.smash_masters.rules.position import MAY, TURN
from capetable.games.smash_masters.rules.powers import TRIGGERS_A_TURN
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS
from capetable.games.smash_masters.state import SmashState
from capetable.lab.probe import Probe

# The games that a card must have been in, before it is said never to come up.
FAIR_CHANCES: Final = 30
_TYPES: Final = {"Mutant", "Magic", "Nature", "Gadget"}
_SPENDS: Final = ("stun", "defeat", "knock-down", "flip", "dismiss", "depower", "recall")
_USES: Final = ("played", "used-power")


class SmashProbe(Probe):
    game: SmashMasters

    def __init__(self, game: Game) -> None:
        assert isinstance(game, SmashMasters)
        super().__init__(game)
        keys = game.own_cards()
        self.own = [card for card in game.cards if card.key in keys]
        self.idle = {card.number: fault for card in self.own for fault in _idle_parts(card)}
        # An always-on Power is never used, so there is nothing to wait for.
        self.waiting = {card.number for card in self.own if card.steps and card.number not in self.idle}
        self.chances: Counter[int] = Counter()

    def deal(self, number: int, chance: Random) -> State:
        decks = [self._deck(chance) if seat == 0 or chance.random() < 0.6 else None for seat in range(2 + number % 3)]
        brought = [deck or chance.choice(list(self.game.decks)) for deck in decks]
        self.chances.update({card for deck in map(self.game.deck, brought) for card in deck.cards + deck.characters})
        return self.game.new(len(brought), seed=chance.getrandbits(32), decks=brought)

    def _deck(self, chance: Random) -> dict[str, list[str]] | None:
        """Cards still to be seen come first, then some of the pack's own, then any."""
        cards = self.game.cards
        wanted = [cards[number] for number in sorted(self.waiting)]
        chance.shuffle(wanted)
        wanted = wanted[:8] + chance.sample(self.own, chance.randint(0, min(len(self.own), 8)))
        needed = [number for card in wanted for number in (card.character, *(step.named for step in card.steps))]
        ranked = [
            *wanted,
            *(cards[number] for number in needed if number != NO_CARD),
            *chance.sample(cards, len(cards)),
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

    def choose(self, state: State, seat: int, chance: Random) -> int:
        assert isinstance(state, SmashState)
        legal = state.legal_actions(seat)
        # A loop of Powers shows only if nobody declines.
        if state.table.prompt == MAY and actions.ACCEPT in legal:
            return actions.ACCEPT
        if state.table.prompt == TURN and self.waiting:
            kept = []
            for action in legal:
                move = intent.read(seat, action)
                card = state.table.board.characters[move.spot] if move.verb == "power" else move.card
                if card not in self.waiting:
                    kept.append(action)
                elif move.verb != "discard":
                    self.waiting.remove(card)
                    return action
            legal = kept or legal
        return chance.choice(legal)

    def study(self, state: State) -> list[Fault]:
        faults = []
        this_turn: Counter[int] = Counter()
        for _, kind, *details in [*state.record.events, (0, "turn")]:
            if kind in _USES:
                self.waiting.discard(int(details[1]))
                this_turn[int(details[1])] += 1
            elif kind in ("turn", "extra-turn"):
                if this_turn.total() >= TRIGGERS_A_TURN // 2:
                    looping = [self.game.cards[card] for card, count in this_turn.most_common() if count >= 10]
                    faults += [_endless(card, looping) for card in looping if card in self.own]
                this_turn.clear()
        return faults

    def unseen(self) -> bool:
        return any(self.chances[card] < FAIR_CHANCES * 10 for card in self.waiting)

    def latest(self, state: State) -> CardName | None:
        used = [int(event[3]) for event in state.record.events if event[1] in _USES]
        return _named(self.game.cards[used[-1]]) if used else None

    def warnings(self) -> list[str]:
        return [
            f"{card.name} can make a rival skip every turn, since an active Power can be used again each time."
            for card in self.game.contents.character
            if not card.power.when and _locks_out(card.power)
        ]

    def verdict(self) -> tuple[list[Fault], list[str]]:
        never, untried = list(self.idle.values()), []
        for card in (self.game.cards[number] for number in sorted(self.waiting)):
            games = self.chances[card.number]
            if games < FAIR_CHANCES:
                untried.append(card.name)
            else:
                what = "Its Power could never be used" if card.kind == "character" else "It could never be played"
                advice = "Loosen its `choose`, or the `on` or `if` of its first step, so that somebody fits."
                never.append(Fault(f"{what}, in {games} games.", advice, card=_named(card)))
        return never, untried


def _locks_out(power: schema.Power) -> bool:
    """Whether it always skips a rival's turn, and cannot put its own Character out of action."""
    skips = any(step.do == "skip-turn" and step.who in ("rivals", "chosen") and not step.if_ for step in power.steps)
    return skips and not any(step.do in _SPENDS and getattr(step, "on", None) == "self" for step in power.steps)


def _named(card: Card) -> CardName:
    return CardName(card.kind, card.name)


def _endless(card: Card, looping: list[Card]) -> Fault:
    others = " and ".join(other.name for other in looping if other is not card) or "itself"
    message = f"Its Power and {others} set each other off" if others != "itself" else "Its Power sets itself off"
    advice = "Give it an `if` that comes to fail, or another `when`."
    return Fault(f"{message} without end. Play cuts that short after {TRIGGERS_A_TURN}.", advice, card=_named(card))


def _idle_parts(card: Card) -> Iterator[Fault]:
    """A Story can be played at nobody, so games would not show that a part of it can never happen."""
    inside = ("power",) if card.kind == "character" else ()
    selectors: list[tuple[tuple[str | int, ...], Selector | None, str]] = [(("on",), card.aura, "")]
    conditions = [
        (("if",), card.aura_condition),
        *((("steps", n, "if"), s.condition) for n, s in enumerate(card.steps)),
    ]
    selectors += [(("steps", index, "on"), step.on, step.verb) for index, step in enumerate(card.steps)]
    selectors += [(("choose",), card.choose, "")]
    for path, condition in conditions:
        if condition is not None and condition.some is not None and condition.at_least:
            selectors.append((path, condition.some, ""))
            if condition.at_least > {"yours": TEAM_SPOTS, "teammates": TEAM_SPOTS - 1}.get(condition.some.team, 99):
                message = "This can never hold: a team has six Characters at most."
                yield Fault(message, "Lower `at_least`.", card=_named(card), path=(*inside, *path))
    for path, selector, verb in selectors:
        if selector is not None and (reason := _contradiction(selector, verb)):
            message = f"This can never be played on anybody: {reason}."
            yield Fault(message, "Take one of the two out.", card=_named(card), path=(*inside, *path))


def _contradiction(selector: Selector, verb: str) -> str:
    if (set(selector.types) if selector.types and "chosen" not in selector.types else _TYPES) <= set(
        selector.not_types
    ):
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
