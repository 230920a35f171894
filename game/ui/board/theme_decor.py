"""What makes a theme's board its own: a watermark on the ground, trim on the frame, and props."""

import io
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from math import ceil, floor
from typing import Any

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.assets import ASSETS, read_toml
from game.ui.board.board_textures import board_tile
from game.ui.board.card_sprites import shadowed
from game.ui.board.steps import Steps
from game.ui.gfx import textures
from game.ui.gfx.backdrop import draw_frame
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.skin import Skin
from game.ui.gfx.surface_cache import kept
from game.ui.text.translations import Words

_FRAME = 12
_SHADE = (30, 12, 2)
_PATCHES = 4  # Across and down the ground's tile.
_MARK = 300  # Board units across.
_MARK_PITCH = 520
_PROP = 82  # Points across, with its shadow.
_ROOM_FOR_PROPS = (420, 330)


def drawing_ground(
    canvas: Canvas, theme: str, origin: Vector2, zoom: float, parts: Sequence[Rect]
) -> Steps:
    """Cover at least these parts. The grain moves and grows with the board, within limits."""
    canvas.surface.set_clip(parts[0].unionall(parts))
    side = canvas.px(textures.CORK_TILE / _PATCHES * min(max(zoom, 0.35), 1.5))
    corner = round(origin * canvas.scale)
    for column, row in _cells(canvas.surface.size, corner, side):
        area = Rect(corner.x + column * side, corner.y + row * side, side, side)
        if area.collidelist(parts) >= 0:
            canvas.surface.blit(_patch(canvas.skin, column % _PATCHES, row % _PATCHES, side), area)
            yield
    # The watermark is stencilled all over, each row half a step along.
    zoom = max(zoom, 0.3)
    pitch, size = _MARK_PITCH * zoom * canvas.scale, canvas.px(_MARK * min(zoom, 1.2))
    for column, row in _cells(Vector2(canvas.surface.size) + Vector2(2 * pitch), corner, pitch):
        middle = corner + round(Vector2(column - 1 + row % 2 / 2, row - 0.5) * pitch)
        area = Rect(middle.x - size // 2, middle.y - size // 2, size, size)
        if area.collidelist(parts) >= 0:
            canvas.surface.blit(_watermark(canvas.skin, theme, size), area)
    canvas.surface.set_clip(None)


def draw_surround(canvas: Canvas, theme: str, view: FRect) -> None:
    """The frame, just inside the view, its shadow, and the props that hang on it."""
    area = canvas.pixels(view)
    strips = _surround(canvas.skin, canvas.say, canvas.scale, theme, area.size)
    canvas.surface.fblits([(strip, Vector2(at) + area.topleft) for strip, at in strips])


@lru_cache(maxsize=2)
def _surround(
    skin: Skin, say: Words, scale: float, theme: str, size: tuple[int, int]
) -> list[tuple[Surface, tuple[int, int]]]:
    """As corners and sides, so that the clear middle costs nothing to draw."""
    canvas, decor = Canvas(Surface(size, pygame.SRCALPHA), scale, skin, say), _decor(theme)
    roomy = canvas.box.width >= _ROOM_FOR_PROPS[0] and canvas.box.height >= _ROOM_FOR_PROPS[1]
    (width, height), side = size, canvas.px(_FRAME - 2)
    depth = min(canvas.px(_PROP if roomy else 3 * _FRAME), width // 2, height // 2)
    rim = min(depth, canvas.px(3 * _FRAME))
    _draw_shade(canvas, rim)
    draw_frame(canvas, canvas.box, _FRAME)
    across, down = (_trim(decor["trim"], side, length) for length in size)
    down = pygame.transform.rotate(down, 90)
    canvas.surface.fblits([(down, (x, 0)) for x in (0, width - side)])
    canvas.surface.fblits([(across, (0, y)) for y in (0, height - side)])
    for corner, art in decor["props"].items() if roomy else ():
        box = (
            FRect(0, 0, _PROP, _PROP)
            .scale_by(0.92)
            .move_to(**{corner: getattr(canvas.box, corner)})
        )
        canvas.place(_prop(art, canvas.px(box.width)), box.center)
    strips = [Rect(x, y, depth, depth) for x in (0, width - depth) for y in (0, height - depth)]
    strips += [Rect(depth, y, width - 2 * depth, rim) for y in (0, height - rim)]
    strips += [Rect(x, depth, rim, height - 2 * depth) for x in (0, width - rim)]
    return [(canvas.surface.subsurface(strip).copy(), strip.topleft) for strip in strips]


def _draw_shade(canvas: Canvas, depth: int) -> None:
    """The lamp's light falls off towards the frame."""
    width, height = canvas.surface.size
    fall = Surface((1, depth), pygame.SRCALPHA)
    for y in range(depth):
        fall.set_at((0, y), (*_SHADE, round(135 * canvas.skin.lamp * (1 - y / depth) ** 1.5)))
    top, left = (pygame.transform.scale(fall, (length, depth)) for length in (width, height))
    left = pygame.transform.rotate(left, 90)
    foot, right = pygame.transform.flip(top, False, True), pygame.transform.flip(left, True, False)
    canvas.surface.fblits(
        [(top, (0, 0)), (left, (0, 0)), (foot, (0, height - depth)), (right, (width - depth, 0))]
    )


def _cells(size: Point, corner: Vector2, side: float) -> Iterator[tuple[int, int]]:
    """The squares of a grid through `corner` that an area of that size touches."""
    columns = range(floor(-corner.x / side), ceil((size[0] - corner.x) / side))
    return product(columns, range(floor(-corner.y / side), ceil((size[1] - corner.y) / side)))


@lru_cache(maxsize=_PATCHES**2)
def _patch(skin: Skin, column: int, row: int, side: int) -> Surface:
    """A part of the ground's tile: all of it would take more than a frame to enlarge."""
    tile = board_tile(skin.board, skin["cork"])
    size = Vector2(tile.size) / _PATCHES
    part = tile.subsurface((column * size.x, row * size.y), size)
    return pygame.transform.smoothscale(part, (side, side))


@lru_cache(maxsize=1)
def _watermark(skin: Skin, theme: str, side: int) -> Surface:
    dark = pygame.Color(skin["cork"]).grayscale().r < 110
    ink = 'stroke="#fff" opacity=".1"' if dark else 'stroke="#1a0c00" opacity=".17"'
    mark = f'<path d="{_decor(theme)["watermark"]}" fill="none" {ink} stroke-width="2"/>'
    image = pygame.transform.smoothscale(_drawn(mark, 100, _MARK), (side, side))
    image.set_alpha(255, pygame.RLEACCEL)  # It is mostly clear.
    return image


def _decor(theme: str) -> dict[str, Any]:
    boards = _boards()
    return boards.get(theme, boards["default"])


@cache
def _boards() -> dict[str, dict[str, Any]]:
    return read_toml(ASSETS / "art" / "boards.toml")


def _trim(art: str, side: int, length: int) -> Surface:
    strip = Surface((length, side), pygame.SRCALPHA)
    textures.tile(strip, _drawn(art, 10, side), strip.get_rect(), (0, 0))
    return strip


@kept
def _prop(art: str, side: int) -> Surface:
    return shadowed(_drawn(art, 100, side), max(2, side // 20))


@kept
def _drawn(art: str, grid: int, side: int) -> Surface:
    joins = 'stroke-linecap="round" stroke-linejoin="round"'
    source = f'<svg viewBox="0 0 {grid} {grid}"><g {joins}>{art}</g></svg>'
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (side, side)).convert_alpha()
