"""What the contract needs to know of High Card, the tiny game in tests/third_game."""

from collections import Counter

from contract.editing import save_of, state_of

SETUPS = {"2-players": {"players": 2}}
GOALS = {}


def pieces(state):
    return Counter([*state.view(0).hand, *state.view(1).hand, *state.stock, *state.played])


def change_secrets(state, seat, rng):
    save = save_of(state)
    snapshot = save["snapshot"]
    piles = [snapshot["stock"], *(hand for other, hand in enumerate(snapshot["hands"]) if other != seat)]
    hidden = [card for pile in piles for card in pile]
    rng.shuffle(hidden)
    for pile in piles:
        pile[:] = [hidden.pop() for _ in pile]
    return state_of(save, state.game)


def reveals(event, seat):
    return event["kind"] == "drew"


def reveals_unlogged(before, after, seat):
    return False


def without_the_open_deal(data):
    return data


def unseen(state, seat):
    return [state.view(other) for other in (0, 1) if other != seat]


def forgotten(sample, log):
    drawn = [event["about"] for event in log if event["kind"] == "drew"]
    return [each for each in drawn if each["card"] not in [*sample.hands[each["seat"]], *sample.played]]
