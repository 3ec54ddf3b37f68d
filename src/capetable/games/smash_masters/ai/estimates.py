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

# Rivals past this many share a loss no further.
_RIVALRY: Final = [1.0, 1.0, 1.0, 0.7, 0.58, 0.5, 0.45, 0.41, 0.38]


class Estimator:
    """One seat's look at the table. It is given that seat's own secrets and no others."""

    def __init__(self, table: Table, seat: int, own: Secrets) -> None:
        self.table = table
        self.board = table.board
        self.seat = seat
        self.own = own
        self.team = TEAMS[seat]
        self.rivalry = _RIVALRY[len(FEW[table.playing])]
        smashes = team_ups = 0
        for card in own.hand:
            if card == SMASH:
                smashes += 1
            elif card == TEAM_UP:
                team_ups += 1
        self.smashes = smashes
        self.team_ups = team_ups if team_ups and self.board.may_team_up(seat) else 0

    def strike(self, verb: str, spot: int) -> float:
        """What a verb done to one Character is worth to this seat."""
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
            harm = stun + values.HEALER if board.marks["active-power"] & bit else stun
        elif verb == "defeat" or verb == "dismiss":
            harm = 1.0 - stun if stunned else 1.0
            if board.left(spot // TEAM_SPOTS) == 1:
                harm += values.LAST_CHARACTER
        elif verb == "revive" or verb == "recall":
            harm = -stun if stunned else 0.0
        elif verb == "shield":
            harm = -values.SHIELD
        elif verb == "unshield":
            harm = values.SHIELD
        elif verb == "depower":
            harm = values.POWER
        return -harm if mine else harm * self.rivalry

    def attack(self, attacker: int, defender: int, team_up: bool, spent: int, deadly: bool) -> float:
        """Without the price of the card."""
        if self.board.stunned >> defender & 1:
            return self.strike("defeat", defender) + values.ATTACK
        team_ups = self.team_ups - 1 if spent == TEAM_UP else self.team_ups
        if team_up:
            odds = values.TEAM_UP_ODDS + (values.ODDS_A_TEAM_UP if team_ups > 0 else 0.0)
            if not self.board.may_team_up(defender // TEAM_SPOTS):
                odds = 1.0
        else:
            smashes = self.smashes - 1 if spent == SMASH else self.smashes
            odds = min(values.ODDS + values.ODDS_A_SMASH * smashes + values.ODDS_A_TEAM_UP * team_ups, 0.95)
        verb = "defeat" if team_up or deadly else "stun"
        return odds * self.strike(verb, defender) + (1 - odds) * self.strike(verb, attacker) + values.ATTACK

    def keep(self, number: int) -> float:
        """What holding a card is worth, against drawing another."""
        if number == SMASH:
            return values.SMASH if self.smashes > 1 else values.LAST_SMASH
        if number == TEAM_UP:
            return values.TEAM_UP if self.board.left(self.seat) > 1 else values.DEAD_CARD
        card = self.table.cards[number]
        if card.kind == "story":
            return values.STORY
        live = card.needs == NO_CARD or self.board.find(self.seat, card.needs) != NOWHERE
        return values.LIVE_SUPER if live else values.DEAD_CARD

    def effect(self, card: Card, target: int) -> float:
        """Each step is weighed on the board as it stands now."""
        board = self.board
        run = powers.resolution(board, card, self.seat, target)
        total = 0.0
        if card.kind == "super" and run.source != NOWHERE and board.stunned >> run.source & 1:
            total += values.OWN_STUN
        for step in card.steps:
            condition = step.condition
            holds = targeting.holds(board, run, step)
            # Either side of a gamble is taken at even odds.
            gamble = card.gambles and condition is not None and condition.kind in ("lucky", "otherwise")
            if holds or gamble:
                worth = self._on_players(run, step) if step.on is None else self._on_characters(run, step)
                total += worth / 2 if gamble else worth
        return total

    def on_one(self, run: Resolution, step: Step, spot: int) -> float:
        if step.verb == "attack":
            return self.attack(targeting.fighter(self.board, run, step), spot, step.team_up, NO_CARD, step.deadly)
        if step.verb == "mimic":
            card = targeting.mimicked(self.board, spot)
            return 0.0 if card is None else values.BORROW
        worth = self.strike(step.verb, spot)
        if not step.demand or self.board.stunned >> spot & 1:
            return worth
        if self.team >> spot & 1:
            return worth * values.UNMET / (1 + self.smashes) * 2 - values.DEMAND
        return worth * values.UNMET + values.DEMAND * self.rivalry

    def _on_characters(self, run: Resolution, step: Step) -> float:
        mask = targeting.targets(self.board, run, step)
        total = 0.0
        if not step.pick:
            for spot in each(mask):
                total += self.on_one(run, step, spot)
            return total
        while mask:
            spots = each(mask if step.pick == "one" else mask & TEAMS[each(mask)[0] // TEAM_SPOTS])
            # A rival who picks for their own team picks what suits this seat least.
            sign = -1.0 if step.pick == "owners" and not self.team >> spots[0] & 1 else 1.0
            best = -99.0
            for spot in spots:
                best = max(best, sign * self.on_one(run, step, spot))
                mask ^= 1 << spot
            total += sign * best
        return total

    def _on_players(self, run: Resolution, step: Step) -> float:
        total = 0.0
        for seat in FEW[targeting.players(self.table, run, step)]:
            worth = self._order(self.board, run, step, seat)
            total += worth if seat == self.seat else -worth * self.rivalry
        return total

    def _order(self, board: Board, run: Resolution, step: Step, seat: int) -> float:
        """What a verb on a player is worth to that player."""
        verb = step.verb
        room = HAND_LIMIT - len(self.own.hand) if seat == self.seat else HAND_LIMIT // 2
        if verb == "draw":
            return values.DRAW * min(targeting.draws(board, run, step), room)
        if verb == "salvage" or verb == "search":
            return values.FETCH * min(step.count, room)
        if verb == "discard":
            return -values.ROBBED if seat != self.seat and step.kinds else 0.0
        if verb == "skip-turn":
            return -values.SKIP
        if verb == "another-turn":
            return 0.0 if self.table.extra_turn else values.AGAIN
        if verb == "summon":
            return values.SUMMON if board.stacks[seat] else 0.0
        if verb == "bring-back":
            return 0.0 if targeting.returning(board, run.character, step, seat) == NO_CARD else values.BRING_BACK
        if verb == "replay":
            return 0.0 if targeting.replayed(self.table, step, seat) is None else values.BORROW
        return 0.0
