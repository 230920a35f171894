"""What a level's types cannot say: that its map and its names agree."""

from collections.abc import Iterator
from string import ascii_letters

from game.assets import message
from game.model import level as v
from game.rules.enactment.grid import Grid, grid_of
from game.rules.enactment.structure import ANYTHING

_SIGNS = v.WALL + v.FLOOR + v.DOOR + v.HOLE + v.WATER + "123456789" + ascii_letters
WIDEST, TALLEST = 60, 40


def faults(level: v.Level) -> Iterator[str]:
    """Each names its key."""
    if not 0 < level.beat_at(level.end) <= v.LONGEST_RUN:
        yield message("level_faults.end_must_come", longest_run=v.LONGEST_RUN)
    ids = [*ANYTHING, *level.rooms, *level.things, *level.fixtures]
    for key in sorted({key for key in ids if ids.count(key) > 1}):
        yield message("level_faults.id_used_twice", key=key, anything=", ".join(ANYTHING))
    yield from _of_names(level)
    for number, variant in enumerate(level.evenings):
        where = f"evenings[{number}].map" if variant.map else "map"
        yield from (f"{where} {fault}" for fault in _of_map(level, grid_of(level, variant.map)))
    if all(isinstance(each, v.Unseen) for each in level.evidence):
        yield message("level_faults.evidence_needs_something")


def _of_names(level: v.Level) -> Iterator[str]:
    places = {"hole", *level.rooms, *level.fixtures}
    known = {
        "holds": level.things.keys(), "needs": level.things.keys(), "thing": level.things.keys(),
        "wearing": level.things.keys(), "calls": level.bystanders.keys(),
        "by": level.bystanders.keys(), "room": level.rooms.keys(), "at": places,
        "fixture": level.fixtures.keys(), "after": level.fixtures.keys(),
    }  # fmt: skip
    parts: dict[str, object] = {f"actors[{n}]": each for n, each in enumerate(level.actors)}
    parts |= {f"fixtures.{key}": each for key, each in level.fixtures.items()}
    parts |= {f"evidence[{n}]": each for n, each in enumerate(level.evidence)}
    for where, part in parts.items():
        for field, ids in known.items():
            name = getattr(part, field, None)
            needed = field in ("thing", "by", "fixture") or (
                field == "room" and isinstance(part, v.Present)
            )
            if name is not None and (name or needed) and name not in ids:
                yield message("level_faults.names_level_does", where=where, field=field, name=name)
        if (getattr(part, "actor", None) or 0) > len(level.actors):
            yield message("level_faults.actor_more_than", where=where)
    for n, variant in enumerate(level.evenings):
        strangers = (variant.along.keys() - level.bystanders) | (
            variant.numbers.keys() - level.things
        )
        yield from (
            message("level_faults.evenings_names_level", n=n, key=key) for key in sorted(strangers)
        )


def _of_map(level: v.Level, grid: Grid) -> Iterator[str]:
    if grid.size[0] > WIDEST or grid.size[1] > TALLEST:
        yield message("level_faults.larger_than", widest=WIDEST, tallest=TALLEST)
        return
    for (x, y), sign in grid.signs.items():
        if sign not in _SIGNS:
            yield message("level_faults.row_column_means", sign=sign, y=y + 1, x=x + 1)
            return
    rounds = [each.round + each.called for each in level.bystanders.values()]
    once = [*map(str, range(1, len(level.actors) + 1)), *(r.mark for r in level.rooms.values())]
    once += "".join(rounds)
    some = [*(f.mark for f in level.fixtures.values()), *(t.mark for t in level.things.values())]
    some += [each.mark for each in level.scenery]
    lacking = [mark for mark in dict.fromkeys(once) if len(grid.marked(mark)) != 1]
    yield from (message("level_faults.must_have_exactly", mark=mark) for mark in lacking)
    yield from (
        message("level_faults.no", mark=mark) for mark in some if mark and not grid.marked(mark)
    )
    for key, room in level.rooms.items():
        if not lacking and (other := grid.rooms.get(grid.marked(room.mark)[0])) != key:
            yield message("level_faults.no_door_between", key=key, other=other)
    for marks in () if lacking else rounds:
        reach = grid.distances(grid.marked(marks[0]), frozenset())
        if any(grid.marked(mark)[0] not in reach for mark in marks):
            yield message("level_faults.no_way_round", marks=marks)
