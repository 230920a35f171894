"""One part, seen from near by."""

from collections.abc import Mapping, Sequence
from random import Random

from pygame import Rect, Surface

from game.ui.rooms import lighting
from game.ui.rooms.arrangement import Item, with_load
from game.ui.rooms.building import build
from game.ui.rooms.figure import UPRIGHT, Figure, Frame
from game.ui.rooms.kit import USUAL, Kit
from game.ui.rooms.painter import Camera, blank, painted
from game.ui.rooms.room import names_for
from game.ui.rooms.script import reference

SHAPE = 4 / 3
_FRAME = 200  # The width on which a close-up is drawn.


def close_up(
    figures: Sequence[tuple[Figure, Frame]], size: tuple[int, int], ground: str = "#a89a82"
) -> Surface:
    """The first figure fills the picture, with any others that stand on it."""
    image, figure, (wide, high) = blank(size), figures[0][0], size
    ink, middle = max(0.8, wide**0.6 / 24), complex(wide / 2, high / 2)
    image.fill(ground)
    if figure.part.place == "close_up":
        zoom = max(wide / _FRAME, high * SHAPE / _FRAME)
        camera = Camera((0, 215, -600), middle - 140j * zoom, 600 * zoom, ink)
    else:
        camera = _framing(figures, size, ink)
        (left, _, front), (right, _, back) = figure.low, figure.high
        if figure.part.place not in ("wall", "ceiling", "surface"):
            line = camera.pixel(0, 0, back + 0.45 * (right - left)).imag
            floor = [complex(0, line), complex(wide, line), complex(wide, high), complex(0, high)]
            corners = (left, front - 2), (right + 4, front - 2), (right + 4, back), (left, back)
            under = [camera.pixel(x, 0, z) for x, z in corners]
            lighting.darken(image, [(floor, 205), (under, 140)], max(2, wide // 90))
    sprite = painted(figures, camera, Rect((0, 0), size))
    image.blit(sprite.image, sprite.box)
    return lighting.light(image, "#fffaf0", sprite.glows, 0.3)


def _framing(figures: Sequence[tuple[Figure, Frame]], size: tuple[int, int], ink: float) -> Camera:
    corners = [
        (x + frame[9], y + frame[10], z + frame[11])
        for figure, frame in figures
        for x in (figure.low[0], figure.high[0])
        for y in (figure.low[1], figure.high[1])
        for z in (figure.low[2], figure.high[2])
    ]
    low, high = ([pick(axis) for axis in zip(*corners, strict=True)] for pick in (min, max))
    away = 4 * max(10, *(b - a for a, b in zip(low, high, strict=True)))
    rise = {"wall": 0.03, "ceiling": -0.1, "rug": 0.6, "surface": 0}.get(
        figures[0][0].part.place, 0.22
    )
    eye = (low[0] + high[0]) / 2 + away * 0.16, (low[1] + high[1]) / 2 + away * rise, low[2] - away
    seen = [Camera(eye, 0j, away, ink).pixel(*corner) for corner in corners]
    xs, ys = [p.real for p in seen], [p.imag for p in seen]
    zoom = 0.86 * min(size[0] / (max(xs) - min(xs) + 1), size[1] / (max(ys) - min(ys) + 1))
    centre = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2 * zoom
    return Camera(eye, complex(*size) / 2 - centre, away * zoom, ink)


def drawn(kit: Kit, drawing: str, size: tuple[int, int], names: Mapping[str, str]) -> Surface:
    """A drawing that belongs to no room. Raises `FaultyDrawing`."""
    rng = Random(reference(drawing)[0])
    names = names_for(kit, kit.design(USUAL).set, Random(0)) | dict(names)
    first, *load = (build(kit, each, names, rng) for each in drawing.split(" + "))
    return close_up(with_load(Item(first, load=tuple(load) if first.top else ()), UPRIGHT), size)
