"""Generates each card's rules text from its data, so that the two cannot disagree."""

from collections.abc import Iterable
from typing import Final

from capetable.games.squad_high.pack import schema
from capetable.games.squad_high.rules import constants

SKILLS: Final = ("Athletics", "Science", "Tools", "Reason")
DANGERS: Final = ("Bruise", "Time", "Location Damage", "Classmate Damage")

WORDS: Final[dict[str, tuple[str, str]]] = {
    **{
        skill.lower(): (skill, f"Study one {skill} schoolwork; or Prep, to gain or refresh one {colour} Costume.")
        for skill, colour in zip(SKILLS, constants.COLOURS, strict=True)
    },
    **{
        f"chat-{interest}": (f"{name} Chat", f"Peek at a trait of a Classmate who is {name}, or get a friend’s Help.")
        for interest, name in ((each, each.capitalize()) for each in constants.INTERESTS)
    },
    **{
        f"meetup-{interest}": (
            f"{name} Meetup",
            f"Name all three traits of a Classmate who is {name} to become friends, or get a friend’s Help.",
        )
        for interest, name in ((each, each.capitalize()) for each in constants.INTERESTS)
    },
    "chat-any": ("Chat Any", "Pick any Classmate to Chat with."),
    "wild-study": ("Wild Study", "Complete one schoolwork of any colour."),
    "wild-prep": ("Wild Prep", "Draw two Costumes of any one colour and keep one, or refresh any Costume."),
    "heal": ("Heal", "Heal one Bruise."),
    "like": ("Like", "Gain one Like, to spend on your Power."),
    "patrol": ("Patrol", "Refresh two Costumes. For the rest of the Day you can help with Crimes here."),
    "refresh": ("Refresh", "Take one Costume back from your Laundry."),
    "mark": ("Mark", "Gain one Mark, to spend on your Student ID."),
    "night-token": ("Night token", "Take back a Night action token, to place again after everyone else."),
    **{suit: (suit.capitalize(), "Stops any one Danger, on a task that shows this suit.") for suit in constants.SUITS},
    "danger-bruise": ("Bruise", "Lose one health. With none left you are KO’ed, and cannot fight or help."),
    "danger-time": ("Time", "Lose your next action today. With none left, or against the villain, it is a Bruise."),
    "danger-location": ("Location Damage", "A damage token closes a Location. Lose the last token and lose the game."),
    "danger-classmate": (
        "Classmate Damage",
        "A damage token ends a Classmate’s Help. Lose the last and lose the game.",
    ),
    **{
        f"second-stop-{key}": (f"Stop {name}", f"Stops one {name} on any task.")
        for key, name in zip(constants.DANGERS, DANGERS, strict=True)
    },
    "second-like": ("Gain a Like", "Gain one Like."),
    "second-refresh": ("Refresh", "Take another Costume back from your Laundry."),
    "second-change": ("Change a die", "Turn one Danger die to any side."),
}

# The meanings that a mode changes.
MODE_MEANINGS: Final = {
    "group_chat": {
        **{
            f"chat-{key}": f"Turn up a trait of a Classmate who is {key.capitalize()}, or get a friend’s Help."
            for key in constants.INTERESTS
        },
        **{
            f"meetup-{key}": f"Guess the face-down traits of a Classmate who is {key.capitalize()} to become friends, "
            "or get a friend’s Help."
            for key in constants.INTERESTS
        },
    },
    "solo": {
        "patrol": "Refresh two Costumes.",
        "night-token": "Take back a Night action token, to place again.",
        "danger-bruise": "Lose one health. With none left you are KO’ed, and cannot fight.",
    },
}

ABILITIES: Final = {
    "extra-bruise": ("Plating", "After playing a card with Protect, stop a Bruise as well."),
    "refresh-colour": ("Reboot", "Refresh all of one hero’s Costumes of one colour."),
    "store-die": ("Remember", "Keep a die that you stopped with Investigate. You can keep two."),
    "spend-die": ("Recall", "Give up a kept die to stop a Danger like it."),
    "change-die": ("Swoop", "Turn a die to any side, at any Crime in the city."),
    "stop-kind": ("Airlift", "Stop every Danger of one kind."),
    "beam": ("Beam", "Play a Zap, on any task, to stop any Danger but Time."),
    "refresh-zaps": ("Recharge", "Refresh all your Costumes that have a Zap."),
    "take-bruise": ("Strain", "Take a Bruise to stop any Danger."),
    "focus": ("Focus", "Once a roll: stop a Danger for each Bruise you have, then heal one."),
    "dash": ("Dash", "After you use any space, move that token to a Crime and fight."),
    "refresh-two": ("Quick Change", "Refresh two of your Costumes of one colour."),
    "double-punch": ("Haymaker", "Count the Punches twice on a card that you have played."),
    "convert-punch": ("Brute Force", "For this task, your Punches count as Zap or Protect."),
    "gain-double": ("Rewind", "Stop a Time, and gain your Time Double."),
    "place-double": ("Time Double", "On your turn or in a fight, put your Double on any empty space, and use it."),
}

