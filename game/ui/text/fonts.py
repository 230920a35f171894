"""Fonts, and text measured, wrapped and rendered in pixels. All text is cleaned on its way in."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

import pygame

from game.model.text import clean
from game.ui.gfx.skin import Rgba
from game.ui.gfx.surface_cache import kept, surfaces
from game.ui.text.fallback import Font
from game.ui.text.font_files import packaged
from game.ui.text.letters import letter_ends, unbroken

_FACES = {
    "book": ("Lora", 400, "normal"),
    "italic": ("Lora", 400, "italic"),
    "display": ("Playfair Display", 400, "normal"),
    "typed": ("IBM Plex Mono", 400, "normal"),
    "label": ("IBM Plex Mono", 500, "normal"),
    "stamp": ("IBM Plex Mono", 700, "normal"),
    "hand": ("Kalam", 400, "normal"),
    "marker": ("Kalam", 700, "normal"),
    "usual_sample": ("Lora", 400, "normal"),
    "legible_sample": ("Atkinson Hyperlegible", 400, "normal"),
}
_LEGIBLE = "Atkinson Hyperlegible"
_LEGIBLE_SHARES = {"hand": 0.93, "marker": 0.9, "display": 0.94}  # It sets wider than these.
_swapped: set[str] = set()  # The faces for which the legible font stands in.
_LONGEST_LINE = 400  # Characters. No window shows more, and SDL cannot render without bound.


@dataclass(frozen=True)
class Style:
    face: str
    size: float
    colour: str = "ink"
    leading: float = 1.4

    @property
    def line(self) -> float:
        return self.size * self.leading

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour, self.leading)

    def coloured(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour, self.leading)


TITLE = Style("display", 30, leading=1.2)
HEADING = Style("display", 21, leading=1.25)
BODY = Style("book", 16, leading=1.45)
SMALL = Style("book", 14, "ink_soft")
CAPTION = Style("stamp", 12, "ink_red")
DETAIL = Style("label", 12, "ink_soft")


def use_legible(legible: bool) -> bool:
    """Set every face in one plain font, or in its own. Returns whether that is a change."""
    if legible == bool(_swapped):
        return False
    _swapped.clear()
    _swapped.update(face for face in _FACES if legible and not face.endswith("_sample"))
    for known in (font_file, font, width_of, shortened, wrapped):
        known.cache_clear()
    surfaces.clear()
    return True


@cache
def font_file(face: str) -> Path:
    family, weight, style = _FACES[face]
    if face in _swapped:
        family, weight = _LEGIBLE, 700 if weight == 700 or face == "display" else 400
    return packaged(family, weight, style)


@lru_cache(maxsize=48)
def font(face: str, size: int) -> Font:
    share = _LEGIBLE_SHARES.get(face, 1) if face in _swapped else 1
    return Font(font_file(face), max(1, round(size * share)))


@lru_cache(maxsize=8192)
def width_of(line: str, face: str, size: int) -> int:
    return font(face, size).width(_drawable(line))


@kept
def rendered(line: str, face: str, size: int, colour: Rgba) -> pygame.Surface:
    if not width_of(line, face, size):
        return pygame.Surface((0, 0))
    return font(face, size).render(_drawable(line), colour)


@lru_cache(maxsize=1024)
def shortened(line: str, face: str, size: int, width: int) -> str:
    if width_of(line, face, size) <= width:
        return line
    line = _drawable(line)
    return line[: _fitting(line, face, size, width - width_of("…", face, size))].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """The lines of one paragraph. A word is broken only if it is wider than a whole line."""
    lines: list[str] = []
    for gap, piece in _pieces(text, face, size, width):
        if lines and font(face, size).width(lines[-1] + gap + piece) <= width:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return tuple(lines)


def _pieces(text: str, face: str, size: int, width: int) -> Iterator[tuple[str, str]]:
    """What may begin a line, each with what parts it from the last if it does not."""
    for word in clean(text).split():
        for place, stretch in enumerate(unbroken(word)):
            for part, piece in enumerate(_hyphenated(stretch, face, size, width)):
                yield " " if part or not place else "", piece


def _hyphenated(word: str, face: str, size: int, width: int) -> Iterator[str]:
    while width_of(word[:_LONGEST_LINE], face, size) > width and len(ends := letter_ends(word)) > 1:
        room = width - width_of("-", face, size)
        fitting = _fitting(word[:_LONGEST_LINE], face, size, room)
        most = max(1, bisect_right(ends, fitting))
        even = ceil(len(ends) / ceil(len(ends) / most))  # Even pieces, with no stray letter.
        cut = word.rfind("-", 1, ends[most - 1] + 1) + 1 or ends[even - 1]
        yield word[:cut].removesuffix("-") + "-"
        word = word[cut:]
    yield word


def _fitting(line: str, face: str, size: int, width: int) -> int:
    """How many of the first characters fit the width, with no letter cut in two."""
    measure, ends = font(face, size).width, letter_ends(line)
    return [0, *ends][bisect_right(ends, width, key=lambda end: measure(line[:end]))]


def _drawable(line: str) -> str:
    return clean(line[:_LONGEST_LINE]).replace("\n", " ")
