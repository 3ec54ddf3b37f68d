"""The `DeckBuilder` for Smash Masters, which the page, the command line and the deck search use."""

from collections.abc import Callable, Collection
from statistics import fmean
from typing import Any, Final

from capetable.core.decks import DeckBuilder, DeckDraft, DeckGuide, DeckListing, DeckReading, DeckTip, SwapPool
from capetable.core.packs import slug
from capetable.core.state import State
from capetable.games.smash_masters.decks import effects, reader
from capetable.games.smash_masters.decks.advice import Adviser
from capetable.games.smash_masters.decks.rows import FORMAT
from capetable.games.smash_masters.decks.words import Names
from capetable.games.smash_masters.pack import decks
from capetable.games.smash_masters.pack.catalogue import SmashCatalogue
from capetable.games.smash_masters.pack.decks import CHARACTERS, DECK_SIZE, MAX_SMASH, MAX_TEAM_UP, Copies
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card, CardSet, Deck
from capetable.games.smash_masters.state import SmashState

# Prior estimates of the chance of winning that a card adds, against an ordinary Story. Games soon outweigh them.
SMASH_PRIOR: Final = 0.01
TEAM_UP_PRIOR: Final = 0.03
SUPER_PRIOR: Final = 0.02
# The prior for each Character that a card is forecast to cost the rival beyond what it costs its own team.
LOSS_PRIOR: Final = 0.01
CHARACTER_UNCERTAINTY: Final = 0.04
CARD_UNCERTAINTY: Final = 0.015
# The most Smash cards, and the most Team-Ups, that a search may take out.
MAX_BASICS_REMOVED: Final = 2


