"""Implements the verbs that act on players. `transfers` and `arrivals` have those that move cards."""

from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import arrivals, hands, stacks, targeting, tracking, transfers, triggers
from capetable.games.smash_masters.rules.board import HAND_LIMIT
from capetable.games.smash_masters.rules.cards import NO_CARD, SIDES, Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Harm, Resolution
from capetable.games.smash_masters.rules.position import CARD, DEMAND, OPTION, Position, Secrets, Table


def carry_out(position: Position, effect: Resolution, step: Step) -> None:
    """Carries out a step for the next player that it acts on, or asks that player what the step needs to know."""
    table = position.table
    seat = effect.current_seat()
    verb = step.verb
    if step.demand and not effect.refused:
        table.ask(seat, DEMAND)
    elif step.pile:
        transfers.carry_out(position, effect, step, seat)
    elif verb == "summon" or verb == "bring-back":
        arrivals.carry_out(position, effect, step, seat)
    elif verb == "arrange-stack":
        stacks.arrange(position, effect, seat)
    elif step.options:
        table.ask(seat, OPTION)
    elif verb == "replay":
        cards = targeting.cards_to_copy(table, effect, step, seat)
        if step.how == "choice" and len(set(cards)) > 1:
            table.ask(effect.seat, CARD)
        else:
            take(position, effect, cards[0] if cards else NO_CARD)
    else:
        effect.finish_player(seat)
        effect.note(1 << seat, _act(position, effect, step, seat))


def _act(position: Position, effect: Resolution, step: Step, seat: int) -> int:
    """Carries out a verb that needs no answer, and returns how many things it affected."""
    table = position.table
    verb = step.verb
    if verb == "draw":
        return _draw(position, effect, step, seat)
    if verb == "mill":
        return _mill(position, seat, targeting.count(position.board, effect, step, seat))
    if verb == "cancel":
        return _cancel(position, effect)
    if verb == "keep":
        return _keep(position, effect, step)
    if verb == "another-turn":
        if seat != table.turn or table.extra_turn:
            return 0
        table.extra_turn = "earned"
    elif verb == "skip-turn":
        table.skipping |= 1 << seat
    elif verb == "reveal":
        hands.reveal(position, seat)
    elif verb == "look":
        transfers.look(position, effect.seat, seat, step.size)
    elif verb == "look-at-stack":
        stacks.look(position, effect.seat, seat)
    elif verb == "shuffle":
        transfers.shuffle(position, seat)
        position.events.append((EVERYONE, "shuffled", seat))
    elif verb == "reverse":
        table.backwards = not table.backwards
        position.events.append((EVERYONE, "reversed"))
    elif verb == "gamble":
        _gamble(position, effect, step)
    elif verb == "coin":
        effect.lucky = position.dice.below(2) == 1
        position.events.append((EVERYONE, "heads" if effect.lucky else "tails", seat))
    elif verb == "roll":
        effect.roll = position.dice.below(SIDES) + 1
        position.events.append((EVERYONE, "rolled", seat, effect.roll))
    return 1


def card_options(table: Table, effect: Resolution, own: Secrets) -> list[int]:
    """Lists, in ascending order, the different cards or Characters that the player who is asked may pick."""
    step = effect.current_step()
    if step.pile:
        return transfers.card_options(table, effect, own)
    if step.verb == "arrange-stack":
        return sorted(own.reserves[effect.picked :])
    if step.verb == "replay":
        return sorted(set(targeting.cards_to_copy(table, effect, step, effect.current_seat())))
    return sorted(arrivals.candidates(table, effect, step, effect.current_seat(), own))


def take(position: Position, effect: Resolution, card: int) -> None:
    """Goes on with the card that a player has picked, or with NO_CARD."""
    step = effect.current_step()
    if step.pile:
        transfers.take(position, effect, card)
    elif step.verb == "arrange-stack":
        stacks.arrange(position, effect, effect.current_seat(), card)
    elif step.verb == "replay":
        effect.finish_player(effect.current_seat())
        copy_effect(position, effect, None if card == NO_CARD else position.table.cards[card])
    else:
        arrivals.take(position, effect, card)


def decide(effect: Resolution, index: int) -> None:
    effect.option = index + 1
    effect.finish_player(effect.current_seat())


def copy_effect(position: Position, effect: Resolution, card: Card | None) -> None:
    if card is not None:
        effect.note(0, 1)
        position.events.append((EVERYONE, "copied", effect.seat, card.number))
        position.table.frames.append(effect.copy_effect(card))


def _draw(position: Position, effect: Resolution, step: Step, seat: int) -> int:
    count = targeting.count(position.board, effect, step, seat)
    drawn = hands.draw_extra(position, seat, step.size - len(position.secrets[seat].hand) if step.size else count)
    if drawn:
        triggers.fire_for_player(position.table, "draws", seat)
    return drawn


def _gamble(position: Position, effect: Resolution, step: Step) -> None:
    effect.lucky = False
    if hands.can_draw(position, effect.seat):
        effect.lucky = _turn_over(position, effect.seat) in step.cards


def _mill(position: Position, seat: int, count: int) -> int:
    """Discards from the top of a Deck. It stops at the bottom, since a reshuffle would take those cards back."""
    count = min(count, len(position.secrets[seat].deck))
    for _ in range(count):
        _turn_over(position, seat)
    return count


def _turn_over(position: Position, seat: int) -> int:
    card = hands.take_top(position, seat)
    position.table.discards[seat].append(card)
    position.events.append((EVERYONE, "turned-over", seat, card))
    return card


def _cancel(position: Position, effect: Resolution) -> int:
    cause = triggers.cause(position.table, effect)
    if isinstance(cause, Resolution):
        cause.stage = "cancelled"
        position.events.append((EVERYONE, "cancelled", cause.card.number))
    elif isinstance(cause, Harm):
        cause.called_off = True
        position.events.append((EVERYONE, "spared", cause.spot, position.board.characters[cause.spot]))
    elif isinstance(cause, Battle):
        cause.called_off = True
    return 0 if cause is None else 1


def _keep(position: Position, effect: Resolution, step: Step) -> int:
    """Takes a card that has been played, but is still on the table, into the hand."""
    table = position.table
    cause = effect if step.how == "this" else triggers.cause(table, effect, True)
    number = cause.card.number if isinstance(cause, Resolution) else NO_CARD
    copies = [at for at, (_, card) in enumerate(table.played) if card == number]
    if not copies or len(position.secrets[effect.seat].hand) >= HAND_LIMIT:
        return 0
    owner, card = table.played.pop(copies[-1])
    for frame in table.frames:
        if isinstance(frame, Battle) and frame.first_card > copies[-1]:
            frame.first_card -= 1
    tracking.put_in(position, effect.seat, card, owner, True, owner)
    position.events.append((EVERYONE, "kept", effect.seat, card))
    return 1
