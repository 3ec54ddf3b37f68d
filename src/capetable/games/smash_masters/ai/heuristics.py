"""Scores each legal action for the normal bot, in Characters gained or lost, from what one seat knows.

They read effects through the forecast and never a card's name, so they work with any pack.
"""

import math
from functools import cached_property
from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.rules import actions, battles, forecast, hands, targeting
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.intent import Intent, at_hand, read, resolution
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import CARD, HAND_LIMIT, HAND_SIZE, MAY, PLACE, TEAM
from capetable.games.smash_masters.rules.spots import MIDDLE, TEAM_SPOTS, TEAMS

# A stunned Character is part-way to defeat, and further along if its enemy moves next.
STUN_BEFORE_ENEMY: Final = 0.62
STUN_BEFORE_FRIEND: Final = 0.45
SHIELD: Final = 0.3
POWER: Final = 0.12
# A Smash in the hand, a card drawn above five, and a whole turn.
SMASH_CARD: Final = 0.11
EXTRA_CARD: Final = 0.06
TEMPO: Final = 0.2
WIN: Final = 10.0
# How often a fresh card is a Smash or a Team-Up, in the usual deck.
FRESH_SMASH: Final = 0.5
FRESH_TEAM_UP: Final = 0.125


def rate(sight: Sight, legal: list[int]) -> list[float]:
    if sight.table.prompt == TEAM:
        return _rate_line_ups(sight, legal)
    evaluator = _Rater(sight)
    return [evaluator.rate(read(sight.seat, action)) for action in legal]


def _rate_line_ups(sight: Sight, legal: list[int]) -> list[float]:
    """Start those whose Supers are in hand, with a Power that reaches its neighbours in the middle."""
    roster = [sight.cards[card] for card in sight.own.reserves]
    supers = {sight.cards[card].character for card in sight.own.hand}
    summoned = {step.named for card in roster for step in card.steps}
    starts = [(card.number in supers) + _revives(card) - 2 * (card.number in summoned) for card in roster]
    middles = [float(_reaches_neighbours(card)) for card in roster]
    orders = [actions.ORDERS[action - actions.LINE_UP] for action in legal]
    return [starts[order[0]] + starts[order[1]] + starts[order[2]] + middles[order[1]] for order in orders]


def _revives(card: Card) -> bool:
    return any(step.verb == "revive" for step in card.steps)


def _reaches_neighbours(card: Card) -> bool:
    selectors = [card.aura, *(step.on for step in card.steps)]
    return any(selector is not None and selector.beside == "self" for selector in selectors)


