"""Resolving icons: Study, Prep, Patrol, Heal, Like, and a Classmate's Help."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import meetups, supplies
from capetable.games.squad_high.rules.actions import DRAW, HELP, MEET, NO_CHOICE, PEEK, TAKE_BACK
from capetable.games.squad_high.rules.constants import CHAT, CHAT_ANY, HEAL, LIKE, MARK, NONE, PATROL, SPECIAL
from capetable.games.squad_high.rules.frames import Bonus, Icon, Laundry, Meetup, Prep
from capetable.games.squad_high.rules.options import options
from capetable.games.squad_high.rules.position import Hero, Position
from capetable.games.squad_high.rules.villain import give_help


def resolve(position: Position, hero: Hero, icon: int, option: int, visited: int) -> None:
    table = position.table
    if option < DRAW:
        hero.schoolwork.remove(option)
        hero.marks = [*hero.marks, option]
        position.events.append((EVERYONE, "studied", hero.seat, option))
    elif option < TAKE_BACK:
        prep(position, hero, option - DRAW, 2)
    elif option == TAKE_BACK:
        table.frames.append(Laundry(hero.number, 1, position.components.of_colour[icon] if icon < CHAT else -1, False))
    elif option == NO_CHOICE:
        _resolve_plain_icon(position, hero, icon)
    elif option < HELP:
        meetups.begin(position, hero, option - MEET)
    elif option < PEEK:
        give_help(position, hero, option - HELP, visited)
    else:
        meetups.chat(position, hero, option - PEEK)


def _resolve_plain_icon(position: Position, hero: Hero, icon: int) -> None:
    if icon == HEAL:
        supplies.heal(position, hero)
    elif icon == LIKE:
        supplies.gain_like(position, hero)
    elif icon == MARK:
        hero.marks = [*hero.marks, supplies.draw_schoolwork(position, position.table.cities[hero.city])]
        position.events.append((EVERYONE, "marked", hero.seat))
    elif icon < CHAT_ANY:
        # A Meetup icon that comes during a Meetup waits until that one is over.
        frames = position.table.frames
        meetup = [isinstance(frame, Meetup) for frame in frames].index(True)
        frames.insert(meetup, Icon(hero.number, icon, 0))
    elif icon != SPECIAL:
        position.table.frames.append(Laundry(hero.number, 2 if icon == PATROL else 1, -1, False))


def prep(position: Position, hero: Hero, colour: int, count: int) -> None:
    """Draws some Costumes of a colour, of which the hero keeps one."""
    city = position.table.cities[hero.city]
    drawn = [supplies.draw_costume(position, city, colour) for _ in range(count)]
    cards = [card for card in drawn if card != NONE]
    if len(cards) == 1:
        _gain_costume(position, hero, cards[0])
    else:
        position.table.frames.append(Prep(hero.number, sum([1 << card for card in cards])))


def keep_costume(position: Position, frame: Prep, card: int) -> None:
    table = position.table
    table.frames.pop()
    hero = table.heroes[frame.hero]
    city = table.cities[hero.city]
    city.costumes_under = city.costumes_under + each(frame.cards ^ 1 << card)
    _gain_costume(position, hero, card)


def _gain_costume(position: Position, hero: Hero, card: int) -> None:
    hero.hand |= 1 << card
    position.events.append((EVERYONE, "prepped", hero.seat, card))


def run_icon(position: Position, frame: Icon) -> None:
    table = position.table
    hero = table.heroes[frame.hero]
    found = options(table, hero, frame.icon, frame.visited)
    if len(found) > 1:
        table.waiting = 1 << hero.seat
    elif found:
        use_icon(position, frame, found[0])
    else:
        table.frames.pop()


def use_icon(position: Position, frame: Icon, option: int) -> None:
    position.table.frames.pop()
    resolve(position, position.table.heroes[frame.hero], frame.icon, option, frame.visited)


def run_bonus(position: Position, frame: Bonus) -> None:
    table = position.table
    hero = table.heroes[frame.hero]
    like = frame.bestie and table.cities[hero.city].likes > 0
    heal = frame.sweetheart and hero.health < position.components.health
    if like and heal:
        table.waiting = 1 << hero.seat
    elif like or heal:
        take_bonus(position, frame, heal)
    else:
        table.frames.pop()


def take_bonus(position: Position, frame: Bonus, sweetheart: bool) -> None:
    position.table.frames.pop()
    _resolve_plain_icon(position, position.table.heroes[frame.hero], HEAL if sweetheart else LIKE)


def laundry_choices(hero: Hero, frame: Laundry) -> int:
    return (hero.hand if frame.losing else hero.laundry) & frame.allowed


def run_laundry(position: Position, frame: Laundry) -> None:
    table = position.table
    hero = table.heroes[frame.hero]
    cards = laundry_choices(hero, frame)
    if not frame.count or not cards:
        table.frames.pop()
    elif cards.bit_count() > frame.count:
        table.waiting = 1 << hero.seat
    else:
        move_costumes(position, frame, cards)


def move_costumes(position: Position, frame: Laundry, cards: int) -> None:
    hero = position.table.heroes[frame.hero]
    frame.count -= cards.bit_count()
    if frame.losing:
        hero.hand ^= cards
        hero.laundry |= cards
        position.events.append((EVERYONE, "lost-costumes", hero.seat, *each(cards)))
    else:
        supplies.refresh(position, hero, cards)
