"""One cache for all drawn surfaces, so that together they have a limit on memory."""

from collections.abc import Callable
from typing import ParamSpec

from cachetools import LRUCache, cached
from pygame import Surface

P = ParamSpec("P")

_WINDOWFULS = 2.5  # The busiest screen draws on 2.3.
_LEAST_WINDOW = 1920 * 1080
_LEAST_PICTURE = 1024  # Pixels, so that there is a limit to the number of tiny ones too.

_window = _LEAST_WINDOW


def make_room_for(window: Surface) -> None:
    global _window
    _window = max(_LEAST_WINDOW, window.width * window.height)


def _windowfuls(picture: Surface) -> float:
    return max(_LEAST_PICTURE, picture.width * picture.height) / _window


surfaces: LRUCache[object, Surface] = LRUCache(_WINDOWFULS, _windowfuls)


def make_way() -> None:
    """For another screen, which has large pictures of its own and needs few of the last one's."""
    while surfaces.currsize > 1:
        surfaces.popitem()


def kept(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Draw once for the same arguments, until the picture has gone unused the longest."""
    return cached(surfaces, key=lambda *given, **named: (draw, given, *named.items()))(draw)
