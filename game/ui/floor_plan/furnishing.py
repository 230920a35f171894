"""Stand things against the walls of a room, clear of its doors and of each other."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from pygame import FRect, Vector2

Place = tuple[FRect, int]  # And the side that its back is to.

_ALONG = (0.0, 0.25, 0.5, 0.75, 1.0)


def along_walls(
    floor: FRect, size: Vector2, wishes: Sequence[Vector2], taken: Sequence[FRect]
) -> list[Place] | None:
    """A place near each wish, or None if they do not all fit."""
    if wishes and (size.x > floor.width or size.y > floor.height):
        return None
    free = [place for place in _places(floor, size) if place[0].collidelist(taken) < 0]
    # Taking the nearest can block the rest, where packing from one corner would not.
    for aims in (wishes, [Vector2(floor.topleft)] * len(wishes)):
        chosen: list[Place] = []
        for aim in aims:
            boxes = [box.inflate(2, 2) for box, _ in chosen]
            left = [place for place in free if place[0].collidelist(boxes) < 0]
            if not left:
                break
            chosen.append(min(left, key=lambda place: aim.distance_to(place[0].center)))
        else:
            return chosen
    return None


def in_rows(floor: FRect, count: int) -> list[FRect]:
    """Equal cells, for when the walls cannot take everything."""
    columns = max(1, min(count, ceil(sqrt(count * floor.width / max(1, floor.height)))))
    width, height = floor.width / columns, floor.height / max(1, ceil(count / columns))
    return [
        FRect(floor.x + n % columns * width, floor.y + n // columns * height, width, height)
        for n in range(count)
    ]


def _places(floor: FRect, size: Vector2) -> Iterator[Place]:
    spare = Vector2(floor.size) - size
    shares = [(share, 0.0, 1) for share in _ALONG]
    shares += [(x, share, side) for x, side in ((0.0, 0), (1.0, 2)) for share in _ALONG[1:]]
    shares += [(share, 1.0, 3) for share in _ALONG[1:-1]]
    for x, y, side in shares:
        yield FRect((floor.x + spare.x * x, floor.y + spare.y * y), size), side
