"""The names and meanings of the icons and symbols, and small helpers for wording."""

from collections.abc import Iterable
from typing import Final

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
    "patrol": ("Patrol", "Refresh two Costumes. From the Rooftops, you can help with Crimes there all Day."),
    "refresh": ("Refresh", "Take one Costume back from your Laundry."),
    "mark": ("Mark", "Gain one Mark, to spend on your Student ID."),
    "special": ("Special", "Do what its card says."),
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
    "second-special": ("Special", "Do what this card says."),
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


def meaning(key: str, modes: Iterable[str] = ()) -> str:
    """Returns what one of the `WORDS` means in a game with these modes."""
    return next((MODE_MEANINGS[mode][key] for mode in modes if key in MODE_MEANINGS.get(mode, ())), WORDS[key][1])


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 or noun == 'health' else 's'}"


def price(cost: int, kind: str) -> str:
    """Words the cost of an ability on a kind of card."""
    return counted(cost, "Mark" if kind == "student" else "Like") if cost else "free"


def join_with_and(words: list[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def gift(key: str) -> str:
    """Names an icon with its article, such as "an Athletics icon"."""
    name = (
        "Chat of any Interest"
        if key == "chat-any"
        else WORDS[key][0] + " icon" * (WORDS[key][0] in (*SKILLS, "Special"))
    )
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"
