"""The parts of the board screen: where each goes, and which of them must be drawn again."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.board.bars.cached_panel import CachedPanel
from game.scenes.board.bars.toasts import Toasts
from game.scenes.board.bars.tool_bar import ToolBar
from game.scenes.board.bars.top_bar import TopBar
from game.scenes.board.board_state import BoardState
from game.scenes.board.gestures import Gesture, Stringing
from game.scenes.board.hand_tray import HandTray
from game.scenes.board.keyboard_focus import CardFocus
from game.scenes.board.notebook.spread import Spread
from game.scenes.board.partners import Partners
from game.scenes.board.pointing import Pointing
from game.scenes.board.reader.panel import ReaderPanel
from game.scenes.board.save_picture import PictureExport
from game.ui.board.corkboard import is_crowded
from game.ui.board.geometry.render_state import RenderState
from game.ui.board.notebook_ink import draw_carried
from game.ui.board.painter import draw_ripple
from game.ui.board.theme_decor import draw_surround
from game.ui.documents.reader_layout import NARROW
from game.ui.gfx.backdrop import BAR
from game.ui.gfx.canvas import Canvas

_ROOM_FOR_BOTH = 900  # The board and the reader.
_ROOM_FOR_TOASTS = 300
_BANNER = 54  # What a shared table may lay under the top bar.


class BoardScreen:
    """From the back: the cork, the panels round it, the slips that lie on it, and what is in hand.

    On an intact window each is left alone unless it has changed.
    """

    def __init__(
        self,
        board_state: BoardState,
        begin: Callable[[Gesture], None],
        trail_string: Callable[[str], None],
    ) -> None:
        self.board_state = board_state
        table = board_state.session.table
        self.toasts = Toasts(board_state)
        self.pointing = Pointing(board_state)
        self.focus = CardFocus(board_state, begin)
        self.top_bar = TopBar(board_state)
        self.export = PictureExport(board_state, self.toasts)
        self.tool_bar = ToolBar(board_state, trail_string, lambda: self.export.begin(self._canvas))
        self.partners = Partners(board_state, table) if table else None
        self._reader = ReaderPanel(board_state, trail_string)
        self._notebook = Spread(board_state)
        self._tray = HandTray(board_state)
        self._cork, self._panels, self._slips = (CachedPanel(copied=False) for _ in range(3))
        self._reading = CachedPanel()
        self._read_for: object = None
        self._stirs = self._ticks = 0
        self._littered = False  # Something lies across the parts, and nothing knows where.
        self._drawn_board = board_state.board
        self._reader_was_shown = True
        self._canvas: Canvas

    def stir(self) -> None:
        """The cork, or what lies on it, looks different."""
        self._stirs += 1
        self.board_state.stack.stirred = True

    def tick(self) -> None:
        """The clock shows another second, or the bell has news."""
        self._ticks += 1
        self.board_state.stack.stirred = True

    def prepare(self) -> None:
        """In an idle moment, do a little of what reading or zooming would have to wait for."""
        self._reader.prepare(self._canvas)
        self.board_state.corkboard.prepare()

    def draw(self, canvas: Canvas, gesture: Gesture | None) -> None:
        board_state, mark = self.board_state, self.board_state.bookmark
        room = canvas.box.inflate(0, -BAR - self.tool_bar.height(canvas))
        room.top, self._canvas = BAR, canvas
        view = self._frame(canvas, room, gesture)
        state = board_state.render_state(gesture.carried if gesture else {})
        astray = view.width <= _ROOM_FOR_TOASTS and bool(self.toasts.waiting)
        canvas.intact &= not (self._littered or astray)
        self._draw_parts(canvas, room, view, state, gesture)
        canvas.covered.clear()  # What lies within a part stays until that is drawn again.
        if state.carried:
            astray |= not board_state.corkboard.draw_in_hand(canvas, state)
            if self.partners:
                self.partners.draw(canvas, state)
        entry = mark.carried if mark.open and board_state.stack.top.covers else None
        if entry:
            draw_carried(canvas, *entry)
        self._littered = self._tray.draw_dragged(canvas) or bool(entry) or astray

    def _frame(self, canvas: Canvas, room: FRect, gesture: Gesture | None) -> FRect:
        """The part of the room that the reader leaves for the board. It may leave none."""
        board_state, camera_control = self.board_state, self.board_state.camera_control
        roomy = room.width >= _ROOM_FOR_BOTH
        if not roomy and not camera_control.view:  # A small window opens on the board.
            board_state.reader_shown = bool(board_state.open_cards)
        usual, covered = NARROW if roomy else 0, self._reader.width(canvas)
        if gesture and (covered >= room.width or isinstance(gesture, Stringing)):
            covered = min(covered, usual)  # A wide reader gives way, to bare every card.
        view = FRect(room.topleft, (max(0, room.width - covered), room.height))
        view.height -= self._tray.height(view)
        framed = view if view else room
        narrowed = framed.width < camera_control.view.width
        # The middle ignores the reader's width, so that the board stays put when that changes.
        resized = camera_control.frame(framed, ((room.width - usual) / 2, room.centery))
        if camera_control.fitted and (
            resized or board_state.reader_shown != self._reader_was_shown
        ):
            board_state.fit()
        if narrowed and board_state.focus:
            board_state.follow(board_state.focus)
        if resized:
            camera_control.arrive()
        self._reader_was_shown, board_state.covered = board_state.reader_shown, not view
        return view

    def _draw_parts(
        self,
        canvas: Canvas,
        room: FRect,
        view: FRect,
        state: RenderState,
        gesture: Gesture | None,
    ) -> None:
        look = state.at_rest, self.board_state.motion.greetings, self._stirs
        panel = FRect(view.right, room.y, room.width - view.width, room.height)
        cork = partial(self._draw_cork, canvas, room, view, state, gesture)
        self._cork.draw(canvas, view, look, cork)
        self._panels.draw(canvas, panel, self._ticks, partial(self._draw_panels, canvas, panel))
        self._slips.draw(canvas, view, look, partial(self._draw_slips, canvas, room, view, gesture))

    def _draw_cork(
        self, canvas: Canvas, room: FRect, view: FRect, state: RenderState, gesture: Gesture | None
    ) -> None:
        if view and self.board_state.bookmark.open:
            self.pointing.hover = None
            with canvas.clipped(view):
                self._notebook.draw(canvas, view)
        elif view:
            self._draw_board(canvas, view, state, gesture)
        if view and view.bottom < room.bottom:
            self._tray.draw(canvas, FRect(view.bottomleft, (view.width, room.bottom - view.bottom)))

    def _draw_board(
        self, canvas: Canvas, view: FRect, state: RenderState, gesture: Gesture | None
    ) -> None:
        board_state, corkboard = self.board_state, self.board_state.corkboard
        corkboard.draw(canvas, state, board_state.camera_control.zooming)
        with canvas.clipped(view):
            for card, share in board_state.motion.greetings.items():
                if card in state.board.pins:
                    draw_ripple(canvas, corkboard.placed(state, card), share)
            if gesture:
                gesture.draw(canvas, state)
            else:
                self.focus.draw(canvas, state)
                self.pointing.draw(canvas, state)
            if self.partners:
                self.partners.draw_tiers(canvas, state)
        draw_surround(canvas, board_state.dossier.art, view)
        if self.partners and not state.carried:
            self.partners.draw(canvas, state)

    def _draw_panels(self, canvas: Canvas, panel: FRect) -> None:
        board_state, match = self.board_state, self.board_state.match
        changed, self._drawn_board = match.board is not self._drawn_board, match.board
        if not (canvas.quiet or changed):
            self._reading.forget()  # Whatever wants this frame drawn may be in the reader.
        if changed and is_crowded(match.board):
            board_state.stack.stale = True  # The reader waits for the next frame.
        else:
            listed = board_state.filters, board_state.passing.cards, match.finds, match.hand
            marked = match.open_cards, board_state.marker.passage, match.read
            self._read_for = listed, marked, match.board.notes
        if panel:
            reader = partial(self._reader.draw, canvas, panel)
            self._reading.draw(canvas, panel, self._read_for, reader)
        self.top_bar.draw(canvas, self.toasts.news)
        self.tool_bar.draw(canvas)

    def _draw_slips(
        self, canvas: Canvas, room: FRect, view: FRect, gesture: Gesture | None
    ) -> None:
        board_state, table = self.board_state, self.board_state.session.table
        taken = 0.0 if board_state.hidden else self.tool_bar.draw_filter_notice(canvas)
        if view and not gesture:
            self.focus.draw_legend(canvas, _below(view, taken))
        if table and (table.view.proposals or table.view.finished or not table.online):
            taken = max(taken, _BANNER)
        self.toasts.draw(canvas, _below(view if view.width > _ROOM_FOR_TOASTS else room, taken))


def _below(box: FRect, taken: float) -> FRect:
    return FRect(box.x, box.y + taken, box.width, box.height - taken)
