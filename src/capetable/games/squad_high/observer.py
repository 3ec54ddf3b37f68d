"""Encodes a view of Squad High as numbers and text, for PettingZoo and OpenSpiel."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Final

from capetable.core.game import Game
from capetable.core.observer import Field, Numbers, Observer, mark, numbered
from capetable.core.state import State
from capetable.games.squad_high.present.view_types import SquadCity, SquadHero, SquadTable
from capetable.games.squad_high.rules import actions, constants
from capetable.games.squad_high.state import SquadState

PROMPTS: Final = [
    *("heroes", "copy", "alternates", "turn", "after", "icon", "bonus", "prep", "refresh", "lose"),
    *("suggest", "answer", "bond", "goodbye", "play", "helpers", "dangers", "last-call", "assign", "over", "costumes"),
    *("offer", "choose"),
]
TOKENS: Final = ["upright", "sideways", "spent", "returned", "placed"]
DICE: Final = ["danger", "stopped", "suffered"]


class SquadObserver(Observer):
    usual_players = 3
    parameters: ClassVar[Mapping[str, str | bool]] = {"difficulty": "normal", "group_chat": False, "multiverse": False}
    actions = actions.COUNT

    def __init__(self, game: Game, state: State) -> None:
        super().__init__(game, state)
        assert isinstance(state, SquadState)
        components = state.table.components
        self._student = numbered(card.key for card in components.students)
        self._power = numbered(card.key for card in components.powers)
        self._costume = numbered(card.key for card in components.costumes)
        self._clue = numbered(card.key for card in components.clues)
        self._crime = numbered(card.key for card in components.crimes)
        self._classmate = numbered(card.key for card in components.classmates)
        self._trait = numbered(card.key for card in components.traits)
        self._task_card = numbered([*self._crime, *self._clue])
        heroes, cities, costumes = self.players, len(state.table.cities), len(components.costumes)
        spaces, seats, task_cards = len(components.icons), constants.CLASSMATES, len(self._task_card)
        self.fields = {
            "roles": Field(
                (4, heroes), "The observer's hero; the Leader's; whose turn it is; whom the prompt is about"
            ),
            "prompt": Field((len(PROMPTS),), f"What is asked: {', '.join(PROMPTS)}"),
            "clock": Field((4,), "The Day; Morning; Afternoon; Night"),
            "icon": Field((len(constants.ICONS),), "The icon that is being used"),
            "offer": Field((costumes,), "The Costumes to choose among"),
            "effect": Field(
                (len(components.steps) + 1,), "The step of an ability that asks; how many times it is still to be done"
            ),
            "lasting": Field((heroes, len(components.steps)), "The steps that last or wait for each hero"),
            "used": Field((heroes, len(components.abilities)), "The uses of each ability that has a limit"),
            "heroes": Field(
                (heroes, 10),
                "Seat; city; health; Likes; Marks; grade; memory cubes; relationships left; Time Double ready; placed",
            ),
            "students": Field((heroes, len(components.students)), "2 for the hero's Student ID, 1 for one dealt"),
            "powers": Field((heroes, len(components.powers)), "The same for Powers"),
            "schoolwork": Field((heroes, 4), f"By colour: {', '.join(constants.COLOURS)}"),
            "tokens": Field((heroes, 3, len(TOKENS)), f"Action tokens by Time of Day: {', '.join(TOKENS)}"),
            "costumes": Field((heroes, 2, costumes), "In hand; in the Laundry"),
            "to_choose": Field((heroes,), "The starting Costumes that each hero has still to choose"),
            "stored_dice": Field((heroes, 4), f"By Danger: {', '.join(constants.DANGERS)}"),
            "cities": Field(
                (cities, 12),
                "Days; saved; damage tokens left; on the Scheme; Likes; bag; Crimes to come; Rumors; 4 Costume decks",
            ),
            "clues": Field((cities, len(components.clues)), "Turned over"),
            "spaces": Field((cities, spaces, len(constants.ICONS) + 2), "Its icon; then taken; damaged"),
            "neighborhoods": Field(
                (cities, constants.NEIGHBORHOODS, 2 + heroes), "A Rift; a Portal; each hero on Patrol"
            ),
            "crimes": Field(
                (cities, len(components.crimes), 4), "Is out; its first task is open; its second; is known to come"
            ),
            "wishes": Field(
                (cities, len(components.crimes), 2, heroes), "By task: 1 if a bot is asked to leave it, 2 to take it"
            ),
            "classmates": Field((cities, seats, len(components.classmates)), "Which card each is"),
            "bonds": Field((cities, seats, 4 + heroes), "Sweetheart; damaged; cleared; the villain; whose friend"),
            "traits": Field(
                (cities, seats, len(components.traits)), "1 if the observer has seen it, 2 if it is face up"
            ),
            "cubes": Field(
                (cities, seats, 3, 1 + heroes), "By type of trait: being looked at; each hero's memory cube"
            ),
            "fight": Field((2, task_cards), "The Crime or Clue being fought; the villain's next: 1 + the task's index"),
            "dice": Field((4, len(DICE)), f"By Danger: {', '.join(DICE)}"),
            "stops": Field((4, 2), "By Danger, the dice that cannot be stopped; that need two stops"),
            "plays": Field((costumes,), "Costumes played in this fight"),
            "meetup": Field((seats + 4,), "With whom; each type of trait that may be named; answers so far"),
            "suggestions": Field((len(components.traits),), "How many heroes suggest it"),
        }

    def _fill(self, parts: Mapping[str, Numbers], table: SquadTable) -> None:
        leader = [hero["seat"] for hero in table["heroes"]].index(table["leader"])
        for row, hero in enumerate((table["hero"], leader, table["turn"], table["actor"])):
            mark(parts["roles"][row], hero)
        mark(parts["prompt"], PROMPTS.index(table["prompt"]))
        parts["clock"][:] = table["day"], *(time == table["time"] for time in constants.TIMES)
        parts["icon"][:] = [icon == table["icon"] for icon in constants.ICONS]
        mark(parts["offer"], *map(self._costume.get, table["offer"]))
        parts["to_choose"][:] = [board["to_choose"] for board in table["heroes"]]
        for number, board in enumerate(table["heroes"]):
            self._fill_hero({name: parts[name][number] for name in _BY_HERO}, board)
        for number, city in enumerate(table["cities"]):
            own = {name: parts[name][number] for name in _BY_CITY}
            self._fill_city(own, city)
            self._fill_classmates(own, city)
        if effect := table["effect"]:
            mark(parts["effect"], effect["step"])
            parts["effect"][-1] = effect["left"]
        if fight := table["fight"]:
            parts["fight"][0, self._task_card[fight["card"]]] = 1 + fight["index"]
            for die in fight["dice"]:
                mark(parts["dice"][constants.DANGERS.index(die["face"])], DICE.index(die["state"]))
                parts["stops"][constants.DANGERS.index(die["face"])] += die["stops"] is None, die["stops"] == 2
            mark(parts["plays"], *(self._costume[play["card"]] for play in fight["plays"]))
        for task in table["showdown"]["tasks"][:1] if table["showdown"] else ():
            parts["fight"][1, self._task_card[task["card"]]] = 1 + task["index"]
        if meetup := table["meetup"]:
            mark(parts["meetup"], meetup["classmate"])
            parts["meetup"][-4:] = *(kind in meetup["types"] for kind in constants.TRAIT_TYPES), len(meetup["answers"])
            mark(parts["suggestions"], *(self._trait.get(each["trait"]) for each in meetup["suggestions"]))

    def _fill_hero(self, parts: Mapping[str, Numbers], hero: SquadHero) -> None:
        parts["heroes"][:6] = hero["seat"], hero["city"], hero["health"], hero["likes"], hero["marks"], hero["grade"]
        double = hero["double"]
        parts["heroes"][6:] = hero["cubes"], hero["relationships_left"], double == "ready", double == "placed"
        for name, index, dealt, own in (
            ("students", self._student, hero["students_dealt"], hero["student"]),
            ("powers", self._power, hero["powers_dealt"], hero["power"]),
        ):
            parts[name][:] = [2 if card == own else card in dealt for card in index]
        mark(parts["schoolwork"], *map(constants.COLOURS.index, hero["schoolwork"]))
        for number, token in enumerate(hero["tokens"]):
            mark(parts["tokens"][number // 2], TOKENS.index(token))
        mark(parts["costumes"][0], *map(self._costume.get, hero["hand"]))
        mark(parts["costumes"][1], *map(self._costume.get, hero["laundry"]))
        mark(parts["lasting"], *(each["step"] for each in hero["lasting"]))
        mark(parts["used"], *hero["used"])
        mark(parts["stored_dice"], *map(constants.DANGERS.index, hero["stored_dice"]))

    def _fill_city(self, parts: Mapping[str, Numbers], city: SquadCity) -> None:
        parts["cities"][:5] = city["days"], city["finished"], city["supply"], city["scheme_damage"], city["likes"]
        parts["cities"][5:] = city["bag"], city["tucked"], city["rumors"], *city["costume_decks"].values()
        mark(parts["clues"], *map(self._clue.get, city["clues"]))
        mark(parts["crimes"][:, 3], *map(self._crime.get, city["foreseen"]))
        locations = [*city["classes"], city["study_hall"]]
        spaces = [(space, False) for space in city["rests"]]
        for number, area in enumerate(city["neighborhoods"]):
            locations += area["locations"]
            spaces.append((area["patrol"], False))
            parts["neighborhoods"][number, :2] = area["tear"] == "rift", area["tear"] == "portal"
            mark(parts["neighborhoods"][number, 2:], area["patrol"]["hero"], *area["rooftops"])
            for crime in area["crimes"]:
                parts["crimes"][self._crime[crime["card"]], :3] = 1, *(task["open"] for task in crime["tasks"])
                for index, task in enumerate(crime["tasks"]):
                    for wish in task["wishes"]:
                        parts["wishes"][self._crime[crime["card"]], index, wish["hero"]] = 1 + wish["take"]
        spaces += [(space, location["damaged"]) for location in locations for space in location["spaces"]]
        for space, damaged in spaces:
            row = parts["spaces"][int(space["pick"].rpartition(".")[2])]
            mark(row, constants.ICONS.index(space["icon"]))
            row[-2:] = space["hero"] is not None, damaged

    def _fill_classmates(self, parts: Mapping[str, Numbers], city: SquadCity) -> None:
        for number, classmate in enumerate(city["classmates"]):
            mark(parts["classmates"][number], self._classmate[classmate["card"]])
            sweetheart = classmate["bond"] == "sweetheart"
            parts["bonds"][number, :4] = sweetheart, classmate["damaged"], classmate["cleared"], classmate["villain"]
            mark(parts["bonds"][number, 4:], classmate["friend"])
            for kind, trait in enumerate(classmate["traits"]):
                parts["cubes"][number, kind, 0] = trait["looking"]
                mark(parts["cubes"][number, kind, 1:], *trait["cubes"])
                if trait["card"] is not None:
                    parts["traits"][number, self._trait[trait["card"]]] = 1 + trait["face_up"]

    def _lines(self, table: SquadTable) -> Iterator[str]:
        yield f"Day {table['day']}, {table['time']}"
        for city in table["cities"]:
            yield f"City: {city['supply']} damage tokens left, {city['rumors']} Rumors, {city['days']} Days."
            yield f"  Clues: {self._names(city['clues'])}"
            yield f"  Crimes: {self._names(c['card'] for area in city['neighborhoods'] for c in area['crimes'])}"
            for hero in (table["heroes"][number] for number in city["heroes"]):
                who = self._names(card for card in (hero["student"], hero["power"]) if card)
                has = f"{hero['health']} health, {hero['likes']} Likes, {len(hero['schoolwork'])} schoolwork"
                yield f"  Player {hero['seat'] + 1} ({who}): {has}. Costumes: {self._names(hero['hand'])}"
        if effect := table["effect"]:
            yield f"{effect['name']}: {effect['text']}"
        if fight := table["fight"]:
            dangers = ", ".join(die["face"] for die in fight["dice"] if die["state"] == "danger") or "none"
            yield f"Fighting {self._names([fight['card']])}. Dangers: {dangers}"


_BY_HERO: Final = ("heroes", "students", "powers", "schoolwork", "tokens", "costumes", "stored_dice", "lasting", "used")
_BY_CITY: Final = (
    "cities",
    "clues",
    "spaces",
    "neighborhoods",
    "crimes",
    "wishes",
    "classmates",
    "bonds",
    "traits",
    "cubes",
)
