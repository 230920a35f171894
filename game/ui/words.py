"""The words of the interface, by key, from one file a language."""

import tomllib
from collections.abc import Iterator
from typing import Any

from game.assets import ASSETS
from game.ui.parts import parts


class Words:
    def __init__(self, language: str = "en") -> None:
        path = ASSETS / "language" / f"{language}.toml"
        self._lines = dict(_flattened(tomllib.loads(path.read_text(encoding="utf-8"))))
        for part in parts("words"):
            self._lines |= _flattened(part)

    def __call__(self, key: str, /, **values: object) -> str:
        """A line with `one` and `other` forms is chosen by the value called `count`."""
        if key not in self._lines:
            key += ".one" if values.get("count") == 1 else ".other"
        return self._lines[key].format(**values)

    def __contains__(self, key: str) -> bool:
        return key in self._lines


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
