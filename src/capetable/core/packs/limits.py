"""The limits on a pack's size and values. docs/packs.md states each of them."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Final

from capetable.core.errors import Fault, KeyPath

# With these, a save that holds its pack stays under the 4 MB that the server takes as a record.
MAX_TEXT: Final = 500_000
MAX_PICTURE_BYTES: Final = 1_500_000
MAX_PICTURES: Final = 200
MAX_DEPTH: Final = 12
MAX_VALUES: Final = 50_000
# More than any list may hold. Names are compared in pairs, so a longer one is refused before that starts.
MAX_ITEMS: Final = 250
# These limit the files as they are read, before comments are dropped and pictures are shrunk.
MAX_TOML_BYTES: Final = 1_000_000
MAX_FILE_BYTES: Final = 25_000_000
MAX_ZIP_BYTES: Final = 100_000_000
MAX_FILES: Final = 1000

TOO_DEEP: Final = f"Lists and tables are nested more than {MAX_DEPTH} deep."
_UNPRINTABLE: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def value_faults(data: object) -> Iterator[Fault]:
    """Reports whatever is not plain, small data. The rest is safe to copy, to walk and to write as JSON."""
    waiting: list[tuple[KeyPath, object]] = [((), data)]
    for seen, (place, value) in enumerate(waiting):
        if len(place) > MAX_DEPTH:
            yield Fault(TOO_DEEP, "No card needs that: look for brackets too many.", place=place[:3])
            return
        if seen > MAX_VALUES:
            yield Fault(f"The pack has more than {MAX_VALUES:,} values.", "Split it into two packs.")
            return
        if isinstance(value, Mapping):
            if all(isinstance(key, str) and not _UNPRINTABLE.search(key) for key in value):
                waiting += [((*place, key), each) for key, each in value.items()]
            else:
                yield Fault("A key here is not plain text.", "Type it again.", place=place)
        elif isinstance(value, list) and len(value) > MAX_ITEMS:
            yield Fault(f"This list has {len(value):,} items, which is too many.", "Take some out.", place=place)
        elif isinstance(value, list):
            waiting += [((*place, index), each) for index, each in enumerate(value)]
        elif isinstance(value, str):
            if found := _UNPRINTABLE.search(value):
                yield Fault(f"This holds the unprintable character {found[0]!r}.", "Type it again.", place=place)
        elif isinstance(value, int | float):
            if abs(value) > 10**9 or math.isnan(value):
                yield Fault("This number is out of all range.", "Write a small whole number.", place=place)
        elif value is not None:
            yield Fault("A pack holds no dates or times.", "Put quotes round this one.", place=place)


def printable(text: str) -> str:
    """Makes text safe to print, so that it cannot move a terminal's cursor."""
    return _UNPRINTABLE.sub("\ufffd", text)
