"""Rewords pydantic's validation errors for a pack's author, and locates each in the draft."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, Final

from pydantic import BaseModel, ValidationError

from capetable.core.errors import CardName, Fault, KeyPath, did_you_mean

# The kinds of card that the pack format nests in another entry, with the keys that lead to them. They are listed here,
# and not by their game, because a file's faults are reported before its game is known.
NESTED_CARDS: Final = {"classmate": ("classmate", "face"), "location": ("neighborhood", "location")}
NESTED_KINDS: Final = {keys[-1]: kind for kind, keys in NESTED_CARDS.items()}
# For each kind of pydantic's errors: a message and a suggestion, filled in from its context.
_WORDS: Final = {
    "too_short": ("This list has {actual_length}, and needs at least {min_length}.", "Add to it."),
    "too_long": ("This list may have at most {max_length}.", "Take some out."),
    "string_too_short": ("This is empty.", "Write something between the quotes."),
    "string_too_long": ("This is longer than {max_length} characters.", "Shorten it."),
    "string_pattern_mismatch": ("{input} is not a picture's name.", "Name a drawing, or a file in pictures/."),
    "greater_than_equal": ("{input} is too small.", "Write {ge} or more."),
    "less_than_equal": ("{input} is too large.", "Write {le} or less."),
    "less_than": ("{input} is too large.", "Write less than {lt}."),
    "string": ("This must be text, not {input}.", "Put quotes round it."),
    "int": ("This must be a whole number, not {input}.", "Write it in digits, such as 2."),
    "bool": ("This must be true or false, not {input}.", "Write true or false, without quotes."),
    "list": ("This must be a list, not {input}.", "Put square brackets round it; a heading takes two, [[like this]]."),
    "model": ("This must be a table of keys, not {input}.", "Write it as {{ key = value }}."),
    "dict": ("This must be a table of keys, not {input}.", "Write it as {{ key = value }}."),
}
_SEE_DOCS: Final = "docs/packs.md lists what fits here."


class Mistake(ValueError):  # noqa: N818 - the author's, not the program's
    """The error that a validator raises, with what is wrong and how to fix it. `path` leads on to the very key."""

    def __init__(self, message: str, suggestion: str, path: KeyPath = ()) -> None:
        super().__init__(message)
        self.path = path
        self.suggestion = suggestion


def schema_faults(model: type[BaseModel], data: Mapping[str, Any], error: ValidationError) -> list[Fault]:
    faults = [_fault(model, data, each) for each in error.errors(include_url=False)]
    # A misspelt key is one fault, not an unknown key and a missing one.
    meant = {(fault.place[:-1], fault.suggestion) for fault in faults if fault.place}
    return [
        fault
        for fault in faults
        if not (fault.place and (fault.place[:-1], f"Did you mean {fault.place[-1]!r}?") in meant and is_missing(fault))
    ]


def is_missing(fault: Fault) -> bool:
    return fault.message.endswith("` is missing.")


def _fault(model: type[BaseModel], data: Mapping[str, Any], error: Mapping[str, Any]) -> Fault:
    kind, context, given = error["type"], error.get("ctx", {}), error["input"]
    place = _as_written(data, error["loc"][:-1] if kind == "missing" else error["loc"])
    if kind in ("missing", "union_tag_not_found"):
        key = error["loc"][-1] if kind == "missing" else context["discriminator"].strip("'")
        about = _keys(model, data, place).get(key, {})
        meaning = about.get("description", "")
        suggestion = f"Add it: {meaning[0].lower()}{meaning[1:]}" if meaning else "Add it."
        if words := about.get("enum") or [about[each] for each in about if each == "const"]:
            suggestion = f"Add it, as {_either(words)}."
        return Fault(f"`{key}` is missing.", suggestion, place=(*place, key))
    if kind == "extra_forbidden":
        known = [key for key in _keys(model, data, place[:-1]) if key != "pictures"]
        suggestion = did_you_mean(str(place[-1]), known).strip() or f"The keys here are {', '.join(known)}."
        return Fault(f"There is no key {shown(place[-1])} here.", suggestion, place=place)
    if kind == "union_tag_invalid":
        place, given = (*place, context["discriminator"].strip("'")), context["tag"]
    if kind in ("literal_error", "union_tag_invalid"):
        allowed = re.findall(r"(?!or\b)\b[\w-]+", context.get("expected") or context["expected_tags"])
        near = did_you_mean(given[:80], allowed).strip() if isinstance(given, str) else ""
        if given in allowed:
            near = f"Write {given}, without quotes."
        return Fault(f"{shown(given)} is not a choice here.", near or f"Write {_either(allowed)}.", place=place)
    if kind == "value_error":
        suggestion = getattr(context["error"], "suggestion", _SEE_DOCS)
        place = _as_written(data, (*place, *getattr(context["error"], "path", ())))
        return Fault(sentence(str(context["error"])), suggestion, place=place)
    words = _WORDS.get(kind) or _WORDS.get(kind.split("_")[0]) or ("{input} does not fit here.", _SEE_DOCS)
    message, suggestion = (each.format(input=shown(given), **context) for each in words)
    return Fault(message, suggestion, place=place)


def _as_written(data: Any, path: KeyPath) -> KeyPath:
    """A fault's path without the steps that are not in the pack: pydantic adds one for each member of a union."""
    found: KeyPath = ()
    for key in path:
        if key in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            found += (key,)
            data = data[key]
    return found


