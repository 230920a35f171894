"""Where strings run: which pins hold them, how they sag, and where their tags sit."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, product, tee

from pygame import FRect, Vector2
from pygame.typing import Point

from game.model.board import CHARACTER_SIZE, SENTENCE_LINE
from game.ui.board.geometry.proportions import blank_pins

Size = tuple[int, int]

_PARABOLA = [(step / 16, step * (16 - step) / 64) for step in range(17)]
# Board units, across and down. A string must be long enough to show its tag and its direction.
_SHORTEST = (350, 180)
_LANE = 30  # Points between strings that join the same two cards.
# Half steps along a string, from its middle outwards.
_TAG_SPOTS = sorted(range(3, 30), key=lambda spot: abs(spot - 16))
# How far a tag may be off its string, in its own widths and heights.
_Shifts = list[tuple[float, float]]
_TOUCHING: _Shifts = [(x, y) for y in (0, 0.45, -0.45) for x in (0, 0.22, -0.22, 0.45, -0.45)]
_BESIDE: _Shifts = [(x, y) for y in (0.9, -0.9, 1.4, -1.4) for x in (0, 0.3, -0.3, 0.55, -0.55)]
_STRAYING: _Shifts = [
    (x * far, y * far) for far in (1, 2) for x, y in ((0, 1), (0, -1), (1, 0), (-1, 0))
]
# For a stud that is hemmed in, nearest first.
_FAR: _Shifts = sorted(product(range(-4, 5), range(-4, 5)), key=lambda by: math.hypot(*by))
_GRAIN = 6  # Points.
_WAYS = 10  # Pairs of pins that are tried, to keep a string off other cards.
_DETOUR = 3  # A length of string over a title is as bad as this many of plain string.


@dataclass(frozen=True)
class PlacedCard:
    """A card on the screen. `size` is in board units, and `tilt` in degrees anticlockwise."""

    centre: Vector2
    size: Size
    tilt: float
    zoom: float

    @cached_property
    def box(self) -> FRect:
        size = Vector2(self.size) * self.zoom
        return FRect(self.centre - size / 2, size)

    @cached_property
    def pin(self) -> Vector2:
        return self.point((0, 4 - self.size[1] / 2))

    @cached_property
    def blanks(self) -> list[list[Vector2]]:
        """The two pins of each."""
        return [[self.point(pin) for pin in pins] for pins in blank_pins(self.size)]

    def line_at(self, point: Vector2) -> int:
        """Which blank's line is level with a point."""
        middles = [pins[0].y - SENTENCE_LINE / 6 * self.zoom for pins in self.blanks]
        return min(range(len(middles)), key=lambda line: abs(middles[line] - point.y))

    @cached_property
    def title(self) -> FRect:
        """About where the card's name is written."""
        if self.blanks:
            return self.box
        box, (top, bottom) = self.box, (0.68, 0.98) if self.size == CHARACTER_SIZE else (0.28, 0.8)
        band = FRect(box.x, box.y + box.height * top, box.width, box.height * (bottom - top))
        return band.inflate(-box.width * 0.14, 0)

    def point(self, offset: Point) -> Vector2:
        return self.centre + Vector2(offset).rotate(-self.tilt) * self.zoom

    def moved(self, by: Vector2, ratio: float = 1) -> "PlacedCard":
        return PlacedCard(by + self.centre * ratio, self.size, self.tilt, self.zoom * ratio)

    def corners(self, margin: float) -> list[Vector2]:
        x, y = (side / 2 + margin / self.zoom for side in self.size)
        return [self.point(corner) for corner in ((-x, -y), (x, -y), (x, y), (-x, y))]


def route(
    source: PlacedCard, target: PlacedCard, lane: float, titles: Sequence[FRect] = ()
) -> list[Vector2]:
    """A to B and B to A take the same pins: those that keep it short, and off the `titles`."""
    x, y = (round(side) for side in (target.centre - source.centre) / source.zoom)
    if (x, y) < (0, 0):
        return route(target, source, -lane, titles)[::-1]
    ways = _nearest_pins(source.size, target.size, x, y)[: _WAYS if titles else 1]
    pinned = [(cost * source.zoom, source.point(a), target.point(b)) for cost, a, b in ways]
    return curve(*_clearest(pinned, titles), lane)


