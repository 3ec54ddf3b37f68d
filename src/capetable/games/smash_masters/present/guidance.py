"""Builds a player's prompts: who must do what, what to touch next, and why other things cannot be touched."""

from typing import Final

from capetable.core.bits import each
from capetable.core.events import Phrase, listed, owned, player, sentence
from capetable.core.view import Controls, Guide
from capetable.games.smash_masters.present import labels, refusals
from capetable.games.smash_masters.present.narration import card_phrase
from capetable.games.smash_masters.rules import battles, targeting
from capetable.games.smash_masters.rules.cards import TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Battle
from capetable.games.smash_masters.rules.intent import Intent, current_effect, decode_action
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import CARD, COUNTER, DEMAND, MAY, OVER, PLACE, TARGET, TEAM, TURN
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS

_LINE_UP: Final = (
    "Choose your team. Who starts on the left?",
    "Who starts in the middle?",
    "Who starts on the right?",
    "Who is your first reserve?",
    "Who is your second reserve?",
    "Who is your last reserve?",
    "That is your line-up. Ready?",
)
_VERBS: Final = {
    "knock-down": "knock down",
    "dismiss": "send off",
    "unshield": "lose its Shield",
    "depower": "lose its Power",
    "recall": "bench",
    "retarget": "pull into the battle",
    "mimic": "copy",
}
_PENALTIES: Final = {"stun": "be stunned", "knock-down": "be stunned", "flip": "be stunned", "defeat": "be defeated"}
# For each prompt: the line for the player who is asked, and the line for everyone else.
_STATUS: Final = {
    TURN: ("Your turn. Play a card, or use a Character.", "{seat} is taking a turn."),
    COUNTER: ("{fighter} must counter, or {fate}.", "{fighter} must counter, or {fate}."),
    DEMAND: ("{card}: play a Smash, or {fighter} will {fate}.", "{card}: {fighter} needs a Smash, or will {fate}."),
    PLACE: ("Choose a spot for your {card}.", "{seat} is placing a reserve."),
    TARGET: ("{card}: choose {what}.", "{card}: {seat} is choosing {what}."),
    CARD: ("{card}: pick a card to {what}.", "{card}: {seat} is picking a card to {what}."),
    MAY: ("Will {card} use {what}?", "{card} may use {what}."),
}


def controls(known: Knowledge, actions: list[int]) -> Controls:
    status = _status(known, bool(actions))
    if known.table.prompt in (COUNTER, DEMAND) and len(actions) == 1:
        status.append({"text": " You have no answer."})
    return {"status": status, "guides": _guides(known, actions), "buttons": _buttons(known)}


def _buttons(known: Knowledge) -> dict[str, str]:
    decline = {MAY: "No", CARD: "No card fits"}.get(known.table.prompt, "Take the hit")
    return {
        "do:ready": "Ready!",
        "do:play": "Play it",
        "do:power": "Use Power",
        "do:discard": "Discard",
        "do:retire": "Retire",
        "do:answer": "Play it as a Smash",
        "do:take": "Take it",
        "do:accept": "Use Power",
        "do:decline": decline,
    }


def _status(known: Knowledge, mine: bool) -> list[Phrase]:
    table = known.table
    if table.prompt == OVER:
        return [{"text": "The game is over."}]
    if table.prompt == TEAM:
        choosing = listed([player(seat) for seat in each(table.choosing)])
        return (
            [{"text": _LINE_UP[0]}] if mine else sentence("Waiting for {seats} to choose a team.", {"seats": choosing})
        )
    if table.prompt == PLACE and mine:
        return sentence(_STATUS[PLACE][0], {"card": [card_phrase(labels.next_reserve(known))]})
    return sentence(_STATUS[table.prompt][not mine], {"seat": [player(table.asked)], **_details(known)})


