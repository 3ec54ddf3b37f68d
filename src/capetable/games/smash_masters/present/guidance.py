"""Builds a player's prompts: who must do what, what to touch next, and why other things cannot be touched."""

from typing import Final

from capetable.core.bits import each
from capetable.core.events import Phrase, listed, owned, player, sentence
from capetable.core.view import Controls, Guide
from capetable.games.smash_masters.present import labels, refusals
from capetable.games.smash_masters.present.narration import card_phrase
from capetable.games.smash_masters.rules import battles, targeting, triggers
from capetable.games.smash_masters.rules.actions import DECLINE
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.frames import Battle, Harm, Resolution
from capetable.games.smash_masters.rules.intent import Intent, current_effect, decode_action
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
    "counter": "counter for",
    "restore": "get its Power back",
    "swap": "trade places with",
    "capture": "change teams",
    "add-token": "put tokens on",
    "remove-token": "take tokens off",
    "grant": "put under this effect",
}
_PENALTIES: Final = {
    "stunned": "be stunned",
    "defeated": "be defeated",
    "unshielded": "lose its Shield",
    "resisted": "lose, unharmed",
}
# For each prompt: the line for the player who is asked, and the line for everyone else.
_STATUS: Final = {
    TURN: ("Your turn. Play a card, or use a Character.", "{seat} is taking a turn."),
    COUNTER: ("{fighter} must counter, or {fate}.", "{fighter} must counter, or {fate}."),
    DEMAND: ("{card}: {pay}, or {fighter} will {fate}.", "{card}: {fighter} needs {what}, or will {fate}."),
    PLACE: ("Choose a spot for your {card}.", "{seat} is placing a reserve."),
    TARGET: ("{card}: choose {what}.", "{card}: {seat} is choosing {what}."),
    CARD: ("{card}: pick a card to {what}.", "{card}: {seat} is picking a card to {what}."),
    MAY: ("Will {card} use {what}?", "{card} may use {what}."),
    OPTION: ("{card}: {what}.", "{card}: {seat} is deciding."),
    REACT: ("{what}You may answer with a card.", "{what}{seat} may answer with a card."),
}
# For a step that says "may", and for a demand on a player, not on a Character.
_STEP_MAY: Final = ("{card}: {what} Will you?", "{card}: {seat} is deciding.")
_PLAYER_DEMAND: Final = ("{card}: {pay}, or take the hit.", "{card}: {seat} needs {what}.")
_PAYMENTS: Final = {
    "smash": ("play a Smash", "a Smash"),
    "team-up": ("play a Team-Up", "a Team-Up"),
    "discard": ("discard a card", "a discard"),
}


def controls(known: Knowledge, actions: list[int]) -> Controls:
    status = _status(known, bool(actions))
    if known.table.prompt in (COUNTER, DEMAND, REACT) and actions == [DECLINE]:
        status.append({"text": " You have no answer."})
    return {"status": status, "guides": _guides(known, actions), "buttons": _buttons(known)}


def _buttons(known: Knowledge) -> dict[str, str]:
    table = known.table
    declines = {MAY: "No", CARD: "No card fits", TARGET: "Nobody", REACT: "Pass", TURN: "Pass"}
    buttons = {
        "do:ready": "Ready!",
        "do:play": "Play it",
        "do:power": "Use Power",
        "do:discard": "Discard",
        "do:retire": "Retire",
        "do:answer": "Play it as a Smash",
        "do:take": "Take it",
        "do:accept": "Use Power",
        "do:decline": declines.get(table.prompt, "Take the hit"),
    }
    if table.prompt in (CARD, DEMAND, MAY, OPTION, TARGET) and current_effect(table).stage in ("picking", "doing"):
        step = current_effect(table).current_step()
        buttons["do:accept"] = "Yes"
        buttons["do:take"] = {"put back": "Put it back", "put next": "Put it next", "bring back": "Bring it back"}.get(
            labels.pick_verb(step), f"{labels.pick_verb(step).capitalize()} it"
        )
        if step.demand == "discard":
            buttons["do:answer"] = "Discard it"
        if step.up_to and table.prompt in (CARD, TARGET):
            buttons["do:decline"] = "No more"
        buttons |= {f"option:{index}": text for index, text in enumerate(step.options)}
    return buttons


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
        arriving = labels.newcomer(known)
        return sentence(
            _STATUS[PLACE][0], {"card": [{"text": "newcomer"} if arriving is None else card_phrase(arriving)]}
        )
    lines = _STATUS[table.prompt]
    if table.prompt == MAY and current_effect(table).stage != "offered":
        lines = _STEP_MAY
    elif table.prompt == DEMAND and targeting.demanded_spot(current_effect(table)) == NOWHERE:
        lines = _PLAYER_DEMAND
    status = sentence(lines[not mine], {"seat": [player(table.asked)], **_details(known)})
    battle = table.frames[-1] if table.prompt == COUNTER else None
    if isinstance(battle, Battle) and battle.half_countered:
        status.append({"text": " It takes one more card."})
    elif isinstance(battle, Battle) and battles.needs_another(known.board, battle, SMASH) and not battle.team_up:
        status.append({"text": " It takes two Smashes."})
    return status