def route_to_blank(
    source: PlacedCard, sentence: PlacedCard, line: int, titles: list[FRect]
) -> list[Vector2]:
    """To the nearer end of the blank, so that it crosses none of the words."""
    end = min(sentence.blanks[line], key=source.centre.distance_to)
    starts = sorted(map(source.point, _edge_pins(source.size)), key=end.distance_to)
    return curve(*_clearest([(end.distance_to(start), start, end) for start in starts], titles))


def _clearest(
    ways: list[tuple[float, Vector2, Vector2]], titles: Sequence[FRect]
) -> tuple[Vector2, Vector2]:
    """`ways` come cheapest first."""
    best, found = math.inf, ways[0][1:]
    for cost, start, end in ways:
        if cost >= best:
            break
        middle = (start + end) / 2 + _sag(end - start)
        for half in ((start, middle), (middle, end)):
            box = FRect(half[0], half[1] - half[0])
            box.normalize()
            near = (titles[index] for index in box.inflate(2, 2).collidelistall(titles))
            cost += _DETOUR * sum(math.dist(*cut) for each in near if (cut := each.clipline(half)))
        if cost < best:
            best, found = cost, (start, end)
    return found


def _sag(run: Vector2) -> Vector2:
    return Vector2(0, min(54, abs(run.x) * 0.095) + 3)


def curve(start: Vector2, end: Vector2, lane: float = 0, sway: Point = (0, 0)) -> list[Vector2]:
    run = end - start
    bow = _sag(run) + sway
    if lane and run:
        bow += run.normalize().rotate(90) * lane * _LANE
    return [start + run * along + bow * down for along, down in _PARABOLA]


def tag_box(
    points: Sequence[Vector2], sizes: Iterable[Point], taken: list[FRect], stud: Point | None = None
) -> FRect:
    """A spot that hides nothing: on the string or else touching it, at the first size that has one.

    Failing that it strays a little. Only then is it a `stud`, which goes where it hides least.
    """
    along = [(points[spot // 2] + points[(spot + 1) // 2]) / 2 for spot in _TAG_SPOTS]
    # A short string has few spots that differ, and it is the short ones that need many tries.
    along = list({(point.x // _GRAIN, point.y // _GRAIN): point for point in along}.values())
    first, again = tee(sizes)
    tries = chain(
        ((size, _TOUCHING) for size in first),
        ((size, _BESIDE) for size in again),
        [(stud, _TOUCHING + _STRAYING), (stud, _FAR)] if stud else [],
    )
    for size, shifts in tries:
        box = FRect((0, 0), size)
        spots = [box.move_to(center=point) for point in along]
        span = 8 if shifts is _FAR else 4
        reach = spots[0].unionall(spots).inflate(span * box.width, span * box.height)
        near = [taken[index] for index in reach.collidelistall(taken)]
        for across, down in (s[::-1] for s in shifts) if box.height > box.width else shifts:
            by = across * box.width, down * box.height
            for spot in spots:
                if (shifted := spot.move(by)).collidelist(near) < 0:
                    return shifted
    return min(spots, key=lambda spot: _overlap(spot, near))


def _overlap(box: FRect, others: list[FRect]) -> float:
    shared = (box.clip(others[index]) for index in box.collidelistall(others))
    return sum(part.width * part.height for part in shared)


@lru_cache(maxsize=2048)
def _nearest_pins(source: Size, target: Size, x: int, y: int) -> list[tuple[float, Point, Point]]:
    """Edge pins, as offsets from each centre, with a cost. The best stay off both cards' faces."""
    faces = (_face(source), _face(target).move(x, y))
    ways: list[tuple[float, Point, Point]] = []
    for start, end in product(_edge_pins(source), _edge_pins(target)):
        across, down = end[0] + x - start[0], end[1] + y - start[1]
        shortfall = max(0.0, 1 - math.hypot(across / _SHORTEST[0], down / _SHORTEST[1]))
        line = start, (end[0] + x, end[1] + y)
        crossed = bool(faces[0].clipline(line)) + bool(faces[1].clipline(line))
        ways.append((math.hypot(across, down) + 700 * shortfall + 400 * crossed, start, end))
    return sorted(ways)[:_WAYS]


def _face(size: Size) -> FRect:
    return FRect(-size[0] / 2, -size[1] / 2, *size).inflate(-28, -28)


def _edge_pins(size: Size) -> list[tuple[float, float]]:
    x, y = size[0] / 2 - 3, size[1] / 2 - 4
    return [(0, -y), (-x, 0), (x, 0), (-x, -y), (x, -y), (-x, y), (x, y)]
