"""The panel beside the board: one card or two to read, and an index in whatever room is left."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.model.board import Passage
from game.rules.moves import Open
from game.scenes.board.board_state import BoardState
from game.scenes.board.exits import speaker_of, to_chat
from game.scenes.board.popups.note_editor import NoteEditor
from game.scenes.board.popups.string_editor import NewString
from game.scenes.board.reader.card_index import CardIndex
from game.scenes.board.reader.open_card import OpenCard
from game.scenes.board.reader.text_selection import light
from game.ui.documents.reader_layout import PAD, ReaderLayout, reader_layout
from game.ui.documents.sheets import draw_blank, source_line
from game.ui.gfx.backdrop import BAR
from game.ui.gfx.canvas import Canvas
from game.ui.text.text_column import split
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.controls import Action, Control

_ROOM_FOR_A_LABEL = 400
_STEP = 27

Tool = tuple[str, str, Action]  # A control's name, its icon and its action.


class ReaderPanel:
    """The panel is wider than usual only while that is needed to show its cards whole."""

    def __init__(self, board_state: BoardState, trail_string: Callable[[str], None]) -> None:
        self.board_state = board_state
        self._trail_string = trail_string
        self._index = CardIndex(board_state)
        self._pages: dict[str, OpenCard] = {}
        self._bars = 2.0 * BAR  # The height of the window that the panel does not get.
        self._prepared: set[str] = set()
        self._measured: tuple[object, ReaderLayout] | None = None

    def prepare(self, canvas: Canvas) -> None:
        """Measure one more unread card, since that is slow the first time."""
        fresh = (card for card in self.board_state.unread if card not in self._prepared)
        if card := next(fresh, None):
            self._prepared.add(card)
            reader_layout(canvas, [self.board_state.card(card)], canvas.box.height - self._bars)

    def width(self, canvas: Canvas) -> float:
        return self._layout(canvas).width if self.board_state.reader_shown else 0

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        board_state, bars = self.board_state, canvas.box.height - panel.height
        if not board_state.reader_shown:
            return
        if abs(bars - self._bars) > 0.5:
            self._bars, board_state.stack.stale = bars, True
        canvas.offer(Control("reader", panel))
        canvas.fill(panel, "desk")
        laid = self._layout(canvas)
        self._pages = {card: self._page(card) for card in board_state.open_cards}
        if board_state.marker.passage and board_state.marker.passage.card not in self._pages:
            board_state.marker.clear()
        sheets = [box.move(panel.topleft) for box in laid.sheets]
        for page, box in zip(self._pages.values(), sheets, strict=True):
            self._draw_sheet(canvas, box, page, laid.size)
        if laid.join:
            self._draw_join(canvas, laid.join.move(panel.topleft))
        if laid.rest:
            self._index.draw(canvas, laid.rest.move(panel.topleft))
        for page, box in zip(self._pages.values(), sheets, strict=True):
            page.draw_offer(canvas, box)

    def _page(self, card: str) -> OpenCard:
        page = self._pages.get(card)
        return (
            page
            if page and page.pen.text == self.board_state.card(card).text
            else OpenCard(self.board_state, card)
        )

    def _layout(self, canvas: Canvas) -> ReaderLayout:
        cards = [self.board_state.card(card) for card in self.board_state.open_cards]
        height = canvas.box.height - self._bars
        terms = cards, canvas.box.width, height, canvas.scale, canvas.skin
        if not self._measured or self._measured[0] != terms:
            self._measured = terms, reader_layout(canvas, cards, height)
        return self._measured[1]

    def _draw_sheet(self, canvas: Canvas, box: FRect, page: OpenCard, size: float) -> None:
        board_state, name = self.board_state, page.pen.card
        card, tools = board_state.card(name), self._tools(page)
        person = speaker_of(board_state.dossier, name)
        ask = to_chat(board_state.stack, board_state.session, person) if person else None
        private = name in board_state.match.hand
        labelled = ask and box.width >= _ROOM_FOR_A_LABEL and not private
        if ask and not labelled:
            tools.append((f"question_them:{name}", "question", ask))
        plate = min(190, box.width * 0.56 - _STEP * (len(tools) - 2)) if private else 88
        taken = _STEP * len(tools) + (plate + 6 if labelled or private else 0)
        room = draw_blank(canvas, box, card, taken - 8)
        page.draw(canvas, room, size)
        if (note := board_state.board.notes.get(name)) and note.quotes:
            line, label = source_line(room), card.stationery.source
            follow = partial(self._open_source, note.quotes)
            button(
                canvas,
                line,
                "open_source",
                follow,
                "paper",
                canvas.say("reader.source", title=label),
            )
        for number, (control, icon, press) in enumerate(tools):
            icon_button(canvas, (box.right - 24 - _STEP * number, box.y + 22), control, icon, press)
        spot = FRect(box.right - taken - 8, box.y + 10, plate, 23)
        if private:
            pin = partial(board_state.pin_up, name)
            short = canvas.say("hand.pin") if plate < 170 else ""
            button(
                canvas,
                spot,
                "pin_file" if name == self._last_held else f"pin_file:{name}",
                pin,
                "urgent",
                short,
            )
        elif labelled:
            button(canvas, spot, f"question_them:{name}", ask, "paper")

    @property
    def _last_held(self) -> str | None:
        """The open file of the hand that the shortcut would pin."""
        held = (c for c in self.board_state.open_cards[::-1] if c in self.board_state.match.hand)
        return next(held, None)

    def _tools(self, page: OpenCard) -> list[Tool]:
        board_state, card = self.board_state, page.pen.card
        last = card == board_state.open_cards[-1]
        tools: list[Tool] = [
            (f"put_away:{card}", "close", partial(self._put_away, card)),
        ]
        if card not in board_state.match.hand:
            tools.append((f"locate:{card}", "locate", partial(self._locate, card)))
            tools.append((f"tie_from:{card}", "tie", partial(self._trail_string, card)))
        tools.append(("mark" if last else "mark:first", "mark", partial(self._take_pen, page)))
        if board_state.written(card):
            tools.append(
                (
                    f"edit:{card}",
                    "edit",
                    lambda: board_state.stack.push(NoteEditor(board_state, card)),
                )
            )
        if last and board_state.filters.mention:
            tools.append(("unlight", "unlight", partial(light, board_state, None)))
        return tools

    def _draw_join(self, canvas: Canvas, box: FRect) -> None:
        board_state = self.board_state
        first, second = board_state.open_cards
        tie, swap = split(box, 2, PAD)
        at = Vector2(max(0.0, board_state.camera_control.view.right - 230), box.centery)
        button(canvas, tie, "tie_these", partial(self._tie, second, first, at))
        button(canvas, swap, "swap", partial(board_state.play, Open((second, first))))

    def _tie(self, source: str, target: str, at: Vector2) -> None:
        board_state = self.board_state
        if {source, target} <= board_state.board.pins.keys():
            board_state.stack.push(NewString(board_state, source, target, at))
        else:
            board_state.stack.accepted("pin_first")

    def _take_pen(self, page: OpenCard) -> None:
        self.board_state.stack.focus.go(page.name)
        page.pen.arrive()

    def _open_source(self, passage: Passage) -> None:
        self.board_state.read(passage.card)
        self.board_state.marker.show(passage)

    def _locate(self, card: str) -> None:
        if self.board_state.camera_control.view.width < 1:
            self.board_state.reader_shown = False
        self.board_state.show([card])

    def _put_away(self, card: str) -> None:
        self.board_state.comparing = False
        self.board_state.play(
            Open(tuple(other for other in self.board_state.open_cards if other != card))
        )
