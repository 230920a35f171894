"""Stamps and the notebook, at the window."""

import pygame
import pytest
from msgspec.structs import replace

from game.rules.board.headings import heading, quoted
from game.scenes.accusation import faces
from tests.support.example_case import example_case

ALIBI = "I was in the hall from 9.10 to 9.40."
SIGHTING = "Nora went by at 9.15, and again at 9.50."


def with_statement(launch, **more):
    """At the board, with Ida's statement open."""
    case = example_case()
    text = f"Good evening. {ALIBI} {SIGHTING}"
    files = [replace(file, text=text) if file.id == "12" else file for file in case.files]
    player = launch(case=replace(case, files=(*files,)), **more)
    player.board_state.read("12")
    player.stack.stale = True
    player.frame()
    return player, text


def written(player):
    board_state, grammar = player.board_state, player.stack.say.grammar
    return [
        (
            e.person,
            heading(e.column, 12, grammar),
            e.basis,
            e.source and quoted(board_state.dossier, e.source),
        )
        for e in player.match.board.entries.values()
    ]


def middle(player, control):
    return player.controls[control].box.center


def test_sentences_are_dragged_in_and_lead_back_to_their_file(launch):
    player, text = with_statement(launch)
    player.click("notebook")

    player.drag(
        middle(player, f"mention:12:{text.index('9.10')}"), middle(player, "square:ida:new")
    )
    player.drag(
        middle(player, f"mention:12:{text.index('Nora')}"), middle(player, "square:nora:new")
    )
    player.click("heading:1")
    assert written(player) == [
        ("ida", "9.10–9.40", "said", ALIBI),
        ("nora", "9.50", "seen", SIGHTING),
    ]

    player.click("put_away:12")
    player.click("entry:entry-1")
    assert player.match.open_cards == ("12",)
    assert quoted(player.board_state.dossier, player.board_state.marker.passage) == ALIBI

    player.drag(middle(player, "entry:entry-2"), middle(player, "square:tom:0"))
    assert written(player)[1] == ("tom", "9.10–9.40", "seen", SIGHTING)


def test_the_keyboard_alone_fills_a_square_even_where_the_file_covers_the_board(launch):
    player, _ = with_statement(launch)
    player.prefer(text_size=200)

    for key in ("k", "down", "shift+h", "return"):
        player.press(key)
    player.use("entry_maybe")
    assert written(player) == [("ida", "9.10–9.40", "said", ALIBI)]
    assert player.match.board.entries["entry-1"].answer == "maybe"

    player.press("delete")
    assert written(player) == []
    player.press("mod+z")
    assert len(written(player)) == 1


def test_a_column_of_ones_own_and_a_stamp_are_there_next_time(launch, player):
    for control in ("notebook", "stamp:tom", "notebook_page:marks", "add_column"):
        player.click(control)
    player.type("<b>peg")
    player.press("return")
    player.click("square:ida:0")
    player.click("reword")
    player.type("third")
    player.press("return")
    player.close_window()

    player = launch(resume=True)
    player.click("notebook")
    player.click("notebook_page:marks")

    assert player.sees("<b>peg") and player.sees("third")
    assert player.match.board.stamps == {"tom": "cleared"}


def test_a_tool_for_the_cork_shuts_the_notebook_and_so_does_escape(player):
    for key in ("t", "escape"):
        player.press("y")
        assert "square:ida:new" in player.controls
        player.press(key)
        assert (player.screen, "square:ida:new" in player.controls) == ("BoardScene", False)


@pytest.mark.painted
def test_a_stamp_shows_on_the_card_and_in_the_accusation(player, monkeypatch):
    def look():
        player.settle()
        box = player.board_state.hit_map.cards["ida"].box
        return pygame.image.tobytes(pygame.display.get_surface().subsurface(box), "RGB")

    player.prefer(reduced_motion=True)
    player.click(player.card("ida"))
    player.move(player.cork())
    looks = [look()]
    for _ in range(4):
        player.press("z")
        looks.append(look())
    assert len(set(looks[:3])) == 3
    assert looks[3:] == looks[:2]

    stamped = set()
    monkeypatch.setattr(faces, "stamp_photo", lambda canvas, box, stamp: stamped.add(stamp))
    player.click("accuse")
    assert stamped == {"cleared"}
