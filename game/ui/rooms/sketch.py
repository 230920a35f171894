"""A figure while it is being drawn, and the limits that it is held to."""

from math import hypot

import numpy as np

from game.ui.rooms import outlines as o
from game.ui.rooms.colours import Paint
from game.ui.rooms.figure import Figure, Frame, Kind, Layer, Mark
from game.ui.rooms.script import FaultyDrawing

# A case file can set a part's variables to anything, or bring a script of its own.
_MOST_STEPS, _MOST_POINTS = 10_000, 20_000
_MOST_SHAPES, _MOST_SOLIDS, _MOST_EFFECTS = 1500, 150, 100
_TILT = 0.22  # How open a level circle looks from the height of the eye.


class Sketch:
    """Points are gathered flat, each batch with its frame, and are put in space all at once."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.points: list[complex] = []
        self.batches: list[float] = []  # For each: a frame, a plane, a count, and if it is solid.
        self.run = self.steps = self.effects = self.solids = 0
        self.hung: float | None = None

    def finished(self) -> Figure:
        figure = self.figure
        figure.effort = self.steps + len(self.points)
        figure.hang = figure.hang if self.hung is None else self.hung
        if self.points:
            batches = np.array(self.batches).reshape(-1, 15)
            each = np.repeat(batches, batches[:, 13].astype(int), axis=0)
            flat = np.array(self.points)[:, None]
            figure.points = each[:, 9:12] + each[:, :3] * flat.real + each[:, 3:6] * flat.imag
            figure.points += each[:, 6:9] * each[:, 12:13]
            solid = figure.points[each[:, 14] > 0] if each[:, 14].any() else figure.points
            figure.low, figure.high = solid.min(axis=0).tolist(), solid.max(axis=0).tolist()
        return figure

    def cover(self) -> None:
        """What comes next is painted over all that came before."""
        self.run += 2
        self.figure.layers.append(Layer(self.run - 1, []))

    def hold_to_limits(self) -> None:
        if (
            self.steps > _MOST_STEPS
            or len(self.points) > _MOST_POINTS
            or len(self.batches) > 15 * _MOST_SHAPES
            or self.solids > _MOST_SOLIDS
        ):
            raise FaultyDrawing(f"{self.figure.part.name} has too many shapes")

    def turn(self, paint: Paint, cap: Paint, n: list[float], f: Frame, *, smooth: bool) -> None:
        (x, z), profile = n[:2], sorted(o.paired(n[2:]), key=lambda node: node.real)
        widest, end = max(node.imag for node in profile), profile[-1]
        tilt = -_TILT / 2 if self.figure.part.place == "ceiling" else _TILT
        corners = o.rectangle(x - widest, n[2], 2 * widest, end.real - n[2])[1]
        self.solid("bounds", paint, corners, f, (z - widest, 2 * widest), 0)
        self.mark("flat", paint, o.turned(x, profile, tilt, smooth), f, z)
        if widest * hypot(*f[:3]) > 2:
            for tone, span in (paint.shade, (0.4, 0.94)), (paint.light, (-0.68, -0.4)):
                band = o.turned(x, profile, tilt, smooth, span)
                self.mark("flat", paint._replace(base=tone, ink=""), band, f, z)
        if tilt > 0 and end.imag > widest / 4:
            self.mark("flat", cap, o.oval(x, end.real, end.imag, end.imag * tilt), f, z)

    def solid(
        self,
        kind: Kind,
        paint: Paint,
        corners: list[complex],
        f: Frame,
        span: tuple[float, float],
        radius: float,
    ) -> None:
        first, self.solids = len(self.points), self.solids + 1
        self.points += corners * 2
        self.batches += (*f, span[0], 4, 1, *f, sum(span), 4, 1)
        self.figure.layers.append(
            Layer(self.run, [Mark(kind, paint, "", first, first + 8, radius)])
        )

    def mark(
        self, kind: Kind, paint: Paint, outline: o.Outline, f: Frame, plane: float, size: float = 0
    ) -> None:
        first, (commands, points) = len(self.points), outline
        self.effects += kind in ("text", "glow")
        if self.effects > _MOST_EFFECTS:
            raise ValueError("there are too many words and lights")
        self.points += points
        self.batches += (*f, plane, len(points), paint.opacity == 1 and kind != "text")
        mark = Mark(kind, paint, commands, first, len(self.points), size)
        self.figure.layers[-1].marks.append(mark)
