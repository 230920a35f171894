"""One level: the stage, the evidence, the script, and the controls that run it."""

from functools import partial

from pygame import FRect

from game.language.en import ENGLISH
from game.model.case import Case
from game.model.level import Level
from game.rules.enactment import edits
from game.rules.enactment.case_acts import DEED
from game.rules.enactment.film import Frame
from game.rules.enactment.from_case import level_of
from game.rules.enactment.grid import grid_of
from game.rules.enactment.score import Best, result
from game.rules.enactment.script_text import as_text
from game.rules.reconstruction.whereabouts import can_reconstruct
from game.scenes.core.popup import MessagePopup, Question
from game.scenes.core.scene_stack import Scene, SceneStack
from game.scenes.enactment import notes
from game.scenes.enactment.editing import Editing
from game.scenes.enactment.playback import Playback
from game.scenes.enactment.result import ResultScene
from game.scenes.enactment.run_bar import draw_evenings, draw_run_bar
from game.scenes.enactment.script_sheet import ScriptSheet
from game.scenes.navigation import open_reconstruction
from game.session.rehearsal import OpenScript, Rehearsal
from game.session.session import Session
from game.storage.errors import Unreadable
from game.storage.scripts import script_slot
from game.ui.floor_plan.tokens import draw_dial
from game.ui.gfx.backdrop import draw_bar
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import CAPTION, DETAIL, Style
from game.ui.text.text_column import Column, Scroll, flow_height, split
from game.ui.theatre.stage import StagePicture
from game.ui.widgets.buttons import icon_plate, offer, plate, tool
from game.ui.widgets.controls import Action
from game.ui.widgets.switches import tabs

Sequel = tuple[str, Action]

_BOW_SECONDS = 0.9  # The last of the run stays in view so long before the result covers it.
_TIPS = {"undo": "editor.undo", "redo": "editor.redo", "pause:race": "race.pause"}
_ROOMY = (960, 540)  # With less, the evidence and the script take turns, under tabs.


def open_case(stack: SceneStack, session: Session) -> None:
    """The level of a match that is over. The reconstruction is offered after it."""
    case = session.debrief().case
    if staged := level_of(case):
        watch = ("reconstruction", partial(open_reconstruction, stack, session))
        open_level(stack, staged[0], case, watch if can_reconstruct(case) else None)
    else:
        stack.tell(stack.say("enact.none"))


def open_level(
    stack: SceneStack, level: Level, case: Case | None = None, sequel: Sequel | None = None
) -> None:
    """`sequel` is the button that the result offers for what comes next."""
    say = stack.say
    try:
        rehearsal = Rehearsal(level, script_slot(stack.saves.folder, case or level))
    except Unreadable as error:
        stack.push(MessagePopup(stack, say("message.notice"), str(error)))
        return
    stack.push(EnactmentScene(stack, rehearsal, case, sequel))
    told = [say("enact.afresh", cause=rehearsal.damage)] if rehearsal.damage else []
    told += [say("enact.recovered")] if rehearsal.recovered else []
    if rehearsal.outgrown:
        told.append(say("enact.outgrown", script=as_text(rehearsal.outgrown)))
    if told:
        stack.push(MessagePopup(stack, say("message.notice"), "\n".join(told)))


