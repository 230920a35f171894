"""Where everyone and everything is, on one evening of a level."""

from dataclasses import dataclass, field
from itertools import cycle, pairwise, repeat

from game.model.level import Bystander, Level
from game.rules.enactment.grid import WAYS, Cell, Grid, grid_of


@dataclass(eq=False)
class Thing:
    """One copy of a level's thing. It has no `cell` while it is held or worn."""

    kind: str
    cell: Cell | None
    number: int | None
    first_cell: Cell | None = field(init=False)
    first_number: int | None = field(init=False)

    def __post_init__(self) -> None:
        self.first_cell, self.first_number = self.cell, self.number


@dataclass(eq=False)
class Performer:
    """`line` is the place in the script of the block that they are on, or past its end."""

    number: int
    cell: Cell
    held: Thing | None = None
    worn: Thing | None = None
    line: int = 0

    def wears(self, kind: str) -> bool:
        return self.worn is not None and self.worn.kind == kind


class Walker:
    """A bystander on their round."""

    def __init__(self, part: Bystander, grid: Grid, along: int) -> None:
        self.part, self._grid = part, grid
        self.cell, self.facing = grid.marked(part.round[0])[0], WAYS[part.facing]
        self.round = self._circuit(part.round)
        self._ahead = cycle(self.round)
        self._detour: list[Cell] = []
        for _ in range(along):
            self.walk()

    def _circuit(self, marks: str) -> tuple[Cell, ...]:
        stops = [self._grid.marked(mark)[0] for mark in marks + marks[0]]
        return tuple(cell for leg in pairwise(stops) for cell in self._way(*leg) or leg[1:])

    def _way(self, start: Cell, end: Cell) -> list[Cell]:
        """They have their own keys."""
        return self._grid.way_to(start, (end,), frozenset()) or []

    def call_away(self) -> None:
        if self.part.called:
            self._detour = self._way(self.cell, self._grid.marked(self.part.called[0])[0])
            self.round = self._circuit(self.part.called)
            self._ahead = cycle(self.round)

    def walk(self) -> None:
        cell = self._detour.pop(0) if self._detour else next(self._ahead)
        if cell != self.cell:
            self.cell, self.facing = cell, (cell[0] - self.cell[0], cell[1] - self.cell[1])


class Floor:
    """`sightings` are each bystander's id with an actor whom they can see."""

    def __init__(self, level: Level, evening: int) -> None:
        variant = level.evenings[evening]
        self.level, self.grid, self.beat = level, grid_of(level, variant.map), 0
        self.shut, self.used = self.grid.locks, set[str]()
        self.fixtures = {
            cell: key
            for key, each in level.fixtures.items()
            for cell in self.grid.marked(each.mark)
        }
        self.things: list[Thing] = []
        self.actors = [
            Performer(number, self.grid.marked(str(number))[0])
            for number in range(1, len(level.actors) + 1)
        ]
        for kind, prop in level.things.items():
            numbers = (
                cycle(given) if (given := variant.numbers.get(kind, prop.numbers)) else repeat(None)
            )
            for cell in self.grid.marked(prop.mark or ""):
                self.things.append(Thing(kind, cell, next(numbers)))
            for actor, part in zip(self.actors, level.actors, strict=True):
                if part.holds == kind:
                    actor.held = Thing(kind, None, next(numbers))
                    self.things.append(actor.held)
        self.walkers = {
            key: Walker(part, self.grid, variant.along.get(key, 0))
            for key, part in level.bystanders.items()
        }
        self.sightings: list[tuple[str, Performer]] = []
        self.look_round()

    def in_sight_of(self, bystander: str) -> list[Cell]:
        walker = self.walkers[bystander]
        return self.grid.in_sight(walker.cell, walker.facing, walker.part.sight, self.shut)

    def look_round(self) -> None:
        self.sightings = [
            (key, actor)
            for key in self.walkers
            for seen in [self.in_sight_of(key)]
            for actor in self.actors
            if actor.cell in seen
        ]

    def lying_at(self, cell: Cell) -> Thing | None:
        """What has gone down a hole is out of reach."""
        if cell in self.grid.holes:
            return None
        return next((each for each in reversed(self.things) if each.cell == cell), None)

    def others(self, actor: Performer) -> list[Cell]:
        actors = [each.cell for each in self.actors if each is not actor]
        return actors + [each.cell for each in self.walkers.values()]

    def places_at(self, cell: Cell) -> set[str | None]:
        """Each name by which evidence may speak of the cell."""
        return (
            {"hole"}
            if cell in self.grid.holes
            else {self.grid.rooms.get(cell), self.fixtures.get(cell)}
        )
