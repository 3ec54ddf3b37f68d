"""Describes each ability and each step by its words."""

from typing import Final

from capetable.core.vocabulary import Vocabulary
from capetable.games.squad_high.pack import ability_schema
from capetable.games.squad_high.rules.components import Components

_MODELS: Final = [ability_schema.Ability, ability_schema.PowerAbility, ability_schema.StudentAbility]
VOCABULARY: Final = Vocabulary([*_MODELS], [])


def ability_words(components: Components) -> list[list[int]]:
    return [VOCABULARY.describe(ability) for ability in _written(components)]


def step_words(components: Components) -> list[list[int]]:
    """A payment is a step that loses something."""
    found = []
    for ability in _written(components):
        found += [VOCABULARY.describe(payment, "lose") for payment in ability.pay]
        found += [VOCABULARY.describe(step) for step in ability.steps]
    return found


def _written(components: Components) -> list[ability_schema.Ability]:
    return [each.written for each in components.abilities if isinstance(each.written, ability_schema.Ability)]