class _Rater:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.table = sight.table
        self.board = sight.board
        self.seat = sight.seat
        self.hand = sight.own.hand
        self.rivals = [seat for seat in each(self.table.playing) if seat != self.seat]
        # A rival's loss is shared with everyone else who wants it, but is still the only way to win.
        self.rivalry = 1 / math.sqrt(len(self.rivals))
        self.smashes = self.hand.count(SMASH)
        self.team_ups = self.hand.count(TEAM_UP) if self.board.may_team_up(self.seat) else 0

    def rate(self, intent: Intent) -> float:
        table = self.table
        match intent.verb:
            case "attack":
                return self._attack(self.board, intent.spot, intent.target, intent.card == TEAM_UP, intent.card)
            case "discard":
                return self._swap(intent.card)
            case "retire":
                return self._retire(intent.spot)
            case "pick":
                asking = at_hand(table)
                return self._keep(intent.card) * (-1 if asking.card.steps[asking.step].verb == "discard" else 1)
            case "point" if table.prompt == PLACE:
                return float(MIDDLE >> intent.target & 1) * _reaches_neighbours(self._next_reserve())
            case "answer" | "decline" if table.prompt not in (MAY, CARD):
                return self._reply(intent.card)
        run = resolution(table, self.seat, intent)
        if run is None:
            return 0.0
        if intent.verb == "accept":
            return self._may(run)
        return self._effect(run) + (self._swap(intent.card) if intent.verb == "play" else 0.0)

    # The board.

    def _team(self, board: Board, seat: int, stun: float) -> float:
        team = board.standing & TEAMS[seat]
        left = board.left(seat)
        if not left:
            return -WIN / (1 if seat == self.seat else len(self.rivals) ** 2)
        return (
            left
            - stun * len(each(team & board.stunned))
            + SHIELD * len(each(team & board.shielded))
            - POWER * len(each(team & board.depowered))
        )

    def _standing(self, board: Board, move_again: bool = False) -> float:
        mine, theirs = STUN_BEFORE_ENEMY, STUN_BEFORE_FRIEND
        if move_again:
            mine, theirs = theirs, mine
        rivals = sum(self._team(board, seat, theirs) for seat in self.rivals)
        return self._team(board, self.seat, mine) - self.rivalry * rivals

    def _gain(self, board: Board, verb: str, spot: int) -> float:
        """What a verb done to one Character is worth to this seat."""
        after = board.copy()
        after.suffer(verb, spot)
        return self._standing(after) - self._standing(board)

    def _threat(self, spot: int) -> float:
        """A nudge between otherwise equal targets: healers and other active Powers first, leaders before stragglers."""
        card = self.board.card_at(spot)
        power = 0.02 * ("active-power" in card.marks) + 0.02 * _revives(card)
        return power + 0.002 * self.board.left(spot // TEAM_SPOTS)

    # Battles.

    def _expected(self, seat: int, card: int, fresh: float) -> float:
        """How many of a card a rival probably holds."""
        shown = self.table.shown[seat]
        hidden = self.sight.hand_sizes[seat] - len(shown)
        unseen = hidden + self.sight.deck_sizes[seat]
        left = fresh * 40 - hands.in_sight(self.table, seat).count(card)
        # Players spend what they can, so a hand holds fewer of these than a fresh deal would.
        return shown.count(card) + 0.75 * hidden * max(left, 0) / max(unseen, 1)

    def _odds(self, board: Board, rival: int, team_up: bool, spent: int) -> float:
        """The chance that the rival, who must answer next, is the one who runs out."""
        theirs = self._expected(rival, TEAM_UP, FRESH_TEAM_UP) if board.may_team_up(rival) else 0.0
        mine = self.team_ups - (spent == TEAM_UP)
        if team_up:
            answered = min(theirs, 1.0) * (1.0 if theirs >= 1 else 0.85)
            return 1 - answered * (0.15 if mine > 0 else 0.85)
        lead = self.smashes - (spent == SMASH) + 2 * mine - self._expected(rival, SMASH, FRESH_SMASH) - 2 * theirs
        return min(0.92, max(0.12, 0.66 + 0.11 * lead))

    def _attack(
        self, board: Board, attacker: int, defender: int, team_up: bool, card: int, deadly: bool = False
    ) -> float:
        battle = Battle(attacker, defender, team_up, 0)
        battle.deadly = deadly
        win = self._gain(board, battles.stake(board, battle, defender, attacker), defender) + self._threat(defender)
        cost = 0.0 if card == NO_CARD else -self._swap(card)
        if board.stunned >> defender & 1:
            return win - cost
        lose = self._gain(board, battles.stake(board, battle, attacker, defender), attacker) - self._threat(attacker)
        powered = board.powered()
        if (board.marks["wins"] | board.marks["counters"] | board.marks["loses"]) & powered & 1 << attacker:
            win += 0.08
        if (board.marks["loses"] | board.marks["attacked"]) & powered & 1 << defender:
            win -= 0.15
        odds = self._odds(board, defender // TEAM_SPOTS, team_up, card)
        return odds * win + (1 - odds) * lose - cost + TEMPO / 2

    def _reply(self, card: int) -> float:
        """A counter or an answer to a demand; NO_CARD takes the hit."""
        frame = self.table.frames[-1]
        if isinstance(frame, Resolution):
            spot = targeting.next_target(frame)
            harm = self._gain(self.board, frame.card.steps[frame.step].verb, spot)
            return harm if card == NO_CARD else self._swap(card)
        assert isinstance(frame, Battle)
        mine, theirs = frame.due(), frame.ahead()
        battle = frame.copy()
        battle.team_up = frame.team_up or card == TEAM_UP
        lose = self._gain(self.board, battles.stake(self.board, battle, mine, theirs), mine)
        if card == NO_CARD:
            return lose
        win = self._gain(self.board, battles.stake(self.board, battle, theirs, mine), theirs)
        odds = self._odds(self.board, theirs // TEAM_SPOTS, battle.team_up, card)
        return odds * win + (1 - odds) * lose + self._swap(card) / 2

    def _retire(self, spot: int) -> float:
        """Giving a Character away is worth it only to have somebody who can fight."""
        helpless = not self.board.active() & TEAMS[self.seat]
        return self._gain(self.board, "dismiss", spot) + (0.42 if helpless and self.smashes else 0.0)

    def _next_reserve(self) -> Card:
        reserves = self.sight.own.reserves
        return self.sight.cards[reserves[0] if reserves else self.board.stacks[self.seat][0]]

    # Cards and effects.

    def _keep(self, number: int) -> float:
        """What holding a card is worth."""
        card = self.sight.cards[number]
        if number == SMASH:
            # The last ones are what stands between a Character and a stun.
            return SMASH_CARD * (1.5 if self.smashes <= 1 else 1.0)
        if number == TEAM_UP:
            return 0.3 if self.board.left(self.seat) > 1 or self.board.may_team_up(self.seat) else 0.0
        if card.kind == "story":
            return 0.05
        if card.anywhere or self.board.find(self.seat, card.character) >= 0:
            return 0.22
        return 0.0 if card.character in self.board.defeated[self.seat] else 0.03

    def _swap(self, card: int) -> float:
        """What it is worth to let a card go, and draw its replacement if one is due."""
        return (0.1 if len(self.hand) <= HAND_SIZE else 0.0) - self._keep(card)

    def _may(self, run: Resolution) -> float:
        step = run.card.steps[0]
        frames = [frame for frame in self.table.frames if isinstance(frame, Battle)]
        if not frames or step.on is None or step.verb not in ("retarget", "recall"):
            return self._effect(run)
        if step.on.team != "self":
            return 1.0
        battle = frames[-1]
        can_hold = self.team_ups > 0 or (not battle.team_up and self.smashes > 1)
        if step.verb == "recall":
            return -1.0 if can_hold else 1.0
        # Stand in for a teammate who cannot fight back, or who is worth more.
        if self.board.stunned >> battle.defender & 1:
            return 1.0 if can_hold or not battle.team_up else -1.0
        return self._threat(battle.defender) - self._threat(run.source) - 0.01

    def _effect(self, run: Resolution) -> float:
        smashes = [0] * len(self.sight.hand_sizes)
        smashes[self.seat] = self.smashes + self.team_ups
        demands = run.card.borrows or any(step.demand for step in run.card.steps)
        gambles = run.card.borrows or any(step.verb == "gamble" for step in run.card.steps)
        deck = self.sight.own.deck
        luck = sum(card <= TEAM_UP for card in deck) / len(deck) if deck else FRESH_SMASH
        total = 0.0
        for lucky, chance in ((True, luck), (False, 1 - luck)) if gambles else ((False, 1.0),):
            for spare, weight in ((-1.0, 0.25), (0.5, 0.4), (2.0, 0.35)) if demands else ((0.0, 1.0),):
                for rival in self.rivals if demands else ():
                    held = self._expected(rival, SMASH, FRESH_SMASH) + self._expected(rival, TEAM_UP, FRESH_TEAM_UP)
                    known = len(self.table.shown[rival]) == self.sight.hand_sizes[rival]
                    smashes[rival] = max(0, int(held + (0 if known else spare - 0.5)))
                futures = forecast.futures(self.table, run, self.seat, smashes, lucky)
                total += chance * weight * max(self._future(future, smashes) for future in futures)
        aimed_at_rival = run.card.choose is not None and run.chosen >= 0 and run.chosen // TEAM_SPOTS != self.seat
        return total + (self._threat(run.chosen) if aimed_at_rival else 0.0)

    def _future(self, future: forecast.Future, smashes: list[int]) -> float:
        board = future.board
        skipped = {seat for seat, step, _ in future.orders if step.verb == "skip-turn"}
        again = any(step.verb == "another-turn" for _, step, _ in future.orders) and not self.table.extra_turn
        again = again or skipped >= set(self.rivals)
        value = self._standing(board, again) - self._standing(self.board, again)
        if again:
            value += self._best_other_move
        for seat, (before, after) in enumerate(zip(smashes, future.smashes, strict=True)):
            value += (before - after) * SMASH_CARD / 2 * (-1 if seat == self.seat else self.rivalry)
        for seat, step, count in future.orders:
            value += self._order(seat, step, count) * (1 if seat == self.seat else -self.rivalry)
        for index, (attacker, defender, step) in enumerate(future.attacks):
            value += self._attack(board, attacker, defender, step.team_up, NO_CARD, step.deadly) / (1 + index)
        return value

    @cached_property
    def _best_other_move(self) -> float:
        """An action that gives another turn costs nothing, so it should come before a plain attack."""
        targets = self.board.stunned & self.board.affected("attack") & ~TEAMS[self.seat]
        return 1 - STUN_BEFORE_FRIEND if targets and self.smashes + self.team_ups else TEMPO

    def _order(self, seat: int, step: Step, count: int) -> float:
        """What a verb on a player is worth to that player."""
        mine = seat == self.seat
        room = HAND_LIMIT - self.sight.hand_sizes[seat]
        match step.verb:
            case "draw":
                return EXTRA_CARD * min(count, room) * room / HAND_SIZE
            case "salvage" | "search" if mine:
                pile = self.sight.own.deck if step.verb == "search" else self.table.discards[seat]
                found = sorted((self._keep(card) for card in targeting.matching(self.table, pile, step)), reverse=True)
                return 0.8 * sum(found[: min(count, room)]) * room / HAND_SIZE
            case "discard" if mine:
                swaps = sorted(
                    (0.1 - self._keep(card) for card in targeting.matching(self.table, self.hand, step)), reverse=True
                )
                return sum(swaps if step.how == "all" else swaps[:count])
            case "discard":
                return -0.3 if "smash" in step.kinds else -0.18 if step.kinds else -0.01
            case "reveal" | "mill":
                return -0.02
            case "skip-turn":
                return -TEMPO / 2
            case "summon":
                return 0.1 if self.board.stacks[seat] else 0.0
        return 0.0
