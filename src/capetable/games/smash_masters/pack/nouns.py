"""The noun phrases of rules text: Characters, players, counts, conditions, events and durations."""

import re
from collections.abc import Sequence
from typing import Final

from capetable.games.smash_masters.pack import schema, steps, words
from capetable.games.smash_masters.pack.words import Filter
from capetable.games.smash_masters.rules.cards import POWER_TYPES, SIDES

KINDS: Final = {
    "smash": ("Smash", "Smashes"),
    "team-up": ("Team-Up", "Team-Ups"),
    "super": ("Super", "Supers"),
    "story": ("Story", "Stories"),
}
# In these, "{}" is the subject, and "{s}" ends a verb whose subject is not "you".
_EVENTS: Final = {
    "joins": "{} joins the team",
    "attacks": "{} attacks",
    "attacked": "{} is attacked",
    "counters": "{} counters",
    "wins": "{} wins a battle",
    "loses": "{} loses a battle",
    "would-be-stunned": "{} would be stunned",
    "stunned": "{} is stunned",
    "would-be-defeated": "{} would be defeated",
    "defeated": "{} is defeated",
    "revived": "{} is revived",
    "uses-power": "{} takes an action with its Power",
    "plays-smash": "{} play{s} a Smash in a battle",
    "plays-team-up": "{} play{s} a Team-Up in a battle",
    "plays-super": "{} play{s} a Super",
    "plays-story": "{} play{s} a Story",
    "plays-story-or-super": "{} play{s} a Story or a Super",
    "draws": "{} draw{s} extra cards",
    "discards": "{} discard{s}",
}
FOES: Final = {
    "attacks": "the defender",
    "attacked": "the attacker",
    "counters": "the other fighter",
    "wins": "the loser",
    "loses": "the winner",
}
_SPOTS: Final = {
    "left": "in the left spot",
    "middle": "in the middle spot",
    "right": "in the right spot",
    "ends": "in the left or right spot",
}
_EACH_TEAM: Final = {
    "all": "each team",
    "rival": "each rival team",
    "leading": "each team with the most Characters left",
    "trailing": "each team with the fewest Characters left",
    "foe": "the opposing team",
    "left": "the team to your left",
    "right": "the team to your right",
    "subject": "that team",
}
_PLAYERS: Final = {
    "you": "you",
    "rivals": "each rival",
    "everyone": "every player",
    "left": "the player to your left",
    "right": "the player to your right",
    "leading": "each player with the most Characters left",
    "trailing": "each player with the fewest Characters left",
    "most-cards": "each player with the most cards in hand",
    "fewest-cards": "each player with the fewest cards in hand",
    "theirs": "they",
}
_DURATIONS: Final = {
    "end-of-battle": "until the end of the battle",
    "end-of-turn": "until the end of this turn",
    "next-turn": "until your next turn",
    "end-of-next-turn": "until the end of your next turn",
    "next-story": "until another Story has taken effect",
    "forever": "for the rest of the game",
}
_PILES: Final = {
    "hand": ("card in hand", "cards in hand"),
    "reserves": ("reserve", "reserves"),
    "defeated": ("defeated Character", "defeated Characters"),
    "rivals": ("rival", "rivals"),
    "tokens": ("token", "tokens"),
}


