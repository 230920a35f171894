"""The bar above the board: the case, what can be recalled or asked, the clock and Accuse."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.clock import all_read, is_late, until_late
from game.rules.judging.score import numbers
from game.rules.limits import FREE_REVIEWS
from game.rules.moves import AskHint, CallItANight, Move, Review
from game.scenes.board.bars.cached_panel import CachedPanel
from game.scenes.board.bars.tool_row import Tool, draw_row, fitted, width_of
from game.scenes.board.board_state import BoardState
from game.scenes.board.exits import ask_to_leave
from game.scenes.board.popups.recall import HandbookScene, NoticesScene, PlotScene
from game.scenes.core.popup import Question
from game.scenes.navigation import open_accusation, open_pause
from game.ui.documents.briefing_sheet import case_line, may_hide_files
from game.ui.gfx.backdrop import BAR, draw_bar
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import DETAIL, HEADING, Style
from game.ui.widgets.buttons import button, label_of, offer, plate
from game.ui.widgets.clock import clock_box, draw_clock, duration, figures
from game.ui.widgets.controls import Control

_TITLE_ROOM = 220
_LEAST_TITLE = 90


class TopBar:
    def __init__(self, board_state: BoardState) -> None:
        self.board_state = board_state
        self.stack = board_state.stack
        self.say = board_state.stack.say
        self._left, self._right = CachedPanel(), CachedPanel()
        self._awake = board_state.session.may_accuse()
        self._labelled = True

    def update(self) -> None:
        awake = self.board_state.session.may_accuse()
        if awake and not (self._awake or is_late(self.board_state.match)) and self.stack.top.covers:
            self.stack.tell(self.say("accusation.unlocked"))
        self.stack.stale |= awake != self._awake
        self._awake = awake

    def draw(self, canvas: Canvas, news: int) -> None:
        """In two parts, since the one with the clock changes every second."""
        match, tools = self.board_state.match, self._tools(news)
        left = FRect(0, 0, clock_box(canvas).left - 4, BAR)
        right = FRect(left.right, 0, canvas.box.width - left.width, BAR)
        listed = [each.look for each in tools], self.board_state.session.save_error
        self._left.draw(canvas, left, listed, partial(self._draw_left, canvas, left, tools))
        clock = figures(match), duration(until_late(match)), match.paused, is_late(match)
        timed = clock, self._awake, self._labelled, self._finished
        self._right.draw(canvas, right, timed, partial(self._draw_right, canvas, right))

    def _draw_left(self, canvas: Canvas, part: FRect, tools: list[Tool]) -> None:
        bar, clock = _draw_wood(canvas, part), clock_box(canvas)
        row = [Tool("leave", partial(ask_to_leave, self.stack, self.board_state.session)), *tools]
        leave, *tools = fitted(canvas, row, clock.left - _TITLE_ROOM)
        left, right = draw_row(canvas, [leave], bar, 4, 2), clock.left - 6 - width_of(canvas, tools)
        self._draw_title(canvas, FRect(left + 6, 0, right - left - 12, BAR))
        draw_row(canvas, tools, bar, right, 0)
        self._labelled = leave.labelled

    def _draw_right(self, canvas: Canvas, part: FRect) -> None:
        session, clock = self.board_state.session, clock_box(canvas)
        _draw_wood(canvas, part)
        draw_clock(canvas, session.match)
        (stop,) = fitted(canvas, [Tool("pause", partial(open_pause, self.stack, session))], 62)
        stop = replace(stop, labelled=stop.labelled and self._labelled)
        stop.draw(canvas, FRect(clock.right + 4, 4, 56, BAR - 8))
        self._draw_accuse(canvas, FRect(clock.right + 66, clock.y, 154, clock.height))

    def _draw_title(self, canvas: Canvas, box: FRect) -> None:
        """Where there is no room for it, a failed save is still told."""
        board_state, cause = self.board_state, self.board_state.session.save_error
        if cause:
            canvas.offer(Control("not_saved", box, tip=self.say("save.failed", cause=cause)))
        if box.width < _LEAST_TITLE:
            if cause:
                canvas.icon("warning", box.center, 22, "alarm", 2.2)
            return
        title, style = board_state.dossier.plot.title, HEADING.coloured("chalk")
        style = style if canvas.width_of(title, style) <= box.width else style.sized(16)
        canvas.text(title, style, (box.x, 20), width=box.width)
        line = (
            self.say("save.not_saved").upper()
            if cause
            else case_line(self.say, board_state.dossier)
        )
        style = DETAIL.sized(11).coloured("alarm" if cause else "brass")
        canvas.text(line, style, (box.x, 41), width=box.width)

    def _tools(self, news: int) -> list[Tool]:
        board_state, match = self.board_state, self.board_state.match
        free = FREE_REVIEWS - match.reviews
        night = (
            "late"
            if is_late(match)
            else "ready"
            if all_read(board_state.dossier.files, match.read)
            else "unread"
        )
        costs, price = numbers()["costs"], "free" if free > 0 else "paid"
        reviews = self.say(f"review.{price}", count=free, points=costs["reviews"])
        wind_on = self._ask_night if night == "ready" else None
        awaits = board_state.session.awaits
        return [
            Tool("plot", lambda: self.stack.push(PlotScene(board_state))),
            Tool("handbook", lambda: self.stack.push(HandbookScene(board_state))),
            Tool("notices", lambda: self.stack.push(NoticesScene(board_state)), count=news),
            Tool(
                "hint",
                None if awaits(AskHint) else self._hint,
                tip=self.say("review.hint", points=costs["hints"]),
            ),
            Tool("review", None if awaits(Review) else self._review, tip=reviews),
            Tool("night", wind_on, tip=self.say(f"night.{night}")),
        ]

    @property
    def _finished(self) -> bool:
        """A team that has finished a race stays on its board until the other has."""
        table = self.board_state.session.table
        return bool(table and table.view.finished)

    def _draw_accuse(self, canvas: Canvas, box: FRect) -> None:
        if self._finished:
            button(canvas, box, "accuse", None)
            return
        allowed, wait = self._awake, duration(until_late(self.board_state.match))
        tip = "" if allowed else self.say("accusation.asleep", time=wait)
        lit = offer(canvas, box, "accuse", self._accuse, tip)
        colour = plate(canvas, box, "urgent" if allowed else "dark", lit)
        label = label_of(canvas, "accuse")
        if allowed:
            canvas.text(label, Style("stamp", 19, colour), box.center, "centre", box.width - 8)
            return
        width = canvas.text(label, Style("stamp", 15, colour), (box.centerx + 9, 20), "centre")
        canvas.icon("lock", (box.centerx - width / 2 - 3, 19), 15, "brass", 2.2)
        terms = self.say("accusation.terms", time=wait)
        style = Style("book", 12, "chalk_soft")
        if canvas.width_of(terms, style) > box.width - 6:  # The tooltip says it in full.
            terms = wait
        canvas.text(terms, style, (box.centerx, 37), "centre", box.width - 6)

    def _accuse(self) -> None:
        open_accusation(self.stack, self.board_state.session)

    def _hint(self) -> None:
        self._ask_first("hint", AskHint(), first=not self.board_state.match.hints)

    def _review(self) -> None:
        self._ask_first("review", Review(), first=self.board_state.match.reviews == FREE_REVIEWS)

    def _ask_first(self, name: str, move: Move, first: bool) -> None:
        """The first that costs points waits for a yes."""
        play = partial(self.board_state.play, move)
        if first:
            self.stack.push(Question(self.stack, name, play, points=numbers()["costs"][f"{name}s"]))
        else:
            play()

    def _ask_night(self) -> None:
        match = self.board_state.match
        left = duration(match.remaining - until_late(match))
        wind = partial(self.board_state.play, CallItANight())
        more = f"\n{self.say('night.more')}" if may_hide_files(self.board_state.dossier) else ""
        self.stack.push(Question(self.stack, "night", wind, time=left, more=more))


def _draw_wood(canvas: Canvas, part: FRect) -> FRect:
    """Returns the whole bar."""
    bar = FRect(0, 0, canvas.box.width, BAR)
    with canvas.clipped(part):
        draw_bar(canvas, bar)
    return bar
