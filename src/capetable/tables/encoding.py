"""Data as JSON, for answers and for the database."""

import json

import orjson


def encode(data: object) -> bytes:
    try:
        return orjson.dumps(data)
    except orjson.JSONEncodeError:
        # A record from elsewhere may hold half a surrogate pair, or a number past 64 bits.
        return json.dumps(data, separators=(",", ":")).encode()
