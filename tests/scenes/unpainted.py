"""Screens whose drawing code runs, on a canvas that puts down no pixels.

The game never acts on a pixel, so only a test that looks at some can tell. Such a test is marked
`painted`, and fails if it is not.
"""

import sys
from contextlib import ExitStack, contextmanager
from io import BytesIO
from unittest.mock import patch

import pygame
from pygame import Surface, transform

from game.app import apply_settings
from game.ui.board import card_sprites
from game.ui.gfx import surface_cache
from game.ui.gfx.canvas import Canvas
from game.ui.text import fallback, fonts

_NOWHERE = pygame.Rect()
_WAYS_TO_LOOK = (
    (pygame.display, "get_surface"),
    (pygame.image, "tobytes"),
    (pygame.surfarray, "array3d"),
    (pygame.transform, "average_color"),
)
_kept_are_blank = False
_faces = set()


@contextmanager
def painting(wanted):
    global _kept_are_blank
    if wanted and _kept_are_blank:
        surface_cache.surfaces.clear()
        apply_settings._forget_pictures()
    _kept_are_blank = not wanted
    with ExitStack() as undo:
        for owner, name, stand_in in () if wanted else _stand_ins():
            undo.enter_context(patch.object(owner, name, stand_in))
        yield


def _stand_ins():
    begin, load, load_sized = Canvas.__init__, pygame.image.load, pygame.image.load_sized_svg

    def shut(canvas, surface, *details):
        begin(canvas, surface, *details)
        surface.set_clip(_NOWHERE)

    def load_any(file, name=""):
        return load(_emptied(file) if name.endswith(".svg") else file, name)

    yield Canvas, "__init__", shut
    yield Canvas, "clipped", _clipped
    for stroke in ("fill", "outline", "line", "polygon"):
        yield Canvas, stroke, _stroke
    for picture in ("place", "shadow"):
        yield Canvas, picture, lambda *_, **__: None
    for ground in ("wood", "paper"):
        yield Canvas, ground, lambda canvas, box, colour=ground: canvas.skin[colour]
    yield Canvas, "text", _measuring(Canvas.text)
    yield card_sprites, "drawing_face", _first_time(card_sprites.drawing_face)
    for finish in ("turned", "shadowed"):
        yield card_sprites, finish, lambda image, *_: image
    yield pygame.image, "load", load_any
    yield pygame.image, "load_sized_svg", lambda file, size: load_sized(_emptied(file), size)
    yield transform, "smoothscale", _resized
    yield transform, "smoothscale_by", transform.scale_by
    yield transform, "rotozoom", lambda image, _, zoom: transform.scale_by(image, zoom)
    yield transform, "gaussian_blur", lambda image, _: image.copy()
    yield transform, "box_blur", lambda image, _: image.copy()
    for owner, name in _WAYS_TO_LOOK:
        yield owner, name, _not_for_tests(getattr(owner, name))


@contextmanager
def _clipped(canvas, box):
    before, canvas.clip = canvas.clip, box.clip(canvas.clip)
    try:
        yield
    finally:
        canvas.clip = before


def _stroke(canvas, shape, colour, *_, **__):
    canvas.skin[colour]


def _measuring(write):
    """Letters that may need another font are still rendered."""

    def text(canvas, line, style, at, align="left", width=None):
        if not line.isascii() and fallback._UNCOMMON.search(line):
            return write(canvas, line, style, at, align, width)
        canvas.skin[style.colour]
        size = canvas.px(style.size)
        if width is not None:
            line = fonts.shortened(line, style.face, size, canvas.px(width))
        return fonts.width_of(line, style.face, size) / canvas.scale

    return text


def _first_time(draw):
    """Drawing a card's face again could only show again that it can be drawn."""

    def drawing(canvas, card, far):
        if (key := (card, far, canvas.scale)) not in _faces:
            yield from draw(canvas, card, far)
            _faces.add(key)

    return drawing


def _resized(image, size, into=None):
    return into or Surface(size, image.get_flags() & pygame.SRCALPHA, image)


def _emptied(svg):
    """Its first tag gives its size."""
    return BytesIO(svg.read().partition(b">")[0] + b"></svg>")


def _not_for_tests(look):
    def looking(*given, **named):
        caller = sys._getframe(1).f_globals["__name__"]
        assert ".test_" not in caller and "legibility" not in caller, "Mark it `painted`."
        return look(*given, **named)

    return looking
