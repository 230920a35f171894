"""Where cards and strings are at rest, at one zoom, in points from the board's origin."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from pygame import FRect, Vector2

from game.model.board import SENTENCE, Board, String
from game.ui.board.geometry import string_routes
from game.ui.board.geometry.hit_test import HitMap, RoutedString
from game.ui.board.geometry.proportions import THREAD, is_stud, stud_size, tilt_of
from game.ui.board.geometry.render_state import RenderState
from game.ui.board.geometry.string_routes import PlacedCard, Size
from game.ui.board.geometry.viewport import Viewport

TagSizes = Callable[[String, float], Iterator[tuple[float, float]]]
Course = tuple[RoutedString, dict[str, PlacedCard]]  # A string, and the cards as they were for it.


class Placement:
    """Tags do not jump: a string is routed again only when it or one of its cards changes, or when
    a card comes down on its tag or makes room for it.
    """

    def __init__(self, zoom: float, weight: float, tag_sizes: TagSizes) -> None:
        self.zoom = zoom
        self.weight = weight
        self.hit_map = HitMap()
        self._tag_sizes = tag_sizes
        self._board = Board()
        self._lanes: dict[str, float] = {}
        self._waiting: list[str] = []
        self._former: dict[str, Course] = {}
        self._taken: list[FRect] = []
        self._titles: list[FRect] = []
        self._arrowheads: dict[str, FRect] = {}

    def place_cards(self, state: RenderState, size_of: Callable[[str], Size]) -> None:
        """Place the cards. Their strings wait for `route_strings`."""
        board, before = state.board, self.hit_map
        cards = before.cards
        if board is not self._board:
            cards = {card: self._placed(board, card, size_of(card)) for card in board.pins}
        # Cards overlap like roof tiles, so that every pin and title shows.
        order = sorted(cards, key=lambda c: (c in state.selected, cards[c].box.top, c))
        self.hit_map = HitMap({card: cards[card] for card in order}, before.strings)
        if board is not self._board:
            moved = {c for c in {*cards, *before.cards} if cards.get(c) is not before.cards.get(c)}
            self._unroute_changed(board, moved, before)

    def route_strings(self, late: Callable[[], bool]) -> bool:
        """Returns whether every string was routed before time ran out."""
        while self._waiting and not late():
            name = self._waiting.pop()
            self.hit_map.strings[name] = self._route(name)
        if not self._waiting:
            self._former = {}
        return not self._waiting

    def at(self, zoom: float, weight: float) -> "Placement":
        """One for another zoom, with nothing placed yet."""
        other = Placement(zoom, weight, self._tag_sizes)
        other._former = self._former | _courses(self.hit_map, self.hit_map.strings)
        return other

    def course_of(self, name: str) -> Course:
        """While a string waits to be routed, that is the one it had. A new one goes out of turn."""
        if name not in self.hit_map.strings:
            former = self._former.get(name)
            if former and former[0].string == self._board.strings[name]:
                return former
            self._waiting.remove(name)
            self.hit_map.strings[name] = self._route(name)
        return self.hit_map.strings[name], self.hit_map.cards

    def on_screen(self, viewport: Viewport) -> HitMap:
        self.route_strings(late=lambda: False)
        return self.hit_map.moved(viewport.to_screen((0, 0)), viewport.zoom / self.zoom)

    def _placed(self, board: Board, card: str, size: Size) -> PlacedCard:
        """The same object as before, unless it has moved."""
        pin, before = board.pins[card], self.hit_map.cards.get(card)
        centre = Vector2(pin.x, pin.y) * self.zoom
        if before and (before.centre, before.size) == (centre, size):
            return before
        return PlacedCard(centre, size, tilt_of(card), self.zoom)

    def _unroute_changed(self, board: Board, moved: set[str], before: HitMap) -> None:
        if board.statement != self._board.statement:
            moved.add(SENTENCE)
        if board.strings is not self._board.strings:
            self._lanes = _lanes(board)
        self._board = board
        landed, left = (
            [cards[card].box for card in moved if card in cards and self.weight != THREAD]
            for cards in (self.hit_map.cards, before.cards)
        )
        kept = {
            name: routed
            for name, routed in self.hit_map.strings.items()
            if board.strings.get(name) == routed.string
            and routed.lane == self._lanes[name]
            and moved.isdisjoint(routed.ends)
            and routed.tag.collidelist(landed) < 0
            and not (is_stud(routed.tag) and any(map(routed.crosses, left)))
        }
        self._former |= _courses(before, before.strings.keys() - kept.keys())
        cards = self.hit_map.cards.values()
        self.hit_map = HitMap(self.hit_map.cards, kept)
        self._waiting = [name for name in board.strings if name not in kept]
        # The shortest have the fewest spots for a tag, so they are taken first, from the end.
        self._waiting.sort(key=self._span, reverse=True)
        if self._waiting and self.weight != THREAD:
            pin = Vector2(18, 18) * self.weight
            self._titles = [placed.title for placed in cards]
            self._taken = [placed.box.inflate(2, 2) for placed in cards]
            self._taken += [FRect(placed.pin - pin / 2, pin) for placed in cards]
            self._taken += [self._arrowheads[name] for name in kept]
            self._taken += [routed.tag.inflate(2, 2) for routed in kept.values()]

    def _route(self, name: str) -> RoutedString:
        string, cards, lane = self._board.strings[name], self.hit_map.cards, self._lanes[name]
        ends = cards[string.source], cards[string.target]
        if string.kind == "shows" and (stated := self._board.statement):
            line = [*stated.words].index(string.label)
            points = string_routes.route_to_blank(*ends, line, self._titles)
        else:
            points = string_routes.route(*ends, lane, self._titles)
        sizes = self._tag_sizes(string, self.weight)
        if self.weight == THREAD:
            size = next(sizes)
            return RoutedString(string, lane, points, FRect(points[8] - Vector2(size) / 2, size))
        self._arrowheads[name] = self._arrowhead(points)
        self._taken.append(self._arrowheads[name])
        tag = string_routes.tag_box(points, sizes, self._taken, stud_size(self.weight))
        self._taken.append(tag.inflate(2, 2))
        return RoutedString(string, lane, points, tag)

    def _span(self, name: str) -> float:
        source, target = (self.hit_map.cards[end] for end in self._board.strings[name].ends)
        return source.centre.distance_to(target.centre)

    def _arrowhead(self, points: list[Vector2]) -> FRect:
        size = Vector2(18, 18) * self.weight
        return FRect(points[-1].move_towards(points[-4], 16 * self.weight) - size / 2, size)


def _courses(hit_map: HitMap, names: Iterable[str]) -> dict[str, Course]:
    return {name: (hit_map.strings[name], hit_map.cards) for name in names}


def _lanes(board: Board) -> dict[str, float]:
    """Strings between the same two cards fan out to either side of the direct way."""
    bundles: dict[object, list[str]] = defaultdict(list)
    for name, string in board.strings.items():
        bundles[name if string.kind == "shows" else frozenset(string.ends)].append(name)
    lanes = {}
    for names in bundles.values():
        for number, name in enumerate(names):
            source, target = board.strings[name].ends
            lanes[name] = (number - (len(names) - 1) / 2) * (1 if source < target else -1)
    return lanes
