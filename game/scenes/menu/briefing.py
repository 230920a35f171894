"""The plot and the cast, before the clock starts."""

from pygame import FRect

from game.rules.table.limits import BRIEFING_MINUTES
from game.scenes.core.popup import with_foot
from game.scenes.core.scene_stack import Scene, SceneStack
from game.scenes.navigation import open_board
from game.session.session import Session
from game.ui.documents.briefing_sheet import draw_cast, may_hide_files, write_plot
from game.ui.gfx.backdrop import centred, draw_sheet, draw_wall
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import SMALL
from game.ui.text.text_column import Column, Scroll, flow_height
from game.ui.widgets.buttons import button_row

_PAGE = 580
_CAST = 360


class BriefingScene(Scene):
    def __init__(self, stack: SceneStack, session: Session) -> None:
        super().__init__(stack)
        self.session = session
        self._scroll = Scroll()
        session.waiting = True

    def left(self) -> None:
        self.session.waiting = False

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        room = centred(canvas.box, 1180, 630)
        narrow = room.width < _PAGE + 400  # The photographs then go on the page.
        height = flow_height(canvas, _PAGE, self._write) + 130
        sheet = centred(room.inflate(24, 24), _PAGE + 72, height + (_CAST if narrow else 0))
        if not narrow:
            sheet.left = room.left
        body, foot = with_foot(draw_sheet(canvas, sheet).inflate(-12, -8))
        with self._scroll.page(canvas, body) as column:
            self._write(column)
            if narrow:
                draw_cast(canvas, column.take(_CAST), self.session.dossier)
        button_row(canvas, foot, [("menu", self._leave, "paper"), ("begin", self._begin, "urgent")])
        if not narrow:
            cast = FRect(sheet.right + 28, room.y, room.width - sheet.width - 28, room.height)
            draw_cast(canvas, cast, self.session.dossier)

    def _write(self, column: Column) -> None:
        write_plot(column, self.session.dossier)
        column.caption(self.say("briefing.task"))
        dossier = self.session.dossier
        task = "unproven" if dossier.unproven else "state" if dossier.frames else "how"
        if (table := self.session.table) and len(table.view.players) > 1:
            power = "search" if self.session.may("search") else "question"
            part = "together" if table.view.way == "together" else power
            column.write(self.say(f"table.briefing_{part}"), SMALL.sized(15).coloured("ink_red"))
        column.write(self.say(f"briefing.{task}"), SMALL.sized(15))
        if may_hide_files(dossier):
            where = "hidden" if dossier.plan.spots else "hidden_in_talk"
            column.write(self.say(f"briefing.{where}"), SMALL.sized(15).coloured("ink"))
        elif not self.session.table and dossier.talkers:
            what = "open" if dossier.plan.spots else "open_to_talk"
            column.write(self.say(f"briefing.{what}"), SMALL.sized(15))
        column.write(self._clock_rule(), SMALL.sized(15))

    def _leave(self) -> None:
        if self.stack.company:
            self.stack.company.ask_to_leave(self.stack.home)
        else:
            self.stack.home()

    def _clock_rule(self) -> str:
        if table := self.session.table:
            waits = "waits" if len(table.view.players) > 1 else "waits_for_you"
            rule = f"table.briefing_clock_{waits if table.view.me.reading else 'runs'}"
            return self.say(rule, minutes=self.session.dossier.minutes, most=BRIEFING_MINUTES)
        rule = "briefing.timed" if self.session.match.timed else "briefing.untimed"
        return self.say(rule, minutes=self.session.dossier.minutes)

    def _begin(self) -> None:
        open_board(self.stack, self.session)
