"""Converts a checked pack into the flat tables that the rules use. Saves rely on the order of each list."""

from collections.abc import Iterable, Sequence

from capetable.core.packs import slug
from capetable.games.squad_high.pack import schema
from capetable.games.squad_high.pack.ability_tables import add_abilities
from capetable.games.squad_high.rules import constants
from capetable.games.squad_high.rules.components import (
    Clue,
    Components,
    Costume,
    Crime,
    HeroCard,
    Location,
    MeetupCard,
    Named,
    Squad,
    Task,
)
from capetable.games.squad_high.rules.constants import NONE


def build_components(pack: schema.SquadPack) -> Components:
    components = Components()
    _numbers(components, pack)
    _city(components, pack)
    _costumes_and_crimes(components, pack)
    _classmates(components, pack)
    _clues(components, pack)
    components.powers = [HeroCard(*_named(each), *_extra_costumes(each)) for each in pack.power]
    components.students = [HeroCard(*_named(each), *_extra_costumes(each)) for each in pack.student]
    add_abilities(components, pack)
    return components


def _extra_costumes(card: schema.Power | schema.Student) -> tuple[int, list[int]]:
    return schema.extra_costumes(card), _indices(constants.COLOURS, card.kit)


def _named(card: schema.Face) -> tuple[str, str]:
    return slug(card.name), card.name


def _indices(vocabulary: list[str], words: Sequence[str]) -> list[int]:
    return [vocabulary.index(word) for word in words]


def _mask(flags: Iterable[bool]) -> int:
    return sum(1 << index for index, flag in enumerate(flags) if flag)


def _find(among: Sequence[Named], name: str) -> int:
    return [each.key for each in among].index(slug(name))


def _numbers(components: Components, pack: schema.SquadPack) -> None:
    numbers = pack.numbers
    components.health = numbers.health.value
    components.damage_tokens = numbers.damage_tokens.value
    components.new_schoolwork = numbers.new_schoolwork.value
    components.easy_days = numbers.easy_days.value
    components.plays_a_task = numbers.plays_a_task.value
    components.die = _indices(constants.DANGERS, pack.danger_die.faces)
    components.grades = [grade.letter for grade in pack.grades.track]
    components.allowances = [grade.allowance for grade in pack.grades.track]
    components.squads = _squads(pack)
    components.multiverse_squads = {extra.players: _squads(pack, extra) for extra in pack.difficulty.multiverse}


def _squads(pack: schema.SquadPack, *more: schema.Adjustment) -> dict[str, list[Squad]]:
    def squad_at(levels: list[str], squad: schema.Squad) -> Squad:
        return _squad(squad, *(getattr(part, level) for part in (pack.difficulty, squad) for level in levels), *more)

    # Legendary builds on hard, so it is the hardest in any pack, even one that does not mention it.
    return {
        level: [squad_at(["hard", level] if level == "legendary" else [level], squad) for squad in pack.squad]
        for level in constants.DIFFICULTIES
    }


