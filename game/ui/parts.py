"""Words, colours, icons and keys that are kept by screen, in assets/parts/."""

import tomllib
from typing import Any

from game.assets import ASSETS


def parts(table: str) -> list[dict[str, Any]]:
    paths = sorted((ASSETS / "parts").glob("*.toml"))
    return [tomllib.loads(path.read_text(encoding="utf-8")).get(table, {}) for path in paths]
