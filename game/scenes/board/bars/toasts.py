"""Notifications and warnings. They slide in at a corner, and wait there or in the bell."""

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.assets import players_language
from game.model.match import Notice
from game.rules.events import Discovered, Notified, Played
from game.rules.moves import SeeNotices
from game.scenes.board.board_state import BoardState
from game.scenes.board.popups.recall import heading_of
from game.scenes.common.player_marks import mark_of
from game.scenes.core.camera import ease
from game.session.bus import Saved, SaveFailed
from game.session.table_news import PointedAt
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import CAPTION, Style
from game.ui.text.text_column import Scroll
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.controls import Control

if TYPE_CHECKING:
    from game.session.table_link import TableLink

_WIDTH = 350
_WIDE = 560  # For a text that would not fit a low window otherwise.
_MOST = 3
_PATIENCE = 20.0  # Seconds before a notification folds away. A warning stays.
_ASKED_FOR = ("hint", "review")
_TEXT = Style("book", 15, leading=1.35)


@dataclass(eq=False)
class Toast:
    """`away` is how far it is slid out of sight, as a share. `held` is under the pointer."""

    kind: str
    heading: str
    text: str
    notice: Notice | None = None
    cards: tuple[str, ...] = ()
    away: float = 1.0
    age: float = 0.0
    held: bool = False
    scroll: Scroll = field(default_factory=lambda: Scroll("toast"))


