"""Converts the current fight, Meetup or other prompt to JSON data for the page."""

from typing import Final, NamedTuple

from capetable.core.bits import each
from capetable.games.squad_high.present.view_types import (
    SquadAnswer,
    SquadFight,
    SquadHelper,
    SquadJob,
    SquadMeetup,
    SquadScenes,
    SquadShowdown,
)
from capetable.games.squad_high.rules import actions, frames, icons, meetups, teamwork
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.knowledge import Sight, meetup_in_hand
from capetable.games.squad_high.rules.position import RETURNED, UPRIGHT, City, Table

_PLAIN: Final = {
    frames.Icon: "icon",
    frames.Bonus: "bonus",
    frames.Prep: "prep",
    frames.LastCall: "last-call",
    frames.Showdown: "assign",
}


def prompt(sight: Sight) -> str:
    table = sight.table
    if table.ending or not table.frames:
        return "over" if table.ending else table.phase
    frame = table.frames[-1]
    if isinstance(frame, frames.Turn):
        return "after" if frame.acted else "turn"
    if isinstance(frame, frames.Laundry):
        return "lose" if frame.losing else "refresh"
    return frame.stage if isinstance(frame, frames.Fight | frames.Meetup) else _PLAIN[type(frame)]


def scenes(sight: Sight) -> SquadScenes:
    table = sight.table
    top = table.frames[-1] if table.frames and not table.ending else None
    offer = 0
    if isinstance(top, frames.Prep):
        offer = 1 << top.first | 1 << top.second
    elif isinstance(top, frames.Laundry):
        offer = icons.sortable(table.heroes[top.hero], top)
    meetup = meetup_in_hand(table)
    return {
        "prompt": prompt(sight),
        "turn": next((frame.hero for frame in table.frames if isinstance(frame, frames.Turn)), None),
        "actor": None if top is None or top.hero == NONE else top.hero,
        "icon": b.ICONS[top.icon] if isinstance(top, frames.Icon) else None,
        "offer": costumes(sight, offer),
        "fight": next((_fight(sight, frame) for frame in table.frames if isinstance(frame, frames.Fight)), None),
        "meetup": None if meetup is None else _meetup(sight, meetup),
        "showdown": next((_showdown(sight, each) for each in table.frames if isinstance(each, frames.Showdown)), None),
    }


def costumes(sight: Sight, cards: int) -> list[str]:
    return [sight.box.costumes[card].key for card in each(cards)]


def trait(sight: Sight, kind: int, symbol: int) -> str | None:
    return None if symbol == NONE else sight.box.traits[kind * b.SYMBOLS + symbol].key