_SIDES: Final = {6: "on the left", 2: "on the right", 0: "along the top", 4: "along the bottom"}
_CORNERS: Final = {
    1: "round the top right",
    3: "round the bottom right",
    5: "round the bottom left",
    7: "round the top left",
}


def meaning(key: str, modes: Iterable[str] = ()) -> str:
    """Returns what one of the `WORDS` means in a game with these modes."""
    return next((MODE_MEANINGS[mode][key] for mode in modes if key in MODE_MEANINGS.get(mode, ())), WORDS[key][1])


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 or noun == 'health' else 's'}"


def likes(cost: int) -> str:
    return counted(cost, "Like") if cost else "free"


def join_with_and(words: list[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def gift(key: str) -> str:
    """Names an icon with its article, such as "an Athletics icon"."""
    name = "Chat of any Interest" if key == "chat-any" else WORDS[key][0] + " icon" * (WORDS[key][0] in SKILLS)
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def kit_text(card: schema.Power | schema.Student) -> str:
    count = schema.extra_costumes(card)
    return f"Start with {counted(count, 'more Costume')}." if count else ""


def ordered_abilities(power: schema.Power) -> list[tuple[str, int]]:
    return [(key, cost) for key in constants.ABILITIES for each, cost in power.abilities.items() if each == key]


def _names(keys: list[schema.Icon] | list[schema.Suit], joiner: str) -> str:
    return joiner.join(WORDS[key][0] for key in keys)


def _task(task: schema.Task) -> str:
    text = f"{task.name}: {_names(task.suits, ' or ')}"
    if isinstance(task, schema.CrimeTask):
        text += f", {dice(task.dice)}"
        text += f", for {join_with_and([gift(key) for key in task.reward])}" if task.reward else ""
    return f"{text}."


def rules_text(card: schema.Face, modes: Iterable[str] = ()) -> str:
    match card:
        case schema.School():
            return f"Morning: {_names(card.morning, ', ')}. Afternoon: {_names(card.afternoon, ', ')}."
        case schema.Location():
            return f"Night: {_names(card.night, ', ')}."
        case schema.Neighborhood():
            return f"Patrol its Rooftops at any Time of Day. {meaning('patrol', modes)}"
        case schema.Costume():
            second = f" Or: {WORDS[f'second-{card.second}'][0]}." if card.second else ""
            return f"{_names(card.symbols, ' and ')}.{second}"
        case schema.Crime():
            return " ".join([f"{card.time.capitalize()}, in {card.neighborhood}.", *map(_task, card.tasks)])
        case schema.Trait():
            return f"A {card.type.capitalize()} trait. Exactly one Classmate has it."
        case schema.Meetup():
            return " ".join(prompt.text for prompt in card.prompts)
        case schema.Villain():
            return f"The villain is {' or '.join(each.capitalize() for each in card.interests)}. {_task(card.task)}"
        case schema.Scheme():
            noun = {"likes": "Like", "costumes": "Costume", "health": "health"}[card.penalty.lose]
            return (
                f"The villain is one of the four who sit {(_SIDES | _CORNERS)[card.first_seat]}. For every two tokens "
                f"on the Scheme, each hero loses {counted(card.penalty.count, noun)}. {_task(card.task)}"
            )
        case schema.Motive():
            order = ", ".join(card.order)
            return " ".join([f"Of the last two, the villain’s trait comes first: {order}.", *map(_task, card.tasks)])
        case schema.Power():
            costs = [(key, likes(cost).replace("free", "Free")) for key, cost in ordered_abilities(card)]
            return " ".join([*(f"{cost}: {ABILITIES[key][1]}" for key, cost in costs), kit_text(card)]).rstrip()
        case schema.Student():
            gives = f"{WORDS[card.gives][0]}: {meaning(card.gives, modes)}"
            return f"{counted(card.cost, 'Mark')}, at any time, for any hero. {gives} {kit_text(card)}".rstrip()
    return ""
