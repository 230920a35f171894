"""Everything that decides how the board looks at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from pygame import FRect

from game.model.board import Board
from game.ui.board.geometry.proportions import THREAD, weight_at
from game.ui.board.geometry.string_index import tied_to
from game.ui.board.geometry.viewport import Viewport

Places = Mapping[str, tuple[float, float]]

_CROWD = 120  # Strings. From afar, more than this would bury the cards.


@dataclass(frozen=True)
class RenderState:
    """`view` is the part of the screen to fill.

    `places` has the cards that are off their pins, `lifts` how high each is held (up to 1), and
    `sways` how far the middle of a string has swung, in board units.
    """

    board: Board
    viewport: Viewport
    view: FRect
    places: Places = field(default_factory=dict)
    lifts: Mapping[str, float] = field(default_factory=dict)
    sways: Places = field(default_factory=dict)
    unread: frozenset[str] = frozenset()
    unfound: frozenset[str] = frozenset()
    selected: frozenset[str] = frozenset()
    reading: frozenset[str] = frozenset()
    lit: frozenset[str] = frozenset()
    faded_cards: frozenset[str] = frozenset()
    faded_strings: frozenset[str] = frozenset()
    carried: frozenset[str] = frozenset()
    marks: Mapping[str, str] = field(default_factory=dict)

    @property
    def weight(self) -> float:
        return self.weight_at(self.viewport.zoom)

    @cached_property
    def moving_cards(self) -> frozenset[str]:
        return frozenset(card for card in (*self.places, *self.lifts) if card in self.board.pins)

    @cached_property
    def moving_strings(self) -> frozenset[str]:
        """The strings that are not at rest."""
        strings = self.board.strings
        swaying = frozenset(name for name in self.sways if name in strings)
        return swaying.union(*(tied_to(strings, card) for card in self.moving_cards))

    @cached_property
    def flags(self) -> dict[str, frozenset[str]]:
        """The cards in each state that shows on them."""
        return {
            "unread": self.unread,
            "unfound": self.unfound,
            "selected": self.selected,
            "reading": self.reading,
            "lit": self.lit,
            "faded": self.faded_cards,
        }

    @property
    def at_rest(self) -> object:
        """What decides how the board looks without the things that move."""
        return self.board, self.viewport, self.moving_cards, self.moving_strings, self.flags

    def weight_at(self, zoom: float) -> float:
        return THREAD if zoom < 0.5 and len(self.board.strings) > _CROWD else weight_at(zoom)

    def place_of(self, card: str) -> tuple[float, float]:
        pin = self.board.pins[card]
        return self.places.get(card, (pin.x, pin.y))
