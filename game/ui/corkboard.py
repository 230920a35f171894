"""Painting the board: cork, cards, strings, pins and tags, in that order."""

from collections.abc import Iterable
from dataclasses import replace

from pygame import FRect, Surface, Vector2

from game.model.board import Board
from game.model.case import Dossier
from game.ui import strings
from game.ui.canvas import Canvas
from game.ui.cards import Card, card_of
from game.ui.hanging import Hanging, Hung
from game.ui.lettering import Style
from game.ui.picture import Picture
from game.ui.room import draw_cork
from game.ui.routes import Placed
from game.ui.sprites import Sprites, tilt_of

_FADED = 62


class Corkboard:
    """All that is at rest is kept as one layer; only what is carried is drawn every frame."""

    def __init__(self, dossier: Dossier) -> None:
        self.hanging = Hanging()
        self._printed = {card: card_of(dossier, Board(), card) for card in dossier.cards}
        self._dossier = dossier
        self._sprites = Sprites()
        self._layer = Surface((0, 0))
        self._shown: Picture | None = None
        self._hasty = False

    @property
    def blurred(self) -> bool:
        """Whether the layer was painted in haste, and wants painting again."""
        return self._hasty or self._sprites.blurred

    def card(self, board: Board, card: str) -> Card:
        return self._printed.get(card) or card_of(self._dossier, board, card)

    def bounds(self, board: Board, cards: Iterable[str]) -> list[FRect]:
        """In board units."""
        sized = ((board.pins[card], Vector2(self.card(board, card).size)) for card in cards)
        return [FRect((pin.x, pin.y) - size / 2, size) for pin, size in sized]

    def draw(self, canvas: Canvas, picture: Picture, zooming: bool) -> None:
        resting = {c: at for c, at in picture.places.items() if c not in picture.carried}
        picture = replace(picture, places=resting)
        if self._layer.size != canvas.surface.size:
            self._layer, self._shown = Surface(canvas.surface.size), None
        if picture != self._shown or self.blurred:
            self._hasty = zooming
            self._sprites.begin_frame(zooming)
            self._arrange(canvas, picture)
            layer = Canvas(self._layer, canvas.scale, canvas.skin, canvas.say)
            with layer.clipped(picture.view):
                self._paint(layer, picture)
            self._shown = picture
        area = canvas.pixels(picture.view)
        canvas.surface.blit(self._layer, area, area)

    def draw_carried(self, canvas: Canvas, picture: Picture) -> None:
        """Carried cards pass over the panels; their strings stay on the board."""
        carried = self._placed(picture, picture.carried)
        for card, placed in carried.items():
            canvas.shadow(placed.box.move(3, 6), 20)
            self._draw_card(canvas, picture, card, placed)
        everything = Hanging(self.hanging.cards | carried, self.hanging.strings)
        hung = everything.hang(canvas, picture, picture.strings_of(picture.carried))
        with canvas.clipped(picture.view):
            _draw_strings(canvas, picture, hung)
            _draw_tags(canvas, picture, hung)
        for card, placed in carried.items():
            _draw_fittings(canvas, picture, card, placed)

    def draw_lit_string(self, canvas: Canvas, picture: Picture, name: str) -> None:
        hung = self.hanging.strings[name]
        canvas.line(hung.points, "selected", 8 * picture.weight)
        _draw_strings(canvas, picture, {name: hung})
        canvas.fill(hung.tag.inflate(5, 5), "selected", 5)
        _draw_tags(canvas, picture, {name: hung})

    def draw_raised(self, canvas: Canvas, picture: Picture, card: str) -> None:
        """Bring a card out from under the strings that cross it, and light up its own."""
        placed, hung = self.hanging.cards[card], self.hanging.strings
        bright = {name: hung[name] for name in hung if name not in picture.faded_strings}
        own = {name: string for name, string in bright.items() if card in string.ends}
        self._draw_card(canvas, replace(picture, faded_cards=frozenset()), card, placed)
        for string in own.values():
            canvas.line(string.points, "selected", 6.5 * picture.weight)
        _draw_strings(canvas, picture, own)
        _draw_fittings(canvas, picture, card, placed)
        near = placed.box.inflate(40, 40)
        covered = {name: string for name, string in bright.items() if string.tag.colliderect(near)}
        _draw_tags(canvas, picture, covered | own)

    def _arrange(self, canvas: Canvas, picture: Picture) -> None:
        cards = self._placed(picture, picture.board.pins.keys() - picture.carried)
        before = self._shown
        if before and _layout_of(before) == _layout_of(picture):
            by = picture.viewport.to_screen((0, 0)) - before.viewport.to_screen((0, 0))
            hung = {name: string.shifted(by) for name, string in self.hanging.strings.items()}
        else:
            lifted = set(picture.strings_of(picture.carried))
            resting = (name for name in picture.board.strings if name not in lifted)
            hung = Hanging(cards).hang(canvas, picture, resting)
        self.hanging = Hanging(cards, hung)

    def _placed(self, picture: Picture, cards: Iterable[str]) -> dict[str, Placed]:
        """Back to front. Cards overlap like roof tiles, so that every pin and title shows."""
        viewport, placed = picture.viewport, {}
        for card in cards:
            centre = viewport.to_screen(picture.place_of(card))
            size = self.card(picture.board, card).size
            placed[card] = Placed(centre, size, tilt_of(card), viewport.zoom)
        order = sorted(placed, key=lambda c: (c in picture.selected, placed[c].box.top, c))
        return {card: placed[card] for card in order}

    def _paint(self, canvas: Canvas, picture: Picture) -> None:
        viewport, near = picture.viewport, picture.view.inflate(60, 60)
        draw_cork(canvas, viewport.to_screen((0, 0)), viewport.zoom, self._hasty)
        cards = {
            c: placed for c, placed in self.hanging.cards.items() if near.colliderect(placed.box)
        }
        for card, placed in cards.items():
            self._draw_card(canvas, picture, card, placed)
        hung = self.hanging.strings
        bright = {name: hung[name] for name in hung if name not in picture.faded_strings}
        _draw_faded(canvas, picture, {name: hung[name] for name in hung if name not in bright})
        _draw_shadows(canvas, picture, bright)
        _draw_strings(canvas, picture, bright)
        for card, placed in cards.items():
            if card not in picture.faded_cards and self.hanging.card_at(placed.pin) in (card, None):
                _draw_fittings(canvas, picture, card, placed)
        _draw_tags(canvas, picture, bright)

    def _draw_card(self, canvas: Canvas, picture: Picture, card: str, placed: Placed) -> None:
        image = self._sprites.image(canvas, card, self.card(picture.board, card), placed.zoom)
        image.set_alpha(_FADED if card in picture.faded_cards else 255)
        canvas.place(image, placed.centre)
        if card in picture.reading:
            canvas.border(placed.corners(1), placed.corners(5), "reading")
        elif card in picture.selected:
            canvas.border(placed.corners(3), placed.corners(5.5), "selected")


