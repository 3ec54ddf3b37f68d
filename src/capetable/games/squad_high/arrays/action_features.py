"""Writes a row of features for each legal action."""

from typing import Final

from capetable.core.bits import each
from capetable.core.layout import Layout, add, add_each, mark, put
from capetable.games.squad_high.arrays.columns import COSTUME, ICONS, TASK, Columns, hero_row
from capetable.games.squad_high.present.abilities import split_choice
from capetable.games.squad_high.rules import abilities, actions, constants, frames, meetups, multiverse, teamwork
from capetable.games.squad_high.rules.components import Step
from capetable.games.squad_high.rules.constants import CLASSMATES, MAX_PLAYERS, NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.knowledge import Knowledge, current_meetup

VERBS: Final = list(dict.fromkeys(actions.VERBS))
_VERB_INDEX: Final = {verb: index for index, verb in enumerate(VERBS)}
_OPTIONS: Final = 8
# The columns of `use`, after an icon's options up to NO_CHOICE.
_MEET: Final = actions.NO_CHOICE + 1
_HELP: Final = _MEET + 1
_PEEK: Final = _HELP + 1


class FeatureWriter:
    def __init__(self, layout: Layout, columns: Columns) -> None:
        self.columns = columns
        field = layout.add
        self.verb = field("verb", (len(VERBS),), ", ".join(VERBS).capitalize())
        self.space = field("space", (constants.MAX_SPACES,), "The space that is used")
        self.icon = field("icon", (ICONS,), "The icon that is used")
        self.use = field(
            "use", (_PEEK + 1,), "Of the icon: Study 4 colours; Prep 4 colours; refresh; no choice; Meetup; Help; Chat"
        )
        self.classmate = field(
            "classmate",
            (CLASSMATES + ICONS + 3,),
            "Which; their Help icon; their traits that the observer knows; is its friend; is anyone's",
        )
        self.trait = field(
            "trait",
            (3 + SYMBOLS + 4,),
            "Its type; the symbol named; the observer knows it; that is the symbol; times suggested; seen on another",
        )
        self.neighborhood = field("neighborhood", (constants.NEIGHBORHOODS,), "Of the space, the task or the Portal")
        self.task = field("task", (TASK + 2,), "The task; matching symbols in its hero's hand; the other task is open")
        self.costume = field("costume", (COSTUME,), "The Costume that is kept, played, refreshed or given up")
        self.play = field("play", (4,), "It is played for its suit; its second symbol; a Power; to change a die")
        self.danger = field("danger", (2, 4), "The Danger that is stopped, taken or changed; what it becomes")
        self.hero = field("hero", (MAX_PLAYERS,), "The hero that it is for")
        self.option = field("option", (_OPTIONS + 1,), "Any other choice, such as a colour or a bond; then its number")
        self.ability = field("ability", (2, columns.width), "The ability, step or Power that it uses; the Student ID")
        self.size = layout.size

    def write(self, known: Knowledge, legal: list[int], out: bytearray, at: int) -> None:
        for action in legal:
            verb, number = actions.decode(action)
            out[at + self.verb + _VERB_INDEX[verb]] = 1
            ability = abilities.used_by(known.table, known.hero, action) if known.table.frames else None
            if ability is not None:
                add_each(out, at + self.ability, self.columns.abilities[ability.number])
            if ability is None or verb == "double" or verb == "fight" or verb == "play":
                self._write_action(known, verb, number, out, at)
            elif ability.direct:
                self._write_choice(known, None, ability.steps[0], abilities.detail_of(ability, action), out, at)
            at += self.size

    def _write_action(self, known: Knowledge, verb: str, number: int, out: bytearray, at: int) -> None:
        top = known.table.top_frame()
        if verb == "visit" or verb == "double":
            self._write_visit(known, number // actions.OPTIONS, number % actions.OPTIONS, out, at)
        elif verb == "play":
            self._write_play(number // actions.USES, number % actions.USES, out, at)
        elif verb == "icon":
            self._write_icon(known, top.icon if isinstance(top, frames.Icon) else NONE, number, out, at)
        elif verb == "fight":
            self._write_task(known, number, known.hero.number, out, at)
        elif verb == "costume":
            self._write_costume(number, out, at)
        elif verb == "answer":
            self._write_answer(known, number // SYMBOLS, number % SYMBOLS, out, at)
        elif verb == "danger":
            out[at + self.danger + number] = 1
        elif verb == "choose":
            assert isinstance(top, frames.Effect)
            self._write_effect(known, top, number, out, at)
        elif verb == "assign":
            assert isinstance(top, frames.VillainFight)
            self._write_task(known, top.tasks[0], number, out, at)
        elif verb != "done":
            self._write_rare_action(known, verb, number, out, at)

    def _write_rare_action(self, known: Knowledge, verb: str, number: int, out: bytearray, at: int) -> None:
        if verb == "hero":
            self._write_identity(number % constants.MAX_IDENTITIES, number // constants.MAX_IDENTITIES, out, at)
        elif verb == "copy":
            original = known.table.players[multiverse.counterpart(known.table, known.hero.number)]
            self._write_identity(original.power if number else NONE, NONE if number else original.student, out, at)
        elif verb == "close":
            out[at + self.neighborhood + number // MAX_PLAYERS] = 1
            out[at + self.hero + hero_row(known, number % MAX_PLAYERS)] = 1
        elif verb == "look":
            self._write_trait(known, number, out, at)
        elif verb == "wish":
            self._write_task(known, number // 2 % actions.CRIME_TASKS, number // 2 // actions.CRIME_TASKS, out, at)
            self._write_option(number % 2, out, at)
        elif verb == "bond":
            self._write_option(number, out, at)

    def _write_identity(self, power: int, student: int, out: bytearray, at: int) -> None:
        if power != NONE:
            add_each(out, at + self.ability, self.columns.powers[power])
        if student != NONE:
            add_each(out, at + self.ability + self.columns.width, self.columns.students[student])

    def _write_visit(self, known: Knowledge, space: int, option: int, out: bytearray, at: int) -> None:
        out[at + self.space + space] = 1
        location = known.components.location_of_space[space]
        if location != NONE and known.components.locations[location].neighborhood != NONE:
            out[at + self.neighborhood + known.components.locations[location].neighborhood] = 1
        self._write_icon(known, known.city.icons[space], option, out, at)

    def _write_icon(self, known: Knowledge, icon: int, option: int, out: bytearray, at: int) -> None:
        if icon != NONE:
            out[at + self.icon + icon] = 1
        if option >= actions.PEEK:
            out[at + self.use + _PEEK] = 1
            self._write_trait(known, option - actions.PEEK, out, at)
        elif option >= actions.MEET:
            out[at + self.use + (_HELP if option >= actions.HELP else _MEET)] = 1
            self._write_classmate(known, (option - actions.MEET) % CLASSMATES, out, at)
        else:
            out[at + self.use + option] = 1

    def _write_classmate(self, known: Knowledge, number: int, out: bytearray, at: int) -> None:
        city = known.city
        out[at + self.classmate + number] = 1
        at += self.classmate + CLASSMATES
        out[at + known.table.help_icon(city, number)] = 1
        for kind in range(3):
            if known.traits[city.number * TRAITS + number * 3 + kind] != NONE:
                add(out, at + ICONS)
        mark(out, at + ICONS + 1, city.friends[number] == known.hero.number)
        mark(out, at + ICONS + 2, city.friends[number] != NONE)

    def _write_trait(self, known: Knowledge, token: int, out: bytearray, at: int) -> None:
        self._write_classmate(known, token // 3, out, at)
        out[at + self.trait + token % 3] = 1
        mark(out, at + self.trait + 3 + SYMBOLS, known.traits[known.city.number * TRAITS + token] != NONE)

    def _write_answer(self, known: Knowledge, kind: int, symbol: int, out: bytearray, at: int) -> None:
        meetup = current_meetup(known.table)
        assert meetup is not None
        token = meetups.trait_token(known.table, meetup, kind)
        out[at + self.trait + kind] = 1
        out[at + self.trait + 3 + symbol] = 1
        at += self.trait + 3 + SYMBOLS
        mark(out, at, known.traits[token] != NONE)
        mark(out, at + 1, known.traits[token] == symbol)
        put(out, at + 2, known.suggested.count(symbol))
        first = token - token % TRAITS + kind
        for other in range(first, first + TRAITS, 3):
            mark(out, at + 3, other != token and known.traits[other] == symbol)

    def _write_task(self, known: Knowledge, task: int, hero: int, out: bytearray, at: int) -> None:
        components = known.components
        add_each(out, at + self.task, self.columns.tasks[task])
        out[at + self.hero + hero_row(known, hero)] = 1
        suits = teamwork.suit_mask(components.tasks[task].suits)
        for card in each(known.table.heroes[hero].hand):
            for symbol in components.costumes[card].symbols:
                if suits >> symbol & 1:
                    add(out, at + self.task + TASK)
        if task // 2 < len(components.crimes):
            out[at + self.neighborhood + components.crimes[task // 2].neighborhood] = 1
            put(out, at + self.task + TASK + 1, known.city.open_tasks >> (task ^ 1) & 1)

    def _write_costume(self, card: int, out: bytearray, at: int) -> None:
        add_each(out, at + self.costume, self.columns.costumes[card])
        add_each(out, at + self.ability, self.columns.costume_words[card])

    def _write_play(self, card: int, use: int, out: bytearray, at: int) -> None:
        add_each(out, at + self.costume, self.columns.costumes[card])
        if use >= actions.TO_CHANGE:
            out[at + self.play + 3] = 1
            self._write_change(use - actions.TO_CHANGE, out, at)
        elif use == actions.FOR_SECOND:
            out[at + self.play + 1] = 1
        else:
            for_ability = use >= actions.FOR_ABILITY
            out[at + self.play + (2 if for_ability else 0)] = 1
            out[at + self.danger + (use - actions.FOR_ABILITY if for_ability else use)] = 1

    def _write_change(self, change: int, out: bytearray, at: int) -> None:
        out[at + self.danger + change // 4] = 1
        out[at + self.danger + 4 + change % 4] = 1

    def _write_effect(self, known: Knowledge, effect: frames.Effect, choice: int, out: bytearray, at: int) -> None:
        if effect.stage == "offer":
            add_each(out, at + self.ability, self.columns.abilities[effect.ability])
        elif effect.stage == "pick":
            add_each(out, at + self.ability, self.columns.steps[effect.step + choice])
        else:
            add_each(out, at + self.ability, self.columns.steps[effect.step])
            self._write_choice(known, effect, known.components.steps[effect.step], choice, out, at)

    def _write_choice(
        self, known: Knowledge, effect: frames.Effect | None, step: Step, choice: int, out: bytearray, at: int
    ) -> None:
        """Writes a step's choice. `present.abilities.option_words` has the same cases."""
        hero, _, option = split_choice(known, effect, step, choice)
        out[at + self.hero + hero_row(known, hero)] = 1
        if option == NONE:
            return
        if step.do == "change":
            self._write_change(option, out, at)
        elif step.do in ("stop", "reroll", "keep") or step.what == "kept-die":
            out[at + self.danger + option] = 1
        elif step.do == "complete":
            self._write_task(known, option, hero, out, at)
        elif step.do == "discard" or step.what == "costume":
            self._write_costume(option, out, at)
        elif step.what == "classmate":
            self._write_classmate(known, option, out, at)
        elif step.what == "trait":
            self._write_trait(known, option, out, at)
        else:
            self._write_option(option, out, at)

    def _write_option(self, option: int, out: bytearray, at: int) -> None:
        out[at + self.option + min(option, _OPTIONS - 1)] = 1
        put(out, at + self.option + _OPTIONS, option)
