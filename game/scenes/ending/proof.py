"""The proof, a step at a time, over the player's own board with their strings marked."""

from collections import Counter
from functools import partial

from pygame import FRect, Vector2

from game.model.case import PLOT, Step
from game.scenes.ending.chapters import Chapter, chapters
from game.scenes.lookout import WHEEL_STEP, Lookout
from game.scenes.popup import Message, with_foot
from game.scenes.stage import Scene, Stage
from game.session.session import Debrief, Session
from game.ui.buttons import button, offer, tool
from game.ui.canvas import Canvas
from game.ui.column import Column, Scroll, split
from game.ui.controls import Control, Press
from game.ui.corkboard import Corkboard
from game.ui.lettering import BODY, CAPTION, HEADING, SMALL, TITLE, Style
from game.ui.picture import Picture
from game.ui.room import BAR, draw_bar, draw_frame
from game.ui.strings import draw_mark

_PANEL = 430
_MARKS = ("sound", "mistaken", "withdrawn", "neutral")
_STANDINGS = {"airtight": "sound", "met": "sound", "missed": "mistaken"}


class ProofScene(Scene):
    def __init__(self, stage: Stage, session: Session, debrief: Debrief) -> None:
        super().__init__(stage)
        self.dossier, self.board = session.dossier, session.match.board
        self.marks = debrief.judgement.marks
        self.chapters = chapters(self.say, self.dossier, debrief)
        self.corkboard = Corkboard(self.dossier)
        self.lookout = Lookout(None, lambda camera: None)
        self.places = [(c, s) for c, ch in enumerate(self.chapters) for s in range(len(ch.steps))]
        self.place = 0
        self._scroll = Scroll()
        self._follow = False
        self._held: tuple[Vector2, Vector2] | None = None

    @property
    def busy(self) -> bool:
        return self._held is not None

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self.places[self.place][0]]

    @property
    def step(self) -> Step:
        return self.chapter.steps[self.places[self.place][1]]

    def update(self, seconds: float) -> None:
        self.stage.stale |= self.lookout.update(seconds) or self.corkboard.blurred or self._follow

    def press(self, press: Press) -> None:
        self._held = press.at, self.lookout.viewport.to_board(press.at)

    def point(self, at: Vector2) -> None:
        if self._held:
            self.lookout.hold(self._held[1], at)
            self.stage.stale = True

    def release(self, at: Vector2) -> None:
        held, self._held = self._held, None
        if held and held[0].distance_to(at) < 5 and (name := self.corkboard.hanging.card_at(at)):
            card = self.corkboard.card(self.board, name)
            self.stage.push(Message(self.stage, card.title, card.text))

    def wheel(self, notches: float, at: Vector2) -> None:
        self.lookout.zoom(WHEEL_STEP**notches, at)

    def draw(self, canvas: Canvas) -> None:
        view = FRect(0, BAR, canvas.box.width - _PANEL, canvas.box.height - BAR)
        if self.lookout.frame(view, view.center):
            self._look()
            self.lookout.arrive()
        self.corkboard.draw(canvas, self._picture(), self.lookout.zooming)
        draw_frame(canvas, view, 7)
        self._draw_bar(canvas)
        self._draw_panel(canvas, FRect(view.topright, (_PANEL, view.height)))

    def _cited(self) -> frozenset[str]:
        """The cards of this chapter, or all of them if it cites none."""
        cited = {card for step in self.chapter.steps for card in step.cards}
        cited |= {self.chapter.suspect or PLOT}
        return frozenset(cited & self.board.pins.keys() or self.board.pins)

    def _picture(self) -> Picture:
        cited, strings = self._cited(), self.board.strings
        about = {self.chapter.suspect}
        return Picture(
            board=self.board,
            viewport=self.lookout.viewport,
            view=self.lookout.view,
            reading=frozenset(self.step.cards),
            faded_cards=frozenset(self.board.pins) - cited,
            faded_strings=frozenset(
                name
                for name, string in strings.items()
                if not cited.issuperset(string.ends) and about.isdisjoint(string.ends)
            ),
            marks=self.marks,
        )

    def _draw_bar(self, canvas: Canvas) -> None:
        draw_bar(canvas, FRect(0, 0, canvas.box.width, BAR))
        tool(canvas, FRect(6, 4, 58, BAR - 8), "back", self.close)
        title, style = self.dossier.plot.title, HEADING.coloured("chalk")
        canvas.text(title, style, (76, BAR / 2), width=canvas.box.width - 720)
        right, counts = canvas.box.right - 18, Counter[str](self.marks.values())
        for mark in reversed(_MARKS):
            words, style = self.say(f"mark.{mark}", count=counts[mark]), Style("label", 13, "chalk")
            width = canvas.text(words, style, (right, BAR / 2), "right") + 26
            draw_mark(canvas, (right - width + 10, BAR / 2), mark)
            tip = self.say(f"mark.{mark}_tip")
            canvas.offer(Control(f"mark:{mark}", FRect(right - width, 12, width, 30), tip=tip))
            right -= width + 18

    def _draw_panel(self, canvas: Canvas, panel: FRect) -> None:
        canvas.offer(Control("panel", panel))
        canvas.fill(panel, "desk")
        canvas.paper(panel.inflate(-18, -18))
        body, foot = with_foot(panel.inflate(-62, -50))
        column = Column(canvas, body)
        self._draw_progress(canvas, column.take(22, 10))
        column.write(self.chapter.title, TITLE.sized(26), 6)
        if standing := self.chapter.standing:
            row = column.take(24)
            draw_mark(canvas, (row.x + 10, row.centery), _STANDINGS[standing])
            canvas.text(self.say(f"proof.{standing}"), SMALL, (row.x + 28, row.centery))
        self._draw_steps(canvas, FRect(body.x, column.y, body.width, body.bottom - column.y))
        back, on = split(foot, 2)
        previous = partial(self._go_to, self.place - 1) if self.place else None
        button(canvas, back, "previous", previous, "paper")
        if self.place + 1 < len(self.places):
            button(canvas, on, "next", partial(self._go_to, self.place + 1), "urgent")
        else:
            button(canvas, on, "finish", self.stage.home, "urgent")

    def _draw_progress(self, canvas: Canvas, row: FRect) -> None:
        """A knot for each chapter, on a string."""
        current, count = self.places[self.place][0], len(self.chapters)
        canvas.line([row.midleft, row.midright], "own", 2)
        for number, (box, chapter) in enumerate(
            zip(split(row, count, 0), self.chapters, strict=True)
        ):
            go = partial(self._go_to, self.places.index((number, 0)))
            if offer(canvas, box, f"chapter:{number}", go, chapter.title) or number == current:
                canvas.disc(box.center, 13.5, "ink" if number == current else "brass")
            if chapter.standing:
                draw_mark(canvas, box.center, _STANDINGS[chapter.standing])
            else:
                canvas.pin(box.center, 9)

    def _draw_steps(self, canvas: Canvas, page: FRect) -> None:
        """The steps so far. The newest is last, so showing it means scrolling to the end."""
        shown = self.places[self.place][1] + 1
        with self._scroll.page(canvas, page) as column:
            for number, step in enumerate(self.chapter.steps[:shown], 1):
                self._write_step(column, step, number == shown)
            if shown < len(self.chapter.steps):
                more = self.say("proof.more", count=len(self.chapter.steps) - shown)
                column.write(more, Style("italic", 14, "ink_soft"))
        if self._follow:
            self._follow = self._scroll.to_end()

    def _write_step(self, column: Column, step: Step, newest: bool) -> None:
        canvas = column.canvas
        canvas.rule(column.x, column.y, column.width)
        inner = Column(canvas, FRect(column.x + 12, column.y + 10, column.width - 12, 0))
        inner.write(step.text, BODY.coloured("ink" if newest else "ink_soft"), 3)
        if titles := [self._title(card) for card in step.cards]:
            inner.write(" · ".join(titles), CAPTION.sized(11.5), 0)
        if newest:
            canvas.fill(FRect(column.x, column.y + 12, 4, inner.y - column.y - 12), "own")
        column.y = inner.y + 10

    def _title(self, card: str) -> str:
        known = card in self.dossier.cards
        return self.dossier.title_of(card) if known else self.say("proof.plot")

    def _go_to(self, place: int) -> None:
        chapter, self.place, self._follow = self.chapter, place, True
        if self.chapter is not chapter:
            self._scroll = Scroll()
            self._look()

    def _look(self) -> None:
        self.lookout.fit(self.corkboard.bounds(self.board, self._cited()))
