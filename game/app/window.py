"""Opening the window, and keeping it going until the player leaves."""

import os
from contextlib import suppress
from functools import partial
from math import ceil
from pathlib import Path
from time import monotonic

import pygame

from game.app.crash_report import CrashReportScene, report
from game.app.forced_exits import guarded
from game.app.game import LEAST, Game
from game.app.quitting import leave
from game.model.case import Case
from game.scenes.core.scene_stack import SceneStack
from game.storage.saves import Saves
from game.ui.gfx.window_icon import window_icon
from game.ui.widgets.controls import Action
from game.voice.keys import Keys

_FRAME_RATE = 60
_IDLE_MILLISECONDS = 100  # Between frames, while nothing moves.
_NAP_MILLISECONDS, _DOZE_MILLISECONDS = 8, 50
_DROWSY_SECONDS = 3  # With no input.
_USUAL = (1280, 720)
_TRIMMINGS = (16, 80)  # Room for the window's borders and title bar, and for a task bar.
_SIZINGS = (pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    # The click that brings the window forward should also count as a click.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # Or Windows stretches the picture. Sizes and the pointer are then in pixels there: with
    # SDL_WINDOWS_DPI_SCALING instead, SDL 2 may give the window a size of 0 between monitors.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Or Windows shows no list of an input method's candidates.
    "SDL_IME_SHOW_UI": "1",
}


class NoDisplay(Exception):
    """There is no screen to open a window on. The message is for the player."""


def run(
    saves: Saves,
    *,
    case: Case | None = None,
    resume: bool = False,
    dropped: Path | None = None,
    model: str | None = None,
) -> int:
    """Play until the window is closed. Open work is saved however that comes about."""
    window, keys, status = _Window(), Keys(), 0
    game = Game(saves, keys, model, window)
    try:
        window.show(game)
        if dropped:  # A fault in it is then told in the window: there may be no console.
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(dropped)))
        # By the time that it must be saved, `game` may be another.
        with guarded(window.close, lambda: leave(game.stack)):
            begin = partial(game.start, case=case, resume=resume)
            while trouble := _play(game, window, begin):
                status = 1
                if any(isinstance(scene, CrashReportScene) for scene in game.stack.scenes):
                    break  # Not even that can be shown.
                game.stack.profiles.leave()
                game = Game(saves, keys, model, window)
                begin = partial(game.stack.push, CrashReportScene(game.stack, trouble, game.start))
        return status
    finally:
        game.stack.profiles.leave()
        window.destroy()


def _play(game: Game, window: "_Window", begin: Action) -> str | None:
    """Returns what to tell the player, if it ended in an error."""
    try:
        begin()
        _loop(game, window)
        leave(game.stack)
    except Exception as error:
        return report(game.stack, error)
    return None


class _Window:
    """It opens as it was left. `set_mode` cannot ask for all the pixels of a dense screen."""

    _handle: pygame.Window

    def __init__(self) -> None:
        self.open, self._full, self._minimised = True, False, False

    def show(self, game: Game) -> None:
        say = game.stack.say
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
            blind = pygame.display.get_driver() in _BLIND_DRIVERS
            if blind and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay(say("message.no_display"))
            pygame.font.init()
            self._handle = pygame.Window(
                say("title.name"), _opening_size(), resizable=True, allow_high_dpi=True
            )
            self._handle.get_surface()  # No picture can be converted until there is one.
        except pygame.error as error:
            raise NoDisplay(f"{say('message.no_display')} ({error})") from error
        self._handle.minimum_size = LEAST
        with suppress(pygame.error):  # On Wayland the icon is the desktop entry's.
            self._handle.set_icon(window_icon(game.skin))
        if game.stack.settings.maximised:
            self._handle.maximize()

    def get_surface(self) -> pygame.Surface:
        return self._handle.get_surface()

    def get_window_size(self) -> tuple[int, int]:
        return self._handle.size

    def get_active(self) -> bool:
        return not self._minimised

    def flip(self) -> None:
        self._handle.flip()

    def hear(self, stack: SceneStack, event: pygame.Event) -> None:
        """Coming back from the task bar counts as restoring too, but changes no size."""
        if event.type not in _SIZINGS:
            return
        back, self._minimised = self._minimised, event.type == pygame.WINDOWMINIMIZED
        maximised = event.type == pygame.WINDOWMAXIMIZED
        if not (back or self._minimised or self._full) and maximised != stack.settings.maximised:
            with suppress(OSError):  # Not worth an interruption.
                stack.prefer(maximised=maximised)

    def close(self) -> None:
        """End the game after this frame, with no question asked."""
        self.open = False

    def follow(self, stack: SceneStack) -> None:
        if stack.settings.full_screen == self._full:
            return
        self._full, stack.stale = stack.settings.full_screen, True
        try:
            if self._full:
                self._handle.set_fullscreen(desktop=True)
            else:
                self._handle.set_windowed()
        except pygame.error as error:
            stack.tell(stack.say("settings.no_full_screen", cause=error))

    def destroy(self) -> None:
        if hasattr(self, "_handle"):
            self._handle.destroy()
        pygame.display.quit()


def _opening_size() -> tuple[int, int]:
    """Most of a large desktop. On a small one, as much of the usual size as fits."""
    width, height = pygame.display.get_desktop_sizes()[0]
    growth = max(1.0, 0.84 * min(width / _USUAL[0], height / _USUAL[1]))
    most = width - _TRIMMINGS[0], height - _TRIMMINGS[1]
    return min(round(_USUAL[0] * growth), most[0]), min(round(_USUAL[1] * growth), most[1])


def _loop(game: Game, window: _Window) -> None:
    pace, lively = pygame.Clock(), True
    last = touched = monotonic()
    while game.stack.running and window.open:
        window.follow(game.stack)
        if lively:
            events = pygame.event.get()
        elif last - touched > _DROWSY_SECONDS:
            lull = ceil(1000 * game.stack.top.lull)
            events = _awaited(max(lull, _IDLE_MILLISECONDS), _DOZE_MILLISECONDS)
        else:
            events = _awaited(_IDLE_MILLISECONDS, _NAP_MILLISECONDS)
        if not game.stack.running:  # Windows logged off while they were being fetched.
            return
        for event in events:
            window.hear(game.stack, event)
        now = monotonic()
        lively = game.frame(events, now - last)
        last, touched = now, now if events else touched
        if lively:
            window.flip()
        pace.tick(_FRAME_RATE)


def _awaited(milliseconds: int, nap: int) -> list[pygame.Event]:
    """`pygame.event.wait` wakes every millisecond, which alone takes 1 or 2% of a core."""
    end = monotonic() + milliseconds / 1000
    while (left := end - monotonic()) > 0:
        if events := pygame.event.get():
            return events
        pygame.time.wait(min(nap, ceil(1000 * left)))
    return []
