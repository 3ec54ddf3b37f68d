"""Changing one value of a save."""


def put(data, path, value):
    for key in path[:-1]:
        data = data[key]
    data[path[-1]] = value


def places(data, path=()):
    """Every path into some data. A long list gives only its ends."""
    keys = list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else []
    for key in keys if isinstance(data, dict) or len(keys) < 5 else (keys[0], keys[-1]):
        yield (*path, key), data[key]
        yield from places(data[key], (*path, key))


SQUAD_WORDS = {
    "phase": [
        "heroes",
        "copy",
        "alternates",
        "costumes",
        "dawn",
        "crimes",
        "turns",
        "getaway",
        "grades",
        "showdown",
        "dusk",
    ],
    "stage": ["suggest", "answer", "bond", "goodbye", "play", "helpers", "dangers"],
    "ending": ["", "villain defeated", "out of time"],
    "before": ["crimes", "grades", "villain"],
}
