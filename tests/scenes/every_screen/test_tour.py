"""What holds for every screen: it can be read, worked by keyboard, and left to stand."""

import importlib
import pkgutil
from itertools import cycle

import pygame
import pytest
from pygame import FRect

import game.scenes
from game.app.quitting import save_work
from game.scenes.core.scene_stack import Scene
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.skin import skins
from game.ui.text.fonts import BODY
from game.ui.text.translations import languages
from game.ui.widgets.shortcuts import SHORTCUTS
from tests.pictures import DOCS
from tests.scenes.legibility import Proofreader
from tests.scenes.tour import LEGS, tour
from tests.scenes.visitor import visiting

pytestmark = pytest.mark.painted

# At 200%, a window of 1280x720 has the least room that there can be: 640x360 points.
# Every screen is seen there and at 100%, while the skins and languages take turns by leg.
# tests/benchmarks/faults/looks.py has every skin with every language at every size.
*OTHER_SKINS, LAST_SKIN = skins()
LOOKS = [(tuple(OTHER_SKINS), tuple(languages()), 200), ((LAST_SKIN,), tuple(languages()), 100)]
# The panel lists all that is on the plan, a close-up has buttons, and any key hurries the verdict.
REACHED_ANOTHER_WAY = ("room", "tag", "behind", "picture", "hurry")
SHOWING_PROGRESS = {"inventing", "accusation-waiting", "table-hearing"}


def scenes_under(kind):
    """Those that no other is built on."""
    below = [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return set().union(*map(scenes_under, below)) if below else {kind}


def out_of_the_keyboards_reach(visitor):
    reached = {stop.control.name for stop in visitor.stack.focus.stops} | set(SHORTCUTS)
    pressed = {name for name, control in visitor.controls.items() if control.press}
    return {name for name in pressed - reached if name.partition(":")[0] not in REACHED_ANOTHER_WAY}


def in_turn(visitor, worn, spoken):
    for leg, skin, language in zip(LEGS, cycle(worn), cycle(spoken)):
        visitor.stack.home()
        visitor.stack.prefer(skin=skin, language=language)
        yield from tour(visitor, [leg])


@pytest.mark.parametrize(
    ("worn", "spoken", "text_size"),
    LOOKS,
    ids=lambda part: "+".join(part) if isinstance(part, tuple) else None,
)
def test_every_screen_can_be_read_worked_by_keyboard_and_left_to_stand(
    tmp_path, worn, spoken, text_size
):
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        importlib.import_module(module.name)
    faults, unseen, names = {}, scenes_under(Scene), set()

    with (
        visiting(tmp_path, text_size=text_size) as visitor,
        Proofreader().watching() as reader,
    ):
        for name in in_turn(visitor, worn, spoken):
            found = [f"no key: {control}" for control in out_of_the_keyboards_reach(visitor)]
            if name not in SHOWING_PROGRESS and all(visitor.frame() for _ in range(8)):
                found.append(f"{name} is never at rest")
            visitor.leaf_through()
            assert save_work(visitor.stack) == "", "The window may be closed on any screen."
            found += reader.take()
            faults = dict.fromkeys(found, name) | faults
            unseen.discard(type(visitor.stack.top))
            names.add(name)

    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())
    assert unseen == set(), "Add these to tour.py."
    assert names >= set(DOCS.values())
    assert reader.lines_read > 3000


def faint(canvas, words):
    canvas.text(words, BODY.coloured("paper_dark"), (20, 20))


def running_off_its_paper(canvas, words):
    canvas.fill(FRect(120, 0, 500, 40), "desk")
    canvas.text(words, BODY, (20, 20))


def off_the_window(canvas, words):
    canvas.text(words, BODY, (canvas.box.right - 40, 20))


def squeezed(canvas, words):
    canvas.label(words, BODY, FRect(0, 0, 90, 16))


def written_twice(canvas, words):
    for y in (20, 26):
        canvas.text(words, BODY, (20, y))


@pytest.mark.parametrize(
    ("write", "fault"),
    [
        (faint, "faint"),
        (running_off_its_paper, "faint"),
        (off_the_window, "clipped"),
        (squeezed, "cut short"),
        (written_twice, "overlaps"),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(launch, write, fault):
    game = launch().game
    canvas = Canvas(pygame.display.get_surface(), 1, game.skin, game.stack.say)
    canvas.paper(canvas.box)

    with Proofreader().watching() as reader:
        write(canvas, canvas.say("title.tagline"))

    assert any(found.startswith(fault) for found in reader.take())