class SmashBuilder(DeckBuilder):
    standard_note = "The list is the rulebook's; most effects are our own."
    swap_note = "A Character and its Super are swapped together."

    def __init__(self, card_set: CardSet, presorted: dict[str, Deck], catalogue: Callable[[], SmashCatalogue]) -> None:
        self._catalogue = catalogue
        cards = self._cards = card_set.cards
        self._presorted = presorted
        self._names = Names(cards)
        self._estimator = effects.LossEstimator(card_set)

    def guide(self) -> DeckGuide:
        tags: dict[str, list[str]] = {}
        for card in self._cards:
            for tag in effects.tags(card):
                tags.setdefault(tag, []).append(card.key)
        limits = {"characters": CHARACTERS, "cards": DECK_SIZE, "smash": MAX_SMASH, "team_up": MAX_TEAM_UP}
        return {"limits": limits, "tags": dict(sorted(tags.items()))}

    def read(self, source: bytes | str) -> DeckReading:
        return reader.read(self._names, source)

    def presorted_name(self, word: str) -> str:
        deck = self._presorted.get(word) or self._presorted.get(word.strip().upper())
        if deck is None:
            raise ValueError(f"there is no deck {word!r}. The presorted decks are {', '.join(self._presorted)}.")
        return deck.name

    def listing(self, name: str) -> DeckListing:
        cards = self._catalogue()["cards"]
        listed = next(each for each in self._catalogue()["decks"] if each["name"] == name)
        deck = {
            **self.presorted()[name],
            "characters": [cards[card]["name"] for card in listed["characters"]],
            "stories": [cards[card]["name"] for card in listed["stories"]],
        }
        groups = {"Characters": listed["characters"], "Supers": listed["supers"], "Stories": listed["stories"]}
        sections = {
            heading: [(cards[card]["name"], self._owner_or_type(card), cards[card]["text"]) for card in ids]
            for heading, ids in groups.items()
        }
        return DeckListing(listed["title"], listed["plan"], deck, sections, _basics(deck))

    def summary(self, deck: DeckDraft) -> list[str]:
        lines = [
            f"{kind.title()}: {'; '.join(deck[kind])}" for kind in ("characters", "supers", "stories") if deck[kind]
        ]
        return [*lines, _basics(deck)] if lines else []

    def as_json(self, deck: DeckDraft) -> dict[str, Any]:
        """Returns a deck as JSON data, with each Super named by its Character."""
        return {**deck, "supers": [self._owner_or_type(slug(name)) for name in deck["supers"]]}

    def _owner_or_type(self, card_id: str) -> str:
        cards = self._catalogue()["cards"]
        card = cards[card_id]
        return cards[card["character"]]["name"] if "character" in card else card.get("power_type", "")

    def write(self, deck: DeckDraft, name: str = "") -> str:
        listed = decks.to_deck_list(self._cards, self._held(deck))
        title = " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
        lines = [f"# Capetable deck list, format {FORMAT}", *([f"Name: {title}"] if title else [])]
        # Headings are comments, so that none can be taken for a pack's card.
        for heading, names in (
            ("Characters", listed["characters"]),
            ("Supers", listed["supers"]),
            ("Stories", listed["stories"]),
        ):
            lines += ["", f"# {heading} ({len(names)})", *(f"1 {each}" for each in names)]
        return "\n".join([*lines, "", "# Attacks", f"{listed['smash']} Smash", f"{listed['team_up']} Team-Up", ""])

    def problems(self, deck: DeckDraft) -> list[str]:
        held, unknown = decks.look_up(self._cards, deck)
        sentences = [message[0].upper() + message[1:] for message in unknown]
        return sentences + [problem["message"] for problem in decks.problems(self._cards, held)]

    def advise(self, deck: DeckDraft) -> list[DeckTip]:
        return Adviser(self._cards, self._estimator, self._held(deck)).tips()

    def presorted(self) -> dict[str, DeckDraft]:
        return {name: decks.deck_list(self._cards, deck) for name, deck in self._presorted.items()}

    def swap_pools(self, deck: DeckDraft, pins: Collection[str]) -> list[SwapPool]:
        counts = decks.count_cards(self._held(deck))
        inside = [self._cards[card] for card, count in counts.items() if count]
        pinned = {self._pinned(pin, inside) for pin in pins}
        # A Super and its Character are swapped together, so pinning the Super pins both.
        pinned |= {self._cards[card.character] for card in pinned if card.kind == "super"}
        team = [card.number for card in inside if card.kind == "character"]
        everyone = [card for card in self._cards if card.kind == "character"]

        leaving, joining = [], []
        for card in self._cards:
            held = counts[card.number]
            if card.number <= TEAM_UP:
                room = decks.MAX_COPIES[card.number] - held
                joining += [card] * room
                leaving += [card] * (0 if room else min(held, MAX_BASICS_REMOVED))
            elif card.kind == "story" or (card.kind == "super" and (card.character in team) != bool(held)):
                (leaving if held else joining).append(card)
        characters = (
            [card for card in everyone if card.number in team],
            [card for card in everyone if card.number not in team],
        )
        return [
            SwapPool(
                [card.name for card in out if card not in pinned],
                [card.name for card in into],
                {card.name: self._prior(card, team, everyone) for card in out + into},
                uncertainty,
            )
            for (out, into), uncertainty in (
                (characters, CHARACTER_UNCERTAINTY),
                ((leaving, joining), CARD_UNCERTAINTY),
            )
        ]

    def swapped(self, deck: DeckDraft, swaps: list[tuple[str, str]]) -> DeckDraft:
        counts = decks.count_cards(self._held(deck))
        pairs = [(self._named(out), self._named(into)) for out, into in swaps]
        # Characters go last, so that each takes along a Super that has only just joined.
        for out, into in sorted(pairs, key=lambda pair: pair[0].kind == "character"):
            counts.update({out.number: -1, into.number: 1})
            old, new = self._names.supers.get(out.number), self._names.supers.get(into.number)
            if old and new and counts[old.number] and not counts[new.number]:
                counts.update({old.number: -1, new.number: 1})
        return decks.to_deck_list(self._cards, [Copies(*each) for each in counts.items()])

    def lead(self, state: State) -> float:
        assert isinstance(state, SmashState)
        return (state.table.board.remaining(0) - state.table.board.remaining(1)) / CHARACTERS

    def _held(self, deck: DeckDraft) -> list[Copies]:
        return decks.look_up(self._cards, deck)[0]

    def _named(self, name: str) -> Card:
        card = self._names.card(name)
        assert card is not None
        return card

    def _pinned(self, name: str, inside: list[Card]) -> Card:
        card = self._names.card(name)
        if card is None:
            meant = self._names.nearest(name[:200], reader.SUGGESTION_SCORE)
            raise ValueError(
                f"There is no card called “{name}” to pin." + (f" Did you mean {meant.name}?" if meant else "")
            )
        if card not in inside:
            raise ValueError(f"{card.name} cannot be pinned, since it is not in the deck.")
        return card

    def _prior(self, card: Card, team: list[int], everyone: list[Card]) -> float:
        losses = self._estimator.losses
        if card.kind == "story":
            rival = fmean(losses(card, each.number).rival for each in everyone)
            # A harmful Story can be discarded, so it costs no more than a useless one.
            return LOSS_PRIOR * max(rival - fmean(losses(card, each).own for each in team), 0)
        if card.kind == "character":
            own = self._names.supers.get(card.number)
            return LOSS_PRIOR * (losses(own, card.number).rival - losses(own, card.number).own) if own else -SUPER_PRIOR
        if card.kind == "super":
            return SUPER_PRIOR if card.character in team or card.anywhere else -SUPER_PRIOR
        return SMASH_PRIOR if card.number == SMASH else TEAM_UP_PRIOR


def _basics(deck: DeckDraft) -> str:
    return f"{deck['smash']} Smash and {deck['team_up']} Team-Up"
