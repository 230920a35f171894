"""The title screen."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game import __version__
from game.scenes import doors, sharing
from game.scenes.new_case import NewCaseScene
from game.scenes.popup import Message
from game.scenes.progress import progress
from game.scenes.settings import SettingsScene
from game.scenes.shelf import ArchiveScene, UnderWayScene
from game.scenes.stage import Scene, Stage
from game.ui.buttons import Finish, button, label_of, offer, plate
from game.ui.canvas import Canvas
from game.ui.column import Column, split
from game.ui.controls import Action
from game.ui.lettering import DETAIL, Style
from game.ui.title import TitleArt


class MenuScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.shelf = stage.saves.shelf()
        self._art = TitleArt()

    def uncovered(self) -> None:
        self.shelf = self.stage.saves.shelf()

    def update(self, seconds: float) -> None:
        self.stage.stale |= self._art.update(seconds, self.stage.settings.reduced_motion)

    def dropped(self, path: Path) -> None:
        sharing.open_file(self.stage, path)

    def draw(self, canvas: Canvas) -> None:
        page = self._art.draw(canvas)
        column = Column(canvas, page)
        under_way, archive = self.shelf.under_way, self.shelf.archive
        if under_way:
            self._draw_continue(canvas, column.take(62, 10))
        finish: Finish = "dark" if under_way else "urgent"
        button(canvas, column.take(46 if under_way else 62, 10), "new_case", self._new_case, finish)
        self._draw_list(column, "under_way", len(under_way), partial(self._open, UnderWayScene))
        self._draw_list(column, "archive", len(archive), partial(self._open, ArchiveScene))
        settings, leave = split(column.take(42, 10), 2)
        button(canvas, settings, "settings", partial(self._open, SettingsScene), "paper")
        button(canvas, leave, "quit", self.stage.quit, "paper")
        if self.shelf.problems:
            words = self.say("menu.problems", count=len(self.shelf.problems))
            button(canvas, column.take(30), "problems", self._show_problems, "urgent", words)
        version = self.say("menu.version", version=__version__)
        canvas.text(version, DETAIL, (page.centerx, page.bottom), "centre")

    def _draw_continue(self, canvas: Canvas, box: FRect) -> None:
        latest = self.shelf.under_way[0]
        lit = offer(canvas, box, "continue", partial(doors.resume, self.stage, latest))
        colour = plate(canvas, box, "urgent", lit)
        label = label_of(canvas, "continue")
        canvas.text(label, Style("stamp", 17, colour), (box.centerx, box.y + 21), "centre")
        detail = f"{latest.title} · {progress(self.say, latest)}"
        at = (box.centerx, box.y + 43)
        canvas.text(detail, Style("book", 14, colour), at, "centre", box.width - 20)

    def _draw_list(self, column: Column, name: str, count: int, action: Action) -> None:
        label = label_of(column.canvas, name) + (f" ({count})" if count else "")
        button(column.canvas, column.take(42, 10), name, action, "paper", label)

    def _open(self, scene: type[Scene]) -> None:
        self.stage.push(scene(self.stage))

    def _new_case(self) -> None:
        self.stage.push(NewCaseScene(self.stage))

    def _show_problems(self) -> None:
        text = "\n".join(self.shelf.problems)
        self.stage.push(Message(self.stage, self.say("message.problems"), text))
