"""What the board shows as it moves, what it keeps from frame to frame, and its pictures."""

from itertools import combinations, count
from unittest.mock import patch

import numpy as np
import pygame
import pytest
from pygame import Vector2

from game.generator.themes import loading
from game.model.board import Filters
from game.rules import moves
from game.scenes.board.bars.cached_panel import CachedPanel
from game.ui.board.corkboard import Corkboard
from game.ui.board.poster import poster
from game.ui.board.steps import run
from game.ui.board.theme_decor import draw_surround, drawing_ground
from game.ui.gfx.canvas import Canvas
from tests.support.example_inquiry import example_inquiry
from tests.support.players import next_inquiry


def at_rest(player):
    player.settle()
    player.wait_until(lambda: not player.frame(0))


def blank(player, size=(1280, 720)):
    return Canvas(pygame.Surface(size), 1, player.game.skin, player.stack.say)


def pixels(canvas):
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def blemishes(player):
    """How many pixels of the board differ from one that is painted whole."""
    kept, fresh, render_state = blank(player), blank(player), player.board_state.render_state({})
    player.board_state.corkboard.draw(kept, render_state, zooming=False)
    Corkboard(player.board_state.dossier).draw(fresh, render_state, zooming=False)
    return (np.abs(pixels(kept) - pixels(fresh)).max(axis=2) > 40).sum()


def test_a_carried_card_lifts_and_its_string_swings_and_comes_to_rest(player):
    player.tie("4", "nora", "clears")
    assert player.board_state.motion.sways
    at_rest(player)
    grip = player.card("nora")

    player.down(grip)
    for step in range(1, 10):
        player.move(grip + Vector2(8 * step, 0))
    motion = player.board_state.motion
    assert motion.lifts == {"nora": 1}
    assert motion.sways["string-1"] != (0, 0)

    player.up(grip + Vector2(72, 0))
    at_rest(player)
    assert (motion.lifts, motion.sways) == ({}, {})


def test_with_reduced_motion_everything_is_in_its_place_at_once(player):
    player.prefer(reduced_motion=True)
    player.tie("4", "nora", "clears")

    player.press("t")

    render_state = player.board_state.render_state({})
    assert (
        render_state.moving_cards,
        render_state.moving_strings,
        player.board_state.camera_control.moving,
    ) == (
        set(),
        set(),
        False,
    )


@pytest.mark.painted
def test_a_board_panned_far_and_back_in_haste_ends_as_sharp_as_one_painted_whole(player):
    player.tie("4", "nora", "motive")
    player.wheel(player.card("4"), 5)
    at_rest(player)
    player.board_state.corkboard.clock = count().__next__  # Every frame is late at once.
    for by in ((-700, 260), (-400, -90), (1050, -200)):
        player.board_state.camera_control.nudge(by)
        player.settle()
    assert player.board_state.corkboard.blurred

    while player.board_state.corkboard.blurred:
        player.frame(0)

    assert blemishes(player) < 100


def test_a_card_held_at_the_edge_slides_the_board_along(player):
    before, view = player.match.board.pins["nora"], player.board_state.camera_control.view
    edge = Vector2(view.right - 8, view.centery)
    in_view = player.board_state.camera_control.viewport.showing(view)

    player.down(player.card("nora"))
    player.move(edge)
    player.wait(1.5, step=0.1)
    player.up(edge)

    assert before.x < in_view.right < player.match.board.pins["nora"].x - 500


def test_a_found_file_flies_in_and_lands_in_view(inquirer):
    player, before = inquirer, set(inquirer.match.board.pins)
    player.click("search_rooms")
    player.stack.session.play(next_inquiry(example_inquiry(), before))
    player.click("to_board")
    (found,) = set(player.match.board.pins) - before
    assert found in player.board_state.render_state({}).moving_cards

    player.wait(3, step=0.25)

    assert not player.board_state.render_state({}).moving_cards
    assert player.board_state.camera_control.view.contains(
        player.board_state.hit_map.cards[found].box
    )


