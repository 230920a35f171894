"""Questioning: everyone who talks on the left, the chat in the middle, a notebook on the right."""

from functools import partial

from pygame import FRect

from game.model.case import Character
from game.model.text import capital, one_line
from game.rules.limits import LONGEST_QUESTION
from game.rules.understanding import understand
from game.scenes.inquiry.away import PANEL, AwayScene
from game.scenes.inquiry.notebook import Notebook
from game.scenes.inquiry.talk import Talk
from game.scenes.inquiry.thread import Thread
from game.scenes.stage import Stage
from game.session.session import Session
from game.ui.bubbles import draw_snap
from game.ui.buttons import button, offer
from game.ui.canvas import Canvas
from game.ui.column import Scroll
from game.ui.controls import Action, Control
from game.ui.fields import Field
from game.ui.lettering import TITLE, Style
from game.ui.room import BAR

_PEOPLE = 264
_HEAD = 92
_FOOT = 64
_STEPS = {"down": 1, "up": -1}
_PAGES = {"page up": 6, "page down": -6}


class ChatScene(AwayScene):
    name = "question"
    pause_name = "pause:typing"

    def __init__(
        self, stage: Stage, session: Session, other: Action | None, person: str | None
    ) -> None:
        super().__init__(stage, session, other)
        talkers = (each for each in session.dossier.characters if each.talks)
        self.people = sorted(talkers, key=lambda each: each.role == "victim")
        self.person = next((each for each in self.people if each.id == person), self.people[0])
        self.talk = Talk(stage, session)
        self.notebook = Notebook(self.talk)
        self.thread = Thread(self.talk, self.notebook.read)
        self.words = self.field = Field("words", limit=LONGEST_QUESTION)
        self._scroll = Scroll("people")

    def close(self) -> None:
        self.talk.stop_waiting()
        super().close()

    def left(self) -> None:
        self.talk.hang_up()

    def update(self, seconds: float) -> None:
        self.stage.stale |= self.talk.update()
        if self.talk.awaited and self.stage.top is self:
            self.thread.waited += seconds
            self.stage.stale = True

    def key(self, chord: str) -> None:
        if chord in _STEPS:
            place = self.people.index(self.person) + _STEPS[chord]
            self._turn_to(self.people[place % len(self.people)])
        elif chord in _PAGES:
            self.thread.scroll.turn(_PAGES[chord])
        elif chord == "tab" and self.notebook.confronting:
            self.notebook.turn_to_questions()
        elif chord == "tab":
            self.notebook.read(None)

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.box
        height = whole.height - BAR
        self.draw_bar(canvas, self.say("chat.title"))
        self._draw_people(canvas, FRect(0, BAR, _PEOPLE, height))
        self.notebook.draw(canvas, FRect(whole.right - PANEL, BAR, PANEL, height), self.person)
        middle = FRect(_PEOPLE, BAR, whole.width - _PEOPLE - PANEL, height)
        canvas.paper(middle, "paper_dark")
        page = FRect(middle.x + 20, BAR + _HEAD, middle.width - 44, height - _HEAD - _FOOT)
        self.thread.draw(canvas, page, self.person)
        self._draw_head(canvas, FRect(middle.topleft, (middle.width, _HEAD)))
        self._draw_entry(canvas, FRect(middle.x, page.bottom, middle.width, _FOOT))

    def _draw_people(self, canvas: Canvas, panel: FRect) -> None:
        canvas.offer(Control("people", panel))
        canvas.fill(panel, "desk")
        page = FRect(panel.x + 8, panel.y + 10, panel.width - 22, panel.height - 16)
        with self._scroll.page(canvas, page) as column:
            for person in self.people:
                self._draw_person(canvas, column.take(76, 4), person)

    def _draw_person(self, canvas: Canvas, row: FRect, person: Character) -> None:
        here = person is self.person
        if offer(canvas, row, f"talk_to:{person.id}", partial(self._turn_to, person)) or here:
            canvas.fill(row, "button_hover" if here else "glint", 5)
        if here:
            canvas.outline(row, "brass_dark", 5)
        draw_snap(canvas, person.look, FRect(row.x + 8, row.y + 8, 60, 60))
        left, width = row.x + 78, row.width - 84
        style = Style("book", 16.5, "chalk")
        while canvas.width_of(person.name, style) > width and style.size > 13:
            style = style.sized(style.size - 0.5)
        canvas.text(person.name, style, (left, row.y + 19), width=width)
        job = self.say("role.victim") if person.role == "victim" else capital(person.job)
        canvas.text(job, Style("book", 13, "brass"), (left, row.y + 39), width=width)
        chat = self.match.chats.get(person.id)
        last = one_line(chat[-1].text) if chat else self.say("chat.not_yet")
        canvas.text(last, Style("italic", 13, "chalk_soft"), (left, row.y + 58), width=width)
        if self.talk.is_free(person.id):
            canvas.disc((row.x + 64, row.y + 63), 10, "brass")
            canvas.icon("voice", (row.x + 64, row.y + 63), 13, "ink", 2.4)

    def _draw_head(self, canvas: Canvas, box: FRect) -> None:
        person = self.person
        canvas.paper(box)
        canvas.rule(box.x, box.bottom - 1, box.width)
        canvas.fill(FRect(box.x, box.bottom, box.width, 3), "wash")
        draw_snap(canvas, person.look, FRect(box.x + 18, box.y + 9, 74, 74))
        left, width = box.x + 106, box.width - 126
        role = [self.say(f"role.{person.role}")]
        role += [self.say("chat.free")] if self.talk.is_free(person.id) else []
        canvas.text(" · ".join(role).upper(), Style("stamp", 11.5, "ink_red"), (left, box.y + 20))
        canvas.text(person.name, TITLE.sized(27), (left, box.y + 45), width=width)
        job = Style("italic", 15, "ink_soft")
        canvas.text(capital(person.job), job, (left, box.y + 72), width=width)

    def _draw_entry(self, canvas: Canvas, box: FRect) -> None:
        canvas.paper(box)
        canvas.rule(box.x, box.y, box.width)
        free = self.talk.is_free(self.person.id)
        self.words.prompt = self.say("chat.prompt_free" if free else "chat.prompt")
        self.words.place(canvas, FRect(box.x + 16, box.y + 12, box.width - 134, 40))
        send = FRect(box.right - 108, box.y + 12, 92, 40)
        if self.talk.awaited:
            button(canvas, send, "stop_waiting", self.talk.stop_waiting)
        else:
            ready = one_line(self.words.value)
            button(canvas, send, "send", self._send if ready else None, "urgent")

    def _turn_to(self, person: Character) -> None:
        if person is not self.person:
            self.talk.stop_waiting()
            self.person = person

    def _send(self) -> None:
        typed, self.words.value = one_line(self.words.value), ""
        person = self.person.id
        self.talk.ask(person, understand(self.session.dossier, person, typed), typed)
