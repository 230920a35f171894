"""A level's map as cells: what is where, the way from one to another, and who can see what."""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache

from game.model.level import DOOR, HOLE, WALL, WATER, Level
from game.model.script import Direction

Cell = tuple[int, int]
Cells = frozenset[Cell]

# The straight ones first, so that a walk looks natural.
WAYS: dict[Direction, Cell] = {
    "north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0),
    "northeast": (1, -1), "southeast": (1, 1), "southwest": (-1, 1), "northwest": (-1, -1),
}  # fmt: skip


def moved(cell: Cell, way: Cell, times: int = 1) -> Cell:
    return cell[0] + way[0] * times, cell[1] + way[1] * times


def touching(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1


class Grid:
    """`shut` is always the locked doors that have not been opened. Beyond the map is wall."""

    def __init__(self, drawn: str, locks: Iterable[str], rooms: Iterable[tuple[str, str]]) -> None:
        rows = [row.strip() for row in drawn.strip().splitlines()]
        self.size = max(map(len, rows), default=0), len(rows)
        self.signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
        self.holes = frozenset(self.marked(HOLE) + self.marked(WATER))
        self.locks = frozenset(cell for mark in locks for cell in self.marked(mark))
        self.doors = self.locks | set(self.marked(DOOR))
        self.around = lru_cache(maxsize=4096)(self._around)
        self.rooms: dict[Cell, str] = {}
        for key, mark in rooms:
            self.rooms |= dict.fromkeys(self._spread(self.marked(mark), self.doors), key)
        self.distances = lru_cache(maxsize=256)(self._spread)

    def marked(self, sign: str) -> tuple[Cell, ...]:
        return tuple(cell for cell, each in self.signs.items() if each == sign)

    def is_wall(self, cell: Cell, shut: Cells) -> bool:
        return self.signs.get(cell, WALL) == WALL or cell in shut

    def can_step(self, cell: Cell, way: Cell, shut: Cells) -> bool:
        """Nobody cuts the corner of a wall."""
        x, y = end = moved(cell, way)
        if self.is_wall(end, shut):
            return False
        return 0 in way or not (
            self.is_wall((x, cell[1]), shut) or self.is_wall((cell[0], y), shut)
        )

    def _around(self, cell: Cell, shut: Cells) -> tuple[Cell, ...]:
        """Where one can safely step."""
        steps = (moved(cell, way) for way in WAYS.values() if self.can_step(cell, way, shut))
        return tuple(each for each in steps if each not in self.holes)

    def _spread(self, starts: Iterable[Cell], shut: Cells) -> dict[Cell, int]:
        steps = dict.fromkeys(starts, 0)
        waiting = deque(steps)
        while waiting:
            cell = waiting.popleft()
            for other in self.around(cell, shut):
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    waiting.append(other)
        return steps

    def way_to(self, start: Cell, goals: tuple[Cell, ...], shut: Cells) -> list[Cell] | None:
        """The cells of a shortest walk to any goal, without its start."""
        steps = self.distances(goals, shut)
        if start not in steps:
            return None
        walk = [start]
        while steps[walk[-1]]:
            walk.append(min(self.around(walk[-1], shut), key=lambda cell: steps.get(cell, 9999)))
        return walk[1:]

    def beside(self, cells: Iterable[Cell], shut: Cells) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(other for cell in cells for other in self.around(cell, shut)))

    def in_sight(self, cell: Cell, facing: Cell, reach: int, shut: Cells) -> list[Cell]:
        seen = [cell]
        while len(seen) <= reach and self.can_step(seen[-1], facing, shut):
            seen.append(moved(seen[-1], facing))
        return seen


_grid = lru_cache(maxsize=4)(Grid)


def grid_of(level: Level, drawn: str = "") -> Grid:
    """Runs of one level share a grid, and with it the ways that have been found across it."""
    locks = tuple(each.mark for each in level.fixtures.values() if each.locked)
    rooms = tuple((key, room.mark) for key, room in level.rooms.items())
    return _grid(drawn or level.map, locks, rooms)
