"""The shape of the tree. What may import what is in pyproject.toml."""

import tomllib
from collections import Counter

from game.assets import CHECKOUT
from game.scenes.core.scene_stack import Scene
from tests.scenes.every_screen.test_tour import scenes_under
from tests.support.screens import load_every_screen


def test_no_folder_holds_more_modules_than_a_reader_can_take_in():
    modules = (path for top in ("game", "tests") for path in (CHECKOUT / top).rglob("[!_]*.py"))
    counts = Counter(path.parent.relative_to(CHECKOUT).as_posix() for path in modules)

    assert counts["game/model"]
    assert {folder: count for folder, count in counts.items() if count > 22} == {}


def test_import_linter_knows_every_screen_that_fills_the_window():
    load_every_screen()
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    contracts = project["tool"]["importlinter"]["contracts"]
    (listed,) = (
        each["modules"] for each in contracts if each["name"] == "No screen imports another"
    )

    screens = {scene.__module__ for scene in scenes_under(Scene) if scene.covers}

    assert "game.scenes.board.scene" in screens
    assert {name for name in screens if name.startswith("game.scenes.")} <= set(listed)
