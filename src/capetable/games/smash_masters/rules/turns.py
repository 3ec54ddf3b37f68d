"""Runs the game: sets it up, plays an action, and advances to the next decision."""

from capetable.core.bits import FEW, each
from capetable.core.dice import Dice
from capetable.core.events import EVERYONE, RawEvent
from capetable.games.smash_masters.rules import battles, effects, hands, player_effects, teams
from capetable.games.smash_masters.rules.actions import (
    ACCEPT,
    AIMS,
    ATTACK,
    ATTACKS,
    CHOOSE_SPOT,
    DECLINE,
    LINE_UP,
    ORDERS,
    POWER,
    RETIRE,
    USE_CARD,
    USES,
)
from capetable.games.smash_masters.rules.board import FACE_DOWN, Board
from capetable.games.smash_masters.rules.cards import NO_CARD, TEAM_UP, Card, Deck
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.legal import legal_actions
from capetable.games.smash_masters.rules.position import (
    COUNTER,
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
from capetable.games.smash_masters.rules.spots import CLOCKWISE, TEAM_SIZE, TEAM_SPOTS, TEAMS


def set_up(cards: list[Card], decks: list[Deck], quiet_rounds: int, dice: Dice, events: list[RawEvent]) -> Position:
    board = Board(cards, [NO_CARD] * (len(decks) * TEAM_SPOTS), [], [])
    table = Table(board, [], [], [])
    table.choosing = table.playing = (1 << len(decks)) - 1
    table.quiet_rounds = quiet_rounds
    position = Position(table, [], dice, events)
    for seat, deck in enumerate(decks):
        table.deck_names.append(deck.name)
        board.stacks.append([FACE_DOWN] * len(deck.characters))
        board.defeated.append([])
        table.discards.append([])
        table.shown.append([])
        table.glimpsed.append([])
        own = Secrets([], deck.cards.copy(), deck.characters.copy())
        position.secrets.append(own)
        dice.shuffle(own.deck)
        hands.draw(position, seat, HAND_SIZE)
    return position


def play(position: Position, seat: int, action: int) -> None:
    """Plays a legal action, and all that follows from it, up to the next decision."""
    table = position.table
    prompt = table.prompt
    table.prompt = ""
    if prompt == TURN:
        table.acted = True
        _take_turn(position, seat, action)
    elif prompt == COUNTER:
        battle = table.frames[-1]
        assert isinstance(battle, Battle)
        if action == DECLINE:
            battles.lose(position, battle)
        else:
            battles.counter(position, battle, (action - USE_CARD) // USES)
    elif prompt == TEAM:
        _line_up(position, seat, ORDERS[action - LINE_UP])
    elif prompt == PLACE:
        teams.bring_in(position, action - CHOOSE_SPOT, NO_CARD)
        _refill_teams(position)
    else:
        _reply(position, seat, action)

    while not table.prompt:
        if table.triggered:
            table.frames.append(table.triggered.pop())
        elif table.frames:
            frame = table.frames[-1]
            if type(frame) is Battle:
                battles.ask_for_counter(position, frame)
            elif type(frame) is Resolution:
                effects.resolve(position, frame)
        elif table.gaps:
            _refill_teams(position)
        else:
            _next_turn(position)
            return


def _line_up(position: Position, seat: int, order: list[int]) -> None:
    table = position.table
    own = position.secrets[seat]
    own.reserves = [own.reserves[index] for index in order]
    table.choosing ^= 1 << seat
    position.events.append((EVERYONE, "ready", seat))
    if table.choosing:
        table.prompt = TEAM
        return
    table.turn = position.dice.below(len(position.secrets))
    position.events.append((EVERYONE, "teams-shown", table.turn))
    for other in CLOCKWISE[table.playing][table.turn]:
        first = other * TEAM_SPOTS
        for spot in range(first, first + TEAM_SIZE):
            teams.bring_in(position, spot, NO_CARD)


def _take_turn(position: Position, seat: int, action: int) -> None:
    if action >= USE_CARD:
        card = position.table.cards[(action - USE_CARD) // USES]
        if action == card.discard_action:
            hands.discard_and_draw(position, seat, card.number)
        else:
            effects.use(position, seat, card, action - card.play_action - 1)
    elif action >= POWER:
        action -= POWER
        effects.use(position, seat, position.board.card_at(seat * TEAM_SPOTS + action // AIMS), action % AIMS - 1)
    elif action >= ATTACK:
        basic, place, target = ATTACKS[action - ATTACK]
        battles.attack(position, seat * TEAM_SPOTS + place, target, basic, basic == TEAM_UP)
    else:
        spot = seat * TEAM_SPOTS + action - RETIRE
        position.events.append((EVERYONE, "retired", seat, position.board.characters[spot]))
        teams.resolve_verb(position, "dismiss", spot)


def _reply(position: Position, seat: int, action: int) -> None:
    """Plays a seat's answer to the current effect."""
    frame = position.table.frames[-1]
    assert isinstance(frame, Resolution)
    card = (action - USE_CARD) // USES if action >= USE_CARD else NO_CARD
    if frame.stage == "offered":
        if action == ACCEPT:
            effects.accept(position, frame)
        else:
            position.table.frames.pop()
    elif frame.stage != "doing":
        effects.choose_spot(position, frame, seat, action - CHOOSE_SPOT)
    elif frame.current_step().demand:
        effects.answer_demand(position, frame, card)
    else:
        player_effects.take(position, frame, card)


def concede(position: Position, seat: int) -> None:
    """Concedes for a seat. If the game goes on, the current action is finished first, so that no card is wasted."""
    table = position.table
    table.conceded |= 1 << seat
    table.gaps = True
    position.events.append((EVERYONE, "conceded", seat))
    if len(FEW[table.playing & ~table.conceded]) < 2:
        for other in FEW[table.choosing]:
            _line_up(position, other, ORDERS[0])
        table.frames.clear()
        _withdraw(position)
        _end(position)
    elif table.prompt == TURN:
        _withdraw(position)
        table.gaps = False
        if table.turn == seat:
            _next_turn(position)
    else:
        answer_for_conceded(position)


def answer_for_conceded(position: Position) -> None:
    """Plays the first legal action for each waiting seat that has conceded. That declines, if declining is legal."""
    table = position.table
    while True:
        conceded = (table.choosing if table.asked == NOBODY else 1 << table.asked) & table.conceded
        if not conceded:
            return
        seat = FEW[conceded][0]
        play(position, seat, legal_actions(table, seat, position.secrets[seat])[0])


def _withdraw(position: Position) -> None:
    table = position.table
    board = position.board
    for seat in FEW[table.conceded & table.playing]:
        for spot in each(board.standing & TEAMS[seat]):
            board.apply_verb("dismiss", spot)
        own = position.secrets[seat]
        board.defeated[seat] += teams.stack_of(board, seat, own)
        board.stacks[seat].clear()
        own.reserves.clear()
        table.playing ^= 1 << seat
        table.acted = table.acted or table.turn == seat
        position.events.append((EVERYONE, "withdrew", seat))


def _refill_teams(position: Position) -> None:
    """Fills empty spots, then puts out each player who has no Character left."""
    table = position.table
    if table.conceded:
        _withdraw(position)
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
        table.quiet_turns += 1
        seat = CLOCKWISE[table.playing][seat + 1][0]
        while table.skipping and table.skipping >> seat & 1:
            table.skipping ^= 1 << seat
            # A skipped turn still counts as the next turn, so revived Characters get their Powers back.
            position.board.groggy &= ~TEAMS[seat]
            position.events.append((EVERYONE, "skipped", seat))
            table.quiet_turns += 1
            seat = CLOCKWISE[table.playing][seat + 1][0]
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
