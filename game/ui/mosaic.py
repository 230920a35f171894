"""All that is at rest on the board, painted once, in tiles. A change repaints only its own."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import TypeVar

from pygame import FRect, Rect, Surface, Vector2

from game.ui import painter
from game.ui.canvas import Canvas
from game.ui.decor import draw_ground
from game.ui.painter import Exhibit, Strand
from game.ui.sprites import Sprites

Tile = tuple[int, int]
T = TypeVar("T")

_SIDE = 256  # Pixels.
_BLEED = 8  # Pixels painted around a tile, since a thick line is drawn badly where it is cut off.
_MOST_TILES = 120  # Beyond this, those out of sight are let go.


class Mosaic:
    """Areas are in pixels from the board's origin."""

    def __init__(self, sprites: Sprites, theme: str, zoom: float, weight: float) -> None:
        self._sprites = sprites
        self._theme, self._zoom, self._weight = theme, zoom, weight
        self._tiles: dict[Tile, Surface] = {}
        self._spoiled: set[Tile] = set()
        self._cards: dict[str, Exhibit] = {}
        self._strands: dict[str, Strand] = {}

    def show(self, cards: dict[str, Exhibit], strands: dict[str, Strand], scale: float) -> None:
        changed = [card.reach() for card in _differing(self._cards, cards)]
        for each in _differing(self._strands, strands) if self._tiles else ():
            changed += each.hung.stretches
        self._cards, self._strands = cards, strands
        areas = [Rect(Vector2(b.topleft) * scale, Vector2(b.size) * scale) for b in changed]
        self._spoiled |= {tile for tile in self._tiles if _area([tile]).collidelist(areas) >= 0}

    def paint(self, canvas: Canvas, area: Rect, late: Callable[[], bool] | None) -> bool:
        """Tile by tile until it is `late`; or all at once. Returns whether the area is done."""
        seen = _tiles_in(area)
        if len(self._tiles) > len(seen) + _MOST_TILES:
            self._tiles = {tile: self._tiles[tile] for tile in seen if tile in self._tiles}
        wanted = [tile for tile in seen if tile in self._spoiled or tile not in self._tiles]
        if late:
            wanted.sort(key=lambda tile: Vector2(area.center).distance_to(_area([tile]).center))
            return all(self._paint(canvas, [tile], late) for tile in wanted)
        return not wanted or self._paint(canvas, wanted, lambda: False)

    def lacks(self, area: Rect) -> bool:
        return any(tile not in self._tiles for tile in _tiles_in(area))

    def draw(self, target: Surface, area: Rect, corner: tuple[int, int]) -> None:
        """Put the area, as far as it is painted, at a corner of a surface."""
        x, y = corner[0] - area.x, corner[1] - area.y
        tiles = (tile for tile in _tiles_in(area) if tile in self._tiles)
        target.fblits([(self._tiles[t], (x + t[0] * _SIDE, y + t[1] * _SIDE)) for t in tiles])

    def _paint(self, like: Canvas, tiles: Sequence[Tile], late: Callable[[], bool]) -> bool:
        if late():
            return False
        area = _area(tiles).inflate(2 * _BLEED, 2 * _BLEED)
        origin = -Vector2(area.topleft) / like.scale
        box = FRect(-origin, Vector2(area.size) / like.scale)
        cards = [card for card in self._cards.values() if box.colliderect(card.reach())]
        if not all(self._sprites.sharpen(like, c.name, c.card, self._zoom, late) for c in cards):
            return False
        strands = [s for s in self._strands.values() if box.collidelist(s.hung.stretches) >= 0]
        canvas = Canvas(Surface(area.size), like.scale, like.skin, like.say)
        draw_ground(canvas, self._theme, origin, self._zoom)
        cards = [card._replace(placed=card.placed.moved(origin)) for card in cards]
        strands = [each._replace(hung=each.hung.moved(origin)) for each in strands]
        painter.paint(canvas, self._sprites, cards, strands, self._weight)
        for tile in tiles:
            self._tiles[tile] = canvas.surface.subsurface(
                _area([tile]).move(-area.x, -area.y)
            ).copy()
        self._spoiled.difference_update(tiles)
        return True


def _differing(before: dict[str, T], after: dict[str, T]) -> list[T]:
    """What has come, gone or changed, both as it was and as it is."""
    pairs = ((before, after), (after, before))
    return [item for one, other in pairs for name, item in one.items() if other.get(name) != item]


def _tiles_in(area: Rect) -> list[Tile]:
    across = range(area.left // _SIDE, (area.right - 1) // _SIDE + 1)
    return list(product(across, range(area.top // _SIDE, (area.bottom - 1) // _SIDE + 1)))


def _area(tiles: Iterable[Tile]) -> Rect:
    first, *rest = (Rect(x * _SIDE, y * _SIDE, _SIDE, _SIDE) for x, y in tiles)
    return first.unionall(rest)
