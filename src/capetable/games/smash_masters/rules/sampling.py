"""Deals the hidden cards again at random, in a way that fits all public information."""

from capetable.core.bits import each
from capetable.core.dice import Dice
from capetable.games.smash_masters.rules.board import FACE_DOWN
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Deck
from capetable.games.smash_masters.rules.hands import public_cards, without
from capetable.games.smash_masters.rules.position import Secrets, Table
from capetable.games.smash_masters.rules.spots import TEAMS


def public_characters(table: Table, seat: int) -> list[int]:
    board = table.board
    standing = [board.characters[spot] for spot in each(board.standing & TEAMS[seat])]
    return standing + board.defeated[seat] + [card for card in board.stacks[seat] if card != FACE_DOWN]


def whole_deck(table: Table, seat: int, own: Secrets) -> Deck:
    """Rebuilds a player's deck from wherever its cards are now."""
    cards = public_cards(table, seat) + without(own.hand, table.shown[seat]) + own.deck
    return Deck(table.deck_names[seat], public_characters(table, seat) + own.reserves, cards)


def deal(table: Table, seat: int, deck: Deck, hand_size: int, dice: Dice) -> Secrets:
    unseen = without(deck.cards, public_cards(table, seat))
    dice.shuffle(unseen)
    hidden = hand_size - len(table.shown[seat])
    reserves = without(deck.characters, public_characters(table, seat))
    # Until a player has lined up, their Characters stay sorted.
    if not table.choosing >> seat & 1:
        dice.shuffle(reserves)
    return Secrets(table.shown[seat] + unseen[:hidden], unseen[hidden:], reserves)


def sample_deck(table: Table, seat: int, usual: Deck, dice: Dice) -> Deck:
    """Makes up a legal custom deck that holds every card seen so far, and is otherwise built like `usual`."""
    cards = table.cards
    characters = public_characters(table, seat)
    seen = public_cards(table, seat)
    seen += without(table.glimpsed[seat], seen)

    others = [card.number for card in cards if card.kind == "character"]
    dice.shuffle(others)
    # A Super hints at its Character.
    hinted = [cards[card].character for card in seen if cards[card].kind == "super"]
    for character in hinted + others:
        if len(characters) < len(usual.characters) and character not in characters:
            characters.append(character)

    basics = [card for card in usual.cards if card in (SMASH, TEAM_UP)]
    supers = [card.number for card in cards if card.kind == "super" and card.character in characters]
    stories = [card.number for card in cards if card.kind == "story"]
    other_supers = [card.number for card in cards if card.kind == "super" and card.character not in characters]
    dice.shuffle(stories)
    wanted = without(basics + supers + stories + other_supers, seen)
    return Deck("", characters, seen + wanted[: len(usual.cards) - len(seen)])
