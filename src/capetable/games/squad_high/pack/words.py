"""The words that cards and steps share."""

from typing import Literal

Colour = Literal["yellow", "blue", "gray", "orange"]
Suit = Literal["punch", "zap", "protect", "investigate"]
Danger = Literal["bruise", "time", "location", "classmate"]
Interest = Literal["edgy", "geeky", "artsy", "trendy"]
TraitType = Literal["funny", "sad", "flirty"]
# The icons that mean the same on every card.
Gift = Literal[
    "athletics",
    "science",
    "tools",
    "reason",
    "chat-edgy",
    "chat-geeky",
    "chat-artsy",
    "chat-trendy",
    "chat-any",
    "wild-study",
    "wild-prep",
    "heal",
    "like",
    "meetup-edgy",
    "meetup-geeky",
    "meetup-artsy",
    "meetup-trendy",
    "patrol",
    "refresh",
    "mark",
]
Icon = Literal[Gift, "special"]
Second = Literal["stop-bruise", "stop-time", "stop-location", "stop-classmate", "like", "refresh", "change", "special"]

# The moments that a player chooses. Only Powers and Student IDs have them.
Timing = Literal["fight", "any-fight", "turn", "turn-or-fight", "after-visit", "any-time", "symbol", "match"]
Trigger = Literal[
    "start",
    "morning",
    "afternoon",
    "night",
    "end-of-day",
    "visit",
    "patrol",
    "study",
    "prep",
    "refresh",
    "heal",
    "like",
    "chat",
    "help",
    "meetup",
    "meetup-fails",
    "befriend",
    "crime-appears",
    "roll",
    "play",
    "stop",
    "use-power",
    "use-student",
    "bruise",
    "ko",
    "delay",
    "damage",
    "task-done",
    "perfect",
    "crime-stopped",
    "gets-away",
    "clue",
    "unmask",
    "villain-fight",
]
Period = Literal["task", "turn", "day", "game"]
