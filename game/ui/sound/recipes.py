"""What each sound is made of; assets/sounds.toml explains the fields."""

from functools import cache

import msgspec
from msgspec import Struct

from game.assets import ASSETS, read_toml

RATE = 44100


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    hz: float = 0
    to: float = 0
    band: tuple[float, float] | None = None
    pluck: int = 0
    at: tuple[float, ...] = (0,)
    attack: float = 0.0015
    decay: float = 0
    flutter: float = 0
    swells: int = 0
    gain: float = 1


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    peak: float
    layers: tuple[Layer, ...]


class Recipes(Struct, frozen=True):
    effects: dict[str, Recipe]
    rooms: dict[str, Recipe]


@cache
def recipes() -> Recipes:
    return msgspec.convert(read_toml(ASSETS / "sounds.toml"), Recipes)
