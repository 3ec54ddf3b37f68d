"""Writes a draft as TOML, laid out as a person would write it."""

from collections.abc import Mapping
from typing import Any, Final

import tomlkit
from tomlkit.items import Item, Table

from capetable.core.packs.schema_errors import NESTED_KINDS

_WIDTH: Final = 100


def to_toml(data: Mapping[str, Any]) -> str:
    document = tomlkit.document()
    first = [key for key in ("format", "game", "name", "extends") if key in data]
    for key in sorted(dict.fromkeys([*first, *data]), key=lambda key: _has_tables(data[key])):
        document.add(key, _headed(data[key]) if _has_tables(data[key]) else _inline(data[key]))
    return tomlkit.dumps(document)


def _has_tables(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(each, dict) for each in value)
    return isinstance(value, dict)


def _headed(value: Any) -> Item:
    if isinstance(value, dict):
        return _table(value)
    tables = tomlkit.aot()
    for each in value:
        tables.append(_table(each))
    return tables


def _table(entry: Mapping[str, Any]) -> Table:
    table = tomlkit.table(is_super_table=False)
    # Inside a card, a nested card or a named part gets a heading of its own. Any other table is written on one line.
    headed = [key for key, value in entry.items() if _has_tables(value) and (key in NESTED_KINDS or "name" in value)]
    for key in sorted(entry, key=lambda key: (key in headed, key != "name")):
        item = _headed(entry[key]) if key in headed else _inline(entry[key])
        if isinstance(item, tomlkit.items.Array):
            item.multiline(len(item.as_string()) > _WIDTH or (_has_tables(entry[key]) and len(item) > 1))
        table.add(key, item)
    return table


def _inline(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        for key in sorted(value, key=lambda key: key not in ("do", "name")):
            table.append(key, _inline(value[key]))
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    item: Item = tomlkit.item(value)
    return item
