"""Fast estimates of whole effects, in Characters. Rollouts call them millions of times, so no board is copied."""

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai import character_steps, player_steps, values
from capetable.games.smash_masters.ai.basics import BasicEstimator
from capetable.games.smash_masters.rules import battles, powers, targeting, triggers
from capetable.games.smash_masters.rules.cards import SIDES, Card, Step, Trigger
from capetable.games.smash_masters.rules.frames import Battle, Harm, Resolution
from capetable.games.smash_masters.rules.position import Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, team_of


class Estimator(BasicEstimator):
    """Adds the effects of Stories, Supers and Powers, whose steps may copy, cancel or wait for other effects."""

    def __init__(self, table: Table, seat: int, own: Secrets) -> None:
        super().__init__(table, seat, own)
        # The tokens that earlier steps would have added, in the effect that is being estimated.
        self.new_tokens = 0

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
            if step.on is None:
                value = odds * self._on_players(effect, step)
            else:
                value = odds * character_steps.total_value(self, effect, step, self.new_tokens)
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
            return character_steps.traits_value(self, step.part, 0, 1 << seat)
        if verb == "wait" and step.part is not None:
            waiting = Resolution(step.part, effect.seat, effect.character, effect.source, effect.chosen)
            waiting.them = effect.them
            return self.lasting_value(waiting)
        count = targeting.count(self.board, effect, step, seat)
        if step.receiver:
            return player_steps.transfer_value(
                self, step, seat, targeting.receiver(self.table, effect, step, seat), count
            )
        if verb.startswith(("look", "arrange")):
            return self.value_for(effect.seat, values.LOOK if verb.startswith("look") else values.ARRANGE)
        value = player_steps.own_step_value(self, effect, step, seat, count)
        return self.value_for(effect.seat if step.you_pick and value > 0 else seat, value)

    def _cancel_value(self, effect: Resolution) -> float:
        cause = triggers.cause(self.table, effect)
        if isinstance(cause, Resolution):
            # Two cards that can cancel each other would be estimated without end.
            answers = cause.card.trigger is not None
            return -self.value_for(cause.seat, values.COPY) if answers else -self.resolution_value(cause)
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
        return self.value_for(effect.seat, values.COPY) if effect.card.part >= 0 else 0.0

    def lasting_value(self, effect: Resolution) -> float:
        card = effect.card
        if card.grant is not None:
            return character_steps.traits_value(
                self, card, 0 if card.grant.on is None else effect.them, effect.targets, True
            )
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
