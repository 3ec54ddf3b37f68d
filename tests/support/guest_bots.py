"""Bots for `capetable serve --bot`. Tests copy this into a folder, where each process that imports it leaves its id."""

import ctypes
import os
import resource
import time
from pathlib import Path

import capetable

NOTES = Path(__file__).parent
(NOTES / f"imported-{os.getpid()}").touch()
print("This is no part of the server's output.")


class Last(capetable.Bot):
    games = ("smash-masters",)

    def choose(self, view):
        return view.actions[-1]

    def remark(self, view, action):
        return "Mine!"


class Spy(capetable.Bot):
    """Says how many views it has had, and writes the latest down."""

    asked = 0

    def choose(self, view):
        self.asked += 1
        (NOTES / "view").write_text(view.to_json())
        return view.actions[0]

    def remark(self, view, action):
        return str(self.asked)


class OwnError(Exception):
    pass


class Number:
    """An integer as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def fail(error):
    raise error


def segfault():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    ctypes.string_at(0)


def wait_for(name):
    while not (NOTES / name).exists():
        time.sleep(0.005)


class Ordered(capetable.Bot):
    """Evaluates the notes `init`, `choose` and `remark`, where there are any."""

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.obey("init", None)

    def choose(self, view):
        return self.obey("choose", view.actions[-1], view)

    def remark(self, view, action):
        return self.obey("remark", None)

    def obey(self, name, default, view=None):
        return eval((NOTES / name).read_text()) if (NOTES / name).exists() else default


class Unfinished(capetable.Bot):
    pass


class Chess(Last):
    games = ("chess",)


class NoTuple(Last):
    games = "smash-masters"
