"""A finished painting of the board, which can stand in for another while the camera moves."""

from dataclasses import dataclass, replace

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.canvas import Canvas
from game.ui.hanging import Hanging, Hung
from game.ui.picture import Picture

_LEAST_COVER = 0.55  # Of the view. With less, painting the rest costs as much as painting it all.
_MOST_STRETCH = 1.7


@dataclass(frozen=True)
class Still:
    surface: Surface
    picture: Picture
    hanging: Hanging

    def can_stand_in_for(self, picture: Picture) -> bool:
        if replace(picture, viewport=self.picture.viewport) != self.picture:
            return False
        view, cover = picture.view, self._landing(picture).clip(picture.view)
        enough = cover.width * cover.height > _LEAST_COVER * view.width * view.height
        return enough and picture.viewport.zoom < _MOST_STRETCH * self.picture.viewport.zoom

    def strings_in(self, picture: Picture) -> dict[str, Hung]:
        ratio = picture.viewport.zoom / self.picture.viewport.zoom
        origin, moved = self._moved((0, 0), picture), {}
        for name, hung in self.hanging.strings.items():
            tag = hung.tag.move_to(center=origin + Vector2(hung.tag.center) * ratio)
            moved[name] = Hung([origin + at * ratio for at in hung.points], tag, hung.ends)
        return moved

    def draw(self, canvas: Canvas, picture: Picture) -> list[FRect]:
        """Shift and stretch to another camera. Returns the parts of the view left bare."""
        view, cover = picture.view, self._landing(picture).clip(picture.view)
        ratio = self.picture.viewport.zoom / picture.viewport.zoom
        corner = self.picture.viewport.to_screen(picture.viewport.to_board(cover.topleft))
        source = canvas.pixels(FRect(corner, Vector2(cover.size) * ratio))
        image, target = (
            self.surface.subsurface(source.clip(self.surface.get_rect())),
            canvas.pixels(cover),
        )
        canvas.surface.blit(pygame.transform.scale(image, target.size), target)
        strips = [
            FRect(view.left, view.top, view.width, cover.top - view.top),
            FRect(view.left, cover.bottom, view.width, view.bottom - cover.bottom),
            FRect(view.left, cover.top, cover.left - view.left, cover.height),
            FRect(cover.right, cover.top, view.right - cover.right, cover.height),
        ]
        return [strip for strip in strips if min(strip.size) > 0.01]

    def _moved(self, point: Vector2 | tuple[float, float], picture: Picture) -> Vector2:
        return picture.viewport.to_screen(self.picture.viewport.to_board(point))

    def _landing(self, picture: Picture) -> FRect:
        corner = self._moved(picture.view.topleft, picture)
        return FRect(corner, self._moved(picture.view.bottomright, picture) - corner)
