"""What makes a theme's board its own: a watermark on the ground, trim on the frame, and props."""

import io
import tomllib
from functools import cache, lru_cache
from itertools import product
from math import ceil, floor
from typing import Any

import pygame
from pygame import FRect, Surface, Vector2

from game.assets import ASSETS
from game.ui import textures
from game.ui.canvas import Canvas
from game.ui.room import draw_cork, draw_frame
from game.ui.sprites import shadowed

_FRAME = 11
_MARK = 300  # Board units across.
_MARK_PITCH = 520
_PROP = 76  # Points across.
_ROOM_FOR_PROPS = (420, 330)


def draw_ground(
    canvas: Canvas, theme: str, origin: Vector2, zoom: float, hasty: bool = False
) -> None:
    """Cover the canvas. The watermark is stencilled all over, each row half a step along."""
    draw_cork(canvas, origin, zoom, hasty)
    if hasty:
        return
    zoom = max(zoom, 0.3)
    dark = pygame.Color(canvas.skin["cork"]).grayscale().r < 110
    ink = 'stroke="#fff" opacity=".1"' if dark else 'stroke="#1a0c00" opacity=".19"'
    mark = f'<path d="{_decor(theme)["watermark"]}" fill="none" {ink} stroke-width="2"/>'
    image, pitch = _drawn(mark, 100, canvas.px(_MARK * zoom)), _MARK_PITCH * zoom
    x, y = -origin / pitch
    columns = range(floor(x) - 1, ceil(x + canvas.box.width / pitch) + 1)
    for column, row in product(columns, range(floor(y), ceil(y + canvas.box.height / pitch) + 1)):
        canvas.place(image, origin + Vector2(column + row % 2 / 2, row) * pitch)


def draw_surround(canvas: Canvas, theme: str, view: FRect) -> None:
    """The frame, just inside the view, and the props that hang on it."""
    decor = _decor(theme)
    draw_frame(canvas, view, _FRAME)
    area, side = canvas.pixels(view), canvas.px(_FRAME - 2)
    across, down = (_trim(decor["trim"], side, length) for length in area.size)
    down = pygame.transform.rotate(down, 90)
    with canvas.clipped(view):
        canvas.surface.fblits([(down, (x, area.top)) for x in (area.left, area.right - side)])
        canvas.surface.fblits([(across, (area.left, y)) for y in (area.top, area.bottom - side)])
        if view.width < _ROOM_FOR_PROPS[0] or view.height < _ROOM_FOR_PROPS[1]:
            return
        for corner, art in decor["props"].items():
            box = FRect(0, 0, _PROP, _PROP).move_to(**{corner: getattr(view, corner)})
            canvas.place(_prop(art, canvas.px(_PROP)), box.center)


def _decor(theme: str) -> dict[str, Any]:
    boards = _boards()
    return boards.get(theme, boards["default"])


@cache
def _boards() -> dict[str, dict[str, Any]]:
    return tomllib.loads((ASSETS / "art" / "boards.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=4)
def _trim(art: str, side: int, length: int) -> Surface:
    strip = Surface((length, side), pygame.SRCALPHA)
    textures.tile(strip, _drawn(art, 10, side), strip.get_rect(), (0, 0))
    return strip


@lru_cache(maxsize=4)
def _prop(art: str, side: int) -> Surface:
    return shadowed(_drawn(art, 100, side), max(2, side // 20))


@lru_cache(maxsize=4)
def _drawn(art: str, grid: int, side: int) -> Surface:
    joins = 'stroke-linecap="round" stroke-linejoin="round"'
    source = f'<svg viewBox="0 0 {grid} {grid}"><g {joins}>{art}</g></svg>'
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (side, side)).convert_alpha()
