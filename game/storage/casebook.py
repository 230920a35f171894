"""The casebook: cases chosen to bring in the tricks one at a time, kept in assets/casebook/."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from game.assets import ASSETS
from game.model.data import Data

FOLDER = ASSETS / "casebook"


class Entry(Data, frozen=True, kw_only=True):
    """The `teaser` is shown from the start, and the name of the `trick` once the case is over."""

    code: str
    trick: str
    teaser: str

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.code.lower()}.json"


@cache
def entries() -> dict[int, Entry]:
    """By number, from 1."""
    index = tomllib.loads((FOLDER / "index.toml").read_text(encoding="utf-8"))
    return dict(enumerate(msgspec.convert(index["cases"], list[Entry]), 1))


def origin_of(number: int) -> str:
    return f"casebook:{number}"


def number_of(origin: str) -> int | None:
    return next((number for number in entries() if origin_of(number) == origin), None)
