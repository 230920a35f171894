"""The panel beside the board: one card or two to read, and an index in whatever room is left."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.rules.moves import Open
from game.scenes.board.desk import Desk
from game.scenes.board.index import Index
from game.scenes.board.note_editor import NoteEditor
from game.scenes.board.string_editor import NewString
from game.scenes.inquiry.doors import speaker_of, to_chat
from game.ui.buttons import button, icon_button
from game.ui.canvas import Canvas
from game.ui.column import Scroll, split
from game.ui.controls import Action, Control
from game.ui.room import BAR
from game.ui.sheets import draw_heading, write_text
from game.ui.spread import PAD, Spread, spread

_ROOM_FOR_A_LABEL = 350


class Reader:
    """The panel is wider than usual only while that is needed to show its cards whole."""

    def __init__(self, desk: Desk, trail_string: Callable[[str], None]) -> None:
        self.desk = desk
        self._trail_string = trail_string
        self._index = Index(desk)
        self._scrolls: dict[str, Scroll] = {}
        self._measured: tuple[object, Spread] | None = None

    def width(self, canvas: Canvas) -> float:
        return self._spread(canvas).width if self.desk.reader_shown else 0

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        if not self.desk.reader_shown:
            return
        canvas.offer(Control("reader", panel))
        canvas.fill(panel, "desk")
        cards, laid = self.desk.open_cards, self._spread(canvas)
        self._scrolls = {card: self._scrolls.get(card) or Scroll(card) for card in cards}
        for card, box in zip(cards, laid.sheets, strict=True):
            self._draw_sheet(canvas, box.move(panel.topleft), card, laid.size)
        if laid.join:
            self._draw_join(canvas, laid.join.move(panel.topleft))
        if laid.rest:
            self._index.draw(canvas, laid.rest.move(panel.topleft))

    def _spread(self, canvas: Canvas) -> Spread:
        cards = [self.desk.card(card) for card in self.desk.open_cards]
        if not self._measured or self._measured[0] != (cards, canvas.surface.size):
            laid = spread(canvas, cards, canvas.box.height - 2 * BAR)
            self._measured = (cards, canvas.surface.size), laid
        return self._measured[1]

    def _draw_sheet(self, canvas: Canvas, box: FRect, name: str, size: float) -> None:
        card = self.desk.card(name)
        with self._scrolls[name].page(canvas, draw_heading(canvas, box, card)) as column:
            write_text(column, card, size)
        for number, (action, icon, press) in enumerate(self._sheet_actions(name)):
            centre = (box.right - 24 - 27 * number, box.y + 22)
            icon_button(canvas, centre, f"{action}:{name}", icon, press)
        if person := speaker_of(self.desk.dossier, name):
            self._draw_question(canvas, box, name, person)

    def _draw_question(self, canvas: Canvas, sheet: FRect, card: str, person: str) -> None:
        name, press = f"question_them:{card}", to_chat(self.desk.stage, self.desk.session, person)
        if sheet.width >= _ROOM_FOR_A_LABEL:
            button(canvas, FRect(sheet.right - 186, sheet.y + 10, 88, 23), name, press, "paper")
        elif press:
            icon_button(canvas, (sheet.right - 105, sheet.y + 22), name, "question", press)

    def _sheet_actions(self, card: str) -> list[tuple[str, str, Action]]:
        desk = self.desk
        actions: list[tuple[str, str, Action]] = [
            ("put_away", "close", partial(self._put_away, card)),
            ("locate", "locate", partial(desk.show, [card])),
            ("tie_from", "tie", partial(self._trail_string, card)),
        ]
        if card in desk.board.notes:
            actions.append(("edit", "edit", lambda: desk.stage.push(NoteEditor(desk, note=card))))
        return actions

    def _draw_join(self, canvas: Canvas, box: FRect) -> None:
        desk = self.desk
        first, second = desk.open_cards
        tie, swap = split(box, 2, PAD)
        at = Vector2(desk.lookout.view.right - 230, box.centery)
        button(
            canvas, tie, "tie_these", lambda: desk.stage.push(NewString(desk, second, first, at))
        )
        button(canvas, swap, "swap", partial(desk.play, Open((second, first))))

    def _put_away(self, card: str) -> None:
        self.desk.comparing = False
        self.desk.play(Open(tuple(other for other in self.desk.open_cards if other != card)))
