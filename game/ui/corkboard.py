"""The board as a picture: cork, cards, strings and pins, and what lies under a point."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from pygame import FRect, Surface, Vector2

from game.model.board import Board
from game.model.case import Dossier
from game.ui import routes, strings
from game.ui.canvas import Canvas
from game.ui.cards import Card, card_of
from game.ui.lettering import Style
from game.ui.room import draw_cork
from game.ui.routes import Placed
from game.ui.sprites import Sprites, tilt_of
from game.ui.viewport import Viewport

Places = Mapping[str, tuple[float, float]]

_FADED = 62
_PIN_REACH = 13


@dataclass(frozen=True)
class Picture:
    """What to show. `places` holds the cards that are not where the board has them."""

    board: Board
    viewport: Viewport
    places: Places = field(default_factory=dict)
    unread: frozenset[str] = frozenset()
    selected: frozenset[str] = frozenset()
    reading: frozenset[str] = frozenset()
    faded_cards: frozenset[str] = frozenset()
    faded_strings: frozenset[str] = frozenset()
    carried: frozenset[str] = frozenset()
    marks: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Hung:
    """A string on the screen."""

    points: list[Vector2]
    tag: FRect


class Corkboard:
    """All that is at rest is kept as one layer; only what is carried is drawn every frame."""

    def __init__(self, dossier: Dossier) -> None:
        self.cards: dict[str, Placed] = {}
        self.strings: dict[str, Hung] = {}
        self._printed = {card: card_of(dossier, Board(), card) for card in dossier.cards}
        self._dossier = dossier
        self._sprites = Sprites()
        self._layer = Surface((0, 0))
        self._shown: Picture | None = None

    @property
    def blurred(self) -> bool:
        return self._sprites.blurred

    def card(self, board: Board, card: str) -> Card:
        return self._printed.get(card) or card_of(self._dossier, board, card)

    def bounds(self, board: Board, cards: Iterable[str]) -> list[FRect]:
        """In board units."""
        sized = ((board.pins[card], Vector2(self.card(board, card).size)) for card in cards)
        return [FRect((pin.x, pin.y) - size / 2, size) for pin, size in sized]

    def card_at(self, point: Vector2) -> str | None:
        return next(
            (c for c in reversed(self.cards) if self.cards[c].box.collidepoint(point)), None
        )

    def pin_at(self, point: Vector2) -> str | None:
        over = self.card_at(point)
        for card, placed in reversed(self.cards.items()):
            if placed.pin.distance_to(point) <= min(_PIN_REACH, placed.box.height / 4):
                return card
            if card == over:
                break
        return None

    def tag_at(self, point: Vector2) -> str | None:
        hung = reversed(self.strings.items())
        return next((name for name, string in hung if string.tag.collidepoint(point)), None)

    def draw(self, canvas: Canvas, picture: Picture, zooming: bool = False) -> None:
        resting = {c: at for c, at in picture.places.items() if c not in picture.carried}
        picture = replace(picture, places=resting)
        if picture != self._shown or self._layer.size != canvas.surface.size or self.blurred:
            if self._layer.size != canvas.surface.size:
                self._layer = Surface(canvas.surface.size)
            self._sprites.begin_frame(zooming)
            self._paint(Canvas(self._layer, canvas.scale, canvas.skin, canvas.say), picture)
            self._shown = picture
        canvas.surface.blit(self._layer)

    def draw_carried(self, canvas: Canvas, picture: Picture, view: FRect) -> None:
        """Carried cards pass over the panels; their strings stay on the board."""
        carried = self._placed(picture, picture.carried)
        for card, placed in carried.items():
            canvas.shadow(placed.box.move(3, 6), 20)
            self._draw_card(canvas, picture, card, placed)
        tied = [name for name, s in picture.board.strings.items() if picture.carried & {*s.ends}]
        with canvas.clipped(view):
            hung = self._hung(canvas, picture, tied, self.cards | carried)
            self._draw_strings(canvas, picture, hung)
        for placed in carried.values():
            canvas.pin(placed.pin, 8 * strings.weight_at(placed.zoom))

    def draw_lit_string(self, canvas: Canvas, picture: Picture, name: str) -> None:
        hung = self.strings[name]
        canvas.line(hung.points, "selected", 8 * strings.weight_at(picture.viewport.zoom))
        canvas.fill(hung.tag.inflate(5, 5), "selected", 5)
        self._draw_strings(canvas, picture, {name: hung})

    def _paint(self, canvas: Canvas, picture: Picture) -> None:
        board, viewport = picture.board, picture.viewport
        draw_cork(canvas, viewport.to_screen((0, 0)), viewport.zoom)
        self.cards = self._placed(picture, board.pins.keys() - picture.carried)
        for card, placed in self.cards.items():
            if placed.box.inflate(60, 60).colliderect(canvas.box):
                self._draw_card(canvas, picture, card, placed)
        resting = [name for name, s in board.strings.items() if not picture.carried & {*s.ends}]
        self.strings = {}
        self.strings = self._hung(canvas, picture, resting, self.cards)
        self._draw_resting_strings(canvas, picture)
        for card, placed in self.cards.items():
            if card not in picture.faded_cards:
                canvas.pin(placed.pin, 8 * strings.weight_at(viewport.zoom))

    def _draw_resting_strings(self, canvas: Canvas, picture: Picture) -> None:
        if not self.strings:
            return
        faded = {n: hung for n, hung in self.strings.items() if n in picture.faded_strings}
        plain = {n: hung for n, hung in self.strings.items() if n not in faded}
        if faded:
            ghost = canvas.blank(canvas.box.size, canvas.scale)
            self._draw_strings(ghost, picture, faded)
            ghost.surface.set_alpha(_FADED)
            canvas.surface.blit(ghost.surface)
        shadows = canvas.blank(canvas.box.size, canvas.scale)
        for hung in plain.values():
            strings.draw_shadow(shadows, hung.points, strings.weight_at(picture.viewport.zoom))
        canvas.surface.blit(shadows.surface)
        self._draw_strings(canvas, picture, plain)

    def _placed(self, picture: Picture, cards: Iterable[str]) -> dict[str, Placed]:
        """Back to front. Cards overlap like roof tiles, so that every pin and title shows."""
        board, viewport = picture.board, picture.viewport
        placed = {}
        for card in cards:
            at = picture.places.get(card, (board.pins[card].x, board.pins[card].y))
            size = self.card(board, card).size
            placed[card] = Placed(viewport.to_screen(at), size, tilt_of(card), viewport.zoom)
        order = sorted(placed, key=lambda c: (c in picture.selected, placed[c].box.top, c))
        return {card: placed[card] for card in order}

    def _hung(
        self, canvas: Canvas, picture: Picture, names: list[str], cards: dict[str, Placed]
    ) -> dict[str, Hung]:
        lanes, weight = _lanes(picture.board), strings.weight_at(picture.viewport.zoom)
        tags = [hung.tag for hung in self.strings.values()]
        faces = [placed.box for placed in cards.values()]
        faces += [FRect(placed.pin - (14, 14), (28, 28)) for placed in cards.values()] * 4
        hung = {}
        for name in names:
            string = picture.board.strings[name]
            # Routing from the lesser end gives A to B and B to A the same pins and set of lanes.
            first, second = sorted(string.ends)
            points = routes.route(cards[first], cards[second], lanes[name])
            if first != string.source:
                points.reverse()
            tags.append(
                routes.tag_box(points, strings.tag_size(canvas, string, weight), tags, faces)
            )
            hung[name] = Hung(points, tags[-1])
        return hung

    def _draw_card(self, canvas: Canvas, picture: Picture, card: str, placed: Placed) -> None:
        if card in picture.reading or card in picture.selected:
            canvas.polygon(placed.corners(5.5), "ink")
            canvas.polygon(
                placed.corners(4.5), "reading" if card in picture.reading else "selected"
            )
            canvas.polygon(placed.corners(1), "ink")
        image = self._sprites.image(canvas, card, self.card(picture.board, card), placed.zoom)
        image.set_alpha(_FADED if card in picture.faded_cards else 255)
        canvas.place(image, placed.centre)
        if card not in picture.faded_cards:
            _draw_badges(canvas, placed, card in picture.unread, picture.board.pins[card].locked)

    def _draw_strings(self, canvas: Canvas, picture: Picture, hung: dict[str, Hung]) -> None:
        weight, tied = strings.weight_at(picture.viewport.zoom), picture.board.strings
        for name, string in hung.items():
            strings.draw_string(canvas, string.points, tied[name].kind, weight)
        for string in hung.values():
            canvas.pin(string.points[0], 6 * weight)
            canvas.pin(string.points[-1], 6 * weight)
        for name, string in hung.items():
            strings.draw_tag(canvas, string.tag, tied[name], weight)
            if name in picture.marks:
                strings.draw_mark(canvas, string.tag.topright, picture.marks[name])


def _draw_badges(canvas: Canvas, placed: Placed, unread: bool, locked: bool) -> None:
    weight, (width, height) = strings.weight_at(placed.zoom), placed.size
    if unread:
        word, style = canvas.say("board.unread"), Style("stamp", 11.5 * weight, "chalk")
        tab = FRect(0, 0, canvas.width_of(word, style) + 9 * weight, 16 * weight)
        tab.midright = placed.point((width / 2 - 6, -height / 2))
        canvas.fill(tab, "unread", 3)
        canvas.text(word, style, tab.center, "centre")
    if locked:
        at = placed.point((-width / 4 - 6, -height / 2))
        canvas.disc(at, 11 * weight, "desk")
        canvas.icon("lock", at, 15 * weight, "brass", 2.4)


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
