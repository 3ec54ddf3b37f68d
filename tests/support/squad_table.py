"""Stage a position of Squad High, and play it by the labels of its actions.

Staged games use the numbers in `squad_pack.toml`. Unless told otherwise, the Classmates are `CLASSMATES`, each with
the traits in `traits_of`, and the Clues name Sophie. Heroes start at full health with nothing at all.
"""

import copy
import tomllib
from functools import cache
from pathlib import Path

import pytest

import capetable
from capetable.core.packs import Pack
from capetable.games.squad_high.game import SquadHigh
from capetable.games.squad_high.rules import constants, frames, supplies
from capetable.games.squad_high.rules.play import advance
from capetable.games.squad_high.rules.villain import add_rumor

CLASSMATES = ["Kayla", "Sophie", "Raven", "Paloma", "Tiffany", "Gwen", "Vex", "Odette"]
CLASSES = ["Drawing", "Physics", "Team Practice", "Wood Shop"]
CLUES = ["Drone Diva", "Destroy the School", "Nobody Laughed"]
STUDENTS = ["Ajay", "Becca", "Max", "Quinn"]
POWERS = ["Cyborg Body", "Particle Beam", "Super Strength", "Psychic Focus"]


def pinned_data():
    """Returns the standard pack's data, with the sections in `squad_pack.toml` replacing its own."""
    fixed = tomllib.loads(Path(__file__).with_name("squad_pack.toml").read_text(encoding="utf-8"))
    original = {"source": "original"}
    for neighborhood in fixed["neighborhood"]:
        neighborhood["location"] = [location | original for location in neighborhood["location"]]
    numbers = {name: {"value": value} | original for name, value in fixed.pop("numbers").items()}
    fixed = {
        key: [each | original for each in entry] if isinstance(entry, list) else entry | original
        for key, entry in fixed.items()
    }
    data = copy.deepcopy(capetable.game("squad-high").pack.data)
    for card in data["power"] + data["student"]:
        card.pop("kit", None)
        card.pop("extra_costumes", None)
    return data | fixed | {"numbers": numbers}


@cache
def pinned_game():
    return SquadHigh.with_pack(Pack(pinned_data()))


def traits_of(classmate):
    """A Classmate's usual Funny, Sad and Flirty traits. Kayla's are Violin, Bee and Flower."""
    return [trait.name for trait in pinned_game().components.traits[CLASSMATES.index(classmate) :: constants.SYMBOLS]]


