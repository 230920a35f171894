"""Where each card and string of a picture is on the screen, and what lies under a point."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from pygame import FRect, Vector2

from game.model.board import Board
from game.ui import routes
from game.ui.canvas import Canvas
from game.ui.picture import Picture
from game.ui.routes import Placed
from game.ui.strings import tag_size

_PIN_REACH = 13


@dataclass(frozen=True)
class Hung:
    """A string on the screen."""

    points: list[Vector2]
    tag: FRect
    ends: tuple[str, str]

    @property
    def pins(self) -> tuple[tuple[str, Vector2], ...]:
        return (self.ends[0], self.points[0]), (self.ends[1], self.points[-1])

    def crosses(self, box: FRect) -> bool:
        return box.colliderect(self.tag) or any(box.clipline(*run) for run in pairwise(self.points))


@dataclass(frozen=True)
class Hanging:
    """Cards and strings, each from back to front."""

    cards: dict[str, Placed] = field(default_factory=dict)
    strings: dict[str, Hung] = field(default_factory=dict)

    def card_at(self, point: Vector2) -> str | None:
        cards = reversed(self.cards.items())
        return next((card for card, placed in cards if placed.box.collidepoint(point)), None)

    def tag_at(self, point: Vector2) -> str | None:
        strings = reversed(self.strings.items())
        return next((name for name, hung in strings if hung.tag.collidepoint(point)), None)

    def pin_at(self, point: Vector2) -> str | None:
        found = self.pin_near(point)
        return found[0] if found else None

    def pin_near(self, point: Vector2) -> tuple[str, Vector2] | None:
        """A card and a pin of it: the one that it hangs from, or one that holds a string."""
        over = self.card_at(point)
        for card, placed in reversed(self.cards.items()):
            if placed.pin.distance_to(point) <= min(_PIN_REACH, placed.box.height / 4):
                return card, placed.pin
            if card == over:
                break
        ends = (end for hung in self.strings.values() for end in hung.pins)
        return next((end for end in ends if end[1].distance_to(point) <= _PIN_REACH / 2), None)

    def hang(self, canvas: Canvas, picture: Picture, names: Iterable[str]) -> dict[str, Hung]:
        """More strings between these cards, with their tags clear of those already here."""
        lanes, tags = _lanes(picture.board), [hung.tag for hung in self.strings.values()]
        faces = [placed.box for placed in self.cards.values()]
        precious = [FRect(placed.pin - (14, 14), (28, 28)) for placed in self.cards.values()]
        precious += [placed.title for placed in self.cards.values()]
        hung = {}
        for name in names:
            string = picture.board.strings[name]
            # Routing from the lesser end gives A to B and B to A the same pins and set of lanes.
            first, second = sorted(string.ends)
            points = routes.route(self.cards[first], self.cards[second], lanes[name])
            if first != string.source:
                points.reverse()
            precious.append(_arrowhead(points, picture.weight))
            size = tag_size(canvas, string, picture.weight)
            tags.append(routes.tag_box(points, size, tags, precious, faces))
            hung[name] = Hung(points, tags[-1], string.ends)
        return hung


def _arrowhead(points: list[Vector2], weight: float) -> FRect:
    size = Vector2(26, 26) * weight
    return FRect(points[-1].move_towards(points[-4], 16 * weight) - size / 2, size)


def _lanes(board: Board) -> dict[str, float]:
    """Strings between the same two cards fan out to either side of the direct way."""
    bundles = defaultdict(list)
    for name, string in board.strings.items():
        bundles[frozenset(string.ends)].append(name)
    return {
        name: number - (len(names) - 1) / 2
        for names in bundles.values()
        for number, name in enumerate(names)
    }
