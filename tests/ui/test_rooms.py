import tomllib
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.assets import ASSETS
from game.generator.codes import Code
from game.generator.lines import DRAWING
from game.generator.pipeline import draft_for
from game.generator.prose.whole_case import write_case
from game.generator.streams import Streams
from game.generator.themes import themes
from game.generator.themes.loading import load_theme
from game.model.inquiry import Furniture, Spot
from game.model.picture import Panel
from game.ui.rooms import kit
from game.ui.rooms.briefs import brief_of, can_draw
from game.ui.rooms.building import build
from game.ui.rooms.close_up import drawn
from game.ui.rooms.kit import kit_of
from game.ui.rooms.room import Room
from game.ui.rooms.script import reference
from game.ui.rooms.shots import shots_of
from tests import sweeps
from tests.contact_sheets import faults_of
from tests.support.example_inquiry import example_inquiry
from tests.support.reach import out_of_reach


@pytest.fixture(autouse=True)
def lettering():
    pygame.font.init()


def each_culprits_case(theme, seed):
    code = Code(theme, "medium", seed)
    draft = draft_for(load_theme(theme), code)
    return [write_case(draft, culprit, code, Streams(str(code))) for culprit in draft.turns]


def lines_in(table):
    for value in table.values() if isinstance(table, dict) else table:
        if isinstance(value, dict | list):
            yield from lines_in(value)
        elif isinstance(value, str):
            yield value


@pytest.mark.parametrize("theme", kit.themes())
def test_every_part_and_room_can_be_drawn(theme):
    assert [*faults_of(theme, lambda rooms: sweeps.sample(rooms, 4))] == []


def test_every_kind_of_furniture_has_a_part():
    assert set(Furniture.__args__) <= kit_of("shared").parts.keys()


@pytest.mark.parametrize("theme", themes())
def test_every_drawing_in_a_themes_words_can_be_drawn(theme):
    files = (ASSETS / "themes" / theme).rglob("*.toml")
    lines = (line for file in files for line in lines_in(tomllib.loads(file.read_text("utf-8"))))
    drawings = {drawing for line in lines for drawing in DRAWING.findall(line)}
    own = kit_of(theme)

    assert [each for each in drawings if "{" not in each and not can_draw(own, each)] == []


@pytest.mark.parametrize("theme", themes())
def test_rooms_are_the_same_whoever_did_it_and_all_in_them_can_be_clicked(theme):
    first, *others = cases = each_culprits_case(theme, 3)

    assert [*out_of_reach(first)] == []
    for room in first.plan.rooms:
        assert {brief_of(other, room) for other in others} == {brief_of(first, room)}
    for case in cases:
        assert not any("[[" in file.text for file in case.files)
        assert all(len(shots_of(case, file)) == len(file.picture) for file in case.files)
    assert len({tuple(bool(file.picture) for file in case.files) for case in cases}) == 1


def test_a_case_with_no_pictures_of_its_own_has_a_body_at_the_scene():
    case = example_inquiry()

    assert "body" in dict(brief_of(case, case.plot.scene).things).values()
    assert [*out_of_reach(case)] == []


def test_a_room_with_too_much_in_it_is_still_drawn():
    case = example_inquiry()
    spots = [
        Spot(id=f"s{n}", room="yard", kind="vehicle", name="a van", nothing="") for n in range(60)
    ]
    crowded = replace(case, plan=replace(case.plan, spots=tuple(spots)))

    assert 5 < len(Room(brief_of(crowded, "yard")).painted((320, 180)).sprites) < 60


@pytest.mark.parametrize(
    "drawing",
    [
        "",
        "no_such_part",
        "../shared.desk size=nan",
        "desk size=1e9",
        'desk wood="/><path',
        "put_straight what=put_straight",
        "dial time=teatime",
    ],
)
def test_a_drawing_that_makes_no_sense_leaves_the_words(drawing):
    case = example_inquiry()
    file = replace(case.files[0], picture=(Panel(drawing=drawing),))

    assert shots_of(case, file) == ()


@pytest.mark.parametrize("size", ["0", "-1", "9999", "9999 wide=9999 tall=9999", ".0001"])
def test_a_thing_of_an_absurd_size_does_no_harm(size):
    case, drawing = example_inquiry(), f"wall_clock size={size}"
    odd = replace(case, plot=replace(case.plot, picture=(Panel(drawing=drawing),)))

    assert "office-desk" in Room(brief_of(odd, "office")).painted((320, 180)).sprites
    assert drawn(kit_of("shared"), drawing, (80, 60), {}).size == (80, 60)


def test_a_picture_goes_when_its_words_do():
    case = example_inquiry()
    file = replace(case.files[0], text="A vase.", picture=(Panel(drawing="vase", text="A vase."),))

    assert len(shots_of(case, file)) == 1
    assert shots_of(case, replace(file, text="No vase.")) == ()


def test_a_close_up_shows_the_colour_that_it_is_given():
    def above_the_cut(drawing):
        return drawn(kit_of("manor"), drawing, (200, 150), {}).get_at((100, 85))

    red = above_the_cut("rope_end under=green over=red")
    green = above_the_cut("rope_end under=red over=green")

    assert red.r > 2 * red.g
    assert green.g > 1.5 * green.r


def test_a_flag_may_have_the_name_of_a_colour():
    manor = kit_of("manor")
    plain, green = (
        build(manor, each, manor.sample(), Random(0))
        for each in ("dog_blanket", "dog_blanket green")
    )

    assert len(plain.points) < len(green.points)


def test_a_setting_may_have_several_words():
    assert reference("rope frayed under=cigar ash over=snuff") == (
        "rope",
        {"frayed": "yes", "under": "cigar ash", "over": "snuff"},
    )


def lettered(theme, drawing, **names):
    """The height of each piece of lettering, by its words."""
    own = kit_of(theme)
    figure = build(own, drawing, own.sample() | names, Random(0))
    marks = (mark for layer in figure.layers for mark in layer.marks if mark.kind == "text")
    return {
        mark.commands.split(" ", 1)[1]: abs(
            figure.points[mark.first + 2][1] - figure.points[mark.first][1]
        )
        for mark in marks
    }


@pytest.mark.parametrize(
    ("theme", "drawing"),
    [("manor", "money_bags"), ("manor", "tariff"), ("liner", "mailbag"), ("liner", "till")],
)
def test_british_money_and_initials_are_not_left_in_a_spanish_room(theme, drawing):
    english, spanish = lettered(theme, drawing), lettered(theme, drawing, language="es")

    assert english
    assert not english.keys() & spanish.keys()


def test_a_longer_translation_is_lettered_smaller():
    english = lettered("liner", "jar_marked_leeches")["LEECHES"]
    spanish = lettered("liner", "jar_marked_leeches", language="es")["SANGUIJUELAS"]

    assert spanish * len("SANGUIJUELAS") == pytest.approx(english * len("LEECHES"))
