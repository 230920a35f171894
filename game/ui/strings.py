"""Strings and their tags. Each kind has its own twist, as well as its own colour."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.model.board import String, StringKind
from game.ui.canvas import Canvas
from game.ui.lettering import Style

THREAD = 0.5  # The weight of strings on a crowded board: no twist, and a stud for a tag.
_WIDEST_TAG = 170
_STUD = 11


def weight_at(zoom: float) -> float:
    """How large strings, tags and pins are. They shrink less than cards, to stay legible."""
    return round(min(max(0.5 + 0.6 * zoom, 0.7), 1.5), 1)


def draw_shadows(canvas: Canvas, strings: Sequence[Sequence[Vector2]], weight: float) -> None:
    """On a clear layer first, since a line replaces what it is drawn over and does not blend."""
    if not strings or weight == THREAD:
        return
    area = canvas.surface.get_clip()
    layer = pygame.Surface(area.size, pygame.SRCALPHA)
    fall = Vector2(1.5, 4) * weight * canvas.scale - area.topleft
    for points in strings:
        fallen = [point * canvas.scale + fall for point in points]
        pygame.draw.lines(layer, canvas.skin["string_shadow"], False, fallen, canvas.px(3 * weight))
    canvas.surface.blit(layer, area)


def draw_string(canvas: Canvas, points: Sequence[Vector2], kind: StringKind, weight: float) -> None:
    if weight == THREAD:
        corners = [point * canvas.scale for point in points[::2]]
        pygame.draw.aalines(canvas.surface, canvas.skin[kind], False, corners)
        return
    seen = canvas.clip.inflate(16, 16)
    showing = [number for number, run in enumerate(pairwise(points)) if seen.clipline(*run)]
    if showing:
        width = (4 if kind == "clears" else 3.2) * weight
        canvas.line(points[showing[0] : showing[-1] + 2], kind, width)
    for at, along in _stations(points, 22 * weight, seen):
        across = along.rotate(90)
        if kind == "clears":
            canvas.line([at - along * 3 * weight, at + along * 3 * weight], "chalk", 1.8 * weight)
        elif kind == "contradicts":
            for barb in (across + along * 0.7, across - along * 0.7):
                canvas.line([at - barb * 4 * weight, at + barb * 4 * weight], kind, 1.3 * weight)
        elif kind == "motive":
            canvas.disc(at, 4.2 * weight, kind)
            canvas.disc(at, 2.4 * weight, "reading")
    _draw_arrow(canvas, points, kind, weight)


def draw_dots(canvas: Canvas, start: Vector2, end: Vector2) -> None:
    """A tie that is no string, as from a clipping to its file."""
    for at, _ in _stations([start, end], 11, canvas.clip):
        canvas.disc(at, 3.2, "desk")
        canvas.disc(at, 2, "highlight")


def tag_size(canvas: Canvas, string: String, weight: float) -> tuple[float, float]:
    if weight == THREAD:
        return _STUD, _STUD
    words, style = _tag_words(canvas, string, weight)
    icon = 0 if string.kind == "own" else 15
    width = min(canvas.width_of(words, style), _WIDEST_TAG * weight)
    return width + (14 + icon) * weight, 23 * weight


def draw_tag(canvas: Canvas, box: FRect, string: String, weight: float) -> None:
    if weight == THREAD:
        canvas.disc(box.center, _STUD / 2, f"{string.kind}_tag")
        if string.kind != "own":
            canvas.icon(string.kind, box.center, _STUD - 3, f"{string.kind}_text", 3.2)
        return
    words, style = _tag_words(canvas, string, weight)
    radius = 2 if string.kind == "own" else 5 * weight
    canvas.fill(box.move(1, 2), "shade", radius)
    canvas.fill(box, f"{string.kind}_tag", radius)
    left = box.x + 7 * weight
    if string.kind != "own":
        canvas.icon(string.kind, (left + 5 * weight, box.centery), 13 * weight, style.colour, 2.8)
        left += 15 * weight
    canvas.text(words, style, (left, box.centery), width=_WIDEST_TAG * weight)


def draw_mark(canvas: Canvas, centre: Vector2 | tuple[float, float], mark: str) -> None:
    """How a string stood at the ending."""
    canvas.disc(centre, 10, "chalk")
    canvas.disc(centre, 8.5, mark)
    canvas.icon(mark, centre, 12, "chalk", 3.4)


def _tag_words(canvas: Canvas, string: String, weight: float) -> tuple[str, Style]:
    words = string.label if string.kind == "own" else canvas.say(f"string.{string.kind}")
    return words, Style("marker", 16.5 * weight, f"{string.kind}_text")


def _draw_arrow(canvas: Canvas, points: Sequence[Vector2], kind: str, weight: float) -> None:
    end = points[-1]
    behind = next((p for p in reversed(points) if p.distance_to(end) > 20 * weight), points[0])
    if behind == end:
        return
    back = (behind - end).normalize() * weight
    across = back.rotate(90) * 8
    head = [end + back * 7, end + back * 27 + across, end + back * 22, end + back * 27 - across]
    canvas.polygon(head, kind)


def _stations(
    points: Sequence[Vector2], spacing: float, seen: FRect
) -> Iterator[tuple[Vector2, Vector2]]:
    """Evenly spaced points on the part of a string that shows, each with its direction."""
    ahead = spacing
    for start, end in pairwise(points):
        length = start.distance_to(end)
        if not seen.clipline(start, end):
            ahead = (ahead - length) % spacing
            continue
        while ahead < length:
            along = (end - start) / length
            yield start + along * ahead, along
            ahead += spacing
        ahead -= length
