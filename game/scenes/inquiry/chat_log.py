"""All that has passed between the player and one person, newest at the foot."""

from functools import partial
from math import inf

from pygame import FRect

from game.model.case import Character
from game.model.inquiry import ChatMessage
from game.rules.inquiry.invitations import invited
from game.rules.inquiry.questions import needs_a_gloss, worded
from game.rules.inquiry.typed_questions import nearest
from game.rules.moves import Confront
from game.scenes.inquiry.asking import ChatState
from game.scenes.inquiry.face import mood_after
from game.scenes.inquiry.prices import prices
from game.scenes.inquiry.question_panel import QuestionPanel
from game.ui.board.card_faces import card_of
from game.ui.documents.sheets import draw_heading, sheet_height, write_text
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import Style
from game.ui.text.text_column import Column, Scroll, flow_height
from game.ui.widgets import chat_bubbles
from game.ui.widgets.buttons import button

_PRINT = 15
_INTRODUCTION = Style("italic", 15, "ink_soft")


class ChatLog:
    """`waited` drives the dots of the typing bubble."""

    def __init__(self, talk: ChatState, question_panel: QuestionPanel) -> None:
        self.talk = talk
        self.session = talk.session
        self.say = talk.stack.say
        self.scroll = Scroll("chat")
        self.waited = 0.0
        self._question_panel = question_panel
        self._seen: object = None
        self._nearest: tuple[ChatMessage | None, list[str]] = None, []
        self._invited: tuple[ChatMessage | None, Confront | None] = None, None
        self._last_reply = inf  # How far down it starts. One taller than the page opens there.

    def draw(self, canvas: Canvas, page: FRect, person: Character) -> None:
        write = partial(self._write, person)
        state = person.id, len(self._history(person)), self.talk.awaited, page.size
        if state != self._seen:
            self._seen = state
            end = flow_height(canvas, page.width, write) - page.height - 12
            self.scroll.offset = max(0.0, min(end, self._last_reply - 6))
        with self.scroll.page(canvas, page) as column:
            write(column)

    def _history(self, person: Character) -> tuple[ChatMessage, ...]:
        return self.session.match.chats.get(person.id, ())

    def _write(self, person: Character, column: Column) -> None:
        top, self._last_reply = column.y, inf
        self._write_introduction(column, person)
        for number, message in enumerate(self._history(person)):
            if message.mine:
                self._write_mine(column, person, message)
            else:
                self._last_reply = column.y - top
                self._write_theirs(column, person, message, number)
        self._write_nearest(column, person)
        self._write_invitation(column, person)
        if awaited := self.talk.awaited:
            self._last_reply = inf
            self._write_mine(column, person, awaited.asked)
            chat_bubbles.write_typing(column, person.look, self.waited)
            if awaited.reply:
                chat_bubbles.write_aside(column, self.say("chat.waiting"), "clock", mine=False)
        column.y += 20

    def _write_nearest(self, column: Column, person: Character) -> None:
        """Two questions to choose from, after one that was not understood."""
        chat, dossier = self._history(person), self.session.dossier
        if len(chat) < 2 or chat[-2].question or chat[-2].shown or chat[-1].voiced:
            return
        if self._nearest[0] is not chat[-2]:
            self._nearest = chat[-2], nearest(dossier, person.id, chat[-2].text, chat[:-2])
        chat_bubbles.write_aside(column, self.say("chat.nearest"), "ask", mine=True)
        for question in self._nearest[1]:
            ask = None if self.talk.awaited else partial(self._question_panel.ask, person, question)
            words, row = worded(dossier, person.id, question) or "", column.take(32, 4)
            box = FRect(row.x + chat_bubbles.INDENT, row.y, row.w - chat_bubbles.INDENT - 6, row.h)
            button(column.canvas, box, f"nearest:{question}", ask, label=words)

    def _write_invitation(self, column: Column, person: Character) -> None:
        """The confrontation that the last exchange points to."""
        chat, dossier = self._history(person), self.session.dossier
        if chat and self._invited[0] is not chat[-1]:
            self._invited = chat[-1], invited(dossier, person.id, chat)
        if not (chat and (move := self._invited[1])):
            return
        words = self.say("chat.invited", title=dossier.title_of(move.file))
        show = None if self.talk.awaited else partial(self._question_panel.confront, move)
        row = column.take(32, 4)
        box = FRect(row.x + chat_bubbles.INDENT, row.y, row.w - chat_bubbles.INDENT - 6, row.h)
        button(column.canvas, box, "invited", show, "urgent", words)
        risk = self.say("chat.risk", **prices("confrontations"))
        chat_bubbles.write_aside(column, risk, "clock", mine=True)

    def _write_introduction(self, column: Column, person: Character) -> None:
        column.y += 14
        margin = column.width * 0.05
        box = FRect(column.x + margin, column.y, column.width - 2 * margin, 0)
        inner = Column(column.canvas, box)
        inner.write(person.text, _INTRODUCTION, 10, "centre")
        column.y = inner.y
        canvas, dossier = column.canvas, self.session.dossier
        finds = self.session.match.finds
        statements = [file for file in dossier.words_of(person.id) if file not in finds]
        if statements:
            column.caption(self.say("chat.on_file"))
        for file in statements:  # In full, to be held against whichever file is open beside it.
            card = card_of(dossier, self.session.match.board, file)
            box = column.take(sheet_height(canvas, card, column.width - 24, _PRINT) + 4, 10)
            if (box := box.inflate(-24, 0)).colliderect(canvas.clip):
                canvas.fill(box.move(1, 2), "string_shadow")
                write_text(Column(canvas, draw_heading(canvas, box, card)), card, _PRINT)
        column.y += 6
        column.caption(self.say("chat.now"))
        if not (self._history(person) or self.talk.awaited):
            column.write(self.talk.about_typing("empty"), _INTRODUCTION, align="centre")

    def _write_mine(self, column: Column, person: Character, message: ChatMessage) -> None:
        column.y += 8
        chat_bubbles.write_bubble(column, message.text, None)
        understood = worded(self.session.dossier, person.id, message.question)
        if message.shown:
            self._enclose(column, message.shown, mine=True)
        elif not understood:
            free = self.talk.is_free(person.id)
            aside = (
                self.say("chat.small_talk") if free else self.talk.about_typing("not_understood")
            )
            chat_bubbles.write_aside(column, aside, "neutral", mine=True)
        elif understood != message.text and needs_a_gloss(message.question or "", message.text):
            words = self.say("chat.understood", question=understood)
            chat_bubbles.write_aside(column, words, "sound", mine=True)
        column.y += 2

    def _write_theirs(
        self, column: Column, person: Character, message: ChatMessage, number: int
    ) -> None:
        mood = mood_after(self._history(person)[: number + 1])
        chat_bubbles.write_bubble(column, message.text, person.look, mood)
        if message.voiced:
            chat_bubbles.write_aside(column, self.say("chat.voiced"), "voice", mine=False)
        if problem := self.talk.problems.get((person.id, number)):
            words = self.say("chat.scripted", cause=problem)
            chat_bubbles.write_aside(column, words, "warning", False, "ink_red")
        missed = message.effect == "rattled" and message.more
        if message.effect == "broke":
            chat_bubbles.write_aside(column, self.say("chat.broke"), "sound", False, "ink_red")
        if message.more:
            words = self.say("chat.missed" if missed else "chat.more")
            chat_bubbles.write_aside(column, words, "confront", mine=False)
        if message.cost:
            words = self.say(
                "chat.cost_of_miss" if missed else "chat.cost", seconds=round(message.cost)
            )
            chat_bubbles.write_aside(column, words, "clock", False, "ink_red")
        for file in message.cards:
            held = file in self.session.match.hand
            self._enclose(column, file, False, self.say("hand.tag" if held else "chat.pinned"))

    def _enclose(self, column: Column, file: str, mine: bool, tag: str = "") -> None:
        card = card_of(self.session.dossier, self.session.match.board, file)
        read = partial(self._question_panel.aim if mine else self._question_panel.read, file)
        chat_bubbles.write_enclosure(column, f"enclosure:{file}", card, read, mine, tag)
