"""Cards as tilted sprites with shadows, cached from frame to frame."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from math import ceil, isclose, log

import pygame
from pygame import Surface, Vector2

from game.ui.board.card_faces import Card, draw_face, drawing_face
from game.ui.board.geometry.proportions import tilt_of
from game.ui.board.steps import Steps, run
from game.ui.gfx.canvas import Canvas

FAR = 0.8  # Below this zoom, small text cannot be read.
_FACE_STEP = 1.2
_LEAST_SHRINK = 0.6  # Turning and shrinking at once drops fine lines, beyond this.
_MOST_PIXELS = 5_000_000  # Beyond this, the sprites that were made longest ago are let go.


@dataclass(frozen=True)
class _Sprite:
    card: Card
    scale: float
    image: Surface

    def shows(self, card: Card, scale: float) -> bool:
        return isclose(self.scale, scale) and self.card == card


class SpriteCache:
    """A sprite for another zoom is stretched until there is time to sharpen it."""

    def __init__(self) -> None:
        self._kept: dict[str, _Sprite] = {}
        self._held: dict[str, tuple[object, Surface]] = {}

    def sharpening(self, canvas: Canvas, name: str, card: Card, zoom: float) -> Steps:
        """The steps, if any, that it takes to make a sprite sharp."""
        scale = zoom * canvas.scale
        if (kept := self._kept.get(name)) and kept.shows(card, scale):
            return
        face = canvas.blank(card.size, _face_scale(scale))
        yield from drawing_face(face, card, zoom < FAR)
        yield
        image = turned(face.surface, tilt_of(name), scale / face.scale)
        yield
        image = shadowed(image, _spread(scale))
        self._kept.pop(name, None)
        self._kept[name] = _Sprite(card, scale, image)
        yield

    def trim(self, wanted: Container[str]) -> None:
        pixels = {name: kept.image.width * kept.image.height for name, kept in self._kept.items()}
        spare = sum(pixels.values()) - _MOST_PIXELS
        for name, size in pixels.items():
            if spare > 0 and name not in wanted:
                spare -= size
                del self._kept[name]

    def image(self, canvas: Canvas, name: str, card: Card, zoom: float) -> Surface:
        if name not in self._kept or self._kept[name].card != card:
            run(self.sharpening(canvas, name, card, zoom))
        kept, scale = self._kept[name], zoom * canvas.scale
        if isclose(kept.scale, scale):
            return kept.image
        return pygame.transform.scale_by(kept.image, scale / kept.scale)

    def held(self, name: str, terms: object, draw: Callable[[], Surface]) -> Surface:
        """The picture of a card that is off the board, drawn again only on other terms."""
        if name not in self._held or self._held[name][0] != terms:
            self._held[name] = terms, draw()
        return self._held[name][1]

    def lower(self) -> None:
        self._held.clear()

    def stretched(self, name: str, scale: float) -> Surface | None:
        kept = self._kept.get(name)
        return pygame.transform.scale_by(kept.image, scale / kept.scale) if kept else None


def card_sprite(canvas: Canvas, card: Card, zoom: float, tilt: float) -> Surface:
    scale = zoom * canvas.scale
    face = canvas.blank(card.size, _face_scale(scale))
    draw_face(face, card, zoom < FAR)
    return shadowed(turned(face.surface, tilt, scale / face.scale), _spread(scale))


def _spread(scale: float) -> int:
    return max(2, round(9 * scale))


def _face_scale(scale: float) -> float:
    """Turning blurs small text unless it is drawn larger first. Few sizes mean few fonts."""
    wanted = max(scale, min(1.35 * scale, 1.8))
    return float(_FACE_STEP ** ceil(log(wanted, _FACE_STEP)))


def turned(face: Surface, degrees: float, shrink: float) -> Surface:
    # A clear border in the paper's own colour keeps the turned edge smooth and free of fringe.
    padded = Surface((face.width + 8, face.height + 8), pygame.SRCALPHA)
    padded.fill((*face.get_at((face.width - 1, face.height // 2))[:3], 0))
    padded.blit(face, (4, 4))
    if shrink > _LEAST_SHRINK:
        return pygame.transform.rotozoom(padded, degrees, shrink)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(padded, degrees, 1), shrink)


def shadowed(image: Surface, spread: int) -> Surface:
    margin, ratio = spread * 2, min(1.0, 2.5 / spread)
    size = Vector2(image.size) + Vector2(2 * margin)
    small = Surface(size * ratio, pygame.SRCALPHA)
    fall = Vector2(margin + spread * 0.45, margin + spread * 0.8)
    small.blit(pygame.transform.scale_by(image, ratio), fall * ratio + (0.5, 0.5))
    small.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    whole = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), size)
    whole.blit(image, (margin, margin))
    return whole
