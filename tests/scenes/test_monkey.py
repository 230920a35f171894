import random

import pygame
import pytest

from game.scenes.board.scene import open_board
from game.session.session import Session
from game.ui.shortcuts import SHORTCUTS
from tests.example_inquiry import example_inquiry
from tests.scenes.test_hostile_text import HOSTILE

CHORDS = sorted({*(c for chords in SHORTCUTS.values() for c in chords if c != "+"), "up", "home"})
SIZES = [(1280, 720), (1500, 800), (640, 480), (300, 900), (1, 1)]
# Making a case takes a thread and a fresh seed, which would spoil the monkey's own.
SHUNNED = ("new_case",)


def somewhere(player, chance):
    width, height = (side / player.game.input.scale for side in pygame.display.get_window_size())
    spots = [(chance.uniform(-40, width + 40), chance.uniform(-40, height + 40))]
    if player.screen == "BoardScene":
        placed = chance.choice(list(player.desk.hanging.cards.values()) or [None])
        spots += [placed.centre, placed.pin] if placed else []
        spots += [hung.tag.center for hung in player.desk.hanging.strings.values()][:1]
    return chance.choice(spots)


def fidget(player, chance):
    here, there = somewhere(player, chance), somewhere(player, chance)
    controls = [name for name, c in player.controls.items() if c.press and name not in SHUNNED]
    button = chance.choice([1, 1, 1, 2, 3])
    acts = [
        (8, lambda: controls and player.click(chance.choice(controls))),
        (5, lambda: player.drag(here, there)),
        (3, lambda: player.click(here, button)),
        (1, lambda: player.double_click(here)),
        (1, lambda: player.down(here, button)),
        (2, lambda: player.up(here, button)),
        (1, lambda: player.wheel(here, chance.randint(-5, 5))),
        (5, lambda: player.press(chance.choice(CHORDS))),
        (2, lambda: player.send(pygame.TEXTINPUT, text=chance.choice(HOSTILE[:3]))),
        (1, lambda: player.frame(2)),
        (0.2, lambda: player.resize(chance.choice(SIZES))),
        (0.2, lambda: player.send(chance.choice([pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST]))),
    ]
    weights, actions = zip(*acts, strict=True)
    chance.choices(actions, weights)[0]()
    if player.screen == "NewCaseScene":
        player.stage.top.close()


def play_at_random(player, seed, turns):
    chance = random.Random(seed)
    for _ in range(turns):
        fidget(player, chance)
        if session := player.stage.session:
            match, screens = session.match, [type(s).__name__ for s in player.stage.scenes]
            assert all(
                end in match.board.pins for s in match.board.strings.values() for end in s.ends
            )
            assert bool(match.outcome) == ("VerdictScene" in screens)
            assert match.outcome or match.paused == ("PauseScene" in screens)
            assert not session.waiting or "ChatScene" in screens


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(player, seed):
    play_at_random(player, seed, 300)

    player.stage.close_match()
    assert player.saves.shelf().problems == ()


@pytest.mark.parametrize("way", [["search_rooms"], ["question"], ["pause", "settings"]])
def test_a_monkey_breaks_nothing_away_from_the_board(launch, way):
    player = launch(case=example_inquiry(), model="stand-in")

    for seed in range(4):
        player.stage.home()
        open_board(player.stage, Session.begin(player.saves, example_inquiry()))
        player.resize((1280, 720))
        for button in (1, 2, 3):
            player.up((0, 0), button)
        for control in way:
            player.click(control)
        play_at_random(player, seed, 35)

    player.stage.close_match()
    assert player.saves.shelf().problems == ()
