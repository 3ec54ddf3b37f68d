"""Checks that play can continue from a loaded position, so that damage shows when a save opens."""

from collections.abc import Sized
from typing import Final

from capetable.core.bits import each
from capetable.core.dice import WORD
from capetable.core.saves import Checks, require
from capetable.games.smash_masters.rules import targeting, tracking
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Deck
from capetable.games.smash_masters.rules.frames import Battle, Frame, Harm, Resolution
from capetable.games.smash_masters.rules.hands import without
from capetable.games.smash_masters.rules.pieces import FACE_DOWN, MAX_TOKENS
from capetable.games.smash_masters.rules.position import (
    CARD,
    COUNTER,
    DEMAND,
    MAY,
    OPTION,
    OVER,
    PLACE,
    REACT,
    TARGET,
    TEAM,
    TURN,
    Position,
    Table,
)
from capetable.games.smash_masters.rules.sampling import whole_deck
from capetable.games.smash_masters.rules.spots import NOBODY, NOWHERE, TEAM_SPOTS

_TOO_EARLY: Final = "play has begun before the teams are chosen"
_STAGES: Final = {
    **dict.fromkeys((DEMAND, CARD, PLACE, OPTION), ("doing",)),
    TARGET: ("aiming", "picking"),
    MAY: ("offered", "picking", "doing"),
    REACT: ("reaction",),
}


def check(position: Position, decks: list[Deck]) -> None:
    """Raises a `ValueError` that names the first fault, if there is one."""
    require(_check_sizes(position, len(decks)))
    require(_check_cards(position, decks))
    require(_check_tracking(position))
    require(_check_prompt(position.table))


def _check_sizes(position: Position, players: int) -> Checks:
    table = position.table
    board = position.board
    by_seat: list[Sized] = [table.deck_names, table.discards, table.shown, table.glimpsed]
    by_seat += [board.stacks, board.defeated, position.secrets]
    yield all(len(part) == players for part in by_seat), f"its table is not one for {players} players"
    yield len(board.characters) == players * TEAM_SPOTS, f"its spots are not those of {players} players"
    yield all(0 <= word <= WORD for word in position.dice.words()), "its dice are out of range"
    owners = [seat for seat, _ in table.played + board.returned + board.spent]
    owners += [owner for _, owner in board.captured] + [seat for loan in table.loans for seat in loan[:2]]
    masks = table.choosing | table.playing | table.skipping | table.conceded
    yield all(0 <= seat < players for seat in owners) and not masks >> players, "it names a seat that is not there"
    yield not board.standing & ~_ever_filled(board), "a Character stands in an empty spot"
    marked = board.stunned | board.shielded | board.groggy | board.depowered | board.declined
    held = board.tokens + [spot for spot, _ in board.captured]
    yield not marked & ~board.standing and set(held) <= set(each(board.standing)), "an empty spot is marked"
    yield all(board.tokens.count(spot) <= MAX_TOKENS for spot in set(board.tokens)), "a Character has too many tokens"
    yield all(0 <= card < len(table.cards) for _, card in board.spent), "it names a card that is not there"
    counts = table.trigger_count, table.turn_number, table.quiet_turns + 1, table.quiet_rounds - 1
    yield min(counts) >= 0, "a count is out of range"
    yield table.extra_turn in ("", "earned", "taking"), "its extra turn is of no known kind"


def _check_cards(position: Position, decks: list[Deck]) -> Checks:
    table = position.table
    board = position.board
    brought = {card for deck in decks for card in deck.characters}
    for seat, (deck, own) in enumerate(zip(decks, position.secrets, strict=True)):
        found = whole_deck(table, seat, own, tracking.lent(position, seat))
        same = (found.name, found.cards, found.characters) == (deck.name, deck.cards, deck.characters)
        yield same, f"the cards of seat {seat} are not those of its deck"
        unheld = without(table.shown[seat], own.hand) + without(table.glimpsed[seat], deck.cards)
        yield not unheld, f"seat {seat} has shown a card that it does not hold"
        stack = board.stacks[seat]
        face_down = [at for at, card in enumerate(stack) if card == FACE_DOWN]
        yield face_down == list(range(len(own.reserves))), f"the Stack of seat {seat} does not match its reserves"
        returned = {card for owner, card in board.returned if owner == seat}
        seen = {*board.characters[seat * TEAM_SPOTS : (seat + 1) * TEAM_SPOTS], *own.declined} - {NO_CARD}
        yield returned <= set(deck.characters) and seen <= brought, f"seat {seat} has a Character from another deck"
        yield bool(table.playing >> seat & 1) or not board.remaining(seat), f"seat {seat} is out, yet has Characters"
        yield table.prompt != TEAM or len(own.reserves) == len(deck.characters), _TOO_EARLY


