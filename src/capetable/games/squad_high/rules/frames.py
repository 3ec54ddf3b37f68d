"""Steps in progress, held as plain data on a stack. A frame holds only public information."""

from __future__ import annotations

from capetable.core.bits import FEW
from capetable.games.squad_high.rules.components import NONE


class Frame:
    def __init__(self, hero: int) -> None:
        self.hero = hero

    def copy(self) -> Frame:
        raise NotImplementedError


class Turn(Frame):
    def __init__(self, hero: int, token: int, acted: bool) -> None:
        super().__init__(hero)
        self.token = token
        # After its action, a turn stays open for Super Speed and the Time Double.
        self.acted = acted

    def copy(self) -> Turn:
        return Turn(self.hero, self.token, self.acted)


class Icon(Frame):
    """An icon that a hero has been given: by Help, a reward or a Student ID."""

    def __init__(self, hero: int, icon: int, visited: int) -> None:
        super().__init__(hero)
        self.icon = icon
        # The Classmates that this chain of Help has been through.
        self.visited = visited

    def copy(self) -> Icon:
        return Icon(self.hero, self.icon, self.visited)


class Bonus(Frame):
    """The one relationship bonus that ends a chain of Help."""

    def __init__(self, hero: int, bestie: bool, sweetheart: bool) -> None:
        super().__init__(hero)
        self.bestie = bestie
        self.sweetheart = sweetheart

    def copy(self) -> Bonus:
        return Bonus(self.hero, self.bestie, self.sweetheart)


class Prep(Frame):
    def __init__(self, hero: int, first: int, second: int) -> None:
        super().__init__(hero)
        self.first = first
        self.second = second

    def copy(self) -> Prep:
        return Prep(self.hero, self.first, self.second)


class Laundry(Frame):
    """So many Costumes, among those allowed, to refresh; or with `losing`, to put in the Laundry."""

    def __init__(self, hero: int, count: int, allowed: int, losing: bool) -> None:
        super().__init__(hero)
        self.count = count
        self.allowed = allowed
        self.losing = losing

    def copy(self) -> Laundry:
        return Laundry(self.hero, self.count, self.allowed, self.losing)


class Meetup(Frame):
    def __init__(self, hero: int, classmate: int, card: int) -> None:
        super().__init__(hero)
        self.classmate = classmate
        # NONE in Group Chat.
        self.card = card
        # "suggest", "answer", then "bond" or "goodbye".
        self.stage = "suggest"
        # The types of trait turned over, in order. At "goodbye", the last was answered wrongly.
        self.turned: list[int] = []
        # For the prompt at hand: the seats that have had their say, and in order those that suggested a symbol.
        self.heard = 0
        self.suggesters: list[int] = []

    def copy(self) -> Meetup:
        other = Meetup(self.hero, self.classmate, self.card)
        other.stage = self.stage
        other.turned = self.turned.copy()
        other.heard = self.heard
        other.suggesters = self.suggesters.copy()
        return other


class Fight(Frame):
    def __init__(self, hero: int, task: int, dice: list[int]) -> None:
        super().__init__(hero)
        self.task = task
        self.dice = dice
        # NONE against the villain, when the heroes who can help are the `veterans`.
        self.neighborhood = NONE
        self.veterans = 0
        # "play", "helpers", "dangers".
        self.stage = "play"
        # Masks of dice.
        self.stopped = 0
        self.suffered = 0
        # Masks of heroes: those who have been asked; whose Punches count as Zap or Protect; who have focused.
        self.passed = 0
        self.converted = 0
        self.focused = 0
        # While helpers were being asked, the dice or the fighter's means changed, so the fighter gets another look.
        self.news = False
        # (hero, card)
        self.plays: list[tuple[int, int]] = []
        # (hero, what, value): the stops that a hero has still to place, and the abilities that a card has opened.
        self.extras: list[tuple[int, str, int]] = []

    def copy(self) -> Fight:
        other = Fight(self.hero, self.task, self.dice.copy())
        other.neighborhood = self.neighborhood
        other.veterans = self.veterans
        other.stage = self.stage
        other.stopped = self.stopped
        other.suffered = self.suffered
        other.passed = self.passed
        other.converted = self.converted
        other.focused = self.focused
        other.news = self.news
        other.plays = self.plays.copy()
        other.extras = self.extras.copy()
        return other

    def dangers(self) -> list[int]:
        """The faces of the dice that are still to be stopped or suffered."""
        gone = self.stopped | self.suffered
        return [face for die, face in enumerate(self.dice) if not gone >> die & 1]

    def faces(self) -> list[int]:
        """The different faces among the `dangers`, ascending. The list is shared: read it only."""
        gone = self.stopped | self.suffered
        showing = 0
        for die, face in enumerate(self.dice):
            if not gone >> die & 1:
                showing |= 1 << face
        return FEW[showing]

    def die_showing(self, face: int) -> int:
        gone = self.stopped | self.suffered
        for die, shown in enumerate(self.dice):
            if shown == face and not gone >> die & 1:
                return die
        return NONE

    def tell_fighter(self) -> None:
        if self.stage == "helpers":
            self.news = True

    def extra(self, hero: int, what: str) -> list[int]:
        return [value for owner, kind, value in self.extras if owner == hero and kind == what]


class LastCall(Frame):
    """A last chance for Student IDs, before "crimes" get away, "grades" are checked or the "villain" is fought."""

    def __init__(self, before: str, passed: int) -> None:
        super().__init__(NONE)
        self.before = before
        # Seats.
        self.passed = passed

    def copy(self) -> LastCall:
        return LastCall(self.before, self.passed)


class Showdown(Frame):
    """The villain fight of one city."""

    def __init__(self, city: int, tasks: list[int], veterans: int, begun: bool) -> None:
        super().__init__(NONE)
        self.city = city
        # Those not yet taken, next first; and the heroes who have taken one.
        self.tasks = tasks
        self.veterans = veterans
        self.begun = begun

    def copy(self) -> Showdown:
        return Showdown(self.city, self.tasks.copy(), self.veterans, self.begun)
