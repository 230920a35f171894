"""Projects figures in one-point perspective, and paints them in ink and flat colour."""

import io
from cmath import phase
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import degrees
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.ui.rooms import outlines as o
from game.ui.rooms.colours import Paint
from game.ui.rooms.figure import Figure, Frame, Layer, Mark
from game.ui.text import fonts

_FINE = 8  # Points are written as whole eighths of a pixel, which is quicker to write and to read.
_NEAREST = 20
_COATS, _LEAST_PICTURE = 100, 400 * 300
# A box's corners run round its front, and then round its back.
_FACES = (
    ((0, 1, 2, 3), 0), ((5, 4, 7, 6), 0), ((3, 2, 6, 7), 2),
    ((1, 5, 6, 2), 1), ((4, 0, 3, 7), 1), ((4, 5, 1, 0), 1),
)  # fmt: skip


class Camera(NamedTuple):
    """The `eye` is a point in space, and the `horizon` is the pixel straight ahead of it.

    `ink` is the width of an outline, in pixels.
    """

    eye: tuple[float, float, float]
    horizon: complex
    focus: float
    ink: float

    def scale(self, z: float) -> float:
        return self.focus / max(_NEAREST, z - self.eye[2])

    def pixel(self, x: float, y: float, z: float) -> complex:
        return self.horizon + complex(x - self.eye[0], self.eye[1] - y) * self.scale(z)


class Glow(NamedTuple):
    at: complex
    radius: float
    paint: Paint


class Sprite(NamedTuple):
    image: Surface
    box: Rect
    glows: list[Glow]


class Pot:
    """The paint for one picture, in pixels. Whatever a case asks beyond it is left out."""

    def __init__(self, picture: Rect) -> None:
        self.left = _COATS * max(picture.w * picture.h, _LEAST_PICTURE)

    def take(self, pixels: float) -> bool:
        enough = pixels <= self.left
        self.left -= round(pixels) * enough
        return enough


def blank(size: Sequence[int]) -> Surface:
    """With its colours in the same order as an SVG's, which makes blits forty times faster."""
    return Surface(size, 0, 32, (0xFF, 0xFF00, 0xFF0000, 0))


def painted(
    figures: Sequence[tuple[Figure, Frame]], camera: Camera, within: Rect, pot: Pot | None = None
) -> Sprite:
    """Each figure is painted over the one before it."""
    pot = pot or Pot(within)
    pens = [_Pen(figure, frame, camera, pot) for figure, frame in figures if len(figure.points)]
    boxes = [pen.box for pen in pens] or [Rect(0, 0, 1, 1)]
    box = boxes[0].unionall(boxes).clip(within)
    if not box:
        return Sprite(Surface((0, 0)), box, [])
    shapes: list[str] = []
    for pen in pens:
        pen.draw(box, shapes)
    svg = (
        f'<svg width="{box.w}" height="{box.h}"><g transform="scale({1 / _FINE})" '
        f'stroke-width="{camera.ink * _FINE:.1f}" stroke-miterlimit="2">{"".join(shapes)}</g></svg>'
    )
    image = pygame.image.load(io.BytesIO(svg.encode()), "part.svg")
    for pen in pens:
        pen.letter(image)
    return Sprite(image, box, [glow for pen in pens for glow in pen.glows])


