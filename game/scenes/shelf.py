"""The two lists of saved matches: those under way, and the archive."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game.scenes import doors
from game.scenes.popup import Popup
from game.scenes.stage import Stage
from game.storage.saves import Header
from game.ui.buttons import button_row
from game.ui.canvas import Canvas
from game.ui.clock import duration
from game.ui.column import Scroll
from game.ui.lettering import DETAIL, HEADING, Style
from game.ui.words import Words

_ROW = 72
_WIDTH = 860


class _ShelfScene(Popup):
    name: str

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.matches = self.listed()
        self._scroll = Scroll()

    def listed(self) -> tuple[Header, ...]:
        raise NotImplementedError

    def draw_actions(self, canvas: Canvas, box: FRect, match: Header) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        height = max(1, len(self.matches)) * _ROW
        page = self.sheet(canvas, self.say(f"{self.name}.title"), _WIDTH, height)
        with self._scroll.page(canvas, page) as column:
            if not self.matches:
                column.write(self.say(f"{self.name}.empty"), Style("italic", 17, "ink_soft"))
            for match in self.matches:
                row = column.take(_ROW, 0)
                if row.colliderect(page):
                    self._draw_row(canvas, row, match)

    def _draw_row(self, canvas: Canvas, row: FRect, match: Header) -> None:
        canvas.rule(row.x, row.y, row.width)
        canvas.text(match.title, HEADING, (row.x, row.y + 25), width=row.width - 420)
        facts = [match.code, self.say(f"difficulty.{match.difficulty}"), self._date(match)]
        facts += [self.say("archive.replayed")] if match.replay else []
        canvas.text(" · ".join(facts), DETAIL, (row.x, row.y + 51), width=row.width - 410)
        self.draw_actions(canvas, FRect(row.x, row.y + 17, row.width, 38), match)

    def _date(self, match: Header) -> str:
        return datetime.fromtimestamp(match.saved_at).strftime(self.say("archive.date"))


class UnderWayScene(_ShelfScene):
    name = "under_way"

    def listed(self) -> tuple[Header, ...]:
        return self.stage.saves.shelf().under_way

    def draw_actions(self, canvas: Canvas, box: FRect, match: Header) -> None:
        at = (box.right - 140, box.centery)
        canvas.text(progress(self.say, match), Style("label", 14), at, "right")
        resume = partial(doors.resume, self.stage, match)
        button_row(canvas, box, [(f"reopen:{match.id}", resume, "urgent")])


class ArchiveScene(_ShelfScene):
    name = "archive"

    def listed(self) -> tuple[Header, ...]:
        return self.stage.saves.shelf().archive

    def draw_actions(self, canvas: Canvas, box: FRect, match: Header) -> None:
        colour = "ink_green" if match.outcome == "solved" else "ink_red"
        stamp = FRect(box.right - 400, box.y - 4, 136, 26)
        canvas.outline(stamp, colour, 3, 2)
        word = self.say(f"outcome.{match.outcome}.stamp").upper()
        canvas.text(word, Style("stamp", 14, colour), stamp.center, "centre")
        taken = self.say("archive.taken", time=duration(match.elapsed))
        canvas.text(taken, DETAIL, (stamp.centerx, box.y + 34), "centre")
        ending = partial(doors.resume, self.stage, match)
        replay = partial(doors.replay, self.stage, match)
        button_row(
            canvas,
            box,
            [(f"see_ending:{match.id}", ending, "paper"), (f"replay:{match.id}", replay, "dark")],
        )


def progress(say: Words, match: Header) -> str:
    remaining = match.length - match.elapsed
    return say("under_way.left" if remaining >= 0 else "under_way.over", time=duration(remaining))
