"""Explains why a move is not allowed. Call these functions only for moves that the rules have refused."""

from typing import Final

from capetable.games.smash_masters.present.labels import named, opening
from capetable.games.smash_masters.rules import legal, powers, targeting
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Battle
from capetable.games.smash_masters.rules.intent import at_hand, read
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import (
    CARD,
    COUNTER,
    DEMAND,
    HAND_LIMIT,
    MAY,
    NOBODY,
    OVER,
    PLACE,
    TARGET,
    TEAM,
    TURN,
)
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS, TEAMS

OWN_HAND: Final = "That would put you out of the game, and you may not cause yourself to lose."
NEEDS_TWO: Final = "A Team-Up needs two active Characters on your team."

# What each prompt takes, and what to say of anything else.
_EXPECTED: Final = {
    TEAM: (("line-up",), "Choose your team first."),
    TURN: (("attack", "power", "play", "discard", "retire"), "It is your turn, and there is no pass: act, or discard."),
    COUNTER: (("answer",), "The battle comes first: counter, or take the hit."),
    DEMAND: (("answer",), "A Smash is demanded: play one, or take the hit."),
    PLACE: (("point",), "Your next reserve needs one of your empty spots."),
    TARGET: (("point",), "The effect is waiting for you to choose."),
    CARD: (("pick",), "The effect is waiting for you to pick a card."),
    MAY: (("accept",), "Say first whether you use the Power."),
}


def refusal(sight: Sight, legal_actions: list[int], action: int) -> str:
    if not legal_actions:
        return idle(sight)
    table = sight.table
    intent = read(sight.seat, action)
    verbs, expected = _EXPECTED[table.prompt]
    if intent.card >= len(sight.cards):
        return f"{action} is not an action in this game."
    if intent.verb not in verbs:
        return expected
    if intent.card != NO_CARD and intent.verb != "pick" and intent.card not in sight.own.hand:
        return f"{sight.cards[intent.card].name} is not in your hand."
    if intent.spot != NOWHERE and not sight.board.standing >> intent.spot & 1:
        return "You have no Character in that spot."
    match intent.verb:
        case "attack":
            return attack_card(sight, intent.card) or fighter(sight, intent.spot) or defender(sight, intent.target)
        case "power":
            return power(sight, intent.spot) or target(sight, sight.board.card_at(intent.spot), intent.target)
        case "play":
            return play(sight, sight.cards[intent.card]) or target(sight, sight.cards[intent.card], intent.target)
        case "retire":
            return retire(sight, intent.spot)
        case "answer":
            return answer(sight, intent.card)
        case "point" if table.prompt == TARGET:
            return point(sight, intent.target)
        case "pick":
            return "That card is not one that this effect can take."
        case "accept":
            return "That Power would do nothing now." if not _might_start(sight) else OWN_HAND
    return expected


def idle(sight: Sight) -> str:
    """Why a seat has no action at all."""
    table = sight.table
    if table.prompt == OVER:
        return "The game is over."
    if sight.seat == NOBODY:
        return "You are watching this game."
    if not table.playing >> sight.seat & 1:
        return "You are out of this game."
    return "Your team is chosen. The others are still choosing." if table.prompt == TEAM else "It is not your move."


def expected(sight: Sight) -> str:
    return _EXPECTED[sight.table.prompt][1]


def _might_start(sight: Sight) -> bool:
    return powers.can_start(sight.table, at_hand(sight.table).copy(), sight.own)


def attack_card(sight: Sight, card: int) -> str:
    board = sight.board
    if not board.active() & TEAMS[sight.seat]:
        return "All your Characters are stunned, so none can attack."
    if card == TEAM_UP and not board.may_team_up(sight.seat):
        return NEEDS_TWO
    return "" if board.affected("attack") & ~TEAMS[sight.seat] else "No rival Character can be attacked."


def fighter(sight: Sight, spot: int) -> str:
    if spot // TEAM_SPOTS != sight.seat:
        return "First choose which of your own Characters attacks."
    return f"{opening(named(sight, spot))} is stunned, and cannot attack." if sight.board.stunned >> spot & 1 else ""


