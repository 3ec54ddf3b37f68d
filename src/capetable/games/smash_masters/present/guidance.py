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
from capetable.games.smash_masters.rules.intent import Intent, at_hand, read
from capetable.games.smash_masters.rules.knowledge import Sight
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
_OR_ELSE: Final = {"stun": "be stunned", "knock-down": "be stunned", "flip": "be stunned", "defeat": "be defeated"}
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


def controls(sight: Sight, actions: list[int]) -> Controls:
    status = _status(sight, bool(actions))
    if sight.table.prompt in (COUNTER, DEMAND) and len(actions) == 1:
        status.append({"text": " You have no answer."})
    return {"status": status, "guides": _guides(sight, actions), "buttons": _buttons(sight)}


def _buttons(sight: Sight) -> dict[str, str]:
    decline = {MAY: "No", CARD: "No card fits"}.get(sight.table.prompt, "Take the hit")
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


def _status(sight: Sight, mine: bool) -> list[Phrase]:
    table = sight.table
    if table.prompt == OVER:
        return [{"text": "The game is over."}]
    if table.prompt == TEAM:
        choosing = listed([player(seat) for seat in each(table.choosing)])
        return (
            [{"text": _LINE_UP[0]}] if mine else sentence("Waiting for {seats} to choose a team.", {"seats": choosing})
        )
    if table.prompt == PLACE and mine:
        return sentence(_STATUS[PLACE][0], {"card": [card_phrase(labels.next_reserve(sight))]})
    return sentence(_STATUS[table.prompt][not mine], {"seat": [player(table.asked)], **_details(sight)})


def _details(sight: Sight) -> dict[str, list[Phrase]]:
    table = sight.table
    board = sight.board
    if not table.frames:
        return {}

    def at_risk(spot: int, verb: str) -> dict[str, list[Phrase]]:
        shielded = board.shielded >> spot & 1 and verb in _OR_ELSE
        fate = "lose its Shield" if shielded else _OR_ELSE.get(verb, "suffer it")
        return {"fighter": owned(spot // TEAM_SPOTS, card_phrase(board.card_at(spot))), "fate": [{"text": fate}]}

    frame = table.frames[-1]
    if isinstance(frame, Battle):
        return at_risk(frame.due(), battles.stake(board, frame, frame.due(), frame.ahead()))
    run = at_hand(table)
    if table.prompt == MAY:
        return {"card": owned(run.seat, card_phrase(run.card)), "what": [{"text": run.card.power_name}]}
    # The name runs on into the line, so it loses its "!".
    name: Phrase = {"text": (run.card.power_name or run.card.name).rstrip("!"), "card": run.card.key}
    card = {"card": [name] if run.card.kind == "story" else owned(run.seat, name)}
    step = run.card.steps[run.step]
    if table.prompt == DEMAND:
        return card | at_risk(targeting.next_target(run), step.verb)
    if table.prompt == CARD:
        what = "discard" if step.verb == "discard" else "take"
    elif run.stage == "aiming":
        what = _wanted(run.card)
    else:
        what = f"a Character to {_VERBS.get(step.verb, step.verb)}"
    return card | {"what": [{"text": what}]}


def _wanted(card: Card) -> str:
    return f"a {card.choose_player or 'Character'}"


def _guide(after: list[str], ask: str, why_not: dict[str, str] | None = None) -> Guide:
    return {"after": after, "ask": ask, "why_not": {pick: why for pick, why in (why_not or {}).items() if why}}


def _guides(sight: Sight, actions: list[int]) -> list[Guide]:
    """The `*` in a `why_not` answers for whatever has no reason of its own."""
    table = sight.table
    if not actions:
        return [_guide([], "", {"*": refusals.idle(sight)})]
    if table.prompt == TEAM:
        why = {"*": refusals.expected(sight)}
        return [_guide(["*"] * count, ask, why) for count, ask in enumerate(_LINE_UP)]
    intents = [read(sight.seat, action) for action in actions]
    if table.prompt == TURN:
        return _turn_guides(sight, intents)
    why = {"*": refusals.expected(sight)}
    if table.prompt in (COUNTER, DEMAND):
        usable = {intent.card for intent in intents}
        why |= {_hand(sight, card): refusals.answer(sight, card) for card in sight.own.hand if card not in usable}
    elif table.prompt == TARGET:
        lit = {intent.target for intent in intents}
        why |= {f"spot:{spot}": refusals.point(sight, spot) for spot in each(sight.board.standing) if spot not in lit}
    return [_guide([], "", why)]


def _hand(sight: Sight, card: int) -> str:
    return f"hand:{sight.cards[card].key}"


def _turn_guides(sight: Sight, intents: list[Intent]) -> list[Guide]:
    board = sight.board
    standing = each(board.standing)
    start = {"*": "To attack, start with a Smash or a Team-Up from your hand."}
    guides = []

    for spot in [spot for spot in standing if spot // TEAM_SPOTS == sight.seat]:
        card = board.card_at(spot)
        pick = f"spot:{spot}"
        if aims := [intent.target for intent in intents if intent.verb == "power" and intent.spot == spot]:
            guides += _aim_guides(sight, pick, card, aims, f"Use {card.power_name.rstrip('!')}? It takes your turn.")
        elif Intent("retire", spot=spot) in intents:
            guides.append(_guide([pick], f"Retire your {card.name} to the Defeated Pile? It takes your turn."))
        elif board.stunned >> spot & 1:
            start[pick] = refusals.retire(sight, spot)
        else:
            start[pick] = refusals.power(sight, spot) or refusals.OWN_HAND

    for number in sorted(set(sight.own.hand)):
        card = sight.cards[number]
        pick = _hand(sight, number)
        if aims := [intent.target for intent in intents if intent.verb == "play" and intent.card == number]:
            guides += _aim_guides(sight, pick, card, aims, "Play it, or discard it?")
        elif number > TEAM_UP:
            guides.append(_guide([pick], f"{refusals.play(sight, card) or refusals.OWN_HAND} You can discard it."))
        elif why := refusals.attack_card(sight, number):
            guides.append(_guide([pick], f"{why} You can discard it."))
        else:
            fighters = {f"spot:{spot}": refusals.fighter(sight, spot) for spot in standing}
            lit = {intent.target for intent in intents if intent.verb == "attack"}
            defenders = {f"spot:{spot}": refusals.defender(sight, spot) for spot in standing if spot not in lit}
            guides.append(_guide([pick], "Who leads the Team-Up?" if number == TEAM_UP else "Who attacks?", fighters))
            guides.append(_guide([pick, "*"], "Which rival Character do they attack?", defenders))
    return [_guide([], "", start), *guides]


def _aim_guides(sight: Sight, pick: str, card: Card, aims: list[int], confirm: str) -> list[Guide]:
    if aims == [NOWHERE]:
        return [_guide([pick], confirm)]
    spots = [] if card.choose_player else [spot for spot in each(sight.board.standing) if spot not in aims]
    why = {f"spot:{spot}": refusals.target(sight, card, spot) for spot in spots}
    ask = f"{(card.power_name or card.name).rstrip('!')}: choose {_wanted(card)}."
    return [_guide([pick], ask, why), _guide([pick, "*"], confirm.replace(", or discard it?", "?"))]
