"""The constants behind the fast estimates, measured in Characters."""

from typing import Final

# The cost of a stun, as a share of a defeat.
OWN_STUN: Final = 0.68
RIVAL_STUN: Final = 0.6
SHIELD: Final = 0.52
POWER: Final = 0.16
ACTIVE_POWER: Final = 0.1
FREE_POWER: Final = 0.17
LAST_CHARACTER: Final = 3.0
# How often a demand goes unmet, and what meeting one costs.
UNMET: Final = 0.3
DEMAND: Final = 0.05
DRAW: Final = 0.06
TAKE_CARD: Final = 0.1
FORCED_DISCARD: Final = 0.15
SKIP: Final = 0.27
EXTRA_TURN: Final = 0.36
SUMMON: Final = 0.12
BRING_BACK: Final = 0.9
COPY: Final = 0.33
# The chance of winning a battle, and what each counter in the hand adds to it.
ODDS: Final = 0.39
ODDS_PER_SMASH: Final = 0.055
ODDS_PER_TEAM_UP: Final = 0.3
TEAM_UP_ODDS: Final = 0.5
ATTACK: Final = 0.01
RETIRE: Final = 0.3
# The value of keeping a card in the hand.
SMASH: Final = -0.025
LAST_SMASH: Final = 0.06
TEAM_UP: Final = 0.25
PLAYABLE_SUPER: Final = 0.09
STORY: Final = -0.12
DEAD_CARD: Final = -0.1
# A reaction cannot be played at will, but its moment is usually a good one.
REACTION: Final = 0.05
# What the taker gains by a card from a rival's hand: at random, or one that is likely to be better than a Smash.
STEAL: Final = 0.05
STEAL_GOOD: Final = 0.23
# What the Smashes and Team-Ups of an unseen hand are worth, and the chance that a gamble turns one up.
USUAL_HAND: Final = 0.18
LUCKY: Final = 0.6
LOOK: Final = 0.02
ARRANGE: Final = 0.05
TOKEN: Final = 0.2
# The share of its value that a step keeps if it waits for an event, and that it loses if it is undone later.
WAITING: Final = 0.9
UNDONE: Final = 0.35
# A Character that must be given back is worth far less than one that stays.
RETURNED: Final = 0.85
# What a trait is worth for one round, to a Character or, from "no-smashes" on, to a player.
TRAITS: Final = {
    "hidden": 0.1,
    "smash-proof": 0.07,
    "team-up-proof": 0.05,
    "guard": 0.03,
    "tough": 0.05,
    "deadly": 0.12,
    "two-to-counter": 0.1,
    "team-up-to-counter": 0.15,
    "cannot-be-countered": 0.2,
    "cannot-counter": -0.15,
    "counters-with-stories": 0.04,
    "counters-with-supers": 0.03,
    "counters-team-ups": 0.05,
    "counters-while-stunned": 0.08,
    "story-proof": 0.05,
    "super-proof": 0.04,
    "power-proof": 0.03,
    "counts-as-two": 0.02,
    "fragile": -0.12,
    "cannot-attack": -0.07,
    "cannot-be-stunned": 0.1,
    "cannot-be-defeated": 0.15,
    "cannot-be-revived": -0.04,
    "no-power": -0.05,
    "no-smashes": -0.35,
    "no-team-ups": -0.12,
    "no-supers": -0.1,
    "no-stories": -0.1,
    "no-retiring": -0.01,
    "no-extra-draws": -0.03,
    "supers-anywhere": 0.05,
    "open-hand": -0.02,
    "bigger-hand": 0.15,
    "smaller-hand": -0.15,
    "bigger-team": 0.05,
}
# How many rounds each duration is worth.
ROUNDS: Final = {
    "end-of-battle": 0.8,
    "end-of-turn": 0.5,
    "next-turn": 1.0,
    "end-of-next-turn": 1.5,
    "next-story": 1.5,
    "self-leaves": 2.5,
    "forever": 3.0,
}
