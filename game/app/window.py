"""Opening the window, and keeping it going until the player leaves."""

import os
import sys
from time import monotonic

import pygame

from game.app.game import Game
from game.model.case import Case
from game.storage.saves import Saves
from game.ui.emblem import emblem
from game.voice.keys import Keys

_FRAME_RATE = 60
_IDLE_MILLISECONDS = 100
_USUAL = (1280, 720)
_TRIMMINGS = (16, 80)  # Room for the window's borders and title bar, and for a task bar.
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Exception):
    """There is no screen to open a window on. The message is for the player."""


def run(
    saves: Saves,
    *,
    case: Case | None = None,
    resume: bool = False,
    notice: str | None = None,
    model: str | None = None,
) -> int:
    """Play until the window is closed. The open match is saved however that comes about."""
    game = Game(saves, Keys(), model)
    try:
        _open_window(game)
        game.start(case=case, resume=resume, notice=notice)
        _loop(game)
    finally:
        _save(game)
        pygame.display.quit()
    return 0


def _save(game: Game) -> None:
    session = game.stage.session
    game.stage.close_match()
    if session and session.save_error:
        print(game.stage.say("save.lost_on_exit", cause=session.save_error), file=sys.stderr)


def _open_window(game: Game) -> None:
    say = game.stage.say
    # The click that brings the window forward should also count as a click.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _BLIND_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(say("message.no_display"))
        pygame.font.init()
        pygame.display.set_caption(say("title.name"))
        pygame.display.set_icon(emblem(game.skin))
        pygame.display.set_mode(_opening_size(), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(f"{say('message.no_display')} ({error})") from error


def _opening_size() -> tuple[int, int]:
    """Most of a large desktop. On a small one, as much of the usual size as fits."""
    width, height = pygame.display.get_desktop_sizes()[0]
    growth = max(1.0, 0.84 * min(width / _USUAL[0], height / _USUAL[1]))
    most = width - _TRIMMINGS[0], height - _TRIMMINGS[1]
    return min(round(_USUAL[0] * growth), most[0]), min(round(_USUAL[1] * growth), most[1])


def _loop(game: Game) -> None:
    pace, last, lively = pygame.Clock(), monotonic(), True
    while game.stage.running:
        events = [] if lively else [pygame.event.wait(_IDLE_MILLISECONDS)]
        now = monotonic()
        lively = game.frame([*events, *pygame.event.get()], now - last)
        last = now
        if lively:
            pygame.display.flip()
        pace.tick(_FRAME_RATE)
