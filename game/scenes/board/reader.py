"""The panel beside the board: one card or two to read, and an index in whatever room is left."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.rules.moves import Open
from game.scenes.board.desk import Desk
from game.scenes.board.index import Index
from game.scenes.board.note_editor import NoteEditor
from game.scenes.board.string_editor import NewString
from game.ui.buttons import button, icon_button
from game.ui.canvas import Canvas
from game.ui.column import Scroll, split
from game.ui.controls import Action, Control
from game.ui.papers import writing
from game.ui.room import BAR
from game.ui.sheets import draw_heading, sheet_height

NARROW = 420
_WIDE = (700, 780)
_PAD = 9
_JOIN = 28  # The height of the button between two sheets.
_SIZES = (17, 16, 15)
_LEAST_INDEX = 120


@dataclass(frozen=True)
class _Layout:
    width: float
    size: float
    heights: tuple[float, ...]
    beside: bool = False


class Reader:
    """Two cards are stacked when both fit whole. If not, the panel widens to set them abreast."""

    def __init__(self, desk: Desk, trail_string: Callable[[str], None]) -> None:
        self.desk = desk
        self._trail_string = trail_string
        self._index = Index(desk)
        self._scrolls: dict[str, Scroll] = {}

    def width(self, canvas: Canvas) -> float:
        return self._layout(canvas).width if self.desk.reader_shown else 0

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        if not self.desk.reader_shown:
            return
        canvas.offer(Control("reader", panel))
        canvas.fill(panel, "desk")
        cards, layout = self.desk.open_cards, self._layout(canvas)
        self._scrolls = {card: self._scrolls.get(card) or Scroll(card) for card in cards}
        room = panel.inflate(-2 * _PAD, -2 * _PAD)
        if layout.beside:
            room.height -= _JOIN + _PAD
            for card, box in zip(cards, split(room, 2, _PAD), strict=True):
                self._draw_sheet(canvas, box, card, layout.size)
            self._draw_join(canvas, FRect(room.x, room.bottom + _PAD, room.width, _JOIN))
            return
        top = room.y
        for card, height in zip(cards, layout.heights, strict=True):
            if top > room.y:
                self._draw_join(canvas, FRect(room.x, top - 4, room.width, _JOIN))
                top += _JOIN + 1
            self._draw_sheet(canvas, FRect(room.x, top, room.width, height), card, layout.size)
            top += height + _PAD
        if room.bottom - top >= _LEAST_INDEX:
            self._index.draw(canvas, FRect(room.x, top, room.width, room.bottom - top))

    def _layout(self, canvas: Canvas) -> _Layout:
        cards = [self.desk.card(card) for card in self.desk.open_cards]
        whole = canvas.box.height - 2 * BAR - 2 * _PAD
        room = whole - (_JOIN + _PAD + 1) * (len(cards) > 1)
        for size in _SIZES:
            heights = [sheet_height(canvas, card, NARROW - 2 * _PAD, size) for card in cards]
            if sum(heights) <= room:
                spare = room - sum(heights)
                share = spare / len(cards) if cards and spare < _LEAST_INDEX + _PAD else 0
                return _Layout(NARROW, size, tuple(height + share for height in heights))
        if len(cards) == 1:
            return _Layout(NARROW, _SIZES[-1], (whole,))
        choices = [_Layout(width, size, (), True) for width in _WIDE for size in _SIZES]
        for choice in choices:
            width = (choice.width - 3 * _PAD) / 2
            if all(sheet_height(canvas, card, width, choice.size) <= room for card in cards):
                return choice
        return choices[-1]

    def _draw_sheet(self, canvas: Canvas, box: FRect, name: str, size: float) -> None:
        card = self.desk.card(name)
        with self._scrolls[name].page(canvas, draw_heading(canvas, box, card)) as column:
            column.write(card.text, writing(card.kind, size), 0)
        for number, (action, icon, press) in enumerate(self._sheet_actions(name)):
            centre = (box.right - 24 - 27 * number, box.y + 22)
            icon_button(canvas, centre, f"{action}:{name}", icon, press)

    def _sheet_actions(self, card: str) -> list[tuple[str, str, Action]]:
        desk = self.desk
        actions: list[tuple[str, str, Action]] = [
            ("put_away", "close", partial(self._put_away, card)),
            ("locate", "locate", partial(desk.show, [card])),
            ("tie_from", "tie", partial(self._trail_string, card)),
        ]
        if card in desk.board.notes:
            actions.append(("edit", "edit", lambda: desk.stage.push(NoteEditor(desk, note=card))))
        return actions

    def _draw_join(self, canvas: Canvas, box: FRect) -> None:
        desk = self.desk
        first, second = desk.open_cards
        tie, swap = split(box, 2, _PAD)
        at = Vector2(desk.lookout.view.right - 230, box.centery)
        button(
            canvas, tie, "tie_these", lambda: desk.stage.push(NewString(desk, second, first, at))
        )
        button(canvas, swap, "swap", partial(desk.play, Open((second, first))))

    def _put_away(self, card: str) -> None:
        self.desk.comparing = False
        self.desk.play(Open(tuple(other for other in self.desk.open_cards if other != card)))
