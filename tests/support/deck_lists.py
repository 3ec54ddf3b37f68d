"""A custom deck for the deck-list tests, made of the cards whose names are hardest to parse."""

import capetable

GAME = capetable.game("smash-masters")
BUILDER = GAME.builder
CARDS = GAME.catalogue()["cards"]
SUPER_OF = {CARDS[card["character"]]["name"]: card["name"] for card in CARDS.values() if "character" in card}

TEAM = ["One Man Army", "Gamblin’ Man", "El Bow", "Witch Whatnow", "Zebro", "Implausible Man"]
STORIES = [
    "X Forced!",
    "Zero issues!",
    "Year One!",
    "Recall, recall, recall!",
    "Shub Lubberbeth, The Writhing Thing From Worcester!!",
    "What doesn’t kill you makes you incredibly, incredibly powerful!",
    "KRAKA-THOOM!",
    "Danger’s a foot!",
    "Anti-weather machine!",
]
SUPERS = [SUPER_OF[name] for name in TEAM]
# Not the usual counts, so that filling those in cannot pass for reading them.
EXTRA = ["Retcon!", "Flashback!", "Globulus!"]
DECK = {"characters": TEAM, "supers": SUPERS, "stories": STORIES + EXTRA, "smash": 18, "team_up": 4}
USUAL = DECK | {"stories": STORIES, "smash": 20, "team_up": 5}
ROWS = [
    *((1, name, "Character") for name in TEAM),
    *((1, name, "Super") for name in SUPERS),
    *((1, name, "Story") for name in DECK["stories"]),
    (18, "Smash", "Smash"),
    (4, "Team-Up", "Team-Up"),
]
PLAIN = [f"{count} {name}" for count, name, _ in ROWS]


def unordered(deck):
    return {key: sorted(value) if isinstance(value, list) else value for key, value in deck.items()}
