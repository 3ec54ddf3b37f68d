"""The course of a game: set-up, playing an action, and carrying on to the next decision."""

from capetable.core.bits import FEW
from capetable.core.dice import Dice
from capetable.core.events import EVERYONE, Happening
from capetable.games.smash_masters.rules import actions, battles, effects, hands, orders, teams
from capetable.games.smash_masters.rules.board import FACE_DOWN, Board
from capetable.games.smash_masters.rules.cards import NO_CARD, TEAM_UP, Card, Deck
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import (
    HAND_SIZE,
    NOBODY,
    OVER,
    PLACE,
    TEAM,
    TURN,
    Position,
    Secrets,
    Table,
)
from capetable.games.smash_masters.rules.spots import SPOTS, TEAM_SIZE, TEAM_SPOTS, TEAMS


def set_up(cards: list[Card], decks: list[Deck], quiet_rounds: int, dice: Dice, events: list[Happening]) -> Position:
    stacks = [[FACE_DOWN] * len(deck.characters) for deck in decks]
    board = Board(cards, [NO_CARD] * (len(decks) * TEAM_SPOTS), stacks, [[] for _ in decks])
    table = Table(board, [deck.name for deck in decks], [[] for _ in decks], [[] for _ in decks])
    table.glimpsed = [[] for _ in decks]
    table.choosing = table.playing = (1 << len(decks)) - 1
    table.quiet_rounds = quiet_rounds
    position = Position(table, [Secrets([], deck.cards.copy(), deck.characters.copy()) for deck in decks], dice, events)
    for seat, own in enumerate(position.secrets):
        dice.shuffle(own.deck)
        hands.draw(position, seat, HAND_SIZE)
    return position


def play(position: Position, seat: int, action: int) -> None:
    """Play a legal action, and all that follows from it, up to the next decision."""
    table = position.table
    prompt = table.prompt
    table.prompt = ""
    if prompt == TURN:
        table.acted = True
        _take_turn(position, seat, action)
    elif prompt == TEAM:
        _line_up(position, seat, actions.ORDERS[action - actions.LINE_UP])
    elif prompt == PLACE:
        teams.call_in(position, action - actions.POINT, NO_CARD)
        _close_ranks(position)
    else:
        _reply(position, seat, action)

    frames = table.frames
    while not table.prompt:
        if table.triggered:
            frames += reversed(table.triggered)
            table.triggered.clear()
        elif frames:
            frame = frames[-1]
            if isinstance(frame, Battle):
                battles.fight(position, frame)
            elif isinstance(frame, Resolution):
                effects.resolve(position, frame)
        elif table.gaps:
            _close_ranks(position)
        else:
            _next_turn(position)


def _line_up(position: Position, seat: int, order: list[int]) -> None:
    table = position.table
    own = position.secrets[seat]
    own.reserves = [own.reserves[index] for index in order]
    table.choosing ^= 1 << seat
    position.events.append((EVERYONE, "ready", seat))
    if table.choosing:
        table.prompt = TEAM
        return
    players = len(position.secrets)
    table.turn = position.dice.below(players)
    position.events.append((EVERYONE, "teams-shown", table.turn))
    for offset in range(players):
        first = (table.turn + offset) % players * TEAM_SPOTS
        for spot in range(first, first + TEAM_SIZE):
            teams.call_in(position, spot, NO_CARD)


def _take_turn(position: Position, seat: int, action: int) -> None:
    first = seat * TEAM_SPOTS
    if action >= actions.USE_CARD:
        action -= actions.USE_CARD
        card = action // actions.USES
        use = action % actions.USES
        if use == actions.DISCARD:
            hands.swap(position, seat, card)
        else:
            effects.use(position, seat, position.table.cards[card], use - actions.PLAY - 1)
    elif action >= actions.POWER:
        action -= actions.POWER
        effects.use(position, seat, position.board.card_at(first + action // actions.AIMS), action % actions.AIMS - 1)
    elif action >= actions.ATTACK:
        action -= actions.ATTACK
        card = action // SPOTS // TEAM_SPOTS
        battles.attack(position, first + action // SPOTS % TEAM_SPOTS, action % SPOTS, card, card == TEAM_UP)
    else:
        spot = first + action - actions.RETIRE
        position.events.append((EVERYONE, "retired", seat, position.board.characters[spot]))
        teams.strike(position, "dismiss", spot)


def _reply(position: Position, seat: int, action: int) -> None:
    """Answer whatever the frame on top asked."""
    frame = position.table.frames[-1]
    card = (action - actions.USE_CARD) // actions.USES if action >= actions.USE_CARD else NO_CARD
    if isinstance(frame, Battle):
        if card == NO_CARD:
            battles.lose(position, frame)
        else:
            battles.counter(position, frame, card)
        return
    assert isinstance(frame, Resolution)
    if frame.stage == "offered":
        if action == actions.ACCEPT:
            effects.accept(position, frame)
        else:
            position.table.frames.pop()
    elif frame.stage != "doing":
        effects.point(position, frame, seat, action - actions.POINT)
    elif frame.card.steps[frame.step].demand:
        effects.answer_demand(position, frame, card)
    else:
        orders.take(position, frame, card)


def _close_ranks(position: Position) -> None:
    """Fill empty spots, then put out whoever has nobody left."""
    table = position.table
    teams.fill_spots(position)
    if table.prompt:
        return
    for seat in FEW[table.playing]:
        if not position.board.standing & TEAMS[seat]:
            table.playing ^= 1 << seat
            position.events.append((EVERYONE, "out", seat))
    if len(FEW[table.playing]) < 2:
        _end(position)


def _next_turn(position: Position) -> None:
    table = position.table
    if table.played:
        hands.clear_table(position)
    table.trigger_count = 0
    seat = table.turn
    if table.extra_turn == "earned" and table.playing >> seat & 1:
        table.extra_turn = "taking"
    elif table.acted:
        table.extra_turn = ""
        while True:
            table.quiet_turns += 1
            seat = FEW[table.playing >> seat + 1 << seat + 1 or table.playing][0]
            if not table.skipping >> seat & 1:
                break
            table.skipping ^= 1 << seat
            # A skipped turn still comes round, so Powers wake.
            position.board.groggy &= ~TEAMS[seat]
            position.events.append((EVERYONE, "skipped", seat))
        if table.quiet_turns >= table.quiet_rounds * len(FEW[table.playing]):
            _end(position)
            return
    table.turn = table.asked = seat
    table.turn_number += 1
    table.prompt = TURN
    table.acted = False
    if position.board.groggy:
        position.board.groggy &= ~TEAMS[seat]
    position.events.append((EVERYONE, "extra-turn" if table.extra_turn else "turn", seat))


def _end(position: Position) -> None:
    table = position.table
    hands.clear_table(position)
    table.triggered.clear()
    table.ask(NOBODY, OVER)
    seats = FEW[table.playing]
    if len(seats) == 1:
        position.events.append((EVERYONE, "won", seats[0]))
    else:
        position.events.append((EVERYONE, "stalemate", table.quiet_rounds) if seats else (EVERYONE, "wiped-out"))
