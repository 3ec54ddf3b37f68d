"""Rumors, Clues and the unmasking, and the Help that friends give."""

from capetable.core.bits import FEW
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules.components import Components
from capetable.games.squad_high.rules.constants import NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.frames import Bonus, Icon
from capetable.games.squad_high.rules.position import City, Hero, Position


def give_help(position: Position, hero: Hero, classmate: int, visited: int) -> None:
    """Gives a hero a Classmate's Help icon. A chain of Help ends with a single relationship bonus."""
    table = position.table
    city = table.cities[hero.city]
    position.events.append((EVERYONE, "helped-by", hero.seat, city.classmate_card(classmate)))
    chains = [frame for frame in table.frames if isinstance(frame, Bonus) and frame.hero == hero.number]
    if visited and chains:
        bonus = chains[-1]
    else:
        bonus = Bonus(hero.number, False, False)
        table.frames.append(bonus)
    if city.friends[classmate] == hero.number:
        if city.sweethearts >> classmate & 1:
            bonus.sweetheart = True
        else:
            bonus.bestie = True
    table.frames.append(Icon(hero.number, table.help_icon(city, classmate), visited | 1 << classmate))


def reveal_trait(position: Position, city: City, token: int) -> None:
    """Turns a trait face up for the rest of the game."""
    if not city.face_up >> token & 1:
        city.face_up |= 1 << token
        trait = token % 3 * SYMBOLS + position.secrets.traits[city.number * TRAITS + token]
        classmate = city.classmate_card(token // 3)
        position.events.append((EVERYONE, "trait-shown", city.number, classmate, token % 3, trait))


def possible_villains(components: Components, city: City) -> int:
    """Returns a mask of the Classmates that fit the Clues revealed so far."""
    if city.villain != NONE:
        return 1 << city.villain
    mask = 0xFF
    for clue in city.clues[:2]:
        mask &= components.clues[clue].candidates
    return mask


def add_rumor(position: Position, city: City) -> None:
    city.rumors += 1
    if len(city.clues) < len([rumors for rumors in city.squad.clues_at if rumors <= city.rumors]):
        turn_over_clue(position, city)


def turn_over_clue(position: Position, city: City) -> None:
    clue = position.secrets.clues[city.number][len(city.clues)]
    city.clues = [*city.clues, clue]
    position.events.append((EVERYONE, "clue", city.number, clue))
    if len(city.clues) == 3:
        _unmask(position, city)


def _unmask(position: Position, city: City) -> None:
    components = position.components
    motive = components.clues[city.clues[2]]
    earliest = SYMBOLS
    for classmate in FEW[possible_villains(components, city)]:
        token = classmate * 3 + motive.trait_type
        reveal_trait(position, city, token)
        rank = motive.order.index(position.secrets.traits[city.number * TRAITS + token])
        if rank < earliest:
            earliest = rank
            city.villain = classmate
    position.events.append((EVERYONE, "unmasked", city.number, city.classmate_card(city.villain), city.clues[0]))


def give_villains_help(position: Position, city: City) -> None:
    """Rewards the villain's friend. It follows the choice of Bestie or Sweetheart, which may decide the bonus."""
    friend = city.friends[city.villain]
    if friend != NONE:
        give_help(position, position.table.heroes[friend], city.villain, 0)
