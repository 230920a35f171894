"""The levels of the re-enactment: the game's own, and those in `levels` in the saves folder."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import msgspec

from game.assets import ASSETS, message
from game.language.causes import cause_of
from game.model.encoding import NotUnicode, decoded, table_in
from game.model.level import Level
from game.model.text import clean
from game.rules.enactment.level_faults import faults
from game.storage.errors import Unreadable
from game.storage.limits import DEEPEST_NESTING

LARGEST_FILE = 64 * 1024


def level_files(saves: Path) -> list[Path]:
    folders = (ASSETS / "levels", saves / "levels")
    return [p for each in folders for p in sorted(each.glob("*")) if p.suffix.lower() == ".toml"]


def levels(saves: Path) -> Iterator[Level | Unreadable]:
    """In order. A faulty file gives its fault, and stops no other."""
    ids = set()
    for path in level_files(saves):
        try:
            level = read_level(path)
            if level.id in ids:
                raise Unreadable(message("levels.another_level_id", name=path.name, id=level.id))
        except Unreadable as fault:
            yield fault
        else:
            ids.add(level.id)
            yield level


def read_level(path: Path) -> Level:
    return _level_in(read_text(path), path.name)


@lru_cache(maxsize=64)
def _level_in(text: str, name: str) -> Level:
    """The list reads every level whenever it is uncovered, and checking their maps is slow."""
    try:
        level = msgspec.convert(_cleaned(table_in(text)), Level)
    except RecursionError as error:
        deep = message("case_files.nested_more_than", deepest_nesting=DEEPEST_NESTING)
        raise Unreadable(message("case_files.too_large_too", name=name, deep=deep)) from error
    except (ValueError, msgspec.ValidationError) as error:
        raise Unreadable(f"{name}: {cause_of(error)}") from error
    if found := [*faults(level)]:
        raise Unreadable("\n".join(f"{name}: {fault}." for fault in found))
    return level


def read_text(path: Path) -> str:
    """Of a level or a script."""
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
        if len(raw) > LARGEST_FILE:
            raise Unreadable(
                message("levels.larger_than_kib", name=path.name, largest_file=LARGEST_FILE // 1024)
            )
        return decoded(raw).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    except OSError as error:
        raise Unreadable(f"{path.name}: {cause_of(error)}.") from error
    except NotUnicode as error:
        raise Unreadable(f"{path.name} {error}.") from error


def _cleaned(value: object) -> object:
    if isinstance(value, dict):
        return {key: _cleaned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return clean(value) if isinstance(value, str) else value
