"""A file opened in the panel beside a plan or a chat."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.cards import Card
from game.ui.column import Scroll
from game.ui.panel import draw_file
from game.ui.sheets import sheet_height

_LOW = 300
_SMALL_PRINT = 14


def draw_open_file(canvas: Canvas, room: FRect, card: Card, scroll: Scroll) -> float:
    """Returns where it ends. In a low room the heading scrolls away too, to bare the text."""
    if room.height >= _LOW:
        return draw_file(canvas, room, card, scroll).bottom
    with scroll.page(canvas, FRect(room.topleft, (room.width - 4, room.height))) as column:
        sheet = column.take(sheet_height(canvas, card, column.width, _SMALL_PRINT) + 6, 0)
        draw_file(canvas, sheet, card, Scroll("whole_file"))
    return min(room.bottom, room.y + sheet.height)
