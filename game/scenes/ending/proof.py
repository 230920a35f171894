"""The proof, a step at a time, over the player's own board with their strings marked."""

from collections import Counter

from pygame import FRect, Vector2

from game.model.case import PLOT
from game.scenes.core.camera import WHEEL_STEP, CameraControl
from game.scenes.core.popup import MessagePopup
from game.scenes.core.scene_stack import Scene, SceneStack
from game.scenes.ending.proof_panel import MARKS, ProofPanel
from game.scenes.ending.unfound_files import UnfoundFiles
from game.session.session import Debrief, Session
from game.ui.board.corkboard import Corkboard
from game.ui.board.geometry.render_state import RenderState
from game.ui.board.strings import draw_mark
from game.ui.gfx.backdrop import BAR, draw_bar, draw_frame
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import HEADING, Style
from game.ui.widgets.buttons import tool
from game.ui.widgets.controls import Control, Press

_PANEL = 430
_NAMED_MARKS = 1000  # In a narrower window the counts go without their words.


class ProofScene(Scene):
    def __init__(self, stack: SceneStack, session: Session, debrief: Debrief) -> None:
        super().__init__(stack)
        self.dossier, self.unfound = session.dossier, UnfoundFiles(session, debrief)
        self.board = self.unfound.board
        self.marks = debrief.judgement.marks
        self.proof_panel = ProofPanel(stack, self.dossier, self.unfound, debrief, self._look)
        self.corkboard = Corkboard(self.dossier)
        self.camera_control = CameraControl(None, lambda camera: None)
        self._held: tuple[Vector2, Vector2] | None = None

    @property
    def busy(self) -> bool:
        return self._held is not None

    def update(self, seconds: float) -> None:
        self.stack.stirred |= self.camera_control.update(seconds) or self.corkboard.blurred

    def left(self) -> None:
        self.corkboard.put_away()

    def press(self, press: Press) -> None:
        self._held = press.at, self.camera_control.viewport.to_board(press.at)

    def point(self, at: Vector2) -> None:
        if self._held:
            self.camera_control.hold(self._held[1], at)
            self.stack.stale = True

    def release(self, at: Vector2) -> None:
        held, self._held = self._held, None
        if held and held[0].distance_to(at) < 5 and (name := self.corkboard.hit_map.card_at(at)):
            card = self.corkboard.card(self.board, name)
            text = "\n".join([card.text, *self.unfound.notes(self.say, [name])])
            self.stack.push(MessagePopup(self.stack, card.title, text))

    def wheel(self, notches: float, at: Vector2) -> None:
        self.camera_control.zoom(WHEEL_STEP**notches, at)

    def scroll_sideways(self, notches: float) -> None:
        self.camera_control.scroll_sideways(notches)

    def draw(self, canvas: Canvas) -> None:
        panel = min(_PANEL, canvas.box.width * 0.55)
        view = FRect(0, BAR, canvas.box.width - panel, canvas.box.height - BAR)
        if self.camera_control.frame(view, view.center):
            self._look()
            self.camera_control.arrive()
        if self.stack.settings.reduced_motion:
            self.camera_control.arrive()
        self.corkboard.draw(canvas, self._render_state(), self.camera_control.zooming)
        draw_frame(canvas, view, 7)
        self._draw_bar(canvas)
        self.proof_panel.draw(canvas, FRect(view.topright, (panel, view.height)))

    def _cited(self) -> frozenset[str]:
        """The cards of this chapter, or all of them if it cites none."""
        chapter = self.proof_panel.chapter
        cited = {card for step in chapter.steps for card in step.cards}
        cited |= {chapter.card or PLOT, *chapter.untied}
        cited |= {end for name in chapter.strings for end in self.board.strings[name].ends}
        return frozenset(cited & self.board.pins.keys() or self.board.pins)

    def lit_strings(self) -> frozenset[str]:
        """Under a finding, a judged string that was tied for another finding stays in the shade."""
        chapter, cited = self.proof_panel.chapter, self._cited()
        return chapter.strings | {
            name
            for name, string in self.board.strings.items()
            if cited.issuperset(string.ends) and (string.kind == "own" or not chapter.card)
        }

    def _render_state(self) -> RenderState:
        return RenderState(
            board=self.board,
            viewport=self.camera_control.viewport,
            view=self.camera_control.view,
            unfound=self.unfound.files,
            reading=frozenset(self.proof_panel.step.cards),
            faded_cards=frozenset(self.board.pins) - self._cited(),
            faded_strings=frozenset(self.board.strings) - self.lit_strings(),
            marks=self.marks,
        )

    def _draw_bar(self, canvas: Canvas) -> None:
        draw_bar(canvas, FRect(0, 0, canvas.box.width, BAR))
        tool(canvas, FRect(6, 4, 58, BAR - 8), "back", self.close)
        right, counts = canvas.box.right - 18, Counter[str](self.marks.values())
        for mark in reversed(MARKS):
            named = self.say(f"mark.{mark}", count=counts[mark])
            words = named if canvas.box.width >= _NAMED_MARKS else str(counts[mark])
            width = canvas.text(words, Style("label", 13, "chalk"), (right, BAR / 2), "right") + 26
            draw_mark(canvas, (right - width + 10, BAR / 2), mark)
            tip = self.say(f"mark.{mark}_tip")
            canvas.offer(Control(f"mark:{mark}", FRect(right - width, 12, width, 30), tip=tip))
            right -= width + 18
        title, style = self.dossier.plot.title, HEADING.coloured("chalk")
        canvas.text(title, style, (76, BAR / 2), width=right - 76)

    def _look(self) -> None:
        self.camera_control.fit(self.corkboard.bounds(self.board, self._cited()))
