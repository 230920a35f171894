"""Strings and their tags. Each kind has its own twist, as well as its own colour."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist
from textwrap import wrap
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2, gfxdraw

from game.model.board import String, StringKind
from game.ui.board.geometry.proportions import THREAD, is_stud, stud_size
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.skin import Skin
from game.ui.gfx.surface_cache import kept
from game.ui.text.fonts import Style
from game.ui.text.translations import Words

FADED = 62  # The alpha of what a filter passes over.
_WIDEST_TAG, _MARGIN, _SLIM_MARGIN, _ICON, _LINE = 170, 7, 3, 15, 16
_FOLD = 12  # Letters in a line of a folded tag.
_TWIST = 22  # Points between the marks along a string.
_HEAD = 54  # Points across the square round a string's end that has its arrowhead.
_PIN = 24  # The same, for a pin and its shadow.
_SHEEN = Vector2(0.5, 0.6)
_HAIR = Vector2(0.001)  # A box with no width touches nothing.
_TURN = 6  # Degrees. Marks and arrowheads are kept at this many angles.
_ROUND = 170  # A string that sags little needs few of its points to look round.


class _Cut(NamedTuple):
    """One way to write a tag. An `upright` one stands between two cards."""

    lines: tuple[str, ...]
    icon: bool = False
    slim: bool = False
    upright: bool = False


class Stroke:
    """A string as straight runs, in pixels. Only runs that touch an area in `near` are drawn."""

    def __init__(
        self,
        canvas: Canvas,
        points: Sequence[Vector2],
        kind: StringKind,
        weight: float,
        near: Sequence[Rect],
    ) -> None:
        self._canvas, self._points, self._kind, self._weight = canvas, points, kind, weight
        self._near = near
        self._course = _course(canvas, points)
        self._showing = [
            number
            for number, (start, end) in enumerate(pairwise(self._course))
            if FRect(start, end - start + _HAIR).collidelist(near) >= 0
        ]
        showing = self._showing
        # With one run more at each end, since a line's ends are not drawn as its joints are.
        self._part = self._course[max(0, showing[0] - 1) : showing[-1] + 3] if showing else []

    def draw_shadow(self) -> None:
        if self._weight != THREAD:
            fall = Vector2(1.5, 4) * self._weight * self._canvas.scale
            self._draw_band(self._canvas.skin["string_shadow"], 3, fall)

    def draw_ghost(self) -> None:
        """A string that a filter passes over."""
        self._draw_band((*self._canvas.skin[self._kind][:3], FADED), 1, Vector2())

    def draw(self) -> None:
        canvas, kind, course, weight = self._canvas, self._kind, self._course, self._weight
        surface, colour, size = canvas.surface, canvas.skin[kind], weight * canvas.scale
        if weight == THREAD:
            if self._part:
                pygame.draw.aalines(surface, colour, False, self._part)
            return
        width = round((4 if kind == "clears" else 3.4) * size)
        for number in self._showing:
            pygame.draw.aaline(surface, colour, course[number], course[number + 1], width)
        if kind != "own":
            self._draw_marks(size)
        elif self._part:
            sheen = pygame.Color(colour).lerp("white", 0.3)
            pygame.draw.aalines(surface, sheen, False, [point - _SHEEN for point in self._part])
        tip, points = self._points[-1], self._points
        if _round(course[-1], _HEAD * size).collidelist(self._near) >= 0:
            clear = (point for point in reversed(points) if point.distance_to(tip) > 20 * weight)
            heading = _heading(next(clear, points[0]) - tip)
            canvas.place(_arrowhead(canvas.skin, kind, size, heading), tip)

    def _draw_marks(self, size: float) -> None:
        course, skin, marks = self._course, self._canvas.skin, []
        spacing = (len(course) - 1) / ceil(course[0].distance_to(course[-1]) / (_TWIST * size) + 1)
        inset = Vector2(round(12 * size) / 2 - 1)
        for number in self._showing:
            run, corner = course[number + 1] - course[number], course[number] - inset
            mark = _mark(skin, self._kind, size, _heading(run) % 180)
            for step in range(ceil(number / spacing) or 1, ceil((number + 1) / spacing)):
                marks.append((mark, corner + run * (step * spacing - number)))
        self._canvas.surface.fblits(marks)

    def _draw_band(self, colour: tuple[int, ...], width: float, by: Vector2) -> None:
        """By gfxdraw, since pygame.draw replaces what it is drawn over and does not blend."""
        if self._part and (run := self._course[-1] - self._course[0]):
            side = run.normalize().rotate(90) * width / 2
            left, right = by + side, by - side
            outline = [p + left for p in self._part] + [p + right for p in reversed(self._part)]
            gfxdraw.filled_polygon(self._canvas.surface, outline, colour)


def near_to(canvas: Canvas, areas: Iterable[Rect], weight: float) -> list[Rect]:
    """Where a string must run to show in any of the areas."""
    girth = _girth(canvas, weight)
    return [area.inflate(girth, girth) for area in areas]


def reach_of(canvas: Canvas, points: Sequence[Vector2], weight: float) -> list[Rect]:
    """Areas that between them hold all that a string paints, but for its tag."""
    course, girth = _course(canvas, points), _girth(canvas, weight)
    areas = [Rect(start, end - start) for start, end in pairwise(course)]
    for area in areas:
        area.normalize()
        area.inflate_ip(girth, girth)
    size = weight * canvas.scale
    return [*areas, _round(course[0], _PIN * size + 4), _round(course[-1], _HEAD * size + 4)]


def draw_string(canvas: Canvas, points: Sequence[Vector2], kind: StringKind, weight: float) -> None:
    near = near_to(canvas, [canvas.surface.get_clip()], weight)
    Stroke(canvas, points, kind, weight, near).draw()


def draw_in_flight(
    canvas: Canvas, points: Sequence[Vector2], kind: StringKind, weight: float
) -> None:
    """One of many that move at once, with no twist and no smooth edge."""
    width = 1 if weight == THREAD else round(3.4 * weight * canvas.scale)
    pygame.draw.lines(canvas.surface, canvas.skin[kind], False, _course(canvas, points), width)


def draw_dots(canvas: Canvas, start: Vector2, end: Vector2) -> None:
    """A tie that is no string, as from a clipping to its file."""
    for distance in range(11, int(start.distance_to(end)), 11):
        at = start.move_towards(end, distance)
        if canvas.clip.collidepoint(at):
            canvas.disc(at, 3.2, "desk")
            canvas.disc(at, 2, "highlight")


def tag_size(canvas: Canvas, string: String, weight: float) -> tuple[float, float]:
    return next(tag_sizes(canvas, string, weight))


def tag_sizes(canvas: Canvas, string: String, weight: float) -> Iterator[tuple[float, float]]:
    """Of each cut in which its tag can be read, the best first."""
    if weight == THREAD:
        yield stud_size(weight)
    else:
        yield from (_cut_size(canvas, cut, weight) for cut in _cuts(canvas, string))


def draw_tag(canvas: Canvas, box: FRect, string: String, weight: float, alpha: int = 255) -> None:
    if weight == THREAD or is_stud(box):
        tag = _stud(canvas.skin, canvas.say, canvas.scale, string.kind, stud_size(weight)[0])
    else:
        cuts = _cuts(canvas, string)
        cut = min(cuts, key=lambda each: dist(_cut_size(canvas, each, weight), box.size))
        tag = _tag(canvas.skin, canvas.say, canvas.scale, string.kind, cut, weight)
    tag.set_alpha(alpha)
    canvas.place(tag, box.center)


def draw_mark(canvas: Canvas, centre: Vector2 | tuple[float, float], mark: str) -> None:
    """How a string stood at the ending."""
    canvas.disc(centre, 10, "chalk")
    canvas.disc(centre, 8.5, mark)
    canvas.icon(mark, centre, 12, "chalk", 3.4)


def _course(canvas: Canvas, points: Sequence[Vector2]) -> list[Vector2]:
    """In pixels."""
    scale, stride = canvas.scale, 4
    bow = points[len(points) // 2].distance_to((points[0] + points[-1]) / 2) * scale
    while stride > 1 and (len(points) % stride != 1 or bow * stride**2 >= _ROUND):
        stride //= 2
    return [point * scale for point in points[::stride]]


def _girth(canvas: Canvas, weight: float) -> int:
    """Pixels across a string with its marks and its shadow, and a few to spare."""
    return 2 * ceil(7 * weight * canvas.scale) + 6


def _round(centre: Vector2, side: float) -> Rect:
    return Rect(centre.x - side / 2, centre.y - side / 2, side, side)


def _heading(way: Vector2) -> int:
    return round(way.as_polar()[1] / _TURN) * _TURN


@lru_cache(maxsize=256)  # They are tiny, and asked for too often to go through `kept`.
def _mark(skin: Skin, kind: StringKind, size: float, degrees: int) -> Surface:
    """One twist of twine, barb, knot or bead."""
    mark, middle = _fine(skin, kind, 12 * size), Vector2(18, 18) * size
    along = Vector2(3 * size, 0).rotate(degrees)
    across = along.rotate(90)
    if kind == "clears":
        slant = along * 2.6 + across * 0.9
        pygame.draw.line(mark, skin["chalk"], middle - slant, middle + slant, round(6 * size))
    elif kind == "shows":
        knot = [middle + way * 4.6 for way in (along, across, -along, -across)]
        pygame.draw.polygon(mark, skin[kind], knot)
    elif kind == "contradicts":
        for barb in (across * 4 + along * 2.8, across * 4 - along * 2.8):
            pygame.draw.line(mark, skin[kind], middle - barb, middle + barb, round(5 * size))
    else:
        pygame.draw.circle(mark, skin[kind], middle, 12.6 * size)
        pygame.draw.circle(mark, skin["reading"], middle, 7.2 * size)
    return pygame.transform.smoothscale_by(mark, 1 / 3)


@kept
def _arrowhead(skin: Skin, kind: StringKind, size: float, degrees: int) -> Surface:
    """With room for a pin at its tip, which is the middle of the surface."""
    head, middle = _fine(skin, kind, _HEAD * size), Vector2(1.5 * _HEAD * size)
    corners = [Vector2(corner).rotate(degrees) for corner in ((6, 0), (25, 7), (20, 0), (25, -7))]
    pygame.draw.polygon(head, skin[kind], [middle + corner * 3 * size for corner in corners])
    return pygame.transform.smoothscale_by(head, 1 / 3)


def _fine(skin: Skin, kind: StringKind, side: float) -> Surface:
    """A clear square, three times too large, whose edges will shrink to the string's colour."""
    square = Surface((3 * round(side),) * 2, pygame.SRCALPHA)
    square.fill((*skin[kind][:3], 0))
    return square


