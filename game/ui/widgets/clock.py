"""The clock: a dial and its figures, always in the same place."""

import math

from pygame import FRect, Vector2

from game.model.match import Shared
from game.ui.gfx.backdrop import BAR
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import Style
from game.ui.widgets.controls import Control

_FIGURES = Style("stamp", 21, "chalk")
_STATE = Style("label", 10.5, "chalk_soft")


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(abs(seconds)), 60)
    return f"{minutes}:{rest:02}"


def figures(match: Shared) -> str:
    """A clock that cannot run out counts up."""
    if match.remaining < 0:
        return f"+{duration(match.remaining)}"
    return duration(math.ceil(match.remaining) if match.timed else match.elapsed)


def clock_box(canvas: Canvas) -> FRect:
    return FRect(canvas.box.right - 362, 6, 134, BAR - 12)


def draw_clock(canvas: Canvas, match: Shared, stopped: bool = False) -> None:
    from game.rules.clock import is_late  # The menu writes durations, and needs no rules.

    box = clock_box(canvas)
    tip = canvas.say("clock.timed" if match.timed else "clock.untimed")
    canvas.offer(Control("clock", box, tip=tip))
    canvas.fill(box, "desk", 5)
    canvas.outline(box, "brass_dark", 5)
    spent = min(1.0, int(match.elapsed) / match.length)  # It moves when the figures do.
    _draw_dial(canvas, Vector2(box.x + 23, box.centery), spent)
    running = "overtime" if match.remaining < 0 else "left" if match.timed else "harmless"
    state = "paused" if match.paused else "stopped" if stopped else running
    style = _FIGURES.coloured("alarm") if match.timed and is_late(match) else _FIGURES
    canvas.text(figures(match), style, (box.x + 86, box.y + 15), "centre")
    canvas.text(canvas.say(f"clock.{state}"), _STATE, (box.x + 86, box.y + 32), "centre", 92)


def _draw_dial(canvas: Canvas, centre: Vector2, spent: float) -> None:
    canvas.disc(centre, 16, "brass")
    canvas.disc(centre, 13.5, "paper")
    rim = [centre + Vector2(0, -12).rotate(360 * spent * step / 24) for step in range(25)]
    canvas.polygon([centre, *rim], "ink_red")
    for hour in range(0, 360, 90):
        canvas.line([centre + Vector2(0, out).rotate(hour) for out in (10, 13)], "ink")
    canvas.line([centre, rim[-1]], "ink", 1.6)
    canvas.disc(centre, 2, "ink")
