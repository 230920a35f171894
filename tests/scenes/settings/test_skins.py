from typing import get_args

import pygame
import pytest

from game.model.board import CardKind, StringKind
from game.ui.gfx.skin import Skin, skins
from tests.scenes.legibility import LEAST, contrast

INKS = ("ink", "ink_soft", "ink_faint", "ink_red", "ink_green", "ink_blue")


def members(kind):
    return [kind] if isinstance(kind, str) else [m for a in get_args(kind) for m in members(a)]


def test_there_are_four_skins_and_each_has_a_board_of_its_own():
    boards = {name: Skin(name).board for name in skins()}

    assert boards == {"cork": "cork", "blue": "blueprint", "dark": "felt", "white": "enamel"}


@pytest.mark.parametrize("name", skins())
def test_every_ink_has_its_contrast_on_every_ground_that_it_is_meant_for(name):
    skin, kinds = Skin(name), members(CardKind)
    pairs = [(ink, k) for k in kinds for ink in ("ink", "ink_soft", "ink_blue", f"{k}_trim")]
    pairs += [(f"{kind}_text", f"{kind}_tag") for kind in members(StringKind)]
    pairs += [(ink, paper) for ink in INKS for paper in ("paper", "paper_light", "paper_dark")]
    chalks = ("chalk", "chalk_soft", "chalk_faint", "brass", "alarm")
    pairs += [(chalk, ground) for chalk in chalks for ground in ("wood", "desk", "button")]
    pairs += [("chalk", body) for body in ("button_hover", "urgent", "urgent_hover", "unread")]
    pairs += [("on_brass", "brass"), ("on_brass", "reading"), ("ink", "highlight")]
    pairs += [("focus", "focus_edge")]

    assert [(a, b) for a, b in pairs if contrast(skin[a], skin[b]) < LEAST] == []


@pytest.mark.painted
@pytest.mark.parametrize("change", [{"skin": "dark"}, {"legible_font": True}, {"text_size": 150}])
def test_nothing_of_the_old_look_is_left_on_the_menu(launch, change):
    player = launch()
    player.prefer(reduced_motion=True)
    before = picture()

    player.prefer(**change)
    changed = picture()
    launch()

    assert changed != before
    assert changed == picture()


def picture():
    return hash(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))
