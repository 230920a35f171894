"""The bar above the board: the case, what can be recalled or asked, the clock and Accuse."""

from functools import partial

from pygame import FRect

from game.model.board import Board
from game.rules.clock import all_read, is_late
from game.rules.limits import FREE_REVIEWS
from game.rules.moves import AskHint, CallItANight, Review
from game.scenes.accusation import AccusationScene, opens_in
from game.scenes.board.desk import Desk
from game.scenes.board.recall import HandbookScene, NoticesScene, PlotScene
from game.scenes.pause import ask_to_leave, pause
from game.scenes.popup import Question
from game.ui.buttons import badge, label_of, offer, plate, tool, tool_width
from game.ui.canvas import Canvas
from game.ui.clock import clock_box, draw_clock, duration
from game.ui.controls import Action, Control
from game.ui.lettering import DETAIL, HEADING, Style
from game.ui.plot import case_line, may_hide_files
from game.ui.room import BAR, draw_bar


class TopBar:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.stage = desk.stage
        self.say = desk.stage.say
        self._judged: tuple[Board, bool] | None = None

    def draw(self, canvas: Canvas, news: int) -> None:
        stage, session, clock = self.stage, self.desk.session, clock_box(canvas)
        draw_bar(canvas, FRect(0, 0, canvas.box.width, BAR))
        tool(canvas, FRect(6, 4, 58, BAR - 8), "leave", partial(ask_to_leave, stage, session))
        right = self._draw_tools(canvas, clock.left - 10, news)
        self._draw_title(canvas, 76, right - 86)
        draw_clock(canvas, session.match)
        tool(
            canvas, FRect(clock.right + 4, 4, 56, BAR - 8), "pause", partial(pause, stage, session)
        )
        self._draw_accuse(canvas, FRect(clock.right + 66, clock.y, 154, clock.height))

    def _draw_title(self, canvas: Canvas, left: float, width: float) -> None:
        desk = self.desk
        canvas.text(desk.dossier.plot.title, HEADING.coloured("chalk"), (left, 20), width=width)
        line, colour = case_line(self.say, desk.dossier), "brass"
        if cause := desk.session.save_error:
            line, colour = self.say("save.not_saved").upper(), "alarm"
            tip = self.say("save.failed", cause=cause)
            canvas.offer(Control("not_saved", FRect(left, 32, width, 18), tip=tip))
        canvas.text(line, DETAIL.sized(11).coloured(colour), (left, 41), width=width)

    def _draw_tools(self, canvas: Canvas, right: float, news: int) -> float:
        desk, match = self.desk, self.desk.match
        free = FREE_REVIEWS - match.reviews
        night = "late" if is_late(match) else "ready" if all_read(desk.dossier, match) else "unread"
        tools: list[tuple[str, Action | None, str]] = [
            ("plot", lambda: self.stage.push(PlotScene(desk)), ""),
            ("handbook", lambda: self.stage.push(HandbookScene(desk)), ""),
            ("notices", lambda: self.stage.push(NoticesScene(desk)), ""),
            ("hint", partial(desk.play, AskHint()), ""),
            ("review", self._review, self.say("review.free", count=free) if free > 0 else ""),
            ("night", self._ask_night if night == "ready" else None, self.say(f"night.{night}")),
        ]
        for name, action, tip in reversed(tools):
            box = FRect(0, 4, tool_width(canvas, name), BAR - 8)
            box.right, right = right, right - box.width - 2
            tool(canvas, box, name, action, tip=tip)
            if name == "notices" and news:
                badge(canvas, (box.centerx + 14, box.y + 10), news)
        return right

    def _draw_accuse(self, canvas: Canvas, box: FRect) -> None:
        allowed, wait = self._may_accuse(), duration(opens_in(self.desk.match))
        tip = "" if allowed else self.say("accusation.opens", time=wait)
        lit = offer(canvas, box, "accuse", self._accuse, tip)
        colour = plate(canvas, box, "urgent" if allowed else "dark", lit)
        label = label_of(canvas, "accuse")
        if allowed:
            canvas.text(label, Style("stamp", 19, colour), box.center, "centre")
            return
        width = canvas.text(label, Style("stamp", 15, colour), (box.centerx + 9, 20), "centre")
        canvas.icon("lock", (box.centerx - width / 2 - 3, 19), 15, "brass", 2.2)
        terms = self.say("accusation.terms", time=wait)
        style = Style("book", 12, "chalk_soft")
        canvas.text(terms, style, (box.centerx, 37), "centre", box.width - 6)

    def _may_accuse(self) -> bool:
        """Judging is too slow for every frame, and only strings or the clock change its answer."""
        board = self.desk.board
        if not self._judged or self._judged[0].strings != board.strings:
            was_locked = self._judged and not self._judged[1] and not is_late(self.desk.match)
            self._judged = board, self.desk.session.may_accuse()
            if was_locked and self._judged[1]:
                self.stage.tell(self.say("accusation.unlocked"))
        return self._judged[1] or is_late(self.desk.match)

    def _accuse(self) -> None:
        self.stage.push(AccusationScene(self.stage, self.desk.session))

    def _review(self) -> None:
        review = partial(self.desk.play, Review())
        if self.desk.match.reviews == FREE_REVIEWS:
            self.stage.push(Question(self.stage, "review", review))
        else:
            review()

    def _ask_night(self) -> None:
        match = self.desk.match
        left = duration(match.remaining - opens_in(match))
        wind = partial(self.desk.play, CallItANight())
        more = f"\n{self.say('night.more')}" if may_hide_files(self.desk.dossier) else ""
        self.stage.push(Question(self.stage, "night", wind, time=left, more=more))
