"""Checks that play can continue from a loaded position, so that damage shows when a save opens."""

from collections.abc import Iterable
from typing import Final

from capetable.core.bits import each
from capetable.core.saves import Checks, require
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules import frames, meetups
from capetable.games.squad_high.rules import position as p
from capetable.games.squad_high.rules.components import NONE
from capetable.games.squad_high.rules.day import tier_of_the_day
from capetable.games.squad_high.rules.knowledge import meetup_in_hand
from capetable.games.squad_high.rules.position import City, Hero, Position, Table

_SET_UP: Final = ("heroes", "copy", "alternates")
# The frames that can lie at the bottom of the stack in each phase that waits for anybody.
_BASES: Final[dict[str, tuple[type, ...]]] = {
    "turns": (frames.Turn,),
    "getaway": (frames.LastCall,),
    "grades": (frames.LastCall,),
    "showdown": (frames.Laundry, frames.Showdown),
}


def check(position: Position) -> None:
    """Raise a `ValueError` that names the first fault. Counting the components is left to `inventory`."""
    table = position.table
    require(_players(table))
    for hero in table.heroes:
        require(_hero(table, hero))
    for city in table.cities:
        require(_city(table, city))
    if not all(_is_sound(table, frame) for frame in table.frames):
        raise ValueError("a turn, a fight or a Meetup is out of range")
    require(_secrets(position))
    require(_data(table))


def _below(limit: int, numbers: Iterable[int]) -> bool:
    return all(0 <= number < limit for number in numbers)


def _players(table: Table) -> Checks:
    box = table.box
    count = len(table.players)
    traits = b.TRAITS * len(table.cities)
    seated = [player.hero < count and table.heroes[player.hero].seat == at for at, player in enumerate(table.players)]
    yield all(seated), "its players and boards do not match"
    named = [table.leader, *(hero for pair in table.swaps for hero in pair), *(wish[0] for wish in table.wishes)]
    yield _below(count, named) and not (table.waiting | table.people) >> count, "it names a hero that is not there"
    yield all(task < len(box.crimes) * 2 and take < 2 for _, task, take in table.wishes), "a wish is out of range"
    yield not table.seen_by_all >> traits, "a trait that is not there was seen"
    for seat, player in enumerate(table.players):
        known = NONE <= player.student < len(box.students) and NONE <= player.power < len(box.powers)
        dealt = not player.students_dealt >> len(box.students) and not player.powers_dealt >> len(box.powers)
        yield known and dealt, f"seat {seat} has a Student ID or a Power that is not there"
        yield table.phase in _SET_UP or NONE not in (player.student, player.power), f"seat {seat} has no hero"
        yield not player.seen >> traits and not player.looking & ~player.seen, f"seat {seat} sees what is not there"
        placed = 0 <= player.double < p.DOUBLE_CITY * len(table.cities)
        yield placed or player.double in (p.NO_DOUBLE, p.ON_CARD), "a Time Double is nowhere"
        yield len(player.dice) <= b.STORED_DICE, f"seat {seat} has stored too many dice"


def _hero(table: Table, hero: Hero) -> Checks:
    box = table.box
    yield hero.health <= box.health and len(hero.schoolwork) <= len(box.grades), "a player board is out of range"
    yield not (hero.hand | hero.laundry) >> len(box.costumes), "a hero has a Costume that is not there"
    yield not hero.cubed >> b.TRAITS, "a memory cube is on no trait"
    crimes = table.cities[hero.city].crimes
    for token in hero.tokens:
        on_crime = token >= p.ON_TASK and (token - p.ON_TASK) // 2 in crimes
        yield token < len(box.icons) or 0 <= token - p.ROOFTOPS < b.NEIGHBORHOODS or on_crime, "a token is nowhere"
    unplayed = hero.tokens[_tokens_begun(table, hero.number) :]
    yield set(unplayed) <= {p.UPRIGHT, p.SIDEWAYS}, "a token was played before its turn"


def _tokens_begun(table: Table, hero: int) -> int:
    """How many of a hero's tokens have had their turn today, or are having it."""
    count = len(table.heroes)
    laps = (table.step + count - 1 - (hero - table.leader) % count) // count
    return table.time * 2 + min(laps, 2)


