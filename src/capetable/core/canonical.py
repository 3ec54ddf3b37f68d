"""Writes JSON in one fixed way, so that equal data gives equal text."""

import json


def canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))