class EnactmentScene(Scene):
    def __init__(
        self, stack: SceneStack, rehearsal: OpenScript, case: Case | None, sequel: Sequel | None
    ) -> None:
        super().__init__(stack)
        self.rehearsal, self.level, self._sequel = rehearsal, rehearsal.level, sequel
        self._faces = {person.id: person.look for person in case.characters} if case else {}
        self._fatal = bool(case and case.evening and case.evening.death is not None)
        self.playback = Playback(self.level, rehearsal.script)
        self._grids = [grid_of(self.level, each.map) for each in self.level.evenings]
        self.editing = Editing(stack, rehearsal, self._reset)
        self._sheet = ScriptSheet(self.editing)
        self._evidence, self._notes = Scroll("evidence"), Scroll("notes")
        self._tab = "script" if rehearsal.script.lines else "evidence"
        self._followed: int | None = None
        self._earned: tuple[Best, Best | None] | None = None  # With the best before it.
        self._bowed = 0.0
        self._house = FRect()

    # ---- Time, and leaving

    def update(self, seconds: float) -> None:
        playback, error = self.playback, self.rehearsal.save_error
        self.rehearsal.update(seconds)
        self._sheet.update(seconds)
        self.stack.stale |= error != self.rehearsal.save_error
        if playback.moving and self is self.stack.top:
            playback.update(seconds)
            self.stack.stale, self._earned = True, None
            if playback.failed:
                self._tab, self._notes.offset, self._evidence.offset = "evidence", 0, 0
            elif playback.over and playback.passed:
                steps = max(playback.fitted.values())
                earned = result(self.level, playback.script.length, steps)
                self._earned, self._bowed = (earned, self.rehearsal.best), 0.0
                self.rehearsal.record(earned)
        elif self._earned and self is self.stack.top:
            self._bowed += seconds
            if self._bowed >= _BOW_SECONDS:
                self._show_result(*self._earned)

    def _show_result(self, earned: Best, before: Best | None) -> None:
        self._earned = None
        ways: dict[str, Action] = {"try_again": self._try_again}
        name, then = self._sequel or ("finish_level", lambda: None)
        ways[name] = partial(self._go_on, then)
        self.stack.push(ResultScene(self.stack, self.level, earned, before, ways))

    def _try_again(self) -> None:
        self.stack.top.close()
        self.playback.evening, self._tab = 0, "script"
        self._reset()

    def _go_on(self, then: Action) -> None:
        self.stack.top.close()
        self._leave(then)

    def _reset(self) -> None:
        self.playback.reset(self.rehearsal.script)

    def close(self) -> None:
        self._leave(lambda: None)

    def _leave(self, then: Action) -> None:
        def go() -> None:
            self.stack.remove(self)
            then()

        self.rehearsal.save()
        if cause := self.rehearsal.save_error:
            self.stack.push(Question(self.stack, "leave_script", go, cause=cause))
        else:
            go()

    def left(self) -> None:
        self.rehearsal.close()

    def minimised(self) -> None:
        self.rehearsal.save()

    def key(self, chord: str) -> None:
        if chord in ("up", "down") and self.rehearsal.script.lines:
            self._tab = "script"
            self._sheet.select(0)
        elif chord in ("+", "=", "-"):
            self.playback.change_speed(self.playback.speed + (-1 if chord == "-" else 1))
        else:
            super().key(chord)

    # ---- Drawing

    def draw(self, canvas: Canvas) -> None:
        box = canvas.box
        roomy = box.width >= _ROOMY[0] and box.height >= _ROOMY[1]
        side = min(620, max(470, box.width * 0.41)) if roomy else max(410, box.width * 0.5)
        side *= roomy or self._tab != "stage"
        head, foot, gap = (52, 68, 10) if roomy else (36, 46, 5)
        across = box.width - side if roomy else box.width
        moment = self.playback.moment(self.stack.settings.reduced_motion)
        frame = moment.after if moment.share >= 1 else moment.before
        canvas.fill(box, "desk")
        self._draw_head(canvas, FRect(0, 0, across, head), frame)
        house = FRect(0, head, box.width - side, box.height - head - foot)
        if roomy:
            need = flow_height(canvas, house.width - 60, self._write_story) + 22
            height = min(max(need, 112), house.height * 0.36)
            house.height -= height + 2 * gap
            page = _paper(canvas, FRect(gap, house.bottom + gap, house.width - 2 * gap, height))
            with self._notes.page(canvas, page) as column:
                self._write_notes(column)
        if len(self.level.evenings) > 1:
            strip = FRect(house.topleft, (house.width, 38 if roomy else 30))
            draw_evenings(canvas, strip, self.level, self.playback)
            house = FRect(strip.bottomleft, (house.width, house.height - strip.height))
        self._house = house
        picture = StagePicture(
            canvas, house, self.level, self._grids[self.playback.evening], self._faces
        )
        picture.draw(moment, self._fatal and DEED in frame.used)
        bar = FRect(0, box.bottom - foot, across, foot)
        draw_run_bar(canvas, bar, self.level, self.playback, moment, self._reset)
        if roomy:
            self._draw_side(canvas, FRect(across, 0, side, box.height), frame)
        elif side:
            self._draw_tab(canvas, FRect(house.right, head, side, bar.y - head), frame)
        self._sheet.draw_dragged(canvas)

    def _draw_head(self, canvas: Canvas, bar: FRect, frame: Frame) -> None:
        draw_bar(canvas, bar)
        tall = bar.height > 40
        back = FRect(8, bar.y + bar.height * 0.14, 104 if tall else 38, bar.height * 0.72)
        icon_plate(canvas, back, "back", self.close)
        right = bar.right - 12
        if not tall:
            labels = {tab: self.say(f"enact.tab.{tab}") for tab in ("stage", "evidence", "script")}
            row = FRect(right - 270, bar.bottom - 29, 276, 28)
            tabs(canvas, row, "tab", labels, self._tab, partial(setattr, self, "_tab"))
            right = row.x - 4
        if self.level.clock:
            minute = self.level.minute_at(frame.beat)
            time = ENGLISH.written_time(minute, self.level.hours)
            left = right - 104
            canvas.text(time, Style("stamp", 18, "chalk"), (left, bar.centery - 7))
            beat = self.say("enact.beat_is", seconds=self.level.beat)
            under = FRect(left, bar.centery + 3, right - left, 14)
            canvas.label(beat, Style("label", 11.5, "chalk"), under, "left")
            draw_dial(canvas, (left - 26, bar.centery), bar.height * 0.38, minute, "brass")
            right = left - 54
        title = FRect(back.right + 14, bar.y + 2, right - back.right - 14, bar.height - 4)
        self._draw_title(canvas, title)

    def _draw_title(self, canvas: Canvas, box: FRect) -> None:
        size = 23 if box.height > 36 else 18
        canvas.label(self.level.title, Style("display", size, "chalk"), box, "left")

    def _write_story(self, column: Column) -> None:
        key = notes.lesson_for(self.level, self.rehearsal.script)
        notes.write_story(column, self.level, self.say(key) if key in self.say else "")

    def _write_notes(self, column: Column) -> None:
        if cause := self.rehearsal.save_error:
            column.write(self.say("enact.not_saved", cause=cause), CAPTION, 4)
        if run := self.playback.failed:
            notes.write_failure(column, run)
        else:
            self._write_story(column)

    def _write_evidence(self, column: Column, frame: Frame) -> list[FRect]:
        run = self.playback.failed
        broken = run.breach.evidence if run and run.breach else None
        column.write(self.say("enact.evidence").upper(), CAPTION, 5)
        return notes.write_evidence(column, self.level, frame.borne_out, broken)

    def _draw_side(self, canvas: Canvas, side: FRect, frame: Frame) -> None:
        canvas.wood(side, "frame")
        room = side.inflate(-20, -20)
        need = flow_height(canvas, room.width - 40, partial(self._write_evidence, frame=frame)) + 14
        top = FRect(room.topleft, (room.width, min(need, room.height * 0.38)))
        with self._evidence.page(canvas, _paper(canvas, top)) as column:
            boxes = self._write_evidence(column, frame)
        self._follow(boxes, frame)
        below = FRect(room.x, top.bottom + 8, room.width, room.bottom - top.bottom - 8)
        self._draw_script(canvas, below, 50)

    def _follow(self, boxes: list[FRect], frame: Frame) -> None:
        """Scroll to the evidence that is broken, or else to the next that is wanted."""
        run = self.playback.failed
        wanted = (n for n in range(len(boxes)) if n not in frame.borne_out)
        number = run.breach.evidence if run and run.breach else next(wanted, None)
        mark = None if number is None else number + len(boxes) * bool(run)
        if mark != self._followed and number is not None:
            self.stack.stale |= self._evidence.reveal(boxes[number]) != boxes[number]
        self._followed = mark

    def _draw_tab(self, canvas: Canvas, side: FRect, frame: Frame) -> None:
        canvas.paper(side)
        if self._tab == "script":
            self._draw_script(canvas, side, 30)
            return
        with self._evidence.page(canvas, side.inflate(-34, -14).move(-5, 0)) as column:
            self._write_notes(column)
            column.y += 10
            self._write_evidence(column, frame)

    def _draw_script(self, canvas: Canvas, box: FRect, tools: float) -> None:
        tall = tools > 40
        tray = FRect(box.topleft, (128 if tall else 112, box.height - tools))
        sheet = FRect(tray.right, box.y, box.width - tray.width, tray.height)
        canvas.fill(tray, "desk")
        canvas.paper(sheet)
        top = 30 * tall
        if tall:
            at = (tray.x + 8, tray.y + 16)
            canvas.text(self.say("enact.blocks").upper(), CAPTION.coloured("brass"), at)
            canvas.text(self.say("enact.tab.script").upper(), CAPTION, (sheet.x + 12, at[1]))
            canvas.text(self._tally, DETAIL, (sheet.right - 12, at[1]), "right")
            canvas.rule(sheet.x + 10, sheet.y + top - 2, sheet.width - 20)
        room = FRect(tray.x + 6, tray.y + top + 4, tray.width - 20, tray.height - top - 8)
        self._sheet.draw_tray(canvas, room)
        page = FRect(sheet.x + 5, sheet.y + top + 2, sheet.width - 20, sheet.height - top - 4)
        # The actors' places are in the script that they are running.
        actors = () if self.playback.outdated else self.playback.moment(still=True).after.actors
        self._sheet.draw(canvas, page, actors, bool(actors) and self.playback.moving)
        self._draw_tools(canvas, FRect(tray.bottomleft, (box.width, tools)))

    @property
    def _tally(self) -> str:
        count, par = self.rehearsal.script.length, self.level.par_lines
        return self.say("enact.lines_and_par", count=count, par=par)

    def _tools(self) -> dict[str, Action | None]:
        editing, rehearsal = self.editing, self.rehearsal
        line, chosen = editing.selected, editing.selected is not None
        return {
            "line_up": partial(editing.nudge, -1) if chosen else None,
            "line_down": partial(editing.nudge, 1) if chosen else None,
            "line_delete": None if line is None else partial(editing.delete, line),
            "undo": partial(editing.make, edits.UndoEdit()) if rehearsal.can_undo else None,
            "redo": partial(editing.make, edits.RedoEdit()) if rehearsal.can_redo else None,
            "script_copy": editing.copy if editing.script.lines else None,
            "script_paste": editing.paste,
        }

    def _draw_tools(self, canvas: Canvas, bar: FRect) -> None:
        actions = self._tools()
        canvas.wood(bar)
        tall = bar.height > 40
        row = bar.inflate(-6, -4) if tall else FRect(bar.x + 3, bar.y + 2, 245, bar.height - 4)
        for box, (name, action) in zip(split(row, len(actions), 2), actions.items(), strict=True):
            tip = self.say(_TIPS[name]) if name in _TIPS else ""
            if tall:
                tool(canvas, box, name, action, tip=tip)
            else:
                plate(canvas, box, "dark", offer(canvas, box, name, action, tip))
                icon = name.partition(":")[0]
                canvas.icon(icon, box.center, 17, "brass" if action else "brass_dark", 2)
        if not tall:
            rest = FRect(row.right + 4, bar.y, bar.right - row.right - 8, bar.height)
            canvas.label(self._tally, DETAIL.coloured("chalk"), rest, "right")


def _paper(canvas: Canvas, box: FRect) -> FRect:
    """Returns the room on it."""
    canvas.paper(box)
    canvas.outline(box, "rule")
    return FRect(box.x + 16, box.y + 9, box.width - 40, box.height - 16)