class _Pen:
    def __init__(self, figure: Figure, frame: Frame, camera: Camera, pot: Pot) -> None:
        self.figure, self.camera, self._pot = figure, camera, pot
        axes = np.array(frame, float).reshape(4, 3)
        self.space = figure.points @ axes[:3] + axes[3] - camera.eye
        scales = camera.focus / np.maximum(_NEAREST, self.space[:, 2])
        x = camera.horizon.real + self.space[:, 0] * scales
        y = camera.horizon.imag - self.space[:, 1] * scales
        # No hand rules a line quite true.
        tremor, pace = camera.ink * 0.42, 0.06 / camera.ink
        self.x = x + tremor * np.sin((y * 1.3 + x * 0.4) * pace)
        self.y = y + tremor * np.sin((x - y * 0.3) * pace)
        self.scales = (scales * float(np.linalg.norm(axes[1])) * _FINE).tolist()
        left, top = max(-9e3, x.min()), max(-9e3, y.min())
        self.box = Rect(left, top, min(9e3, x.max()) - left, min(9e3, y.max()) - top)
        spare = 4 * camera.ink + min(40, 8 * scales.mean())
        self.box.inflate_ip(2 * spare, 2 * spare)
        self.glows: list[Glow] = []
        self.texts: list[Mark] = []
        self.flat: list[int] = []

    def draw(self, box: Rect, shapes: list[str]) -> None:
        points = np.stack((self.x - box.x, self.y - box.y), axis=1) * _FINE
        self.flat = flat = points.clip(-1e6, 1e6).astype(int).ravel().tolist()
        wide, high = box.w * _FINE, box.h * _FINE
        for layer in self._ordered():
            for mark in layer.marks:
                kind, paint, commands, first, last, size = mark
                own, size = flat[2 * first : 2 * last], size * self.scales[first]
                xs, ys = own[::2], own[1::2]
                left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
                if kind == "glow":
                    self.glows.append(
                        Glow(complex(self.x[first], self.y[first]), size / _FINE, paint)
                    )
                elif kind == "text":
                    self.texts.append(mark)
                elif right < -size or bottom < -size or left > wide + size or top > high + size:
                    continue
                elif not self._pot.take(
                    _cover(
                        kind,
                        size,
                        min(right, wide) - max(left, 0),
                        min(bottom, high) - max(top, 0),
                        wide * high,
                    )
                ):
                    return
                elif kind == "flat":
                    shapes.append(_filled(commands % tuple(own), paint.base, paint))
                elif kind in ("shaded", "shiny"):
                    paint = paint if kind == "shiny" else paint._replace(light=paint.base)
                    shapes.append(_gradient(len(shapes), paint, left, top, right, bottom))
                    shapes.append(
                        _filled(commands % tuple(own), f"url(#g{len(shapes) - 1})", paint)
                    )
                elif kind in ("line", "rod"):
                    shapes += self._stroked(commands % tuple(own), paint, size, kind == "rod")
                elif kind != "bounds":
                    shapes += self._faces(mark, o.paired(own), size)

    def _ordered(self) -> Iterator[Layer]:
        for run, group in groupby(self.figure.layers, lambda layer: layer.run):
            layers = [*group]
            if run % 2 or len(layers) == 1:
                yield from layers
                continue
            firsts = np.array([layer.marks[0].first for layer in layers])
            corners = self.space[firsts[:, None] + np.arange(8)]
            low, high = corners.min(axis=1) + 0.3, corners.max(axis=1) - 0.3
            # One is behind another if a plane parts them, with the eye on the other's side of it.
            before, after = high[:, None] <= low[None], low[:, None] >= high[None]
            behind = ((before & (high[:, None] < 0)) | (after & (low[:, None] > 0))).any(axis=2)
            behind &= ~behind.T
            waiting, left = behind.sum(axis=0), len(layers)
            for _ in layers:
                chosen = int(waiting.argmin())
                waiting -= behind[chosen]
                waiting[chosen] = 3 * left
                yield layers[chosen]

    def _stroked(self, data: str, paint: Paint, width: float, inked: bool) -> Iterator[str]:
        ink = self.camera.ink * _FINE
        strokes = [(paint.ink, width + 1.6 * ink)] if inked and paint.ink else []
        ends = ' stroke-linecap="round" stroke-linejoin="round"' if width > 2 * ink else ""
        for colour, each in (*strokes, (paint.base, max(width, ink * 0.6))):
            yield (
                f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{each:.0f}"'
                f' opacity="{paint.opacity}"{ends}/>'
            )

    def _faces(self, mark: Mark, corners: list[complex], radius: float) -> Iterator[str]:
        paint, soft = mark.paint, mark.kind == "pad"
        origin, (a, b, c), _, (d, e, f), (g, h, i) = self.space[
            mark.first : mark.first + 5
        ].tolist()
        x, y, z = origin
        a, b, c, d, e, f, g, h, i = a - x, b - y, c - z, d - x, e - y, f - z, g - x, h - y, i - z
        handed = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
        if soft:
            around = _data(o.rounded(o.hull(corners) or corners, radius))
            yield _filled(around, paint.shade, paint)
        for face, tone in _FACES:
            points = [corners[n] for n in face]
            if o.winding(*points[:3]) * (handed or 1) < 0 and not (soft and tone == 1):
                if soft and tone == 2:  # Its top stops short of the rounded shoulders.
                    way = (points[1] - points[0]) / (abs(points[1] - points[0]) or 1)
                    inset = way * min(radius * 0.55, abs(points[1] - points[0]) * 0.2)
                    points = [p + inset * n for p, n in zip(points, (1, -1, -1, 1), strict=True)]
                data = _data(o.rounded(points, radius) if soft else o.polygon(points))
                yield _filled(data, paint[tone], paint._replace(ink="") if soft else paint)
        if soft and paint.ink:
            yield _filled(around, "none", paint)

    def letter(self, image: Surface) -> None:
        """SDL draws no SVG text. Letters are never mirrored, and lie on top of their part."""
        for mark in self.texts:
            at, across, up = (
                p / _FINE for p in o.paired(self.flat[2 * mark.first : 2 * mark.last])
            )
            across = across - at if across.real >= at.real - 0.2 else at - across
            face, _, words = mark.commands.partition(" ")
            size = min(200, abs(across))
            if size < 2.5 or not words.strip():
                continue
            drawn = 24 if size < 12 else 48 if size < 40 else 96
            if not self._pot.take(len(words) * max(size, drawn) ** 2):
                return
            lines = fonts.wrapped(words, face, drawn, round(mark.size * drawn) or 4000)[:12]
            rows = [fonts.rendered(n, face, drawn, (*Color(mark.paint.base),)) for n in lines]
            if not rows:
                continue
            pitch = round(drawn * 1.25)
            whole = max(row.width for row in rows), pitch * (len(rows) - 1) + rows[0].height
            turn = degrees(phase(across))
            if abs(turn) > 2.5 and not self._pot.take((sum(whole) * size / drawn) ** 2):
                return
            block = Surface(whole, pygame.SRCALPHA)
            for n, row in enumerate(rows):
                block.blit(row, ((block.width - row.width) // 2, n * pitch))
            height = min(200, abs(o.winding(at, at + across, up)) / size)
            block = pygame.transform.smoothscale_by(block, (size / drawn, height / drawn))
            if abs(turn) > 2.5 and block.width and block.height:
                block = pygame.transform.rotozoom(block, -turn, 1)
            block.set_alpha(round(255 * mark.paint.opacity))
            image.blit(block, block.get_rect(center=(at.real, at.imag)))


def _cover(kind: str, size: float, wide: int, high: int, whole: int) -> float:
    """About how many pixels a mark takes, from its box in eighths."""
    wide, high = max(0, wide), max(0, high)
    area = (wide + high + size) * abs(size) if kind in ("line", "rod") else wide * high
    return min(abs(area), whole) / _FINE**2


def _data(outline: o.Outline) -> str:
    return outline[0] % tuple(n for point in outline[1] for n in (point.real, point.imag))


def _filled(data: str, fill: str | float, paint: Paint) -> str:
    if paint.ink:
        return f'<path d="{data}" fill="{fill}" stroke="{paint.ink}"/>'
    return f'<path d="{data}" fill="{fill}" opacity="{paint.opacity}"/>'


def _gradient(number: int, paint: Paint, left: int, top: int, right: int, bottom: int) -> str:
    """Hard steps from light to shade, as if lit from the upper left."""
    wide, high = max(1, right - left), max(1, bottom - top)
    x, y = left + wide * 0.3, top + high * 0.26
    stops = (0.15, paint.light), (0.17, paint.base), (0.58, paint.base), (0.6, paint.shade)
    return (
        f'<radialGradient id="g{number}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" '
        f'gradientTransform="matrix({wide} 0 0 {high} {x:.0f} {y:.0f})">'
        + "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops)
        + "</radialGradient>"
    )
