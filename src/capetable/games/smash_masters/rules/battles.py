"""Plays Smash Battles: the attack, the counters, and what happens to the loser."""

from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import hands
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP
from capetable.games.smash_masters.rules.frames import Battle
from capetable.games.smash_masters.rules.position import COUNTER, Position
from capetable.games.smash_masters.rules.powers import trigger
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS, team_of, teammates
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
    flags = board.flags
    listeners = flags["attacked"] & 1 << defender
    if flags["teammate-attacked"]:
        listeners |= flags["teammate-attacked"] & teammates(defender)
    if listeners:
        trigger(table, listeners & board.powered(), attacker)
    return battle


def ask_for_counter(position: Position, battle: Battle) -> None:
    """Asks for the next counter. An active fighter is always asked, so that the prompt does not reveal the hand."""
    table = position.table
    due = battle.attacker if battle.attacker_answers else battle.defender
    if battle.called_off:
        table.frames.pop()
        position.events.append((EVERYONE, "called-off"))
    elif position.board.stunned >> due & 1:
        lose(position, battle)
    else:
        table.asked = due // TEAM_SPOTS
        table.prompt = COUNTER


def counter(position: Position, battle: Battle, card: int) -> None:
    spot = battle.due()
    board = position.board
    position.events.append((EVERYONE, "countered", spot, board.characters[spot], card))
    hands.play(position, spot // TEAM_SPOTS, card)
    if card == TEAM_UP:
        battle.team_up = True
    if board.flags["counters"] >> spot & 1:
        trigger(position.table, board.powered() & 1 << spot, battle.ahead())
    battle.attacker_answers = not battle.attacker_answers


def counter_cards(board: Board, hand: list[int], spot: int, team_up_only: bool) -> list[int]:
    """Lists, in ascending order, the cards of a hand that a Character can play when a Smash is asked for."""
    cards = [SMASH] if not team_up_only and SMASH in hand else []
    if TEAM_UP in hand and board.may_team_up(spot // TEAM_SPOTS):
        cards.append(TEAM_UP)
    if not team_up_only and board.has_trait(spot, "counters-with-stories"):
        for card in sorted(hand):
            if board.cards[card].kind == "story":
                cards.append(card)
    return cards


def penalty(board: Board, battle: Battle, loser: int, winner: int) -> str:
    """Returns the verb that is applied to a fighter who loses: "stun" or "defeat"."""
    if board.stunned >> loser & 1:
        return "defeat"
    if battle.team_up or battle.deadly or board.has_trait(winner, "deadly"):
        return "stun" if board.has_trait(loser, "tough") else "defeat"
    return "stun"


def lose(position: Position, battle: Battle) -> None:
    table = position.table
    board = position.board
    table.frames.pop()
    loser, winner = battle.defender, battle.attacker
    if battle.attacker_answers:
        loser, winner = winner, loser
    # The loser's Power is still on at the moment that it loses.
    flags = board.flags
    winners = flags["wins"] & 1 << winner
    losers = flags["loses"] & 1 << loser
    if flags["teammate-loses"]:
        losers |= flags["teammate-loses"] & teammates(loser)
    powered = board.powered() if winners or losers else 0
    position.events.append((EVERYONE, "won-battle", winner, board.characters[winner], loser, board.characters[loser]))
    resolve_verb(position, penalty(board, battle, loser, winner), loser)
    if powered:
        trigger(table, winners & powered, loser)
        trigger(table, losers & powered, winner)


def retarget(position: Position, spot: int) -> None:
    """Puts a Character into the current battle, in place of its team's fighter."""
    characters = position.board.characters
    for frame in reversed(position.table.frames):
        if not isinstance(frame, Battle):
            continue
        before = frame.attacker if team_of(spot) >> frame.attacker & 1 else frame.defender
        if before != spot and team_of(spot) >> before & 1 and not frame.called_off:
            if before == frame.attacker:
                frame.attacker = spot
            else:
                frame.defender = spot
            position.events.append((EVERYONE, "retargeted", spot, characters[spot], before, characters[before]))
        return