def _details(known: Knowledge) -> dict[str, list[Phrase]]:
    table = known.table
    board = known.board
    if not table.frames:
        return {}

    def at_risk(spot: int, verb: str) -> dict[str, list[Phrase]]:
        shielded = board.shielded >> spot & 1 and verb in _PENALTIES
        result = "lose its Shield" if shielded else _PENALTIES.get(verb, "suffer it")
        return {"fighter": owned(spot // TEAM_SPOTS, card_phrase(board.card_at(spot))), "fate": [{"text": result}]}

    frame = table.frames[-1]
    if isinstance(frame, Battle):
        return at_risk(frame.due(), battles.penalty(board, frame, frame.due(), frame.ahead()))
    effect = current_effect(table)
    if table.prompt == MAY:
        return {"card": owned(effect.seat, card_phrase(effect.card)), "what": [{"text": effect.card.power_name}]}
    # The sentence continues after the name, so its "!" is dropped.
    name: Phrase = {"text": (effect.card.power_name or effect.card.name).rstrip("!"), "card": effect.card.key}
    card = {"card": [name] if effect.card.kind == "story" else owned(effect.seat, name)}
    step = effect.current_step()
    if table.prompt == DEMAND:
        return card | at_risk(targeting.next_target(effect), step.verb)
    if table.prompt == CARD:
        what = "discard" if step.verb == "discard" else "take"
    elif effect.stage == "aiming":
        what = _what_to_choose(effect.card)
    else:
        what = f"a Character to {_VERBS.get(step.verb, step.verb)}"
    return card | {"what": [{"text": what}]}


def _what_to_choose(card: Card) -> str:
    return f"a {card.choose_player or 'Character'}"


def _guide(after: list[str], ask: str, why_not: dict[str, str] | None = None) -> Guide:
    return {"after": after, "ask": ask, "why_not": {pick: why for pick, why in (why_not or {}).items() if why}}


def _guides(known: Knowledge, actions: list[int]) -> list[Guide]:
    """Lists the prompts for each sequence of picks. In `why_not`, the key `*` is the default reason."""
    table = known.table
    if not actions:
        return [_guide([], "", {"*": refusals.no_actions(known)})]
    if table.prompt == TEAM:
        why = {"*": refusals.expected(known)}
        return [_guide(["*"] * count, ask, why) for count, ask in enumerate(_LINE_UP)]
    intents = [decode_action(known.seat, action) for action in actions]
    if table.prompt == TURN:
        return _turn_guides(known, intents)
    why = {"*": refusals.expected(known)}
    if table.prompt in (COUNTER, DEMAND):
        usable = {intent.card for intent in intents}
        why |= {_hand_pick(known, card): refusals.answer(known, card) for card in known.own.hand if card not in usable}
    elif table.prompt == TARGET:
        refused = [spot for spot in each(known.board.standing) if Intent("choose-spot", target=spot) not in intents]
        why |= {f"spot:{spot}": refusals.choose_spot(known, spot) for spot in refused}
    return [_guide([], "", why)]


def _hand_pick(known: Knowledge, card: int) -> str:
    return f"hand:{known.cards[card].key}"


def _turn_guides(known: Knowledge, intents: list[Intent]) -> list[Guide]:
    board = known.board
    standing = each(board.standing)
    start = {"*": "To attack, start with a Smash or a Team-Up from your hand."}
    guides = []

    for spot in [spot for spot in standing if spot // TEAM_SPOTS == known.seat]:
        card = board.card_at(spot)
        pick = f"spot:{spot}"
        if aims := [intent.target for intent in intents if intent.verb == "power" and intent.spot == spot]:
            guides += _aim_guides(known, pick, card, aims, f"Use {card.power_name.rstrip('!')}? It takes your turn.")
        elif Intent("retire", spot=spot) in intents:
            guides.append(_guide([pick], f"Retire your {card.name} to the Defeated Pile? It takes your turn."))
        elif board.stunned >> spot & 1:
            start[pick] = refusals.retire(known, spot)
        else:
            start[pick] = refusals.power(known, spot) or refusals.OWN_LOSS

    for number in sorted(set(known.own.hand)):
        card = known.cards[number]
        pick = _hand_pick(known, number)
        if aims := [intent.target for intent in intents if intent.verb == "play" and intent.card == number]:
            guides += _aim_guides(known, pick, card, aims, "Play it, or discard it?")
        elif number > TEAM_UP:
            guides.append(_guide([pick], f"{refusals.play(known, card) or refusals.OWN_LOSS} You can discard it."))
        elif why := refusals.attack_card(known, number):
            guides.append(_guide([pick], f"{why} You can discard it."))
        else:
            fighters = {f"spot:{spot}": refusals.fighter(known, spot) for spot in standing}
            allowed = {intent.target for intent in intents if intent.verb == "attack"}
            defenders = {f"spot:{spot}": refusals.defender(known, spot) for spot in standing if spot not in allowed}
            guides.append(_guide([pick], "Who leads the Team-Up?" if number == TEAM_UP else "Who attacks?", fighters))
            guides.append(_guide([pick, "*"], "Which rival Character do they attack?", defenders))
    return [_guide([], "", start), *guides]


def _aim_guides(known: Knowledge, pick: str, card: Card, aims: list[int], confirm: str) -> list[Guide]:
    if aims == [NOWHERE]:
        return [_guide([pick], confirm)]
    spots = [] if card.choose_player else [spot for spot in each(known.board.standing) if spot not in aims]
    why = {f"spot:{spot}": refusals.target(known, card, spot) for spot in spots}
    ask = f"{(card.power_name or card.name).rstrip('!')}: choose {_what_to_choose(card)}."
    return [_guide([pick], ask, why), _guide([pick, "*"], confirm.replace(", or discard it?", "?"))]
