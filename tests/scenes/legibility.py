"""The contrast of each line of text with the pixels that it is really written on."""

from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
import pygame

from game.ui.canvas import Canvas

LEAST = 4.5
_SHARE = {"left": 0, "centre": 0.5, "right": 1}


def contrast(one, other):
    dark, light = sorted(luminance(colour) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def luminance(colour):
    shares = [part / 255 for part in colour[:3]]
    linear = [((c + 0.055) / 1.055) ** 2.4 if c > 0.04045 else c / 12.92 for c in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@contextmanager
def contrasts():
    """Yields the lowest contrast of each line and colour, of all that is written meanwhile."""
    found, write = {}, Canvas.text

    def measuring(canvas, line, style, at, align="left", width=None):
        wide = min(canvas.width_of(line, style), width or 1e6)
        box = pygame.FRect(
            at[0] - wide * _SHARE[align], at[1] - style.size / 3, wide, style.size / 1.5
        )
        if line.strip() and (ground := _ground(canvas, box)):
            key, ratio = (line, style.colour), contrast(canvas.skin[style.colour], ground)
            found[key] = min(ratio, found.get(key, ratio))
        return write(canvas, line, style, at, align, width)

    with patch.object(Canvas, "text", measuring):
        yield found


def _ground(canvas, box):
    """None where it is out of sight, or on a clear layer whose ground is yet to come."""
    area = canvas.pixels(box)
    if not canvas.surface.get_clip().contains(area):
        return None
    pixels = pygame.image.tobytes(canvas.surface.subsurface(area), "RGBA")
    *colour, alpha = np.median(np.frombuffer(pixels, np.uint8).reshape(-1, 4)[::3], axis=0)
    return colour if alpha > 250 else None