@cache
def _json_schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()


def _keys(model: type[BaseModel], data: Any, place: KeyPath) -> dict[str, Any]:
    """The JSON schema of each key that the table at a place may have."""
    root = _json_schema(model)

    def forms(node: dict[str, Any], value: Any) -> Iterator[dict[str, Any]]:
        if "$ref" in node:
            yield from forms(root["$defs"][node["$ref"].rpartition("/")[2]], value)
        elif "discriminator" in node and isinstance(value, dict):
            tag = str(value.get(node["discriminator"]["propertyName"]))
            if tag in node["discriminator"]["mapping"]:
                yield from forms({"$ref": node["discriminator"]["mapping"][tag]}, value)
        else:
            yield node
            for each in node.get("anyOf", []) + node.get("oneOf", []):
                yield from forms(each, value)

    nodes = [root]
    for key in place:
        data = data[key]
        inner = [node.get("items") if isinstance(key, int) else node.get("properties", {}).get(key) for node in nodes]
        nodes = [form for node in inner if node for form in forms(node, data)]
    return {key: about for node in nodes for key, about in node.get("properties", {}).items()}


def card_keys(kind: str) -> tuple[str, ...]:
    """The keys that lead from the top of a pack to the cards of a kind."""
    return NESTED_CARDS.get(kind, (kind,))


def named(fault: Fault, data: Mapping[str, Any]) -> Fault:
    """Adds to a fault the card that its place lies in, and the path inside that card."""
    if not fault.place:
        return fault
    card, start, value = None, 0, at(data, fault.place[:1])
    for end in range(2, len(fault.place) + 1):
        value = at(value, fault.place[end - 1 : end])
        key = str(fault.place[end - 2])
        if isinstance(fault.place[end - 1], int) and (end == 2 or key in NESTED_KINDS):
            name = value.get("name") if isinstance(value, Mapping) else None
            if isinstance(name, str):
                card, start = CardName(NESTED_KINDS.get(key, key), name[:80]), end
    return replace(fault, card=card, path=fault.place[start:] or None)


def at(data: Any, place: KeyPath) -> Any:
    """The value at a place, or None."""
    for key in place:
        if isinstance(data, Mapping):
            data = data.get(key)
        else:
            data = data[key] if isinstance(data, list) and isinstance(key, int) and key < len(data) else None
    return data


def tables(data: Any, *keys: str, place: KeyPath = ()) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    """Yields the tables at a path of keys, going through any lists on the way and skipping malformed parts."""
    if isinstance(data, list):
        for index, each in enumerate(data):
            if isinstance(each, dict):
                yield from tables(each, *keys, place=(*place, index))
    elif isinstance(data, dict):
        if keys:
            yield from tables(data.get(keys[0]), *keys[1:], place=(*place, keys[0]))
        else:
            yield place, data


def texts(data: Any, *keys: str) -> Iterator[tuple[KeyPath, str]]:
    """As `tables`, for the text or the list of texts under the last key."""
    for place, table in tables(data, *keys[:-1]):
        value = table.get(keys[-1])
        if isinstance(value, str):
            yield (*place, keys[-1]), value
        elif isinstance(value, list):
            yield from (((*place, keys[-1], index), each) for index, each in enumerate(value) if isinstance(each, str))


def without_nulls(data: Any) -> Any:
    """Copies data without its nulls. TOML has no null, so a form's empty field becomes a missing key."""
    if isinstance(data, Mapping):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(each) for each in data if each is not None] if isinstance(data, list) else data


def shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return repr(value[:80]) if isinstance(value, str) else str(value).lower()


def sentence(words: str) -> str:
    start = words[:1].upper()
    return f"{start}{words[1:]}{'' if words.endswith(('.', '?')) else '.'}"


def _either(words: Iterable[object]) -> str:
    *most, last = [str(word) if str(word).isdigit() else repr(word) for word in words]
    return f"{', '.join(most)} or {last}" if most else last
