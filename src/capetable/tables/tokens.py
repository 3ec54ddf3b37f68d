"""Tokens, table ids and short codes. Only a token's hash is kept."""

import hashlib
import re
import secrets
from typing import Final

# No vowels, so that a code spells nothing, and no two that look alike.
CODE_LETTERS: Final = "BCDFGHJKMNPQRSTVWXZ34679"
CODE_LENGTH: Final = 6


def new_token() -> str:
    return secrets.token_urlsafe(24)


def unused_hash() -> str:
    """The hash of a token that nobody has."""
    return hashed(new_token())


def new_table_id() -> str:
    return secrets.token_hex(8)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def code_letters(typed: str) -> str:
    """A code, however it was typed."""
    return re.sub(r"[^A-Z0-9]", "", typed.upper())


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