class Nouns:
    """Names the things in one effect. Once it has named the chosen thing, it says "it"."""

    def __init__(self, effect: schema.Effect, name: str) -> None:
        self.effect = effect
        self.choose = effect.choose
        self.name = name
        # The event that the step being written follows from, and the steps before it.
        self.event = effect.event
        self.earlier: Sequence[steps.Step] = ()
        self.named = False
        # Whether something else has been mentioned since, which would make "it" unclear.
        self.it_is_unclear = False
        self.preamble = ""

    def target(self, target: words.Target, pick: str | None = None, number: str = "one") -> str:
        """Names Characters. `number` says how many are picked, such as "up to 2"."""
        if target == "them" and pick:
            return f"{number} of those Characters{' at random' * (pick == 'random')}"
        if isinstance(target, str):
            return self._reference(target)
        if pick in ("one", "random") or (pick and target.team in ("yours", "teammates")):
            return self.some(target, number) + " at random" * (pick == "random")
        if pick:
            noun = self.noun(target.model_copy(update={"team": "all"}), not number.endswith("one"), on_all_teams=False)
            chooser = "your" if pick == "each-team" else "its player’s"
            return f"{number} {noun} of {chooser} choice on {_EACH_TEAM.get(target.team) or self._chosen_team()}"
        if target.only and target.only != "them":
            return f"{self._reference(target.only)}, if it is {self.some(target.model_copy(update={'only': None}))},"
        if target.team in ("yours", "theirs"):
            return f"each of {'your' if target.team == 'yours' else 'their'} {self.noun(target, plural=True)}"
        return f"{'every' if target.team == 'all' and not target.beside else 'each'} {self.noun(target)}"

    def some(self, target: Filter, number: str = "one") -> str:
        if target.team == "yours":
            return f"{number} of your {self.noun(target, plural=True)}"
        if number != "one":
            return f"{number} {self.noun(target, plural=not number.endswith('one'))}"
        if target.except_ == "self" and self.effect.kind == "character":
            return f"another {self.noun(target.model_copy(update={'except_': None}))}"
        return with_article(self.noun(target))

    def noun(self, target: Filter, plural: bool = False, on_all_teams: bool = True) -> str:
        if target.except_ == "chosen":
            self.announce()
        parts = [
            target.state or "",
            "rival" if target.team == "rival" else "",
            " or ".join(name for name in target.type if name in POWER_TYPES),
            ", ".join(f"non-{name}" for name in target.not_type if name in POWER_TYPES),
            ("teammate" if target.team == "teammates" else "Character") + "s" * plural,
            f"called {target.name}" if target.name else "",
            " or ".join(self._type_of(name) for name in target.type if name not in POWER_TYPES),
            *(f"not {self._type_of(name)}" for name in target.not_type if name not in POWER_TYPES),
            # "Active" would read as "not stunned".
            {"passive": "with a passive Power", "active": "whose Power is not passive"}.get(target.power or "", ""),
            f"{target.shield} a Shield" if target.shield else "",
            f"with {'a token' if target.tokens == 1 else f'{target.tokens} or more tokens'}" if target.tokens else "",
            self._spot(target, on_all_teams),
        ]
        if target.team == "chosen":
            parts.append(f"on {self._chosen_team()}")
        elif target.team in _EACH_TEAM and target.team not in ("all", "rival"):
            parts.append(f"on {_EACH_TEAM[target.team].replace('each', 'a')}")
        if target.beside == "chosen":
            self.announce()
        if target.beside:
            parts.append(f"beside {'it' if target.beside == 'chosen' else self._reference(target.beside)}")
        if target.except_:
            parts.append(
                f"other than {'the chosen one' if target.except_ == 'chosen' else self._reference(target.except_)}"
            )
        if target.only:
            parts.append(
                f"among {self._reference('them')}"
                if target.only == "them"
                else f"that is {self._reference(target.only)}"
            )
        return " ".join(filter(None, parts))

    def _spot(self, target: Filter, on_all_teams: bool) -> str:
        if target.spot == "chosen":
            self.announce()
            return "in the same spot" + ", on all teams" * (on_all_teams and target.team == "all")
        if target.spot is None or target.spot in _SPOTS:
            return _SPOTS.get(target.spot or "", "")
        return f"in the same spot as {self._reference(target.spot)}"

    def _type_of(self, word: str) -> str:
        if word == "chosen":
            self.announce()
        whose = {"chosen": "its", "named": "that"}.get(word) or f"{self._reference(word)}’s"
        return f"of {whose} Power Type"

    def _reference(self, word: str) -> str:
        if word == "self":
            return self.name
        if word == "foe":
            events = [each.event for each in (self.event, self.effect.event) if each is not None]
            return next(FOES[event] for event in events if event in FOES)
        if word == "subject":
            return "that Character"
        if word == "them":
            before = [step for step in self.earlier if steps.target_of(step) is not None and not step.when]
            return "that Character" if all(map(is_on_one, before[-1:])) else "those Characters"
        if self.named:
            it_is_unclear, self.it_is_unclear = self.it_is_unclear, False
            return "the chosen Character" if it_is_unclear else "it"
        self.named = True
        assert isinstance(self.choose, Filter)
        return self.some(self.choose)

    def announce(self) -> None:
        """Names the choice in a sentence of its own, for use when the first step's sentence cannot name it."""
        if not self.named and self.choose is not None:
            self.named = True
            what = with_article(self.choose) if isinstance(self.choose, str) else self.some(self.choose)
            self.preamble = f"choose {what}"

    def _chosen_team(self) -> str:
        if isinstance(self.choose, str) and not self.named:
            self.named = True
            return "one rival team" if self.choose == "rival" else "any one team"
        self.announce()
        return "that player’s team" if isinstance(self.choose, str) else "its team"

    def player(self, who: str) -> str:
        if who == "foe":
            return f"{self._reference(who)}’s player"
        if who == "subject":
            return "that Character’s player" if self.event and self.event.on_character else "that player"
        if who != "chosen":
            return _PLAYERS[who]
        if not isinstance(self.choose, str):
            self.announce()
            self.it_is_unclear = True
            return "its player"
        if self.named:
            return "that player"
        self.named = True
        return f"{with_article(self.choose)} of your choice"

    def belonging(self, thing: str, who: str) -> str:
        """Names a player's thing, such as "your Deck" or "the hand of each rival"."""
        if who == "you":
            return f"your {thing}"
        player = self.player(who)
        short = player in ("that player", "its player", "each rival")
        return f"{player}’s {thing}" if short else f"the {thing} of {player}"

    def for_each(self, what: words.Countable | None, their: str) -> str:
        if what is None:
            return ""
        if isinstance(what, Filter):
            return " for " + re.sub(r"^every ", "each ", self.target(what))
        return (
            " for each "
            + {
                "hand": f"card in {their} hand",
                "discards": f"card in {their} discard pile",
                "reserves": f"of {their} reserves",
                "defeated": f"Character in {their} Defeated Pile",
                "tokens": f"token on {self.name}",
                "rivals": "rival",
                "roll": "pip that you rolled",
                "affected": self._affected(),
            }[what]
        )

    def _affected(self) -> str:
        before = self.earlier[-1:]
        if any(step.do == "attack" for step in before):
            return "battle won"
        on_characters = any(steps.target_of(step) is not None for step in before)
        return "Character so affected" if on_characters else "of those cards"

    def condition(self, condition: words.Condition) -> str:
        if isinstance(condition, words.Some):
            return self._count_condition(condition)
        if condition == "lucky":
            gambles = [step for step in self.earlier if isinstance(step, steps.Gamble)]
            subject = "it is" if self.earlier[-1].do == "gamble" else "that top card was"
            return f"{subject} {' or '.join(with_article(KINDS[kind][0]) for kind in gambles[-1].cards)}"
        if condition == "done":
            before = self.earlier[-1]
            return "the attacker wins" if before.do == "attack" else "you do" if before.may else "that did anything"
        return {
            "reserve": "you have a reserve",
            "fallen": f"{self.name} is in your Defeated Pile",
            "ahead": "you have more Characters left than every rival",
            "behind": "a rival has more Characters left than you",
            "heads": "the coin showed heads",
            "tails": "the coin showed tails",
        }.get(condition) or f"option {option_letter(condition)} was chosen"

    def _count_condition(self, condition: words.Some) -> str:
        some = condition.some
        plural = condition.at_least > 1 if condition.at_most is None else condition.at_most != 1
        if some == "roll":
            highest = min(SIDES if condition.at_most is None else condition.at_most, SIDES)
            rolls = [str(pips) for pips in range(max(condition.fewest, 1), highest + 1)] or ["0"]
            if len(rolls) > 2 and (highest == SIDES) != (rolls[0] == "1"):
                return f"you rolled {rolls[0]} or more" if highest == SIDES else f"you rolled {highest} or less"
            return f"you rolled {_series(rolls)}"
        if (
            isinstance(some, Filter)
            and some.only
            and some.only != "them"
            and condition.at_least == 1
            and not condition.at_most
        ):
            kind = self.some(some.model_copy(update={"only": None}))
            return f"{self._reference(some.only)} is {'not ' * (condition.at_most == 0)}{kind}"
        if isinstance(some, Filter):
            things = self.noun(
                some.model_copy(update={"team": "all"}) if some.team in ("yours", "theirs") else some, plural
            )
        elif some == "discards":
            things = f"{kinds(condition.cards, 'or', plural) or 'card' + 's' * plural} in the discard pile"
        else:
            things = _PILES.get(some, ("card or Character", "cards or Characters"))[plural]
        amount = _amount(condition, things, plural)
        if some == "affected":
            return f"that affected {amount}"
        owner = condition.who if isinstance(some, str) else {"yours": "you", "theirs": "theirs"}.get(some.team)
        if some == "tokens" or (isinstance(some, Filter) and some.team == "teammates"):
            return f"{self.name} has {amount}"
        if owner is None:
            return f"there {'are' if plural else 'is'} {amount}"
        return f"{self.player(owner)} {'have' if owner in ('you', 'theirs') else 'has'} {amount}"

    def moment(self, event: words.Event, opening: str) -> str:
        """Says when an event happens. The `opening` is "when", "whenever" or "the next time"."""
        if event.event in ("turn-starts", "turn-ends"):
            whose = "your" if event.who == "you" else f"{self.player(event.who or '')}’s"
            turn = "next turn" if opening == "the next time" and event.event == "turn-starts" else "turn"
            if opening == "the next time":
                whose = re.sub(r"^(each|every) ", "any ", whose)
            return f"at the {'start' if event.event == 'turn-starts' else 'end'} of {whose} {turn}"
        if event.of is None:
            subject = re.sub(r"^(each|every) ", "a ", self.player(event.who or ""))
        else:
            subject = self.some(event.of) if isinstance(event.of, Filter) else self.target(event.of)
            subject = subject.replace("those Characters", "one of those Characters")
        text = _EVENTS[event.event].format(subject, s="s" * (subject != "you"))
        if event.event == "joins" and isinstance(event.of, Filter) and not steps.is_own(event.of):
            text = text.replace("the team", "a team")
        cause = (
            "" if event.cause is None else " in a battle" if event.cause == "battle" else f" by a {event.cause.title()}"
        )
        return f"{opening} {text}{cause}"

    def duration(self, step: steps.BaseStep) -> str:
        if step.until == "self-leaves":
            return f"while {self.name} is on the table"
        text = _DURATIONS[step.until or ""]
        return text if step.turns == 1 else text.replace("your next turn", f"your turn {step.turns} rounds from now")


def is_on_one(step: steps.BaseStep) -> bool:
    """Checks whether a step on Characters acts on a single one."""
    on = steps.target_of(step)
    picks_one = isinstance(step, steps.Picking) and getattr(step, "pick", None) in ("one", "random") and not step.counts
    return picks_one or (isinstance(on, str) and on != "them")


def _amount(condition: words.Some, things: str, plural: bool) -> str:
    if condition.at_most is None:
        return f"{condition.at_least} or more {things}" if plural else with_article(things)
    if condition.fewest:
        span = (
            f"exactly {condition.fewest}"
            if condition.fewest == condition.at_most
            else f"{condition.fewest} to {condition.at_most}"
        )
        return f"{span} {things}"
    return f"at most {condition.at_most} {things}" if condition.at_most else f"no {things}"


def _series(options: list[str], joiner: str = "or") -> str:
    return f" {joiner} ".join(filter(None, [", ".join(options[:-1]), options[-1]]))


def option_letter(option: str) -> str:
    return {"first": "A", "second": "B", "third": "C"}[option]


def kinds(names: Sequence[str], joiner: str, plural: bool = False) -> str:
    return _series([KINDS[kind][plural] for kind in names], joiner) if names else ""


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
