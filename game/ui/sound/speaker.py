"""Playing sounds. The device is opened on first use, and with none all stays silent."""

import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, cached_property

import pygame

from game.ui.sound.recipes import RATE, recipes

_FADE_MILLISECONDS = 900
_EVERYDAY = ("paper", "pin", "string", "cut")  # Made ahead, since one may take most of a frame.
_BUFFER = 1024  # Samples: 23 ms. The mixer wakes once for each, however idle the game is.


class Speaker:
    """`volume` runs from 0 to 100."""

    def __init__(self) -> None:
        self.volume = 0
        self._effects: dict[str, pygame.Sound] = {}
        self._made: tuple[str, Future[bytes]] | None = None  # The latest room's tone.
        self._room: tuple[str, pygame.Sound] | None = None
        self._worker = ThreadPoolExecutor(1, "room tone")

    @cached_property
    def _device(self) -> bool:
        try:
            with _muted_stderr():
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return False
        pygame.mixer.set_reserved(1)
        return True

    @property
    def _level(self) -> float:
        return float((self.volume / 100) ** 1.5)  # Nearer than a straight line to what is heard.

    def play(self, name: str) -> None:
        if self.volume and self._device:
            if name not in self._effects:
                self._effects[name] = pygame.Sound(buffer=_effect(name))
            self._effects[name].set_volume(self._level)
            self._effects[name].play()

    def keep_room(self, theme: str | None) -> None:
        """Call every frame, with None for silence. A room tone starts once it has been made."""
        if self._room and (self._room[0] != theme or not self.volume):
            channel = pygame.mixer.Channel(0)
            if channel.get_volume():
                channel.fadeout(_FADE_MILLISECONDS // 6)
            else:  # SDL does not fade out what has not begun to fade in.
                channel.stop()
            self._room = None
        if theme is None or not (self.volume and self._device):
            return
        if not self._made or self._made[0] != theme:
            self._made = theme, self._worker.submit(_room_tone, theme)
        if not self._room and self._made[1].done():
            self._room = theme, pygame.Sound(buffer=self._made[1].result())
            self._room[1].set_volume(self._level)
            pygame.mixer.Channel(0).play(self._room[1], loops=-1, fade_ms=_FADE_MILLISECONDS)
            self._worker.map(_effect, _EVERYDAY)
        elif self._room:
            self._room[1].set_volume(self._level)


@contextmanager
def _muted_stderr() -> Iterator[None]:
    """With no sound card, ALSA writes lines of complaint straight to the descriptor."""
    try:
        kept = os.dup(2)
    except OSError:  # The game was started with none.
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@cache
def _effect(name: str) -> bytes:
    from game.ui.sound import synthesis  # With NumPy, which the first frame does without.

    return synthesis.packed(synthesis.effect(recipes().effects[name]))


def _room_tone(theme: str) -> bytes:
    from game.ui.sound import synthesis

    rooms = recipes().rooms
    return synthesis.packed(synthesis.loop(rooms.get(theme, rooms["usual"])))
