"""Fast estimates of a move's value, in Characters. Rollouts call them millions of times, so nothing is copied."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai import values
from capetable.games.smash_masters.rules import powers, targeting
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import HAND_LIMIT, Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS

# The weight of a rival's loss, by the number of players. With more rivals, each one's loss matters less.
_RIVAL_WEIGHTS: Final = [1.0, 1.0, 1.0, 0.7, 0.58, 0.5, 0.45, 0.41, 0.38]


class Estimator:
    """Estimates the value of moves for one seat, from the public table and that seat's own secrets."""

    def __init__(self, table: Table, seat: int, own: Secrets) -> None:
        self.table = table
        self.board = table.board
        self.seat = seat
        self.own = own
        self.team = TEAMS[seat]
        self.rival_weight = _RIVAL_WEIGHTS[len(FEW[table.playing])]
        smashes = team_ups = 0
        for card in own.hand:
            if card == SMASH:
                smashes += 1
            elif card == TEAM_UP:
                team_ups += 1
        self.smashes = smashes
        self.team_ups = team_ups if team_ups and self.board.may_team_up(seat) else 0

    def verb_value(self, verb: str, spot: int) -> float:
        """Estimates the value to this seat of applying a verb to one Character."""
        board = self.board
        bit = 1 << spot
        mine = self.team & bit != 0
        stunned = board.stunned & bit != 0
        stun = values.OWN_STUN if mine else values.RIVAL_STUN
        if verb == "knock-down":
            verb = "defeat" if stunned else "stun"
        elif verb == "flip":
            verb = "revive" if stunned else "stun"
        harm = 0.0
        if (verb == "stun" or verb == "defeat") and board.shielded & bit:
            harm = values.SHIELD
        elif verb == "stun":
            harm = stun + values.ACTIVE_POWER if board.flags["active-power"] & bit else stun
        elif verb == "defeat" or verb == "dismiss":
            harm = 1.0 - stun if stunned else 1.0
            if board.remaining(spot // TEAM_SPOTS) == 1:
                harm += values.LAST_CHARACTER
        elif verb == "revive" or verb == "recall":
            harm = -stun if stunned else 0.0
        elif verb == "shield":
            harm = -values.SHIELD
        elif verb == "unshield":
            harm = values.SHIELD
        elif verb == "depower":
            harm = values.POWER
        return -harm if mine else harm * self.rival_weight

    def attack_value(self, attacker: int, defender: int, team_up: bool, spent: int, deadly: bool) -> float:
        """Estimates the value of an attack, leaving out the value of the card spent on it."""
        if self.board.stunned >> defender & 1:
            return self.verb_value("defeat", defender) + values.ATTACK
        team_ups = self.team_ups - 1 if spent == TEAM_UP else self.team_ups
        if team_up:
            odds = values.TEAM_UP_ODDS + (values.ODDS_PER_TEAM_UP if team_ups > 0 else 0.0)
            if not self.board.may_team_up(defender // TEAM_SPOTS):
                odds = 1.0
        else:
            smashes = self.smashes - 1 if spent == SMASH else self.smashes
            odds = min(values.ODDS + values.ODDS_PER_SMASH * smashes + values.ODDS_PER_TEAM_UP * team_ups, 0.95)
        verb = "defeat" if team_up or deadly else "stun"
        return odds * self.verb_value(verb, defender) + (1 - odds) * self.verb_value(verb, attacker) + values.ATTACK

    def card_value(self, number: int) -> float:
        """Estimates the value of keeping a card instead of drawing another."""
        if number == SMASH:
            return values.SMASH if self.smashes > 1 else values.LAST_SMASH
        if number == TEAM_UP:
            return values.TEAM_UP if self.board.remaining(self.seat) > 1 else values.DEAD_CARD
        card = self.table.cards[number]
        if card.kind == "story":
            return values.STORY
        playable = card.needs == NO_CARD or self.board.find(self.seat, card.needs) != NOWHERE
        return values.PLAYABLE_SUPER if playable else values.DEAD_CARD

    def effect_value(self, card: Card, target: int) -> float:
        """Estimates the value of an effect. Every step is valued on the current board, ignoring earlier steps."""
        board = self.board
        effect = powers.resolution(board, card, self.seat, target)
        total = 0.0
        if card.kind == "super" and effect.source != NOWHERE and board.stunned >> effect.source & 1:
            total += values.OWN_STUN
        for step in card.steps:
            condition = step.condition
            holds = targeting.condition_holds(board, effect, step)
            # Either side of a gamble is taken at even odds.
            gamble = card.gambles and condition is not None and condition.kind in ("lucky", "otherwise")
            if holds or gamble:
                value = self._on_players(effect, step) if step.on is None else self._on_characters(effect, step)
                total += value / 2 if gamble else value
        return total

    def step_value(self, effect: Resolution, step: Step, spot: int) -> float:
        if step.verb == "attack":
            attacker = targeting.fighter(self.board, effect, step)
            return self.attack_value(attacker, spot, step.team_up, NO_CARD, step.deadly)
        if step.verb == "mimic":
            card = targeting.power_to_copy(self.board, spot)
            return 0.0 if card is None else values.COPY
        value = self.verb_value(step.verb, spot)
        if not step.demand or self.board.stunned >> spot & 1:
            return value
        if self.team >> spot & 1:
            return value * values.UNMET / (1 + self.smashes) * 2 - values.DEMAND
        return value * values.UNMET + values.DEMAND * self.rival_weight

    def _on_characters(self, effect: Resolution, step: Step) -> float:
        mask = targeting.targets(self.board, effect, step)
        total = 0.0
        if not step.pick:
            for spot in each(mask):
                total += self.step_value(effect, step, spot)
            return total
        while mask:
            spots = each(mask if step.pick == "one" else mask & TEAMS[each(mask)[0] // TEAM_SPOTS])
            # A rival who picks for their own team picks what suits this seat least.
            sign = -1.0 if step.pick == "owners" and not self.team >> spots[0] & 1 else 1.0
            best = -99.0
            for spot in spots:
                best = max(best, sign * self.step_value(effect, step, spot))
                mask ^= 1 << spot
            total += sign * best
        return total

    def _on_players(self, effect: Resolution, step: Step) -> float:
        total = 0.0
        for seat in FEW[targeting.players(self.table, effect, step)]:
            value = self._player_step_value(self.board, effect, step, seat)
            total += value if seat == self.seat else -value * self.rival_weight
        return total

    def _player_step_value(self, board: Board, effect: Resolution, step: Step, seat: int) -> float:
        """Estimates the value of a step to the player that it acts on."""
        verb = step.verb
        room = HAND_LIMIT - len(self.own.hand) if seat == self.seat else HAND_LIMIT // 2
        if verb == "draw":
            return values.DRAW * min(targeting.draw_count(board, effect, step), room)
        if verb == "salvage" or verb == "search":
            return values.TAKE_CARD * min(step.count, room)
        if verb == "discard":
            return -values.FORCED_DISCARD if seat != self.seat and step.kinds else 0.0
        if verb == "skip-turn":
            return -values.SKIP
        if verb == "another-turn":
            return 0.0 if self.table.extra_turn else values.EXTRA_TURN
        if verb == "summon":
            return values.SUMMON if board.stacks[seat] else 0.0
        if verb == "bring-back":
            return 0.0 if targeting.to_bring_back(board, effect.character, step, seat) == NO_CARD else values.BRING_BACK
        if verb == "replay":
            return 0.0 if targeting.card_to_copy(self.table, step, seat) is None else values.COPY
        return 0.0
