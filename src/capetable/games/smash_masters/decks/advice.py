"""Finds which of the rulebook's deck-building tips apply to a deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Final

from capetable.core.decks import DeckTip
from capetable.games.smash_masters.decks.effects import LossEstimator, is_healer
from capetable.games.smash_masters.pack import decks
from capetable.games.smash_masters.pack.decks import CHARACTERS, MAX_COPIES, Copies
from capetable.games.smash_masters.present.labels import joined
from capetable.games.smash_masters.rules.cards import NO_CARD, Card

# A Story harms a team if it hits this many of them, and hits the team this much harder than an average team.
MIN_VICTIMS: Final = 3
MIN_EXTRA_HARM: Final = 0.2
MAX_SUGGESTIONS: Final = 3


class Adviser:
    def __init__(self, cards: list[Card], estimator: LossEstimator, held: list[Copies]) -> None:
        self._cards = cards
        self._estimator = estimator
        self._counts = decks.count_cards(held)
        self._deck = [cards[card] for card, count in self._counts.items() if count > 0]
        self._team = [card for card in self._deck if card.kind == "character"]
        self._stories = [card for card in self._deck if card.kind == "story"]

    def tips(self) -> list[DeckTip]:
        whole = [*self._healing(), *self._types()] if len(self._team) >= CHARACTERS else []
        return [*self._harmful_stories(), *self._supers(), *self._partners(), *whole, *self._basics()]

    def _supers(self) -> Iterator[DeckTip]:
        for character in self._team:
            own = [card for card in self._cards if card.kind == "super" and card.character == character.number]
            if own and not any(card in self._deck for card in own):
                yield _tip(f"{character.name}’s Super, {own[0].name}, is missing.", add=own[:1])
        for card in self._deck:
            if card.kind == "super" and self._cards[card.character] not in self._team:
                yield _tip(decks.unmatched_super_message(self._cards, card), remove=[card])

    def _partners(self) -> Iterator[DeckTip]:
        for card in self._deck:
            for named in {step.named for step in card.steps} - {NO_CARD}:
                if (partner := self._cards[named]) not in self._team:
                    yield _tip(f"{card.name} summons {partner.name}, who is not in this deck.", add=[partner])

    def _harmful_stories(self) -> Iterator[DeckTip]:
        for story in self._stories:
            if victims := self._victims(story):
                names = joined([card.name for card in victims])
                yield _tip(f"{story.name} would wreck this team: it hits {names}.", remove=[story])

    def _victims(self, story: Card) -> list[Card]:
        everyone = [card for card in self._cards if card.kind == "character"]
        losses_by_card = {card: self._estimator.losses(story, card.number).own for card in everyone}
        usual = fmean(losses_by_card.values())
        victims = [card for card in self._team if losses_by_card[card] > max(usual, 0)]
        if len(victims) < MIN_VICTIMS:
            return []
        extra_harm = fmean(losses_by_card[card] for card in self._team) - usual
        return victims if extra_harm >= MIN_EXTRA_HARM * max(losses_by_card.values()) else []

    def _healing(self) -> Iterator[DeckTip]:
        if any(map(is_healer, self._team)) or any(map(self._heals, self._stories)):
            return
        stories = [card for card in self._cards if card.kind == "story" and self._heals(card)]
        # First come the Stories that help this team most and its rivals least.
        stories.sort(key=lambda story: sum(own - rival / 2 for own, rival in self._losses_if_stunned(story)))
        healers = [card for card in self._cards if card.kind == "character" and is_healer(card)]
        message = "This team has no healer, and no Story to revive it."
        yield _tip(message, add=(stories or healers)[:MAX_SUGGESTIONS])

    def _heals(self, story: Card) -> bool:
        return 2 * sum(own < 0 for own, _ in self._losses_if_stunned(story)) >= len(self._team) and any(
            step.verb in ("revive", "flip") for step in story.steps
        )

    def _losses_if_stunned(self, story: Card) -> list[tuple[float, float]]:
        return [self._estimator.losses(story, card.number, True) for card in self._team]

    def _types(self) -> Iterator[DeckTip]:
        types = Counter(card.power_type for card in self._team).most_common()
        if len(types) == 1:
            yield _tip(f"The whole team is {types[0][0]}, so one Story could hit them all. Mix in another Power Type.")
        elif len(types) > 3 and types[0][1] < 3:
            yield _tip("This team has every Power Type. Stories are easier to choose if most of it is of two types.")

    def _basics(self) -> Iterator[DeckTip]:
        for number, most in MAX_COPIES.items():
            if self._counts[number] < most:
                name = self._cards[number].name
                yield _tip(f"Most decks take all {most} {name} cards, and this one has {self._counts[number]}.")


def _tip(message: str, add: Sequence[Card] = (), remove: Sequence[Card] = ()) -> DeckTip:
    return {"message": message, "add": [card.key for card in add], "remove": [card.key for card in remove]}
