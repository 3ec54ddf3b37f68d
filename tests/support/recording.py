"""Whole games between bots, and their records as files."""

import json
from functools import cache

import capetable

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@cache
def finished(name, players=2, seed=3):
    """Shared, so clone it before changing it."""
    game = capetable.game(name)
    state = game.new(players, seed)
    bot = capetable.bot("normal", game, seed=1)
    while state.outcome is None:
        view = state.view(state.waiting[0])
        action = bot.choose(view)
        state.apply(view.seat, action, bot.remark(view, action))
    return state


def record_of(state, **changes):
    """The record as JSON data, with its players' names."""
    return {**json.loads(state.to_json()), "names": NAMES[: state.players], **changes}


def left_the_script(state, step):
    """The record, with a move at `step` that today's rules refuse."""
    record = record_of(state)
    record["actions"][step - 1][1] = 10**9
    return record


def bad_files():
    """What is no record, or a damaged one, with words that its refusal holds."""
    state = finished("smash-masters")
    good = json.dumps(record_of(state)).encode()

    def changed(**changes):
        return json.dumps(record_of(state, **changes)).encode()

    return {
        "empty": (b"", "it is empty"),
        "blank": (b"\xef\xbb\xbf\r\n", "it is empty"),
        "binary": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not text"),
        "prose": (b"Dear diary", "not JSON"),
        "other JSON": (b'{"name": "left-pad"}', "names no format"),
        "a list": (b"[1, 2]", "names no format"),
        "deep": (b"[" * 100_000, "not JSON"),
        "cut short": (good[: len(good) // 2], "cut short"),
        "newer": (changed(format=99), "Upgrade"),
        "another game": (changed(game="chess"), "'chess'"),
        "no position": (changed(snapshot={}), "damaged"),
        "no cards": (changed(pack={}), "damaged"),
        "an endless move": (changed(actions=[[0, 10**30, 0]]), "damaged"),
        "too few names": (changed(names=["Ann"]), "1 for 2 players"),
        "a long name": (changed(names=["Ann", "B" * 41]), "names are damaged"),
        "a name of two lines": (changed(names=["Ann", "B\x1b[2J\no"]), "one line"),
        "too few seats": (changed(seats=["human"]), "seats are damaged"),
        "an unknown bot": (changed(seats=["human", ["wizard"]]), "one of human, random"),
        "half a character": (changed(names=["Ann", "\ud83d"]), "damaged"),
    }
