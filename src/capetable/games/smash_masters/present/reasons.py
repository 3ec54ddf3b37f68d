"""Explains why a move is good, for hints. Each reason is a fact of the seat's view and the rules."""

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.present import labels
from capetable.games.smash_masters.present.previews import endings, previews
from capetable.games.smash_masters.rules import actions, battles, forecast, targeting
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.hands import without
from capetable.games.smash_masters.rules.intent import Intent, at_hand, read, resolution
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import CARD, HAND_LIMIT, HAND_SIZE, MAY, PLACE
from capetable.games.smash_masters.rules.spots import TEAM_SIZE, TEAM_SPOTS, TEAMS, teammates
from capetable.games.smash_masters.rules.teams import stack_of

# With more Characters than this, the rivals' are counted. The seat's own are always named.
_MOST_NAMED: Final = 3
_DOES: Final = {
    "defeated": ("defeats", "defeat"),
    "attacked": ("attacks", "attack"),
    "stunned": ("stuns", "stun"),
    "depowered": ("switches off the Power of", "switch off the Power of"),
    "unshielded": ("breaks the Shield of", "break the Shield of"),
    "benched": ("benches", "bench"),
    "revived": ("revives", "revive"),
    "shielded": ("Shields", "Shield"),
}
_BECOMES: Final = {"unshielded": "loses only a Shield", "recalled": "is benched", "left": "is defeated"}


def reason(sight: Sight, legal: list[int], action: int) -> str:
    intent = read(sight.seat, action)
    table = sight.table
    frame = table.frames[-1] if table.frames else None
    if intent.verb == "line-up":
        return _line_up(sight, action)
    if table.prompt == PLACE:
        return _place(sight, intent.target)
    if intent.verb == "attack":
        return _attack(sight, intent)
    if intent.verb == "discard":
        full = f"Your hand has more than {HAND_SIZE} cards, so none replaces it."
        drawn = full if len(sight.own.hand) > HAND_SIZE else "Discarding draws you a new card."
        return f"{_spare(sight, legal, intent.card)} {drawn}".strip()
    if intent.verb == "retire":
        return _retire(sight, intent.spot)
    if (run := resolution(table, sight.seat, intent)) is not None:
        return _effect(sight, run) + (" A Power costs no card." if intent.verb == "power" else "")
    if isinstance(frame, Battle):
        return _counter(sight, legal, frame, intent)
    if table.prompt == MAY:
        return f"Your {at_hand(table).card.name} need not use its Power, and play goes on as things stand."
    return _pick(sight, intent) if table.prompt == CARD else _demand(sight, legal, intent)


def _line_up(sight: Sight, action: int) -> str:
    starters = [sight.cards[sight.own.reserves[at]] for at in actions.ORDERS[action - actions.LINE_UP][:TEAM_SIZE]]
    held = {sight.cards[card].character for card in sight.own.hand}
    groups = (
        ("You hold a Super for {}.", [f"your {card.name}" for card in starters if card.number in held]),
        (
            "You start with an active Power on {}.",
            [f"your {card.name}" for card in starters if "active-power" in card.marks],
        ),
        (
            "You start with a passive Power on {}.",
            [f"your {card.name}" for card in starters if "passive-power" in card.marks],
        ),
    )
    facts = [words.format(_listed(names)) for words, names in groups if names]
    return " ".join(facts[:2]) or "The first three start, and the others come in as they fall."


def _place(sight: Sight, spot: int) -> str:
    near = sight.board.standing & TEAMS[sight.seat] & (1 << spot + 1 | 1 << spot >> 1)
    company = _names(sight, each(near)) if near else "nobody yet"
    return f"There your {labels.next_reserve(sight).name} stands beside {company}."


