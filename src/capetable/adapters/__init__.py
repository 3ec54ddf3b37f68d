"""Adapters that expose the games to PettingZoo and OpenSpiel. See docs/research.md."""

from typing import Final

NEEDS_EXTRA: Final = "This adapter needs the extra `{0}`: pip install 'capetable[{0}]'"
