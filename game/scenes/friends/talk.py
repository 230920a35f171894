"""The players' own chat, which opens over any screen of a shared table."""

from pygame import FRect

from game.model.table import Remark
from game.model.text import one_line
from game.net.client import Answer
from game.net.messages import Chat, Failed, Lobby
from game.rules.table.limits import LONGEST_REMARK
from game.rules.table.moves import Say
from game.scenes.common.player_marks import mark_of
from game.scenes.core.popup import Popup
from game.scenes.core.scene_stack import SceneStack
from game.scenes.friends.problems import problem_words
from game.session.sitting import Sitting
from game.session.table_link import TableLink
from game.ui.gfx.backdrop import draw_sheet
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import DETAIL, HEADING, Style
from game.ui.text.text_column import Column, Scroll, flow_height
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.controls import Press
from game.ui.widgets.fields import Field
from game.ui.widgets.form import HINT
from game.ui.widgets.players import Mark, draw_token
from game.ui.widgets.switches import tabs

_SIZE = (400, 440)
_WORDS = Style("book", 15.5, leading=1.3)


class Talk:
    """What lasts while the chat is shut: the half-typed line, and how far the player has read.

    It is the `lobby`'s until there is a `link`.
    """

    def __init__(self, stack: SceneStack, sitting: Sitting) -> None:
        self.stack, self._connection = stack, sitting.connection
        self.lobby: Lobby | None = None
        self.link: TableLink | None = None
        self.words = Field("talk_words", limit=LONGEST_REMARK)
        self.everyone = False
        self.read = 0
        self._asked: list[tuple[str, Answer]] = []
        # The menu is on the stack for as long as there is a window.
        key = f"talk:{sitting.kept.match}"
        stack.field_memory.watch(stack.scenes[0], self.words, key, lasting=True)

    def follow(self, link: TableLink) -> None:
        self.link = link
        self.read = max([0, *(each.id for each in self.chat if each.seat == self.seat)])

    @property
    def chat(self) -> tuple[Remark, ...]:
        return self.link.view.chat if self.link else self.lobby.chat if self.lobby else ()

    @property
    def seat(self) -> str:
        return self.link.view.seat if self.link else self.lobby.you if self.lobby else ""

    @property
    def waiting(self) -> list[Say]:
        """This player's lines that the server has yet to take."""
        moves = self.link.unanswered if self.link else ()
        asked = [Say(words, True) for words, _ in self._asked]
        return asked + [move for move in moves if isinstance(move, Say)]

    @property
    def unread(self) -> int:
        return sum(each.id > self.read and each.seat != self.seat for each in self.chat)

    def mark_of(self, seat: str) -> Mark:
        if self.link:
            return mark_of(self.link.view, seat)
        sitters = enumerate(self.lobby.seats if self.lobby else ())
        return next((Mark(n, s.name) for n, s in sitters if s.seat == seat), Mark(0, "?"))

    def send(self) -> None:
        words, self.words.value = one_line(self.words.value), ""
        if self.link:
            self.link.send(Say(words, self.everyone))
        else:
            self._asked.append((words, self._connection.request(Chat(words))))

    def update(self) -> None:
        while self._asked and self._asked[0][1].done():
            words, answer = self._asked.pop(0)
            self.stack.stale = True
            if isinstance(reply := answer.result(), Failed):
                self.give_back(words)
                why = problem_words(self.stack.say, reply.problem)
                self.stack.tell(self.stack.say("table.your_words", what=why, words=words))

    def give_back(self, words: str) -> None:
        self.words.value = " ".join(filter(None, (words, self.words.value)))


class TalkScene(Popup):
    """It lies in a corner, with the screen in full view. A click beside it shuts it."""

    def __init__(self, stack: SceneStack, talk: Talk) -> None:
        super().__init__(stack)
        self.talk, self.field = talk, talk.words
        self._scroll = Scroll("talk")
        self._shown: object = None

    def press(self, press: Press) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        talk, view = self.talk, self.talk.link and self.talk.link.view
        talk.read = max([0, *(each.id for each in talk.chat)])
        needed = 120 + max(90, flow_height(canvas, _SIZE[0] - 38, self._write))
        box = FRect(0, 0, _SIZE[0], min(_SIZE[1], needed, canvas.box.height - 66))
        box.bottomright = canvas.box.right - 6, canvas.box.bottom - 6
        draw_sheet(canvas, box, pinned=False)
        page = box.inflate(-32, -20)
        head = FRect(page.x, page.y, page.width - 34, 30)
        if view and view.rivals and not view.ending:
            labels = {key: self.say(f"talk.{key}") for key in ("team", "everyone")}
            tabs(
                canvas, head, "talk_to", labels, "everyone" if talk.everyone else "team", self._aim
            )
        else:
            canvas.label(self.say("talk.title"), HEADING, head, "left")
        icon_button(canvas, (box.right - 24, box.y + 24), "close", "close", self.close)
        self._draw_log(canvas, FRect(page.x, page.y + 38, page.width - 6, page.height - 84))
        entry = FRect(page.x, page.bottom - 38, page.width - 92, 36)
        talk.words.prompt = self.say("talk.prompt")
        talk.words.place(canvas, entry)
        send = talk.send if one_line(talk.words.value) else None
        button(canvas, FRect(entry.right + 6, entry.y, 86, 36), "send_remark", send, "urgent")

    def _aim(self, at: str) -> None:
        self.talk.everyone = at == "everyone"

    def _draw_log(self, canvas: Canvas, box: FRect) -> None:
        if self._shown != (state := (self.talk.read, self.talk.waiting, box.size)):
            self._shown = state
            self._scroll.offset = max(0.0, flow_height(canvas, box.width, self._write) - box.height)
        with self._scroll.page(canvas, box) as column:
            self._write(column)

    def _write(self, column: Column) -> None:
        talk, before = self.talk, None
        rivals = talk.link and talk.link.view.rivals
        lines = [(each.seat, each.team is None, each.text, "ink") for each in talk.chat]
        lines += [(talk.seat, each.everyone, each.text, "ink_soft") for each in talk.waiting]
        if not lines:
            column.write(self.say("talk.empty"), HINT)
        for seat, to_all, text, colour in lines:
            if before != (seat, to_all):
                before, mark, row = (seat, to_all), talk.mark_of(seat), column.take(22, 0)
                draw_token(column.canvas, (row.x + 10, row.centery), mark, 8)
                name = self.say("talk.to_all", name=mark.name) if to_all and rivals else mark.name
                column.canvas.text(name, DETAIL, (row.x + 27, row.centery), width=row.width - 27)
            at = column.x + 27, column.y
            column.y += (
                column.canvas.paragraph(text, _WORDS.coloured(colour), at, column.width - 27) + 5
            )