def _city(table: Table, city: City) -> Checks:
    box = table.box
    masks = [
        (city.class_deck, box.class_count),
        (city.meetup_deck, len(box.meetups)),
        (city.costume_deck, len(box.costumes)),
        (city.crime_deck, len(box.crimes)),
        (city.damaged_locations, len(box.locations)),
        (city.damaged_classmates | city.sweethearts, b.CLASSMATES),
        (city.sides, b.CLASSMATES * (3 if len(box.faces) > 2 * b.CLASSMATES else 1)),
        (city.face_up, b.TRAITS),
        (city.rifts, b.NEIGHBORHOODS if len(table.cities) > 1 else 0),
        (city.taken, len(box.icons)),
    ]
    yield not any(mask >> size for mask, size in masks), "a city holds something that is not in the box"
    yield len(city.classes) == city.squad.classes and _below(box.class_count, city.classes), "its Classes are wrong"
    yield _below(len(box.crimes), city.crimes), "a Crime is not in the box"
    yield all(city.face(seat) < len(box.faces) for seat in range(b.CLASSMATES)), "a Classmate is not in the box"
    yield not city.open_tasks & ~sum(3 << crime * 2 for crime in set(city.crimes)), "a task is on no Crime"
    standing = [token for number in city.heroes for token in table.heroes[number].tokens if 0 <= token < p.ROOFTOPS]
    standing += [one.double % p.DOUBLE_CITY for one in table.players if one.double // p.DOUBLE_CITY == city.number]
    yield sorted(standing) == each(city.taken), "its tokens are not on the spaces that are taken"
    yield bool(city.supply or table.ending), "the game goes on with no damage token left"
    yield set(city.friends) <= {NONE, *city.heroes}, "a Classmate has a friend from nowhere"
    yield len(city.clues) == sum(rumors <= city.rumors for rumors in city.squad.clues_at), "its Clues are miscounted"
    yield NONE <= city.villain < b.CLASSMATES, "its villain is no Classmate"
    yield (city.villain != NONE) == (len(city.clues) == len(box.clue_decks)), "its villain does not fit its Clues"
    yield city.villain != NONE or not city.finished, "a city is saved from no villain"


def _is_sound(table: Table, frame: frames.Frame) -> bool:
    if isinstance(frame, frames.LastCall):
        return not frame.passed >> len(table.players)
    if isinstance(frame, frames.Showdown):
        return frame.city < len(table.cities) and _is_sound_showdown(table, frame, table.cities[frame.city])
    if frame.hero >= len(table.heroes):
        return False
    if isinstance(frame, frames.Turn):
        in_hand = table.heroes[frame.hero].tokens[frame.token] in (p.UPRIGHT, p.RETURNED)
        due = table.time * 2 <= frame.token < _tokens_begun(table, frame.hero)
        return frame is table.frames[0] and due and (frame.acted or in_hand)
    if isinstance(frame, frames.Icon):
        # A Meetup takes a space, so it is never given.
        given = frame.icon < b.MEETUP or b.CHAT_ANY <= frame.icon < b.NIGHT_TOKEN
        below = table.frames[table.frames.index(frame) - 1]
        return given and not frame.visited >> b.CLASSMATES and (not frame.visited or isinstance(below, frames.Bonus))
    if isinstance(frame, frames.Meetup):
        return _is_sound_meetup(table, frame)
    if isinstance(frame, frames.Fight):
        return _is_sound_fight(table, frame)
    return True


def _is_sound_showdown(table: Table, frame: frames.Showdown, city: City) -> bool:
    tasks = {task for clue in city.clues for task in table.box.clues[clue].tasks}
    heroes = sum(1 << hero for hero in city.heroes)
    return (
        city.villain != NONE
        and set(frame.tasks) <= tasks
        and not frame.veterans & ~heroes
        and len(frame.tasks) + frame.veterans.bit_count() == len(city.heroes)
    )


def _is_sound_meetup(table: Table, frame: frames.Meetup) -> bool:
    count = len(table.players)
    if frame is not meetup_in_hand(table) or frame.classmate >= b.CLASSMATES:
        return False
    if not (frame.card == NONE if table.group_chat else 0 <= frame.card < len(table.box.meetups)):
        return False
    asking = frame.stage in ("suggest", "answer")
    return (
        table.cities[table.heroes[frame.hero].city].friends[frame.classmate] == NONE
        and _below(3, frame.turned)
        and len(set(frame.turned)) == len(frame.turned) <= 3 - asking
        and (table.group_chat or frame.turned == table.box.meetups[frame.card].types[: len(frame.turned)])
        and (frame.stage != "goodbye" or bool(frame.turned))
        and not frame.heard >> count
        and _below(count, frame.suggesters)
        and (not frame.suggesters or (asking and not table.group_chat))
    )


def _is_sound_fight(table: Table, fight: frames.Fight) -> bool:
    box = table.box
    count = len(table.heroes)
    city = table.cities[table.heroes[fight.hero].city]
    if fight.neighborhood == NONE:
        on_the_table = any(fight.task in box.clues[clue].tasks for clue in city.clues)
    else:
        on_the_table = fight.task // 2 in city.crimes and box.crimes[fight.task // 2].neighborhood == fight.neighborhood
    return (
        on_the_table
        and len(fight.dice) == box.tasks[fight.task].dice
        and not (fight.stopped | fight.suffered) >> len(fight.dice)
        and not (fight.veterans | fight.passed | fight.converted | fight.focused) >> count
        and all(hero < count and card < len(box.costumes) for hero, card in fight.plays)
        and all(
            hero < count and what in ("stop", *b.ABILITIES) and (NONE if what == "stop" else 0) <= value < 4
            for hero, what, value in fight.extras
        )
    )


def _secrets(position: Position) -> Checks:
    table = position.table
    box = table.box
    secrets = position.secrets
    cities = len(table.cities)
    sizes = len(secrets.traits), len(secrets.clues), len(secrets.tucked)
    yield sizes == (b.TRAITS * cities, cities, cities), "its secrets are not those of its cities"
    yield _below(b.SYMBOLS, secrets.traits + secrets.suggested), "a trait has no symbol"
    for city, clues, tucked in zip(table.cities, secrets.clues, secrets.tucked, strict=True):
        dealt = len(clues) == len(box.clue_decks) and all(map(list.__contains__, box.clue_decks, clues))
        yield dealt and clues[: len(city.clues)] == city.clues, "its Clues are not a Villain, a Scheme and a Motive"
        possible = each(city.crime_deck & tier_of_the_day(box, table.day))
        to_come = all(crime in possible and box.crimes[crime].time > table.time for crime in tucked)
        yield to_come and len(set(tucked)) == len(tucked) == city.tucked, "its Crimes to come are not the Day's"
    meetup = meetup_in_hand(table)
    yield len(secrets.suggested) == (len(meetup.suggesters) if meetup else 0), "a suggestion came from nobody"
    wrong = meetup is not None and meetup.stage == "goodbye"
    yield 0 <= secrets.guess < b.SYMBOLS if wrong else secrets.guess == NONE, "an answer belongs to no Meetup"


def _data(table: Table) -> Checks:
    if table.ending:
        yield not table.waiting, "the game is over, yet waits for a move"
        return
    yield bool(table.waiting), "it waits for nobody"
    yield not all(city.finished for city in table.cities), "the game goes on with no villain left"
    yield 1 <= table.day <= max(city.squad.days for city in table.cities), "its Day is out of range"
    if table.phase in _SET_UP:
        yield not table.frames and not table.swaps, "play has begun before the heroes are chosen"
        yield _is_choosing(table), "it is unclear who has a hero"
        return
    yield bool(table.frames) and isinstance(table.frames[0], _BASES.get(table.phase, ())), "its Day is at no known step"
    yield table.phase == "turns" or table.phase == "getaway" or table.time == b.NIGHT, "its Day ends before Night"
    yield not table.waiting & ~_askable(table, table.frames[-1]), "nothing on the table asks for this move"


def _is_choosing(table: Table) -> bool:
    """Prime chooses first; then each Alternate copies one card, and chooses the other."""
    if table.phase != "heroes" and len(table.cities) == 1:
        return False
    # What each city's players lack before and after the choice at hand.
    steps = {"heroes": [(2, 0), (2, 2)], "copy": [(0, 0), (2, 1)], "alternates": [(0, 0), (1, 0)]}[table.phase]
    for seat, player in enumerate(table.players):
        before, after = steps[table.heroes[seat].city]
        waited_for = table.waiting >> seat & 1
        lacks = (player.student, player.power).count(NONE)
        if player.hero != seat or lacks != (before if waited_for else after) or (waited_for and before == after):
            return False
    return True


def _askable(table: Table, top: frames.Frame) -> int:
    """The seats that the frame on top could be waiting for."""
    everyone = (1 << len(table.players)) - 1
    if isinstance(top, frames.LastCall):
        return everyone & ~top.passed
    if isinstance(top, frames.Showdown):
        return table.seats_in(top.city) if top.begun and top.tasks else 0
    own = 1 << table.heroes[top.hero].seat
    if isinstance(top, frames.Fight) and top.stage == "helpers":
        return everyone & ~own
    if isinstance(top, frames.Meetup) and top.stage in ("suggest", "answer"):
        if not meetups.askable(table, top):
            return 0
        return own if top.stage == "answer" else 0 if table.group_chat else everyone & ~own & ~top.heard
    return own if not isinstance(top, frames.Laundry) or top.count else 0
