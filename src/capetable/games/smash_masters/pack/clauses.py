"""The clauses of rules text: what one step does, and what a trait means."""

import re
from collections.abc import Sequence
from typing import Final, get_args

from capetable.games.smash_masters.pack import schema, steps, words
from capetable.games.smash_masters.pack.nouns import KINDS, Nouns, is_on_one, kinds, with_article
from capetable.games.smash_masters.pack.words import Filter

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
    "restore": "switch the Power of {} back on",
    "recall": "bench {}",
    "retarget": "swap {} into the battle",
    "mimic": "copy the Power of {}",
    "counter": "counter for {} without a card",
}
_SOLOS: Final = {
    "gamble": "discard the top card of your Deck",
    "coin": "flip a coin",
    "roll": "roll a die",
    "another-turn": "take another turn",
    "reverse": "reverse the order of play",
}
# In these, "{}" is whoever has the trait. Of "[is/are]", the first is for a single subject.
_TRAITS: Final = {
    "story-proof": "Stories do not affect {}",
    "super-proof": "rivals’ Supers do not affect {}",
    "power-proof": "rivals’ Powers do not affect {}",
    "hidden": "rivals cannot attack {}",
    "smash-proof": "only a Team-Up can attack {}",
    "team-up-proof": "rivals cannot lead a Team-Up against {}",
    "guard": "rivals who attack the team must choose {}",
    "tough": "while active, {} [is/are] only stunned by losing a battle, never defeated",
    "deadly": "whoever loses a battle to {} is defeated",
    "fragile": "whatever would stun {} defeats instead",
    "two-to-counter": "it takes two Smashes to counter {}",
    "team-up-to-counter": "only a Team-Up can counter {}",
    "cannot-be-countered": "nobody can counter {}",
    "counts-as-two": "{} [counts/each count] as two active Characters for a Team-Up",
    "counters-with-stories": "{} may counter with a Story, or meet a demand with one, as if it were a Smash",
    "counters-with-supers": "{} may counter with a Super, or meet a demand with one, as if it were a Smash",
    "counters-team-ups": "{} may counter a Team-Up with a Smash",
    "counters-while-stunned": "{} may counter while stunned",
    "cannot-attack": "{} cannot attack",
    "cannot-counter": "{} cannot counter",
    "cannot-be-stunned": "{} cannot be stunned",
    "cannot-be-defeated": "{} cannot be defeated",
    "cannot-be-revived": "{} cannot be revived",
    "no-power": "{} [has no Power/have no Powers]",
    **{f"counts-as-{name.lower()}": f"{{}} [counts/count] as {name} too" for name in get_args(words.PowerType)},
    "no-smashes": "{} cannot play Smashes",
    "no-team-ups": "{} cannot play Team-Ups",
    "no-supers": "{} cannot play Supers",
    "no-stories": "{} cannot play Stories",
    "no-retiring": "{} cannot retire Characters",
    "no-extra-draws": "{} cannot draw extra cards",
    "supers-anywhere": "{} may play a Super without its Character",
    "open-hand": "{} [plays/play] with an open hand",
    "bigger-hand": "{} [draws/draw] back up to a hand that is {amount} bigger",
    "smaller-hand": "{} [draws/draw] back up to a hand that is {amount} smaller",
    "bigger-team": "{} [fields/field] a team that is bigger by {amount}",
}
_CANCELLED: Final = {
    "plays-story": "cancel that Story",
    "plays-super": "cancel that Super",
    "plays-story-or-super": "cancel that card",
    "uses-power": "cancel that Power",
    "would-be-stunned": "prevent that",
    "would-be-defeated": "prevent that",
}
_PILES: Final = {"hand": "hand", "discards": "discard pile", "deck": "Deck"}
_PAYMENTS: Final = {"smash": "play{s} a Smash", "team-up": "play{s} a Team-Up", "discard": "discard{s} a card"}


