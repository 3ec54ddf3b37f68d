"""Writes what a seat knows as an observation. Seats and spots are counted clockwise from the observer's own."""

from typing import Final

from capetable.core.bits import FEW, each, holds
from capetable.core.layout import Layout, add, add_each, mark, put
from capetable.games.smash_masters.arrays import line_up
from capetable.games.smash_masters.rules import position, targeting, tracking
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.spots import NOWHERE, PLACES, TEAM_SPOTS, TEAMS_OF

PROMPTS: Final = [
    *(position.TEAM, position.TURN, position.COUNTER, position.DEMAND, position.PLACE, position.TARGET),
    *(position.CARD, position.MAY, position.OVER, position.OPTION, position.REACT),
]
_PROMPT_INDEX: Final = {prompt: index for index, prompt in enumerate(PROMPTS)}
# How many reserves of a Stack have a row. Any further ones are added to the last row.
_RESERVES: Final = 3
_PLAYER_COLUMNS: Final = 10
_SPOT_COLUMNS: Final = 10
# The last four of those.
_TOKENS: Final = 6
_OWNER: Final = 7
_IS_THERE: Final = 8
_HAS_SUPER: Final = 9


class ObservationWriter:
    def __init__(
        self, layout: Layout, seats: int, words: dict[str, int], cards: list[list[int]], traits: list[str]
    ) -> None:
        """`cards` holds each card's words."""
        self.seats = seats
        self.words = words
        self.width = width = len(words)
        self.cards = cards
        self.trait_names = traits
        spots = seats * TEAM_SPOTS
        field = layout.add
        self.seat = field("seat", (seats,), "The observer's seat at the table")
        self.prompt = field("prompt", (len(PROMPTS),), f"What is asked: {', '.join(PROMPTS)}")
        self.line_up = field("line_up", (line_up.PICKS,), "In team choice, how many Characters have been picked")
        self.clock = field(
            "clock",
            (5,),
            "The turn's number; turns to a stalemate; an extra turn earned; being taken; play is reversed",
        )
        self.players = field(
            "players",
            (seats, _PLAYER_COLUMNS),
            "Is asked; has the turn; is choosing a team; is out; skips a turn; hand, Deck, Stack, team, Defeated sizes",
        )
        self.spots = field(
            "spots",
            (spots, _SPOT_COLUMNS),
            "Stunned; Shielded; Power waking, off, declined, spent; tokens; 1 + a rival owner; is there; Super in hand",
        )
        self.came_back = field("came_back", (seats,), "Characters that have returned from defeat")
        self.borrowed = field("borrowed", (seats, seats), "How many cards each hand holds of each rival’s")
        self.battle = field("battle", (3, spots), "The attacker; the defender; who must answer")
        self.battle_kind = field("battle_kind", (3,), "A Team-Up; a free attack; one of two counters is down")
        self.effect_step = field("effect_step", (2, seats), "At its player: 1 + the effect's step; picks still owed")
        self.effect_spots = field(
            "effect_spots", (3, spots), "Its chosen spot; those it has still to reach; the one being saved"
        )
        self.switched_off = field("switched_off", (1,), "How many of its Powers the observer has switched off")
        self.traits = field("traits", (spots, len(traits)), "The traits that lasting effects give to each spot")
        self.characters = field("characters", (spots, width), "Who stands on each spot; a team has 6")
        self.stacks = field("stacks", (seats, _RESERVES, width), "The known reserves: the top one; the next; the rest")
        self.defeated = field("defeated", (seats, width), "The Defeated Piles")
        self.hand = field("hand", (width,), "The observer's hand")
        self.deck = field("deck", (width,), "The observer's Deck")
        self.discards = field("discards", (seats, width), "The discard piles")
        self.shown = field("shown", (seats, width), "The cards known to be in each hand")
        self.top = field("top", (seats, width), "The card known to be on top of each Deck")
        self.played = field("played", (seats, width), "The cards on the table now")
        self.effect = field("effect", (2, width), "The card that is being resolved; the verb of its step")
        self.lasting = field("lasting", (seats, width), "The cards of each player’s effects in force")

    def write(self, known: Knowledge, partial: int, out: bytearray, start: int) -> None:
        table = known.table
        out[start + self.seat + known.seat] = 1
        out[start + self.prompt + _PROMPT_INDEX[table.prompt]] = 1
        at = start + self.clock
        put(out, at, table.turn_number)
        put(out, at + 1, table.quiet_rounds * len(FEW[table.playing]) - max(table.quiet_turns, 0))
        if table.extra_turn:
            out[at + (2 if table.extra_turn == "earned" else 3)] = 1
        mark(out, at + 4, table.backwards)
        put(out, start + self.switched_off, len(known.own.declined))
        self._add_cards(out, start + self.hand, known.own.hand)
        self._add_cards(out, start + self.deck, known.own.deck)
        for seat in range(self.seats):
            self._write_player(known, seat, out, start)
        self._write_spots(known, out, start)
        if table.choosing >> known.seat & 1:
            self._write_line_up(known, partial, out, start)
        for seat, card in table.played:
            add_each(out, start + self.played + self._row(known, seat) * self.width, self.cards[card])
        if table.tracking or known.board.returned:
            self._write_tracked(known, out, start)
        for effect in known.board.lasting:
            self._write_lasting(known, effect, out, start)
        if table.frames:
            self._write_frames(known, out, start)

    def _row(self, known: Knowledge, seat: int) -> int:
        return seat - known.seat if seat >= known.seat else seat - known.seat + self.seats

    def _spot_row(self, known: Knowledge, spot: int) -> int:
        row = spot - known.seat * TEAM_SPOTS
        return row if row >= 0 else row + self.seats * TEAM_SPOTS

    def _add_cards(self, out: bytearray, at: int, cards: list[int]) -> None:
        for card in cards:
            add_each(out, at, self.cards[card])

    def _write_player(self, known: Knowledge, seat: int, out: bytearray, start: int) -> None:
        table, board = known.table, known.board
        row = self._row(known, seat)
        stack = board.stacks[seat]
        at = start + self.players + row * _PLAYER_COLUMNS
        mark(out, at, table.asked == seat)
        mark(out, at + 1, table.turn == seat)
        put(out, at + 2, table.choosing >> seat & 1)
        put(out, at + 3, ~table.playing >> seat & 1)
        put(out, at + 4, table.skipping >> seat & 1)
        put(out, at + 5, known.hand_sizes[seat])
        put(out, at + 6, known.deck_sizes[seat])
        put(out, at + 7, len(stack))
        put(out, at + 8, len(FEW[board.standing >> seat * TEAM_SPOTS & PLACES]))
        put(out, at + 9, len(board.defeated[seat]))
        at = start + row * self.width
        self._add_cards(out, at + self.defeated, board.defeated[seat])
        self._add_cards(out, at + self.discards, table.discards[seat])
        self._add_cards(out, at + self.shown, table.shown[seat])
        if stack:
            seen = known.own.reserves if seat == known.seat else tracking.known_reserves(known.own, seat)
            for place in range(len(stack)):
                card = seen[place] if place < len(seen) else stack[place]
                if card != FACE_DOWN:
                    depth = row * _RESERVES + min(place, _RESERVES - 1)
                    add_each(out, start + self.stacks + depth * self.width, self.cards[card])

    def _write_spots(self, known: Knowledge, out: bytearray, start: int) -> None:
        board = known.board
        powerless = board.depowered | board.with_trait("no-power")
        waking = board.groggy & ~board.flags["while-stunned"]
        supers = characters_with_supers(known)
        for spot in each(board.standing):
            row = self._spot_row(known, spot)
            card = board.card_at(spot)
            add_each(out, start + self.characters + row * self.width, self.cards[card.number])
            at = start + self.spots + row * _SPOT_COLUMNS
            put(out, at, board.stunned >> spot & 1)
            put(out, at + 1, board.shielded >> spot & 1)
            put(out, at + 2, waking >> spot & 1)
            put(out, at + 3, powerless >> spot & 1)
            put(out, at + 4, board.declined >> spot & 1)
            mark(out, at + 5, board.is_spent(spot // TEAM_SPOTS, card))
            out[at + _IS_THERE] = 1
            mark(out, at + _HAS_SUPER, row < TEAM_SPOTS and holds(supers, card.number))
        for spot in board.tokens:
            add(out, start + self.spots + self._spot_row(known, spot) * _SPOT_COLUMNS + _TOKENS)
        for spot, owner in board.captured:
            out[start + self.spots + self._spot_row(known, spot) * _SPOT_COLUMNS + _OWNER] = 1 + self._row(known, owner)

    def _write_line_up(self, known: Knowledge, partial: int, out: bytearray, start: int) -> None:
        """Puts the observer's six Characters on its six spots, with those that it has picked first."""
        out[start + self.line_up + line_up.picks_made(partial)] = 1
        supers = characters_with_supers(known)
        for row, card in enumerate(line_up.characters(known.own.reserves, partial)):
            add_each(out, start + self.characters + row * self.width, self.cards[card])
            mark(out, start + self.spots + row * _SPOT_COLUMNS + _HAS_SUPER, holds(supers, card))

    def _write_tracked(self, known: Knowledge, out: bytearray, start: int) -> None:
        for owner, _ in known.board.returned:
            add(out, start + self.came_back + self._row(known, owner))
        for holder, owner, _ in known.table.loans:
            add(out, start + self.borrowed + self._row(known, holder) * self.seats + self._row(known, owner))
        for holder, _, card in known.own.seen:
            add_each(out, start + self.shown + self._row(known, holder) * self.width, self.cards[card])
        for seat in range(self.seats if known.own.tops else 0):
            top = tracking.known_top(known.own, seat)[:1]
            self._add_cards(out, start + self.top + self._row(known, seat) * self.width, top)

    def _write_lasting(self, known: Knowledge, effect: Resolution, out: bytearray, start: int) -> None:
        add_each(out, start + self.lasting + self._row(known, effect.seat) * self.width, self.cards[effect.card.number])
        grant = effect.card.grant
        if grant is not None:
            traits = [self.trait_names.index(trait) for trait in grant.traits]
            for spot in each(TEAMS_OF[effect.targets] if grant.on is None else effect.them):
                add_each(out, start + self.traits + self._spot_row(known, spot) * len(self.trait_names), traits)

    def _write_frames(self, known: Knowledge, out: bytearray, start: int) -> None:
        """Writes the latest battle and the latest effect."""
        battle: Battle | None = None
        effect: Resolution | None = None
        for frame in known.table.frames:
            if type(frame) is Battle:
                battle = frame
            elif type(frame) is Resolution and frame.stage != "reaction":
                effect = frame
        if battle is not None:
            self._mark_spot(known, out, start + self.battle, 0, battle.attacker)
            self._mark_spot(known, out, start + self.battle, 1, battle.defender)
            self._mark_spot(known, out, start + self.battle, 2, battle.due())
            mark(out, start + self.battle_kind, battle.team_up)
            mark(out, start + self.battle_kind + 1, battle.free)
            mark(out, start + self.battle_kind + 2, battle.half_countered)
        if effect is not None:
            self._write_effect(known, effect, out, start)

    def _write_effect(self, known: Knowledge, effect: Resolution, out: bytearray, start: int) -> None:
        add_each(out, start + self.effect, self.cards[effect.card.number])
        at = start + self.effect_step + self._row(known, effect.seat)
        put(out, at, 1 + effect.step)
        # Of Characters, `owed` counts only those beyond the first.
        put(out, at + self.seats, effect.owed - effect.picked + int(effect.stage == "picking"))
        at = start + self.effect_spots
        chosen = effect.foe if effect.chosen == NOWHERE or effect.card.choose_player else effect.chosen
        self._mark_spot(known, out, at, 0, chosen)
        if effect.stage != "picking" and effect.stage != "doing":
            return
        step = effect.current_step()
        out[start + self.effect + self.width + self.words[step.verb]] = 1
        if step.on is not None:
            for spot in each(effect.targets):
                self._mark_spot(known, out, at, 1, spot)
            if known.table.prompt == position.DEMAND and effect is known.table.frames[-1]:
                self._mark_spot(known, out, at, 2, targeting.next_target(effect))

    def _mark_spot(self, known: Knowledge, out: bytearray, at: int, row: int, spot: int) -> None:
        if spot != NOWHERE:
            out[at + row * self.seats * TEAM_SPOTS + self._spot_row(known, spot)] = 1


def characters_with_supers(known: Knowledge) -> list[int]:
    """Lists the Characters whose Supers the seat holds. Any other card of its hand gives NO_CARD."""
    return [known.cards[card].character for card in known.own.hand]
