"""Small notes over everything else: a control's tooltip, and a passing remark."""

from pygame import FRect

from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import Style
from game.ui.widgets import shortcuts
from game.ui.widgets.controls import Control

_TIP = Style("book", 14, "chalk", 1.35)
_KEYS = Style("stamp", 12, "brass")
_REMARK = Style("book", 16, "chalk")


def draw_tooltip(canvas: Canvas, control: Control) -> None:
    keys = shortcuts.written(control.name, canvas.say)
    width = min(300, canvas.width_of(control.tip, _TIP) + 2)
    beside = canvas.width_of(keys, _KEYS) + 14 if keys else 0
    box = FRect(0, 0, width + beside + 20, canvas.height_of(control.tip, _TIP, width) + 14)
    box.midtop = (control.box.centerx, control.box.bottom + 8)
    if control.tip_beside:
        box.midright = (control.box.left - 12, control.box.centery)
    elif box.bottom > canvas.box.bottom - 4:
        box.bottom = control.box.top - 8
    box.clamp_ip(canvas.box.inflate(-8, -8))
    _slate(canvas, box)
    canvas.paragraph(control.tip, _TIP, (box.x + 10, box.y + 7), width)
    canvas.text(keys, _KEYS, (box.right - 10, box.y + 7 + _TIP.line / 2), "right")


def draw_remark(canvas: Canvas, text: str) -> None:
    width = min(620, canvas.box.width - 60, canvas.width_of(text, _REMARK) + 2)
    box = FRect(0, 0, width + 36, canvas.height_of(text, _REMARK, width) + 18)
    box.midbottom = (canvas.box.centerx, canvas.box.bottom - 70)
    _slate(canvas, box)
    canvas.paragraph(text, _REMARK, (box.x + 18, box.y + 9), width, "centre")


def _slate(canvas: Canvas, box: FRect) -> None:
    canvas.cover([canvas.pixels(box.inflate(28, 28))])
    canvas.shadow(box, 8)
    canvas.fill(box, "desk", 5)
    canvas.outline(box, "brass_dark", 5)
