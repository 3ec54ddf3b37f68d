"""Deals the hidden cards again at random, in a way that fits all that one seat knows."""

from capetable.core.bits import each
from capetable.core.dice import Dice
from capetable.games.smash_masters.rules import tracking, transfers
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Deck
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.hands import public_cards, without
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import CARD, Position, Secrets, Table
from capetable.games.smash_masters.rules.spots import TEAMS


def public_characters(table: Table, seat: int) -> list[int]:
    """Lists a player's own Characters whose place everyone knows."""
    board = table.board
    spots = each(board.standing if board.captured else board.standing & TEAMS[seat])
    standing = [board.characters[spot] for spot in spots if board.owner(spot) == seat]
    return standing + board.defeated[seat] + [card for card in board.stacks[seat] if card != FACE_DOWN]


def whole_deck(table: Table, seat: int, own: Secrets, lent: list[int]) -> Deck:
    """Rebuilds a player's deck from wherever its cards are now. `lent` lists those in rivals' hands."""
    played = [card for owner, card in table.played if owner == seat]
    cards = table.discards[seat] + played + without(own.hand, [card for _, card in own.borrowed]) + own.deck + lent
    return Deck(table.deck_names[seat], public_characters(table, seat) + own.reserves, cards)


def deal(known: Knowledge, decks: list[Deck], dice: Dice) -> Position:
    """Makes a position with these decks, which hold every card that the seat has seen."""
    table = known.table.copy()
    placed = _face_down_and_known(known)
    unseen: list[list[int]] = []
    secrets: list[Secrets] = []
    for seat, deck in enumerate(decks):
        top = tracking.known_top(known.own, seat)
        cards = without(deck.cards, _seen_cards(known, seat, placed))
        if seat == known.seat:
            own = known.own.with_piles(known.own.hand.copy(), without(known.own.deck, top))
            # What is left are the cards that it has lost track of, in rivals' hands.
            cards = without(cards, own.deck)
            dice.shuffle(own.deck)
            own.deck += top[::-1]
        else:
            own = Secrets([], top[::-1], without(deck.characters, public_characters(table, seat)))
            own.declined = sorted({table.board.characters[spot] for spot in each(table.board.declined & TEAMS[seat])})
            # Until a player has lined up, their Characters stay sorted.
            if not table.choosing >> seat & 1:
                dice.shuffle(own.reserves)
            own.reserves = tracking.known_reserves(known.own, seat) or own.reserves
        dice.shuffle(cards)
        unseen.append(cards)
        secrets.append(own)
    for seat, own in enumerate(secrets):
        if seat != known.seat:
            _deal_hand(known, seat, own, [(owner, card) for holder, owner, card in placed if holder == seat], unseen)
    for seat, own in enumerate(secrets):
        own.deck = unseen[seat] + own.deck
    position = Position(table, secrets, dice, [])
    if table.prompt == CARD and table.asked != known.seat and isinstance(effect := table.frames[-1], Resolution):
        transfers.show_options(position, effect)
    return position


def _face_down_and_known(known: Knowledge) -> list[tuple[int, int, int]]:
    """Lists the (holder, owner, card) of each face-down card in a hand that the seat knows, its own hand included."""
    if not known.own.hand:
        return known.own.seen
    own = tracking.face_down_cards(known.table, known.seat, known.own)
    return known.own.seen + [(known.seat, owner, card) for owner, card in own]


def _seen_cards(known: Knowledge, seat: int, placed: list[tuple[int, int, int]]) -> list[int]:
    """Lists a player's cards whose place the seat knows."""
    held = [card for _, owner, card in placed if owner == seat]
    return public_cards(known.table, seat) + held + tracking.known_top(known.own, seat)


def _deal_hand(known: Knowledge, seat: int, own: Secrets, held: list[tuple[int, int]], unseen: list[list[int]]) -> None:
    """Fills a rival's hand. `held` lists the (owner, card) of its known face-down cards, and `unseen` is by owner."""
    table = known.table
    own.hand = table.shown[seat] + [card for _, card in held]
    if table.loans:
        owners = [owner for holder, owner, card in table.loans if holder == seat and card == FACE_DOWN]
        guessed = [(owner, unseen[owner].pop()) for owner in without(owners, [owner for owner, _ in held])]
        own.hand += [card for _, card in guessed]
        own.borrowed = sorted(
            tracking.face_up_loans(table, seat) + [each for each in held if each[0] != seat] + guessed
        )
    for _ in range(known.hand_sizes[seat] - len(own.hand)):
        own.hand.append(unseen[seat].pop())


def sample_deck(known: Knowledge, seat: int, usual: Deck, dice: Dice) -> Deck:
    """Makes up a legal custom deck that holds every card seen so far, and is otherwise built like `usual`."""
    table = known.table
    cards = table.cards
    characters = public_characters(table, seat) + tracking.known_reserves(known.own, seat)
    seen = _seen_cards(known, seat, _face_down_and_known(known))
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
