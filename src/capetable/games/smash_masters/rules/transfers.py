"""Implements the verbs that move a player's cards from one pile to another, or to another player.

Each such step takes cards from a `pile` of the player that it acts on, and puts them in a `place` of its receiver.
"""

from typing import Final

from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import hands, targeting, tracking, triggers
from capetable.games.smash_masters.rules.board import HAND_LIMIT
from capetable.games.smash_masters.rules.cards import NO_CARD, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import CARD, Position, Secrets, Table
from capetable.games.smash_masters.rules.spots import CLOCKWISE, NOBODY

_PUT_BACK: Final = {"top": "put-on-top", "bottom": "put-under", "deck": "shuffled-in"}


def carry_out(position: Position, effect: Resolution, step: Step, seat: int) -> None:
    receiver = targeting.receiver(position.table, effect, step, seat)
    if receiver == NOBODY or (step.receiver and receiver == seat):
        effect.finish_player(seat)
    elif step.how == "choice":
        _offer_cards(position, effect, step, seat, receiver)
    elif step.verb == "swap-hands":
        _pass_hands(position, effect, [(seat, receiver), (receiver, seat)])
        effect.finish_player(seat)
    elif (
        step.how == "all"
        and step.receiver in ("left", "right")
        and effect.targets == position.table.playing
        and not (step.kinds or step.may or step.demand)
    ):
        # At the same time, or the first hand would travel all the way round.
        givers = CLOCKWISE[effect.targets][effect.seat]
        _pass_hands(
            position, effect, [(each, targeting.receiver(position.table, effect, step, each)) for each in givers]
        )
        effect.targets = 0
    else:
        cards = _cards_without_a_choice(position, effect, step, seat)[: _room(position, step, receiver)]
        if cards:
            _move(position, effect, step, seat, cards)
        _finish(position, effect, step, seat)


def _room(position: Position, step: Step, receiver: int) -> int:
    return HAND_LIMIT - len(position.secrets[receiver].hand) if step.place == "hand" else 99


def _cards_without_a_choice(position: Position, effect: Resolution, step: Step, seat: int) -> list[int]:
    count = targeting.count(position.board, effect, step, seat)
    if step.how == "top":
        return position.secrets[seat].deck[::-1][:count]
    # Sorted, so that the order of the cards says nothing of the order of the draws.
    pile = sorted(_pile(position, step, seat))
    if step.how == "random":
        position.dice.shuffle(pile)
        return targeting.matching(pile, step)[:count]
    if step.kinds and step.pile == "hand":
        hands.reveal(position, seat)
    return targeting.matching(pile, step)


def _pile(position: Position, step: Step, seat: int) -> list[int]:
    own = position.secrets[seat]
    return own.hand if step.pile == "hand" else position.table.discards[seat] if step.pile == "discards" else own.deck


def look(position: Position, viewer: int, seat: int, top: int) -> None:
    """Shows one player a hand, or so many cards from the top of a Deck."""
    if top:
        cards = tracking.look_at_top(position, viewer, seat, top)
        position.events.append((EVERYONE, "looked-at-deck", viewer, seat, len(cards)))
    elif viewer == seat:
        return
    else:
        tracking.look_at_hand(position, viewer, seat)
        cards = sorted(position.secrets[seat].hand)
        position.events.append((EVERYONE, "looked-at-hand", viewer, seat))
    position.events.append((1 << viewer, "saw", viewer, *cards))


def card_options(table: Table, effect: Resolution, own: Secrets) -> list[int]:
    """Lists, in ascending order, the different cards that the player who is asked may pick."""
    step = effect.current_step()
    seat = effect.current_seat()
    if step.pile == "top":
        top = tracking.known_top(own, seat)
        pile = top[effect.picked : step.size] if step.place == "top" else top[: step.size - effect.picked]
    elif step.pile == "hand":
        pile = own.hand if targeting.actor(effect, step) == seat else tracking.known_hand(table, own, seat)
    else:
        pile = own.deck if step.pile == "deck" else table.discards[seat]
    return sorted(step.cards.intersection(pile))


def show_options(position: Position, effect: Resolution) -> None:
    """Lets the player who picks know the cards to pick from, without an event. A sampled world needs this too."""
    step = effect.current_step()
    seat, picker = effect.current_seat(), targeting.actor(effect, step)
    if step.pile == "top":
        tracking.look_at_top(position, picker, seat, step.size - (0 if step.place == "top" else effect.picked))
    elif step.pile == "hand" and picker != seat:
        tracking.look_at_hand(position, picker, seat)


def _offer_cards(position: Position, effect: Resolution, step: Step, seat: int, receiver: int) -> None:
    """Asks for a card, unless everyone can see that there is no choice."""
    table = position.table
    picker = targeting.actor(effect, step)
    if not effect.owed:
        effect.owed = targeting.count(position.board, effect, step, seat)
        if step.verb == "arrange":
            # The last card has nowhere else to go.
            effect.owed = max(min(step.size, len(position.secrets[seat].deck)) - 1, 0)
        if step.pile == "top" or (step.pile == "hand" and picker != seat and effect.owed):
            look(position, picker, seat, step.size)
        if not effect.owed:
            effect.finish_player(seat)
            return
    if _room(position, step, receiver) <= 0:
        take(position, effect, NO_CARD)
        return
    show_options(position, effect)
    options = card_options(table, effect, position.secrets[picker])
    if len(options if step.pile == "discards" else step.cards) < 2 and not step.up_to:
        take(position, effect, options[0] if options else NO_CARD)
    else:
        table.ask(picker, CARD)


