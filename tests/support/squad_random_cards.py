"""Builds packs of random Squad High cards. It reads the words from the JSON schema, so it uses every one."""

import random
from typing import get_args

from pydantic import ValidationError
from squad_table import pinned_data

from capetable.games.squad_high.pack import schema, words

DEFINITIONS = schema.SquadPack.model_json_schema()["$defs"]
# How often an optional key is written. Most combinations of many keys are refused.
_CHANCES = {"when": 0.12, "who": 0.4, "count": 0.4, "cost": 0.6, "until": 0.25, "limit": 0.3, "danger": 0.3}
_USUAL_CHANCE = 0.13
ICONS = [icon for icon in get_args(words.Icon) if icon != "special"]


def _value(node, rng):
    if "$ref" in node:
        return _value(DEFINITIONS[node["$ref"].rpartition("/")[2]], rng)
    if "discriminator" in node:
        verb, reference = rng.choice(sorted(node["discriminator"]["mapping"].items()))
        return _value({"$ref": reference}, rng) | {"do": verb}
    if "anyOf" in node:
        return _value(rng.choice([each for each in node["anyOf"] if each.get("type") != "null"]), rng)
    if "enum" in node or "const" in node:
        return rng.choice(node.get("enum") or [node["const"]])
    if "properties" in node:
        return {
            key: _value(part, rng)
            for key, part in node["properties"].items()
            if key in node.get("required", ()) or rng.random() < _CHANCES.get(key, _USUAL_CHANCE)
        }
    if node["type"] == "array":
        return [_value(node["items"], rng) for _ in range(rng.randint(1, 2))]
    if node["type"] == "integer":
        return rng.randint(node["minimum"], min(node["maximum"], 2))
    return True if node["type"] == "boolean" else f"Trick {rng.randrange(1000)}"


def _with_abilities(card, model, rng, whens):
    """Gives a card an ability for each of `whens`. Each is built up a step at a time, from those that fit."""
    node = DEFINITIONS[model.__name__]["properties"]["ability"]["items"]
    step = DEFINITIONS[node["$ref"].rpartition("/")[2]]["properties"]["steps"]["items"]
    specials = {"second": "special"} if model is schema.Costume and "special" in whens else {}

    def fits(abilities):
        try:
            model.model_validate(card | specials | {"ability": abilities})
        except ValidationError:
            return False
        return True

    def new_steps():
        first = _value(step, rng)
        return [first, _value(step, rng)] if first["do"] == "delegate" else [first]

    abilities = []
    for when in whens:
        ability = None
        while not (ability and fits([*abilities, ability])):
            ability = _value(node, rng) | {"steps": new_steps()} | ({"when": when} if when else {})
        for _ in range(rng.randrange(4)):
            longer = ability | {"steps": [*ability["steps"], *new_steps()]}
            ability = longer if fits([*abilities, longer]) else ability
        abilities.append(ability)
    card |= specials | {"ability": abilities}


def random_pack(seed):
    """Returns the pinned pack's data with random abilities, icons and spaces, and room for them to be played."""
    rng, data = random.Random(seed), pinned_data() | {"format": 2}
    data["numbers"] |= {"damage_tokens": {"value": 10}, "health": {"value": 4}}
    for squad in data["squad"]:
        squad |= {"likes": 3, "days": 2}
    timings, triggers = get_args(words.Timing), get_args(words.Trigger)
    for kind, model in (("power", schema.Power), ("student", schema.Student)):
        for card in data[kind]:
            for key in ("abilities", "gives", "cost"):
                card.pop(key, None)
            chosen = [when for when in rng.sample(timings, 2) if (kind, when) != ("student", "symbol")]
            _with_abilities(
                card,
                model,
                rng,
                [*chosen, rng.choice(["always", "play", "stop", *triggers[::3]]), rng.choice(triggers)],
            )

    locations = [location for each in data["neighborhood"] for location in each["location"]]
    for card in rng.sample(data["class"], 4):
        card |= {"morning": rng.choices(ICONS, k=3), "night": rng.choices(ICONS, k=1)}
    for card in rng.sample(locations, 2):
        card |= {"afternoon": rng.choices(ICONS, k=1), "sturdy": rng.random() < 0.5}
    for seat in data["classmate"]:
        seat["help"] = rng.choice(ICONS)
    for crime in data["crime"]:
        crime["tasks"][0]["reward"] = rng.choices(ICONS, k=rng.randrange(3))
    faces = [face for seat in data["classmate"] for face in seat["face"]]
    for cards, model in (
        (data["class"], schema.Place),
        (locations, schema.Location),
        (data["costume"], schema.Costume),
        (data["crime"], schema.Crime),
        (faces, schema.ClassmateFace),
        (data["villain"], schema.Villain),
        (data["scheme"], schema.Scheme),
    ):
        own = [
            when for when in schema.constants.ABOUT_ITSELF[model.kind] if when != "special" or model is schema.Costume
        ]
        for card in rng.sample(cards, len(cards) // 3):
            _with_abilities(card, model, rng, [rng.choice([*own, "always", None])])
    data["study_hall"]["morning"][0] = "special"
    _with_abilities(data["study_hall"], schema.Place, rng, ["special"])
    return data
