"""Explains why a move is good, for hints. Each reason is a fact of the seat's view and the rules."""

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.present import labels
from capetable.games.smash_masters.present.labels import joined
from capetable.games.smash_masters.present.previews import CHANGE_VERBS, all_scenarios, previews
from capetable.games.smash_masters.rules import actions, battles, forecast, targeting, triggers
from capetable.games.smash_masters.rules.board import HAND_LIMIT, HAND_SIZE
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.hands import without
from capetable.games.smash_masters.rules.intent import Intent, current_effect, decode_action, resolution
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import CARD, MAY, PLACE, REACT, TURN
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS, TEAMS
from capetable.games.smash_masters.rules.teams import stack_of

# If an effect hits more Characters than this, the rivals' are counted and only the seat's own are named.
_MAX_NAMED: Final = 3
_BECOMES: Final = {
    "unshielded": "loses only a Shield",
    "recalled": "is benched",
    "left": "is defeated",
    "resisted": "is unharmed",
    "": "is affected",
}


def reason(known: Knowledge, legal: list[int], action: int) -> str:
    intent = decode_action(known.seat, action)
    table = known.table
    frame = table.frames[-1] if table.frames else None
    if intent.verb == "line-up":
        return _line_up(known, action)
    if table.prompt == PLACE:
        return _place(known, intent.target)
    if intent.verb == "attack":
        return _attack(known, intent)
    if intent.verb == "discard":
        size = known.board.hand_size(known.seat)
        full = f"Your hand has more than {size} cards, so none replaces it."
        drawn = full if len(known.own.hand) > size else "Discarding draws you a new card."
        return f"{_why_discard(known, legal, intent.card)} {drawn}".strip()
    if intent.verb == "retire":
        return _retire(known, intent.spot)
    if (effect := resolution(table, known.seat, action)) is not None:
        return _effect(known, effect) + (" A Power costs no card." if intent.verb == "power" else "")
    if table.prompt in (TURN, REACT):
        return "You play no card, and play goes on as things stand."
    if isinstance(frame, Battle):
        return _counter(known, legal, frame, intent)
    if table.prompt == MAY:
        return f"Your {current_effect(table).card.name} need not use its Power, and play goes on as things stand."
    return _pick(known, intent) if table.prompt == CARD else _demand(known, legal, intent)


def _line_up(known: Knowledge, action: int) -> str:
    starters = [known.cards[known.own.reserves[at]] for at in actions.ORDERS[action - actions.LINE_UP][:TEAM_SIZE]]
    held = {known.cards[card].character for card in known.own.hand}
    groups = {
        "You hold a Super for": [card for card in starters if card.number in held],
        "You start with an active Power on": [card for card in starters if "active-power" in card.flags],
        "You start with a passive Power on": [card for card in starters if "passive-power" in card.flags],
    }
    facts = [f"{words} {joined([f'your {card.name}' for card in cards])}." for words, cards in groups.items() if cards]
    return " ".join(facts[:2]) or "The first three start, and the others come in as they fall."


def _place(known: Knowledge, spot: int) -> str:
    near = known.board.standing & TEAMS[known.seat] & (1 << spot + 1 | 1 << spot >> 1)
    neighbours = _names(known, each(near)) if near else "nobody yet"
    arriving = labels.newcomer(known)
    return f"There your {'newcomer' if arriving is None else arriving.name} stands beside {neighbours}."


