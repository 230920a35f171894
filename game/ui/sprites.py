"""Cards as tilted pictures with shadows, kept from frame to frame."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import isclose

import pygame
from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.cards import Card, draw_face

FAR = 0.8  # Below this zoom, small text cannot be read.


@dataclass(frozen=True)
class _Sprite:
    card: Card
    scale: float
    image: Surface


class Sprites:
    """A sprite for another zoom is stretched until there is time to sharpen it."""

    def __init__(self) -> None:
        self._kept: dict[str, _Sprite] = {}

    def sharpen(
        self, canvas: Canvas, name: str, card: Card, zoom: float, late: Callable[[], bool]
    ) -> bool:
        """Returns whether the sprite is sharp now."""
        kept, scale = self._kept.get(name), zoom * canvas.scale
        if not (kept and kept.card == card and isclose(kept.scale, scale)):
            if late():
                return False
            self._kept[name] = _Sprite(card, scale, card_sprite(canvas, card, zoom, tilt_of(name)))
        return True

    def image(self, canvas: Canvas, name: str, card: Card, zoom: float) -> Surface:
        if name not in self._kept or self._kept[name].card != card:
            self.sharpen(canvas, name, card, zoom, late=lambda: False)
        kept, scale = self._kept[name], zoom * canvas.scale
        if isclose(kept.scale, scale):
            return kept.image
        return pygame.transform.scale_by(kept.image, scale / kept.scale)

    def stretched(self, name: str, scale: float) -> Surface | None:
        kept = self._kept.get(name)
        return pygame.transform.scale_by(kept.image, scale / kept.scale) if kept else None


def lifted(lift: float) -> float:
    """How much larger a card looks for being held off the board."""
    return 1 + 0.07 * lift


@lru_cache(maxsize=16)
def raised(image: Surface, lift: float) -> tuple[Surface, Surface]:
    """A sprite held off the board, and the shadow that it casts."""
    image = pygame.transform.smoothscale_by(image, lifted(lift))
    shadow = pygame.transform.smoothscale(image, (20, 20))
    shadow.fill((0, 0, 0, round(120 * lift)), special_flags=pygame.BLEND_RGBA_MULT)
    return image, pygame.transform.smoothscale(shadow, image.size)


def tilt_of(name: str) -> float:
    """Degrees anticlockwise: slight, and always the same for one card."""
    return (zlib.crc32(name.encode(errors="replace") * 3) % 11 - 5) * 0.45


def card_sprite(canvas: Canvas, card: Card, zoom: float, tilt: float) -> Surface:
    scale = zoom * canvas.scale
    fine = 2 if scale < 1.5 else 1  # Turning blurs small text unless it is drawn larger first.
    face = canvas.blank(card.size, scale * fine)
    draw_face(face, card, zoom < FAR)
    return shadowed(turned(face.surface, tilt, 1 / fine), max(2, round(9 * scale)))


def turned(face: Surface, degrees: float, shrink: float) -> Surface:
    # A clear border in the paper's own colour keeps the turned edge smooth and free of fringe.
    padded = Surface((face.width + 8, face.height + 8), pygame.SRCALPHA)
    padded.fill((*face.get_at((face.width - 1, face.height // 2))[:3], 0))
    padded.blit(face, (4, 4))
    image = pygame.transform.rotozoom(padded, degrees, 1)
    return image if shrink == 1 else pygame.transform.smoothscale_by(image, shrink)


def shadowed(image: Surface, spread: int) -> Surface:
    margin = spread * 2
    whole = Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    whole.blit(image, (margin + spread * 0.4, margin + spread * 0.7))
    whole.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    small = pygame.transform.smoothscale_by(whole, min(1.0, 2.5 / spread))
    whole = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), whole.size)
    whole.blit(image, (margin, margin))
    return whole
