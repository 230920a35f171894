"""The plan painted once, larger than it is shown, so that any part of it can be enlarged."""

from collections.abc import Mapping

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.canvas import Canvas
from game.ui.floor_plan import painting
from game.ui.floor_plan.floors import Floor
from game.ui.floor_plan.stage import Stage

_WIDEST = 2600  # Pixels. Beyond this, painting takes too long for what it adds.


class Backdrop:
    def __init__(self, stage: Stage, floors: Mapping[str, Floor], box: FRect, times: float) -> None:
        self._stage, self._floors, self._box, self._times = stage, floors, box, times
        self._painted_for: object = None
        self._ground = Surface((0, 0))
        self._sheets: dict[str | None, Surface] = {}
        self._shown: tuple[object, Surface] = None, self._ground

    def picture(self, canvas: Canvas, part: FRect, scene: str | None) -> Surface:
        """`part` is in points from the box's corner, and is enlarged to fill the box."""
        size = canvas.pixels(self._box).size
        key = size, canvas.skin, tuple(part), scene
        if self._shown[0] != key:
            sheet = self._sheet(canvas, size, scene)
            scale = sheet.width / self._box.width
            area = Rect([round(side * scale) for side in part]).clip(sheet.get_rect())
            self._shown = key, pygame.transform.smoothscale(sheet.subsurface(area), size)
        return self._shown[1]

    def _sheet(self, canvas: Canvas, size: tuple[int, int], scene: str | None) -> Surface:
        pixels = Vector2(size) * max(1, min(self._times, _WIDEST / size[0]))
        scale = pixels.x / self._stage.size.x
        if self._painted_for != (size, canvas.skin):
            self._painted_for, self._sheets = (size, canvas.skin), {}
            self._ground = Surface(pixels, depth=32)
            sheet = Canvas(self._ground, scale, canvas.skin, canvas.say)
            painting.ground(sheet, self._stage, self._floors)
        if scene not in self._sheets:
            sheet = Canvas(self._ground.copy(), scale, canvas.skin, canvas.say)
            painting.scenery(sheet, self._stage, scene)
            self._sheets[scene] = sheet.surface
        return self._sheets[scene]
