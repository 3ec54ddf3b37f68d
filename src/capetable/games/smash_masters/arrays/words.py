"""Describes each card by its kind, its Power Type and the words of its effect."""

from typing import Final

from capetable.core.vocabulary import Vocabulary
from capetable.games.smash_masters.pack import schema, tables
from capetable.games.smash_masters.rules.cards import POWER_TYPES, Card

_KINDS: Final = ["smash", "team-up", "super", "story", "character", *POWER_TYPES]
_POWERS: Final = ["active-power", "passive-power"]
VOCABULARY: Final = Vocabulary([schema.Power], [*[f"is-{kind}" for kind in _KINDS], *_POWERS, "anywhere:"])


def card_words(pack: schema.SmashPack, cards: list[Card]) -> list[list[int]]:
    """Lists each card's words, by the card's number."""
    # Smash and Team-Up are in no pack.
    effects = [None, None, *map(tables.effect_of, tables.entries(pack))]
    return [VOCABULARY.describe(effect, *_extra_words(card)) for card, effect in zip(cards, effects, strict=True)]


def _extra_words(card: Card) -> list[str]:
    kinds = [f"is-{kind}" for kind in (card.kind, card.power_type) if kind]
    return kinds + [flag for flag in _POWERS if flag in card.flags] + ["anywhere:"] * card.anywhere
