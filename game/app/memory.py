"""Giving memory back, at the moments when a pause does not show."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from typing import Any

from game.scenes.core.scene_stack import SceneStack
from game.ui.gfx.surface_cache import make_way, surfaces

_M_ARENA_MAX, _M_MMAP_THRESHOLD = -8, -3
_LARGE_PICTURE = 2**21  # Bytes.
# Lesser collections before a full one, which on a crowded board takes more than a frame.
_DUE, _OVERDUE = 10, 200


class Sweeper:
    def __init__(self, stack: SceneStack) -> None:
        self._stack = stack
        self._match: object = None
        self._screen: object = None
        self._modules = 0
        _tell_glibc("mallopt", _M_ARENA_MAX, 1)
        _tell_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_PICTURE)
        gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE)

    def update(self) -> None:
        session = self._stack.session
        before, self._match = self._match, session and (session.match.id, session.match.outcome)
        if before and before != self._match:
            # A match has ended or closed. The collector cannot see how large its pictures are.
            surfaces.clear()
            if not session:
                _forget_case()
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            _tell_glibc("malloc_trim", 0)
        if self._modules != len(sys.modules):
            self._modules = len(sys.modules)
            gc.freeze()  # Or a full collection, which takes two frames, goes through all the code.
        accusing = session and type(session.match.submission)  # The room goes dark for that.
        before, self._screen = self._screen, (id(self._stack.visible[0]), accusing)
        if before and before != self._screen:
            make_way()
            if gc.get_count()[2] > _DUE:
                gc.collect()
            _tell_glibc("malloc_trim", 0)


def caches_in(*packages: str) -> Iterator[Any]:
    """Each function there that remembers its answers."""
    for name, module in tuple(sys.modules.items()):
        if name.startswith(packages):
            for each in tuple(vars(module).values()):
                if hasattr(each, "cache_clear") and each.__module__ == name:
                    yield each


def _forget_case() -> None:
    """A cache with a limit is full of one case's words and fonts. One with none holds assets."""
    for each in caches_in("game.ui.", "game.rules.", "game.language."):
        if hasattr(each, "cache_parameters") and each.cache_parameters()["maxsize"]:
            each.cache_clear()


def _tell_glibc(function: str, *arguments: int) -> None:
    """Left alone, it keeps a heap for each thread, and the gaps that large pictures leave."""
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
