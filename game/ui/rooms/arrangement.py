"""Decides where each thing stands in a room, so that none hides another that matters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.ui.rooms.figure import UPRIGHT, Figure, Frame, moved
from game.ui.rooms.kit import Design
from game.ui.rooms.painter import Camera

VIEW = FRect(0, 0, 1280, 668)  # All that matters is within this, whatever the window's shape.
WIDTH, HEIGHT, DEPTH = 720, 320, 560  # Of a room of the usual size.
_HIDDEN = {True: 0.18, False: 0.4}  # How much may be covered of what matters, and of the rest.
_ROWS = (130, 215, 295, 375)  # From the back wall to the front of something free-standing.
_COLUMNS = 21
_TRIES = 14
_LEAST_TARGET = 44


class Item(NamedTuple):
    """Something with its `load` of small things. One with a `key` can be clicked."""

    figure: Figure
    key: str = ""
    load: tuple[Figure, ...] = ()
    is_door: bool = False
    is_chief: bool = False


class Placed(NamedTuple):
    """`box` is its front within the VIEW, and `ground` the floor that it takes up."""

    item: Item
    frame: Frame
    box: FRect
    ground: FRect
    order: float


@dataclass(frozen=True)
class Shell:
    """The back wall is at z = 0. A room is `scale` times the usual size."""

    scale: float
    outdoors: bool

    def camera(self, width: float = VIEW.w, height: float = VIEW.h) -> Camera:
        zoom = min(width / VIEW.w, height / VIEW.h)
        horizon = complex(width / 2, height / 2 - 108 * zoom)
        eye = 0, 185 * self.scale, -900 * self.scale
        return Camera(eye, horizon, 1180 * zoom, max(0.8, 1.25 * zoom))

    def side(self, sign: int, along: float, up: float = 0, scale: float = 1) -> Frame:
        """On the left wall or the right, `along` from the back."""
        axes = 0, 0, -sign * scale, 0, scale, 0, sign * scale, 0, 0
        return (*axes, sign * WIDTH / 2 * self.scale, up, -along)


def arranged(design: Design, items: Sequence[Item], rng: Random) -> tuple[Shell, list[Placed]]:
    """Farthest first. The room grows until all that can be clicked fits, or until it is absurd."""
    for attempt in range(_TRIES):
        shell = Shell(design.width / WIDTH * 1.06 ** max(0, attempt - 1), design.outdoors)
        # What wishes for a place has first choice, unless that has left no room for the rest.
        first = [item for item in items if item.is_door][:2] + [i for i in items if i.is_chief]
        first += [item for item in items if item.figure.wish[0] is not None and attempt < 1]
        ordered = [*{id(item): item for item in (*first, *items)}.values()]
        if placed := _placed(shell, ordered, rng, insist=attempt < _TRIES - 1):
            break
    return shell, placed


def _placed(shell: Shell, items: Sequence[Item], rng: Random, *, insist: bool) -> list[Placed]:
    placed: list[Placed] = []
    hand = rng.choice((-1, 1))
    for item in items:
        options = [(cost + rng.random() * 0.4, each) for cost, each in _options(shell, item, hand)]
        boxes, grounds = [each.box for each in placed], [each.ground for each in placed]
        best, least = None, 1e9
        for cost, option in sorted(options, key=lambda pair: pair[0]):
            if cost >= least:
                break
            is_too_tall = item.key and option.box.top < VIEW.top
            if not is_too_tall and option.ground.collidelist(grounds) < 0:
                cost += sum(_clash(option, placed[n]) for n in option.box.collidelistall(boxes))
                if cost < least:
                    best, least = option, cost
        if best:
            placed.append(best)
        elif item.key and insist:
            return []
    return sorted(placed, key=lambda each: each.order)


def _clash(one: Placed, other: Placed) -> float:
    far, near = (one, other) if one.order < other.order else (other, one)
    places = far.item.figure.part.place, near.item.figure.part.place
    if far.item.key and near.item.key and near.box.inflate(8, 8).collidepoint(far.box.center):
        return 1e9
    if "rug" in places:
        return 1e9 if places[0] == places[1] else 0
    both = far.box.clip(near.box)
    share = both.w * both.h / (far.box.w * far.box.h)
    if set(places) <= {"wall", "ceiling"} and share > (0.12 if "ceiling" in places else 0):
        return 1e9
    if places == ("wall", "back") and both.h > 0.3 * far.box.h:
        return 1e9
    most = 0.04 if far.item.is_chief else _HIDDEN[bool(far.item.key)]
    return 1e9 if share > most else share * 2.5


def _options(shell: Shell, item: Item, hand: int) -> Iterator[tuple[float, Placed]]:
    """Each place with its cost. With a `hand` of -1, what wishes for the left goes right."""
    figure, k, camera = item.figure, shell.scale, shell.camera()
    (left, bottom, front), (right, top, back) = figure.low, figure.high
    place, wide, deep = figure.part.place, right - left, max(12, back - front)
    if item.load:
        seen = 1 if place == "wall" else 0.6
        top = max(top, figure.top[0] + seen * max(each.high[1] for each in item.load))
    rows = [(deep + 1, 0.0)]
    if place == "wall":
        rest = figure.hang if figure.hang is not None else 195 * k**0.5 - (top - bottom) / 2
        lifts = (rest,) if figure.hang is not None else (rest, rest + 40, rest - 40)
        rows = [(back + 0.5 - front, min(y, HEIGHT * k - 22 - top)) for y in lifts]
        rows = [(z, max(0, y)) for z, y in rows]
        if not shell.outdoors and figure.wish[0] is None:
            yield from _on_side_walls(shell, item, rows[0][1])
    elif place == "ceiling":
        rows = [(150 * k, HEIGHT * k - top)]
    elif place == "rug":
        rows = [(min(360 * k, 210 * k + deep / 2), 0)]
    elif place != "back":
        rows = [(max(row * k, deep + 8), 0) for row in _ROWS]
    for row, (z, y) in enumerate(rows):
        scale = camera.scale(-z)
        # Dressing in the foreground may run out of the picture.
        spill = 0 if item.key else 36 * (row == len(_ROWS) - 1)
        reach = min((WIDTH / 2 + 90 * shell.outdoors) * k - 4, (615 + spill) / scale) - wide / 2
        for column in range(_COLUMNS if reach >= 0 else 0):
            share = 2 * column / (_COLUMNS - 1) - 1
            x = share * reach - wide / 2
            corner = camera.pixel(x, y + top, -z)
            box = FRect(corner.real, corner.imag, wide * scale + 1, (top - bottom) * scale + 1)
            if place in ("floor", "small", "rug"):
                box.union_ip((box.x, camera.pixel(0, top, deep * 0.7 - z).imag, box.w, 1))
            if item.key:
                box.inflate_ip(max(0, _LEAST_TARGET - box.w), max(0, _LEAST_TARGET - box.h))
            if box.bottom > VIEW.h - 6 + spill:
                break
            standing = place in ("back", "floor", "small") or item.is_door
            ground = FRect(x - 3, -z - 6, wide + 6, deep + 6) if standing else FRect()
            order = {"rug": -2, "wall": -1, "ceiling": 999}.get(place, z - deep / 2)
            order -= abs(share) * (40 if place == "back" else 0.1) - 40 * (place == "back")
            frame = moved(UPRIGHT, x - left, y, -z - front)
            yield _cost(item, share * hand, row), Placed(item, frame, box, ground, order)


def _cost(item: Item, share: float, row: int) -> float:
    """Large things like the middle of the room, and tall or small ones its sides."""
    figure = item.figure
    place, wide = figure.part.place, figure.high[0] - figure.low[0]
    across, deep = figure.wish
    if item.is_door:
        return 2 - abs(share)
    if across is not None:
        return abs(share - across) * 6 + (row * 0.2 if deep is None else abs(row + 1 - deep) * 2)
    if item.is_chief:
        return abs(abs(share) - 0.15) * 1.5 + (0.9, 0.3, 0, 0.5)[row]
    if place in ("rug", "ceiling"):
        return abs(share) * 3
    if place == "wall":
        return row * 0.3 + abs(share) * 0.3
    if place == "back":
        return abs(abs(share) - (0.95 if figure.high[1] > 170 else 0.4)) * 0.5
    large, tall = wide > 120 or bool(item.key), figure.high[1] > 125
    rows = (0, 0.2, 0.8, 1.4) if tall else (0.5, 0.1, 0, 0.8) if large else (0.1, 0.3, 0.25, 0)
    middle = 0.3 if large and not tall else 0.85
    return abs(abs(share) - middle) * (0.7 if large else 1.3) + (
        rows[row] if deep is None else abs(row + 1 - deep) * 2
    )


def _on_side_walls(shell: Shell, item: Item, y: float) -> Iterator[tuple[float, Placed]]:
    (left, bottom, front), (right, top, _) = item.figure.low, item.figure.high
    camera, k, wide = shell.camera(), shell.scale, right - left
    if wide > 170 * k or (front < -30 and not item.is_door) or (item.key and not item.is_door):
        return
    for sign in (-1, 1):
        along, x = 135 * k, sign * WIDTH / 2 * k
        far, near = (camera.pixel(x, y + top, wide / 2 * way - along) for way in (1, -1))
        foot = camera.pixel(x, y + bottom, -along).imag
        box = FRect(
            min(far.real, near.real), near.imag, abs(far.real - near.real), foot - near.imag
        )
        ground = FRect(x - 40, -along - wide / 2, 80, wide) if item.is_door else FRect()
        frame = moved(shell.side(sign, along, y), -(left + right) / 2, 0)
        yield 0.35 * (not item.is_door), Placed(item, frame, box, ground, -1)


def with_load(item: Item, frame: Frame) -> list[tuple[Figure, Frame]]:
    """The thing, and as many small things as fit on its top, evenly spaced."""
    figure, load = item.figure, [*item.load]
    if not load:
        return [(figure, frame)]
    y, left, right, z = figure.top
    while len(load) > 1 and sum(each.high[0] - each.low[0] for each in load) > right - left:
        load.pop()
    gap = (right - left - sum(each.high[0] - each.low[0] for each in load)) / len(load)
    figures, x = [(figure, frame)], left + gap / 2
    for each in load:
        middle = (each.low[2] + each.high[2]) / 2
        figures.append((each, moved(frame, x - each.low[0], y, z - middle)))
        x += each.high[0] - each.low[0] + gap
    return figures
