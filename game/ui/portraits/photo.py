"""Prints a drawing as a photograph."""

from io import BytesIO

import pygame

from game.model.case import Look
from game.ui.gfx.pixel_order import in_usual_order
from game.ui.gfx.surface_cache import kept
from game.ui.portraits.art import Mood
from game.ui.portraits.drawing import drawing
from game.ui.portraits.likeness import period


def portrait(look: Look, size: int, mood: Mood = "calm", blinking: bool = False) -> pygame.Surface:
    """An opaque square, `size` pixels a side, which the caller is free to draw on."""
    return _print(look, max(1, size), mood, blinking).copy()


@kept
def _print(look: Look, size: int, mood: Mood, blinking: bool) -> pygame.Surface:
    picture = pygame.image.load_sized_svg(
        BytesIO(drawing(look, mood, blinking).encode()), (size, size)
    )
    photo = pygame.Surface((size, size), depth=32)
    photo.blit(in_usual_order(picture), (0, 0))
    if period(look) == "past":
        _age(photo)
    return photo


def _age(photo: pygame.Surface) -> None:
    # Only a little colour is taken out, because several marks are known by theirs.
    grey = pygame.transform.grayscale(photo)
    grey.set_alpha(50)
    photo.blit(grey, (0, 0))
    for colour, blend in (("#f2e2c4", pygame.BLEND_RGB_MULT), ("#160e06", pygame.BLEND_RGB_ADD)):
        grey.fill(colour)
        photo.blit(grey, (0, 0), special_flags=blend)
