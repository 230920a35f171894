"""What a board is made of, as seamless tiles: cork, felt, enamel or a blueprint."""

from collections.abc import Callable
from functools import cache
from math import cos, sin
from random import Random

import pygame
from pygame import Surface

from game.ui.gfx import textures
from game.ui.gfx.skin import Rgba

_SIDE = textures.CORK_TILE
_SQUARE = 48


def board_tile(material: str, colour: Rgba) -> Surface:
    return _MATERIALS[material](colour)


def _felt(colour: Rgba) -> Surface:
    """Short fibres, matted every way."""
    tile, random = _ground(colour, 222), Random(3)
    for _ in range(9000):
        x, y, tone = random.uniform(0, _SIDE), random.uniform(0, _SIDE), random.uniform(0.68, 1.3)
        end = random.gauss(x, 5), random.gauss(y, 5)
        pygame.draw.aaline(tile, [min(255, int(part * tone)) for part in colour[:3]], (x, y), end)
    return tile


def _enamel(colour: Rgba) -> Surface:
    """A whiteboard, with a guide of dots and the ghosts of what was wiped off."""
    tile, random = _ground(colour, 253), Random(4)
    ghost, dot = (pygame.Color(colour).lerp("#44506a", share) for share in (0.028, 0.3))
    for _ in range(9):
        x, y = (random.uniform(110, _SIDE - 110) for _ in "xy")
        turns = random.uniform(8, 15)
        loops = [
            (x + 80 * along + 13 * cos(along * turns), y + 9 * along + 15 * sin(along * turns))
            for along in (step / 20 for step in range(-20, 21))
        ]
        pygame.draw.lines(tile, ghost, False, loops, 4)
    for x in range(_SQUARE // 2, _SIDE, _SQUARE):
        for y in range(_SQUARE // 2, _SIDE, _SQUARE):
            pygame.draw.aacircle(tile, dot, (x, y), 2)
    return tile


def _blueprint(colour: Rgba) -> Surface:
    tile = _ground(colour, 238)
    for step, share, width in ((_SQUARE // 2, 0.05, 2), (_SQUARE * 4, 0.17, 3)):
        line = pygame.Color(colour).lerp("white", share)
        for at in range(_SQUARE // 4, _SIDE, step):
            tile.fill(line, (at, 0, width, _SIDE))
            tile.fill(line, (0, at, _SIDE, width))
    return tile


def _ground(colour: Rgba, darkest: int) -> Surface:
    tile = Surface((_SIDE, _SIDE))
    tile.fill(colour)
    tile.blit(textures.noise(tile.size, (1, 1), darkest), special_flags=pygame.BLEND_RGB_MULT)
    return tile


_MATERIALS: dict[str, Callable[[Rgba], Surface]] = {
    "cork": textures.cork,
    "felt": cache(_felt),
    "enamel": cache(_enamel),
    "blueprint": cache(_blueprint),
}
