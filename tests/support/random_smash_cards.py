"""Random Smash Masters cards, drawn from the pack's own schema so that every word of the vocabulary comes up."""

import random

from pydantic import ValidationError

from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.pack import schema

MODELS = schema.SmashPack.model_json_schema()["$defs"]
STANDARD = SmashMasters.standard_pack().data
# The chance that a key which may be left out is written. A filter with many keys would seldom match anyone.
ODDS = {"team": 0.7, "who": 0.6, "on": 0.7, "pick": 0.6, "if": 0.3, "how": 0.5, "which": 0.5, "to": 0.5, "top": 0.4}
ODDS |= {"from": 0.5, "by": 0.5, "with": 0.5, "until": 0.3, "count": 0.25, "of": 0.6, "when": 0.1, "name": 0.03}
USUAL_ODDS = 0.08
PLAIN = {"integer": [1, 2, 2, 3], "boolean": [True], "string": ["Cat Lady", "Night Pony", "Seagal"]}
EFFECT_ODDS = {"when": 0.35, "choose": 0.4, "cost": 0.15, "free": 0.1, "may": 0.15, "once": 0.1, "while_stunned": 0.1}
TRAIT_ODDS = {"always": 1, "on": 0.4, "who": 0.4, "if": 0.3, "against": 0.15, "amount": 0.05}


def value_of(node, rng):
    if "$ref" in node:
        node = MODELS[node["$ref"].rpartition("/")[2]]
    if "discriminator" in node:
        verb, model = rng.choice(sorted(node["discriminator"]["mapping"].items()))
        return value_of({"$ref": model}, rng) | {"do": verb}
    if forms := [form for form in node.get("anyOf", node.get("oneOf", [])) if form != {"type": "null"}]:
        return value_of(rng.choice(forms), rng)
    if "properties" in node:
        needed = node.get("required", [])
        keys = [key for key in node["properties"] if key in needed or rng.random() < ODDS.get(key, USUAL_ODDS)]
        return {key: value_of(node["properties"][key], rng) for key in keys}
    if "items" in node:
        return [value_of(node["items"], rng) for _ in range(rng.choice([1, 1, 2]))]
    return node["const"] if "const" in node else rng.choice(node.get("enum") or PLAIN[node["type"]])


def fault(model, effect):
    try:
        model.model_validate({"name": "Knack", **effect} | ({"character": "Zebro"} if model is schema.Super else {}))
    except ValidationError as error:
        return str(error)
    return ""


def some_keys(model, odds, rng):
    keys = MODELS[model.__name__]["properties"]
    return {key: value_of(keys[key], rng) for key in odds if key in keys and rng.random() < odds[key]}


def steps_for(model, effect, rng):
    """Adds steps one at a time, each the first that fits, so that the words which need an earlier step come up too."""
    any_step = MODELS["Story"]["properties"]["steps"]["items"]
    steps, wanted = [], rng.choice([1, 2, 2, 3, 4])
    for _ in range(60):
        more = [value_of(any_step, rng)]
        follows = {"decide": ["first", "second"], "coin": ["heads"], "gamble": ["lucky"], "roll": [ROLLED_HIGH]}
        more += [value_of(any_step, rng) | {"if": condition} for condition in follows.get(more[0]["do"], [])]
        problem = fault(model, effect | {"steps": steps + more})
        if not problem or "no step uses" in problem:
            steps += more
        if len(steps) >= wanted:
            break
    return steps


ROLLED_HIGH = {"some": "roll", "at_least": 3}


def random_effect(model, rng):
    while True:
        traits = some_keys(model, TRAIT_ODDS, rng) if rng.random() < 0.3 else {}
        effect = traits if traits and rng.random() < 0.8 else traits | some_keys(model, EFFECT_ODDS, rng)
        if effect is not traits:
            if fault(model, effect | {"steps": [{"do": "draw", "who": "chosen" if "choose" in effect else "you"}]}):
                continue
            effect["steps"] = steps_for(model, effect, rng)
        if not fault(model, effect):
            return effect


def random_pack(seed):
    """A draft that keeps the standard cards' names and decks, and gives each card a random effect."""
    rng = random.Random(seed)
    return {
        "format": 2,
        "game": "smash-masters",
        "name": f"Random {seed}",
        "extends": "standard",
        "numbers": {"quiet_rounds": 8},
        "character": [
            {"name": card["name"], "power": random_effect(schema.Power, rng)} for card in STANDARD["character"]
        ],
        "super": [{"name": card["name"], **random_effect(schema.Super, rng)} for card in STANDARD["super"]],
        "story": [{"name": card["name"], **random_effect(schema.Story, rng)} for card in STANDARD["story"]],
    }