def _attack(known: Knowledge, intent: Intent) -> str:
    board, target = known.board, intent.target
    battle = Battle(intent.spot, target, intent.card == TEAM_UP, 0)
    name = labels.owned_name(known, target)
    result = _result_text(known, battles.penalty(board, battle, target, intent.spot), target)
    unless = (
        ", unless a Power steps in" if triggers.powers_on(board, "attacked", target // TEAM_SPOTS, target, 0) else ""
    )
    if not battles.can_counter(board, battle):
        return f"{'Stunned' if board.stunned >> target & 1 else 'Here'}, {name} cannot counter, and {result}{unless}."
    if battle.team_up and not board.may_team_up(target // TEAM_SPOTS):
        return f"That team cannot Team-Up, so {name} cannot counter, and {result}{unless}."
    answer = "a Team-Up to counter with" if battle.team_up else "a counter"
    counters = _counters_left(known, intent.spot, target, intent.card, battle.team_up)
    return f"Without {answer}, {name} {result}{unless}.{counters}"


def _counters_left(known: Knowledge, spot: int, other: int, played: int, team_up: bool) -> str:
    rest = without(known.own.hand, [played])
    count = sum(card in battles.counter_cards(known.board, rest, Battle(other, spot, team_up, 0)) for card in rest)
    return f" You hold {_counted(count, 'more card')} to counter with." if count else ""


def _counter(known: Knowledge, legal: list[int], battle: Battle, intent: Intent) -> str:
    due, ahead = battle.due(), battle.ahead()
    name = labels.owned_name(known, due)
    result = _result_text(known, battles.penalty(known.board, battle, due, ahead), due)
    if intent.verb == "decline":
        return _take_the_hit(known, legal, name, result)
    team_up = battle.team_up or intent.card == TEAM_UP
    return f"If you take the hit, {name} {result}.{_counters_left(known, due, ahead, intent.card, team_up)}"


def _demand(known: Knowledge, legal: list[int], intent: Intent) -> str:
    effect = current_effect(known.table)
    spot = targeting.demanded_spot(effect)
    name, result = "the step", "goes ahead"
    if spot != NOWHERE:
        name, result = labels.owned_name(known, spot), _result_text(known, effect.current_step().verb, spot)
    if intent.verb == "decline":
        return _take_the_hit(known, legal, name, result)
    return f"If you take the hit, {name} {result}."


def _take_the_hit(known: Knowledge, legal: list[int], name: str, result: str) -> str:
    answers = {decode_action(known.seat, action).card for action in legal}
    count = sum(card in answers for card in known.own.hand)
    if not count:
        return f"You hold nothing that answers it, so {name} {result}."
    return f"Now {name} {result}, but you keep {_counted(count, 'card')} that you could answer with."


def _result_text(known: Knowledge, verb: str, spot: int) -> str:
    if verb in ("swap", "move", "capture"):
        return "is moved"
    result = known.board.outcome(verb, spot)
    return _BECOMES.get(result, f"is {result}")


def _why_discard(known: Knowledge, legal: list[int], card: int) -> str:
    intents = [decode_action(known.seat, action) for action in legal]
    if not any(intent.card == card and intent.verb != "discard" for intent in intents):
        return f"You cannot play {labels.with_article(known.cards[card])} now."
    copies = known.own.hand.count(card) - 1
    return f"You hold {copies} more like it." if copies else ""


def _retire(known: Knowledge, spot: int) -> str:
    stack = stack_of(known.board, known.seat, known.own)
    standing = len(each(known.board.standing & TEAMS[known.seat]))
    state = f"Your {known.board.card_at(spot).name} is stunned, and cannot fight."
    return f"{state} Your {known.cards[stack[0]].name} comes in, active." if standing <= TEAM_SIZE else state


def _pick(known: Knowledge, intent: Intent) -> str:
    if intent.verb == "decline":
        return "You take no card."
    effect = current_effect(known.table)
    discarding = effect.current_step().pile == "hand" and effect.current_seat() == known.seat
    card = known.cards[intent.card]
    if card.kind == "character":
        held = any(known.cards[number].character == card.number for number in known.own.hand)
        return f"You {'hold' if held else 'do not hold'} a Super for {card.name}."
    if card.kind == "super":
        there = known.board.find(known.seat, card.character) >= 0
        return f"It is the Super of {known.cards[card.character].name}, who is {'' if there else 'not '}on your team."
    if discarding or card.number <= TEAM_UP:
        rest = without(known.own.hand, [card.number] * discarding)
        return f"Besides it, you hold {rest.count(SMASH)} Smash and {rest.count(TEAM_UP)} Team-Up."
    return "It is a Story, so it needs no Character of its own."


def _effect(known: Knowledge, effect: Resolution) -> str:
    sure: list[str] = []
    maybe: list[str] = []
    scenarios = all_scenarios(known, effect)
    copies = any(step.verb == "replay" and step.how == "choice" for step in effect.card.steps)
    if copies and any(scenario.incomplete for scenario in scenarios):
        # The forecast follows only one of the cards that could be copied.
        return "It lets you choose which card to copy."
    expected = previews(known, scenarios)
    for result, (does, do) in CHANGE_VERBS.items():
        for clauses, verb, certain in ((sure, does, True), (maybe, do, False)):
            spots = [
                int(each["at"].partition(":")[2])
                for each in expected
                if (each["fate"], each["sure"]) == (result, certain)
            ]
            if spots:
                clauses.append(f"{verb} {_names(known, spots, len(expected) > _MAX_NAMED)}")
    sure += _player_step_clauses(known, scenarios)
    facts = [f"It {joined(sure, ', and ')}{_power_caveat(known, effect)}."] * bool(sure)
    facts += [f"It may {joined(maybe, ', and ')}."] * bool(maybe)
    return " ".join(facts) or "It harms none of your Characters as the table stands."


def _power_caveat(known: Knowledge, effect: Resolution) -> str:
    """Returns a caveat if the effect could trigger a Power, since the forecast leaves those out."""
    board = known.board
    kinds = ["uses-power" if effect.card.kind == "character" else f"plays-{effect.card.kind}"]
    kinds += ["defeated", "would-be-defeated"] * bool(effect.card.removals)
    return ", unless a Power steps in" if any(board.flags[kind] & board.powered() for kind in kinds) else ""


def _player_step_clauses(known: Knowledge, scenarios: list[forecast.Scenario]) -> list[str]:
    """Describes what an effect does to hands, Stacks and turns in every one of its scenarios."""
    ends = [
        [_player_step_clause(known, seat, step.verb, count) for seat, step, count in scenario.player_steps]
        + ["leaves an effect in force"] * (len(scenario.board.lasting) > len(known.board.lasting))
        + ["brings a defeated Character back"] * (scenario.board.returned != known.board.returned)
        for scenario in scenarios
    ]
    return [words for words in dict.fromkeys(ends[0]) if words and all(words in end for end in ends)]


def _player_step_clause(known: Knowledge, seat: int, verb: str, count: int) -> str:
    if seat != known.seat:
        return {
            "discard": "goes after a rival’s hand",
            "mill": "runs down a rival’s Deck",
            "reveal": "shows you a rival’s hand",
            "look": "shows you a rival’s cards",
            "steal": "takes from a rival’s cards",
            "swap-hands": "swaps your hand for a rival’s",
            "skip-turn": "makes a rival skip a turn",
        }.get(verb, "")
    return {
        "draw": "draws you extra cards" if count and max(len(known.own.hand), HAND_SIZE) < HAND_LIMIT else "",
        "another-turn": "gives you another turn" if seat == known.table.turn and not known.table.extra_turn else "",
        "skip-turn": "costs you a turn",
        "discard": "swaps cards from your hand for new ones",
        "search": "lets you search your Deck",
        "salvage": "lets you look for a card among your discards",
        "summon": "calls on your reserves",
        "arrange": "lets you set your next draws",
        "cancel": "stops what is about to happen",
    }.get(verb, "")


def _names(known: Knowledge, spots: list[int], crowded: bool = False) -> str:
    mine = [spot for spot in spots if spot // TEAM_SPOTS == known.seat]
    theirs = [spot for spot in spots if spot not in mine]
    if crowded and len(theirs) > 1:
        return joined([labels.owned_name(known, spot) for spot in mine] + [_counted(len(theirs), "rival")])
    return joined([labels.owned_name(known, spot) for spot in mine + theirs])


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
