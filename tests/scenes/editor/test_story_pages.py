import pygame
import pytest
from msgspec.structs import replace

from game.authoring.scripts import scripted
from game.authoring.story.doubts import sentences_of
from game.authoring.times import read_time
from game.model.board import Board
from game.scenes.editor.draft_session import DraftSession
from game.scenes.editor.open_draft import open_copy
from game.scenes.menu.briefing import BriefingScene
from game.ui.documents.stationery import stationery_of
from game.ui.gfx.surface_cache import surfaces
from tests.authoring.own_pictures import BLUE, RED, flag, saved
from tests.scenes.author import Author
from tests.support.example_case import pm
from tests.support.example_inquiry import example_inquiry


@pytest.fixture
def author(launch, monkeypatch):
    monkeypatch.setattr(DraftSession, "check", lambda draft: None)  # The solver reads none of this.
    author = Author(launch())
    open_copy(author.stack, example_inquiry())
    author.frame()
    return author


def drop(author, path, data):
    path.write_bytes(data)
    author.send(pygame.DROPFILE, file=str(path))


def play(author, launch):
    """No fact has changed, so the proof stands."""
    return Author(launch(case=replace(scripted(author.case), solution=example_inquiry().solution)))


def colour_at(point):
    return pygame.display.get_surface().get_at([round(side) for side in point])[:3]


@pytest.mark.painted
def test_a_dropped_picture_becomes_a_room_that_can_be_searched(author, launch, tmp_path):
    author.click("part_plan", "entry:yard")
    drop(author, tmp_path / "yard.png", saved(flag(), "PNG")[:90])
    assert author.sees("yard.png is cut short or damaged.")
    author.click("done")
    drop(author, tmp_path / "yard.png", saved(flag(), "PNG"))
    author.write("room_text", "A red wall and a blue one.")

    bin_ = author.controls["hotspot:yard-dustbin"].box
    author.drag(bin_.center, (bin_.centerx + 300, bin_.centery - 150))
    dragged = author.case.looks["yard"].hotspots["yard-dustbin"]
    author.click("thing:yard-dustbin")
    author.press("up")
    author.press("shift+right")
    left, top, width, height = dragged
    assert author.case.looks["yard"].hotspots == {
        "yard-dustbin": (left, top - 20, width + 20, height)
    }

    player = play(author, launch)
    player.click("search_rooms", "go_to:yard")
    spot = player.controls["spot:yard-dustbin"].box
    assert colour_at(spot.center) == pytest.approx(BLUE, abs=8)
    assert colour_at((400, 400)) == pytest.approx(RED, abs=8)
    player.frame(0.5)
    player.click("describe_room")
    assert player.sees("A red wall and a blue one.")
    player.click("search_on", "spot:yard-dustbin")
    assert "yard-dustbin" in player.match.searched


def test_a_drawn_room_shows_what_its_author_put_there_to_look_at(author, launch):
    author.click("part_scenes", "entry:yard", "add_sight")
    author.answer("the old thing")
    author.write("sight_text:sight-1", "Africa is worn away.")
    author.click("redraw:sight-1")
    author.answer("globe")

    player = play(author, launch)
    player.click("search_rooms", "go_to:yard")
    player.frame(0.5)
    player.click("sight:sight-1")

    assert player.stack.top.view.set.drawings["sight:sight-1"].endswith(".globe")
    assert player.sees("THE OLD THING Africa is worn away.")


def test_people_say_what_was_written_for_them(author, launch):
    lie = sentences_of(author.case, "tom")[0]
    shown = next(f.id for f in author.case.files if not f.found and f.id != "2" and not f.author)
    author.click("part_talk", "entry:tom")
    author.write("answer:work", "I count other people’s money.")
    author.click("leaf:confrontations", "add_confrontation", f"option:{shown}")
    author.click("breaks:1", "option:1")
    author.write("admits:1", "You have me there.")
    author.click("leaf:rumours", "add_rumour")
    author.write(f"rumour_text:{len(author.case.rumours) - 1}", "They say he ran.")
    assert [(r.suspect, r.text) for r in author.case.rumours][-1] == ("tom", "They say he ran.")
    assert author.case.scripts["tom"].admissions[1].against == lie

    player = play(author, launch)
    player.press("q")
    player.click("talk_to:tom", "put:work")

    assert player.match.chats["tom"][-1].text == "I count other people’s money."


def test_an_evening_is_proposed_spoilt_by_hand_and_mended(author):
    author.click("part_evening", "propose_evening")
    assert author.sees("The case has a reconstruction and a re-enactment.")

    author.click("whose:ida", "add_stay", "in_room:office")
    for box, typed in (("start", "half past four"), ("end", "midnight")):
        author.write(box, typed)
    author.click("set_down")

    stays = [(s.room, s.start, s.end) for s in author.case.evening.stays if s.person == "ida"]
    assert stays == [("office", pm("4.30"), 24 * 60)]
    assert author.sees("Ida Marlowe did not do it, but is in")
    author.click("fit_evening")
    assert author.sees("IT FITS")


def test_a_long_text_does_not_crowd_every_other_picture_out_of_the_cache(author):
    author.click("part_files", "entry:3")
    surfaces.clear()

    author.write("words:3", "A line.\n" * 100)

    assert max(picture.height for picture in surfaces.values()) < 1500


def test_the_buttons_for_a_group_have_names_and_no_ids(author):
    author.click("part_files", "entry:3", "add_fact", "kind:members")
    author.answer("the night staff")

    assert author.sees("CHOOSE ALL WHO BELONG Ida Marlowe")


@pytest.mark.parametrize(
    ("typed", "minute"), [("noon", 12 * 60), ("half past four", pm("4.30")), ("midnight", 24 * 60)]
)
def test_a_time_may_be_typed_in_words(typed, minute):
    assert read_time(typed, example_inquiry(), pm("9.00")) == minute


def test_a_briefing_sends_nobody_looking_when_nothing_is_hidden(launch):
    case = replace(example_inquiry(), difficulty="hard")
    in_view = replace(case, files=tuple(replace(file, found=None) for file in case.files))

    for dealt, hides in ((case, True), (in_view, False)):
        player = launch(case=dealt)
        player.stack.push(BriefingScene(player.stack, player.stack.session))
        assert player.sees("Not every file is on the board.") == hides


@pytest.mark.parametrize(
    ("setting", "title", "year"),
    [
        ("Oxford, spring 1895.", "A note", 1895),
        ("Oxford, 1895", "Letter of 1871", 1871),
        ("Oxford, 1895", "Cabin 1904", 1895),
        ("A debt of £1895", "A note", None),
    ],
)
def test_a_file_is_stamped_with_the_year_of_its_case(setting, title, year):
    case = example_inquiry()
    file = replace(case.files[0], title=title)
    case = replace(case, plot=replace(case.plot, setting=setting), files=(file,))

    assert stationery_of(case, Board(), file.id).year == (year or case.characters[0].look.year)