class Clauses(Nouns):
    def clause(self, step: steps.Step) -> str:
        """Says what a step does, leaving out its `if`, `may` and `when`."""
        if isinstance(step, steps.Grant):
            # "A rival Character cannot attack" would read as if none could.
            if step.on == "chosen":
                self.announce()
            text = self.traits(step.trait, step.on, step, self._number(step), step.pick)
        elif isinstance(step, steps.AimedStep):
            text = self._on_characters(step)
        else:
            text = self._on_players(step)
        if isinstance(step, steps.Picking) and steps.target_of(step) is not None:
            text += self.for_each(step.for_each, "your")
        if step.until and not step.when:
            text = (
                f"{self.duration(step)}, {text}" if isinstance(step, steps.Grant) else f"{text} {self.duration(step)}"
            )
        if step.unless and steps.target_of(step) is None:
            subject = "you" if getattr(step, "who", "you") == "you" else "they"
            text += f" unless {subject} {_PAYMENTS[step.unless].format(s='')}"
        elif step.unless:
            text += f" unless its player {_PAYMENTS[step.unless].format(s='s')}{' for it' * (not is_on_one(step))}"
        return text.replace(",,", ",").removesuffix(",")

    def traits(
        self,
        traits: Sequence[str],
        on: words.Target | None,
        keys: schema.Power | steps.Grant,
        number: str = "one",
        pick: str | None = None,
    ) -> str:
        clauses: list[str] = []
        for trait in traits:
            template = _TRAITS[trait]
            subject, single = self._bearers(template, trait, on, keys.who, number, pick)
            if clauses and on is not None and (pick or on == "chosen"):
                subject = "it" if single else "them" if not template.startswith("{}") else "they"
            agreed = re.sub(r"\[(.*?)/(.*?)]", r"\1" if single else r"\2", template)
            clauses.append(
                agreed.format(
                    subject, amount=f"{keys.amount} card{'s' * (keys.amount > 1)}" if "hand" in trait else keys.amount
                )
            )
        text = ", and ".join(clauses).replace("a battle to Characters is", "a battle is")
        return text if keys.against is None else f"against {self.some(keys.against)}, {text}"

    def _bearers(
        self, template: str, trait: str, on: words.Target | None, who: str | None, number: str, pick: str | None
    ) -> tuple[str, bool]:
        """Names whoever has a trait, and says whether that is a single subject."""
        if who and trait in get_args(words.PlayerTrait):
            subject = {"everyone": "players", "rivals": "rivals"}.get(who) or self.player(who)
            return subject, who not in ("you", "everyone", "rivals")
        if who:
            return {"everyone": "Characters", "rivals": "rival Characters"}.get(who) or self.belonging(
                "Characters", who
            ), False
        assert on is not None
        if isinstance(on, str) or pick or (on.only and on.only != "them"):
            subject = self.target(on, pick, number) + " of your choice" * (pick == "one")
            return subject, subject != "those Characters" and number.endswith("one")
        if not template.startswith("{}"):
            return re.sub(r"^(each|every) ", "any ", self.target(on)), True
        return "your " * (on.team == "yours") + self.noun(on, plural=True), False

    def _narrowed(self, step: steps.AimedStep) -> words.Target:
        """An attack by one's own Character, or a capture, on everyone can only mean the rivals."""
        on = step.on
        own_attack = isinstance(step, steps.Attack) and (
            step.by == "self" or (step.by == "chosen" and steps.is_own(self.choose))
        )
        if (
            isinstance(on, Filter)
            and on.team == "all"
            and (own_attack or (isinstance(step, steps.Capture) and step.to == "you"))
        ):
            return on.model_copy(update={"team": "rival"})
        return on

    def _number(self, step: steps.Picking) -> str:
        return "up to " * step.up_to + ("one" if step.count == 1 else str(step.count))

    def _on_characters(self, step: steps.AimedStep) -> str:
        # The order matters, since the first mention of the chosen Character names it.
        first = (
            self.target(step.by)
            if isinstance(step, steps.Attack)
            else self.target(step.with_)
            if isinstance(step, steps.Swap)
            else ""
        )
        target = self.target(self._narrowed(step), step.pick, self._number(step))
        if step.picked_by != "you":
            target += f", chosen by {self.player(step.picked_by)},"
        match step:
            case steps.Attack():
                turn = "" if is_on_one(step) else ", one by one,"
                text = f"{first} attacks {target}{turn} with a free {KINDS[step.with_][0]}"
                return f"{text}, and the loser is defeated" if step.deadly else text
            case steps.Swap():
                return f"make {first} trade places with {target}"
            case steps.Move():
                return f"move {target} to the {step.to} spot"
            case steps.Capture(to="you"):
                return f"take control of {target}"
            case steps.Capture(to="left" | "right"):
                return f"pass {target} to the team on its {step.to}"
            case steps.Capture():
                return f"give control of {target} to {self.player(step.to)}"
            case steps.Token():
                tokens = "a token" if step.tokens == 1 else f"{step.tokens} tokens"
                return f"put {tokens} on {target}" if step.do == "add-token" else f"take {tokens} off {target}"
        text = _STRIKES[step.do].format(target).replace("knock down it", "knock it down")
        return re.sub(r"the (Power|Shield) of it\b", r"its \1", text)

    def _on_players(self, step: steps.Step) -> str:
        """Writes the steps that the card's player carries out, whomever they act on."""
        match step:
            case steps.Solo(do="cancel"):
                return _CANCELLED.get(self.event.event if self.event else "", "call the battle off")
            case steps.Solo() | steps.Gamble():
                return _SOLOS[step.do]
            case steps.Keep():
                return f"take {'this card back' if step.which == 'this' else 'that card'} into your hand"
            case steps.Replay(which="played"):
                return f"copy that {kinds(step.cards, 'or')}"
            case steps.Replay():
                which = "the top" if step.which == "top" else "any"
                return f"copy {which} {kinds(step.cards, 'or')} in {self.belonging('discard pile', step.who)}"
            case steps.Look(top=None):
                return f"look at {self.belonging('hand', step.who)}"
            case steps.Look() | steps.Arrange():
                look = f"look at the top {_top(step.top or 1)} of {self.belonging('Deck', step.who)}"
                return look + ", and put them back in any order" * isinstance(step, steps.Arrange)
            case steps.Steal(from_="deck"):
                deck = self.belonging("Deck", step.who)
                return f"take the top {_top(step.count)} of {deck}{self.for_each(step.for_each, 'their')}"
            case steps.Steal(from_="hand", how="choice"):
                return f"look at {self.belonging('hand', step.who)}, and take {self._cards(step, 'their')} from it"
            case steps.Steal():
                return f"take {self._cards(step, 'their')} from {self.belonging(_PILES[step.from_], step.who)}"
            case steps.Discard(how="your-choice"):
                return f"look at {self.belonging('hand', step.who)}, and discard {self._cards(step, 'their')} from it"
            case steps.Order(do="look-at-stack"):
                return f"look at {self.belonging('Character Stack', step.who)}"
            case steps.Order(do="swap-hands"):
                return f"swap hands with {self.player(step.who)}"
            case steps.BringBack(to="your-team"):
                which = "any" if step.which == "choice" else "the latest"
                who = self.name if step.which == "self" else f"{which} {_typed(step.type, 'Character')}"
                return f"bring back {who} from {self.belonging('Defeated Pile', step.who)}, straight to your team"
        assert isinstance(step, steps.PlayerStep)
        return self._by_players(step)

    def _by_players(self, step: steps.PlayerStep) -> str:
        """Writes a step that players carry out: as an instruction for "you", and as a statement for others."""
        if step.who == "you":
            subject, s, their = "", "", "your"
        else:
            subject, s, their = f"{self.player(step.who)} {'may ' * step.may}", "s" * (not step.may), "their"
        match step:
            case steps.Draw(hand=int(size)):
                return f"{subject}draw{s} until {their} hand has {size} card{'s' * (size > 1)}"
            case steps.Draw():
                cards = "a card" if step.count == 1 else f"{step.count} cards"
                return f"{subject}draw{s} {cards}{self.for_each(step.for_each, their)}"
            case steps.Mill():
                return f"{subject}discard{s} the top {_top(step.count)} of {their} Deck" + self.for_each(
                    step.for_each, their
                )
            case steps.Search(top=int(top)):
                look = f"{subject}look{s} at the top {_top(top)} of {their} Deck"
                return f"{look} and take{s} {self._cards(step, their)} from there"
            case steps.Search() | steps.Salvage():
                pile = "discard pile" if step.do == "salvage" else "Deck"
                # Without this, taking a card from the Deck would read as a draw.
                chosen = step.do == "search" and step.how == "choice" and not (step.cards or step.character)
                return (
                    f"{subject}take{s} {self._cards(step, their)}{f' of {their} choice' * chosen} from {their} {pile}"
                )
            case steps.Transfer():
                return subject + self._from_a_hand(step, s, their)
            case steps.Summon():
                who = (
                    f"{their} top {_typed(step.type, 'reserve')}"
                    if step.which == "top"
                    else f"any of {their} {_typed(step.type, 'reserves')}"
                )
                return f"{subject}summon{s} {f'{step.name} from {their} Stack' if step.name else who}"
            case steps.BringBack():
                defeated = f"defeated {_typed(step.type, 'Character')}"
                whom = {
                    "self": self.name,
                    "latest": f"{their} latest {defeated}",
                    "choice": f"any one of {their} {defeated}s",
                }
                return f"{subject}bring{s} back {whom[step.which]}{', straight to the team' * (step.to == 'team')}"
        return (
            subject
            + {
                "reveal": f"reveal{s} {their} hand",
                "skip-turn": f"skip{s} {their} next turn",
                "arrange-stack": f"put{s} {their} face-down reserves in any order",
                "shuffle": f"shuffle{s} {their} Deck",
                "decide": f"choose{s} one",
                "name-type": f"name{s} a Power Type",
            }[step.do]
        )

    def _from_a_hand(self, step: steps.Transfer, s: str, their: str) -> str:
        pile = getattr(step, "from_", "hand")
        narrowed = bool(step.cards or step.character)
        whole = step.how == "all" and not narrowed
        cards = f"{their} {_PILES[pile]}" if whole else self._cards(step, their)
        cards += f" from {their} discard pile" * (pile == "discards" and not whole)
        shown = steps.Order.model_validate({"do": "reveal", "who": step.who}) in self.earlier[-1:]
        first = f"reveal{s} {their} hand and " * (step.how == "all" and narrowed and pile == "hand" and not shown)
        if isinstance(step, steps.Give):
            receiver = f"the player to {their} {step.to}" if step.to in ("left", "right") else self.player(step.to)
            return f"{first}give{s} {cards} to {receiver}"
        if isinstance(step, steps.PutBack):
            where = {"top": "on top of", "bottom": "under", "shuffled": "into"}[step.to]
            return f"{first}{'shuffle' if step.to == 'shuffled' else 'put'}{s} {cards} {where} {their} Deck"
        return f"{first}discard{s} {cards}"

    def _cards(self, step: steps.Transfer, their: str) -> str:
        def noun(joiner: str, plural: bool) -> str:
            if step.character:
                return f"Super{'s' * plural} of {step.character}"
            return kinds(step.cards, joiner, plural) or "card" + "s" * plural

        if step.how == "all":
            return f"every {noun('and', False)}"
        if step.count == 1 and not step.up_to:
            cards = with_article(noun("or", False))
        else:
            cards = f"{'up to ' * step.up_to}{step.count} {noun('or', step.count > 1)}"
        return cards + " at random" * (step.how == "random") + self.for_each(step.for_each, their)


def _top(count: int) -> str:
    return "card" if count == 1 else f"{count} cards"


def _typed(types: Sequence[str], noun: str) -> str:
    return f"{' or '.join(types)} {noun}".strip()