@kept
def _stud(skin: Skin, say: Words, scale: float, kind: StringKind, side: float) -> Surface:
    canvas = Canvas(Surface((1, 1)), scale, skin, say).blank((side + 2, side + 2), scale)
    canvas.disc(canvas.box.center, side / 2, f"{kind}_tag")
    icon = "edit" if kind == "own" else kind
    canvas.icon(icon, canvas.box.center, side * 0.72, f"{kind}_text", 3.2)
    return canvas.surface


@kept
def _tag(
    skin: Skin, say: Words, scale: float, kind: StringKind, cut: _Cut, weight: float
) -> Surface:
    ruler = Canvas(Surface((1, 1)), scale, skin, say)
    box = FRect((3, 3), _cut_size(ruler, cut._replace(upright=False), weight))
    canvas = ruler.blank(box.inflate(6, 6).size, scale)
    style, radius = _style(weight).coloured(f"{kind}_text"), 2 if kind == "own" else 5 * weight
    left = box.x + (_SLIM_MARGIN if cut.slim else _MARGIN) * weight
    canvas.fill(box.move((-2, 1) if cut.upright else (1, 2)), "shade", radius)
    canvas.fill(box, f"{kind}_tag", radius)
    if cut.icon:
        canvas.icon(kind, (left + 5 * weight, box.centery), 13 * weight, style.colour, 2.8)
        left += _ICON * weight
    for number, line in enumerate(cut.lines):
        middle = box.centery + (number - (len(cut.lines) - 1) / 2) * _LINE * weight
        canvas.text(line, style, (left, middle), width=_WIDEST_TAG * weight)
    return pygame.transform.rotate(canvas.surface, 90) if cut.upright else canvas.surface