def _layout_of(picture: Picture) -> tuple[object, ...]:
    """What the strings' shapes depend on. Panning is not part of it."""
    return picture.board, picture.places, picture.carried, picture.viewport.zoom


def _draw_faded(canvas: Canvas, picture: Picture, hung: dict[str, Hung]) -> None:
    if hung:
        ghost = canvas.blank(picture.view.bottomright, canvas.scale)
        _draw_strings(ghost, picture, hung)
        _draw_tags(ghost, picture, hung)
        ghost.surface.set_alpha(_FADED)
        canvas.surface.blit(ghost.surface)


def _draw_shadows(canvas: Canvas, picture: Picture, hung: dict[str, Hung]) -> None:
    if hung:
        shadows = canvas.blank(picture.view.bottomright, canvas.scale)
        for string in hung.values():
            strings.draw_shadow(shadows, string.points, picture.weight)
        canvas.surface.blit(shadows.surface)


def _draw_strings(canvas: Canvas, picture: Picture, hung: dict[str, Hung]) -> None:
    for name, string in hung.items():
        strings.draw_string(canvas, string.points, picture.board.strings[name].kind, picture.weight)
    for pin in {(pin.x, pin.y) for string in hung.values() for _, pin in string.pins}:
        canvas.pin(pin, 6 * picture.weight)


def _draw_tags(canvas: Canvas, picture: Picture, hung: dict[str, Hung]) -> None:
    for name, string in hung.items():
        strings.draw_tag(canvas, string.tag, picture.board.strings[name], picture.weight)
        if name in picture.marks:
            strings.draw_mark(canvas, string.tag.topright, picture.marks[name])


def _draw_fittings(canvas: Canvas, picture: Picture, card: str, placed: Placed) -> None:
    """A card's pin and badges, which strings must not hide."""
    weight, (width, height) = picture.weight, placed.size
    canvas.pin(placed.pin, 8 * weight)
    if card in picture.unread:
        word, style = canvas.say("board.unread"), Style("stamp", 11.5 * weight, "chalk")
        tab = FRect(0, 0, canvas.width_of(word, style) + 9 * weight, 16 * weight)
        tab.midright = placed.point((width / 2 - 14, -height / 2))
        canvas.fill(tab, "unread", 3)
        canvas.text(word, style, tab.center, "centre")
    if picture.board.pins[card].locked:
        at = placed.point((-width / 4 - 6, -height / 2))
        canvas.disc(at, 11 * weight, "desk")
        canvas.icon("lock", at, 15 * weight, "brass", 2.4)
