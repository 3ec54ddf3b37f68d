"""The games as arrays, and as environments for learning libraries. See docs/research.md."""

from typing import Final

NEEDS_EXTRA: Final = "This adapter needs the extra `{0}`: pip install 'capetable[{0}]'"
