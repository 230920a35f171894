"""Sergeant Moss, who goes along with the first case and gives one instruction at a time."""

from functools import partial

from pygame import FRect

from game.rules.events import BoardChanged
from game.rules.judging.coverage import judge
from game.scenes.board.scene import BoardScene
from game.scenes.core.scene_stack import Companion, SceneStack
from game.scenes.guide.course import SERGEANT, first_case, lessons
from game.scenes.guide.cues import GuideCue, GuideCues
from game.scenes.navigation import open_casebook
from game.session.session import Session
from game.ui.gfx.canvas import Canvas
from game.ui.portraits.art import Mood
from game.ui.widgets import guide_strip
from game.ui.widgets.controls import Action

_BECKONING = 2.0  # Seconds for which the arrow moves, after each new instruction.


class Coach(Companion):
    """She knows this one case by heart, and judges the board against her own copy of it.

    She stays away from a match of an earlier version's first case, which has another code.
    """

    reaches_out = True

    def __init__(self, stack: SceneStack, session: Session) -> None:
        super().__init__(stack, session)
        self.cue = GuideCue("")
        self.targets: list[FRect] = []
        self._since = 0.0
        self._aim: tuple[FRect, int | None] = FRect(), None
        self._knows_it = session.dossier.code == first_case(session.dossier.language).code
        if self._knows_it:
            self._judge()
            session.bus.listen(BoardChanged, lambda _: self._judge())

    def update(self, seconds: float) -> None:
        moving = self._since < _BECKONING and not self.stack.settings.reduced_motion
        self.stack.stale |= moving and bool(self.targets)
        self._since += seconds

    def strip(self, canvas: Canvas) -> float:
        on_duty = self._knows_it and not self.session.match.outcome
        return guide_strip.strip_height(canvas) if on_duty else 0

    def draw(self, canvas: Canvas, strip: FRect) -> None:
        if not strip.height:
            self.targets = []
            return
        cues = GuideCues(self.stack, self.session, self._judgement)
        cue = cues.now()
        self.targets = self._find(canvas, cue)
        if (cue.cards or cue.string) and not self.targets:
            cue = cues.say("out_of_view", "fit")
            self.targets = self._find(canvas, cue)
        elif (cue.cards or cue.string) and self._under_a_notice(canvas):
            cue = cues.say("notice", "dismiss")
            self.targets = self._find(canvas, cue)
        if cue != self.cue:
            self.cue, self._since = cue, 0.0
        with canvas.clipped(FRect(0, 0, strip.width, strip.top)):
            self._point(canvas)
        mood: Mood = "wary" if cues.slip else "listening"
        step = lessons().index(cues.lesson) + 1, len(lessons())
        guide_strip.draw_strip(
            canvas, strip, (SERGEANT, mood), (cue.words, cue.keys), step, self._skip
        )

    def sequel(self) -> tuple[str, Action]:
        return "guide_onward", partial(open_casebook, self.stack)

    def _point(self, canvas: Canvas) -> None:
        if not self.targets:
            return
        if self.targets[0] != self._aim[0]:  # Or it would hop about as things light up.
            field = self.stack.top.field
            angle = guide_strip.bearing(canvas, self.targets[0], field.box if field else None)
            self._aim = self.targets[0], angle
        seconds = 0 if self.stack.settings.reduced_motion else min(self._since, _BECKONING)
        guide_strip.point_at(canvas, self.targets, self._aim[1], seconds)

    def _judge(self) -> None:
        self._judgement = judge(first_case(self.session.dossier.language), self.session.match.board)

    def _find(self, canvas: Canvas, cue: GuideCue) -> list[FRect]:
        boxes = {control.name: control.box for control in canvas.controls}
        if box := next((boxes[name] for name in cue.controls if name in boxes), None):
            return [box]
        if not isinstance(board := self.stack.top, BoardScene):
            return []
        hit_map, view = board.board_state.hit_map, board.board_state.camera_control.view
        found = [hit_map.cards[card].box for card in cue.cards if card in hit_map.cards]
        if cue.string in hit_map.strings:
            found.append(hit_map.strings[cue.string].tag)
        in_view = all(view.collidepoint(box.center) for box in found)
        return [box.clip(view) for box in found] if in_view else []

    def _under_a_notice(self, canvas: Canvas) -> bool:
        notices = [control.box for control in canvas.controls if control.name == "toast"]
        return any(notice.collidepoint(box.center) for notice in notices for box in self.targets)

    def _skip(self) -> None:
        self.stack.home()
        self.stack.tell(self.stack.say("guide.skipped"))
