"""`Vocabulary` describes a card by the words that its TOML uses, in a list that only the pack's schema decides."""

from collections.abc import Iterator
from typing import Any, Final, Literal, get_args, get_origin

from pydantic import BaseModel

# Nearly every card has these keys, and the words under them say more.
_UNINFORMATIVE: Final = ("steps:", "on:")
_ZERO: Final = "0"


class Vocabulary:
    """The `extra` words; then each word that the models allow, and each key that holds a number, a flag or a table.

    Such a key ends with a colon. The last word stands for a number that is 0, as in `at_most = 0`.
    Names and other free text are left out.
    """

    def __init__(self, models: list[type[BaseModel]], extra: list[str]) -> None:
        pairs = {pair for model in models for pair in _allowed(model, "", ())}
        self._keys = {key for key, _ in pairs}
        self._allowed = {(key, word) for key, word in pairs if word not in _UNINFORMATIVE}
        self.words = extra + sorted({word for _, word in self._allowed} - {*extra}) + [_ZERO]
        self._allowed |= {(key, _ZERO) for key, word in pairs if key == word}
        self.index = {word: index for index, word in enumerate(self.words)}

    def describe(self, entry: BaseModel | None, *extra: str) -> list[int]:
        """Lists the index of each word as often as it is used. A number counts as so many uses of its key."""
        used = [word for key, word in self._used(entry, "") if (key, word) in self._allowed]
        return sorted([self.index[word] for word in (*extra, *used)])

    def _used(self, value: object, key: str) -> Iterator[tuple[str, str]]:
        if isinstance(value, BaseModel):
            yield key, key
            for name, field in type(value).model_fields.items():
                inner = getattr(value, name)
                # A default such as 3 is counted, or it would seem less than a 2.
                if _key(name) in self._keys and (inner != field.default or (type(inner) is int and inner > 1)):
                    yield from self._used(inner, _key(name))
        elif isinstance(value, list):
            for inner in value:
                yield from self._used(inner, key)
        elif isinstance(value, str):
            yield key, value
        elif isinstance(value, int):
            yield from [(key, key)] * value or [(key, _ZERO)]


def _allowed(annotation: Any, key: str, parents: tuple[type, ...]) -> Iterator[tuple[str, str]]:
    """Yields each (key, word) that a type allows."""
    if get_origin(annotation) is Literal:
        yield from ((key, word if isinstance(word, str) else key) for word in get_args(annotation))
    elif annotation in (int, bool):
        yield key, key
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        if key:
            yield key, key
        if annotation not in parents:
            for name, field in annotation.model_fields.items():
                yield from _allowed(field.annotation, _key(name), (*parents, annotation))
    else:
        for inner in get_args(annotation):
            yield from _allowed(inner, key, parents)


def _key(name: str) -> str:
    return f"{name.rstrip('_')}:"