def _check_tracking(position: Position) -> Checks:
    """Checks that the loans match the hands, and that whatever a player has seen is so."""
    table = position.table
    hidden = []
    for seat, own in enumerate(position.secrets):
        owners = sorted(owner for holder, owner, _ in table.loans if holder == seat)
        face_up = tracking.face_up_loans(table, seat)
        stray = without([card for _, card in own.borrowed], own.hand) + without(
            [card for _, card in face_up], table.shown[seat]
        )
        match = owners == [owner for owner, _ in own.borrowed] and not tracking.less(face_up, own.borrowed)
        yield match and not stray and seat not in owners, f"the rivals' cards that seat {seat} holds do not add up"
        hidden += [(seat, owner, card) for owner, card in tracking.face_down_cards(table, seat, own)]
    for seat, own in enumerate(position.secrets):
        tops = [(tracking.known_top(own, at), other.deck[::-1]) for at, other in enumerate(position.secrets)]
        true = not tracking.less(own.seen, hidden) and all(deck[: len(top)] == top for top, deck in tops)
        stacks = [(tracking.known_reserves(own, at), other.reserves) for at, other in enumerate(position.secrets)]
        true = true and all(seen in ([], reserves) for seen, reserves in stacks)
        yield (
            true and all(holder != seat for holder, _, _ in own.seen),
            f"seat {seat} has seen a card that is not there",
        )
        yield (
            table.tracking or not (own.seen or own.tops or own.stacks or own.borrowed),
            "it has lost track of the cards",
        )


def _check_prompt(table: Table) -> Checks:
    board = table.board
    prompt = table.prompt
    yield not table.choosing & table.conceded, "it waits for a seat that has conceded"
    yield (prompt == TEAM) == bool(table.choosing), "it is unclear whether the teams are chosen"
    if prompt == TEAM:
        begun = table.frames or table.triggered or table.played or board.lasting or _ever_filled(board)
        yield not begun and table.asked == table.turn == NOBODY, _TOO_EARLY
        return
    yield 0 <= table.turn < len(board.stacks), "it is nobody's turn"
    yield all(effect.card.part >= 0 and effect.stage == "next" for effect in board.lasting), "an effect cannot last"
    for frame in [*table.frames, *table.triggered, *board.lasting]:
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
    if isinstance(frame, Harm):
        return frame.spot in each(filled)
    assert isinstance(frame, Resolution)
    steps = frame.card.steps
    players = len(board.stacks)
    places = range(NOWHERE, len(board.characters))
    character = frame.character
    if not (
        0 <= frame.seat < players
        and NOBODY <= frame.subject_seat < players
        and all(spot in places for spot in (frame.source, frame.chosen, frame.foe, frame.subject, frame.spot))
        and (frame.spot == NOWHERE or not board.standing >> frame.spot & 1)
        and (character == NO_CARD or (0 <= character < len(table.cards) and table.cards[character].kind == "character"))
        and not (frame.pool | frame.spared | frame.them) & ~filled
        and not frame.acted >> len(board.characters)
        and frame.owed >= 0
        and (frame.stage == "picking") == (frame.pool != 0)
        and (not frame.targets or frame.stage in ("picking", "doing") or frame.card.grant is not None)
    ):
        return False
    if frame.stage == "next":
        return 0 <= frame.step <= len(steps) and not frame.targets >> players
    if frame.stage not in ("picking", "doing"):
        return frame.step == 0 and bool(steps) and (frame.stage != "aiming" or frame.card.chooses)
    if not 0 <= frame.step < len(steps):
        return False
    if steps[frame.step].on is None:
        return frame.stage == "doing" and not (frame.targets | frame.acted) >> players
    return not frame.targets & ~filled


def _prompt_matches(table: Table) -> bool:
    """Checks that the prompt, and the seat that is asked, match the battle or effect in progress."""
    board = table.board
    prompt = table.prompt
    seat = table.asked
    if prompt == TURN:
        return not table.frames and not table.triggered and seat == table.turn
    if prompt == PLACE and not table.frames:
        return bool(board.stacks[seat]) and len(each(board.vacant(seat))) > 1
    top = table.frames[-1] if table.frames else None
    if prompt == COUNTER:
        return isinstance(top, Battle) and not top.called_off and top.due() // TEAM_SPOTS == seat
    if not isinstance(top, Resolution) or top.stage not in _STAGES[prompt]:
        return False
    if top.stage not in ("picking", "doing"):
        return seat == top.seat
    return bool(top.targets or top.pool) and _step_asks(table, top, prompt) == seat


def _step_asks(table: Table, effect: Resolution, prompt: str) -> int:
    """Returns the seat that an effect's current step would put this question to, or NOBODY if it never would."""
    step = effect.current_step()
    if prompt == TARGET:
        return targeting.picker(table, effect, step)
    if prompt == DEMAND and step.demand:
        spot = targeting.demanded_spot(effect)
        standing = spot != NOWHERE and table.board.standing >> spot & 1
        return spot // TEAM_SPOTS if standing else effect.current_seat() if spot == NOWHERE else NOBODY
    if prompt == PLACE and step.verb == "capture":
        return targeting.captor(table, table.board, effect, step, targeting.next_target(effect))
    asks = {
        MAY: step.may,
        OPTION: bool(step.options),
        PLACE: step.place == "team",
        CARD: step.how == "choice" and (bool(effect.owed) or not step.pile),
    }
    return targeting.actor(effect, step) if asks.get(prompt) else NOBODY
