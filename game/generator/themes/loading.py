"""Reads a theme pack, or refuses it with the file and key at fault."""

import tomllib
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from game.assets import ASSETS
from game.generator.themes.faults import faults
from game.generator.themes.pack import About, Theme

T = TypeVar("T")
FOLDER = ASSETS / "themes"


class FaultyPack(Exception):
    pass


@cache
def themes() -> dict[str, About]:
    """Enough to offer each theme, without reading all its words."""
    return {path.parent.name: _read(path, About) for path in sorted(FOLDER.glob("*/theme.toml"))}


@cache
def load_theme(theme_id: str) -> Theme:
    return read_pack(FOLDER / theme_id)


def read_pack(folder: Path) -> Theme:
    fields = msgspec.structs.fields(Theme)
    theme = Theme(**{f.name: _read(folder / f"{f.name}.toml", f.type) for f in fields})
    if found := [f"{folder.name}/{fault}" for fault in faults(theme, folder.name)]:
        raise FaultyPack("\n".join(found))
    return theme


def _read(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), kind)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise FaultyPack(f"{path.parent.name}/{path.name}: {cause}") from error