def _squad(squad: schema.Squad, *changes: schema.Adjustment) -> Squad:
    costumes = squad.starting_costumes + squad.costumes * len(constants.COLOURS)
    return Squad(
        max(squad.days + sum(more.days for more in changes), 1),
        squad.classes,
        squad.crimes,
        squad.clues_at,
        min(max(squad.likes + sum(more.likes for more in changes), 0), constants.LIKES // constants.MAX_HEROES),
        costumes + sum(more.cards for more in changes),
        max(squad.schoolwork + sum(more.schoolwork for more in changes), 0),
    )


def _city(components: Components, pack: schema.SquadPack) -> None:
    # Each of a Class's spaces, as its Time of Day and its place among that Time's icons.
    further = pack.further_class_spaces()
    layout = [(time, at) for time, count in enumerate(constants.PRINTED_CLASS_SPACES) for at in range(count)]
    layout += [(time, constants.PRINTED_CLASS_SPACES[time] + at) for time in range(3) for at in range(further[time])]

    def icon_at(card: schema.Place, time: int, at: int) -> int:
        icons = getattr(card, constants.TIMES[time])
        return constants.ICONS.index(icons[at]) if at < len(icons) else NONE

    components.locations = [
        Location(*_named(each), NONE, [icon_at(each, *space) for space in layout], 0) for each in pack.class_
    ]
    components.class_count = len(components.locations)
    components.neighborhoods = [Named(*_named(each)) for each in pack.neighborhood]
    patrols = [constants.PATROL] * constants.NEIGHBORHOODS
    components.icons = [NONE] * constants.FIRST_PATROL + patrols + constants.SAVED_CITY_ICONS
    components.location_of_space = [NONE] * constants.FIRST_STUDY_HALL_SPACE
    mornings = _mask(space % constants.CLASS_SPACES < 2 for space in range(constants.FIRST_PATROL))
    components.spaces_at = [spaces | constants.PATROL_SPACES for spaces in (mornings, mornings << 2, 0)]

    for number, each in enumerate(components.neighborhoods):
        space = constants.FIRST_PATROL + number
        components.location_of_space[space] = len(components.locations)
        components.locations.append(Location(each.key, f"the Rooftops of {each.name}", number, [], 1 << space))

    def add_space(time: int, icon: int, location: int) -> int:
        components.spaces_at[time] |= 1 << len(components.icons)
        components.icons.append(icon)
        components.location_of_space.append(location)
        return len(components.icons) - 1

    def add(card: schema.Place, neighborhood: int) -> None:
        location = Location(*_named(card), neighborhood, [], 0)
        for time, icons in card.spaces().items():
            for icon in _indices(constants.ICONS, icons):
                location.spaces |= 1 << add_space(constants.TIMES.index(time), icon, len(components.locations))
        components.locations.append(location)

    add(pack.study_hall, NONE)
    for number, neighborhood in enumerate(pack.neighborhood):
        for location in neighborhood.location:
            components.sturdy_locations |= location.sturdy << len(components.night_locations)
            components.night_locations.append(len(components.locations))
            add(location, number)
    for first in range(0, constants.FIRST_PATROL, constants.CLASS_SPACES):
        added = [add_space(time, NONE, NONE) for time, _ in layout[constants.CLASS_SPACES :]]
        components.class_spaces.append([*range(first, first + constants.CLASS_SPACES), *added])


def _costumes_and_crimes(components: Components, pack: schema.SquadPack) -> None:
    components.costumes = [
        Costume(
            *_named(card),
            constants.COLOURS.index(card.colour),
            _indices(constants.SUITS, card.symbols),
            constants.SECOND_SYMBOLS.index(card.second) if card.second else NONE,
        )
        for card in pack.costume
    ]
    components.of_colour = [_mask(card.colour == colour for card in pack.costume) for colour in constants.COLOURS]
    components.with_suit = [_mask(suit in card.symbols for card in pack.costume) for suit in constants.SUITS]
    for crime in pack.crime:
        where = _find(components.neighborhoods, crime.neighborhood)
        components.crimes.append(Crime(*_named(crime), crime.tier, constants.TIMES.index(crime.time), where))
        components.tasks += [
            Task(task.name, _indices(constants.SUITS, task.suits), task.dice, _indices(constants.ICONS, task.reward))
            for task in crime.tasks
        ]


def _classmates(components: Components, pack: schema.SquadPack) -> None:
    components.interests = _indices(constants.INTERESTS, [each.interest for each in pack.classmate])
    # Two Classmates per seat, then two more per seat, and so on. A seat with fewer is padded with its last.
    components.classmates_per_seat = [len(seat.face) for seat in pack.classmate]
    for first in range(0, max(components.classmates_per_seat), 2):
        for seat in pack.classmate:
            for side in (first, first + 1):
                card = seat.face[min(side, len(seat.face) - 1)]
                components.sturdy_classmates |= card.sturdy << len(components.classmates)
                components.classmates.append(Named(*_named(card)))
                components.help_icons.append(constants.ICONS.index(card.help or seat.help))
    components.traits = [
        Named(*_named(trait)) for kind in constants.TRAIT_TYPES for trait in pack.trait if trait.type == kind
    ]
    components.meetups = [
        MeetupCard(
            *_named(card),
            constants.INTERESTS.index(card.interest),
            _indices(constants.TRAIT_TYPES, [prompt.trait for prompt in card.prompts]),
            [prompt.text for prompt in card.prompts],
        )
        for card in pack.meetup
    ]


def _clues(components: Components, pack: schema.SquadPack) -> None:
    components.clue_decks = [[], [], []]

    def add(deck: int, card: schema.Face, tasks: list[schema.Task]) -> Clue:
        clue = Clue(*_named(card), list(range(len(components.tasks), len(components.tasks) + len(tasks))))
        dice = pack.numbers.villain_dice.value
        components.tasks += [Task(task.name, _indices(constants.SUITS, task.suits), dice, []) for task in tasks]
        components.clue_decks[deck].append(len(components.clues))
        components.clues.append(clue)
        return clue

    for villain in pack.villain:
        clue = add(0, villain, [villain.task])
        clue.candidates = _mask(each.interest in villain.interests for each in pack.classmate)
    for scheme in pack.scheme:
        clue = add(1, scheme, [scheme.task])
        clue.candidates = sum(1 << seat for seat in scheme.seats())
        if scheme.penalty:
            clue.penalty, clue.amount = scheme.penalty.lose, scheme.penalty.count
    for motive in pack.motive:
        traits = [_find(components.traits, name) for name in motive.order]
        clue = add(2, motive, motive.tasks)
        clue.trait_type = traits[0] // constants.SYMBOLS
        clue.order = [trait % constants.SYMBOLS for trait in traits]
