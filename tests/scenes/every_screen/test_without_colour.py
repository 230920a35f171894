"""Nothing is told by colour alone: states still differ when their colours say nothing."""

from itertools import count

import pygame
import pytest
from pygame import FRect, Vector2

from game.model.board import String
from game.ui.board import strings
from game.ui.board.geometry.proportions import THREAD
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.skin import Skin
from game.ui.text.translations import Words
from game.ui.widgets.buttons import button, chip
from game.ui.widgets.switches import tabs, toggle

pytestmark = pytest.mark.painted

BOX = FRect(10, 10, 200, 36)
KINDS = ("clears", "contradicts", "motive", "own")
EITHER = (True, False)


class Colourless(Skin):
    """Whatever is asked for, it gives black and white by turns."""

    def __init__(self):
        super().__init__()
        self._turns = count()

    def __getitem__(self, name):
        return (255, 255, 255, 255) if next(self._turns) % 2 else (0, 0, 0, 255)


def a_string(canvas, kind):
    strings.draw_string(canvas, [Vector2(BOX.midleft), Vector2(BOX.midright)], kind, 1)


def a_tag(canvas, kind):
    strings.draw_tag(canvas, BOX, String(source="a", target="b", kind=kind), 1)


def a_tag_on_a_crowded_board(canvas, kind):
    strings.draw_tag(canvas, BOX, String(source="a", target="b", kind=kind), THREAD)


def a_mark_at_the_ending(canvas, mark):
    strings.draw_mark(canvas, BOX.center, mark)


def a_button(canvas, live):
    button(canvas, BOX, "save", print if live else None)


def a_chip(canvas, on):
    chip(canvas, BOX, "kind", "Diary", "diary", on, print)


def a_toggle(canvas, on):
    toggle(canvas, BOX, "rumours", on, print, "Rumours")


def a_tab(canvas, on):
    tabs(canvas, BOX, "tab", {"keys": "Keys"}, "keys" if on else "", print)


def only_recoloured(canvas, colour):
    canvas.fill(BOX, colour)


@pytest.fixture(autouse=True)
def window(launch):
    launch()


def pictures(draw, states):
    canvases = {s: Canvas(pygame.Surface((220, 56)), 1, Colourless(), Words()) for s in states}
    for state, canvas in canvases.items():
        canvas.surface.fill("grey50")
        draw(canvas, state)
    return {pygame.image.tobytes(canvas.surface, "RGB") for canvas in canvases.values()}


@pytest.mark.parametrize(
    ("draw", "states"),
    [
        *((draw, KINDS) for draw in (a_string, a_tag, a_tag_on_a_crowded_board)),
        (a_mark_at_the_ending, ("sound", "mistaken", "withdrawn", "neutral")),
        *((draw, EITHER) for draw in (a_button, a_chip, a_toggle, a_tab)),
    ],
)
def test_each_state_has_a_shape_of_its_own(draw, states):
    assert len(pictures(draw, states)) == len(states)


def test_a_change_of_colour_alone_would_not_pass():
    assert len(pictures(only_recoloured, ("ink_red", "ink_green"))) == 1
