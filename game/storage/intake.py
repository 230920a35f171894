"""What every value from a file goes through first, whatever the file is meant to hold."""

import unicodedata
from functools import lru_cache

from game.model.text import clean
from game.storage.limits import DEEPEST_NESTING, LARGEST_NUMBER, LARGEST_WHOLE_NUMBER


class Excess(Exception):
    """A limit is passed. The message goes after "is too large:"."""


class _Misfit(Exception):
    """`keys` lead to the value, from the inside out."""

    def __init__(self, what: str) -> None:
        self.what = what
        self.keys: list[object] = []


def taken_in(data: object, longest: int) -> object:
    """The same, with its text fit to be drawn and stored. Raises `Excess`."""
    try:
        return _walked(data, longest, 0)
    except _Misfit as misfit:
        steps = (f"[{k}]" if isinstance(k, int) else f".{k!s:.40}" for k in reversed(misfit.keys))
        raise Excess(f"`${clean(''.join(steps))}` is {misfit.what}") from None


def _walked(data: object, longest: int, depth: int) -> object:
    if isinstance(data, str):
        if len(data) > longest:
            raise _Misfit(f"over {longest:,} characters long")
        return _cleaned(data)
    if isinstance(data, int | float):
        most = LARGEST_WHOLE_NUMBER if isinstance(data, int) else LARGEST_NUMBER
        if not -most <= data <= most:
            raise _Misfit(f"not a number within {most:,} of zero")
    if not isinstance(data, dict | list | tuple):
        return data
    if depth >= DEEPEST_NESTING:
        raise Excess(f"it is nested more than {DEEPEST_NESTING} deep")
    key: object = None
    try:
        if isinstance(data, dict):
            entries = {}
            for key, value in data.items():
                entries[_walked(key, longest, depth)] = _walked(value, longest, depth + 1)
            return entries
        items = []
        for key, value in enumerate(data):  # noqa: B007
            items.append(_walked(value, longest, depth + 1))
    except _Misfit as misfit:
        misfit.keys.append(key)
        raise
    return items


def _cleaned(text: str) -> str:
    """Nearly all text is clean already, and that can be seen far faster than it can be cleaned."""
    if text.isascii() and text.isprintable():
        return text
    plain = all(map(_is_plain, set(text))) and unicodedata.is_normalized("NFC", text)
    return text if plain else clean(text)


@lru_cache(maxsize=1024)
def _is_plain(char: str) -> bool:
    return clean(char) == char
