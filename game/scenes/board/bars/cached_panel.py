"""A part of the screen as it was last drawn, controls and all, until it changes."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.ui.gfx.canvas import Canvas, warm_size
from game.ui.widgets.controls import Control, Stop


class CachedPanel:
    """While the window is intact, it is left as it is there. Otherwise it is put back from a copy.

    One that is not `copied` is then drawn afresh.
    """

    def __init__(self, copied: bool = True) -> None:
        self._copied = copied
        self._drawn_for: object = None
        self._lit = False
        self._picture = Surface((0, 0))
        self._controls: list[Control] = []
        self._stops: list[Stop] = []

    def forget(self) -> None:
        self._drawn_for = None

    def draw(self, canvas: Canvas, box: FRect, state: object, afresh: Callable[[], None]) -> None:
        """`state` is all that decides how it looks and what its controls do, the pointer aside."""
        area = canvas.pixels(box).clip(canvas.surface.get_rect())
        over = canvas.pointer is not None and box.collidepoint(canvas.pointer)
        drawn_for = (area, canvas.scale, canvas.skin, canvas.focus, state)
        same = drawn_for == self._drawn_for and (canvas.quiet or not (over or self._lit))
        if same and (canvas.intact or self._copied):
            if not canvas.intact:
                canvas.surface.blit(self._picture, area, ((0, 0), area.size))
            canvas.controls += self._controls
            canvas.stops += self._stops
            return
        controls, stops = len(canvas.controls), len(canvas.stops)
        afresh()
        self._controls, self._stops = canvas.controls[controls:], canvas.stops[stops:]
        self._drawn_for, self._lit = drawn_for, over
        if self._copied:
            if self._picture.size != warm_size(area.size):
                self._picture = Surface(warm_size(area.size), 0, canvas.surface)
            self._picture.blit(canvas.surface, (0, 0), area)
