"""Writes the fields of an observation that have a row for each hero, counted from the observer's own."""

from typing import Final

from capetable.core.bits import each
from capetable.core.layout import Layout, add, add_each, mark, put
from capetable.games.squad_high.arrays.columns import COSTUME, Columns, hero_row
from capetable.games.squad_high.rules import constants, starting_costumes, supplies
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.position import Hero

_HERO_COLUMNS: Final = 11
_TOKEN_STATES: Final = 5
_SLOTS: Final = constants.MAX_ABILITIES


class HeroWriter:
    def __init__(self, layout: Layout, heroes: int, columns: Columns) -> None:
        self.columns = columns
        field, width = layout.add, columns.width
        self.heroes = field(
            "heroes",
            (heroes, _HERO_COLUMNS),
            "Is waited for; in the other city; health; Likes; Marks; grade; memory cubes; relationships left; "
            "Time Double ready; placed; is a person",
        )
        self.schoolwork = field("schoolwork", (heroes, 4), f"By colour: {', '.join(constants.COLOURS)}")
        self.tokens = field(
            "tokens",
            (heroes, 3, _TOKEN_STATES),
            "Action tokens by Time of Day: upright, sideways, spent, returned, placed",
        )
        self.costumes = field("costumes", (heroes, 2, COSTUME), "The Costumes in hand; in the Laundry")
        self.to_choose = field("to_choose", (heroes,), "The starting Costumes that each hero has still to choose")
        self.stored_dice = field("stored_dice", (heroes, 4), f"By Danger: {', '.join(constants.DANGERS)}")
        self.used = field("used", (heroes, 2, _SLOTS), "Uses of each limited ability of the Power; of the Student ID")
        self.students = field("students", (heroes, width), "The Student ID, or all that were dealt")
        self.powers = field("powers", (heroes, width), "The same for Powers")
        self.costume_abilities = field("costume_abilities", (heroes, width), "Those of the Costumes in hand")
        self.lasting = field("lasting", (heroes, width), "The steps that last or wait for each hero")

    def write(self, known: Knowledge, hero: Hero, out: bytearray, start: int) -> None:
        table = known.table
        player = table.players[hero.seat]
        row = hero_row(known, hero.number)
        at = start + self.heroes + row * _HERO_COLUMNS
        put(out, at, table.waiting >> hero.seat & 1)
        mark(out, at + 1, hero.city != known.hero.city)
        put(out, at + 2, hero.health)
        put(out, at + 3, player.likes)
        put(out, at + 4, len(hero.marks))
        put(out, at + 5, supplies.grade(known.components, hero))
        put(out, at + 6, hero.cubes)
        put(out, at + 7, constants.RELATIONSHIPS - table.cities[hero.city].friends.count(hero.number))
        mark(out, at + 8, player.double == constants.ON_CARD)
        mark(out, at + 9, player.double >= 0)
        put(out, at + 10, table.people >> hero.seat & 1)
        add_each(out, start + self.schoolwork + row * 4, hero.schoolwork)
        for token, state in enumerate(hero.tokens):
            column = constants.UPRIGHT - state if state < 0 else _TOKEN_STATES - 1
            add(out, start + self.tokens + (row * 3 + token // 2) * _TOKEN_STATES + column)
        put(out, start + self.to_choose + row, starting_costumes.left_to_choose(table, hero))
        add_each(out, start + self.stored_dice + row * 4, player.dice)
        self._write_cards(known, hero, row, out, start)

    def _write_cards(self, known: Knowledge, hero: Hero, row: int, out: bytearray, start: int) -> None:
        columns, table = self.columns, known.table
        player = table.players[hero.seat]
        at = start + row * columns.width
        for card in each(player.students_dealt if player.student == NONE else 1 << player.student):
            add_each(out, at + self.students, columns.students[card])
        for card in each(player.powers_dealt if player.power == NONE else 1 << player.power):
            add_each(out, at + self.powers, columns.powers[card])
        for step in player.lasting:
            add_each(out, at + self.lasting, columns.steps[step])
        for card in each(hero.hand):
            add_each(out, start + self.costumes + row * 2 * COSTUME, columns.costumes[card])
            add_each(out, at + self.costume_abilities, columns.costume_words[card])
        for card in each(hero.laundry):
            add_each(out, start + self.costumes + (row * 2 + 1) * COSTUME, columns.costumes[card])
        if player.used:
            for kind, owned in enumerate([table.power_of(hero.seat), table.student_of(hero.seat)]):
                for slot, ability in enumerate(owned.abilities):
                    put(out, start + self.used + (row * 2 + kind) * _SLOTS + slot, player.used.count(ability.number))
