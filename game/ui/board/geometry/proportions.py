"""How thick strings are at a zoom, how a card tilts, and how it grows when lifted."""

import zlib
from functools import lru_cache

from pygame import FRect

from game.model.board import SENTENCE_HEAD, SENTENCE_LINE, SENTENCE_WIDTH

BLANK_DROP = 56  # From the top of a line of the sentence to the middle of its blank.
THREAD = 0.5  # The weight of strings on a crowded board: no twist, and a stud for a tag.


def weight_at(zoom: float) -> float:
    """How large strings, tags and pins are. They shrink less than cards, to stay legible."""
    return round(min(max(0.4 + 0.65 * zoom, 0.65), 1.4) * 20) / 20


def stud_size(weight: float) -> tuple[float, float]:
    """A stud stands in for a tag that has no room."""
    side = 11 if weight == THREAD else round(21 * weight)
    return side, side


def is_stud(tag: FRect) -> bool:
    return tag.width == tag.height


def lifted(lift: float) -> float:
    """How much larger a card looks for being held off the board."""
    return 1 + 0.07 * lift


@lru_cache(maxsize=1024)
def tilt_of(name: str) -> float:
    """Degrees anticlockwise: slight, and always the same for one card."""
    return (zlib.crc32(name.encode(errors="replace") * 3) % 11 - 5) * 0.45


def blank_pins(size: tuple[int, int]) -> list[tuple[tuple[float, float], ...]]:
    """The pins at both ends of each blank, from the card's centre. Only the sentence has any."""
    lines = (size[1] - SENTENCE_HEAD) // SENTENCE_LINE if size[0] == SENTENCE_WIDTH else 0
    x, first = size[0] / 2 - 14, SENTENCE_HEAD + BLANK_DROP - size[1] / 2
    return [
        tuple((side, first + SENTENCE_LINE * line) for side in (-x, x)) for line in range(lines)
    ]
