"""The board screen: it keeps the clock going, lays out its parts and reads the pointer."""

import pygame
from pygame import FRect, Vector2

from game.model.match import Submitting
from game.rules.moves import Ended, Pause
from game.scenes.accusation import AccusationScene
from game.scenes.board.desk import Desk
from game.scenes.board.focus import Focus
from game.scenes.board.gestures import Carry, Gesture, Lasso, Pan, Stringing
from game.scenes.board.note_editor import NoteEditor
from game.scenes.board.reader import Reader
from game.scenes.board.string_editor import OldString
from game.scenes.board.toasts import Toasts
from game.scenes.board.tool_bar import ToolBar
from game.scenes.board.top_bar import TopBar
from game.scenes.ending.verdict import VerdictScene
from game.scenes.lookout import ARROWS, WAYS, WHEEL_STEP
from game.scenes.pause import ask_to_leave, pause
from game.scenes.stage import Scene, Stage
from game.session.session import Session
from game.ui.canvas import Canvas
from game.ui.clock import figures
from game.ui.controls import Control, Press
from game.ui.picture import Picture
from game.ui.room import BAR, draw_frame
from game.ui.spread import NARROW

Hover = tuple[str, str]  # What is under the pointer ("tag", "pin" or "card"), and whose it is.


class BoardScene(Scene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self.desk = Desk(stage, session)
        self.toasts = Toasts(self.desk)
        self.gesture: Gesture | None = None
        self._reader = Reader(self.desk, self._trail_string)
        self._focus = Focus(self.desk, self._begin)
        self._top_bar = TopBar(self.desk)
        self._tool_bar = ToolBar(self.desk, self._trail_string)
        self._reader_was_shown = True
        self._pointer = Vector2()
        self._hover: Hover | None = None
        session.bus.listen(Ended, lambda _: stage.only(VerdictScene(stage, session)))

    @property
    def busy(self) -> bool:
        return self.gesture is not None

    @property
    def cursor(self) -> int | None:
        if self.gesture and (self.gesture.dragged or isinstance(self.gesture, Stringing)):
            return self.gesture.cursor
        if self.desk.selecting or (self._hover and self._hover[0] == "pin"):
            return pygame.SYSTEM_CURSOR_CROSSHAIR
        return pygame.SYSTEM_CURSOR_HAND if self._hover else None

    @property
    def pointed_at(self) -> Control | None:
        if self.gesture or not self._hover or self._hover[0] == "card":
            return None
        spot = FRect(self._pointer - (12, 12), (24, 24))
        return Control(self._hover[0], spot, tip=self.say(f"board.{self._hover[0]}_tip"))

    def update(self, seconds: float) -> None:
        shown = figures(self.session.match)
        self.session.tick(seconds)
        changes = (
            self.desk.update(seconds),
            self.toasts.update(seconds, watched=self.stage.top is self),
            self.desk.corkboard.blurred and self in self.stage.visible,
            figures(self.session.match) != shown,
        )
        self.stage.stale |= any(changes)

    def uncovered(self) -> None:
        self.desk.welcome()

    def minimised(self) -> None:
        self.gesture = None
        pause(self.stage, self.session)

    def draw(self, canvas: Canvas) -> None:
        desk, whole = self.desk, canvas.box
        covered = self._reader.width(canvas)
        if isinstance(self.gesture, Stringing):  # A wide reader gives way, to bare every card.
            covered = min(covered, NARROW)
        view = FRect(0, BAR, whole.width - covered, whole.height - 2 * BAR)
        # The middle ignores the reader's width, so that the board stays put when that changes.
        narrowed = view.width < desk.lookout.view.width
        resized = desk.lookout.frame(view, ((whole.width - NARROW) / 2, whole.centery))
        if desk.lookout.fitted and (resized or desk.reader_shown != self._reader_was_shown):
            desk.fit()
        if narrowed and desk.focus:
            desk.follow(desk.focus)
        if resized:
            desk.lookout.arrive()
        self._reader_was_shown = desk.reader_shown
        picture = desk.picture(self.gesture.carried if self.gesture else {})
        desk.corkboard.draw(canvas, picture, desk.lookout.zooming)
        draw_frame(canvas, view, 7)
        self._reader.draw(canvas, FRect(view.topright, (whole.width - view.width, view.height)))
        self._top_bar.draw(canvas, self.toasts.news)
        self._tool_bar.draw(canvas)
        with canvas.clipped(view.inflate(-14, -14)):
            self._draw_pointing(canvas, picture)
        self.toasts.draw(canvas, view)
        if picture.carried:
            desk.corkboard.draw_carried(canvas, picture)

    def press(self, press: Press) -> None:
        self._pointer = press.at
        if self.gesture:
            self.gesture.point(press.at)
            return
        desk, under = self.desk, self._under(press.at)
        desk.focus_on(None)
        what, name = under if under and press.button != pygame.BUTTON_MIDDLE else ("cork", "")
        if what == "tag":
            self.stage.push(OldString(desk, name, press.at))
        elif what == "pin":
            self.gesture = Stringing(desk, press.at, name)
        elif what == "card" and press.double and name in desk.board.notes:
            self.stage.push(NoteEditor(desk, note=name))
        elif what == "card":
            self.gesture = Carry(desk, press, name)
        elif press.shift or desk.selecting:
            self.gesture = Lasso(desk, press.at)
        elif press.double:
            self.stage.push(NoteEditor(desk, at=press.at))
        else:
            self.gesture = Pan(desk, press.at)

    def point(self, at: Vector2) -> None:
        self._pointer = at
        if self.gesture:
            self.gesture.point(at)
        self.stage.stale |= self.busy or self._under(at) != self._hover

    def release(self, at: Vector2) -> None:
        if self.gesture:
            self.gesture.point(at)
            if self.gesture.release():
                self.gesture = None

    def wheel(self, notches: float, at: Vector2) -> None:
        self.desk.lookout.zoom(WHEEL_STEP**notches, at)

    def key(self, chord: str) -> None:
        desk = self.desk
        if self.gesture:
            if self.gesture.key(chord):
                self.gesture = None
        elif chord in WAYS:
            self._focus.step(WAYS[chord])
        elif by := ARROWS.get(chord.removeprefix("shift+")):
            desk.lookout.nudge(by)
        elif chord == "mod+a":
            desk.select(desk.passing.cards)
        elif chord == "escape" and not self._focus.back_out():
            ask_to_leave(self.stage, self.session)

    def _under(self, at: Vector2) -> Hover | None:
        hanging = self.desk.hanging
        if not self.desk.lookout.view.collidepoint(at):
            return None
        finders = {"tag": hanging.tag_at, "pin": hanging.pin_at, "card": hanging.card_at}
        return next(((what, name) for what, find in finders.items() if (name := find(at))), None)

    def _draw_pointing(self, canvas: Canvas, picture: Picture) -> None:
        desk = self.desk
        self._hover = None if canvas.pointer is None else self._under(canvas.pointer)
        if self.gesture:
            self.gesture.draw(canvas)
        elif self._hover and self._hover[0] == "tag":
            desk.corkboard.draw_lit_string(canvas, picture, self._hover[1])
        elif self._hover:
            what, card = self._hover
            desk.corkboard.draw_raised(canvas, picture, card)
            _, pin = desk.hanging.pin_near(self._pointer) or (card, desk.hanging.cards[card].pin)
            canvas.disc(pin, (15 if what == "pin" else 10.5) * picture.weight, "own")
            canvas.pin(pin, (10 if what == "pin" else 8) * picture.weight)
        if not self.gesture:
            self._focus.draw(canvas, picture)

    def _begin(self, gesture: Gesture) -> None:
        self.gesture = gesture

    def _trail_string(self, source: str) -> None:
        self.gesture = Stringing(self.desk, self._pointer, source, trailing=True)


def open_board(stage: Stage, session: Session, notice: str | None = None) -> None:
    """Go to a match's board, with its clock running."""
    stage.open_match(session)
    if session.match.paused:
        session.play(Pause(False))
    board = BoardScene(stage, session)
    stage.only(board)
    if notice:
        board.toasts.warn(stage.say("message.notice"), notice)
    if isinstance(session.match.submission, Submitting):
        stage.push(AccusationScene(stage, session))
