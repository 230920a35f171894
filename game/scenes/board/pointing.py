"""What the pointer is over on the board, and how that is lit."""

from pygame import FRect, Vector2

from game.scenes.board.board_state import BoardState
from game.scenes.common.player_marks import mark_of
from game.ui.board.geometry.render_state import RenderState
from game.ui.gfx.canvas import Canvas
from game.ui.widgets.controls import Control

Hover = tuple[str, str]  # What is under the pointer ("tag", "pin" or "card"), and whose it is.

_FEW = 3


class Pointing:
    """`at` is the pointer, and `hover` what was lit in the last drawing."""

    def __init__(self, board_state: BoardState) -> None:
        self.board_state = board_state
        self.at = Vector2()
        self.hover: Hover | None = None

    @property
    def card(self) -> str | None:
        return self.hover[1] if self.hover and self.hover[0] != "tag" else None

    @property
    def tip(self) -> Control | None:
        if not self.hover or self.hover[0] == "card":
            return None
        (what, name), table = self.hover, self.board_state.session.table
        say = self.board_state.stack.say
        tip = say(f"board.{what}_tip")
        if what == "tag" and table and (seat := table.tier_of(name)):
            tip = f"{say('table.tied_by', name=mark_of(table.view, seat).name)} {tip}"
        return Control(what, FRect(self.at - (12, 12), (24, 24)), tip=tip)

    def under(self, at: Vector2) -> Hover | None:
        board_state = self.board_state
        if board_state.hidden or not board_state.camera_control.view.collidepoint(at):
            return None
        hit_map = board_state.hit_map
        finders = {"tag": hit_map.tag_at, "pin": hit_map.pin_at, "card": hit_map.card_at}
        found = ((what, name) for what, find in finders.items() if (name := find(at)))
        return next(filter(self._is_there, found), None)

    def lit_from(self, at: Vector2) -> Hover | None:
        """Nothing lights up while the board slides by, or its cards fly about."""
        board_state = self.board_state
        sliding = board_state.camera_control.moving or board_state.corkboard.blurred
        return None if sliding or len(board_state.motion.places) > _FEW else self.under(at)

    def drop_if_gone(self) -> None:
        if self.hover and not self._is_there(self.hover):
            self.hover = None

    def draw(self, canvas: Canvas, state: RenderState) -> None:
        board_state, corkboard = self.board_state, self.board_state.corkboard
        self.hover = None if canvas.pointer is None else self.lit_from(canvas.pointer)
        if self.hover and self.hover[0] == "tag":
            corkboard.draw_lit_string(canvas, state, self.hover[1])
        elif self.hover and self.hover[1] not in state.places:
            (what, card), hit_map = self.hover, board_state.hit_map
            corkboard.draw_raised(canvas, state, card, 0 if board_state.focus else board_state.dim)
            _, pin = hit_map.pin_near(self.at) or (card, hit_map.cards[card].pin)
            canvas.disc(pin, (15 if what == "pin" else 10.5) * state.weight, "own")
            canvas.pin(pin, (10 if what == "pin" else 8) * state.weight)

    def _is_there(self, hover: Hover) -> bool:
        board = self.board_state.board
        return hover[1] in (board.strings if hover[0] == "tag" else board.pins)
