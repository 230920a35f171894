"""Painting the board: cork, cards, strings, pins and tags, in that order."""

from collections.abc import Iterable
from dataclasses import replace

from pygame import FRect, Vector2

from game.model.board import Board
from game.model.case import Dossier
from game.ui import strings
from game.ui.canvas import Canvas
from game.ui.cards import Card, card_of
from game.ui.hanging import Hanging, Hung
from game.ui.lettering import Style
from game.ui.picture import Picture
from game.ui.room import draw_cork, draw_lamplight
from game.ui.routes import Placed
from game.ui.sprites import Sprites, tilt_of
from game.ui.still import Still

_FADED = 62
_DIMMING = 0.075


class Corkboard:
    """All that is at rest is kept as a still; only what is carried is drawn every frame."""

    def __init__(self, dossier: Dossier) -> None:
        self.hanging = Hanging()
        self.learn(dossier)
        self._sprites = Sprites()
        self._still: Still | None = None
        self._shown: Picture | None = None
        self._hasty = False

    def learn(self, dossier: Dossier) -> None:
        """Call this when files are found."""
        self._printed = {card: card_of(dossier, Board(), card) for card in dossier.cards}
        self._dossier = dossier

    @property
    def blurred(self) -> bool:
        """Whether the board was painted in haste, and wants painting again."""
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
        still = self._still
        if still and still.surface.size != canvas.surface.size:
            still = None
        if still and picture == still.picture and not self.blurred:
            area = canvas.pixels(picture.view)
            canvas.surface.blit(still.surface, area, area)
        elif still and picture != self._shown and still.can_stand_in_for(picture):
            self._draw_moving(canvas, picture, still)
        else:
            self._draw_afresh(canvas, picture, zooming)
        self._shown = picture
        with canvas.clipped(picture.view):
            draw_lamplight(canvas, _DIMMING)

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

    def _draw_afresh(self, canvas: Canvas, picture: Picture, zooming: bool) -> None:
        self._hasty = zooming
        self._sprites.begin_frame(zooming)
        cards = self._placed(picture, picture.board.pins.keys() - picture.carried)
        lifted = set(picture.strings_of(picture.carried))
        resting = (name for name in picture.board.strings if name not in lifted)
        self.hanging = Hanging(cards, Hanging(cards).hang(canvas, picture, resting))
        self._paint(canvas, picture, picture.view)
        self._still = Still(canvas.surface.copy(), picture, self.hanging)

    def _draw_moving(self, canvas: Canvas, picture: Picture, still: Still) -> None:
        self._hasty = True
        self._sprites.begin_frame(zooming=True)
        self.hanging = Hanging(
            self._placed(picture, still.hanging.cards), still.strings_in(picture)
        )
        for bare in still.draw(canvas, picture):
            self._paint(canvas, picture, bare)

    def _placed(self, picture: Picture, cards: Iterable[str]) -> dict[str, Placed]:
        """Back to front. Cards overlap like roof tiles, so that every pin and title shows."""
        viewport, placed = picture.viewport, {}
        for card in cards:
            centre = viewport.to_screen(picture.place_of(card))
            size = self.card(picture.board, card).size
            placed[card] = Placed(centre, size, tilt_of(card), viewport.zoom)
        order = sorted(placed, key=lambda c: (c in picture.selected, placed[c].box.top, c))
        return {card: placed[card] for card in order}

    def _paint(self, canvas: Canvas, picture: Picture, area: FRect) -> None:
        viewport, near, hanging = picture.viewport, area.inflate(60, 60), self.hanging
        cards = {
            card: placed for card, placed in hanging.cards.items() if near.colliderect(placed.box)
        }
        hung = {name: string for name, string in hanging.strings.items() if string.crosses(near)}
        bright = {name: hung[name] for name in hung if name not in picture.faded_strings}
        with canvas.clipped(area):
            draw_cork(canvas, viewport.to_screen((0, 0)), viewport.zoom, self._hasty)
            for card, placed in cards.items():
                self._draw_card(canvas, picture, card, placed)
            _draw_faded(canvas, picture, {name: hung[name] for name in hung if name not in bright})
            strings.draw_shadows(canvas, [s.points for s in bright.values()], picture.weight)
            _draw_strings(canvas, picture, bright)
            for card, placed in cards.items():
                if card not in picture.faded_cards and hanging.card_at(placed.pin) in (card, None):
                    _draw_fittings(canvas, picture, card, placed)
            _draw_tags(canvas, picture, bright)

    def _draw_card(self, canvas: Canvas, picture: Picture, card: str, placed: Placed) -> None:
        image = self._sprites.image(canvas, card, self.card(picture.board, card), placed.zoom)
        image.set_alpha(_FADED if card in picture.faded_cards else 255)
        canvas.place(image, placed.centre)
        if card in picture.reading:
            canvas.border(placed.corners(-1.5), placed.corners(4.5), "reading")
        elif card in picture.selected:
            canvas.border(placed.corners(3), placed.corners(5.5), "selected")


def _draw_faded(canvas: Canvas, picture: Picture, hung: dict[str, Hung]) -> None:
    """Drawn in full, and then mostly covered again by what was there before."""
    if hung:
        area = canvas.surface.get_clip()
        before = canvas.surface.subsurface(area).copy()
        _draw_strings(canvas, picture, hung)
        _draw_tags(canvas, picture, hung)
        before.set_alpha(255 - _FADED)
        canvas.surface.blit(before, area)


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
    if card in picture.unfound:
        word, style = canvas.say("board.unfound"), Style("stamp", 11.5 * weight, "chalk")
        tab = FRect(0, 0, canvas.width_of(word, style) + 12 * weight, 18 * weight)
        tab.center = placed.point((0, height / 2))
        canvas.fill(tab, "unread", 3)
        canvas.text(word, style, tab.center, "centre")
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
