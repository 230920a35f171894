"""Where each card and string is on the screen, and what lies under a point."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2

from game.model.board import String
from game.ui.board.geometry.string_routes import PlacedCard

_PIN_REACH = 13


@dataclass(frozen=True)
class RoutedString:
    """A string on the screen."""

    string: String
    lane: float
    points: list[Vector2]
    tag: FRect

    @property
    def ends(self) -> tuple[str, str]:
        return self.string.ends

    @property
    def pins(self) -> tuple[tuple[str, Vector2], ...]:
        return (self.ends[0], self.points[0]), (self.ends[1], self.points[-1])

    def crosses(self, box: FRect) -> bool:
        """Whether it may paint on the box. Quick, and wrong only in saying yes."""
        start, middle, end = self.points[:: len(self.points) // 2]
        margin = 44 + middle.distance_to((start + end) / 2) / 2
        near = box.inflate(margin, margin)
        return bool(
            near.clipline(start, middle) or near.clipline(middle, end) or near.colliderect(self.tag)
        )

    def moved(self, by: Vector2, ratio: float = 1) -> "RoutedString":
        tag = self.tag.move_to(center=by + Vector2(self.tag.center) * ratio)
        return RoutedString(
            self.string, self.lane, [by + point * ratio for point in self.points], tag
        )

    def along(self, points: list[Vector2]) -> "RoutedString":
        """On another course, with its tag at the same place along it."""
        tag = self.tag.move(points[self._tag_spot] - self.points[self._tag_spot])
        return RoutedString(self.string, self.lane, points, tag)

    @cached_property
    def _tag_spot(self) -> int:
        distances = [point.distance_to(self.tag.center) for point in self.points]
        return distances.index(min(distances))


class HitMap:
    """Cards and strings, each from back to front."""

    def __init__(
        self,
        cards: dict[str, PlacedCard] | None = None,
        strings: dict[str, RoutedString] | None = None,
    ) -> None:
        self.cards, self.strings = cards or {}, strings or {}

    def card_at(self, point: Vector2) -> str | None:
        cards = reversed(self.cards.items())
        return next((card for card, placed in cards if placed.box.collidepoint(point)), None)

    def tag_at(self, point: Vector2) -> str | None:
        strings = reversed(self.strings.items())
        return next((name for name, routed in strings if routed.tag.collidepoint(point)), None)

    def pin_at(self, point: Vector2) -> str | None:
        found = self.pin_near(point)
        return found[0] if found else None

    def pin_near(self, point: Vector2) -> tuple[str, Vector2] | None:
        """A card and a pin of it: its own, a blank's, or one that holds a string."""
        over = self.card_at(point)
        for card, placed in reversed(self.cards.items()):
            if not placed.box.scale_by(2).collidepoint(point):
                continue
            for pin in (placed.pin, *(pin for pins in placed.blanks for pin in pins)):
                if pin.distance_to(point) <= min(_PIN_REACH, placed.box.height / 4):
                    return card, pin
            if card == over:
                break
        for routed in self.strings.values():
            for end in (0, -1):
                if routed.points[end].distance_to(point) <= _PIN_REACH / 2:
                    return routed.pins[end]
        return None

    def moved(self, by: Vector2, ratio: float) -> "HitMap":
        """Scaled about the origin, and then shifted."""
        if ratio == 1:
            return _Shifted(self, by)
        return HitMap(
            {card: placed.moved(by, ratio) for card, placed in self.cards.items()},
            {name: routed.moved(by, ratio) for name, routed in self.strings.items()},
        )


class _Shifted(HitMap):
    """To find what is under the pointer, it is quicker to shift the point than all the rest."""

    def __init__(self, resting: HitMap, by: Vector2) -> None:
        self._resting, self._by = resting, by

    @cached_property
    def cards(self) -> dict[str, PlacedCard]:  # type: ignore[override]
        return {card: placed.moved(self._by) for card, placed in self._resting.cards.items()}

    @cached_property
    def strings(self) -> dict[str, RoutedString]:  # type: ignore[override]
        return {name: routed.moved(self._by) for name, routed in self._resting.strings.items()}

    def card_at(self, point: Vector2) -> str | None:
        return self._resting.card_at(point - self._by)

    def tag_at(self, point: Vector2) -> str | None:
        return self._resting.tag_at(point - self._by)

    def pin_near(self, point: Vector2) -> tuple[str, Vector2] | None:
        found = self._resting.pin_near(point - self._by)
        return found and (found[0], found[1] + self._by)
