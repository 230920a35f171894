"""Whatever the board leaves undrawn from frame to frame, it looks as if all were drawn afresh."""

import random
from copy import copy
from itertools import product
from unittest.mock import patch

import numpy as np
import pygame
import pytest
from pygame import Vector2

from game.model.board import NOTE_SIZE, Filters, sentence_size
from game.rules import moves
from game.scenes.board.bars.cached_panel import CachedPanel
from game.ui.board import painter
from game.ui.board.card_faces import Card
from game.ui.board.card_sprites import SpriteCache
from game.ui.board.geometry.proportions import tilt_of, weight_at
from game.ui.board.geometry.string_routes import PlacedCard
from game.ui.board.kept_picture import KeptPicture
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.skin import Skin
from game.ui.text.translations import Words

pytestmark = pytest.mark.painted

WINDOW = (1366, 768)  # A pixel is then no whole number of points.


def unlike(one, other):
    """The first few pixels in which two surfaces differ."""
    ours, theirs = (pygame.surfarray.pixels2d(each).T & 0xFFFFFF for each in (one, other))
    return [] if np.array_equal(ours, theirs) else np.argwhere(ours != theirs)[:9, ::-1].tolist()


def stale_pixels(player):
    """Where the window differs from one on which every part is drawn."""
    window = pygame.display.get_surface()
    kept = window.copy()
    window.fill("magenta")
    with patch.object(CachedPanel, "draw", lambda panel, canvas, box, state, afresh: afresh()):
        player.stack.stale = True
        player.game._freshen()
    return unlike(kept, window)


def blemishes(player):
    """Where the kept picture of the cork differs from one that is painted whole."""
    kept, state = player.board_state.corkboard._layer, player.board_state.render_state({})
    both = [pygame.Surface(WINDOW) for _ in range(2)]
    ours, theirs = (
        Canvas(s, player.game.input.scale, player.game.skin, player.stack.say) for s in both
    )
    fresh = copy(kept)
    fresh._picture, fresh._shown = (
        KeptPicture(theirs, kept.sprites, player.board_state.dossier.art),
        None,
    )
    kept.draw(ours, state, zooming=False, late=None)
    fresh.draw(theirs, state, zooming=False, late=None)
    return unlike(*both)


class Fidget:
    """Each gesture yields after each of its frames."""

    def __init__(self, player, seed):
        self.player, self.hand, self.board_state = player, random.Random(seed), player.board_state
        player.resize(WINDOW)
        self.board_state.corkboard.clock = lambda: 0  # No frame is late.
        for kind in ("own", "clears", "contradicts", "motive") * 2:
            self.board_state.play(moves.Tie(*self.cards(2), kind, "saw" * (kind == "own")))
        player.wait(2)

    def cards(self, number):
        return self.hand.sample(sorted(self.board_state.board.pins), number)

    def card_in_view(self):
        """One with strings."""
        view, cards = self.board_state.camera_control.view, self.board_state.hit_map.cards
        ends = [end for string in self.board_state.board.strings.values() for end in string.ends]
        spots = [cards[card].centre for card in self.hand.sample(ends, len(ends))]
        free = (at for at in spots if not self.board_state.hit_map.tag_at(at))
        return next(filter(view.inflate(-40, -40).collidepoint, free), Vector2(view.center))

    def sweep(self, start, end, button=None):
        self.player.frame(0.5)
        if button:
            self.player.down(start, button)
        for step in range(1, 7):
            yield self.player.move(start.lerp(end, step / 6))
            if step == 4:
                yield self.player.frame(1)  # The clock moves on meanwhile.
        if button:
            yield self.player.up(end, button)

    def rest(self):
        for seconds in (0.02, 0.05, 0.3, 1, 1):
            yield self.player.frame(seconds)

    def carry(self):
        """To anywhere, the panels included."""
        end = Vector2(self.hand.uniform(0, 1280), self.hand.uniform(0, 720))
        return self.sweep(self.card_in_view(), end, pygame.BUTTON_LEFT)

    def pan(self):
        start = self.card_in_view()
        by = Vector2(self.hand.uniform(60, 330), 0).rotate(self.hand.uniform(0, 360))
        return self.sweep(start, start + by, pygame.BUTTON_MIDDLE)

    def point(self):
        return self.sweep(self.player.cork(), self.card_in_view())

    def linger(self):
        """Until a tooltip shows, and then away."""
        self.player.move(self.player.controls["fit"].box.center)
        yield from self.rest()
        yield self.player.move(self.player.cork())

    def zoom(self):
        yield self.player.wheel(self.card_in_view(), self.hand.choice((2, 4)))

    def read(self):
        yield self.board_state.read(*self.cards(1))
        self.player.stack.stale = True

    def notify(self):
        self.board_state.play(moves.AskHint())
        yield self.player.frame()

    def filter(self):
        self.board_state.session.filter(
            Filters(text="" if self.board_state.filters.active else "the")
        )
        yield self.player.press("f12")

    def popup(self):
        yield self.player.click("plot")
        yield self.player.frame(1)
        yield self.player.press("escape")

    def undo(self):
        yield self.player.press("mod+z")


def test_after_any_frame_the_window_is_as_if_all_of_it_were_drawn(player, seed=1):
    fidget = Fidget(player, seed)
    gestures = [
        "carry",
        "carry",
        "pan",
        "point",
        "linger",
        "zoom",
        "notify",
        "filter",
        "popup",
        "undo",
    ]
    fidget.hand.shuffle(gestures)
    for gesture in gestures:
        for frames in (getattr(fidget, gesture), fidget.rest):
            for _ in frames():
                if fidget.hand.random() < 0.3:
                    assert not stale_pixels(player), gesture


def test_a_picture_mended_in_parts_is_the_same_as_one_painted_whole(player):
    fidget = Fidget(player, seed=1)
    for gesture in (fidget.carry, fidget.read, fidget.undo, fidget.filter, fidget.carry):
        list(gesture())
        player.wait(2, step=1)

        assert not blemishes(player), gesture.__name__


def test_a_card_paints_nothing_beyond_its_reach(player):
    name = max(map(str, range(40)), key=tilt_of)
    ruler = Canvas(pygame.Surface((1, 1)), 1, Skin(), Words("es"))
    for zoom, size in product((0.06, 0.35, 1), (NOTE_SIZE, sentence_size(2))):
        sprites, canvas = SpriteCache(), ruler.blank(Vector2(size) * zoom + (200, 200), 1)
        placed = PlacedCard(Vector2(canvas.box.center), size, tilt_of(name), zoom)
        for flags in ({"lit", "locked", "selected"}, {"unread"}, {"unfound"}):
            card = painter.ShownCard(name, Card("note", "?", "?", size), placed, frozenset(flags))
            canvas.surface.fill((0, 0, 0, 0))

            painter.draw_card(canvas, sprites, card)
            painter.draw_pin_and_badges(canvas, card, weight_at(zoom))

            painted = canvas.surface.get_bounding_rect()
            assert canvas.pixels(card.reach).contains(painted), (zoom, size, flags)


def test_an_idle_board_has_nothing_to_draw_until_its_clock_moves(player):
    player.wait(2)
    player.frame(player.board_scene.lull + 0.3)
    lull = player.board_scene.lull

    assert lull == pytest.approx(0.7)
    assert not player.frame(lull - 0.01)
    assert player.frame(0.02)
