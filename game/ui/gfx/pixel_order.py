"""SDL draws an SVG with red and blue in the other order, and then blits it fifty times slower."""

import pygame
from pygame import Surface

_USUAL = Surface((1, 1), pygame.SRCALPHA)


def in_usual_order(picture: Surface) -> Surface:
    """As `convert_alpha`, but with no need of a window."""
    return picture.convert(_USUAL)
