"""Scores each legal action for the normal bot, in Characters gained or lost, from what one seat knows.

The heuristics read effects through the forecast and never use a card's name, so they work with any pack.
"""

import math
from functools import cached_property
from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.ai import character_steps, line_up
from capetable.games.smash_masters.ai.basics import odds_under_traits
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.ai.values import TOKEN
from capetable.games.smash_masters.rules import arrivals, battles, forecast, hands, targeting, tracking
from capetable.games.smash_masters.rules.board import HAND_LIMIT, HAND_SIZE, Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SIDES, SMASH, TEAM_UP, Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.intent import current_effect, decode_action, resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import COUNTER, DEMAND, PLACE, TEAM, TURN
from capetable.games.smash_masters.rules.spots import MIDDLE, NOWHERE, TEAM_SPOTS, TEAMS

# A stun costs part of a Character, and more if its enemy moves next.
STUN_BEFORE_ENEMY: Final = 0.62
STUN_BEFORE_FRIEND: Final = 0.5
SHIELD: Final = 0.38
POWER: Final = 0.12
# The values of a Smash in the hand, a card drawn above five, and a whole turn.
SMASH_CARD: Final = 0.09
EXTRA_CARD: Final = 0.05
TEMPO: Final = 0.15
WIN: Final = 10.0
# The shares of Smash and Team-Up cards in the usual deck.
SHARES: Final = {SMASH: 0.5, TEAM_UP: 0.125}


def rate(known: Knowledge, legal: list[int]) -> list[float]:
    if known.table.prompt == TEAM:
        return line_up.rate(known, legal)
    rater = _Rater(known)
    return [rater.rate(action) for action in legal]