def job(sight: Sight, task: int) -> SquadJob:
    box = sight.box
    if task < len(box.crimes) * 2:
        return {"card": box.crimes[task // 2].key, "index": task % 2}
    clue = next(clue for clue in box.clues if task in clue.tasks)
    return {"card": clue.key, "index": clue.tasks.index(task)}


def helpers_for(sight: Sight, city: City, task: int) -> list[SquadHelper]:
    """Who is placed to help with a task that nobody has rolled for."""
    neighborhood = sight.box.crimes[task // 2].neighborhood
    viewer = NONE if sight.seat == NONE else sight.table.players[sight.seat].hero
    fight = frames.Fight(viewer if viewer in city.heroes else city.heroes[0], task, [])
    fight.neighborhood = neighborhood
    return _helpers(sight, fight, viewer)


def _helpers(sight: Sight, fight: frames.Fight, fighter: int) -> list[SquadHelper]:
    table = sight.table
    box = sight.box
    found: list[SquadHelper] = []
    for hero in table.heroes:
        reaches = fight.veterans >> hero.number & 1 or teamwork.in_reach(table, hero, fight)
        if hero.number == fighter or not hero.health or not reaches:
            continue
        costs = box.powers[table.players[hero.seat].power].costs
        abilities = [name for name in costs if name != "dash" and table.can_pay(hero, name)]
        hand = each(hero.hand)
        if fight.dice:
            legal = teamwork.fight_actions(table, hero, fight)
            hand = [card for card in hand if _any_from(legal, actions.PLAY + card * actions.USES, actions.USES)]
            abilities = [name for name in abilities if _is_usable(name, legal, hand)]
        if fight.neighborhood == NONE or teamwork.is_near(table, hero, fight.neighborhood):
            useful = [box.costumes[card] for card in hand]
            useful = [card for card in useful if teamwork.matching(table, fight, hero, card) or _stops_or_changes(card)]
            found.append({"hero": hero.number, "costumes": [card.key for card in useful], "abilities": abilities})
        elif "change-die" in abilities:
            found.append({"hero": hero.number, "costumes": [], "abilities": ["change-die"]})
    return found


def _is_usable(ability: str, legal: list[int], hand: list[int]) -> bool:
    if ability == "beam":
        firsts = [actions.PLAY + card * actions.USES + actions.AS_BEAM for card in hand]
        return any(_any_from(legal, first, len(b.DANGERS)) for first in firsts)
    return ability in actions.ABILITY_AT and _any_from(legal, actions.ABILITY_AT[ability], actions.DETAILS)


def _any_from(legal: list[int], first: int, count: int) -> bool:
    return any(first <= action < first + count for action in legal)


def _stops_or_changes(card: b.Costume) -> bool:
    return card.second not in (NONE, b.GAIN_LIKE, b.REFRESH_ONE)


def _fight(sight: Sight, fight: frames.Fight) -> SquadFight:
    return {
        **job(sight, fight.task),
        "hero": fight.hero,
        "villain": fight.neighborhood == NONE,
        "stage": fight.stage,
        "dice": [
            {
                "pick": f"die:{b.DANGERS[face]}",
                "face": b.DANGERS[face],
                "state": "stopped"
                if fight.stopped >> die & 1
                else "suffered"
                if fight.suffered >> die & 1
                else "danger",
            }
            for die, face in enumerate(fight.dice)
        ],
        "plays": [{"hero": hero, "card": sight.box.costumes[card].key} for hero, card in fight.plays],
        "helpers": _helpers(sight, fight, fight.hero),
        "stakes": _stakes(sight, fight),
    }


class Harm(NamedTuple):
    """What the Dangers that remain would cost: actions, health and damage tokens."""

    delays: int
    bruises: int
    knocked_out: bool
    damage: int


def harm_due(table: Table, fight: frames.Fight) -> Harm:
    hero = table.heroes[fight.hero]
    left = fight.dangers()
    spare = 0 if fight.neighborhood == NONE else hero.tokens.count(UPRIGHT) + hero.tokens.count(RETURNED)
    delays = min(left.count(b.TIME), spare)
    bruises = left.count(b.BRUISE) + left.count(b.TIME) - delays
    knocked_out = 0 < hero.health <= bruises
    damage = len(left) - delays - bruises + (knocked_out and fight.neighborhood == NONE)
    return Harm(delays, bruises, knocked_out, damage)


def _stakes(sight: Sight, fight: frames.Fight) -> list[str]:
    hero = sight.table.heroes[fight.hero]
    supply = sight.table.cities[hero.city].supply
    delays, bruises, knocked_out, damage = harm_due(sight.table, fight)
    why = " (with no action to lose, Time bruises)" if fight.dangers().count(b.TIME) > delays else ""
    stakes = {
        ("a KO" if knocked_out else f"{bruises} health") + why: bruises and hero.health,
        f"{delays} action{'s' * (delays > 1)}": delays,
        "the whole game" if damage >= supply else f"{damage} of the city’s {supply} damage tokens": damage,
    }
    return [words for words, count in stakes.items() if count]


def _meetup(sight: Sight, meetup: frames.Meetup) -> SquadMeetup:
    table = sight.table
    card = None if meetup.card == NONE else sight.box.meetups[meetup.card]
    answers: list[SquadAnswer] = []
    for index, kind in enumerate(meetup.turned):
        right = meetup.stage != "goodbye" or index < len(meetup.turned) - 1
        symbol = sight.traits[meetups.token_of(table, meetup, kind)]
        answers.append(
            {
                "type": b.TRAIT_TYPES[kind],
                "prompt": card.prompts[index] if card else None,
                "right": right,
                "named": trait(sight, kind, symbol if right else sight.guess),
                "trait": trait(sight, kind, symbol),
            }
        )
    kinds = meetups.askable(table, meetup) if meetup.stage in ("suggest", "answer") else []
    return {
        "hero": meetup.hero,
        "classmate": meetup.classmate,
        "card": card.key if card else None,
        "stage": meetup.stage,
        "answers": answers,
        "prompt": card.prompts[len(answers)] if card and kinds else None,
        "types": [b.TRAIT_TYPES[kind] for kind in kinds],
        "suggestions": [
            {"seat": seat, "trait": trait(sight, kinds[0], symbol)}
            for seat, symbol in zip(meetup.suggesters, sight.suggested, strict=True)
        ],
    }


def _showdown(sight: Sight, frame: frames.Showdown) -> SquadShowdown:
    return {
        "city": frame.city,
        "tasks": [job(sight, task) for task in frame.tasks],
        "veterans": each(frame.veterans).copy(),
    }