def _cuts(canvas: Canvas, string: String) -> Iterator[_Cut]:
    """Whole; bare of its icon and margins; if long, folded and then cut short; and standing."""
    is_own = string.kind == "own"
    words = string.label if is_own else canvas.say(f"string.{string.kind}")
    yield _Cut((words,), icon=not is_own)
    yield _Cut((words,), slim=True)
    if len(words) > _FOLD:
        folded = tuple(wrap(words, _FOLD, max_lines=2, placeholder="…"))
        yield from (_Cut(folded, slim=True, upright=upright) for upright in (False, True))
        words = words[: _FOLD - 2].rstrip() + "…"
        yield _Cut((words,), slim=True)
    yield _Cut((words,), slim=True, upright=True)


def _cut_size(canvas: Canvas, cut: _Cut, weight: float) -> tuple[float, float]:
    words = max((canvas.width_of(line, _style(weight)) for line in cut.lines), default=0)
    margins = 2 * (_SLIM_MARGIN if cut.slim else _MARGIN) + _ICON * cut.icon
    width = min(words, _WIDEST_TAG * weight) + margins * weight
    height = (len(cut.lines) * _LINE + (2 if cut.slim else 7)) * weight
    return (height, width) if cut.upright else (width, height)


def _style(weight: float) -> Style:
    return Style("marker", 16.5 * weight, "ink")