def defender(sight: Sight, spot: int) -> str:
    if not sight.board.standing >> spot & 1:
        return "Nobody stands in that spot."
    if spot // TEAM_SPOTS == sight.seat:
        return "Attack a rival, not your own team."
    return f"A Power keeps {named(sight, spot)} from being attacked."


def power(sight: Sight, spot: int) -> str:
    """Why a Power cannot be used at all, or nothing if only the target is wrong."""
    board = sight.board
    card = board.card_at(spot)
    bit = 1 << spot
    if board.stunned & bit:
        return f"Your {card.name} is stunned, and has no Power."
    if board.depowered & bit:
        return f"The Power of your {card.name} has been switched off."
    if board.groggy & bit:
        return f"Your {card.name} was just revived, and has no Power until your next turn."
    if "passive-power" in card.marks:
        return f"{card.power_name} is passive: it works by itself. To attack, start with a Smash or a Team-Up."
    if powers.aims(sight.table, powers.resolution(board, card, sight.seat, NOWHERE), sight.own):
        return ""
    step = card.steps[0]
    if step.named != NO_CARD:
        return f"{sight.cards[step.named].name} is not in your Character Stack."
    if step.verb in ("draw", "search", "salvage") and len(sight.own.hand) >= HAND_LIMIT:
        return f"No hand may hold more than {HAND_LIMIT} cards."
    piles = {"discard": "hand", "search": "Deck", "salvage": "discard pile"}
    if step.verb in piles and step.who == "you" and card.choose is None:
        return f"Your {piles[step.verb]} has no card for {card.power_name}."
    if step.verb == "discard" and not targeting.matching(sight.table, sight.own.hand, step):
        return f"Your hand has no card to pay for {card.power_name}."
    return f"{card.power_name} has nobody to work on."


def play(sight: Sight, card: Card) -> str:
    """Why a Story or a Super cannot be played at all, or nothing if only the target is wrong."""
    if card.kind not in ("story", "super"):
        return f"A {card.name} needs a fighter and a target."
    if legal.playable_at(sight.table, card, sight.seat):
        return ""
    if card.kind == "super":
        return f"This Super needs {sight.cards[card.character].name} on your team."
    return "This Story has nobody to choose."


def target(sight: Sight, card: Card, spot: int) -> str:
    """Why a card that can be used cannot be used on this."""
    table = sight.table
    if card.kind == "character":
        fits = powers.aims(table, powers.resolution(sight.board, card, sight.seat, NOWHERE), sight.own)
    else:
        fits = legal.playable_at(table, card, sight.seat)
    if spot in fits:
        return OWN_HAND
    if fits == [NOWHERE]:
        return "It takes no target."
    if card.choose_player:
        return f"Choose a {card.choose_player} who is still in the game."
    if spot == NOWHERE or not sight.board.standing >> spot & 1:
        return "Choose a Character on the table."
    if card.kind == "story" and sight.board.having("story-proof") >> spot & 1:
        return f"Stories do not affect {named(sight, spot)}."
    if card.attacks_chosen and spot // TEAM_SPOTS != sight.seat and sight.board.having("hidden") >> spot & 1:
        return defender(sight, spot)
    return f"{card.power_name or card.name} cannot be used on {named(sight, spot)}."


def retire(sight: Sight, spot: int) -> str:
    if not sight.board.stunned >> spot & 1:
        return "Only a stunned Character can be retired."
    return f"{opening(named(sight, spot))} is stunned, and you have no reserve to retire them for."


def answer(sight: Sight, card: int) -> str:
    frame = sight.table.frames[-1]
    if card == TEAM_UP:
        return NEEDS_TWO
    if isinstance(frame, Battle) and frame.team_up:
        return "Only a Team-Up can counter a Team-Up."
    return f"Only a {sight.cards[SMASH].name} or a Team-Up will do here."


def point(sight: Sight, spot: int) -> str:
    if spot in legal.pointable(sight.table, at_hand(sight.table)):
        return OWN_HAND
    return "That is not one of the choices."
