"""Checks that play can continue from a loaded position, so that damage shows when a save opens."""

from collections.abc import Sized
from typing import Final

from capetable.core.bits import each, first_from
from capetable.core.dice import WORD
from capetable.core.saves import Checks, require
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.board import FACE_DOWN, Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Deck
from capetable.games.smash_masters.rules.frames import Battle, Frame, Resolution
from capetable.games.smash_masters.rules.hands import without
from capetable.games.smash_masters.rules.position import (
    CARD,
    COUNTER,
    DEMAND,
    MAY,
    NOBODY,
    OVER,
    PLACE,
    TARGET,
    TEAM,
    TURN,
    Position,
    Table,
)
from capetable.games.smash_masters.rules.sampling import whole_deck
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS, TEAMS

_TOO_EARLY: Final = "play has begun before the teams are chosen"
_STAGES: Final = {DEMAND: ("doing",), CARD: ("doing",), TARGET: ("aiming", "picking"), MAY: ("offered",)}


def check(position: Position, decks: list[Deck]) -> None:
    """Raises a `ValueError` that names the first fault, if there is one."""
    for checks in (_check_sizes(position, len(decks)), _check_cards(position, decks), _check_prompt(position.table)):
        require(checks)


def _check_sizes(position: Position, players: int) -> Checks:
    table = position.table
    board = position.board
    by_seat: list[Sized] = [table.deck_names, table.discards, table.shown, table.glimpsed]
    by_seat += [board.stacks, board.defeated, position.secrets]
    yield all(len(part) == players for part in by_seat), f"its table is not one for {players} players"
    yield len(board.characters) == players * TEAM_SPOTS, f"its spots are not those of {players} players"
    yield all(0 <= word <= WORD for word in position.dice.words()), "its dice are out of range"
    owners = [seat for seat, _ in table.played + board.returned]
    masks = table.choosing | table.playing | table.skipping | table.conceded
    yield all(0 <= seat < players for seat in owners) and not masks >> players, "it names a seat that is not there"
    yield not board.standing & ~_ever_filled(board), "a Character stands in an empty spot"
    marked = board.stunned | board.shielded | board.groggy | board.depowered
    yield not marked & ~board.standing, "an empty spot is marked"
    counts = table.trigger_count, table.turn_number, table.quiet_turns + 1, table.quiet_rounds - 1
    yield min(counts) >= 0, "a count is out of range"
    yield table.extra_turn in ("", "earned", "taking"), "its extra turn is of no known kind"


def _check_cards(position: Position, decks: list[Deck]) -> Checks:
    table = position.table
    board = position.board
    for seat, (deck, own) in enumerate(zip(decks, position.secrets, strict=True)):
        found = whole_deck(table, seat, own)
        same = (found.name, found.cards, found.characters) == (deck.name, deck.cards, deck.characters)
        yield same, f"the cards of seat {seat} are not those of its deck"
        unheld = without(table.shown[seat], own.hand) + without(table.glimpsed[seat], deck.cards)
        yield not unheld, f"seat {seat} has shown a card that it does not hold"
        stack = board.stacks[seat]
        face_down = [at for at, card in enumerate(stack) if card == FACE_DOWN]
        yield face_down == list(range(len(own.reserves))), f"the Stack of seat {seat} does not match its reserves"
        seen = board.characters[seat * TEAM_SPOTS : (seat + 1) * TEAM_SPOTS]
        seen += [card for owner, card in board.returned if owner == seat]
        yield set(seen) - {NO_CARD} <= set(deck.characters), f"seat {seat} has a Character from another deck"
        yield bool(table.playing >> seat & 1) or not board.remaining(seat), f"seat {seat} is out, yet has Characters"
        yield table.prompt != TEAM or len(own.reserves) == len(deck.characters), _TOO_EARLY


def _check_prompt(table: Table) -> Checks:
    board = table.board
    prompt = table.prompt
    yield not table.choosing & table.conceded, "it waits for a seat that has conceded"
    yield (prompt == TEAM) == bool(table.choosing), "it is unclear whether the teams are chosen"
    if prompt == TEAM:
        begun = table.frames or table.triggered or table.played or _ever_filled(board)
        yield not begun and table.asked == table.turn == NOBODY, _TOO_EARLY
        return
    yield 0 <= table.turn < len(board.stacks), "it is nobody's turn"
    for frame in table.frames + table.triggered:
        yield _is_valid_frame(table, frame), "a battle or an effect is out of range"
    if prompt == OVER:
        yield table.asked == NOBODY, "the game is over, yet waits for a move"
        return
    yield len(each(table.playing)) > 1, "the game goes on with no rival"
    yield table.asked in each(table.playing & ~table.conceded), "it waits for a seat that is not playing"
    yield _prompt_matches(table), f"nothing on the table asks for this {prompt}"


def _ever_filled(board: Board) -> int:
    return sum(1 << spot for spot, card in enumerate(board.characters) if card != NO_CARD)


def _is_valid_frame(table: Table, frame: Frame) -> bool:
    board = table.board
    filled = _ever_filled(board)
    if isinstance(frame, Battle):
        spots = each(filled if frame.called_off else board.standing)
        return frame.attacker in spots and frame.defender in spots and 0 <= frame.first_card <= len(table.played)
    assert isinstance(frame, Resolution)
    steps = frame.card.steps
    spots = [NOWHERE, *each(filled)]
    character = frame.character
    if not (
        0 <= frame.seat < len(board.stacks)
        and frame.source in spots
        and frame.chosen in spots
        and (character == NO_CARD or (0 <= character < len(table.cards) and table.cards[character].kind == "character"))
        and not (frame.pool | frame.spared) & ~filled
        and frame.owed >= 0
    ):
        return False
    if frame.stage == "next":
        return 0 <= frame.step <= len(steps)
    if frame.stage in ("offered", "aiming"):
        return frame.step == 0 and bool(steps) and (frame.stage == "offered" or frame.card.chooses)
    if not 0 <= frame.step < len(steps):
        return False
    if steps[frame.step].on is None:
        return frame.stage == "doing" and not frame.targets >> len(board.stacks)
    return not frame.targets & ~filled and (frame.stage == "doing" or frame.pool != 0)


def _prompt_matches(table: Table) -> bool:
    """Checks that the prompt, and the seat that is asked, match the battle or effect in progress."""
    board = table.board
    prompt = table.prompt
    seat = table.asked
    if prompt == TURN:
        return not table.frames and not table.triggered and seat == table.turn
    if prompt == PLACE:
        return not table.frames and bool(board.stacks[seat]) and len(each(TEAMS[seat] & board.standing)) < TEAM_SIZE
    top = table.frames[-1] if table.frames else None
    if prompt == COUNTER:
        return isinstance(top, Battle) and not top.called_off and top.due() // TEAM_SPOTS == seat
    if not isinstance(top, Resolution) or top.stage not in _STAGES[prompt]:
        return False
    step = top.current_step()
    if prompt == DEMAND:
        return step.demand and bool(top.targets) and targeting.next_target(top) in each(board.standing & TEAMS[seat])
    if prompt == CARD:
        return bool(step.cards and top.owed and top.targets) and first_from(top.targets, top.seat) == seat
    return seat == (targeting.picker(top, step) if top.stage == "picking" else top.seat)
