"""The bars and the reader as they were last drawn, for frames in which only the board moves."""

from collections.abc import Callable

from pygame import FRect, Rect, Surface

from game.ui.canvas import Canvas
from game.ui.controls import Control, Stop


class Panels:
    """Set `unchanged` when it is known that nothing on them has changed. It holds for one frame."""

    def __init__(self) -> None:
        self.unchanged = False
        self._drawn_for: object = None
        self._pictures: list[tuple[Surface, Rect]] = []
        self._controls: list[Control] = []
        self._stops: list[Stop] = []

    def draw(self, canvas: Canvas, view: FRect, afresh: Callable[[], None]) -> None:
        away = canvas.pointer is None or view.collidepoint(canvas.pointer)
        drawn_for = (canvas.box, canvas.scale, view, away)
        unchanged, self.unchanged = self.unchanged, False
        if unchanged and away and drawn_for == self._drawn_for:
            canvas.surface.blits(self._pictures)
            canvas.controls += self._controls
            canvas.stops += self._stops
            return
        controls, stops = len(canvas.controls), len(canvas.stops)
        afresh()
        self._drawn_for = drawn_for
        self._controls, self._stops = canvas.controls[controls:], canvas.stops[stops:]
        self._pictures = [(canvas.surface.subsurface(a).copy(), a) for a in _around(canvas, view)]


def _around(canvas: Canvas, view: FRect) -> list[Rect]:
    whole = canvas.pixels(canvas.box).clip(canvas.surface.get_rect())
    hole = canvas.pixels(view).clip(whole)
    right = hole.right if view.width else 0
    return [
        Rect(0, 0, whole.width, hole.top),
        Rect(right, hole.top, whole.width - right, hole.height),
        Rect(0, hole.bottom, whole.width, whole.bottom - hole.bottom),
    ]
