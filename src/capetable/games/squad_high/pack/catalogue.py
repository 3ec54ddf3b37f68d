"""Builds the catalogue: the text and picture of every card, as JSON data for the page and the command line."""

from typing import Final, NotRequired

from typing_extensions import TypedDict

from capetable.core.packs import Origin, origins, slug
from capetable.games.squad_high.pack import glossary, rules_text, schema
from capetable.games.squad_high.pack.ability_schema import Ability
from capetable.games.squad_high.rules.components import Components, HeroCard


class SquadTask(TypedDict):
    name: str
    suits: list[str]
    dice: int
    reward: list[str]


class SquadAbility(TypedDict):
    id: str
    name: str
    text: str
    # In Marks on a Student ID, and otherwise in Likes.
    cost: int
    # What to touch to use it. One that an event sets off, or that is always on, has nothing.
    pick: str | None
    # The verb of its first step.
    verb: str
    # The icon that it gives to any hero at any time, if that is all that it does.
    icon: NotRequired[str]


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
    # The text of the abilities of any card but these.
    special: NotRequired[str]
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


def catalogue(pack: schema.SquadPack, components: Components) -> SquadCatalogue:
    cards = {slug(card.name): _card(pack, kind, card) for kind, card in pack.all_cards()}
    heroes: list[schema.Power | schema.Student] = [*pack.power, *pack.student]
    for written, built in zip(heroes, components.powers + components.students, strict=True):
        _add_abilities(cards[built.key], [*written.all_abilities().values()], built)
    for classmate in pack.classmate:
        for card in classmate.face:
            gift = card.help or classmate.help
            text = f"{classmate.interest.capitalize()}. Help, once a friend: {glossary.WORDS[gift][0]}."
            text = f"{text} {rules_text.abilities_text(card)}".rstrip()
            cards[slug(card.name)].update({"interest": classmate.interest, "icon": gift, "text": text})
    return {
        "city": pack.city.name,
        "cards": cards,
        "words": {key: {"name": name, "meaning": meaning} for key, (name, meaning) in glossary.WORDS.items()},
        "rewordings": {mode: _rewording(pack, mode) for mode in glossary.MODE_MEANINGS},
        "health": pack.numbers.health.value,
        "damage_tokens": pack.numbers.damage_tokens.value,
        "grades": [{"letter": grade.letter, "allowance": grade.allowance} for grade in pack.grades.track],
        "numbers": _numbers(pack),
    }


def _add_abilities(card: SquadCard, written: list[Ability], built: HeroCard) -> None:
    card["abilities"] = []
    for entry, ability in zip(written, built.abilities, strict=True):
        chosen = ability in built.any_time + built.on_turn + built.in_fight
        shown: SquadAbility = {
            "id": ability.key,
            "name": ability.name,
            "text": ability.text,
            "cost": ability.cost,
            "verb": ability.steps[0].do,
            "pick": ability.button if chosen else None,
        }
        if ability.kind == "student" and (icon := rules_text.gift_of(entry)):
            shown["icon"] = icon
            if len(written) == 1:
                card.update({"icon": icon, "cost": ability.cost})
        card["abilities"].append(shown)


def _rewording(pack: schema.SquadPack, mode: str) -> SquadRewording:
    texts = [(card, rules_text.rules_text(card, [mode])) for _, card in pack.all_cards()]
    changed = {slug(card.name): text for card, text in texts if text != rules_text.rules_text(card)}
    return {"words": glossary.MODE_MEANINGS[mode], "cards": changed}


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
        case schema.Place():
            card["spaces"] = {time: list(icons) for time, icons in entry.spaces().items()}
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
        case schema.Student():
            card["title"] = entry.title
    if isinstance(entry, schema.Card) and (special := rules_text.abilities_text(entry)):
        card["special"] = special
    if isinstance(entry, schema.Power | schema.Student):
        card.update({"kit": rules_text.kit_text(entry), "extra_costumes": schema.extra_costumes(entry)})
    return card
