"""Draws what is at rest on the board: its kept picture, or a preview until that is painted."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect

from game.model.board import Board
from game.ui.board import painter, strings
from game.ui.board.card_faces import Card
from game.ui.board.card_sprites import SpriteCache
from game.ui.board.geometry.placement import Placement
from game.ui.board.geometry.render_state import RenderState
from game.ui.board.kept_picture import KeptPicture, Look
from game.ui.board.steps import Late, Steps, never, run
from game.ui.board.zoom_preview import ZoomPreview, sketch
from game.ui.gfx.canvas import Canvas

_SKETCHING_SECONDS = 0.0015  # Of each frame, until a sketch is finished.


class StaticLayer:
    """For one skin, language and scale. `sharp` is false until its picture is up to date."""

    def __init__(
        self,
        canvas: Canvas,
        theme: str,
        card: Callable[[Board, str], Card],
        after: Callable[[float], Late],
    ) -> None:
        self.sprites = SpriteCache()
        self.sharp = False
        tag_sizes = partial(strings.tag_sizes, canvas.blank((1, 1), canvas.scale))
        self.placement = Placement(0, 0, tag_sizes)
        self._picture = KeptPicture(canvas, self.sprites, theme)
        self._card, self._after = card, after
        self._placed_for: object = None
        self._shown: object = None
        self._showing: Steps = iter(())
        self._pictured: object = None  # The cards of the last sharp picture, and of the sketch.
        self._sketched: object = None
        self._sketch: tuple[ZoomPreview, Steps] | None = None

    def draw(self, canvas: Canvas, state: RenderState, zooming: bool, late: Late | None) -> None:
        """`late` says when the frame's time is up. Without it, everything is painted now."""
        look, area = Look(state.viewport.zoom, state.weight), _area(canvas, state)
        passing = zooming and late and look.zoom != self.placement.zoom
        if not passing and look != (self.placement.zoom, self.placement.weight):
            self.placement = self.placement.at(*look)
            self._placed_for = self._shown = None
        if self._placed_for != (placed_for := (state.board, state.selected)):
            self._placed_for = placed_for
            self.placement.place_cards(state, lambda card: self._card(state.board, card).size)
        ready = not passing and self._show(state, look, late or never)
        self.sharp = ready and self._picture.paint(area, late)
        cards = state.board, state.moving_cards, state.faded_cards
        if self.sharp:
            self._pictured = cards
        if self._sketched != cards:
            self._sketched, self._sketch = cards, None
        if self._picture.look.zoom == look.zoom:
            strips = self._picture.draw(canvas.surface, area, canvas.pixels(state.view).topleft)
            bare = [FRect([side / canvas.scale for side in strip]) for strip in strips]
        elif self._pictured == cards:
            bare = self._picture.preview().draw(canvas, state.viewport, state.view)
        else:
            bare = [state.view]
        if bare:
            self._draw_sketch(canvas, state, bare)

    def rest(self) -> None:
        """Let go of what only motion needs."""
        self._sketch = None

    def _show(self, state: RenderState, look: Look, late: Late) -> bool:
        """Tell the picture what to show. Returns whether there was time to."""
        if not self.placement.route_strings(late):
            return False
        moving = state.moving_cards, state.moving_strings
        shown = state.board, state.flags, state.faded_strings, state.marks, moving
        if shown != self._shown:
            self._shown, self._showing = shown, self._listing(state, look)
        return run(self._showing, late)

    def _listing(self, state: RenderState, look: Look) -> Steps:
        yield
        board, hit_map = state.board, self.placement.hit_map
        resting = {name: at for name, at in hit_map.cards.items() if name not in state.moving_cards}
        buried = painter.buried(resting)
        yield
        cards = {
            name: painter.shown_card(state, name, self._card(board, name), placed, name in buried)
            for name, placed in resting.items()
        }
        yield
        shown_strings = {
            name: painter.shown_string(state, name, routed)
            for name, routed in hit_map.strings.items()
            if name not in state.moving_strings
        }
        yield
        self._picture.show(look, cards, shown_strings)

    def _draw_sketch(self, canvas: Canvas, state: RenderState, parts: list[FRect]) -> None:
        if not (self._sketch and self._sketch[0].landing(state.viewport).contains(state.view)):
            self._sketch = None  # Before another is made.
            self._sketch = sketch(canvas, state, self.placement.hit_map, self.sprites)
        preview, steps = self._sketch
        run(steps, self._after(_SKETCHING_SECONDS))
        for part in parts:
            preview.draw(canvas, state.viewport, part)


def _area(canvas: Canvas, state: RenderState) -> Rect:
    """The view, in pixels from the board's origin."""
    x, y = state.viewport.to_screen((0, 0)) * canvas.scale
    return canvas.pixels(state.view).move(-round(x), -round(y))