def test_a_crowded_board_is_tidied_while_the_window_goes_on_and_is_one_step_to_undo(player):
    for number in range(70):
        player.board_state.play(
            moves.PinNote("note", "?", 300 * (number % 35) - 5000, number // 35 * 300)
        )
    muddle = player.match.board

    player.press("t")
    assert player.match.board is muddle
    player.wait_until(lambda: player.match.board is not muddle)

    assert max(abs(pin.x) for pin in player.match.board.pins.values()) < 2000
    player.press("mod+z")
    assert player.match.board == muddle


@pytest.mark.painted
def test_the_bars_and_the_reader_never_show_what_is_no_longer_so(player):
    player.prefer(reduced_motion=True)
    player.board_state.corkboard.clock = lambda: 0  # No frame is late.
    note = player.pin_note("Who had the key?")
    player.click(player.card(note))
    player.move(player.cork())
    player.written()  # The dial is painted only once a second.
    for move in (moves.EditNote(note, "place", "The hall"), moves.Undo(), moves.Undo()):
        player.board_state.play(move)
        player.stack.stale = True
        player.frame(0)

        assert is_up_to_date(player)


@pytest.mark.painted
@pytest.mark.parametrize("still", [True, False])
def test_the_clock_and_the_notifications_go_on_beneath_a_carried_card(player, still):
    player.prefer(reduced_motion=still)
    player.board_state.corkboard.clock = lambda: 0
    player.click("hint")
    player.click("yes_hint")
    start, edge = player.card("ida"), player.board_state.camera_control.view.midleft
    player.down(start)
    for at in (
        start + pygame.Vector2(40, 10),
        start + pygame.Vector2(90, 60),
        (edge[0] + 5, edge[1]),
    ):
        player.move(at)
        for seconds in (1, 1, 30):
            player.frame(seconds)

            assert player.stack.top.gesture.carried.keys() == {"ida"}
            assert is_up_to_date(player)


def test_the_board_stays_put_until_a_carried_card_has_lingered_at_its_edge(player):
    player.resize((1920, 1080))  # A pixel is then no whole number of points.
    player.settle()
    camera_control, start = player.board_state.camera_control, player.card("ida")
    before = camera_control.viewport
    player.down(start)
    for step in range(1, 9):
        player.move(start + pygame.Vector2(7 * step, 5 * step))
        player.frame(0.1)
    player.move((camera_control.view.left + 5, camera_control.view.centery))
    player.frame(0.1)
    assert camera_control.viewport == before

    player.wait(1, step=0.1)
    assert camera_control.viewport.camera.x < before.camera.x - 100


def is_up_to_date(player):
    kept = pygame.image.tobytes(pygame.display.get_surface(), "RGB")
    with patch.object(CachedPanel, "draw", lambda panel, canvas, box, state, afresh: afresh()):
        player.stack.stale = True
        player.frame(0)
    return pygame.image.tobytes(pygame.display.get_surface(), "RGB") == kept


def test_a_notification_leaves_the_filter_in_reach(player):
    player.stack.session.filter(Filters(text="the"))
    player.click("hint")
    player.click("yes_hint")
    player.settle()

    player.click("clear_filters")

    assert not player.stack.session.viewpoint.filters.active


@pytest.mark.painted
def test_each_theme_has_a_board_of_its_own_and_any_other_has_the_plain_one(player):
    def board_of(theme):
        canvas = blank(player, (500, 400))
        run(drawing_ground(canvas, theme, Vector2(), 0.5, [canvas.surface.get_rect()]))
        draw_surround(canvas, theme, canvas.box)
        return pixels(canvas).tobytes()

    themes = [each.id for each in loading.themes(None).values() if not each.art_of]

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
    assert player.match.board.pins[player.board_state.focus].locked
    player.click("more")
    player.click("unlock")

    assert not player.match.board.pins[player.board_state.focus].locked


def test_search_and_question_show_only_in_a_case_that_has_them(player):
    assert not {"search_rooms", "question"} & player.controls.keys()


@pytest.fixture
def pictures(tmp_path):
    return tmp_path / "pictures"


def save_a_picture(player):
    before = player.toasts
    player.press("mod+shift+s")
    player.wait_until(lambda: player.toasts != before)


@pytest.mark.painted
def test_the_whole_board_is_saved_as_a_picture_and_never_over_another(player, pictures):
    for _ in range(2):
        save_a_picture(player)

    first, second = sorted(pictures.rglob("*.png"), key=lambda path: path.stat().st_mtime)
    across = [pin.x for pin in player.match.board.pins.values()]
    saved, whole = (
        pygame.image.load(first),
        poster(blank(player), player.board_state.dossier, player.match.board),
    )
    assert saved.width > max(across) - min(across)
    assert pygame.image.tobytes(saved, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert player.toasts == [f"The board is in {second}"]


def test_a_picture_that_cannot_be_saved_says_why(player, pictures):
    pictures.write_text("a file where the folder should be")

    save_a_picture(player)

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