class Toasts:
    def __init__(self, board_state: BoardState) -> None:
        self.board_state = board_state
        self.waiting: list[Toast] = []
        self._folded: list[Notice] = []
        self._say = board_state.stack.say
        self._failure: Toast | None = None
        self._watched = True
        session = board_state.session
        for notice in session.match.notices:
            if not notice.seen:
                self._notify(notice)
        if session.recovered:
            self.warn(self._say("save.recovered_title"), self._say("save.recovered"))
        if session.save_error:
            self._save_failed(SaveFailed(session.save_error))
        session.bus.listen(Notified, lambda event: self._notify(event.notice))
        session.bus.listen(Played, self._played)
        session.bus.listen(SaveFailed, self._save_failed)
        session.bus.listen(Saved, self._saved)
        if session.table:
            session.bus.listen(Discovered, self._discovered)
            session.table.bus.listen(PointedAt, partial(self._pointed_at, session.table))

    def warn(self, heading: str, text: str) -> Toast:
        self._post(Toast("warning", heading, text))
        self.board_state.stack.stale = True
        return self.waiting[-1]

    def inform(self, kind: str, heading: str, text: str) -> None:
        """Good news, which takes the place of the last of its kind."""
        self.waiting = [toast for toast in self.waiting if toast.kind != kind]
        self.waiting.append(Toast(kind, heading, text))

    @property
    def news(self) -> int:
        """How many notifications came unasked, and have been neither put away nor looked up."""
        shown = [toast.notice for toast in self.waiting if toast.notice]
        return sum(notice.kind not in _ASKED_FOR for notice in shown + self._folded)

    def put_away_latest(self) -> bool:
        """Returns whether there was one."""
        latest = self.waiting[-1:]
        for toast in latest:
            self._dismiss(toast)
        return bool(latest)

    def update(self, seconds: float, watched: bool) -> bool:
        """Returns whether anything has moved. Only time for which the board is `watched` counts."""
        before, self._watched = list(self.waiting), watched
        moving = any(toast.away for toast in before)
        for toast in self.waiting[-_MOST:]:
            toast.age += seconds if watched and toast.kind != "warning" and not toast.held else 0
            self._slide(toast, seconds)
        return moving or self.waiting != before

    def _slide(self, toast: Toast, seconds: float) -> None:
        if self.board_state.stack.settings.reduced_motion:
            seconds = 10.0  # Long enough for any slide.
        if toast.age < _PATIENCE:
            toast.away = toast.away * (1 - ease(seconds * 0.8)) if toast.away > 0.004 else 0.0
            return
        toast.away += seconds * 4
        if toast.away >= 1:
            if toast.notice and toast.notice.kind not in _ASKED_FOR:
                self._folded.append(toast.notice)
            self._dismiss(toast)

    def draw(self, canvas: Canvas, view: FRect) -> None:
        """The latest always shows, and the others as far as there is room."""
        top, tallest = view.y + 12, view.height - 24 - 46
        with canvas.clipped(view):
            for toast in reversed(self.waiting[-_MOST:]):
                fits = canvas.height_of(toast.text, _TEXT, _WIDTH - 40) <= tallest
                width = min(_WIDTH if fits else _WIDE, view.width - 28)
                height = min(tallest, canvas.height_of(toast.text, _TEXT, width - 40))
                box = FRect(view.right - (width + 14) * (1 - toast.away), top, width, height + 46)
                if box.bottom > view.bottom:
                    break
                self._draw_toast(canvas, box, toast)
                top = box.bottom + 8

    def _draw_toast(self, canvas: Canvas, box: FRect, toast: Toast) -> None:
        toast.held = canvas.offer(Control("toast", box))
        canvas.shadow(box)
        canvas.paper(box, "paper_light")
        canvas.outline(box, "brass_dark")
        canvas.fill(FRect(box.x, box.y, 6, box.height), "ink_red")
        canvas.icon(toast.kind, (box.x + 27, box.y + 19), 17, "ink_red", 2.2)
        canvas.text(toast.heading.upper(), CAPTION, (box.x + 42, box.y + 19), width=box.w - 106)
        text = FRect(box.x + 20, box.y + 35, box.width - 40, box.height - 45)
        with toast.scroll.page(canvas, text) as column:
            column.write(toast.text, _TEXT)
        dismiss = partial(self._dismiss, toast)
        icon_button(canvas, (box.right - 19, box.y + 19), "dismiss", "close", dismiss)
        if toast.cards:
            show = partial(self.board_state.show, toast.cards)
            icon_button(canvas, (box.right - 46, box.y + 19), "show_cards", "locate", show)

    def _notify(self, notice: Notice) -> None:
        if notice.kind in ("hint", "review", "clock"):  # The latest of these says it all.
            self.waiting = [toast for toast in self.waiting if toast.kind != notice.kind]
        self._folded = [each for each in self._folded if each.text != notice.text]
        heading, text = heading_of(self._say, notice), notice.text_for(players_language())
        self._post(Toast(notice.kind, heading, text, notice, notice.cards))

    def _post(self, toast: Toast) -> None:
        """It takes the place of any that says the same, without sliding in again."""
        same = [other for other in self.waiting if other.text == toast.text]
        toast.away = min((other.away for other in same), default=toast.away)
        self.waiting = [*(other for other in self.waiting if other not in same), toast]

    def _pointed_at(self, table: "TableLink", event: PointedAt) -> None:
        """Only of a card that is out of sight. One in view is ringed where it hangs."""
        board_state, control = self.board_state, self.board_state.camera_control
        if event.seat == table.view.seat or event.card not in board_state.board.pins:
            return
        at = control.viewport.to_screen(board_state.place_of(event.card))
        hidden = board_state.hidden or not self._watched
        if hidden or not control.view.collidepoint(at):
            heading = self._say("table.points", name=mark_of(table.view, event.seat).name)
            self.inform("point_out", heading, board_state.card(event.card).title)
            self.waiting[-1].cards = (event.card,)

    def _discovered(self, event: Discovered) -> None:
        """A partner's file may go up where the player is not looking."""
        board_state = self.board_state
        if event.file in board_state.board.pins and not board_state.camera_control.fitted:
            self.inform("pin_file", self._say("table.pinned"), board_state.card(event.file).title)
            self.waiting[-1].cards = (event.file,)

    def _played(self, event: Played) -> None:
        if isinstance(event.move, SeeNotices):
            self.waiting = [toast for toast in self.waiting if not toast.notice]
            self._folded, self.board_state.stack.stale = [], True

    def _dismiss(self, toast: Toast) -> None:
        self.waiting = [other for other in self.waiting if other is not toast]
        if toast.notice and not self._folded and not any(other.notice for other in self.waiting):
            self.board_state.play(SeeNotices())

    def _save_failed(self, event: SaveFailed) -> None:
        """One warning for a run of failures; the top bar goes on saying so."""
        if not self._failure:
            text = self._say("save.failed", cause=event.cause)
            self._failure = self.warn(self._say("save.not_saved"), text)

    def _saved(self, event: Saved) -> None:
        if self._failure:
            self._dismiss(self._failure)
            self._failure, self.board_state.stack.stale = None, True
