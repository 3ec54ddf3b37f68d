"""Plays Smash Battles: the attack, the counters, and what happens to the loser."""

from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import hands, lasting, triggers
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import COUNTER, Position
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, team_of
from capetable.games.smash_masters.rules.teams import resolve_verb


def attack(position: Position, attacker: int, defender: int, card: int, team_up: bool) -> Battle:
    """Starts a battle with a card from the hand, or for free if `card` is NO_CARD."""
    table = position.table
    board = position.board
    battle = Battle(attacker, defender, team_up, len(table.played))
    table.frames.append(battle)
    characters = board.characters
    kind = "teamed-up" if team_up else "smashed"
    position.events.append((EVERYONE, kind, attacker, characters[attacker], defender, characters[defender]))
    if card == NO_CARD:
        battle.free = True
    else:
        hands.play(position, attacker // TEAM_SPOTS, card)
    triggers.fire(table, "attacks", attacker, defender)
    triggers.fire(table, "attacked", defender, attacker)
    if card != NO_CARD:
        triggers.fire_for_player(table, "plays-team-up" if team_up else "plays-smash", attacker // TEAM_SPOTS)
    return battle


def ask_for_counter(position: Position, battle: Battle) -> None:
    """Asks for the next counter. A fighter that is able is always asked, so the prompt does not reveal the hand."""
    table = position.table
    if battle.called_off:
        table.frames.pop()
        position.events.append((EVERYONE, "called-off"))
        lasting.end(position, ("end-of-battle",))
    elif can_counter(position.board, battle):
        table.asked = battle.due() // TEAM_SPOTS
        table.prompt = COUNTER
    else:
        lose(position, battle)


def can_counter(board: Board, battle: Battle) -> bool:
    """Checks whether the fighter who is due could counter, given the right card."""
    due = battle.due()
    if not board.has_rare_traits:
        return not board.stunned >> due & 1
    ahead = battle.ahead()
    if board.has_trait(due, "cannot-counter", ahead) or board.has_trait(ahead, "cannot-be-countered", due):
        return False
    return not board.stunned >> due & 1 or board.has_trait(due, "counters-while-stunned", ahead)


def counter(position: Position, battle: Battle, card: int) -> None:
    table = position.table
    board = position.board
    spot, other = battle.due(), battle.ahead()
    position.events.append((EVERYONE, "countered", spot, board.characters[spot], card))
    hands.play(position, spot // TEAM_SPOTS, card)
    battle.half_countered = needs_another(board, battle, card)
    if card == TEAM_UP:
        battle.team_up = True
    if not battle.half_countered:
        triggers.fire(table, "counters", spot, other)
        battle.attacker_answers = not battle.attacker_answers
    if card <= TEAM_UP:
        triggers.fire_for_player(table, "plays-team-up" if card == TEAM_UP else "plays-smash", spot // TEAM_SPOTS)


def counter_for_free(position: Position, effect: Resolution) -> None:
    """Counters, without a card, in the battle that set an effect off."""
    battle = triggers.cause(position.table, effect)
    assert isinstance(battle, Battle)
    spot, other = battle.due(), battle.ahead()
    position.events.append((EVERYONE, "countered-free", spot, position.board.characters[spot]))
    battle.half_countered = False
    battle.attacker_answers = not battle.attacker_answers
    triggers.fire(position.table, "counters", spot, other)


def needs_another(board: Board, battle: Battle, card: int) -> bool:
    """Checks whether a counter would be only the first of two. One Team-Up is always enough."""
    if not board.has_rare_traits or battle.half_countered or card == TEAM_UP:
        return False
    return board.has_trait(battle.ahead(), "two-to-counter", battle.due())


def counter_cards(board: Board, hand: list[int], battle: Battle) -> list[int]:
    """Lists, in ascending order, the cards of a hand that the fighter who is due can counter with."""
    due, ahead = battle.due(), battle.ahead()
    team_up_only = battle.team_up
    if board.has_rare_traits:
        team_up_only = team_up_only or board.has_trait(ahead, "team-up-to-counter", due)
        team_up_only = team_up_only and not board.has_trait(due, "counters-team-ups", ahead)
    return _as_smashes(board, hand, due // TEAM_SPOTS, due, ahead, team_up_only)


def demand_cards(board: Board, hand: list[int], seat: int, spot: int, demand: str) -> list[int]:
    """Lists, in ascending order, the cards that meet a demand. `spot` is NOWHERE for a demand on a player."""
    if demand == "discard":
        return sorted(set(hand))
    return _as_smashes(board, hand, seat, spot, NOWHERE, demand == "team-up")


def _as_smashes(board: Board, hand: list[int], seat: int, spot: int, other: int, team_up_only: bool) -> list[int]:
    cards = [SMASH] if not team_up_only and SMASH in hand and not board.binds(seat, "no-smashes") else []
    if TEAM_UP in hand and board.may_team_up(seat):
        cards.append(TEAM_UP)
    if team_up_only or spot == NOWHERE:
        return cards
    stories = board.has_trait(spot, "counters-with-stories", other)
    supers = board.has_rare_traits and board.has_trait(spot, "counters-with-supers", other)
    if stories or supers:
        for card in sorted(set(hand)):
            kind = board.cards[card].kind
            if (stories and kind == "story") or (supers and kind == "super"):
                cards.append(card)
    return cards


def penalty(board: Board, battle: Battle, loser: int, winner: int) -> str:
    """Returns the verb that is applied to a fighter who loses: "stun" or "defeat"."""
    if board.stunned >> loser & 1:
        return "defeat"
    if battle.team_up or battle.deadly or board.has_trait(winner, "deadly", loser):
        return "stun" if board.has_trait(loser, "tough", winner) else "defeat"
    return "stun"


def lose(position: Position, battle: Battle) -> None:
    table = position.table
    board = position.board
    table.frames.pop()
    loser, winner = battle.due(), battle.ahead()
    if (
        battle.free
        and winner == battle.attacker
        and table.frames
        and isinstance(effect := table.frames[-1], Resolution)
    ):
        effect.note(0, 1)
    # The loser's Power is still on at the moment that it loses.
    winners = triggers.listeners(table, "wins", winner, loser)
    losers = triggers.listeners(table, "loses", loser, winner)
    position.events.append((EVERYONE, "won-battle", winner, board.characters[winner], loser, board.characters[loser]))
    resolve_verb(position, penalty(board, battle, loser, winner), loser)
    triggers.queue(table, winners)
    triggers.queue(table, losers)
    if board.lasting:
        lasting.end(position, ("end-of-battle",))


def retarget(position: Position, spot: int) -> None:
    """Puts a Character into the current battle, in place of its team's fighter, or else of the defender."""
    characters = position.board.characters
    for frame in reversed(position.table.frames):
        if not isinstance(frame, Battle):
            continue
        before = frame.attacker if team_of(spot) >> frame.attacker & 1 else frame.defender
        if before != spot and not frame.called_off and (team_of(spot) >> before & 1 or not position.table.first_rules):
            if before == frame.attacker:
                frame.attacker = spot
            else:
                frame.defender = spot
            position.events.append((EVERYONE, "retargeted", spot, characters[spot], before, characters[before]))
        return
