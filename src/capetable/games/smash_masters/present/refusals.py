"""Explains why a move is not allowed. Call these functions only for moves that the rules have refused."""

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.present.labels import owned_name
from capetable.games.smash_masters.rules import legal, powers, targeting
from capetable.games.smash_masters.rules.board import HAND_LIMIT
from capetable.games.smash_masters.rules.cards import NO_CARD, SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Battle
from capetable.games.smash_masters.rules.intent import current_effect, decode_action
from capetable.games.smash_masters.rules.knowledge import Knowledge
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
)
from capetable.games.smash_masters.rules.spots import NOBODY, NOWHERE, TEAM_SPOTS, TEAMS

OWN_LOSS: Final = "That would put you out of the game, and you may not cause yourself to lose."
NEEDS_TWO: Final = "A Team-Up needs two active Characters on your team."

# For each prompt: the verbs that answer it, and the message for any other action.
_EXPECTED: Final = {
    TEAM: (("line-up",), "Choose your team first."),
    TURN: (("attack", "power", "play", "discard", "retire"), "It is your turn, and there is no pass: act, or discard."),
    COUNTER: (("answer",), "The battle comes first: counter, or take the hit."),
    DEMAND: (("answer",), "A Smash is demanded: play one, or take the hit."),
    PLACE: (("choose-spot",), "First choose an empty spot for your next reserve."),
    TARGET: (("choose-spot",), "The effect is waiting for you to choose."),
    CARD: (("pick",), "The effect is waiting for you to pick a card."),
    MAY: (("accept",), "Say first whether you use the Power."),
    OPTION: ((), "The effect is waiting for you to choose one of its options."),
    REACT: ((), "Only a card that answers this moment can be played now. Play one, or pass."),
}


def refusal(known: Knowledge, legal_actions: list[int], action: int) -> str:
    if not legal_actions:
        return no_actions(known)
    table = known.table
    intent = decode_action(known.seat, action)
    verbs, expected = _EXPECTED[table.prompt]
    if intent.card >= len(known.cards):
        return f"{action} is not an action in this game."
    if table.prompt == DEMAND and intent.verb == "decline":
        return OWN_LOSS
    if intent.verb not in verbs:
        return expected
    if intent.card != NO_CARD and intent.verb != "pick" and intent.card not in known.own.hand:
        return f"{known.cards[intent.card].name} is not in your hand."
    if intent.spot != NOWHERE and not known.board.standing >> intent.spot & 1:
        return "You have no Character in that spot."
    match intent.verb:
        case "attack":
            return attack_card(known, intent.card) or fighter(known, intent.spot) or defender(known, intent.target)
        case "power":
            return power(known, intent.spot) or target(
                known, known.board.card_at(intent.spot), intent.target, intent.spot
            )
        case "play":
            return play(known, known.cards[intent.card]) or target(known, known.cards[intent.card], intent.target)
        case "retire":
            return retire(known, intent.spot)
        case "answer":
            return answer(known, intent.card)
        case "choose-spot" if table.prompt == TARGET:
            return choose_spot(known, intent.target)
        case "pick":
            return "That card is not one that this effect can take."
        case "accept":
            effect = current_effect(table)
            able = effect.stage != "offered" or powers.aims(table, effect.copy(), known.own)
            return OWN_LOSS if able else "That Power would do nothing now."
    return expected


def no_actions(known: Knowledge) -> str:
    """Explains why a seat has no action at all."""
    table = known.table
    if table.prompt == OVER:
        return "The game is over."
    if known.seat == NOBODY:
        return "You are watching this game."
    if not table.playing >> known.seat & 1:
        return "You are out of this game."
    return "Your team is chosen. The others are still choosing." if table.prompt == TEAM else "It is not your move."


def expected(known: Knowledge) -> str:
    return _EXPECTED[known.table.prompt][1]


def attack_card(known: Knowledge, card: int) -> str:
    board = known.board
    if not board.active() & TEAMS[known.seat]:
        return "All your Characters are stunned, so none can attack."
    if board.bans(known.seat, known.cards[card]):
        return _banned(known.cards[card])
    if card == TEAM_UP and not board.may_team_up(known.seat):
        return NEEDS_TWO
    fighters = each(board.attackers() & TEAMS[known.seat])
    if not fighters:
        return "An effect keeps your Characters from attacking."
    return (
        ""
        if any(board.defenders(spot, card == TEAM_UP) for spot in fighters)
        else "No rival Character can be attacked."
    )


def _banned(card: Card) -> str:
    return f"An effect keeps you from playing a {card.kind.title()} just now."


def fighter(known: Knowledge, spot: int) -> str:
    if spot // TEAM_SPOTS != known.seat:
        return "First choose which of your own Characters attacks."
    name = known.board.card_at(spot).name
    if known.board.stunned >> spot & 1:
        return f"Your {name} is stunned, and cannot attack."
    return "" if known.board.attackers() >> spot & 1 else f"An effect keeps your {name} from attacking."


