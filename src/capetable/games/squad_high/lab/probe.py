"""Tests a Squad High pack. Random games cannot prove that a card is unusable, so it also checks the cards' data."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any, Final

from capetable.core.bits import FEW
from capetable.core.errors import CardName, Fault
from capetable.core.game import Game
from capetable.core.packs import Face, Pack, slug
from capetable.core.state import State
from capetable.games.squad_high.game import SquadHigh
from capetable.games.squad_high.pack import schema
from capetable.games.squad_high.rules.components import Ability
from capetable.games.squad_high.rules.constants import COLOURS, DANGERS, ICONS, INTERESTS, NONE
from capetable.lab.probe import Probe

# What a step can need, and the verb that provides it.
_NEEDS: Final = {"a kept die": "keep", "the Time Double": "gain-double"}


class SquadProbe(Probe):
    game: SquadHigh

    def __init__(self, game: Game) -> None:
        assert isinstance(game, SquadHigh)
        super().__init__(game)
        self.own = game.own_cards()
        self.minimal = game.with_pack(Pack(self._minimal_pack(deepcopy(game.pack.data))))

    def _minimal_pack(self, data: dict[str, Any]) -> dict[str, Any]:
        """Drops as many standard cards as possible, so that the pack's own cards come up in every game."""

        def keep(cards: list[dict[str, Any]], least: int, key: str = "") -> list[dict[str, Any]]:
            kept = [card for card in cards if slug(card["name"]) in self.own]
            for card in cards:
                if card not in kept and sum(other.get(key) == card.get(key) for other in kept) < least:
                    kept.append(card)
            return kept

        least = {"class": 4, "crime": 4, "meetup": 1, "villain": 1, "scheme": 1, "motive": 1, "power": 8, "student": 8}
        for kind, count in least.items():
            data[kind] = keep(data[kind], count, {"crime": "tier", "meetup": "interest"}.get(kind, ""))
        for seat in data["classmate"]:
            seat["face"] = keep(seat["face"], 1)
        # Random play seldom survives to a second Day without extra damage tokens.
        data["numbers"]["damage_tokens"]["value"] = max(self.game.components.damage_tokens, 12)
        return data

    def deal(self, number: int, chance: Random) -> State:
        game = self.minimal if number % 2 else self.game
        difficulty = chance.choice(list(self.game.components.squads))
        return game.new(chance.choice([1, 2, 3, 4, 4, 6]), seed=chance.getrandbits(32), difficulty=difficulty)

    def warnings(self) -> list[str]:
        paying = [card for card in self.game.contents.costume if card.second in ("like", "refresh")]
        groups = [[card for card in paying if card.colour == colour] for colour in COLOURS]
        groups.append([card for card in paying if "zap" in card.symbols])
        names = dict.fromkeys(" and ".join(card.name for card in group) for group in groups if len(group) > 1)
        return [f"A Power can refresh {each} together, and playing them can pay for using it again." for each in names]

    def verdict(self) -> tuple[list[Fault], list[str]]:
        faults = list(self._board_faults())
        for kind, card in self.game.contents.all_cards():
            if slug(card.name) in self.own:
                faults += [Fault(*words, card=CardName(kind, card.name)) for words in self._unusable(card)]
        return faults, []

    def _board_faults(self) -> Iterator[Fault]:
        components = self.game.components
        numbers = {*components.icons, *components.help_icons, *(step.icon for step in components.steps)}
        numbers |= {icon for each in components.locations for icon in each.icons}
        numbers |= {icon for task in components.tasks for icon in task.reward}
        icons = {ICONS[number] for number in numbers if number != NONE}
        for interest in INTERESTS:
            if f"meetup-{interest}" not in icons:
                message = f"No space has a meetup-{interest}, so those Meetups can never be played."
                yield Fault(message, "Give a Location that icon.")

    def _unusable(self, card: Face) -> Iterator[tuple[str, str]]:
        pack, components = self.game.contents, self.game.components
        match card:
            case schema.Crime(tier=2):
                if components.easy_days >= max(squad.days for squads in components.squads.values() for squad in squads):
                    yield "It can never come up: no game outlasts `easy_days`.", "Lower `easy_days`, or make it tier 1."
            case schema.Costume(second=str(second)) if second.startswith("stop-"):
                if second.removeprefix("stop-") not in pack.danger_die.faces:
                    yield f"Its {second} can never be played: the Danger die has no such side.", "Change its `second`."
        for ability in components.abilities:
            if ability.source.key == slug(card.name):
                yield from self._unusable_ability(ability)

    def _unusable_ability(self, ability: Ability) -> Iterator[tuple[str, str]]:
        components = self.game.components
        first = ability.steps[0]
        # Another Power cannot help, since a hero has only one.
        others = [each for each in components.abilities if each.kind != ability.kind or each.card == ability.card]
        verbs = {step.do for each in others for step in each.steps}
        need = "a kept die" if first.kept else "the Time Double" if first.do == "send-double" else ""
        if need and _NEEDS[need] not in verbs:
            yield f"Its {ability.name} can never be used without {need}.", f"Add an ability with a {_NEEDS[need]} step."
        if first.on_dice and not any(first.kinds >> face & 1 for face in components.die):
            missing = " or ".join(DANGERS[face] for face in FEW[first.kinds])
            yield f"Its {ability.name} can never be used: the Danger die has no {missing}.", "Change its `danger`."
