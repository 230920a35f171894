"""Pictures of the board that are stretched to fit while it zooms, until it is painted sharp."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.board.card_sprites import SpriteCache
from game.ui.board.geometry.hit_test import HitMap
from game.ui.board.geometry.render_state import RenderState
from game.ui.board.geometry.viewport import Viewport
from game.ui.board.steps import Steps
from game.ui.gfx.backdrop import draw_cork
from game.ui.gfx.canvas import Canvas

_SKETCH_REACH = 2.2  # A sketch takes in this many views, across and down.
_AT_A_TIME = 60  # Cards or strings. A usual board is sketched in one step.


@dataclass(frozen=True)
class ZoomPreview:
    """`area` is what the surface shows, in board units."""

    surface: Surface
    area: FRect

    def landing(self, viewport: Viewport) -> FRect:
        corner = viewport.to_screen(self.area.topleft)
        return FRect(corner, Vector2(self.area.size) * viewport.zoom)

    def draw(self, canvas: Canvas, viewport: Viewport, within: FRect) -> list[FRect]:
        """Returns the parts that it leaves bare."""
        landing = self.landing(viewport)
        cover, ratio = landing.clip(within), self.surface.width / landing.width
        corner = (Vector2(cover.topleft) - landing.topleft) * ratio
        source = self.surface.get_rect().clip(corner, Vector2(cover.size) * ratio + (1, 1))
        target = canvas.pixels(cover).clip(canvas.surface.get_rect())
        if not (cover and source and target):
            return [within]
        part = self.surface.subsurface(source)
        pygame.transform.scale(part, target.size, canvas.surface.subsurface(target))
        strips = [
            FRect(within.left, within.top, within.width, cover.top - within.top),
            FRect(within.left, cover.bottom, within.width, within.bottom - cover.bottom),
            FRect(within.left, cover.top, cover.left - within.left, cover.height),
            FRect(cover.right, cover.top, within.right - cover.right, cover.height),
        ]
        return [strip for strip in strips if min(strip.size) > 0.01]


def sketch(
    like: Canvas, state: RenderState, resting: HitMap, sprites: SpriteCache
) -> tuple[ZoomPreview, Steps]:
    """The view and all around it, roughly: bare cork, and the steps that fill it in."""
    area = state.viewport.showing(state.view).scale_by(_SKETCH_REACH)
    zoom = state.viewport.zoom / _SKETCH_REACH
    surface = Surface(like.pixels(state.view).size, 0, like.surface)
    canvas, origin = Canvas(surface, like.scale, like.skin, like.say), -Vector2(area.topleft) * zoom
    draw_cork(canvas, origin, min(zoom, 0.5), hasty=True)
    return ZoomPreview(surface, area), _filling(canvas, state, resting, sprites, origin, zoom)


def _filling(
    canvas: Canvas,
    state: RenderState,
    resting: HitMap,
    sprites: SpriteCache,
    origin: Vector2,
    zoom: float,
) -> Steps:
    """Cards as they were last seen, and plain strings."""
    ratio, left_out = 1.0, state.moving_cards | state.faded_cards
    for number, (name, placed) in enumerate(resting.cards.items(), 1):
        ratio = zoom / placed.zoom
        box = FRect(origin + Vector2(placed.box.topleft) * ratio, Vector2(placed.size) * zoom)
        if name not in left_out and box.colliderect(canvas.box):
            if image := sprites.stretched(name, zoom * canvas.scale):
                canvas.place(image, box.center)
            else:
                canvas.fill(box, "paper")
        if number % _AT_A_TIME == 0:
            yield
    origin, ratio = origin * canvas.scale, ratio * canvas.scale
    left_out = state.moving_strings | state.faded_strings
    for number, (name, routed) in enumerate(tuple(resting.strings.items()), 1):
        if name not in left_out:
            points = [origin + point * ratio for point in routed.points[::4]]
            pygame.draw.lines(canvas.surface, canvas.skin[routed.string.kind], False, points)
        if number % _AT_A_TIME == 0:
            yield
