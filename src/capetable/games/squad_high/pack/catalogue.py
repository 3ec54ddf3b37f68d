"""Builds the catalogue: the text and picture of every card, as JSON data for the page and the command line."""

from typing import Final, NotRequired

from typing_extensions import TypedDict

from capetable.core.packs import Origin, origins, slug
from capetable.games.squad_high.pack import rules_text, schema


class SquadTask(TypedDict):
    name: str
    suits: list[str]
    dice: int
    reward: list[str]


class SquadAbility(TypedDict):
    id: str
    name: str
    text: str
    cost: int


class SquadCard(TypedDict):
    id: str
    kind: str
    name: str
    text: str
    flavour: str
    picture: str
    source: dict[str, Origin]
    # A Costume.
    colour: NotRequired[str]
    symbols: NotRequired[list[str]]
    second: NotRequired[str]
    # A Crime or a Clue.
    tasks: NotRequired[list[SquadTask]]
    time: NotRequired[str]
    tier: NotRequired[int]
    # A Classmate or a Meetup; a Classmate's Help, or what a Student ID gives.
    interest: NotRequired[str]
    icon: NotRequired[str]
    # A Class or a Location: its icons, by Time of Day.
    spaces: NotRequired[dict[str, list[str]]]
    # A trait.
    type: NotRequired[str]
    answers: NotRequired[list[str]]
    # A Villain; a Scheme; a Motive's traits.
    interests: NotRequired[list[str]]
    seats: NotRequired[list[int]]
    order: NotRequired[list[str]]
    # A Power; a Student ID.
    abilities: NotRequired[list[SquadAbility]]
    extra_costumes: NotRequired[int]
    # The same as a sentence, which is empty if there are none.
    kit: NotRequired[str]
    title: NotRequired[str]
    cost: NotRequired[int]


class SquadWord(TypedDict):
    name: str
    meaning: str


class SquadGrade(TypedDict):
    letter: str
    allowance: int


class SquadNumber(TypedDict):
    name: str
    value: str
    source: dict[str, Origin]


class SquadRewording(TypedDict):
    """The meanings of words and the texts of cards that are different in one mode."""

    words: dict[str, str]
    cards: dict[str, str]


class SquadCatalogue(TypedDict):
    city: str
    cards: dict[str, SquadCard]
    # What each icon and suit means; and each Danger and second symbol, as "danger-time" and "second-like".
    words: dict[str, SquadWord]
    # For "group_chat" and "solo".
    rewordings: dict[str, SquadRewording]
    health: int
    damage_tokens: int
    grades: list[SquadGrade]
    # The board's numbers, with where each comes from.
    numbers: list[SquadNumber]


_NUMBER_NAMES: Final = {
    "health": "Health",
    "damage_tokens": "Damage tokens",
    "new_schoolwork": "New schoolwork each Day",
    "villain_dice": "Dice on a villain’s task",
    "easy_days": "Days of tier 1 Crimes",
    "plays_a_task": "Plays of one card in a task",
}


def catalogue(pack: schema.SquadPack) -> SquadCatalogue:
    cards = {slug(card.name): _card(pack, kind, card) for kind, card in pack.all_cards()}
    for classmate in pack.classmate:
        for card in classmate.face:
            gift = card.help or classmate.help
            text = f"{classmate.interest.capitalize()}. Help, once a friend: {rules_text.WORDS[gift][0]}."
            cards[slug(card.name)].update({"interest": classmate.interest, "icon": gift, "text": text})
    return {
        "city": pack.city.name,
        "cards": cards,
        "words": {key: {"name": name, "meaning": meaning} for key, (name, meaning) in rules_text.WORDS.items()},
        "rewordings": {mode: _rewording(pack, mode) for mode in rules_text.MODE_MEANINGS},
        "health": pack.numbers.health.value,
        "damage_tokens": pack.numbers.damage_tokens.value,
        "grades": [{"letter": grade.letter, "allowance": grade.allowance} for grade in pack.grades.track],
        "numbers": _numbers(pack),
    }


def _rewording(pack: schema.SquadPack, mode: str) -> SquadRewording:
    texts = [(card, rules_text.rules_text(card, [mode])) for _, card in pack.all_cards()]
    changed = {slug(card.name): text for card, text in texts if text != rules_text.rules_text(card)}
    return {"words": rules_text.MODE_MEANINGS[mode], "cards": changed}


def _numbers(pack: schema.SquadPack) -> list[SquadNumber]:
    grades = ", ".join(f"{grade.letter} ({grade.allowance})" for grade in pack.grades.track)
    rows = [(_NUMBER_NAMES[key], str(number.value), number.source) for key, number in pack.numbers]
    rows += [
        ("The Danger die", ", ".join(pack.danger_die.faces), pack.danger_die.source),
        ("Grades, with Allowances", grades, pack.grades.source),
        ("The city", pack.city.name, pack.city.source),
    ]
    for squad in pack.squad:
        value = f"{squad.days} Days; {squad.classes} Classes and {squad.crimes} Crimes a Day; Clues at {squad.clues_at}"
        rows.append((f"A squad of {squad.heroes}", value, squad.source))
    return [{"name": name, "value": value, "source": origins(source)} for name, value, source in rows]


def _card(pack: schema.SquadPack, kind: str, entry: schema.Face) -> SquadCard:
    card: SquadCard = {
        "id": slug(entry.name),
        "kind": kind,
        "name": entry.name,
        "text": rules_text.rules_text(entry),
        "flavour": entry.flavour,
        "picture": entry.picture,
        "source": origins(entry.source),
    }

    def tasks(listed: list[schema.Task]) -> list[SquadTask]:
        return [
            {
                "name": task.name,
                "suits": list(task.suits),
                "dice": task.dice if isinstance(task, schema.CrimeTask) else pack.numbers.villain_dice.value,
                "reward": list(task.reward) if isinstance(task, schema.CrimeTask) else [],
            }
            for task in listed
        ]

    match entry:
        case schema.School():
            card["spaces"] = {"morning": list(entry.morning), "afternoon": list(entry.afternoon)}
        case schema.Location():
            card["spaces"] = {"night": list(entry.night)}
        case schema.Costume():
            card.update({"colour": entry.colour, "symbols": list(entry.symbols)})
            if entry.second:
                card["second"] = entry.second
        case schema.Crime():
            card.update({"tasks": tasks([*entry.tasks]), "time": entry.time, "tier": entry.tier})
        case schema.Trait():
            card.update({"type": entry.type, "answers": entry.answers})
        case schema.Meetup():
            card["interest"] = entry.interest
        case schema.Villain():
            card.update({"interests": list(entry.interests), "tasks": tasks([entry.task])})
        case schema.Scheme():
            card.update({"seats": entry.seats(), "tasks": tasks([entry.task])})
        case schema.Motive():
            card.update({"order": [slug(name) for name in entry.order], "tasks": tasks(entry.tasks)})
        case schema.Power():
            card["abilities"] = [
                {"id": key, "name": rules_text.ABILITIES[key][0], "text": rules_text.ABILITIES[key][1], "cost": cost}
                for key, cost in rules_text.ordered_abilities(entry)
            ]
        case schema.Student():
            card.update({"title": entry.title, "icon": entry.gives, "cost": entry.cost})
    if isinstance(entry, schema.Power | schema.Student):
        card.update({"kit": rules_text.kit_text(entry), "extra_costumes": schema.extra_costumes(entry)})
    return card
