import re
import sys
from typing import get_args

import pygame
import pytest

from game.assets import CHECKOUT
from game.model.board import CardKind, StringKind
from game.model.match import NoticeKind, Outcome
from game.rules.moves import Reason
from game.ui import shortcuts
from game.ui.skin import Skin
from game.ui.words import Words


def members(kind):
    return [kind] if isinstance(kind, str) else [m for a in get_args(kind) for m in members(a)]


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        ("refusal.{}", Reason),
        ("kind.{}", CardKind),
        ("string.{}", StringKind),
        ("notice.{}", NoticeKind),
        ("outcome.{}.headline", Outcome),
    ],
)
def test_everything_that_the_rules_can_produce_has_words(key, kind):
    say = Words()

    assert [name for name in members(kind) if key.format(name) not in say] == []


def test_every_key_named_in_the_code_has_words():
    say, code = Words(), "".join(p.read_text("utf-8") for p in CHECKOUT.glob("game/**/*.py"))

    keys = set(re.findall(r'\bsay\(\s*"(\w+\.[\w.]+)"', code))

    assert len(keys) > 50
    assert [key for key in keys if key not in say and f"{key}.other" not in say] == []


def test_a_count_chooses_between_one_and_many():
    assert [Words()("proof.more", count=n) for n in (1, 2)] == ["1 more step…", "2 more steps…"]


@pytest.mark.parametrize(
    ("system", "written"), [("darwin", "Cmd+Shift+Z"), ("linux", "Ctrl+Shift+Z")]
)
def test_shortcuts_are_written_for_the_players_keyboard(monkeypatch, system, written):
    monkeypatch.setattr(sys, "platform", system)

    assert shortcuts.written("redo", Words()) == written


def test_text_has_a_contrast_of_four_and_a_half_on_its_ground():
    skin = Skin()
    pairs = [(ink, kind) for kind in members(CardKind) for ink in ("ink", f"{kind}_trim")]
    pairs += [(f"{kind}_text", f"{kind}_tag") for kind in members(StringKind)]
    pairs += [(ink, "paper") for ink in ("ink_soft", "ink_red", "ink_green", "ink_blue")]
    pairs += [(chalk, "wood") for chalk in ("chalk", "chalk_soft", "brass", "alarm")]
    pairs += [("chalk", body) for body in ("button", "button_hover", "urgent", "urgent_hover")]

    def contrast(pair):
        dark, light = sorted(luminance(pygame.Color(skin[name])) for name in pair)
        return (light + 0.05) / (dark + 0.05)

    assert [pair for pair in pairs if contrast(pair) < 4.5] == []


def luminance(colour):
    linear = [((c + 0.055) / 1.055) ** 2.4 if c > 0.04045 else c / 12.92 for c in colour.normalized]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
