"""Two players each hold nine cards, and take turns to play one. The higher of each pair wins the trick."""

from pydantic import Field
from typing_extensions import TypedDict

from capetable.core.evaluator import Evaluator
from capetable.core.events import EVERYONE, event, player
from capetable.core.game import Game
from capetable.core.game_view import GameView
from capetable.core.packs import Face, PackFile, slug
from capetable.core.packs.extension import Extension
from capetable.core.state import Outcome, Record, State

HAND = 9


class HighCardPack(PackFile):
    card: list[Face] = Field(min_length=2 * HAND)


class HighCardTable(TypedDict):
    hand: list[int]
    played: list[int]
    conceded: int | None


class HighCardCatalogue(TypedDict):
    cards: dict[str, dict[str, str]]


def tricks(played, seat):
    return sum(played[at + seat] > played[at + 1 - seat] for at in range(0, len(played) - 1, 2))


def outcome_of(played, conceded):
    if conceded is not None:
        return Outcome([1 - conceded], "conceded")
    return Outcome([int(tricks(played, 1) > tricks(played, 0))], "most tricks") if len(played) == 2 * HAND else None


class HighCardView(GameView):
    def __init__(self, state, seat):
        self.game, self.seat = state.game, seat
        self.hand = [] if seat is None else [*state.hands[seat]]
        self.played, self.conceded = [*state.played], state.conceded
        self.actions = [] if seat is None else state.legal_actions(seat)

    def data(self):
        return {"hand": [*self.hand], "played": [*self.played], "conceded": self.conceded}

    def describe(self, action):
        return f"Play {self.game.names[action]}"

    def refusal(self, action):
        return "You do not hold that card." if self.actions else "It is not your turn."

    def moves(self):
        moves = [{"id": card, "label": self.describe(card), "picks": [f"hand:{card}"]} for card in self.actions]
        return self.mark_losses(moves, self.actions)

    def controls(self):
        return {"status": [{"text": f"Cards played: {len(self.played)}."}], "guides": [], "buttons": {}}

    def rate_actions(self):
        """The lowest card that wins the trick, or else the lowest."""
        to_beat = self.played[-1] if len(self.played) % 2 else -1
        return [100.0 * (card > to_beat) - card for card in self.actions]

    def reason(self, action):
        return "The higher card wins the trick."


class HighCardState(State):
    def __init__(self, game, record, hands, stock, played, conceded):
        super().__init__(game, record)
        self.hands, self.stock = [sorted(hand) for hand in hands], [*stock]
        self.played, self.conceded = [*played], conceded
        self.outcome = outcome_of(played, conceded)

    @property
    def waiting(self):
        return [] if self.outcome else [len(self.played) % 2]

    @property
    def decision(self):
        return len(self.played)

    def snapshot(self):
        hands = [[*hand] for hand in self.hands]
        return {"hands": hands, "stock": [*self.stock], "played": [*self.played], "conceded": self.conceded}

    def clone(self):
        return HighCardState(self.game, self.record.copy(), **self.snapshot())

    def components(self):
        return sorted([*self.hands[0], *self.hands[1], *self.stock, *self.played])

    def all_cards_up(self):
        return {**self.view(None).data(), "hand": [*self.hands[0], *self.hands[1]]}

    def time_to_watch(self, seats=EVERYONE):
        return 0.5

    def revealed_since(self, before):
        return True

    def _legal(self, seat):
        return [*self.hands[seat]] if seat in self.waiting else []

    def _play(self, seat, action):
        self.hands[seat].remove(action)
        self.played.append(action)
        self.record.events.append((EVERYONE, "played", seat, action))
        self.outcome = outcome_of(self.played, None)

    def _concede(self, seat):
        self.conceded = seat
        self.outcome = outcome_of(self.played, seat)

    def _view(self, seat):
        return HighCardView(self, seat)

    def _narrate(self, raw_event):
        _, kind, seat, card = raw_event
        return event(kind, [player(seat), {"text": f" {kind} {self.game.names[card]}."}], {"seat": seat, "card": card})


class HighCardEvaluator(Evaluator):
    """Every move is searched, and every rollout runs to the end of the game."""

    def shortlist(self, view):
        return dict.fromkeys([view.rated_best(), *view.actions], 0.0)

    def plausible(self, view):
        return view.actions

    def handicap(self, view, action):
        return 0.0

    def rollout_action(self, world, seat):
        return world.view(seat).rated_best()

    def options(self, world, seat):
        return [self.rollout_action(world, seat)]

    def horizon(self, world):
        return 2 * HAND

    def clock(self, world):
        return len(world.played)

    def chance(self, world, seat):
        return float(seat in world.outcome.winners) if world.outcome else 0.5


class HighCard(Game):
    name = "high-card"
    title = "High Card"
    player_counts = range(2, 3)
    option_names = ()
    secret_hands = True
    view_type = HighCardTable
    catalogue_type = HighCardCatalogue
    pack_schema = HighCardPack
    pack_extension = Extension
    observer_class = "third_game.high_card.observer:HighCardObserver"

    def __init__(self, pack):
        super().__init__(pack)
        self.names = [card.name for card in pack.check(self.name, HighCardPack, lambda data: []).card]
        self.evaluator = HighCardEvaluator()

    def catalogue(self):
        blank = {"kind": "card", "text": "", "picture": "", "source": "original"}
        return {"cards": {slug(name): {"id": slug(name), "name": name, **blank} for name in self.names}}

    def _checked_options(self, players, options):
        return {}

    def _new(self, record, dice):
        state = self._deal(record, dice, known={}, played=[], conceded=None)
        record.events += [(1 << seat, "drew", seat, card) for seat in (0, 1) for card in state.hands[seat]]
        return state

    def _sample(self, view, dice):
        known = {} if view.seat is None else {view.seat: view.hand}
        return self._deal(Record(2, None, {}), dice, known, view.played, view.conceded)

    def _restore(self, record, snapshot):
        return HighCardState(self, record, **snapshot)

    def _deal(self, record, dice, known, played, conceded):
        """Deals every hand that is not `known`, by seat, from the cards that are left."""
        stock = sorted(set(range(len(self.names))).difference(played, *known.values()))
        dice.shuffle(stock)
        hands = [known.get(seat) or [stock.pop() for _ in range(HAND - len(played[seat::2]))] for seat in (0, 1)]
        return HighCardState(self, record, hands, stock, played, conceded)
