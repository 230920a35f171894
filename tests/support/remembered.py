"""Work that every launch would do again with the same result, done once."""

import ctypes
import sys
from contextlib import contextmanager
from functools import cache, lru_cache
from io import BytesIO
from itertools import count
from unittest.mock import patch
from zlib import crc32

import msgspec
import pygame
from cachetools import LRUCache, cached

from game.generator import dealer
from game.solver.limited_proof import UNDECIDED, Examination
from game.ui.board import card_sprites
from game.ui.floor_plan import layout
from game.ui.sound import synthesis
from game.ui.text import fallback, fonts, translations
from tests.support.shared import shared

_PIXELS = 100_000_000
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_reports = {}


@contextmanager
def remembering():
    """Each is keyed by its whole input and hands out copies, so no test can tell.

    No memory is given back between screens. test_memory.py and the real window see to that.
    """
    load, load_sized, partition = pygame.image.load, pygame.image.load_sized_svg, layout.partition

    @cached(LRUCache(_PIXELS, lambda picture: picture.width * picture.height))
    def picture(svg, size):
        return load_sized(BytesIO(svg), size) if size else load(BytesIO(svg), "picture.svg")

    def load_sized_svg(file, size):
        return picture(file.read(), tuple(size)).copy()

    def load_any(file, name=""):
        return picture(file.read(), None).copy() if name.endswith(".svg") else load(file, name)

    def rooms(root, tree, passages, seed):
        key = ("rooms", root, tree, sorted(passages), seed)
        return shared(key, lambda: partition(root, tree, passages, seed))

    lines_of = cached({}, lambda language: (translations.ASSETS, language))(translations._lines_of)

    _hoard_memory()
    with (
        patch("game.app.game.Sweeper", _Hoarder),
        patch("game.scenes.menu.new_case.Dealer", _DealerAtHand),
        patch.object(pygame.image, "load", load_any),
        patch.object(pygame.image, "load_sized_svg", load_sized_svg),
        patch.object(layout, "partition", rooms),
        patch.object(fonts, "Font", lru_cache(512)(fallback.Font)),
        patch.object(fonts, "font", cache(fonts.font.__wrapped__)),
        patch.object(fonts, "width_of", cache(fonts.width_of.__wrapped__)),
        patch.object(fonts, "wrapped", cache(fonts.wrapped.__wrapped__)),
        patch.object(fallback.Font, "width", lru_cache(2**19)(fallback.Font.width)),
        patch.object(translations, "_lines_of", lines_of),
        patch.object(card_sprites, "turned", _by_pixels(card_sprites.turned)),
        patch.object(card_sprites, "shadowed", _by_pixels(card_sprites.shadowed)),
        patch.object(synthesis, "effect", _once(synthesis.effect)),
        patch.object(synthesis, "loop", _once(synthesis.loop)),
    ):
        yield


class _DealerAtHand(dealer.Dealer):
    """In this process, and only when asked. test_new_case.py has the real one."""

    def prepare(self, theme, difficulty):
        pass

    def _ask(self, order):
        return dealer.made_for(order)


class _Hoarder:
    def __init__(self, stage):
        pass

    def update(self):
        pass


def _hoard_memory():
    """Or glibc asks the system afresh for every large picture."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_TRIM_THRESHOLD, 2**29)
        mallopt(_M_MMAP_THRESHOLD, 2**25)


def _by_pixels(change):
    def key(image, *details):
        return image.size, crc32(image.get_buffer()), *details

    known = cached(LRUCache(_PIXELS // 2, lambda image: image.width * image.height), key)(change)
    return lambda *given: known(*given).copy()


def _once(function):
    known = cache(lambda given: shared((function.__name__, given), lambda: function(given)))
    return lambda given: known(given).copy()


def numbering_drafts():
    """For one folder of saves. A draft's name is in its case, so a random one is proven anew."""
    names = (f"{number:06x}".ljust(16, "0") for number in count(1))  # Six make its code.
    return patch("game.scenes.editor.open_draft._fresh_name", lambda: next(names))


def examining_once():
    """The solver's process is started once for each case that it can decide."""
    run = Examination._run

    def examine(examination, case, steps):
        key = msgspec.msgpack.encode(case), steps, examination._language
        report = _reports.get(key) or run(examination, case, steps)
        if not (examination._stopped or any(each.kind in UNDECIDED for each in report.faults)):
            _reports[key] = report
        return report

    return patch.object(Examination, "_run", examine)
