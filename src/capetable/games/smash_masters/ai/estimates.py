"""Fast estimates of a move's value, in Characters. Rollouts call them millions of times, so nothing is copied."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai import values
from capetable.games.smash_masters.rules import battles, powers, targeting, triggers
from capetable.games.smash_masters.rules.board import HAND_LIMIT, HAND_SIZE, Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SIDES, SMASH, TEAM_UP, Card, Step, Trigger
from capetable.games.smash_masters.rules.frames import Battle, Harm, Resolution
from capetable.games.smash_masters.rules.position import Secrets, Table
from capetable.games.smash_masters.rules.spots import NOBODY, NOWHERE, TEAM_SPOTS, TEAMS, TEAMS_OF, team_of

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
        # The tokens that earlier steps would have added, in the effect that is being estimated.
        self.new_tokens = 0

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

    def pick_value(self, effect: Resolution, number: int, kept: float) -> float:
        """Estimates the value of picking a card for a step, given what the card is worth in the hand."""
        step = effect.current_step()
        card = self.table.cards[number]
        if card.kind == "character":
            return 1.0 if any(self.table.cards[held].character == number for held in self.own.hand) else 0.5
        if step.verb == "replay":
            return self.resolution_value(effect.copy_effect(card))
        own_pile = effect.current_seat() == self.seat
        lost = own_pile if step.pile == "hand" else step.place == "top" and not own_pile
        return -kept if lost else kept + 1.0

    def effect_value(self, card: Card, target: int) -> float:
        """Estimates the value of playing a Story or a Super."""
        board = self.board
        effect = powers.resolution(board, card, self.seat, target)
        revives = effect.source != NOWHERE and board.stunned >> effect.source & 1
        return self.steps_value(effect) + (values.OWN_STUN if revives else 0.0)

    def resolution_value(self, effect: Resolution) -> float:
        """Estimates the value of what is left of anyone's effect, whose player aims it as well as they can."""
        if not effect.card.chooses or effect.stage not in ("offered", "aiming"):
            return self.steps_value(effect.copy())
        options = targeting.choices_for(self.table, self.board, effect)
        results = []
        for spot in options:
            aimed = effect.copy()
            aimed.chosen = spot
            results.append(self.steps_value(aimed))
        return (max(results) if effect.seat == self.seat else min(results)) if results else 0.0

    def steps_value(self, effect: Resolution) -> float:
        """Adds up the steps that are left, each on the current board and by its odds. It uses `effect` as scratch."""
        steps = effect.card.steps
        total = last = 0.0
        self.new_tokens = 0
        options: list[float] | None = None
        for index in range(effect.step, len(steps)):
            step = steps[index]
            odds = 1.0
            if step.conditions:
                odds = self._odds(effect, step, last)
                last = odds if step.conditions[0].kind != "otherwise" else last
            if not odds:
                continue
            value = odds * (self._on_players(effect, step) if step.on is None else self._on_characters(effect, step))
            if step.may and (step.on is not None or step.who == "you") and effect.seat == self.seat:
                value = max(value, 0.0)
            if step.verb == "add-token":
                self.new_tokens += step.size
            if step.verb == "roll":
                effect.roll = SIDES // 2
            if step.verb == "decide" and effect.stage != "doing":
                options = [0.0] * len(step.options)
            if options is not None and step.conditions and step.conditions[0].kind == "option":
                options[min(step.conditions[0].at_least, len(options)) - 1] += value
            else:
                total += value
            effect.affected = 1
        return total if options is None else total + (max(options) if effect.seat == self.seat else min(options))

    def _odds(self, effect: Resolution, step: Step, last: float) -> float:
        """Estimates the chance that a step's conditions hold. `last` is that of the `if` before."""
        odds = 1.0
        for condition in step.conditions:
            kind = condition.kind
            if kind == "otherwise":
                odds *= 1 - last
            elif kind == "lucky":
                odds *= values.LUCKY
            elif kind == "heads" or kind == "tails" or kind == "done":
                odds /= 2
            elif condition.some is not None and condition.some.kind == "roll":
                odds *= max(min(condition.at_most, SIDES) - max(condition.at_least, 1) + 1, 0) / SIDES
            elif kind == "option" and not effect.option:
                continue
            elif not self.board.meets(condition, effect.seat, effect.source, effect.chosen, effect, effect.seat):
                return 0.0
        return odds

    def step_value(self, effect: Resolution, step: Step, spot: int) -> float:
        value = self.unopposed_value(effect, step, spot)
        if step.part is not None and step.verb != "grant":
            value *= 1 - (values.RETURNED if step.verb == "capture" else values.UNDONE)
        if not step.demand or not targeting.can_be_saved(self.board, step, spot):
            return value
        if self.team >> spot & 1:
            return value * values.UNMET / (1 + self.smashes) * 2 - values.DEMAND
        return value * values.UNMET + values.DEMAND * self.rival_weight

    def unopposed_value(self, effect: Resolution, step: Step, spot: int) -> float:
        board = self.board
        verb = step.verb
        if verb == "attack":
            attacker = targeting.fighter(board, effect, step)
            return 0.0 if attacker == NOWHERE else self.attack_value(attacker, spot, step.team_up, NO_CARD, step.deadly)
        if verb == "counter":
            return -self.verb_value("stun", spot) * values.UNMET
        if verb == "mimic":
            return 0.0 if targeting.power_to_copy(board, spot) is None else self._for(effect.seat, values.COPY)
        if verb == "grant":
            return self._traits_value(step.part, 1 << spot, 0)
        if verb == "capture":
            captor = targeting.captor(self.table, board, effect, step, spot)
            return 0.0 if captor == NOBODY else self.verb_value("dismiss", spot) + self._for(captor, self._worth(spot))
        if verb == "swap":
            other = targeting.partner(board, effect, step)
            gain = 0.0 if other == NOWHERE else self._worth(spot) - self._worth(other)
            return self._for(other // TEAM_SPOTS, gain) - self._for(spot // TEAM_SPOTS, gain)
        return self.verb_value(verb, spot)

    def _worth(self, spot: int) -> float:
        board = self.board
        return 1 - values.RIVAL_STUN * (board.stunned >> spot & 1) + values.SHIELD * (board.shielded >> spot & 1)

    def _for(self, seat: int, value: float) -> float:
        """Converts what something is worth to a player into what it is worth to this seat."""
        return value if seat == self.seat else -value * self.rival_weight

    def _on_characters(self, effect: Resolution, step: Step) -> float:
        mask = targeting.targets(self.table, self.board, effect, step)
        total = 0.0
        if not step.pick:
            effect.them = mask
            for spot in each(mask):
                total += self.step_value(effect, step, spot)
            return total
        picks = targeting.count(self.board, effect, step, effect.seat)
        if step.for_each is not None and step.for_each.kind == "tokens":
            picks += self.new_tokens
        picked = 0
        while mask:
            group = mask if step.pick == "one" or step.pick == "random" else mask & TEAMS[each(mask)[0] // TEAM_SPOTS]
            mask ^= group
            if step.pick == "random":
                mean = sum([self.step_value(effect, step, spot) for spot in each(group)]) / len(each(group))
                total += mean * min(picks, len(each(group)))
                continue
            # A rival picks what suits this seat least.
            picker = (
                each(group)[0] // TEAM_SPOTS if step.pick == "owners" else NOBODY if step.picked_by else effect.seat
            )
            sign = 1.0 if picker == self.seat else -1.0
            for _ in range(min(picks, len(each(group)))):
                best, best_spot = -99.0, NOWHERE
                for spot in each(group & ~picked):
                    value = sign * self.step_value(effect, step, spot)
                    if value > best:
                        best, best_spot = value, spot
                picked |= 1 << best_spot
                total += sign * (max(best, 0.0) if step.up_to else best)
        effect.them = picked
        return total

    def _on_players(self, effect: Resolution, step: Step) -> float:
        total = 0.0
        for seat in FEW[targeting.players(self.table, self.board, effect, step)]:
            total += self.player_step_value(effect, step, seat) * (values.UNMET if step.demand else 1.0)
        return total

    def player_step_value(self, effect: Resolution, step: Step, seat: int) -> float:
        """Estimates the value to this seat of a step on one player."""
        verb = step.verb
        if verb == "cancel":
            return self._cancel_value(effect)
        if verb == "grant":
            return self._traits_value(step.part, 0, 1 << seat)
        if verb == "wait" and step.part is not None:
            waiting = Resolution(step.part, effect.seat, effect.character, effect.source, effect.chosen)
            waiting.them = effect.them
            return self.lasting_value(waiting)
        count = targeting.count(self.board, effect, step, seat)
        if step.receiver:
            return self._transfer_value(step, seat, targeting.receiver(self.table, effect, step, seat), count)
        if verb.startswith(("look", "arrange")):
            return self._for(effect.seat, values.LOOK if verb.startswith("look") else values.ARRANGE)
        value = self._own_step_value(effect, step, seat, count)
        return self._for(effect.seat if step.you_pick and value > 0 else seat, value)

    def _transfer_value(self, step: Step, giver: int, receiver: int, count: int) -> float:
        """Estimates the value to this seat of cards that go from one player to another."""
        if receiver == NOBODY or (receiver == self.seat and len(self.own.hand) >= HAND_LIMIT):
            return 0.0
        if step.verb == "swap-hands":
            held = sum([self.card_value(card) for card in self.own.hand if card <= TEAM_UP])
            return (values.USUAL_HAND - held) * (1 + self.rival_weight) if self.seat in (giver, receiver) else 0.0
        if step.pile == "discards":
            return self._for(receiver, self._taken_value(self.table.discards[giver], step, count))
        if giver == self.seat and not step.you_pick:
            return self._shed_value(step, count) + count * self._for(receiver, values.STEAL_GOOD if step.kinds else 0.0)
        good = SMASH not in step.cards or (step.you_pick and step.how == "choice" and TEAM_UP in step.cards)
        worth = values.STEAL_GOOD if good else values.STEAL
        return count * (self._for(receiver, worth) - self._for(giver, worth - values.DRAW))

    def _taken_value(self, pile: list[int], step: Step, count: int) -> float:
        """Estimates the value of taking the best cards that fit from a pile."""
        best = sorted([self.card_value(card) for card in targeting.matching(pile, step)], reverse=True)[:count]
        return sum(best) + values.DRAW * len(best)

    def _shed_value(self, step: Step, count: int) -> float:
        """Estimates the value of replacing the cards that a step takes from this seat's hand."""
        gains = sorted([-self.card_value(card) for card in targeting.matching(self.own.hand, step)], reverse=True)
        if step.how == "random":
            return sum(gains) * min(count / max(len(gains), 1), 1.0)
        return sum(gains if step.how == "all" else gains[:count])

    def _own_step_value(self, effect: Resolution, step: Step, seat: int, count: int) -> float:
        """Estimates the value of a step to the player that it acts on."""
        board = self.board
        verb = step.verb
        held = len(self.own.hand) if seat == self.seat else HAND_SIZE
        room = HAND_LIMIT - held
        if verb == "draw":
            return values.DRAW * min(max(step.size - held, 0) if step.size else count, room)
        if (verb == "salvage" or verb == "search") and seat == self.seat and not step.size:
            pile = self.own.deck if verb == "search" else self.table.discards[seat]
            return self._taken_value(pile, step, min(count, room)) * room / HAND_SIZE
        if verb == "salvage" or verb == "search" or verb == "keep":
            return values.TAKE_CARD * min(count, room)
        if verb == "discard" and seat == self.seat:
            return self._shed_value(step, count)
        if verb == "discard":
            return -values.FORCED_DISCARD if step.kinds or step.you_pick else 0.0
        if verb == "put-back":
            return values.ARRANGE if step.pile == "discards" else 0.0
        if verb == "skip-turn":
            return 0.0 if self.table.skipping >> seat & 1 else -values.SKIP
        if verb == "another-turn":
            return 0.0 if self.table.extra_turn or seat != self.table.turn else values.EXTRA_TURN
        if verb == "summon":
            return values.SUMMON if board.stacks[seat] else 0.0
        if verb == "bring-back":
            return values.BRING_BACK if targeting.to_bring_back(board, effect.character, step, seat) else 0.0
        if verb == "replay":
            return values.COPY if targeting.cards_to_copy(self.table, effect, step, seat) else 0.0
        return 0.0

    def _cancel_value(self, effect: Resolution) -> float:
        cause = triggers.cause(self.table, effect)
        if isinstance(cause, Resolution):
            # Two cards that can cancel each other would be estimated without end.
            answers = cause.card.trigger is not None
            return -self._for(cause.seat, values.COPY) if answers else -self.resolution_value(cause)
        if isinstance(cause, Harm):
            return -self.verb_value(cause.verb, cause.spot)
        if isinstance(cause, Battle):
            due = cause.due()
            can_counter = self.team_ups > 0 or (self.smashes > 1 and not cause.team_up)
            odds = (
                values.UNMET if self.team >> due & 1 and can_counter and battles.can_counter(self.board, cause) else 1.0
            )
            return -odds * self.verb_value(battles.penalty(self.board, cause, due, cause.ahead()), due)
        # It still waits for something to cancel.
        return self._for(effect.seat, values.COPY) if effect.card.part >= 0 else 0.0

    def lasting_value(self, effect: Resolution) -> float:
        card = effect.card
        if card.grant is not None:
            return self._traits_value(card, 0 if card.grant.on is None else effect.them, effect.targets, True)
        if card.trigger is not None:
            return values.ROUNDS.get(card.until, 1.0) * self._waiting_value(effect.copy(), card.trigger)
        undone = 1.0 if card.until == "end-of-turn" else values.UNDONE
        return (values.RETURNED if card.steps[0].verb == "capture" else undone) * self.steps_value(effect.copy())

    def _waiting_value(self, effect: Resolution, trigger: Trigger) -> float:
        """Estimates a step that waits for an event, with active Characters standing in for those of that event."""
        if trigger.of is None:
            return self.steps_value(effect) * (1.0 if trigger.event.startswith("turn-") else values.WAITING)
        board = self.board
        plain = board.active() & ~board.shielded
        subjects = each(board.select(trigger.of, effect.seat, effect.source, effect.chosen, effect) & plain)
        if subjects:
            effect.set_subject(subjects[0] // TEAM_SPOTS, subjects[0])
            foes = each(plain & ~team_of(subjects[0]))
            effect.foe = foes[0] if foes and effect.foe == NOWHERE else effect.foe
        return self.steps_value(effect) * values.WAITING

    def _traits_value(self, part: Card | None, spots: int, seats: int, in_force: bool = False) -> float:
        """Estimates the value of giving traits to some Characters, or to some players and their teams."""
        assert part is not None
        assert part.grant is not None
        total = 0.0
        for trait in part.grant.traits:
            value = values.TRAITS.get(trait, 0.0) * part.grant.amount
            have = 0 if in_force else self.board.with_trait(trait)
            if trait.startswith(("no-", "open-", "supers-", "bigger-", "smaller-")) and trait != "no-power":
                total += sum([self._for(seat, value) for seat in FEW[seats] if not have & TEAMS[seat]])
            else:
                holders = (spots | TEAMS_OF[seats]) & self.board.standing & ~have
                total += sum([self._for(spot // TEAM_SPOTS, value) for spot in each(holders)])
        return total * values.ROUNDS[part.until] * max(part.turns, 1)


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
