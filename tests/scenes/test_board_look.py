"""What the board shows as it moves, what it keeps from frame to frame, and its pictures."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import Vector2

from game.assets import ASSETS
from game.ui.canvas import Canvas
from game.ui.corkboard import Corkboard
from game.ui.decor import draw_ground, draw_surround


def at_rest(player):
    player.settle()
    player.wait_until(lambda: not player.frame(0))


def blank(player, size=(1280, 720)):
    return Canvas(pygame.Surface(size), 1, player.game.skin, player.stage.say)


def pixels(canvas):
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def test_a_carried_card_lifts_and_its_string_swings_and_comes_to_rest(player):
    player.tie("4", "nora", "clears")
    assert player.desk.motion.sways
    at_rest(player)
    grip = player.card("nora")

    player.down(grip)
    for step in range(1, 10):
        player.move(grip + Vector2(8 * step, 0))
    motion = player.desk.motion
    assert motion.lifts == {"nora": 1}
    assert motion.sways["string-1"] != (0, 0)

    player.up(grip + Vector2(72, 0))
    at_rest(player)
    assert (motion.lifts, motion.sways) == ({}, {})


def test_with_reduced_motion_everything_is_in_its_place_at_once(player):
    player.prefer(reduced_motion=True)
    player.tie("4", "nora", "clears")

    player.press("t")

    picture = player.desk.picture({})
    assert (picture.aloft, picture.loose, player.desk.lookout.moving) == (set(), set(), False)


def test_a_board_repainted_in_parts_looks_like_one_painted_whole(player):
    player.tie("4", "nora", "contradicts")
    player.drag(player.card("nora"), player.card("1") + Vector2(30, 30))
    player.click(player.card("8"))
    player.drag(player.cork(), player.cork() + Vector2(140, -90))
    at_rest(player)
    kept, fresh, picture = blank(player), blank(player), player.desk.picture({})

    player.desk.corkboard.draw(kept, picture, zooming=False)
    Corkboard(player.desk.dossier).draw(fresh, picture, zooming=False)

    assert (np.abs(pixels(kept) - pixels(fresh)).max(axis=2) > 40).sum() < 100


def test_each_theme_has_a_board_of_its_own_and_any_other_has_the_plain_one(player):
    def board_of(theme):
        canvas = blank(player, (500, 400))
        draw_ground(canvas, theme, Vector2(), 0.5)
        draw_surround(canvas, theme, canvas.box)
        return pixels(canvas).tobytes()

    themes = [folder.name for folder in (ASSETS / "themes").iterdir()]

    assert len({board_of(theme) for theme in [*themes, "mars"]}) == len(themes) + 1
    assert board_of("mars") == board_of("venus")


def test_in_the_smallest_window_tools_keep_apart_and_the_rest_are_under_more(inquirer):
    player = inquirer
    player.prefer(text_size=200)
    player.press("up")
    tools = [control.box for control in player.controls.values() if control.tip]
    assert all(pygame.FRect(0, 0, 640, 360).contains(box) for box in tools)
    assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(tools, 2))
    assert "lock" not in player.controls

    player.press("l")
    assert player.match.board.pins[player.desk.focus].locked
    player.click("more")
    player.click("unlock")

    assert not player.match.board.pins[player.desk.focus].locked


def test_search_and_question_show_only_in_a_case_that_has_them(player):
    assert not {"search_rooms", "question"} & player.controls.keys()


@pytest.fixture
def pictures(tmp_path):
    return tmp_path / "pictures"


def test_the_whole_board_is_saved_as_a_picture_and_never_over_another(player, pictures):
    player.press("mod+shift+s")
    player.press("mod+shift+s")

    first, second = sorted(pictures.rglob("*.png"), key=lambda path: path.stat().st_mtime)
    across = [pin.x for pin in player.match.board.pins.values()]
    assert pygame.image.load(first).width > 1.5 * (max(across) - min(across))
    assert player.toasts == [f"The board is in {second}"]


def test_a_picture_that_cannot_be_saved_says_why(player, pictures):
    pictures.write_text("a file where the folder should be")

    player.press("mod+shift+s")

    (warning,) = player.toasts
    assert str(pictures) in warning
    assert "Not a directory" in warning


def test_the_code_is_copied_or_the_player_is_told_why_not(player, alcyon, monkeypatch):
    player.press("mod+shift+c")
    assert pygame.scrap.get_text() == alcyon.code

    def refuse(text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    player.press("mod+shift+c")
    assert player.sees("Nothing could be copied: no clipboard")