class StagedGame:
    """Wraps a state so that tests can name cards. Unless a seat is given, the first seat that is waited for acts."""

    def __init__(self, state):
        self.state = state
        self.components = state.game.components
        self._names = {key: card["name"] for key, card in state.game.catalogue()["cards"].items()}
        self._rolls = []

    def clone(self):
        other = copy.copy(self)
        other.state = self.state.clone()
        other._rolls = self._rolls.copy()
        return other

    @property
    def waiting(self):
        return self.state.waiting

    @property
    def asked(self):
        return next(iter(self.waiting), None)

    @property
    def prompt(self):
        return self.seen()["prompt"]

    @property
    def when(self):
        """The Day, and the Time of Day."""
        seen = self.seen()
        return seen["day"], seen["time"]

    @property
    def ending(self):
        return self.state.outcome and self.state.outcome.reason

    def actions(self, seat=None):
        view = self.state.view(self.asked if seat is None else seat)
        actions = {view.describe(action): action for action in view.actions}
        assert len(actions) == len(view.actions), "Two actions read the same"
        return actions

    def options(self, containing="", seat=None):
        return [label for label in self.actions(seat) if containing in label]

    def action(self, label, seat=None):
        actions = self.actions(seat)
        assert label in actions, f"Nobody can {label!r} at {self.prompt!r}, only: {list(actions)}"
        return actions[label]

    def play(self, *labels, seat=None, say=None):
        for label in labels:
            self.state.apply(self.asked if seat is None else seat, self.action(label, seat), say)
            self._apply_fixed_roll()
        return self

    def roll(self, *faces):
        """Fix the next roll that is not yet fixed: one of "bruise", "time", "location" or "classmate" a die."""
        self._rolls.append(sorted(constants.DANGERS.index(face) for face in faces))
        return self

    def fight(self, task, *faces):
        """Take a Crime's task, and roll these faces."""
        [label] = [label for label in self.options(f": {task}") if label.startswith(("Fight", "Dash"))]
        return self.roll(*faces).play(label)

    def suffer(self):
        """Finish the current fight without stopping any more Dangers."""
        if self.prompt == "play":
            self.play("Finish")
        while self.prompt == "helpers":
            self.play("No more help")
        return self.play("Take them all") if self.prompt == "dangers" else self

    def answer_correctly(self, classmate):
        """Give the right answer to every question of the current Meetup."""
        while self.prompt == "answer":
            self.play(next(label for trait in traits_of(classmate) for label in self.options(f"Answer {trait}")))
        return self

    def skip(self, turns=1):
        """Skip turns without acting, which the rules do not let a player do."""
        table = self.state.table
        for _ in range(turns):
            assert self.prompt == "turn", f"Seat {self.asked} must first: {self.options()}"
            turn = table.frames.pop()
            table.heroes[turn.hero].tokens[turn.token] = constants.SPENT
            advance(self.state.position)
            self.state = self.state.clone()
            table = self.state.table
            self._apply_fixed_roll()
        return self

    def skip_time(self):
        """Skip the remaining turns of this Time of Day."""
        now = self.when
        while self.prompt == "turn" and self.when == now:
            self.skip()
        return self

    def _apply_fixed_roll(self):
        events = self.state.record.events
        top = self.state.table.frames[-1] if self.state.table.frames else None
        if self._rolls and isinstance(top, frames.Fight) and events[-1][1] == "rolled":
            dice = self._rolls.pop(0)
            assert len(dice) == len(top.dice), f"This task rolls {len(top.dice)} dice"
            top.dice = dice
            events[-1] = (*events[-1][:4], *dice)
            self.state = self.state.clone()

    def refusal(self, action, seat=None):
        """Returns why an action is refused, and checks that the refusal changes nothing."""
        before = self.state.to_json()
        with pytest.raises(capetable.IllegalAction) as refused:
            self.state.apply(self.asked if seat is None else seat, action)
        assert self.state.to_json() == before
        return str(refused.value)

    def seen(self, seat=None):
        """A seat's view, or a spectator's."""
        return self.state.view(seat).data()

    def log(self, seat=None):
        return [event["text"] for event in self.state.log(seat)]

    def hero(self, seat=0):
        """The board that a seat sits at."""
        return next(hero for hero in self.seen()["heroes"] if hero["seat"] == seat)

    def city(self, number=0):
        return self.seen()["cities"][number]

    def classmate(self, name, city=0):
        return self.city(city)["classmates"][CLASSMATES.index(name)]

    def hand(self, seat=0):
        return sorted(self.named(self.hero(seat)["hand"]))

    def laundry(self, seat=0):
        return sorted(self.named(self.hero(seat)["laundry"]))

    def dangers(self):
        return [die["face"] for die in self.seen()["fight"]["dice"] if die["state"] == "danger"]

    def crimes(self, city=0):
        return sorted(self.named(c["card"] for each in self.city(city)["neighborhoods"] for c in each["crimes"]))

    def damaged(self, city=0):
        """Locations, then Classmates, each clockwise from the top left."""
        seen = self.city(city)
        things = [location for each in seen["neighborhoods"] for location in each["locations"]] + seen["classmates"]
        return self.named(thing["card"] for thing in things if thing["damaged"])

    def rifts(self, city=0):
        return {self._names[each["card"]]: each["tear"] for each in self.city(city)["neighborhoods"] if each["tear"]}

    def traits(self, name, seat=None, city=0, person=False):
        """What a seat can see of a Classmate's traits; with `person`, in the view that is sent to people."""
        view = self.state.view(seat)
        seen = (view.for_people() if person else view).data()
        return self.named(t["card"] for t in seen["cities"][city]["classmates"][CLASSMATES.index(name)]["traits"])

    def named(self, keys):
        return [self._names.get(key) for key in keys]