def take(position: Position, effect: Resolution, card: int) -> None:
    """Moves the picked card. NO_CARD ends the player's picks."""
    step = effect.current_step()
    seat = effect.current_seat()
    if card == NO_CARD:
        effect.owed = 0
        position.events.append((EVERYONE, "stopped" if step.up_to else "no-card", targeting.actor(effect, step)))
    else:
        effect.owed -= 1
        if step.pile == "top":
            _take_from_top(position, effect, step, seat, card)
        else:
            _move(position, effect, step, seat, [card])
    if not effect.owed:
        _finish(position, effect, step, seat)


def _finish(position: Position, effect: Resolution, step: Step, seat: int) -> None:
    effect.finish_player(seat)
    if (step.pile == "deck" and step.how != "top") or step.place == "deck":
        shuffle(position, seat)
    hands.refill(position, seat)


def shuffle(position: Position, seat: int) -> None:
    position.dice.shuffle(position.secrets[seat].deck)
    tracking.forget_top(position, seat)


def _take_from_top(position: Position, effect: Resolution, step: Step, seat: int, card: int) -> None:
    """Takes one of the top cards into the hand, or puts it next in their new order."""
    picker = targeting.actor(effect, step)
    deck = position.secrets[seat].deck
    top = tracking.known_top(position.secrets[picker], seat)
    del deck[len(deck) - len(top) :]
    del top[top.index(card, effect.picked if step.place == "top" else 0)]
    if step.place == "top":
        top.insert(effect.picked, card)
    else:
        position.secrets[seat].hand.append(card)
        position.events.append((EVERYONE, "kept-one", seat))
        position.events.append((1 << seat, "it-was", card))
    deck += top[::-1]
    tracking.forget_top(position, seat)
    tracking.set_known_top(position.secrets[picker], seat, top)
    effect.picked += 1
    effect.note(1 << seat, 1)


def _move(position: Position, effect: Resolution, step: Step, seat: int, cards: list[int]) -> None:
    table = position.table
    effect.note(1 << seat, len(cards))
    receiver = targeting.receiver(table, effect, step, seat)
    if step.place == "discards":
        hands.discard(position, seat, cards)
        triggers.fire_for_player(table, "discards", seat)
    elif step.place != "hand":
        _put_back(position, step, seat, cards)
    elif step.pile == "hand":
        _receive(position, seat, receiver, _give_up(position, seat, receiver, cards))
    else:
        for card in cards:
            if step.how == "top":
                hands.take_top(position, seat)
            else:
                _pile(position, step, seat).remove(card)
                if step.pile == "deck":
                    tracking.forget_top(position, seat)
            tracking.put_in(position, receiver, card, seat, True, seat)
            if receiver == seat:
                position.events.append((EVERYONE, "searched" if step.pile == "deck" else "salvaged", seat, card))
            else:
                position.events.append((EVERYONE, f"took-from-{step.pile}", receiver, seat, card))


def _give_up(position: Position, seat: int, receiver: int, cards: list[int]) -> list[tuple[int, int, bool]]:
    """Takes cards out of a hand, and lists the (card, owner, whether it was face up) of each."""
    hands.remember_seen_cards(position.table, seat)
    taken = []
    for card in cards:
        owner = tracking.next_owner(position, seat, card)
        taken.append((card, owner, tracking.take_out(position, seat, card, 1 << receiver)))
    return taken


def _receive(position: Position, giver: int, seat: int, cards: list[tuple[int, int, bool]]) -> None:
    for card, owner, face_up in cards:
        tracking.put_in(position, seat, card, owner, face_up, giver)
    if shown := sorted([card for card, _, face_up in cards if face_up]):
        position.events.append((EVERYONE, "passed", giver, seat, *shown))
    if hidden := sorted([card for card, _, face_up in cards if not face_up]):
        position.events.append((EVERYONE, "passed-face-down", giver, seat, len(hidden)))
        position.events.append((1 << giver | 1 << seat, "it-was", *hidden))


def _pass_hands(position: Position, effect: Resolution, pairs: list[tuple[int, int]]) -> None:
    """Passes whole hands at the same time. Each pair is a giver and a receiver."""
    taken = [_give_up(position, giver, seat, sorted(position.secrets[giver].hand)) for giver, seat in pairs]
    for (giver, seat), cards in zip(pairs, taken, strict=True):
        _receive(position, giver, seat, cards)
        effect.note(1 << giver, len(cards))
    for giver, _ in pairs:
        hands.refill(position, giver)


def _put_back(position: Position, step: Step, seat: int, cards: list[int]) -> None:
    """Puts cards into their player's Deck. A rival's card goes home to that rival's discard pile instead."""
    table = position.table
    hands.remember_seen_cards(table, seat)
    shown: list[int] = []
    hidden: list[int] = []
    for card in cards:
        if step.pile == "discards":
            table.discards[seat].remove(card)
        elif tracking.next_owner(position, seat, card) != seat:
            hands.discard(position, seat, [card])
            continue
        face_up = step.pile == "discards" or tracking.take_out(position, seat, card, 0)
        (shown if face_up else hidden).append(card)
        if step.place == "top":
            tracking.put_on_top(position, seat, card, EVERYONE if face_up else 1 << seat)
        else:
            position.secrets[seat].deck.insert(0, card)
    for witnesses, back in ((EVERYONE, shown), (1 << seat, hidden)):
        if back:
            position.events.append((EVERYONE, _PUT_BACK[step.place], seat, len(back)))
            position.events.append((witnesses, "it-was", *back))
