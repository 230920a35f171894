"""Each kind of card has its own stationery. The trimmings keep to the margins, clear of text."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.model.board import CardKind
from game.ui.canvas import Canvas
from game.ui.lettering import Style

_FACES: dict[CardKind, tuple[str, float]] = {
    "diary": ("hand", 1.08),
    "message": ("typed", 0.92),
    "note": ("hand", 1.15),
    "person": ("hand", 1.15),
    "place": ("hand", 1.15),
    "object": ("hand", 1.15),
}


def writing(kind: CardKind, size: float) -> Style:
    """How this kind of card is written. Each face is sized to read like the others."""
    face, ratio = _FACES.get(kind, ("book", 1))
    return Style(face, size * ratio, "ink_blue" if face == "hand" else "ink", 1.36 / ratio)


def draw_paper(canvas: Canvas, box: FRect, kind: CardKind) -> None:
    canvas.paper(box, kind)
    with canvas.clipped(box):
        _TRIMMINGS.get(kind, _plain)(canvas, box, f"{kind}_trim")


def _plain(canvas: Canvas, box: FRect, trim: str) -> None:
    canvas.fill(FRect(box.x, box.y, box.width, 14), "wash")


def _statement_form(canvas: Canvas, box: FRect, trim: str) -> None:
    for x in (5, 8.5):
        canvas.fill(FRect(box.x + x, box.y, 1.2, box.height), trim)


def _torn_from_a_binding(canvas: Canvas, box: FRect, trim: str) -> None:
    for y in _steps(box.top + 12, box.bottom - 6, 16):
        canvas.disc((box.x + 6, y), 2.8, trim)
        canvas.fill(FRect(box.x, y - 1, 5, 2), trim)


def _airmail(canvas: Canvas, box: FRect, trim: str) -> None:
    for number, x in enumerate(_steps(box.left - 8, box.right, 22)):
        for y in (box.top, box.bottom - 6):
            stripe = [(x + 5, y), (x + 18, y), (x + 13, y + 6), (x, y + 6)]
            canvas.polygon(stripe, trim if number % 2 else "ink_red")


def _window_bar(canvas: Canvas, box: FRect, trim: str) -> None:
    canvas.fill(FRect(box.x, box.y, box.width, 11), trim)
    for x in (16, 25, 34):
        canvas.disc((box.x + x, box.y + 5.5), 2.4, "email")


def _perforated(canvas: Canvas, box: FRect, trim: str) -> None:
    for x in _steps(box.left + 4, box.right - 4, 11):
        for y in (box.top + 4, box.bottom - 6):
            canvas.fill(FRect(x, y, 6, 2), trim)


def _ledger(canvas: Canvas, box: FRect, trim: str) -> None:
    canvas.fill(FRect(box.x, box.y, 8, box.height), trim)
    for y in _steps(box.top + 10, box.bottom - 8, 20):
        canvas.fill(FRect(box.x + 3, y, 2, 8), "log")


def _official(canvas: Canvas, box: FRect, trim: str) -> None:
    canvas.outline(box.inflate(-8, -8), trim, width=1.6)


def _steps(start: float, end: float, step: float) -> Iterator[float]:
    return (start + step * i for i in range(int((end - start) / step) + 1))


_TRIMMINGS: dict[CardKind, Callable[[Canvas, FRect, str], None]] = {
    "character": lambda canvas, box, trim: None,
    "interview": _statement_form,
    "diary": _torn_from_a_binding,
    "letter": _airmail,
    "email": _window_bar,
    "message": _perforated,
    "log": _ledger,
    "report": _official,
}