def _number(things, name):
    return [thing.name for thing in things].index(name)


def _mask(things, names):
    return sum(1 << _number(things, name) for name in names)


def _by_seat(given):
    return given.items() if isinstance(given, dict) else enumerate(given)


def _trait_token(name):
    """A mask: "Kayla funny" is one token, and "Kayla" all three."""
    classmate, *kinds = name.split()
    return sum(
        1 << CLASSMATES.index(classmate) * 3 + constants.TRAIT_TYPES.index(kind)
        for kind in kinds or constants.TRAIT_TYPES
    )


def stage(
    players=2,
    *,
    day=1,
    time="morning",
    lap=0,
    turn=None,
    leader=0,
    students=(),
    powers=(),
    hands=(),
    laundry=(),
    likes=(),
    marks=(),
    schoolwork=(),
    health=(),
    rooftops=(),
    seen=(),
    cubes=(),
    stored=(),
    doubles=(),
    roll=(),
    alternate=None,
    seed=1,
    game=None,
    **rest,
):
    """A game at the start of seat `turn`'s turn (the Leader's), on the first or second `lap` of a Time of Day.

    `students` to `stored` go by seat, as lists or dicts. `schoolwork` holds colours; `rooftops`, a neighborhood where
    the seat's first token stands; `seen`, traits with a cube on them, such as "Kayla funny", or "Kayla" for all three;
    `cubes`, how many are left in hand. `doubles` lists the seats whose Time Double is ready. `roll` is the next roll.
    The rest are the game's options, and the keywords of `_stage_city` for Prime, or in `alternate`.
    """
    game = game or pinned_game()
    components = game.components
    options = {name: rest.pop(name) for name in game.option_names if name in rest}
    state = game.new(players, seed=seed, **options)
    position = state.position
    table = position.table
    table.day, table.time, table.leader, table.phase = day, constants.TIMES.index(time), leader, "turns"
    table.step = lap * players + ((leader if turn is None else turn) - leader) % players

    for city in table.cities:
        city.likes, city.bag = constants.LIKES, [constants.SCHOOLWORK_PER_COLOUR] * 4
        city.costume_deck = (1 << len(components.costumes)) - 1
        for index, seat in enumerate(city.heroes):
            hero, player = table.heroes[seat], table.players[seat]
            hero.hand, hero.schoolwork = 0, []
            player.likes = player.students_dealt = player.powers_dealt = 0
            player.student = _number(components.students, dict(_by_seat(students)).get(seat, STUDENTS[index]))
            player.power = _number(components.powers, dict(_by_seat(powers)).get(seat, POWERS[index]))
            used = table.time * 2 + lap + ((seat - leader) % players < table.step % players)
            hero.tokens = [constants.SPENT] * used + [constants.UPRIGHT] * (constants.TOKENS - used)

    def each(given):
        for seat, value in _by_seat(given):
            hero = table.heroes[seat]
            yield hero, table.players[seat], table.cities[hero.city], value

    for pile, given in (("hand", hands), ("laundry", laundry)):
        for hero, _, city, names in each(given):
            cards = _mask(components.costumes, names)
            assert city.costume_deck & cards == cards, f"One of {names} is dealt twice"
            city.costume_deck ^= cards
            setattr(hero, pile, cards)
    for _, player, city, count in each(likes):
        player.likes = count
        city.likes -= count
    for hero, _, city, colours in each(schoolwork):
        hero.schoolwork = [constants.COLOURS.index(colour) for colour in colours]
        city.bag = [left - hero.schoolwork.count(colour) for colour, left in enumerate(city.bag)]
    for hero, _, city, count in each(marks):
        hero.marks = [supplies.draw_schoolwork(position, city) for _ in range(count)]
    for hero, _, _, count in each(health):
        hero.health = count
    for hero, _, _, name in each(rooftops):
        assert hero.tokens[0] == constants.SPENT, "That seat has had no turn yet: stage a later one"
        hero.tokens[0] = constants.ROOFTOPS + _number(components.neighborhoods, name)
    for hero, player, city, names in each(seen):
        hero.cubed = sum(map(_trait_token, names))
        hero.cubes -= hero.cubed.bit_count()
        player.seen = hero.cubed << city.number * constants.TRAITS
    for hero, _, _, count in each(cubes):
        hero.cubes_spent, hero.cubes = hero.cubes - count, count
    for _, player, _, faces in each(stored):
        player.dice = sorted(constants.DANGERS.index(face) for face in faces)
    for seat in doubles:
        table.players[seat].double = constants.ON_CARD

    position.secrets.traits = [token // 3 for token in range(constants.TRAITS)] * len(table.cities)
    for city, given in zip(table.cities, (rest, alternate or {}), strict=False):
        _stage_city(position, city, **given)
    table.frames = []
    state.record.events.clear()
    advance(position)
    staged = StagedGame(state.clone())
    return staged.roll(*roll) if roll else staged


def _stage_city(
    position,
    city,
    classes=CLASSES,
    crimes=(),
    tucked=(),
    traits=None,
    clues=CLUES,
    besties=None,
    sweethearts=None,
    unmasked=False,
    finished=False,
    face_up=(),
    damaged=(),
    scheme_damage=0,
    supply=None,
    rifts=(),
):
    """`besties` and `sweethearts` map Classmates to seats, and turn over the Clues that they earn. `unmasked` adds
    Besties until all three are. `traits` maps Classmates to traits, which they trade with whoever had them."""
    components, secrets = position.components, position.secrets
    city.sides = 1
    city.classes = [_number(components.locations, name) for name in classes[: city.squad.classes]]
    city.class_deck = (1 << components.class_count) - 1 - sum(1 << card for card in city.classes)
    city.crimes = [_number(components.crimes, name) for name in crimes]
    city.open_tasks = sum(3 << crime * 2 for crime in city.crimes)
    city.crime_deck &= ~_mask(components.crimes, crimes)
    city.tucked = len(tucked)
    secrets.tucked[city.number] = sorted(_number(components.crimes, name) for name in tucked)
    secrets.clues[city.number] = [_number(components.clues, name) for name in clues]
    city.face_up = sum(map(_trait_token, face_up))
    city.rifts = _mask(components.neighborhoods, rifts)

    for classmate, names in (traits or {}).items():
        for name in names:
            kind, symbol = divmod(_number(components.traits, name), constants.SYMBOLS)
            tokens = range(city.number * constants.TRAITS + kind, (city.number + 1) * constants.TRAITS, 3)
            [holder] = [token for token in tokens if secrets.traits[token] == symbol]
            token = tokens[CLASSMATES.index(classmate)]
            secrets.traits[holder], secrets.traits[token] = secrets.traits[token], symbol

    friends = {**(besties or {}), **(sweethearts or {})}
    if unmasked or finished:
        strangers = [name for name in reversed(CLASSMATES) if name not in friends]
        for count in range(len(friends), city.squad.clues_at[-1]):
            friends[strangers.pop(0)] = city.heroes[count % len(city.heroes)]
    for name, seat in friends.items():
        city.friends[CLASSMATES.index(name)] = seat
        city.sweethearts |= (name in (sweethearts or {})) << CLASSMATES.index(name)
        city.face_up |= _trait_token(name)
        add_rumor(position, city)
    city.finished = finished

    locations = [components.locations[location] for location in components.night_locations]
    city.damaged_locations = _mask(locations, [name for name in damaged if name not in CLASSMATES])
    city.damaged_classmates = sum(1 << CLASSMATES.index(name) for name in damaged if name in CLASSMATES)
    city.scheme_damage = scheme_damage
    city.supply -= len(damaged) + scheme_damage
    if supply is not None:
        city.supply, city.damage_discarded = supply, city.supply - supply
    supplies.update_icons(components, city)
