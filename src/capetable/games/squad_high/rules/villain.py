"""Rumors, Clues and the unmasking, and the Help that friends give."""

from capetable.core.bits import FEW
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules.components import NONE, SYMBOLS, TRAITS, Box
from capetable.games.squad_high.rules.frames import Bonus, Icon
from capetable.games.squad_high.rules.position import City, Hero, Position


def give_help(position: Position, hero: Hero, classmate: int, visited: int) -> None:
    """A Classmate's Help icon, and after it one bonus for the whole chain."""
    table = position.table
    city = table.cities[hero.city]
    position.events.append((EVERYONE, "helped-by", hero.seat, city.face(classmate)))
    if not visited:
        table.frames.append(Bonus(hero.number, False, False))
    bonus = table.frames[-1]
    assert isinstance(bonus, Bonus)
    if city.friends[classmate] == hero.number:
        if city.sweethearts >> classmate & 1:
            bonus.sweetheart = True
        else:
            bonus.bestie = True
    table.frames.append(Icon(hero.number, position.box.helps[city.face(classmate)], visited | 1 << classmate))


def turn_up(position: Position, city: City, token: int) -> None:
    """Turn a trait face up for good."""
    if not city.face_up >> token & 1:
        city.face_up |= 1 << token
        trait = token % 3 * SYMBOLS + position.secrets.traits[city.number * TRAITS + token]
        position.events.append((EVERYONE, "trait-shown", city.number, city.face(token // 3), token % 3, trait))


def suspects(box: Box, city: City) -> int:
    """The Classmates that the Clues so far have not cleared."""
    if city.villain != NONE:
        return 1 << city.villain
    mask = 0xFF
    for clue in city.clues[:2]:
        mask &= box.clues[clue].suspects
    return mask


def hear_rumor(position: Position, city: City) -> None:
    city.rumors += 1
    if city.rumors not in city.squad.clues_at:
        return
    clue = position.secrets.clues[city.number][len(city.clues)]
    city.clues = [*city.clues, clue]
    position.events.append((EVERYONE, "clue", city.number, clue))
    if len(city.clues) == 3:
        _unmask(position, city)


def _unmask(position: Position, city: City) -> None:
    box = position.box
    motive = box.clues[city.clues[2]]
    earliest = SYMBOLS
    for classmate in FEW[suspects(box, city)]:
        token = classmate * 3 + motive.trait_type
        turn_up(position, city, token)
        rank = motive.order.index(position.secrets.traits[city.number * TRAITS + token])
        if rank < earliest:
            earliest = rank
            city.villain = classmate
    position.events.append((EVERYONE, "unmasked", city.number, city.face(city.villain), city.clues[0]))
    friend = city.friends[city.villain]
    if friend != NONE:
        give_help(position, position.table.heroes[friend], city.villain, 0)
