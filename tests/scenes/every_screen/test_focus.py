import pygame
import pytest
from pygame import FRect

from game.scenes.core.popup import MessagePopup, Popup, with_foot
from game.scenes.core.scene_stack import Scene
from game.ui.text.text_column import Scroll
from game.ui.widgets.buttons import button, button_row
from game.ui.widgets.fields import Field
from game.ui.widgets.switches import slider


class Form(Popup):
    """One of each kind of control, on a page that is too long for its sheet."""

    def __init__(self, stack):
        super().__init__(stack)
        self.scroll, self.pressed, self.level = Scroll(), [], 50
        self.field = Field("words")

    def draw(self, canvas):
        body, foot = with_foot(self.sheet(canvas, "Form", 400, 300))
        with self.scroll.page(canvas, body) as column:
            self.field.place(canvas, column.take(40))
            slider(canvas, column.take(30), "level", self.level, range(0, 101, 10), self._set)
            for row in range(20):
                press = None if row == 1 else lambda row=row: self.pressed.append(row)
                button(canvas, column.take(40), f"row:{row}", press, label=f"Row {row}")
        button_row(canvas, foot, [("done", self.close, "dark")])

    def _set(self, level):
        self.level = level


@pytest.fixture
def filling(launch):
    player = launch()
    player.stack.push(form := Form(player.stack))
    player.frame()
    return player, form


def test_tab_walks_the_controls_that_are_on_and_shift_tab_walks_back(filling):
    player, _ = filling
    reached = []

    for chord in ("tab", "tab", "tab", "shift+tab"):
        player.press(chord)
        reached.append(player.focus)

    assert reached == ["level", "row:0", "row:2", "row:0"]


def test_enter_presses_the_focused_control_and_otherwise_keeps_its_shortcut(filling):
    player, form = filling

    player.use("row:0")
    player.press("space")
    assert (form.pressed, form.field.value) == ([0, 0], "")

    player.tab_to("words")
    player.press("return")
    assert player.screen == "MenuScene"


def test_a_control_beyond_the_page_is_scrolled_into_view(filling):
    player, form = filling
    assert "row:19" not in player.controls

    player.use("row:19")

    assert player.controls["row:19"].box.height == 40
    assert form.pressed == [19]


def test_page_keys_scroll_with_nothing_focused(filling):
    player, _ = filling

    player.press("page down")
    assert "row:0" not in player.controls

    player.press("page up")
    assert "row:0" in player.controls


def test_arrows_step_a_slider_and_follow_a_list_past_the_edge_of_its_page(filling):
    player, form = filling
    player.tab_to("level")

    for chord in ("right", "right", "left", *["down"] * 19):
        player.press(chord)

    assert (form.level, player.focus) == (60, "row:19")


def test_a_letter_goes_to_the_entry_wherever_the_focus_is(filling):
    player, form = filling
    player.tab_to("row:3")

    player.type("no way")

    assert (form.field.value, form.pressed) == ("no way", [])


@pytest.mark.painted
def test_the_focus_is_ringed_explained_and_back_where_it_was_after_a_popup(launch):
    player = launch()
    player.tab_to("new_case")
    player.stack.push(MessagePopup(player.stack, "A word", "with you"))
    player.press("escape")
    player.wait(1)

    box = player.controls["new_case"].box
    beside = (round(box.left - 2), round(box.centery))
    ring = pygame.display.get_surface().get_at(beside)
    assert tuple(ring) == pytest.approx(player.game.skin["focus"], abs=12)
    assert player.sees(player.controls["new_case"].tip)


@pytest.mark.parametrize(
    ("window", "points"), [((1280, 720), (640, 360)), ((1000, 900), (640, 576))]
)
def test_the_largest_text_doubles_everything(launch, window, points):
    boxes = []

    class Blank(Scene):
        def draw(self, canvas):
            boxes.append(canvas.box)

    player = launch(size=window)
    player.stack.push(Blank(player.stack))
    player.prefer(text_size=200)

    assert boxes[-1] == FRect((0, 0), points)


def test_a_file_dropped_during_a_match_is_turned_away(player):
    player.send(pygame.DROPFILE, file="case.json")

    assert player.sees("Go back to the menu to open a file.")


@pytest.mark.parametrize(("seconds", "steps"), [(0.03, 3), (0.5, 1)])
def test_a_held_key_repeats_but_not_because_a_frame_was_slow(launch, seconds, steps):
    player, tab = launch(), {"key": pygame.K_TAB, "mod": 0, "unicode": ""}
    player.send(pygame.KEYDOWN, **tab)

    player.game.frame([pygame.Event(pygame.KEYDOWN, **tab)] * 2, seconds)

    assert player.focus == player.stack.focus.stops[steps - 1].control.name
