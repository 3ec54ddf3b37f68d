"""The games as PettingZoo and OpenSpiel know them (docs/research.md)."""

from typing import Final

NEEDS_EXTRA: Final = "The adapters need the extra `research`: pip install 'capetable[research]'"
