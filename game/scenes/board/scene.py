"""The board as a scene: what the pointer, the keys and the passing of time do to it."""

import pygame
from pygame import Vector2

from game.model.match import Submitting
from game.rules.events import Ended, SecondPassed
from game.rules.moves import Pause
from game.scenes.board.board_state import BoardState
from game.scenes.board.exits import ask_to_leave
from game.scenes.board.gestures import Carry, Gesture, Lasso, Pan, Stringing
from game.scenes.board.partners import Partners
from game.scenes.board.popups.note_editor import NoteEditor
from game.scenes.board.popups.string_editor import editor_for
from game.scenes.board.screen import BoardScreen
from game.scenes.core.camera import ARROWS, WAYS, WHEEL_STEP
from game.scenes.core.scene_stack import Scene, SceneStack
from game.scenes.navigation import open_accusation, open_pause, open_verdict
from game.session.session import Session
from game.ui.board.corkboard import is_crowded
from game.ui.board.geometry.render_state import Places
from game.ui.gfx.canvas import Canvas
from game.ui.widgets.controls import Control, Press

_CALM_SECONDS = 0.3  # After so long, a frame that takes a while will not be noticed.


class BoardScene(Scene):
    def __init__(self, stack: SceneStack, session: Session) -> None:
        super().__init__(stack)
        self.session = session
        self.board_state = BoardState(stack, session)
        self.screen = BoardScreen(self.board_state, self._begin, self._trail_string)
        self.toasts, self.partners = self.screen.toasts, self.screen.partners
        self.gesture: Gesture | None = None
        self._pointing = self.screen.pointing
        self._calm = 0.0  # Seconds since anything moved.
        session.bus.listen(SecondPassed, lambda _: self.screen.tick())
        session.bus.listen(Ended, lambda _: open_verdict(stack, session, fresh=True))

    @property
    def busy(self) -> bool:
        return self.gesture is not None

    @property
    def lull(self) -> float:
        """Until the clock shows another second."""
        working = self.screen.tool_bar.tidying.under_way or self.partners or self.busy
        expecting = working or self.toasts.waiting or self.stack.remark
        return 0 if expecting else self.session.match.remaining % 1

    @property
    def cursor(self) -> int | None:
        if self.gesture and (self.gesture.dragged or isinstance(self.gesture, Stringing)):
            return self.gesture.cursor
        hover = self._pointing.hover
        if self.board_state.selecting or (hover and hover[0] == "pin"):
            return pygame.SYSTEM_CURSOR_CROSSHAIR
        return pygame.SYSTEM_CURSOR_HAND if hover else None

    @property
    def pointed_at(self) -> Control | None:
        return None if self.gesture else self._pointing.tip

    @property
    def carried(self) -> Places:
        return self.gesture.carried if self.gesture else {}

    def update(self, seconds: float) -> None:
        stack, board_state, screen = self.stack, self.board_state, self.screen
        on_top = stack.top is self
        if self.partners:
            self._keep_up_with(self.partners)
        if self.gesture:
            self.gesture.update(seconds)
        blurred = board_state.corkboard.blurred and not board_state.hidden
        moved = board_state.update(seconds, self.carried)
        moved |= bool(self.partners and self.partners.update(seconds))
        raised = (board_state.focus or self._pointing.card) if on_top and not self.busy else None
        moved |= board_state.dim_around(raised, seconds)
        if not (on_top and is_crowded(board_state.board) and (blurred or stack.stale)):
            screen.top_bar.update()  # It judges the whole board, which can wait for the painting.
        screen.export.update()
        if on_top and not self.busy:
            screen.tool_bar.tidying.update()
        sliding = self.toasts.update(seconds, watched=on_top)
        if sliding and self in stack.visible:
            screen.tick()
        if (moved or blurred or sliding) and self in stack.visible:
            self._stir(only_in_hand=not (blurred or sliding))
        self._calm += seconds
        if moved or blurred or self.busy or screen.tool_bar.tidying.under_way:
            self._calm = 0
        if on_top and self._calm > _CALM_SECONDS and not (stack.stale or stack.stirred):
            screen.prepare()

    def _stir(self, only_in_hand: bool = True) -> None:
        """While cards are carried, all that moves is drawn with them, over the rest as it is."""
        self.stack.stirred = True
        if not (only_in_hand and self.carried):
            self.screen.stir()

    def _keep_up_with(self, partners: Partners) -> None:
        """Between two frames, a partner may have taken down whatever the player is busy with."""
        board_state, on_top = self.board_state, self.stack.top is self
        if self.gesture and not (on_top and self.gesture.needs <= board_state.board.pins.keys()):
            self.gesture = None
        self._pointing.drop_if_gone()
        if on_top and not (self.gesture or board_state.covered):
            board_state.make_room()
        on_cork = board_state.camera_control.view.collidepoint(self._pointing.at)
        shown = on_top and on_cork and not board_state.hidden
        partners.show_mine(self._pointing.at if shown else None, self.gesture)

    def uncovered(self) -> None:
        self.board_state.welcome()

    def left(self) -> None:
        self.board_state.corkboard.put_away()

    def minimised(self) -> None:
        self.gesture = None
        if not self.session.table:
            open_pause(self.stack, self.session)

    def draw(self, canvas: Canvas) -> None:
        self.screen.draw(canvas, self.gesture)

    def press(self, press: Press) -> None:
        self._pointing.at = press.at
        if self.gesture:
            self.gesture.point(press.at)
            return
        board_state, under = self.board_state, self._pointing.under(press.at)
        board_state.focus_on(None)
        what, name = under if under and press.button != pygame.BUTTON_MIDDLE else ("cork", "")
        if what == "tag":
            self.stack.push(editor_for(board_state, name, press.at))
        elif what == "pin":
            self.gesture = Stringing(board_state, press.at, name)
        elif what == "card" and press.double and board_state.written(name):
            self.stack.push(NoteEditor(board_state, note=name))
        elif what == "card":
            self.gesture = Carry(board_state, press, name)
        elif press.shift or board_state.selecting:
            self.gesture = Lasso(board_state, press.at)
        elif press.double:
            self.stack.push(NoteEditor(board_state, at=press.at))
        else:
            self.gesture = Pan(board_state, press.at)

    def point(self, at: Vector2) -> None:
        self._pointing.at, self._calm = at, 0
        if self.gesture:
            self.gesture.point(at)
        if self.gesture or self._pointing.lit_from(at) != self._pointing.hover:
            self._stir()

    def release(self, at: Vector2) -> None:
        if self.gesture:
            self.gesture.point(at)
            if self.gesture.release():
                self.gesture = None

    def wheel(self, notches: float, at: Vector2) -> None:
        self.board_state.camera_control.zoom(WHEEL_STEP**notches, at)
        self._stir()

    def scroll_sideways(self, notches: float) -> None:
        self.board_state.camera_control.scroll_sideways(notches)
        self._stir()

    def key(self, chord: str) -> None:
        board_state = self.board_state
        if self.gesture:
            if self.gesture.key(chord):
                self.gesture = None
        elif board_state.bookmark.open and not board_state.covered and chord in (*WAYS, "escape"):
            self._key_in_notebook(chord)
        elif chord in WAYS:
            board_state.bookmark.open = False
            self.stack.focus.clear()
            board_state.reader_shown &= not self.board_state.covered
            self.screen.focus.step(WAYS[chord])
        elif by := ARROWS.get(chord.removeprefix("shift+")):
            board_state.camera_control.nudge(by)
        elif chord == "mod+a":
            board_state.select(board_state.passing.cards)
        elif chord != "escape":
            self.screen.tool_bar.key(chord)
        elif self.toasts.put_away_latest():
            return
        elif self.board_state.covered:
            board_state.reader_shown = False
        elif not self.screen.focus.back_out():
            ask_to_leave(self.stack, self.session)

    def _key_in_notebook(self, chord: str) -> None:
        if chord != "escape":
            self.stack.focus.go(f"square:{self.board_state.dossier.suspects[0].id}:new")
        elif not self.toasts.put_away_latest():
            self.board_state.bookmark.open = False

    def _begin(self, gesture: Gesture) -> None:
        self.gesture = gesture

    def _trail_string(self, source: str) -> None:
        self.board_state.bookmark.open = False
        self.gesture = Stringing(self.board_state, self._pointing.at, source, trailing=True)


def open_board(stack: SceneStack, session: Session) -> None:
    """Go to a match's board, with its clock running."""
    stack.open_match(session)
    if session.match.paused and not session.table:
        session.play(Pause(False))
    stack.only(BoardScene(stack, session))
    if isinstance(session.match.submission, Submitting):
        open_accusation(stack, session)