def _attack(sight: Sight, intent: Intent) -> str:
    board, target = sight.board, intent.target
    battle = Battle(intent.spot, target, intent.card == TEAM_UP, 0)
    name, fate = labels.named(sight, target), _fate(sight, battles.stake(board, battle, target, intent.spot), target)
    listeners = board.marks["attacked"] & 1 << target | board.marks["teammate-attacked"] & teammates(target)
    unless = ", unless a Power steps in" if listeners & board.powered() else ""
    if board.stunned >> target & 1:
        return f"Stunned, {name} cannot counter, and {fate}{unless}."
    if battle.team_up and not board.may_team_up(target // TEAM_SPOTS):
        return f"That team cannot Team-Up, so {name} cannot counter, and {fate}{unless}."
    answer = "a Team-Up to counter with" if battle.team_up else "a counter"
    return f"Without {answer}, {name} {fate}{unless}.{_in_reserve(sight, intent.spot, intent.card, battle.team_up)}"


def _in_reserve(sight: Sight, spot: int, played: int, team_up: bool) -> str:
    rest = without(sight.own.hand, [played])
    count = sum(card in battles.answers(sight.board, rest, spot, team_up) for card in rest)
    return f" You hold {_counted(count, 'more card')} to counter with." if count else ""


def _counter(sight: Sight, legal: list[int], battle: Battle, intent: Intent) -> str:
    due, ahead = battle.due(), battle.ahead()
    name, fate = labels.named(sight, due), _fate(sight, battles.stake(sight.board, battle, due, ahead), due)
    if intent.verb == "decline":
        return _take_the_hit(sight, legal, name, fate)
    team_up = battle.team_up or intent.card == TEAM_UP
    return f"If you take the hit, {name} {fate}.{_in_reserve(sight, due, intent.card, team_up)}"


def _demand(sight: Sight, legal: list[int], intent: Intent) -> str:
    run = at_hand(sight.table)
    spot = targeting.next_target(run)
    name, fate = labels.named(sight, spot), _fate(sight, run.card.steps[run.step].verb, spot)
    if intent.verb == "decline":
        return _take_the_hit(sight, legal, name, fate)
    return f"If you take the hit, {name} {fate}."


def _take_the_hit(sight: Sight, legal: list[int], name: str, fate: str) -> str:
    answers = {read(sight.seat, action).card for action in legal}
    count = sum(card in answers for card in sight.own.hand)
    if not count:
        return f"You hold nothing that answers it, so {name} {fate}."
    return f"Now {name} {fate}, but you keep {_counted(count, 'card')} that you could answer with."


def _fate(sight: Sight, verb: str, spot: int) -> str:
    fate = sight.board.copy().suffer(verb, spot)
    return _BECOMES.get(fate, f"is {fate}")


def _spare(sight: Sight, legal: list[int], card: int) -> str:
    if not any((other := read(sight.seat, action)).card == card and other.verb != "discard" for action in legal):
        return f"You cannot play {labels.counted(sight, card)} now."
    copies = sight.own.hand.count(card) - 1
    return f"You hold {copies} more like it." if copies else ""


def _retire(sight: Sight, spot: int) -> str:
    stack = stack_of(sight.board, sight.seat, sight.own)
    standing = len(each(sight.board.standing & TEAMS[sight.seat]))
    name = labels.opening(labels.named(sight, spot))
    state = f"{name} is stunned, and cannot fight." if sight.board.stunned >> spot & 1 else f"{name} leaves the game."
    return f"{state} Your {sight.cards[stack[0]].name} comes in, active." if stack and standing <= TEAM_SIZE else state


def _pick(sight: Sight, intent: Intent) -> str:
    if intent.verb == "decline":
        return "You take no card."
    run = at_hand(sight.table)
    card = sight.cards[intent.card]
    if card.kind == "super":
        there = sight.board.find(sight.seat, card.character) >= 0
        return f"It is the Super of {sight.cards[card.character].name}, who is {'' if there else 'not '}on your team."
    if run.card.steps[run.step].verb == "discard" or card.number <= TEAM_UP:
        rest = without(sight.own.hand, [card.number] * (run.card.steps[run.step].verb == "discard"))
        return f"Besides it, you hold {rest.count(SMASH)} Smash and {rest.count(TEAM_UP)} Team-Up."
    return "It is a Story, so it needs no Character of its own."


def _effect(sight: Sight, run: Resolution) -> str:
    sure: list[str] = []
    maybe: list[str] = []
    expected = previews(sight, endings(sight, run))
    for fate, (does, do) in _DOES.items():
        for clauses, verb, certain in ((sure, does, True), (maybe, do, False)):
            spots = [
                int(each["at"].partition(":")[2])
                for each in expected
                if (each["fate"], each["sure"]) == (fate, certain)
            ]
            if spots:
                clauses.append(f"{verb} {_names(sight, spots, len(expected) > _MOST_NAMED)}")
    sure += _orders(sight, run)
    facts = [f"It {_clauses(sure)}{_unless(sight, run)}."] * bool(sure) + [f"It may {_clauses(maybe)}."] * bool(maybe)
    return " ".join(facts) or "It harms none of your Characters as the table stands."


def _unless(sight: Sight, run: Resolution) -> str:
    """A forecast leaves out the Powers that go off on the way."""
    board = sight.board
    kinds = [] if run.card.kind == "character" else [f"rival-plays-{run.card.kind}"]
    kinds += ["defeated", "teammate-defeated"] * bool(run.card.removals)
    return ", unless a Power steps in" if any(board.marks[kind] & board.powered() for kind in kinds) else ""


def _orders(sight: Sight, run: Resolution) -> list[str]:
    """What it does to hands, Stacks and turns, however it turns out."""
    players = len(sight.hand_sizes)
    ends = [
        [_order(sight, seat, step.verb, count) for seat, step, count in future.orders]
        + ["brings a defeated Character back"] * (future.board.returned != sight.board.returned)
        for smashes in (0, forecast.PLENTY)
        for lucky in (False, True)
        for future in forecast.futures(sight.table, run, sight.seat, [smashes] * players, lucky)
    ]
    return [words for words in dict.fromkeys(ends[0]) if words and all(words in end for end in ends)]


def _order(sight: Sight, seat: int, verb: str, count: int) -> str:
    if seat != sight.seat:
        return {
            "discard": "goes after a rival’s hand",
            "mill": "runs down a rival’s Deck",
            "reveal": "shows you a rival’s hand",
            "skip-turn": "makes a rival skip a turn",
        }.get(verb, "")
    return {
        "draw": "draws you extra cards" if count and max(len(sight.own.hand), HAND_SIZE) < HAND_LIMIT else "",
        "another-turn": "gives you another turn" if seat == sight.table.turn and not sight.table.extra_turn else "",
        "skip-turn": "costs you a turn",
        "discard": "swaps cards from your hand for new ones",
        "search": "lets you search your Deck",
        "salvage": "lets you look for a card among your discards",
        "summon": "calls on your reserves",
    }.get(verb, "")


def _names(sight: Sight, spots: list[int], crowded: bool = False) -> str:
    mine = [spot for spot in spots if spot // TEAM_SPOTS == sight.seat]
    theirs = [spot for spot in spots if spot not in mine]
    if crowded and len(theirs) > 1:
        return _listed([labels.named(sight, spot) for spot in mine] + [_counted(len(theirs), "rival")])
    return _listed([labels.named(sight, spot) for spot in mine + theirs])


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _clauses(words: list[str]) -> str:
    return ", and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
