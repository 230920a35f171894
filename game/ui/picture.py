"""Everything that decides how the board looks at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pygame import FRect

from game.model.board import Board
from game.ui.strings import weight_at
from game.ui.viewport import Viewport

Places = Mapping[str, tuple[float, float]]


@dataclass(frozen=True)
class Picture:
    """`view` is the part of the screen to fill. `places` has cards on their way somewhere."""

    board: Board
    viewport: Viewport
    view: FRect
    places: Places = field(default_factory=dict)
    unread: frozenset[str] = frozenset()
    unfound: frozenset[str] = frozenset()
    selected: frozenset[str] = frozenset()
    reading: frozenset[str] = frozenset()
    faded_cards: frozenset[str] = frozenset()
    faded_strings: frozenset[str] = frozenset()
    carried: frozenset[str] = frozenset()
    marks: Mapping[str, str] = field(default_factory=dict)

    @property
    def weight(self) -> float:
        return weight_at(self.viewport.zoom)

    def place_of(self, card: str) -> tuple[float, float]:
        pin = self.board.pins[card]
        return self.places.get(card, (pin.x, pin.y))

    def strings_of(self, cards: frozenset[str]) -> list[str]:
        return [
            name for name, tied in self.board.strings.items() if not cards.isdisjoint(tied.ends)
        ]
