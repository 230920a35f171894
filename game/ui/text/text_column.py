"""Text that flows down a page, and a page that scrolls when it must."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect, Surface, Vector2

from game.ui.gfx.canvas import Align, Canvas
from game.ui.gfx.dry_canvas import DryCanvas
from game.ui.text.fonts import BODY, CAPTION, Style
from game.ui.widgets.controls import Control

_WHEEL_STEP = 48
_MARGIN = 28  # How much shows beyond a control that is scrolled into view.


class Column:
    def __init__(self, canvas: Canvas, box: FRect) -> None:
        self.canvas = canvas
        self.x, self.y, self.width = box.x, box.y, box.width

    def write(self, text: str, style: Style = BODY, gap: float = 8, align: Align = "left") -> None:
        self.y += self.canvas.paragraph(text, style, (self.x, self.y), self.width, align) + gap

    def caption(self, text: str) -> None:
        self.write(text.upper(), CAPTION, gap=2)
        self.canvas.rule(self.x, self.y, self.width)
        self.y += 9

    def take(self, height: float, gap: float = 8) -> FRect:
        box = FRect(self.x, self.y, self.width, height)
        self.y += height + gap
        return box


def flow_height(canvas: Canvas, width: float, write: Callable[[Column], object]) -> float:
    """How tall something would be, found by writing it where nobody sees."""
    unseen = DryCanvas(Surface((1, 1)), canvas.scale, canvas.skin, canvas.say)
    column = Column(unseen, FRect(0, 0, width, 0))
    write(column)
    return column.y


class Scroll:
    """How far a page is scrolled. Its bar stands just outside the page, on the right."""

    def __init__(self, name: str = "page") -> None:
        self.name = name
        self.offset = 0.0
        self._spare = 0.0
        self._box = FRect()

    @contextmanager
    def page(self, canvas: Canvas, box: FRect) -> Iterator[Column]:
        canvas.offer(Control(f"page:{self.name}", box, wheel=self.turn))
        column = Column(canvas, box.move(0, -self.offset))
        self._box, outer, first = box, canvas.pages, len(canvas.stops)
        canvas.pages = (*outer, self)
        with canvas.clipped(box.inflate(16, 0)):
            yield column
        canvas.pages = outer
        # The gap after the last thing written is not worth scrolling for.
        spare = column.y + self.offset - box.bottom
        self._spare = spare if spare > 12 else 0.0
        self._move_to(self.offset)
        if self._spare:
            self._draw_bar(canvas, box)
            inside = canvas.stops[first:]
            del canvas.stops[first:]
            canvas.stop(Control(f"page:{self.name}", box.inflate(8, 0), key=self.key))
            canvas.stops += inside

    def reveal(self, box: FRect) -> FRect:
        before, margin = self.offset, min(_MARGIN, max(0.0, self._box.height - box.height) / 2)
        above, below = box.top - margin - self._box.top, box.bottom + margin - self._box.bottom
        self._move_to(before + min(above, max(0.0, below)))
        return box.move(0, before - self.offset)

    def key(self, chord: str) -> bool:
        """An arrow at the end of the page is left to move the focus on."""
        before, leaf = self.offset, 0.85 * self._box.height
        steps = {"up": -_WHEEL_STEP, "down": _WHEEL_STEP, "page up": -leaf, "page down": leaf}
        steps |= {"home": -self._spare, "end": self._spare}
        self._move_to(before + steps.get(chord, 0))
        return self.offset != before

    def _draw_bar(self, canvas: Canvas, box: FRect) -> None:
        track = FRect(box.right + 7, box.y, 5, box.height)
        length = max(24.0, box.height**2 / (box.height + self._spare))
        top = track.y + (track.height - length) * self.offset / self._spare
        drag = partial(self._drag, track, length)
        lit = canvas.offer(Control(f"bar:{self.name}", track.inflate(10, 0), drag=drag))
        canvas.fill(track, "wash", 2)
        canvas.fill(FRect(track.x, top, 5, length), "ink_red" if lit else "brass_dark", 2)

    def turn(self, notches: float) -> None:
        self._move_to(self.offset - notches * _WHEEL_STEP)

    def _drag(self, track: FRect, length: float, pointer: Vector2) -> None:
        share = (pointer.y - track.y - length / 2) / max(1.0, track.height - length)
        self._move_to(share * self._spare)

    def _move_to(self, offset: float) -> None:
        self.offset = min(max(offset, 0.0), self._spare)


def split(box: FRect, count: int, gap: float = 10) -> list[FRect]:
    """Equal boxes, side by side."""
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + i * (width + gap), box.y, width, box.height) for i in range(count)]
