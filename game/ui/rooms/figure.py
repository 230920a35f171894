"""A drawn part: marks at points in space, with x to the right, y up and z away."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import cos, radians, sin
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ui.rooms.colours import Paint
from game.ui.rooms.kit import Part
from game.ui.rooms.script import reference

Frame = tuple[float, ...]  # The x, y and z axes, and then the origin.
Points = NDArray[np.float64]
Kind = Literal["flat", "shaded", "shiny", "line", "rod", "box", "pad", "text", "glow", "bounds"]

UPRIGHT: Frame = (1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)


class Mark(NamedTuple):
    """`size` is a line's width, a corner's or a glow's radius, or the wrapping width of text."""

    kind: Kind
    paint: Paint
    commands: str
    first: int
    last: int
    size: float


class Layer(NamedTuple):
    """A solid and what is drawn on it. Neighbours of one `run` are painted farthest first."""

    run: int
    marks: list[Mark]


@dataclass
class Figure:
    """`top` is where small things stand: its height, left, right and depth.

    `wish` is where in a room it would rather be: how far across, and in which row.
    """

    part: Part
    layers: list[Layer] = field(default_factory=lambda: [Layer(0, [])])
    points: Points = field(default_factory=lambda: np.zeros((0, 3)))
    low: Sequence[float] = (0, 0, 0)
    high: Sequence[float] = (0, 0, 0)
    top: Sequence[float] = ()
    hang: float | None = None
    wish: tuple[float | None, float | None] = (None, None)
    states: set[str] = field(default_factory=set)
    effort: int = 0  # Its steps and its points.

    def hidden_side(self, drawing: str) -> str:
        """The flag that opens it or turns it over, unless its drawing has that already."""
        flags = self.states - reference(drawing)[1].keys()
        return next((flag for flag in ("open", "back") if flag in flags), "")


def moved(f: Frame, x: float, y: float, z: float = 0, scale: float = 1, turn: float = 0) -> Frame:
    a, b, c, d, e, g, h, i, j, p, q, r = f
    origin = p + a * x + d * y + h * z, q + b * x + e * y + i * z, r + c * x + g * y + j * z
    if scale == 1 and not turn:
        return f[:9] + origin
    k, s = cos(radians(turn)) * scale, sin(radians(turn)) * scale
    across, up = (a*k + d*s, b*k + e*s, c*k + g*s), (d*k - a*s, e*k - b*s, g*k - c*s)  # fmt: skip
    return (*across, *up, h * scale, i * scale, j * scale, *origin)


def stretched(f: Frame, x: float, y: float = 1) -> Frame:
    return (f[0] * x, f[1] * x, f[2] * x, f[3] * y, f[4] * y, f[5] * y, *f[6:])
