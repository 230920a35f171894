import pygame
from pygame import FRect, Surface

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.dry_canvas import DryCanvas
from game.ui.gfx.skin import Skin
from game.ui.text.fonts import BODY
from game.ui.text.text_column import Column
from game.ui.text.translations import Words
from game.ui.widgets.buttons import button


def laid_out(kind):
    pygame.font.init()
    canvas = kind(Surface((300, 300)), 1.5, Skin(), Words())
    column = Column(canvas, FRect(0, 0, 150, 0))
    column.caption("The lamp")
    column.write("It was lit at nine, and out by ten.\nNobody saw who did it.")
    button(canvas, column.take(30), "cancel", None)
    widths = [canvas.text("Who had the key?", BODY, (0, 0), width=room) for room in (None, 60)]
    return (column.y, widths, canvas.controls), any(canvas.surface.get_buffer().raw)


def test_a_dry_canvas_puts_things_where_a_real_one_does_and_paints_nothing():
    (real, painted), (dry, marked) = laid_out(Canvas), laid_out(DryCanvas)

    assert dry == real
    assert painted and not marked