def _at_risk(known: Knowledge, spot: int, verb: str) -> dict[str, list[Phrase]]:
    board = known.board
    result = _PENALTIES.get(board.outcome(verb, spot), "suffer it")
    return {"fighter": owned(spot // TEAM_SPOTS, card_phrase(board.card_at(spot))), "fate": [{"text": result}]}


def _details(known: Knowledge) -> dict[str, list[Phrase]]:
    table = known.table
    if not table.frames:
        return {}
    frame = table.frames[-1]
    if isinstance(frame, Battle):
        return _at_risk(known, frame.due(), battles.penalty(known.board, frame, frame.due(), frame.ahead()))
    effect = current_effect(table)
    if table.prompt == REACT:
        return {"what": _occasion(known, effect)}
    if effect.stage == "offered":
        return {"card": owned(effect.seat, card_phrase(effect.card)), "what": [{"text": effect.card.power_name}]}
    card = {"card": _effect_name(effect)}
    step = effect.current_step()
    if table.prompt == DEMAND:
        pay, what = _PAYMENTS[step.demand]
        card["pay"] = [{"text": pay}]
        if step.on is not None:
            card |= _at_risk(known, targeting.next_target(effect), step.verb)
    elif table.prompt == CARD:
        what = {"arrange": "be drawn next", "arrange-stack": "come in next"}.get(step.verb) or labels.pick_verb(step)
    elif table.prompt == MAY:
        what = step.text
    elif table.prompt == OPTION:
        what = "name a Power Type" if step.verb == "name-type" else "choose one"
    elif effect.stage == "aiming":
        what = _what_to_choose(effect.card)
    else:
        what = f"a Character to {_VERBS.get(step.verb, step.verb)}"
    return card | {"what": [{"text": what}]}


def _effect_name(effect: Resolution) -> list[Phrase]:
    # The sentence continues after the name, so its "!" is dropped.
    name: Phrase = {"text": (effect.card.power_name or effect.card.name).rstrip("!"), "card": effect.card.key}
    return [name] if effect.card.kind == "story" else owned(effect.seat, name)


def _occasion(known: Knowledge, offer: Resolution) -> list[Phrase]:
    """Says what a reaction would answer, if that has yet to happen. The log has told of anything else."""
    cause = triggers.cause(known.table, offer)
    if isinstance(cause, Resolution):
        return sentence("{card} is about to take effect. ", {"card": _effect_name(cause)})
    if isinstance(cause, Harm):
        return sentence("{fighter} is about to {fate}. ", _at_risk(known, cause.spot, cause.verb))
    return []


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
    elif table.prompt == REACT:
        guides = [_guide([], "", why)]
        for number in sorted({intent.card for intent in intents if intent.verb == "play"}):
            aims = [intent.target for intent in intents if intent.card == number]
            guides += _aim_guides(known, _hand_pick(known, number), known.cards[number], aims, "Play it now?")
        return guides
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
            cost = "It does not take your turn." if card.free else "It takes your turn."
            guides += _aim_guides(known, pick, card, aims, f"Use {card.power_name.rstrip('!')}? {cost}", spot)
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


def _aim_guides(
    known: Knowledge, pick: str, card: Card, aims: list[int], confirm: str, user: int = NOWHERE
) -> list[Guide]:
    if aims == [NOWHERE]:
        return [_guide([pick], confirm)]
    spots = [] if card.choose_player else [spot for spot in each(known.board.standing) if spot not in aims]
    why = {f"spot:{spot}": refusals.target(known, card, spot, user) for spot in spots}
    ask = f"{(card.power_name or card.name).rstrip('!')}: choose {_what_to_choose(card)}."
    return [_guide([pick], ask, why), _guide([pick, "*"], confirm.replace(", or discard it?", "?"))]
