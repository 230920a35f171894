"""The colours of the interface, by name."""

import tomllib

import pygame

from game.assets import ASSETS
from game.ui.parts import parts

Rgba = tuple[int, int, int, int]


class Skin:
    def __init__(self, name: str = "cork") -> None:
        table = tomllib.loads((ASSETS / "skins" / f"{name}.toml").read_text(encoding="utf-8"))
        for part in parts("colours"):
            table = part | table
        self._colours = {key: _rgba(value) for key, value in table.items()}

    def __getitem__(self, name: str) -> Rgba:
        return self._colours[name]

    def hex(self, name: str) -> str:
        return hex_of(self[name])


def hex_of(colour: Rgba) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour[:3])


def _rgba(written: str) -> Rgba:
    colour = pygame.Color(written)
    return colour.r, colour.g, colour.b, colour.a
