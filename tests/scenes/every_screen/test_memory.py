import gc
import weakref

import numpy as np
import pygame
import pytest

from game.app.memory import Sweeper
from game.rules.board.mentions import glossary_of, mentions_in
from game.ui.gfx import textures
from game.ui.gfx.surface_cache import kept, surfaces
from tests.benchmarks.memory import play
from tests.support.cases import kept_case

pytestmark = pytest.mark.painted


def test_nothing_holds_on_to_the_screens_of_a_closed_match(launch, monkeypatch):
    player, seen = launch(), {}
    push = player.stack.push

    def noting(scene):
        seen[type(scene).__name__] = weakref.ref(scene)
        push(scene)

    monkeypatch.setattr(player.stack, "push", noting)
    play(player, kept_case("manor", "easy"))
    gc.collect()

    assert seen.keys() >= {"BoardScene", "SearchScene", "ProofScene", "ReconstructionScene"}
    assert [name for name, scene in seen.items() if scene()] == []


def test_the_pictures_of_a_match_are_given_up_when_it_closes(player, monkeypatch):
    monkeypatch.setattr("game.app.memory._tell_glibc", lambda *_: None)
    sweeper = Sweeper(player.stack)
    sweeper.update()
    mentions_in(glossary_of(player.stack.session.dossier), "Ida was in the hall.")
    assert len(surfaces) > 0

    player.stack.home()
    sweeper.update()

    assert len(surfaces) == mentions_in.cache_info().currsize == 0


def test_the_drawer_gives_up_the_picture_that_has_gone_unused_longest(launch):
    launch()
    surfaces.clear()
    sheet = kept(lambda number: pygame.Surface((1920, 1080), depth=8))
    used, unused = sheet(0), sheet(1)

    for number in range(2, 12):
        assert sheet(0) is used
        sheet(number)

    assert sheet(1) is not unused
    assert len(surfaces) == 2


def test_a_large_shadow_is_pieced_together_without_seams(launch):
    launch()
    sheet = pygame.Surface((900, 700))
    sheet.fill("white")

    textures.cast_shadow(sheet, pygame.Rect(50, 50, 800, 600), 16)

    shades = pygame.surfarray.array_red(sheet).astype(int)
    assert shades[450, 350] < 130
    assert np.ptp(shades[90:810, 90:610]) <= 3
    assert np.ptp(shades[90:810, 52]) <= 3
    assert shades[20, 350] == shades[880, 350] == 255
