"""Converts a checked pack into the flat tables that the rules use. Saves rely on the order of each list."""

from collections.abc import Iterable, Sequence

from capetable.core.packs import slug
from capetable.games.squad_high.pack import schema
from capetable.games.squad_high.rules import components as b
from capetable.games.squad_high.rules.components import NONE, Box


def build_box(pack: schema.SquadPack) -> Box:
    box = Box()
    _numbers(box, pack)
    _city(box, pack)
    _costumes_and_crimes(box, pack)
    _classmates(box, pack)
    _clues(box, pack)
    box.powers = [
        b.Power(*_named(power), dict(sorted(power.abilities.items())), _indices(b.COLOURS, power.kit))
        for power in pack.power
    ]
    box.students = [
        b.Student(*_named(each), each.title, b.ICONS.index(each.gives), each.cost, _indices(b.COLOURS, each.kit))
        for each in pack.student
    ]
    return box


def _named(face: schema.Face) -> tuple[str, str]:
    return slug(face.name), face.name


def _indices(known: list[str], words: Sequence[str]) -> list[int]:
    return [known.index(word) for word in words]


def _mask(flags: Iterable[bool]) -> int:
    return sum(1 << index for index, flag in enumerate(flags) if flag)


def _find(among: Sequence[b.Named], name: str) -> int:
    return [each.key for each in among].index(slug(name))


def _numbers(box: Box, pack: schema.SquadPack) -> None:
    numbers = pack.numbers
    box.health = numbers.health.value
    box.damage_tokens = numbers.damage_tokens.value
    box.new_schoolwork = numbers.new_schoolwork.value
    box.easy_days = numbers.easy_days.value
    box.plays_a_task = numbers.plays_a_task.value
    box.die = _indices(b.DANGERS, pack.danger_die.faces)
    box.grades = [grade.letter for grade in pack.grades.track]
    box.allowances = [grade.allowance for grade in pack.grades.track]
    box.squads = _squads(pack)
    box.multiverse_squads = {crowd.players: _squads(pack, crowd) for crowd in pack.difficulty.multiverse}


def _squads(pack: schema.SquadPack, *more: schema.Adjustment) -> dict[str, list[b.Squad]]:
    return {
        level: [_squad(squad, getattr(pack.difficulty, level), getattr(squad, level), *more) for squad in pack.squad]
        for level in ("easy", "normal", "hard")
    }