class _Rater:
    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.table = known.table
        self.board = known.board
        self.seat = known.seat
        self.hand = known.own.hand
        self.rivals = [seat for seat in each(self.table.playing) if seat != self.seat]
        # A rival's loss also helps the other rivals, so it counts for less when there are more of them.
        self.rival_weight = 1 / math.sqrt(len(self.rivals))
        self.smashes = self.hand.count(SMASH)
        self.team_ups = self.hand.count(TEAM_UP) if self.board.may_team_up(self.seat) else 0

        # It values the words for which these heuristics have no finer rule.
        self.estimator = Estimator(self.table, self.seat, known.own)

    def rate(self, action: int) -> float:
        table = self.table
        intent = decode_action(self.seat, action)
        match intent.verb:
            case "attack":
                return self._attack_value(self.board, intent.spot, intent.target, intent.card == TEAM_UP, intent.card)
            case "discard":
                return self._replace_value(intent.card)
            case "retire":
                return self._retire_value(intent.spot)
            case "pick":
                kept = -self._replace_value(intent.card)
                return self.estimator.pick_value(current_effect(table), intent.card, kept)
            case "choose-spot" if table.prompt == PLACE:
                arriving = arrivals.newcomer(table, self.known.own)
                central = arriving != NO_CARD and line_up.helps_neighbours(table.cards[arriving])
                return float(central and MIDDLE >> intent.target & 1)
            case "answer" | "decline" if table.prompt in (COUNTER, DEMAND):
                return self._reply_value(intent.card)
        effect = resolution(table, self.seat, action)
        if effect is None:
            return 0.0
        if effect.stage == "offered":
            return self._accept_value(effect)
        value = self._effect_value(effect) + (self._replace_value(intent.card) if intent.verb == "play" else 0.0)
        # An action that leaves the turn still to take should come first, if it is worth anything.
        return value + 1.0 if effect.card.free and table.prompt == TURN and value > 0 else value

    # The board.

    def _team_value(self, board: Board, seat: int, stun: float) -> float:
        team = board.standing & TEAMS[seat]
        left = board.remaining(seat)
        if not left:
            return -WIN / (1 if seat == self.seat else len(self.rivals) ** 2)
        return (
            left
            - stun * len(each(team & board.stunned))
            + SHIELD * len(each(team & board.shielded))
            - POWER * len(each(team & board.depowered))
            + (TOKEN * len([spot for spot in board.tokens if team >> spot & 1]) if board.tokens else 0.0)
        )

    def _board_value(self, board: Board, move_again: bool = False) -> float:
        mine, theirs = STUN_BEFORE_ENEMY, STUN_BEFORE_FRIEND
        if move_again:
            mine, theirs = theirs, mine
        rivals = 0.0
        for seat in self.rivals:
            rivals += self._team_value(board, seat, theirs)
        return self._team_value(board, self.seat, mine) - self.rival_weight * rivals

    def _verb_value(self, board: Board, verb: str, spot: int) -> float:
        """Returns the value to this seat of applying a verb to one Character."""
        after = board.copy()
        after.apply_verb(verb, spot)
        return self._board_value(after) - self._board_value(board)

    def _target_bonus(self, spot: int) -> float:
        """Breaks ties between targets, in favour of healers, other active Powers and teams with more Characters."""
        card = self.board.card_at(spot)
        power = 0.02 * (("active-power" in card.flags) + card.free + line_up.revives(card))
        return power + 0.002 * self.board.remaining(spot // TEAM_SPOTS)

    # Battles.

    def _likely_held(self, seat: int, card: int) -> float:
        """Estimates how many copies of a card a rival holds."""
        shown = tracking.known_hand(self.table, self.known.own, seat)
        hidden = self.known.hand_sizes[seat] - len(shown)
        unseen = hidden + self.known.deck_sizes[seat]
        left = (
            SHARES[card] * 40
            - hands.public_cards(self.table, seat).count(card)
            - shown.count(card)
            + self.table.shown[seat].count(card)
        )
        # Players spend what they can, so a hand holds fewer of these than a fresh deal would.
        return shown.count(card) + 0.75 * hidden * max(left, 0) / max(unseen, 1)

    def _win_odds(self, board: Board, rival: int, team_up: bool, spent: int) -> float:
        """Estimates the chance that the rival, who must counter next, runs out of counters first."""
        theirs = self._likely_held(rival, TEAM_UP) if board.may_team_up(rival) else 0.0
        mine = self.team_ups - (spent == TEAM_UP)
        if team_up:
            answered = min(theirs, 1.0) * (1.0 if theirs >= 1 else 0.85)
            return 1 - answered * (0.15 if mine > 0 else 0.85)
        lead = self.smashes - (spent == SMASH) + 2 * mine - self._likely_held(rival, SMASH) - 2 * theirs
        return min(0.92, max(0.12, 0.66 + 0.11 * lead))

    def _attack_value(
        self, board: Board, attacker: int, defender: int, team_up: bool, card: int, deadly: bool = False
    ) -> float:
        if attacker // TEAM_SPOTS != self.seat:
            return self.estimator.attack_value(attacker, defender, team_up, card, deadly)
        battle = Battle(attacker, defender, team_up, 0)
        battle.deadly = deadly
        win = self._verb_value(board, battles.penalty(board, battle, defender, attacker), defender)
        win += self._target_bonus(defender)
        cost = 0.0 if card == NO_CARD else -self._replace_value(card)
        if not battles.can_counter(board, battle):
            return win - cost
        lose = self._verb_value(board, battles.penalty(board, battle, attacker, defender), attacker)
        lose -= self._target_bonus(attacker)
        flags = board.flags
        powered = board.powered() & ~flags["watches"]
        if (flags["attacks"] | flags["wins"] | flags["counters"] | flags["loses"]) & powered & 1 << attacker:
            win += 0.08
        if (flags["loses"] | flags["attacked"]) & powered & 1 << defender:
            win -= 0.15
        odds = self._win_odds(board, defender // TEAM_SPOTS, team_up, card)
        if board.has_rare_traits:
            odds = odds_under_traits(board, attacker, defender, odds)
        return odds * win + (1 - odds) * lose - cost + TEMPO / 2

    def _reply_value(self, card: int) -> float:
        """Values a counter or an answer to a demand. NO_CARD takes the hit."""
        frame = self.table.frames[-1]
        if isinstance(frame, Resolution):
            return self._refusal_value(frame) if card == NO_CARD else self._replace_value(card)
        assert isinstance(frame, Battle)
        mine, theirs = frame.due(), frame.ahead()
        battle = frame.copy()
        battle.team_up = frame.team_up or card == TEAM_UP
        lose = self._verb_value(self.board, battles.penalty(self.board, battle, mine, theirs), mine)
        if card == NO_CARD:
            return lose
        win = self._verb_value(self.board, battles.penalty(self.board, battle, theirs, mine), theirs)
        odds = self._win_odds(self.board, theirs // TEAM_SPOTS, battle.team_up, card)
        if self.board.has_rare_traits:
            short = battles.needs_another(self.board, frame, card) and self.smashes + self.team_ups < 2
            odds = odds_under_traits(self.board, mine, theirs, odds) * (0.5 if short else 1.0)
        return odds * win + (1 - odds) * lose + self._replace_value(card) / 2

    def _refusal_value(self, effect: Resolution) -> float:
        step = effect.current_step()
        spot = targeting.demanded_spot(effect)
        if spot == NOWHERE:
            return self.estimator.player_step_value(effect, step, self.seat)
        if self.board.outcome(step.verb, spot):
            return self._verb_value(self.board, step.verb, spot)
        return character_steps.unopposed_value(self.estimator, effect, step, spot)

    def _retire_value(self, spot: int) -> float:
        """Retiring loses a Character, so it is worthwhile only when no active Character is left to attack."""
        helpless = not self.board.active() & TEAMS[self.seat]
        return self._verb_value(self.board, "dismiss", spot) + (0.42 if helpless and self.smashes else 0.0)

    # Cards and effects.

    def _card_value(self, number: int) -> float:
        """Returns the value of keeping a card in the hand."""
        card = self.known.cards[number]
        if number == SMASH:
            # The last Smash is needed as a counter.
            return SMASH_CARD * (1.5 if self.smashes <= 1 else 1.0)
        if number == TEAM_UP:
            return 0.3 if self.board.remaining(self.seat) > 1 or self.board.may_team_up(self.seat) else 0.0
        if card.kind == "story":
            return 0.05 if card.trigger is None else 0.18
        if card.anywhere or self.board.find(self.seat, card.character) >= 0:
            return 0.22
        return 0.0 if card.character in self.board.defeated[self.seat] else 0.03

    def _replace_value(self, card: int) -> float:
        """Returns the value of giving up a card and, if the hand is not over five, drawing another."""
        return (0.1 if len(self.hand) <= HAND_SIZE else 0.0) - self._card_value(card)

    def _accept_value(self, effect: Resolution) -> float:
        step = effect.card.steps[effect.card.costs]
        frames = [frame for frame in self.table.frames if isinstance(frame, Battle)]
        if not frames or step.on is None or step.verb not in ("retarget", "recall"):
            return self._effect_value(effect)
        if step.on.team != "self":
            return 1.0
        battle = frames[-1]
        can_counter = self.team_ups > 0 or (not battle.team_up and self.smashes > 1)
        if step.verb == "recall":
            return -1.0 if can_counter else 1.0
        # Stand in for a teammate who cannot fight back, or who is worth more.
        if self.board.stunned >> battle.defender & 1:
            return 1.0 if can_counter or not battle.team_up else -1.0
        return self._target_bonus(battle.defender) - self._target_bonus(effect.source) - 0.01

    def _effect_value(self, effect: Resolution) -> float:
        smashes = [0] * len(self.known.hand_sizes)
        smashes[self.seat] = self.smashes + self.team_ups
        demands = effect.card.demands
        total = 0.0
        for luck, chance in self._lucks(effect.card):
            for offset, weight in ((-1.0, 0.25), (0.5, 0.4), (2.0, 0.35)) if demands else ((0.0, 1.0),):
                for rival in self.rivals if demands else ():
                    held = self._likely_held(rival, SMASH) + self._likely_held(rival, TEAM_UP)
                    all_shown = len(self.table.shown[rival]) == self.known.hand_sizes[rival]
                    smashes[rival] = max(0, int(held + (0 if all_shown else offset - 0.5)))
                scenarios = forecast.scenarios(self.table, effect, self.seat, smashes, luck)
                total += (
                    chance * weight * max(self._scenario_value(effect, scenario, smashes) for scenario in scenarios)
                )
        at_rival = effect.card.choose is not None and effect.chosen >= 0 and effect.chosen // TEAM_SPOTS != self.seat
        return total + (self._target_bonus(effect.chosen) if at_rival else 0.0)

    def _lucks(self, card: Card) -> list[tuple[int, float]]:
        """Lists each outcome of chance with its odds. Those of a gamble follow from the cards left in the Deck."""
        deck = self.known.own.deck
        gambles = [step for step in card.steps if step.verb == "gamble"]
        if not gambles or not deck:
            return [(luck, 1 / len(card.lucks)) for luck in card.lucks]
        cards = tracking.known_top(self.known.own, self.seat)[1 if card.kind != "character" else 0 :][:1] or deck
        good = len(targeting.matching(cards, gambles[0])) / len(cards)
        return [(luck, 2 * (good if luck >= SIDES // 2 else 1 - good) / len(card.lucks)) for luck in card.lucks]

    def _scenario_value(self, effect: Resolution, scenario: forecast.Scenario, smashes: list[int]) -> float:
        board = scenario.board
        skipped = {seat for seat, step, _ in scenario.player_steps if step.verb == "skip-turn"}
        again = any(step.verb == "another-turn" and seat == self.seat for seat, step, _ in scenario.player_steps)
        again = self.table.turn == self.seat and ((again and not self.table.extra_turn) or skipped >= set(self.rivals))
        value = self._board_value(board, again) - self._board_value(self.board, again)
        if again:
            value += self._best_other_move
        elif effect.card.free and self.table.turn == self.seat:
            # The turn's action is still to come, so what the effect does for the best attack counts at once.
            value += self._estimator_on(board).best_attack() - self._best_attack
        for seat, (before, after) in enumerate(zip(smashes, scenario.smashes, strict=True)):
            value += (before - after) * SMASH_CARD / 2 * (-1 if seat == self.seat else self.rival_weight)
        for seat, step, count in scenario.player_steps:
            if step.receiver or step.you_pick or step.size or step.verb in ("cancel", "keep", "put-back"):
                value += self.estimator.player_step_value(effect, step, seat)
            else:
                value += self._player_step_value(seat, step, count) * (1 if seat == self.seat else -self.rival_weight)
        if len(board.lasting) > len(self.board.lasting):
            later = self._estimator_on(board)
            value += sum([later.lasting_value(lasting) for lasting in board.lasting[len(self.board.lasting) :]])
        value += sum(
            [character_steps.unopposed_value(self.estimator, effect, step, spot) for spot, step in scenario.counters]
        )
        for index, (attacker, defender, step) in enumerate(scenario.attacks):
            value += self._attack_value(board, attacker, defender, step.team_up, NO_CARD, step.deadly) / (1 + index)
        return value

    def _estimator_on(self, board: Board) -> Estimator:
        estimator = Estimator(self.table, self.seat, self.known.own)
        estimator.board = board
        return estimator

    @cached_property
    def _best_attack(self) -> float:
        return self.estimator.best_attack()

    @cached_property
    def _best_other_move(self) -> float:
        """An action that gives another turn costs nothing, so it should come before a plain attack."""
        targets = self.board.stunned & ~self.board.with_trait("hidden") & ~TEAMS[self.seat]
        return 1 - STUN_BEFORE_FRIEND if targets and self.smashes + self.team_ups else TEMPO

    def _player_step_value(self, seat: int, step: Step, count: int) -> float:
        """Returns the value of a step to the player that it acts on."""
        mine = seat == self.seat
        room = HAND_LIMIT - self.known.hand_sizes[seat]
        match step.verb:
            case "draw":
                return EXTRA_CARD * min(count, room) * room / HAND_SIZE
            case "salvage" | "search" if mine:
                pile = self.known.own.deck if step.verb == "search" else self.table.discards[seat]
                found = sorted((self._card_value(card) for card in targeting.matching(pile, step)), reverse=True)
                return 0.8 * sum(found[: min(count, room)]) * room / HAND_SIZE
            case "discard" if mine:
                swaps = sorted(
                    (0.1 - self._card_value(card) for card in targeting.matching(self.hand, step)), reverse=True
                )
                return sum(swaps if step.how == "all" else swaps[:count])
            case "discard":
                return -0.2 if step.kinds else -0.01
            case "reveal" | "mill":
                return -0.02
            case "skip-turn":
                return -TEMPO / 2
            case "summon":
                return 0.1 if self.board.stacks[seat] else 0.0
        return 0.0
