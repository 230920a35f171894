"""The bar below the board: what can be done to the board, the view and the reader."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.model.board import Filters
from game.rules.moves import Filter, Lock, Open, Redo, RemoveNotes, Tidy, Undo
from game.scenes.board.desk import Desk
from game.scenes.board.filters import FilterScene, summary
from game.scenes.board.finder import FindScene
from game.scenes.board.note_editor import NoteEditor
from game.scenes.board.snapshots import SnapshotsScene
from game.scenes.inquiry.doors import speaker_of, to_chat, to_search
from game.ui.buttons import badge, button, plate, tool, tool_width
from game.ui.canvas import Canvas
from game.ui.column import split
from game.ui.controls import Action, Control
from game.ui.lettering import Style
from game.ui.room import BAR, draw_bar

Tools = dict[str, Action | None]

_ZOOM_STEP = 1.35
_GAP = 15


class ToolBar:
    def __init__(self, desk: Desk, trail_string: Callable[[str], None]) -> None:
        self.desk = desk
        self._trail_string = trail_string

    def draw(self, canvas: Canvas) -> None:
        bar = FRect(0, canvas.box.bottom - BAR, canvas.box.width, BAR)
        draw_bar(canvas, bar)
        left = 6.0
        for number, group in enumerate(self._board_tools()):
            if number:
                canvas.fill(FRect(left - _GAP / 2, bar.y + 12, 1, BAR - 24), "brass_dark")
            left = self._draw_group(canvas, group, left, bar.y) + _GAP
        reading = self._reader_tools()
        right = bar.right - 6 - sum(tool_width(canvas, name) for name in reading)
        self._draw_group(canvas, reading, right, bar.y)
        self._draw_ways_out(canvas, FRect(left - _GAP, bar.y + 4, right - left + _GAP, BAR - 8))
        if self.desk.match.filters.active:
            self._draw_filter_notice(canvas)

    def _draw_ways_out(self, canvas: Canvas, room: FRect) -> None:
        stage, session = self.desk.stage, self.desk.session
        speakers = (speaker_of(session.dossier, card) for card in self.desk.open_cards)
        person = next(filter(None, speakers), None)
        ways = {
            "search_rooms": to_search(stage, session),
            "question": to_chat(stage, session, person),
        }
        boxes = split(room.inflate(min(-12, 220 - room.width), 0), 2, 5)
        for box, (name, go) in zip(boxes, ways.items(), strict=True):
            plate(canvas, box, "urgent" if go else "dark", lit=False)
            tool(canvas, box, name, go)

    def _board_tools(self) -> list[Tools]:
        desk, match, stage = self.desk, self.desk.match, self.desk.stage
        selected = tuple(sorted(desk.selected))
        notes = tuple(card for card in selected if card in desk.board.notes)
        locked = bool(selected) and all(desk.board.pins[card].locked for card in selected)
        lock = partial(desk.play, Lock(selected, not locked)) if selected else None
        return [
            {
                "undo": partial(desk.play_gliding, Undo()) if match.undo else None,
                "redo": partial(desk.play_gliding, Redo()) if match.redo else None,
                "snapshots": lambda: stage.push(SnapshotsScene(desk)),
            },
            {
                "add_card": lambda: stage.push(NoteEditor(desk)),
                "tie": partial(self._trail_string, *selected) if len(selected) == 1 else None,
                "remove": partial(desk.play, RemoveNotes(notes)) if notes else None,
            },
            {
                "select": self._toggle_selecting,
                "tidy": self._tidy,
                ("lock", "unlock")[locked]: lock,
            },
            {
                "filter": lambda: stage.push(FilterScene(desk)),
                "zoom_out": partial(desk.lookout.zoom, 1 / _ZOOM_STEP),
                "zoom_in": partial(desk.lookout.zoom, _ZOOM_STEP),
                "fit": desk.fit,
            },
        ]

    def _reader_tools(self) -> Tools:
        desk = self.desk
        return {
            "index": self._show_index,
            "find": lambda: desk.stage.push(FindScene(desk)),
            "compare": self._toggle_comparing if desk.open_cards else None,
            "next_unread": self._read_next if desk.unread else None,
            "hide_reader" if desk.reader_shown else "show_reader": self._toggle_reader,
        }

    def _draw_group(self, canvas: Canvas, tools: Tools, left: float, top: float) -> float:
        desk = self.desk
        on = {
            "select": desk.selecting,
            "filter": desk.match.filters.active,
            "compare": desk.comparing and bool(desk.open_cards),
        }
        for name, action in tools.items():
            # Lock is as wide as Unlock, so that the tools after it never shift.
            width = tool_width(canvas, "unlock" if name == "lock" else name)
            tool(canvas, FRect(left, top + 4, width, BAR - 8), name, action, on.get(name, False))
            if name == "next_unread" and action:
                badge(canvas, (left + width / 2 + 22, top + 16), len(desk.unread))
            left += width
        return left

    def _draw_filter_notice(self, canvas: Canvas) -> None:
        view, style = self.desk.lookout.view, Style("label", 13)
        words = summary(self.desk)
        width = min(canvas.width_of(words, style) + 126, view.width - 40)
        box = FRect(view.centerx - width / 2, view.bottom - 46, width, 36)
        canvas.offer(Control("filtered", box))
        canvas.fill(box, "highlight", 5)
        canvas.outline(box, "ink", 5)
        canvas.icon("filter", (box.x + 18, box.centery), 16, "ink", 2.2)
        canvas.text(words, style, (box.x + 33, box.centery), width=width - 122)
        clear = partial(self.desk.play, Filter(Filters()))
        button(canvas, FRect(box.right - 80, box.y + 4, 76, 28), "clear_filters", clear)

    def _tidy(self) -> None:
        self.desk.play_gliding(Tidy())
        self.desk.fit()

    def _toggle_selecting(self) -> None:
        self.desk.selecting = not self.desk.selecting

    def _toggle_reader(self) -> None:
        self.desk.reader_shown = not self.desk.reader_shown

    def _toggle_comparing(self) -> None:
        desk = self.desk
        desk.comparing, desk.reader_shown = not desk.comparing, True
        desk.play(Open(desk.open_cards[-1:]))

    def _show_index(self) -> None:
        self.desk.comparing, self.desk.reader_shown = False, True
        self.desk.play(Open(()))

    def _read_next(self) -> None:
        card = self.desk.unread[0]
        self.desk.read(card)
        self.desk.show([card])
