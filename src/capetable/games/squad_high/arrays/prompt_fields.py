"""Writes the fields of an observation that say what is being asked, and about which fight, Meetup or ability."""

from typing import Final

from capetable.core.bits import each
from capetable.core.layout import Layout, add, add_each, mark, put
from capetable.games.squad_high.arrays.columns import COSTUME, ICONS, TASK, Columns, hero_row
from capetable.games.squad_high.present import scenes
from capetable.games.squad_high.rules import constants, frames, icons, meetups
from capetable.games.squad_high.rules.constants import CLASSMATES, NONE, SYMBOLS
from capetable.games.squad_high.rules.knowledge import Knowledge

PROMPTS: Final = [
    *("heroes", "copy", "alternates", "turn", "after", "icon", "bonus", "prep", "refresh", "lose"),
    *("suggest", "answer", "bond", "goodbye", "play", "helpers", "dangers", "last-call", "assign", "over", "costumes"),
    *("offer", "choose"),
]
_PROMPT_INDEX: Final = {prompt: index for index, prompt in enumerate(PROMPTS)}


class PromptWriter:
    def __init__(self, layout: Layout, heroes: int, columns: Columns) -> None:
        self.heroes = heroes
        self.columns = columns
        field = layout.add
        self.roles = field(
            "roles",
            (4, heroes),
            "The observer's hero at the table; the Leader; whose turn it is; whom the prompt is about",
        )
        self.prompt = field("prompt", (len(PROMPTS),), f"What is asked: {', '.join(PROMPTS)}")
        self.options = field("options", (5,), f"{', '.join(constants.DIFFICULTIES).capitalize()}; Group Chat")
        self.clock = field("clock", (5,), "The Day; Morning; Afternoon; Night; the turns begun in this Time of Day")
        self.icon = field("icon", (ICONS,), "The icon that is being used")
        self.offer = field("offer", (COSTUME + 1,), "The Costumes to choose among; how many are to be chosen")
        self.effect = field("effect", (2, columns.width), "The ability that asks; its step")
        self.effect_left = field("effect_left", (1,), "How many times that step is still to be done")
        self.fight = field("fight", (2, TASK), "The task being fought; the villain's next")
        self.dice = field("dice", (4, 3), "By Danger: danger, stopped, suffered")
        self.stops = field("stops", (4, 2), "By Danger, the dice that cannot be stopped; that need two stops")
        self.plays = field("plays", (COSTUME,), "The Costumes played in this fight")
        self.meetup = field(
            "meetup", (CLASSMATES + 4,), "With whom; each type of trait that may be named; answers so far"
        )
        self.suggestions = field("suggestions", (SYMBOLS,), "How many heroes suggest each symbol")

    def write(self, known: Knowledge, out: bytearray, start: int) -> None:
        table = known.table
        out[start + self.roles + known.hero.number] = 1
        self._mark_role(known, out, start, 1, table.players[table.leader].hero)
        out[start + self.prompt + _PROMPT_INDEX[scenes.prompt(known)]] = 1
        out[start + self.options + constants.DIFFICULTIES.index(table.difficulty)] = 1
        mark(out, start + self.options + 4, table.group_chat)
        put(out, start + self.clock, table.day)
        out[start + self.clock + 1 + table.time] = 1
        put(out, start + self.clock + 4, table.step)
        if table.ending:
            return
        self._add_offer(known.hero.drawn, 1, out, start)
        for frame in table.frames:
            if isinstance(frame, frames.Turn):
                self._mark_role(known, out, start, 2, frame.hero)
            elif isinstance(frame, frames.Fight):
                self._write_fight(frame, out, start)
            elif isinstance(frame, frames.Meetup):
                self._write_meetup(known, frame, out, start)
            elif isinstance(frame, frames.VillainFight) and frame.tasks:
                add_each(out, start + self.fight + TASK, self.columns.tasks[frame.tasks[0]])
        if table.frames:
            self._write_top(known, table.frames[-1], out, start)

    def _mark_role(self, known: Knowledge, out: bytearray, start: int, role: int, hero: int) -> None:
        if hero != NONE:
            out[start + self.roles + role * self.heroes + hero_row(known, hero)] = 1

    def _add_offer(self, cards: int, count: int, out: bytearray, start: int) -> None:
        for card in each(cards):
            add_each(out, start + self.offer, self.columns.costumes[card])
            put(out, start + self.offer + COSTUME, count)

    def _write_top(self, known: Knowledge, top: frames.Frame, out: bytearray, start: int) -> None:
        self._mark_role(known, out, start, 3, top.hero)
        if isinstance(top, frames.Icon):
            out[start + self.icon + top.icon] = 1
        elif isinstance(top, frames.Prep):
            self._add_offer(top.cards, 1, out, start)
        elif isinstance(top, frames.Laundry):
            self._add_offer(icons.laundry_choices(known.table.heroes[top.hero], top), top.count, out, start)
        elif isinstance(top, frames.Effect):
            add_each(out, start + self.effect, self.columns.abilities[top.ability])
            add_each(out, start + self.effect + self.columns.width, self.columns.steps[top.step])
            put(out, start + self.effect_left, top.left)

    def _write_fight(self, fight: frames.Fight, out: bytearray, start: int) -> None:
        add_each(out, start + self.fight, self.columns.tasks[fight.task])
        for die, face in enumerate(fight.dice):
            state = 1 if fight.stopped >> die & 1 else 2 if fight.suffered >> die & 1 else 0
            add(out, start + self.dice + face * 3 + state)
            if fight.locked >> face & 1:
                add(out, start + self.stops + face * 2)
            elif fight.tough >> die & 1:
                add(out, start + self.stops + face * 2 + 1)
        for _, card in fight.plays:
            add_each(out, start + self.plays, self.columns.costumes[card])

    def _write_meetup(self, known: Knowledge, meetup: frames.Meetup, out: bytearray, start: int) -> None:
        out[start + self.meetup + meetup.classmate] = 1
        if meetup.stage == "suggest" or meetup.stage == "answer":
            add_each(out, start + self.meetup + CLASSMATES, meetups.askable_types(known.table, meetup))
        put(out, start + self.meetup + CLASSMATES + 3, len(meetup.turned))
        add_each(out, start + self.suggestions, [symbol for symbol in known.suggested if symbol != NONE])
