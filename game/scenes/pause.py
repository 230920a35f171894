"""The clock stands still, and the board is out of sight."""

from game.rules.moves import GiveUp, Pause
from game.scenes.popup import Question
from game.scenes.settings import SettingsScene
from game.scenes.stage import Scene, Stage
from game.session.session import Session
from game.ui.buttons import button
from game.ui.canvas import Canvas
from game.ui.clock import draw_clock
from game.ui.column import Column
from game.ui.lettering import SMALL, TITLE
from game.ui.room import centred, draw_frame, draw_sheet


class PauseScene(Scene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session

    def draw(self, canvas: Canvas) -> None:
        canvas.wood(canvas.box)
        door = canvas.box.inflate(-canvas.box.centerx - 90, -150)
        for side in (-1, 1):
            draw_frame(canvas, door.move(side * (door.width / 2 + 26), 20), 12)
        draw_clock(canvas, self.session.match)
        column = Column(canvas, draw_sheet(canvas, centred(canvas.box, 420, 374)))
        column.y += 10
        column.write(self.say("pause.title"), TITLE.sized(38), 6, "centre")
        column.write(self.say("pause.text"), SMALL.sized(15), 22, "centre")
        button(canvas, column.take(50, 10), "resume", self._resume, "urgent")
        button(canvas, column.take(42, 10), "settings", self._settings, "paper")
        button(canvas, column.take(42, 10), "leave", self._leave, "paper")
        button(canvas, column.take(42), "give_up", self._give_up, "paper")

    def _resume(self) -> None:
        self.session.play(Pause(False))
        self.close()

    def _settings(self) -> None:
        self.stage.push(SettingsScene(self.stage))

    def _leave(self) -> None:
        ask_to_leave(self.stage, self.session)

    def _give_up(self) -> None:
        ask_to_give_up(self.stage, self.session)


def pause(stage: Stage, session: Session) -> None:
    if not session.match.paused and not session.play(Pause(True)):
        session.save()
        stage.push(PauseScene(stage, session))


def ask_to_leave(stage: Stage, session: Session) -> None:
    topic = "leave" if session.save() else "leave_unsaved"
    stage.push(Question(stage, topic, stage.home, cause=session.save_error))


def ask_to_give_up(stage: Stage, session: Session) -> None:
    stage.push(Question(stage, "give_up", lambda: stage.accepted(session.play(GiveUp()))))
