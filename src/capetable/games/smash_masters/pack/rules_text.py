"""Generates each card's rules text from its data, so that the two cannot disagree."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Final

from capetable.games.smash_masters.pack import schema
from capetable.games.smash_masters.pack.schema import Filter

_STRIKES: Final = {
    "stun": "stun {}",
    "defeat": "defeat {}",
    "knock-down": "knock down {}",
    "dismiss": "put {} in the Defeated Pile",
    "revive": "revive {}",
    "flip": "flip {}",
    "shield": "Shield {}",
    "unshield": "break the Shield of {}",
    "depower": "switch off the Power of {}",
    "recall": "bench {}",
}
_TRIGGERS: Final = {
    "joins": "{} joins the team",
    "teammate-joins": "a teammate joins the team",
    "attacked": "{} is attacked",
    "teammate-attacked": "a teammate is attacked",
    "counters": "{} counters",
    "wins": "{} wins a battle",
    "loses": "{} loses a battle",
    "teammate-loses": "a teammate loses a battle",
    "defeated": "{} is defeated while active",
    "teammate-defeated": "a teammate is defeated",
    "rival-plays-story": "a rival plays a Story",
    "rival-plays-super": "a rival plays a Super",
}
_FOES: Final = {
    "attacked": "the attacker",
    "teammate-attacked": "the attacker",
    "counters": "the other fighter",
    "wins": "the loser",
    "loses": "the winner",
    "teammate-loses": "the winner",
}
_TRAITS: Final = {
    "story-proof": "Stories do not affect {}",
    "hidden": "rivals cannot attack {}",
    "tough": "losing a battle while active only ever stuns {}",
    "deadly": "whoever loses a battle to {} is defeated",
    "counts-as-two": "{} counts as two active Characters for a Team-Up",
    "counters-with-stories": "{} may counter with a Story, or meet a demand with one, as if it were a Smash",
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
}
_SHARED_SENTENCES: Final = {"lucky": -1, "otherwise": -2}
_KINDS: Final = {
    "smash": ("Smash", "Smashes"),
    "team-up": ("Team-Up", "Team-Ups"),
    "super": ("Super", "Supers"),
    "story": ("Story", "Stories"),
}


def rules_text(entry: schema.Character | schema.Super | schema.Story) -> str:
    if isinstance(entry, schema.Story):
        return _Writer(entry, "").effect()
    if isinstance(entry, schema.Super):
        text = _Writer(entry, entry.character).effect()
        return f"Play even without {entry.character}. {text}" if entry.anywhere else text
    power = entry.power
    writer = _Writer(power, entry.name, _FOES.get(power.when or "", ""))
    if power.always:
        who = re.sub(r"^(each|every) ", "any ", writer.target(power.on))
        trait = _TRAITS[power.always].format(who)
        return _sentence(f"while {writer.condition(power.if_)}, {trait}" if power.if_ else trait)
    if power.when:
        return writer.effect(f"when {_TRIGGERS[power.when].format(entry.name)}, ", power.may)
    return writer.effect()


class _Writer:
    """Writes one effect. It remembers whether the chosen thing has been named yet, and says "it" after that."""

    def __init__(self, effect: schema.Effect, name: str, foe: str = "") -> None:
        self.steps = effect.steps
        self.choose = effect.choose
        self.name = name
        self.on_own_card = isinstance(effect, schema.Power)
        self.foe = foe
        self.named = False
        # Whether something else has been mentioned since, which would make "it" unclear.
        self.it_is_unclear = False
        self.preamble = ""

    def effect(self, opening: str = "", may: bool = False) -> str:
        sentences: list[str] = []
        before: schema.Step | None = None
        # Steps that depend on the same gamble, or the same "otherwise", share a sentence.
        for _, group in groupby(enumerate(self.steps), lambda each: _SHARED_SENTENCES.get(str(each[1].if_), each[0])):
            steps = [step for _, step in group]
            condition = steps[0].if_
            if condition is not None:
                self._announce()
                self.it_is_unclear = condition != "otherwise"
            clause = " and ".join(self._clause(step) for step in steps)
            if may and not sentences:
                clause = self._optional(steps[0], clause)
            if condition == "otherwise":
                clause = f"otherwise, {clause}"
            elif condition is not None:
                lead = f"if {self.condition(condition)}"
                if condition == "lucky" and not (before and before.do == "gamble"):
                    lead = lead.replace("it is", "that top card was")
                clause = f"{clause} {lead}" if opening and not sentences else f"{lead}, {clause}"
            elif before and _defeats_chosen(before) and getattr(steps[0], "on", None) == "chosen":
                clause = f"if it survives, {clause}"
            if may and len(sentences) == 1:
                # Declining the Power declines all its steps.
                clause = f"if you do: {clause}" if condition else f"if you do, {clause}"
            sentences.append(_sentence(clause if sentences else opening + clause))
            before = steps[-1]
        return " ".join(filter(None, [self.preamble, *sentences]))

    def _optional(self, step: schema.Step, clause: str) -> str:
        if isinstance(step, schema.Attack):
            return clause.replace(" attacks ", " may attack ", 1)
        if isinstance(step, schema.PlayerStep) and step.who != "you":
            return f"you may choose that {clause}"
        return f"you may {clause}"

    def condition(self, condition: schema.Condition) -> str:
        if isinstance(condition, schema.Some):
            some, count = condition.some, condition.at_least
            bare = some.model_copy(update={"team": "all"}) if some.team == "yours" else some
            plural = count > 1 if condition.at_most is None else condition.at_most != 1
            things = self._noun(bare, plural=plural)
            amount = f"{count} or more {things}" if plural else _with_article(things)
            if condition.at_most is not None:
                amount = f"at most {condition.at_most} {things}" if condition.at_most else f"no {things}"
            if some.team == "teammates":
                return f"{self.name} has {amount}"
            return f"you have {amount}" if some.team == "yours" else f"there {'are' if plural else 'is'} {amount}"
        return {
            "lucky": "it is a Smash or a Team-Up",
            "reserve": "you have a reserve",
            "fallen": f"{self.name} is in your Defeated Pile",
        }[condition]

    def target(self, target: schema.Target, pick: str | None = None) -> str:
        if target == "self":
            return self.name
        if target == "foe":
            return self.foe
        if target == "chosen":
            return self._chosen_character()
        assert isinstance(target, Filter)
        if pick == "one" or (pick and target.team in ("yours", "teammates")):
            return self._one(target)
        if pick:
            noun = self._noun(target.model_copy(update={"team": "all"}), on_all_teams=False)
            chooser = "your" if pick == "each-team" else "its player’s"
            return f"one {noun} of {chooser} choice on {_EACH_TEAM.get(target.team) or self._chosen_team()}"
        if target.team == "yours":
            return f"each of your {self._noun(target, plural=True)}"
        return f"{'every' if target.team == 'all' and not target.beside else 'each'} {self._noun(target)}"

    def _one(self, target: Filter) -> str:
        if target.team == "yours":
            return f"one of your {self._noun(target, plural=True)}"
        if target.except_ == "self" and self.on_own_card:
            return f"another {self._noun(target.model_copy(update={'except_': None}))}"
        return _with_article(self._noun(target))

    def _noun(self, target: Filter, plural: bool = False, on_all_teams: bool = True) -> str:
        if target.except_ == "chosen":
            self._announce()
        types = [name for name in target.type if name != "chosen"]
        words = [
            target.state or "",
            "rival" if target.team == "rival" else "",
            " or ".join(types),
            ", ".join(f"non-{name}" for name in target.not_type),
            ("teammate" if target.team == "teammates" else "Character") + "s" * plural,
        ]
        if "chosen" in target.type:
            words.append(f"of {self._chosen_character(possessive=True)} Power Type")
        if target.power:
            # "Active" would read as "not stunned".
            words.append("with a passive Power" if target.power == "passive" else "whose Power is not passive")
        if target.shield:
            words.append(f"{target.shield} a Shield")
        if target.spot == "self":
            words.append(f"in the same spot as {self.name}")
        elif target.spot == "chosen":
            everywhere = ", on all teams" * (on_all_teams and target.team == "all")
            words.append(f"in {self._chosen_character(possessive=True)} spot{everywhere}")
        elif target.spot:
            words.append(_SPOTS[target.spot])
        if target.team == "chosen":
            words.append(f"on {self._chosen_team()}")
        elif target.team == "foe":
            words.append("on the opposing team")
        elif target.team in ("leading", "trailing"):
            words.append(_EACH_TEAM[target.team].replace("each", "on a"))
        if target.beside:
            if target.beside == "chosen":
                self._announce()
            words.append(f"beside {self.name if target.beside == 'self' else 'it'}")
        if target.except_:
            words.append(f"other than {self.name if target.except_ == 'self' else 'the chosen one'}")
        return " ".join(filter(None, words))

    def _announce(self) -> None:
        """Names the choice in a sentence of its own, for use when the first step's sentence cannot name it."""
        if not self.named and self.choose is not None:
            self.named = True
            what = _with_article(self.choose) if isinstance(self.choose, str) else self._one(self.choose)
            self.preamble = f"Choose {what}."

    def _chosen_character(self, possessive: bool = False) -> str:
        if possessive:
            self._announce()
            return "its"
        if self.named:
            it_is_unclear, self.it_is_unclear = self.it_is_unclear, False
            return "the chosen Character" if it_is_unclear else "it"
        self.named = True
        assert isinstance(self.choose, Filter)
        return self._one(self.choose)

    def _chosen_team(self) -> str:
        if isinstance(self.choose, str) and not self.named:
            self.named = True
            return "one rival team" if self.choose == "rival" else "any one team"
        self._announce()
        return "that player’s team" if isinstance(self.choose, str) else "its team"

    def _chosen_player(self) -> str:
        if not isinstance(self.choose, str):
            self._announce()
            self.it_is_unclear = True
            return "its player"
        if self.named:
            return "that player"
        self.named = True
        return f"{_with_article(self.choose)} of your choice"

    def _clause(self, step: schema.Step) -> str:
        match step:
            case schema.Strike():
                clause = _STRIKES[step.do].format(self.target(step.on, step.pick))
                clause = clause.replace("knock down it", "knock it down")
                each = " for it" * (isinstance(step.on, Filter) and step.pick != "one")
                return f"{clause} unless its player plays a Smash{each}" if step.unless else clause
            case schema.Attack():
                fighter = self.target(step.by)
                on = step.on
                if isinstance(on, Filter) and on.team == "all":
                    on = on.model_copy(update={"team": "rival"})
                turn = ", one by one," if isinstance(on, Filter) and step.pick != "one" else ""
                clause = f"{fighter} attacks {self.target(on, step.pick)}{turn} with a free {_KINDS[step.with_][0]}"
                return f"{clause}, and the loser is defeated" if step.deadly else clause
            case schema.Retarget():
                return f"swap {self.target(step.on, step.pick)} into the battle"
            case schema.Mimic():
                return f"copy the Power of {self.target(step.on, step.pick)}"
            case schema.Solo(do="gamble"):
                return "discard the top card of your Deck"
            case schema.Solo():
                return "take another turn"
            case schema.Replay():
                pile = "your discard pile" if step.who == "you" else f"the discard pile of {self._chosen_player()}"
                return f"copy the top {_kinds(step.cards, 'or')} in {pile}"
        return self._player_clause(step)

    def _player_clause(self, step: schema.PlayerStep) -> str:
        """Writes a step on players: as an instruction for "you", and as a statement (`s` ends its verb) for others."""
        if step.who == "you":
            subject, s, their = "", "", "your"
        else:
            names = {"rivals": "each rival", "everyone": "every player", "foe": f"{self.foe}’s player"}
            subject, s, their = f"{names.get(step.who) or self._chosen_player()} ", "s", "their"
        match step:
            case schema.Draw():
                each = ""
                if step.for_each:
                    each = " for " + re.sub(r"^every ", "each ", self.target(step.for_each))
                return f"{subject}draw{s} {_cards(step.count, [])}{each}"
            case schema.Mill():
                top = "card" if step.count == 1 else f"{step.count} cards"
                return f"{subject}discard{s} the top {top} of {their} Deck"
            case schema.Take():
                pile = "discard pile" if step.do == "salvage" else "Deck"
                return f"{subject}take{s} {_cards(step.count, step.cards)} from {their} {pile}"
            case schema.Discard(how="all", cards=[]):
                return f"{subject}discard{s} {their} hand"
            case schema.Discard(how="all"):
                return f"{subject}reveal{s} {their} hand and discard{s} every {_kinds(step.cards, 'and')}"
            case schema.Discard():
                return f"{subject}discard{s} {_cards(step.count, step.cards)}{' at random' * (step.how == 'random')}"
            case schema.Summon():
                who = f"{step.name} from {their} Stack" if step.name else f"{their} top reserve"
                return f"{subject}summon{s} {who}"
            case schema.BringBack():
                who = self.name if step.which == "self" else f"{their} latest defeated Character"
                return f"{subject}bring{s} back {who}"
            case schema.Order(do="reveal"):
                return f"{subject}reveal{s} {their} hand"
        return f"{subject}skip{s} {their} next turn"


def _defeats_chosen(step: schema.Step) -> bool:
    return isinstance(step, schema.Strike) and step.do == "defeat" and step.on == "chosen" and step.if_ is None


def _kinds(kinds: Sequence[str], joiner: str, plural: bool = False) -> str:
    return f" {joiner} ".join(_KINDS[kind][plural] for kind in kinds)


def _cards(count: int, kinds: Sequence[str]) -> str:
    if count == 1:
        return _with_article(_kinds(kinds, "or") or "card")
    return f"{count} {_kinds(kinds, 'or', plural=True) or 'cards'}"


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
