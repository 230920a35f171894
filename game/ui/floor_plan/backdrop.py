"""The plan painted once, larger than it is shown, so that any part of it can be enlarged."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.canvas import Canvas
from game.ui.floor_plan import painting
from game.ui.floor_plan.floors import Floors
from game.ui.floor_plan.stage import Stage

_WIDEST = 2600  # Pixels. Beyond this, painting takes too long for what it adds.


class Backdrop:
    def __init__(self, stage: Stage, floors: Floors, box: FRect, times: float) -> None:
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
        """With a `scene`, only that room is painted again, so that the crime comes with no jolt."""
        pixels = Vector2(size) * max(1, min(self._times, _WIDEST / size[0]))
        on = partial(Canvas, scale=pixels.x / self._stage.size.x, skin=canvas.skin, say=canvas.say)
        bare = replace(self._stage, pieces=[])
        if self._painted_for != (size, canvas.skin):
            self._painted_for, self._ground = (size, canvas.skin), Surface(pixels, depth=32)
            painting.ground(on(self._ground), self._stage, self._floors)
            painting.scenery(on(self._ground), self._stage)
            self._sheets = {None: self._ground.copy()}
            painting.contents(on(self._sheets[None]), bare, {}, None)
        if scene is not None and scene not in self._sheets:
            sheet = on(self._sheets[None].copy())
            with sheet.clipped(bare.rooms[scene]):
                sheet.surface.blit(self._ground)
                painting.contents(sheet, replace(bare, names={scene: bare.names[scene]}), {}, scene)
            self._sheets[scene] = sheet.surface
        return self._sheets[scene]