def defender(known: Knowledge, spot: int) -> str:
    if not known.board.standing >> spot & 1:
        return "Nobody stands in that spot."
    if spot // TEAM_SPOTS == known.seat:
        return "Attack a rival, not your own team."
    return f"A Power keeps {owned_name(known, spot)} from being attacked."


def power(known: Knowledge, spot: int) -> str:
    """Explains why a Power cannot be used at all. It returns "" if only the target is wrong."""
    board = known.board
    card = board.card_at(spot)
    bit = 1 << spot
    if not board.powered() & bit:
        if board.stunned & bit & ~board.flags["while-stunned"]:
            return f"Your {card.name} is stunned, and has no Power."
        if board.groggy & bit & ~board.depowered & ~board.flags["while-stunned"]:
            return f"Your {card.name} was just revived, and has no Power until your next turn."
        return f"The Power of your {card.name} has been switched off."
    if "active-power" not in card.flags:
        return f"{card.power_name} is passive: it works by itself. To attack, start with a Smash or a Team-Up."
    if board.is_spent(known.seat, card):
        return f"{card.power_name} can be used only once a {card.once}."
    if powers.usable_at(known.table, spot, known.own):
        return ""
    if (
        card.costs
        and not card.chooses
        and not powers.can_pay(known.table, powers.power_resolution(board, spot, NOWHERE), known.own)
    ):
        return f"You cannot pay for {card.power_name}."
    step = card.steps[card.costs]
    if step.named != NO_CARD:
        return f"{known.cards[step.named].name} is not in your Character Stack."
    if step.verb in ("draw", "search", "salvage") and len(known.own.hand) >= HAND_LIMIT:
        return f"No hand may hold more than {HAND_LIMIT} cards."
    piles = {"discard": "hand", "search": "Deck", "salvage": "discard pile"}
    if step.verb in piles and step.who == "you" and card.choose is None:
        return f"Your {piles[step.verb]} has no card for {card.power_name}."
    if step.verb == "discard" and not targeting.matching(known.own.hand, step):
        return f"Your hand has no card to pay for {card.power_name}."
    return f"{card.power_name} has no target now."


def play(known: Knowledge, card: Card) -> str:
    """Explains why a Story or a Super cannot be played at all. It returns "" if only the target is wrong."""
    if card.kind not in ("story", "super"):
        return f"A {card.name} needs a fighter and a target."
    if powers.playable_at(known.table, card, known.seat, known.own):
        return ""
    if card.trigger is not None:
        return "This card can be played only at the moment that it names. You will be asked then."
    if known.board.bans(known.seat, card):
        return _banned(card)
    if card.costs and (card.needs == NO_CARD or known.board.find(known.seat, card.needs) != NOWHERE):
        return "You cannot pay this card’s cost now."
    if card.kind == "super":
        return f"This Super needs {known.cards[card.character].name} on your team."
    return "This Story has no target now."


def target(known: Knowledge, card: Card, spot: int, user: int = NOWHERE) -> str:
    """Explains why a usable card, or the Power of the Character in the spot `user`, cannot be used on a spot."""
    table = known.table
    if card.kind == "character":
        fits = powers.usable_at(table, user, known.own)
    else:
        fits = powers.playable_at(table, card, known.seat, known.own)
    if spot in fits:
        return OWN_LOSS
    if fits == [NOWHERE]:
        return "This move takes no target."
    if card.choose_player:
        return f"Choose a {card.choose_player} who is still in the game."
    if spot == NOWHERE or not known.board.standing >> spot & 1:
        return "Choose a Character on the table."
    if known.board.immune(card, known.seat) >> spot & 1:
        kinds = {"story": "Stories", "super": "Your Supers", "character": "Your Powers"}
        return f"{kinds[card.kind]} do not affect {owned_name(known, spot)}."
    if card.attacks_chosen and spot // TEAM_SPOTS != known.seat and known.board.with_trait("hidden") >> spot & 1:
        return defender(known, spot)
    return f"{card.power_name or card.name} cannot be used on {owned_name(known, spot)}."


def retire(known: Knowledge, spot: int) -> str:
    if not known.board.stunned >> spot & 1:
        return "Only a stunned Character can be retired."
    if known.board.binds(known.seat, "no-retiring"):
        return "An effect keeps you from retiring a Character just now."
    return f"Your {known.board.card_at(spot).name} is stunned, and you have no reserve to replace them."


def answer(known: Knowledge, card: int) -> str:
    frame = known.table.frames[-1]
    if card <= TEAM_UP and known.board.bans(known.seat, known.cards[card]):
        return _banned(known.cards[card])
    if card == TEAM_UP:
        return NEEDS_TWO
    if isinstance(frame, Battle) and frame.team_up:
        return "Only a Team-Up can counter a Team-Up."
    if card == SMASH:
        return "Only a Team-Up will do here."
    return "Only a Smash or a Team-Up will do here."


def choose_spot(known: Knowledge, spot: int) -> str:
    if spot in legal.choosable_spots(known.table, current_effect(known.table)):
        return OWN_LOSS
    return "That is not one of the choices."
