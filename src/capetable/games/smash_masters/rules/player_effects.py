"""Implements the verbs that act on players: their hands, Decks, Stacks and turns."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import hands, targeting, teams
from capetable.games.smash_masters.rules.cards import NO_CARD, TEAM_UP, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import CARD, HAND_LIMIT, HAND_SIZE, Position, Secrets, Table
from capetable.games.smash_masters.rules.spots import CLOCKWISE


def carry_out(position: Position, effect: Resolution, step: Step) -> None:
    """Carries out a step for the next player that it acts on."""
    table = position.table
    seat = CLOCKWISE[effect.targets][effect.seat][0]
    verb = step.verb
    if verb == "salvage" or verb == "search" or (verb == "discard" and step.how == "choice"):
        _offer_cards(position, effect, step, seat)
        return
    effect.targets ^= 1 << seat
    if verb == "draw":
        hands.draw_extra(position, seat, targeting.draw_count(position.board, effect, step))
    elif verb == "discard":
        _discard(position, step, seat)
    elif verb == "reveal":
        hands.reveal(position, seat)
    elif verb == "another-turn":
        if seat == table.turn and not table.extra_turn:
            table.extra_turn = "earned"
    elif verb == "skip-turn":
        table.skipping |= 1 << seat
    elif verb == "gamble":
        _gamble(position, effect)
    elif verb == "mill":
        _mill(position, seat, step.count)
    elif verb == "summon":
        _summon(position, step, seat)
    elif verb == "replay":
        copy_effect(position, effect, targeting.card_to_copy(table, step, seat))
    else:
        character = targeting.to_bring_back(position.board, effect.character, step, seat)
        if character != NO_CARD:
            position.board.bring_back(seat, character)
            table.gaps = True
            position.events.append((EVERYONE, "came-back", seat, character))


def copy_effect(position: Position, effect: Resolution, card: Card | None) -> None:
    if card is not None:
        position.events.append((EVERYONE, "copied", effect.seat, card.number))
        position.table.frames.append(effect.copy_effect(card))


def _gamble(position: Position, effect: Resolution) -> None:
    effect.lucky = False
    if hands.can_draw(position, effect.seat):
        card = hands.take_top(position, effect.seat)
        position.table.discards[effect.seat].append(card)
        effect.lucky = card <= TEAM_UP
        position.events.append((EVERYONE, "turned-over", effect.seat, card))


def _mill(position: Position, seat: int, count: int) -> None:
    """Discards from the top of a Deck. It stops at the bottom, since a reshuffle would take those cards back."""
    deck = position.secrets[seat].deck
    for _ in range(min(count, len(deck))):
        card = deck.pop()
        position.table.discards[seat].append(card)
        position.events.append((EVERYONE, "turned-over", seat, card))


def _summon(position: Position, step: Step, seat: int) -> None:
    stack = teams.stack_of(position.board, seat, position.secrets[seat])
    if stack and (step.named == NO_CARD or step.named in stack):
        teams.bring_in(position, each(position.board.vacant(seat))[0], step.named)


def _discard(position: Position, step: Step, seat: int) -> None:
    # Sorted, so that the order of the discards says nothing of the order of the draws.
    hand = sorted(position.secrets[seat].hand)
    if step.how == "random":
        position.dice.shuffle(hand)
        cards = hand[: step.count]
    else:
        cards = targeting.matching(hand, step)
        if step.kinds:
            hands.reveal(position, seat)
    for card in cards:
        hands.remove_from_hand(position, seat, card)
    if cards:
        position.table.discards[seat] += cards
        position.events.append((EVERYONE, "discarded", seat, *cards))
    hands.draw(position, seat, HAND_SIZE)


def card_options(table: Table, step: Step, seat: int, own: Secrets) -> list[int]:
    """Lists, in ascending order, the different cards that a player may pick for a step."""
    pile = own.hand if step.verb == "discard" else own.deck if step.verb == "search" else table.discards[seat]
    return sorted(step.cards.intersection(pile))


def _offer_cards(position: Position, effect: Resolution, step: Step, seat: int) -> None:
    """Asks for a card, unless everyone can see that there is no choice."""
    if not effect.owed:
        effect.owed = step.count
    own = position.secrets[seat]
    if step.verb != "discard" and len(own.hand) >= HAND_LIMIT:
        take(position, effect, NO_CARD)
        return
    options = card_options(position.table, step, seat, own)
    if len(options if step.verb == "salvage" else step.cards) < 2:
        take(position, effect, options[0] if options else NO_CARD)
    else:
        position.table.ask(seat, CARD)


def take(position: Position, effect: Resolution, card: int) -> None:
    """Discards the picked card, or takes it into the hand. NO_CARD ends the player's picks."""
    step = effect.current_step()
    seat = CLOCKWISE[effect.targets][effect.seat][0]
    deck = position.secrets[seat].deck
    if card == NO_CARD:
        effect.owed = 0
        position.events.append((EVERYONE, "no-card", seat))
    else:
        effect.owed -= 1
        if step.verb == "discard":
            hands.discard(position, seat, card)
        else:
            (deck if step.verb == "search" else position.table.discards[seat]).remove(card)
            hands.add_face_up(position, seat, card)
            position.events.append((EVERYONE, "searched" if step.verb == "search" else "salvaged", seat, card))
    if not effect.owed:
        effect.targets ^= 1 << seat
        if step.verb == "search":
            position.dice.shuffle(deck)
        hands.draw(position, seat, HAND_SIZE)