def _squad(squad: schema.Squad, *changes: schema.Adjustment) -> b.Squad:
    return b.Squad(
        max(squad.days + sum(more.days for more in changes), 1),
        squad.classes,
        squad.crimes,
        squad.clues_at,
        min(max(squad.likes + sum(more.likes for more in changes), 0), b.LIKES // b.MAX_HEROES),
        max(squad.costumes * len(b.COLOURS) + sum(more.cards for more in changes), 0),
        max(squad.schoolwork + sum(more.schoolwork for more in changes), 0),
    )


def _city(box: Box, pack: schema.SquadPack) -> None:
    def padded(icons: Sequence[str]) -> list[int]:
        return [*_indices(b.ICONS, icons), NONE][:2]

    box.places = [b.Site(*_named(each), NONE, padded(each.morning) + padded(each.afternoon), 0) for each in pack.class_]
    box.class_count = len(box.places)
    box.neighborhoods = [b.Named(*_named(each)) for each in pack.neighborhood]
    box.icons = [NONE] * b.FIRST_PATROL + [b.PATROL] * b.NEIGHBORHOODS + b.REST_ICONS
    box.place_of = [NONE] * b.FIRST_FIXED
    mornings = _mask(space % b.CLASS_SPACES < 2 for space in range(b.FIRST_PATROL))
    box.spaces_at = [mornings | b.PATROLS, mornings << 2 | b.PATROLS, b.PATROLS]

    for number, each in enumerate(box.neighborhoods):
        box.place_of[b.FIRST_PATROL + number] = len(box.places)
        box.places.append(b.Site(each.key, f"the Rooftops of {each.name}", number, [], 1 << b.FIRST_PATROL + number))

    def add(face: schema.Face, neighborhood: int, by_time: Sequence[Sequence[str]]) -> None:
        place = b.Site(*_named(face), neighborhood, [], 0)
        for time, icons in enumerate(by_time):
            for icon in _indices(b.ICONS, icons):
                place.spaces |= 1 << len(box.icons)
                box.spaces_at[time] |= 1 << len(box.icons)
                box.icons.append(icon)
                box.place_of.append(len(box.places))
        box.places.append(place)

    add(pack.study_hall, NONE, [pack.study_hall.morning, pack.study_hall.afternoon])
    for number, neighborhood in enumerate(pack.neighborhood):
        for location in neighborhood.location:
            box.locations.append(len(box.places))
            add(location, number, [[], [], location.night])


def _costumes_and_crimes(box: Box, pack: schema.SquadPack) -> None:
    box.costumes = [
        b.Costume(
            *_named(card),
            b.COLOURS.index(card.colour),
            _indices(b.SUITS, card.symbols),
            b.SECONDS.index(card.second) if card.second else NONE,
        )
        for card in pack.costume
    ]
    box.of_colour = [_mask(card.colour == colour for card in pack.costume) for colour in b.COLOURS]
    box.with_zap = _mask("zap" in card.symbols for card in pack.costume)
    box.with_punch = _mask("punch" in card.symbols for card in pack.costume)
    for crime in pack.crime:
        where = _find(box.neighborhoods, crime.neighborhood)
        box.crimes.append(b.Crime(*_named(crime), crime.tier, b.TIMES.index(crime.time), where))
        box.tasks += [
            b.Task(task.name, _indices(b.SUITS, task.suits), task.dice, _indices(b.ICONS, task.reward))
            for task in crime.tasks
        ]


def _classmates(box: Box, pack: schema.SquadPack) -> None:
    box.interests = _indices(b.INTERESTS, [each.interest for each in pack.classmate])
    # Two faces a seat, then two more for each, and so on. A seat that has fewer repeats its last, which is never dealt.
    box.face_counts = [len(seat.face) for seat in pack.classmate]
    for first in range(0, max(box.face_counts), 2):
        for seat in pack.classmate:
            for side in (first, first + 1):
                face = seat.face[min(side, len(seat.face) - 1)]
                box.faces.append(b.Named(*_named(face)))
                box.helps.append(b.ICONS.index(face.help or seat.help))
    box.traits = [b.Named(*_named(trait)) for kind in b.TRAIT_TYPES for trait in pack.trait if trait.type == kind]
    box.meetups = [
        b.MeetupCard(
            *_named(card),
            b.INTERESTS.index(card.interest),
            _indices(b.TRAIT_TYPES, [prompt.trait for prompt in card.prompts]),
            [prompt.text for prompt in card.prompts],
        )
        for card in pack.meetup
    ]


def _clues(box: Box, pack: schema.SquadPack) -> None:
    box.clue_decks = [[], [], []]

    def add(deck: int, card: schema.Face, tasks: list[schema.Task]) -> b.Clue:
        clue = b.Clue(*_named(card), list(range(len(box.tasks), len(box.tasks) + len(tasks))))
        dice = pack.numbers.villain_dice.value
        box.tasks += [b.Task(task.name, _indices(b.SUITS, task.suits), dice, []) for task in tasks]
        box.clue_decks[deck].append(len(box.clues))
        box.clues.append(clue)
        return clue

    for villain in pack.villain:
        add(0, villain, [villain.task]).suspects = _mask(each.interest in villain.interests for each in pack.classmate)
    for scheme in pack.scheme:
        clue = add(1, scheme, [scheme.task])
        clue.suspects = _mask((seat - scheme.first_seat) % b.CLASSMATES < 4 for seat in range(b.CLASSMATES))
        clue.penalty = scheme.penalty.lose
        clue.amount = scheme.penalty.count
    for motive in pack.motive:
        traits = [_find(box.traits, name) for name in motive.order]
        clue = add(2, motive, motive.tasks)
        clue.trait_type = traits[0] // b.SYMBOLS
        clue.order = [trait % b.SYMBOLS for trait in traits]
