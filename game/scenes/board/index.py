"""Every card in a list, each a click from being read or laid beside the open one."""

from functools import partial

from pygame import FRect

from game.scenes.board.desk import Desk
from game.ui.buttons import offer
from game.ui.canvas import Canvas
from game.ui.column import Scroll
from game.ui.lettering import Style
from game.ui.panel import write_caption

_ROW = 27
_TITLE = Style("book", 15, "chalk")
_ADVICE = Style("italic", 14, "chalk_soft")


class Index:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._scroll = Scroll("index")

    def draw(self, canvas: Canvas, box: FRect) -> None:
        desk, left, width = self.desk, box.x + 6, box.width - 20
        state = "empty" if not desk.open_cards else "comparing" if desk.comparing else "reading"
        style = _ADVICE.coloured("reading") if state == "comparing" else _ADVICE
        advice = canvas.paragraph(canvas.say(f"index.{state}"), style, (left, box.y), width) + 6
        page = FRect(left, box.y + advice, width, box.height - advice)
        passing, unread = desk.passing.cards, set(desk.unread)
        with self._scroll.page(canvas, page) as column:
            for group, cards in self._groups().items():
                if shown := [card for card in cards if card in passing]:
                    write_caption(column, canvas.say(f"index.{group}"))
                for card in shown:
                    if (row := column.take(_ROW, 0)).colliderect(page):
                        self._draw_row(canvas, row, card, card in unread)
            column.y += 12

    def _groups(self) -> dict[str, list[str]]:
        """An open character's own statements come first, and then what the player has found."""
        dossier = self.desk.dossier
        words = [file for card in self.desk.open_cards for file in dossier.words_of(card)]
        finds = [file for file in self.desk.finds if file not in words]
        return {
            "words": words,
            "finds": finds,
            "people": [person.id for person in dossier.characters],
            "files": [file.id for file in dossier.files if file.id not in words + finds],
            "own": list(self.desk.board.notes),
        }

    def _draw_row(self, canvas: Canvas, row: FRect, name: str, unread: bool) -> None:
        desk, card = self.desk, self.desk.card(name)
        is_open = name in desk.open_cards
        if offer(canvas, row, f"read:{name}", partial(desk.read, name)) or is_open:
            canvas.fill(row, "glint", 3)
        canvas.icon(card.kind, (row.x + 13, row.centery), 16, card.kind)
        style = _TITLE.coloured("reading" if is_open else "chalk" if unread else "chalk_soft")
        canvas.text(card.title, style, (row.x + 30, row.centery), width=row.width - 80)
        if unread:
            canvas.disc((row.right - 41, row.centery), 4, "alarm")
        if desk.open_cards and not is_open:
            box = FRect(row.right - 30, row.y, 30, row.height)
            lit = offer(canvas, box, f"read_beside:{name}", partial(desk.read, name, True))
            canvas.icon("compare", box.center, 17, "brass_light" if lit else "chalk_faint")
