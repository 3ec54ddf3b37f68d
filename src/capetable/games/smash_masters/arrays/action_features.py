"""Writes a row of features for each legal action."""

from typing import Final

from capetable.core.bits import holds
from capetable.core.layout import Layout, add_each, mark, put
from capetable.games.smash_masters.arrays import line_up, outcomes
from capetable.games.smash_masters.arrays.observation import characters_with_supers
from capetable.games.smash_masters.rules import actions, battles, forecast, position, powers, targeting
from capetable.games.smash_masters.rules.cards import SMASH
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.intent import current_effect
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.spots import MAX_PLAYERS, NOWHERE, SPOTS, TEAM_SPOTS

VERBS: Final = [
    *("decline", "accept", "choose-spot", "retire", "attack", "power", "line-up", "option"),
    *("discard", "answer", "pick", "play"),
]
_DECLINE: Final = 0
_ACCEPT: Final = 1
_CHOOSE_SPOT: Final = 2
_RETIRE: Final = 3
_ATTACK: Final = 4
_POWER: Final = 5
_LINE_UP: Final = 6
_OPTION: Final = 7
# Add the card's use.
_USE_CARD: Final = 8
# The most that a card has, or the Power Types to name.
_OPTIONS: Final = 4


class FeatureWriter:
    def __init__(self, layout: Layout, width: int, cards: list[list[int]]) -> None:
        """`cards` holds each card's words, which take `width` columns."""
        self.cards = cards
        field = layout.add
        self.verb = field("verb", (len(VERBS),), ", ".join(VERBS).capitalize())
        self.option = field("option", (_OPTIONS,), "Which of a card's options, or which Power Type")
        self.spot = field(
            "spot", (TEAM_SPOTS + 3,), "The acting Character's place; stunned; Shielded; its Super is in hand"
        )
        self.target = field("target", (TEAM_SPOTS + 2,), "The target's place; stunned; Shielded")
        self.target_seat = field("target_seat", (MAX_PLAYERS + 1,), "Its seat; how many Characters that seat has left")
        self.outcomes = field(
            "outcomes",
            (2, outcomes.CERTAINTIES, outcomes.RESULTS),
            "For the observer and for rivals; for sure, possibly, or if picked: Characters stunned, defeated, revived, "
            "Shielded, unshielded, attacked, otherwise affected; players who draw, discard, do anything else",
        )
        self.card = field("card", (width,), "The card that is used, and the Character that attacks, retires or acts")
        self.target_card = field("target_card", (width,), "The Character that is the target")
        self.size = layout.size

    def write_line_up(self, known: Knowledge, partial: int, out: bytearray, at: int) -> None:
        place = line_up.picks_made(partial)
        supers = characters_with_supers(known)
        for card in line_up.characters(known.own.reserves, partial)[place:]:
            out[at + self.verb + _LINE_UP] = 1
            out[at + self.spot + place] = 1
            mark(out, at + self.spot + TEAM_SPOTS + 2, holds(supers, card))
            add_each(out, at + self.card, self.cards[card])
            at += self.size

    def write(self, known: Knowledge, legal: list[int], out: bytearray, at: int) -> None:
        # The actions are decoded here, since `intent.decode_action` would take a third of the time.
        first = known.seat * TEAM_SPOTS
        supers = characters_with_supers(known)
        for action in legal:
            if action >= actions.USE_CARD:
                self._write_card(known, action - actions.USE_CARD, out, at)
            elif action >= actions.POWER:
                spot = first + (action - actions.POWER) // actions.AIMS
                self._write_actor(known, _POWER, spot, supers, out, at)
                target = (action - actions.POWER) % actions.AIMS - 1
                self._write_effect(known, powers.power_resolution(known.board, spot, target), out, at)
            elif action >= actions.ATTACK:
                row = (action - actions.ATTACK) // SPOTS
                self._write_actor(known, _ATTACK, first + row % TEAM_SPOTS, supers, out, at)
                add_each(out, at + self.card, self.cards[row // TEAM_SPOTS])
                self._write_target(known, (action - actions.ATTACK) % SPOTS, out, at)
            elif action >= actions.RETIRE:
                self._write_actor(known, _RETIRE, first + action - actions.RETIRE, supers, out, at)
            elif action >= actions.CHOOSE_SPOT:
                self._write_choice(known, action - actions.CHOOSE_SPOT, out, at)
            elif action == actions.ACCEPT:
                out[at + self.verb + _ACCEPT] = 1
                effect = current_effect(known.table).copy()
                add_each(out, at + self.card, self.cards[effect.card.number])
                outcomes.write_outcomes(known, effect, out, at + self.outcomes)
            else:
                self._write_declining(known, out, at)
            at += self.size

    def _write_card(self, known: Knowledge, number: int, out: bytearray, at: int) -> None:
        card, use = number // actions.USES, number % actions.USES
        if use >= actions.PLAY and card == SMASH:
            out[at + self.verb + _OPTION] = 1
            out[at + self.option + use - actions.PLAY] = 1
            effect = forecast.after_deciding(current_effect(known.table), use - actions.PLAY)
            outcomes.write_outcomes(known, effect, out, at + self.outcomes)
            return
        out[at + self.verb + _USE_CARD + min(use, actions.PLAY)] = 1
        add_each(out, at + self.card, self.cards[card])
        source = powers.source_of(known.board, known.cards[card], known.seat)
        if source != NOWHERE:
            self._write_spot(known, source, out, at + self.spot)
        if use < actions.PLAY:
            return
        target = use - actions.PLAY - 1
        if known.table.prompt == position.REACT:
            self._write_effect(known, powers.reaction(known.table, card, target).copy(), out, at)
        else:
            self._write_effect(known, powers.resolution(known.board, known.cards[card], known.seat, target), out, at)

    def _write_choice(self, known: Knowledge, spot: int, out: bytearray, at: int) -> None:
        out[at + self.verb + _CHOOSE_SPOT] = 1
        if known.table.prompt == position.PLACE:
            self._write_target(known, spot, out, at)
            return
        effect = current_effect(known.table)
        add_each(out, at + self.card, self.cards[effect.card.number])
        if effect.stage == "aiming":
            self._write_effect(known, forecast.after_choosing(effect, spot), out, at)
        else:
            self._write_target(known, spot, out, at)
            outcomes.write_outcome(known, effect.current_step().verb, spot, outcomes.SURE, out, at + self.outcomes)

    def _write_declining(self, known: Knowledge, out: bytearray, at: int) -> None:
        """A hit that is taken has its Character as the target."""
        out[at + self.verb + _DECLINE] = 1
        table = known.table
        if table.prompt == position.COUNTER:
            battle = table.frames[-1]
            assert isinstance(battle, Battle)
            spot = battle.due()
            verb = battles.penalty(known.board, battle, spot, battle.ahead())
        elif table.prompt == position.DEMAND:
            spot, verb = targeting.demanded_spot(current_effect(table)), current_effect(table).current_step().verb
        else:
            return
        if spot != NOWHERE:
            self._write_target(known, spot, out, at)
            outcomes.write_outcome(known, verb, spot, outcomes.SURE, out, at + self.outcomes)

    def _write_effect(self, known: Knowledge, effect: Resolution, out: bytearray, at: int) -> None:
        if effect.chosen != NOWHERE and effect.card.choose_player:
            self._write_seat(known, effect.chosen // TEAM_SPOTS, out, at)
        elif effect.chosen != NOWHERE:
            self._write_target(known, effect.chosen, out, at)
        outcomes.write_outcomes(known, effect, out, at + self.outcomes)

    def _write_actor(self, known: Knowledge, verb: int, spot: int, supers: list[int], out: bytearray, at: int) -> None:
        card = known.board.characters[spot]
        out[at + self.verb + verb] = 1
        self._write_spot(known, spot, out, at + self.spot)
        mark(out, at + self.spot + TEAM_SPOTS + 2, holds(supers, card))
        add_each(out, at + self.card, self.cards[card])

    def _write_target(self, known: Knowledge, spot: int, out: bytearray, at: int) -> None:
        self._write_spot(known, spot, out, at + self.target)
        self._write_seat(known, spot // TEAM_SPOTS, out, at)
        if known.board.standing >> spot & 1:
            add_each(out, at + self.target_card, self.cards[known.board.characters[spot]])

    def _write_spot(self, known: Knowledge, spot: int, out: bytearray, at: int) -> None:
        out[at + spot % TEAM_SPOTS] = 1
        put(out, at + TEAM_SPOTS, known.board.stunned >> spot & 1)
        put(out, at + TEAM_SPOTS + 1, known.board.shielded >> spot & 1)

    def _write_seat(self, known: Knowledge, seat: int, out: bytearray, at: int) -> None:
        out[at + self.target_seat + (seat - known.seat) % len(known.hand_sizes)] = 1
        put(out, at + self.target_seat + MAX_PLAYERS, known.board.remaining(seat))
