"""Fast estimates, in Characters, of the simplest things: one verb on one Character, an attack, and a card in hand."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai import values
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP
from capetable.games.smash_masters.rules.position import Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS

# The weight of a rival's loss, by the number of players. With more rivals, each one's loss matters less.
_RIVAL_WEIGHTS: Final = [1.0, 1.0, 1.0, 0.7, 0.58, 0.5, 0.45, 0.41, 0.38]


class BasicEstimator:
    """Estimates values for one seat, from the public table and that seat's own secrets."""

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

    def value_for(self, seat: int, value: float) -> float:
        """Converts what something is worth to a player into what it is worth to this seat."""
        return value if seat == self.seat else -value * self.rival_weight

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
            harm = stun + self._power_worth(spot)
        elif verb == "defeat" or verb == "dismiss":
            harm = 1.0 - stun if stunned else 1.0 + self._power_worth(spot)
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
        elif verb == "restore":
            harm = -values.POWER
        elif verb == "add-token" or verb == "remove-token":
            harm = values.TOKEN if verb == "remove-token" else -values.TOKEN
        if board.has_rare_traits and board.outcome(verb, spot) == "resisted":
            return 0.0
        return -harm if mine else harm * self.rival_weight

    def _power_worth(self, spot: int) -> float:
        """Returns what an active Character is worth above one with a passive Power."""
        if not (self.board.flags["active-power"] & ~self.board.depowered) >> spot & 1:
            return 0.0
        return values.FREE_POWER if self.board.card_at(spot).free else values.ACTIVE_POWER

    def attack_value(self, attacker: int, defender: int, team_up: bool, spent: int, deadly: bool) -> float:
        """Estimates the value of an attack, leaving out the value of the card spent on it."""
        if not self.team >> attacker & 1:
            return (self.verb_value("stun", defender) + self.verb_value("stun", attacker)) / 2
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
        if self.board.has_rare_traits:
            odds = odds_under_traits(self.board, attacker, defender, odds)
        win = self._loss_value(defender, attacker, team_up or deadly)
        return odds * win + (1 - odds) * self._loss_value(attacker, defender, team_up or deadly) + values.ATTACK

    def _loss_value(self, loser: int, winner: int, deadly: bool) -> float:
        board = self.board
        defeated = (deadly or board.has_trait(winner, "deadly", loser)) and not board.has_trait(loser, "tough", winner)
        return self.verb_value("defeat" if defeated else "stun", loser)

    def best_attack(self) -> float:
        """Estimates the value of the best attack with a card from the hand, or 0 if there is no good one."""
        board = self.board
        best = 0.0
        for card in (SMASH, TEAM_UP):
            if card not in self.own.hand or (card == TEAM_UP and not board.may_team_up(self.seat)):
                continue
            for attacker in each(board.attackers() & self.team):
                for defender in each(board.defenders(attacker, card == TEAM_UP)):
                    value = self.attack_value(attacker, defender, card == TEAM_UP, card, False)
                    best = max(best, value - self.card_value(card))
        return best

    def card_value(self, number: int) -> float:
        """Estimates the value of keeping a card instead of drawing another."""
        if number == SMASH:
            return values.SMASH if self.smashes > 1 else values.LAST_SMASH
        if number == TEAM_UP:
            return values.TEAM_UP if self.board.remaining(self.seat) > 1 else values.DEAD_CARD
        card = self.table.cards[number]
        if card.kind == "story":
            return values.STORY if card.trigger is None else values.REACTION
        playable = card.needs == NO_CARD or self.board.find(self.seat, card.needs) != NOWHERE
        return values.PLAYABLE_SUPER if playable else values.DEAD_CARD


def odds_under_traits(board: Board, fighter: int, other: int, odds: float) -> float:
    """Adjusts a fighter's chance of winning for the traits that hinder countering. The other must counter next."""
    if board.has_trait(fighter, "cannot-be-countered", other) or board.has_trait(other, "cannot-counter", fighter):
        return 1.0
    if _is_hard_to_counter(board, fighter, other):
        odds += (1 - odds) / 2
    if board.has_trait(other, "cannot-be-countered", fighter) or board.has_trait(fighter, "cannot-counter", other):
        return odds / 3
    return odds * 0.6 if _is_hard_to_counter(board, other, fighter) else odds


def _is_hard_to_counter(board: Board, fighter: int, other: int) -> bool:
    hard = board.has_trait(fighter, "two-to-counter", other) or board.has_trait(fighter, "team-up-to-counter", other)
    return hard or board.binds(other // TEAM_SPOTS, "no-smashes")
