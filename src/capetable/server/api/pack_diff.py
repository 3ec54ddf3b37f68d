"""Reduces a whole pack to what differs from the standard one: the reverse of `core.packs.extension`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Final

from capetable import games
from capetable.core.errors import PackError
from capetable.core.game import Game
from capetable.core.packs import slug, stable_id
from capetable.core.packs.extension import Extension, Table

_ALWAYS_WRITTEN: Final = ("format", "game", "name")


def pack_diff(game: Game, standard: Mapping[str, Any]) -> Table | None:
    """A draft that extends the standard pack and gives this game's cards again; or None, if none can."""
    whole, rules = game.pack.data, game.pack_extension
    diff: Table = {"extends": "standard"}
    for key, value in whole.items():
        original = standard.get(key)
        if isinstance(value, list) and isinstance(original, list):
            value = list(_list_changes(key, value, original, rules))
        elif isinstance(value, dict) and isinstance(original, dict):
            change = _change(value, original, rules)
            value = {
                inner: each for inner, each in change.items() if _without_ids(each) != _without_ids(original.get(inner))
            }
        elif value == original and key not in _ALWAYS_WRITTEN:
            continue
        if value not in ([], {}):
            diff[key] = value
    with suppress(PackError):
        if _has_same_cards(_contents(games.from_draft(diff)), _contents(game), rules.completed):
            return diff
    return None


def _list_changes(kind: str, entries: list[Any], standard: list[Any], rules: type[Extension]) -> Iterator[Table]:
    if not all("name" in entry for entry in entries):
        for at, (entry, before) in enumerate(zip(entries, standard, strict=False)):
            if _without_ids(entry) != _without_ids(before):
                place = {rules.numbered[kind]: at} if kind in rules.numbered else {}
                yield place | _change(entry, before, rules)
    else:
        names = [entry["name"] for entry in standard]
        gone = [name for name in names if all(name != entry["name"] for entry in entries)]
        at = -1
        for entry in entries:
            at = names.index(entry["name"]) if entry["name"] in names else at + 1
            # A new name is the card whose id it has; or, with no id, the card that has gone from its place.
            if "id" in entry and entry["name"] not in names:
                at = next((names.index(name) for name in gone if slug(name) == stable_id(entry)), len(names))
            before = standard[at] if at < len(names) and names[at] in (entry["name"], *gone) else {}
            if before and before["name"] in gone:
                gone.remove(before["name"])
                yield {**_change(entry, before, rules), "replaces": before["name"]}
            elif _without_ids(entry) != _without_ids(before):
                yield _change(entry, before, rules)
        yield from ({"name": name, "remove": True} for name in gone)


def _change(entry: Table, before: Table, rules: type[Extension]) -> Table:
    """A changed card is written in full, so that a later change to the standard card does not affect it."""
    change = dict(entry)
    not_inherited = {"source", *(stale for key in entry for stale in rules.effects.get(key, ()))}
    for key in [key for key in before if key not in not_inherited]:
        if key not in entry:
            # A removed value must be written as empty, or it would be inherited.
            change[key] = _emptied(before[key])
        elif key in rules.inner_lists:
            change[key] = list(_list_changes(key, entry[key], before[key], rules))
        elif isinstance(entry[key], dict) and isinstance(before[key], dict):
            change[key] = _change(entry[key], before[key], rules)
    return change


def _emptied(value: Any) -> Any:
    return (
        {key: _emptied(each) for key, each in _without_ids(value).items()} if isinstance(value, dict) else type(value)()
    )


def _contents(game: Game) -> Table:
    return dict(_without_ids(game.pack_schema.model_validate(game.pack.data).model_dump()))


def _has_same_cards(reloaded: Table, intended: Table, added: tuple[str, ...]) -> bool:
    return intended == {key: value[: len(intended[key])] if key in added else value for key, value in reloaded.items()}


def _without_ids(data: Any) -> Any:
    """The data without its sources and ids, which an extension works out for itself."""
    if isinstance(data, dict):
        return {key: _without_ids(value) for key, value in data.items() if key not in ("source", "id")}
    return [_without_ids(each) for each in data] if isinstance(data, list) else data
