"""Steps in progress, held as plain data on a stack. A frame holds only public information."""

from __future__ import annotations

from capetable.core.bits import FEW
from capetable.games.squad_high.rules.constants import NONE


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
    """An icon that a hero got from Help, a reward or a Student ID, and must now resolve."""

    def __init__(self, hero: int, icon: int, visited: int) -> None:
        super().__init__(hero)
        self.icon = icon
        # A mask of the Classmates already used in this chain of Help.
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
    """A choice of one Costume to keep, from the mask of those just drawn."""

    def __init__(self, hero: int, cards: int) -> None:
        super().__init__(hero)
        self.cards = cards

    def copy(self) -> Prep:
        return Prep(self.hero, self.cards)


class Laundry(Frame):
    """A choice of `count` Costumes from the mask `allowed`: to refresh or, with `losing`, to put in the Laundry."""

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
        # The types of trait answered so far. At "goodbye", the last was answered wrongly.
        self.turned: list[int] = []
        # For the current question: a mask of the seats already asked, and the seats that suggested a symbol.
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
        # NONE in the villain fight. There, only `veterans` can help: the heroes who have finished their task.
        self.neighborhood = NONE
        self.veterans = 0
        # "play", "helpers", "dangers".
        self.stage = "play"
        # Masks of dice.
        self.stopped = 0
        self.suffered = 0
        # Those that still need two stops.
        self.tough = 0
        # A mask of the Dangers that cannot be stopped.
        self.locked = 0
        # A mask of the heroes who have passed.
        self.passed = 0
        # Whether the dice or the fighter's cards changed while helpers were asked. If so, the fighter is asked again.
        self.news = False
        # (hero, card)
        self.plays: list[tuple[int, int]] = []
        # (hero, kind, value). The kind is "stop" for a spare symbol, or the key of an ability that a play has unlocked.
        self.extras: list[tuple[int, str, int]] = []

    def copy(self) -> Fight:
        other = Fight(self.hero, self.task, self.dice.copy())
        other.neighborhood = self.neighborhood
        other.veterans = self.veterans
        other.stage = self.stage
        other.stopped = self.stopped
        other.suffered = self.suffered
        other.tough = self.tough
        other.locked = self.locked
        other.passed = self.passed
        other.news = self.news
        other.plays = self.plays.copy()
        other.extras = self.extras.copy()
        return other

    def dangers(self) -> list[int]:
        """Returns the faces of the dice that are neither stopped nor suffered."""
        gone = self.stopped | self.suffered
        return [face for die, face in enumerate(self.dice) if not gone >> die & 1]

    def stoppable(self) -> list[int]:
        """Returns the `dangers` that are not locked, each as often as it must be stopped."""
        faces = self.dangers()
        if self.tough:
            faces += [self.dice[die] for die in FEW[self.tough & ~self.suffered]]
        return [face for face in faces if not self.locked >> face & 1] if self.locked else faces

    def must_place_stop(self, hero: int) -> bool:
        """Whether a hero has a spare stop, and a Danger to use it on."""
        return bool(self.extras and self.extra(hero, "stop") and self.stoppable())

    def danger_types(self, without: int = 0) -> list[int]:
        """Returns the distinct `dangers`, in ascending order. The list is shared, so do not change it."""
        gone = self.stopped | self.suffered
        showing = 0
        for die, face in enumerate(self.dice):
            if not gone >> die & 1:
                showing |= 1 << face
        return FEW[showing & ~without]

    def die_showing(self, face: int, skipping: int = 0) -> int:
        gone = self.stopped | self.suffered | skipping
        for die, shown in enumerate(self.dice):
            if shown == face and not gone >> die & 1:
                return die
        return NONE

    def note_change_for_fighter(self) -> None:
        if self.stage == "helpers":
            self.news = True

    def extra(self, hero: int, what: str) -> list[int]:
        return [value for owner, kind, value in self.extras if owner == hero and kind == what]


class Effect(Frame):
    """An ability in progress. Its hero is the one that its steps call "you", and makes its choices."""

    def __init__(self, hero: int, ability: int) -> None:
        super().__init__(hero)
        self.ability = ability
        # "offer" before it is paid for. Then for each step "begin", "pick" among alternatives, and "do".
        self.stage = "begin"
        # The current step, and the one after its last.
        self.step = 0
        self.end = 0
        # Empty for a whole ability. "each" is one hero's share of a step, and "due" a step whose event has come.
        self.scope = ""
        # The hero who set it off, or who was last picked.
        self.them = NONE
        # Whether the last `if` held, and the last gamble was won.
        self.held = False
        self.lucky = False
        # How many symbols unlocked it, and a mask of the stopped Dangers that it could keep.
        self.symbols = 0
        self.faces = 0
        # As on an Icon.
        self.visited = 0
        # In the current step: how many are left to do, the hero and the Danger picked, and a mask of the dice picked.
        self.left = 0
        self.target = NONE
        self.danger = NONE
        self.marked = 0

    def copy(self) -> Effect:
        other = self.part(self.hero, self.step, self.scope)
        other.stage = self.stage
        other.end = self.end
        other.held = self.held
        other.left = self.left
        other.target = self.target
        other.danger = self.danger
        other.marked = self.marked
        return other

    def part(self, hero: int, step: int, scope: str) -> Effect:
        """Makes a frame for one step alone."""
        other = Effect(hero, self.ability)
        other.step = step
        other.end = step + 1
        other.scope = scope
        other.them = self.them
        other.lucky = self.lucky
        other.symbols = self.symbols
        other.faces = self.faces
        other.visited = self.visited
        return other


class LastCall(Frame):
    """A last chance for Student IDs, before "crimes" get away, "grades" are checked or the "villain" is fought."""

    def __init__(self, before: str, passed: int) -> None:
        super().__init__(NONE)
        self.before = before
        # A mask of seats.
        self.passed = passed

    def copy(self) -> LastCall:
        return LastCall(self.before, self.passed)


class VillainFight(Frame):
    """The villain fight of one city."""

    def __init__(self, city: int, tasks: list[int], veterans: int, begun: bool) -> None:
        super().__init__(NONE)
        self.city = city
        # The remaining tasks, next first, and a mask of the heroes who have taken one.
        self.tasks = tasks
        self.veterans = veterans
        self.begun = begun

    def copy(self) -> VillainFight:
        return VillainFight(self.city, self.tasks.copy(), self.veterans, self.begun)
