"""The panel beside a chat: questions, topics to ask about, or files to confront someone with."""

from functools import partial
from math import inf

from pygame import FRect

from game.model.case import Character, Dossier
from game.rules.inquiry.questions import ABOUT, collected, questions, worded
from game.rules.inquiry.testimony import may_show
from game.rules.moves import Confide, Confront, MarkRead
from game.scenes.core.popup import Question
from game.scenes.inquiry.asking import ChatState
from game.scenes.inquiry.base import lead_keyboard
from game.scenes.inquiry.confrontation import Confrontation
from game.scenes.inquiry.open_file import draw_open_file
from game.scenes.inquiry.prices import par_line, prices
from game.ui.board.card_faces import card_of
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import DETAIL, Style
from game.ui.text.text_column import Column, Scroll, split
from game.ui.widgets.buttons import button, label_of, offer, plate
from game.ui.widgets.chat_bubbles import draw_snap
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.dark_panel import ADVICE, draw_advice, write_caption

_QUESTION = Style("book", 15, "chalk", 1.25)
_TOPIC = Style("book", 14, "chalk")
_LOW = 400
_FURTHER = {"suspect": "ask_victim", "motives": "ask_guilt", "lying": "ask_saw", "crime": "ask"}


class QuestionPanel:
    """`file` is the one that is open, to be read and perhaps shown.

    While the player is `aiming` it, the statement stands beside it in place of the chat.
    """

    def __init__(self, talk: ChatState, confrontation: Confrontation) -> None:
        self.talk, self.confrontation = talk, confrontation
        self.stack, self.session, self.say = talk.stack, talk.session, talk.stack.say
        self.confronting = self.aiming = self._on_topics = False
        self._collected: tuple[Dossier, dict[str, dict[str, str]]] | None = None
        self.file: str | None = None
        self._questions, self._files = Scroll("questions"), Scroll("files")
        self._topics = Scroll("topics")
        self._sheet = Scroll("file")

    def read(self, file: str | None) -> None:
        before = self.file
        self.stop_aiming()
        self.confronting, self.file, self._sheet = True, file, Scroll("file")
        if file:
            self.session.play(MarkRead(file))
        lead_keyboard(
            self.stack, "all_files" if file else f"pick:{before}" if before else "confront"
        )

    def aim(self, file: str) -> None:
        self.read(file)
        self.aiming = True

    def stop_aiming(self) -> None:
        self.confrontation.finish()
        self.aiming = False

    def ask(self, person: Character, question: str) -> None:
        self.stop_aiming()
        self.talk.ask(person.id, question)

    def confront(self, move: Confront) -> None:
        self.read(None)
        self.confrontation.begin(move)

    def turn_to_questions(self, *, topics: bool = False) -> None:
        self.stop_aiming()
        self._on_topics = topics
        self.confronting, self.file = False, None

    def draw(self, canvas: Canvas, panel: FRect, person: Character) -> None:
        canvas.offer(Control("panel", panel))
        canvas.fill(panel, "desk")
        low = panel.height < _LOW
        page = panel.inflate(-24, -12 if low else -24)
        if not (low and self.file):
            tabs = FRect(page.topleft, (page.width, 30 if low else 38))
            self._draw_tabs(canvas, tabs)
            top = tabs.bottom + (4 if low else 10)
            page = FRect(page.x, top, page.width, page.bottom - top)
        if not self.confronting:
            (self._draw_topics if self._on_topics else self._draw_questions)(canvas, page, person)
        elif self.file:
            self._draw_file(canvas, page, person, self.file)
        else:
            self._draw_files(canvas, page, person)

    def _draw_tabs(self, canvas: Canvas, row: FRect) -> None:
        here = "confront" if self.confronting else "topics" if self._on_topics else "ask"
        tabs: dict[str, tuple[str, Action]] = {
            "ask": (label_of(canvas, "ask"), self.turn_to_questions),
            "topics": (self.say("chat.topics"), partial(self.turn_to_questions, topics=True)),
            "confront": (label_of(canvas, "confront"), partial(self.read, None)),
        }
        for box, (name, (label, turn)) in zip(split(row, 3, 5), tabs.items(), strict=True):
            colour = plate(canvas, box, "dark", offer(canvas, box, name, turn))
            if name == here:
                canvas.fill(box, "brass", 4)
            style = Style("stamp", 14, "on_brass" if name == here else colour)
            canvas.label(label, style, box.inflate(-8, -4))

    def _draw_questions(self, canvas: Canvas, page: FRect, person: Character) -> None:
        dossier = self.session.dossier
        offered = questions(dossier, person.id)
        offered |= {key: worded(dossier, person.id, key) or "" for key in _FURTHER}
        asked = {message.question for message in self.session.match.chats.get(person.id, ())}
        with self._questions.page(canvas, page.inflate(-4, 0).move(-2, 0)) as column:
            for caption, about in (("chat.general", False), ("chat.others", True)):
                write_caption(column, self.say(caption))
                for question, words in offered.items():
                    if question.startswith(ABOUT) == about:
                        self._draw_question(column, person, question, words, question in asked)
            column.y += 10
            self._write_voice(column, person)

    def _draw_topics(self, canvas: Canvas, page: FRect, person: Character) -> None:
        dossier = self.session.dossier
        asked = {message.question for message in self.session.match.chats.get(person.id, ())}
        if not self._collected or self._collected[0] is not dossier:
            self._collected = dossier, collected(dossier)
        with self._topics.page(canvas, page.inflate(-4, 0).move(-2, 0)) as column:
            for kind, topics in self._collected[1].items():
                if topics:
                    write_caption(column, self.say(f"chat.about_{kind}"))
                    self._write_topics(column, person, topics, asked)

    def _write_topics(
        self, column: Column, person: Character, topics: dict[str, str], asked: set[str | None]
    ) -> None:
        canvas, left = column.canvas, inf
        for question, label in topics.items():
            width = min(column.width, canvas.width_of(label, _TOPIC) + 20)
            if left + width > column.x + column.width:
                left = column.take(28, 4).left
            box = FRect(left, column.y - 32, width, 28)
            left = box.right + 4
            ask = None if self.talk.awaited else partial(self.ask, person, question)
            lit = offer(canvas, box, f"put:{question}", ask)
            if not box.colliderect(canvas.clip):
                continue
            if lit or question not in asked:
                canvas.fill(box, "button_hover" if lit else "button", 14)
            style = _TOPIC.coloured("chalk_soft") if question in asked else _TOPIC
            canvas.label(label, style, box.inflate(-14, 0))

    def _draw_question(
        self, column: Column, person: Character, question: str, words: str, asked: bool
    ) -> None:
        canvas, width = column.canvas, column.width - 70
        height = canvas.height_of(words, _QUESTION, width)
        row = column.take(height + 12, 3)
        ask = None if self.talk.awaited else partial(self.ask, person, question)
        lit = offer(canvas, row, f"put:{question}", ask)
        if lit or not asked:
            canvas.fill(row, "button_hover" if lit else "button", 4)
        other = self.session.dossier.cards.get(question.removeprefix(ABOUT))
        if question.startswith(ABOUT) and isinstance(other, Character):
            draw_snap(canvas, other.look, FRect(row.x + 6, row.centery - 13, 26, 26))
        else:
            canvas.icon(
                _FURTHER.get(question, f"ask_{question}"), (row.x + 19, row.centery), 18, "brass"
            )
        style = _QUESTION.coloured("chalk_soft") if asked or not ask else _QUESTION
        canvas.paragraph(words, style, (row.x + 42, row.y + 6), width)
        if asked:
            canvas.icon("sound", (row.right - 17, row.centery), 16, "brass", 2.6)

    def _write_voice(self, column: Column, person: Character) -> None:
        """Whether this person talks freely."""
        canvas, confidant, name = column.canvas, self.session.match.confidant, person.name
        if not self.talk.voiced:
            if self.session.table:
                return
            state = "off"
        elif self.talk.is_free(person.id):
            state = "free"
        elif confidant:
            state, name = "taken", self.session.dossier.title_of(confidant)
        else:
            box = column.take(40, 0)
            confide = partial(self._ask_to_confide, person)
            button(canvas, box, "confide", confide, label=self.say("chat.confide", name=name))
            return
        words = self.say(f"chat.voice_{state}", name=name)
        column.y += draw_advice(canvas, (column.x, column.y), column.width, words, "voice")

    def _ask_to_confide(self, person: Character) -> None:
        confide = partial(self.session.play, Confide(person.id))
        self.stack.push(Question(self.stack, "confide", confide, name=person.name))

    def _may_show(self, person: Character, file: str, sentence: str | None = None) -> bool:
        return may_show(self.session.match.chats.get(person.id, ()), file, sentence)

    def _draw_files(self, canvas: Canvas, page: FRect, person: Character) -> None:
        words = self.say("chat.pick", name=person.name, **prices("confrontations"))
        words += par_line(self.say, self.session)
        page = FRect(page.topleft, (page.width - 4, page.height))
        files = self.session.dossier.files
        finds = self.session.match.finds
        groups = {
            "chat.finds": [file for file in files if file.id in finds and file.kind != "interview"],
            "chat.files": [
                file for file in files if file.id not in finds and file.kind != "interview"
            ],
            "chat.statements": [file for file in files if file.kind == "interview"],
        }
        with self._files.page(canvas, page) as column:
            column.y += draw_advice(canvas, (column.x, column.y), column.width, words, "clock") + 4
            for caption, group in groups.items():
                if group:
                    write_caption(column, self.say(caption))
                for file in group:
                    row = column.take(28, 0)
                    if offer(canvas, row, f"pick:{file.id}", partial(self.aim, file.id)):
                        canvas.fill(row, "glint", 3)
                    canvas.icon(file.kind, (row.x + 14, row.centery), 16, "brass")
                    used = not self._may_show(person, file.id)
                    style = _QUESTION.coloured("chalk_soft" if used else "chalk")
                    width = row.width - (96 if used else 38)
                    canvas.label(file.title, style, FRect(row.x + 32, row.y, width, 28), "left")
                    if used:
                        at, style = (row.right - 6, row.centery), DETAIL.coloured("brass")
                        canvas.text(self.say("chat.shown").upper(), style, at, "right")
            column.y += 12

    def _draw_file(self, canvas: Canvas, page: FRect, person: Character, file: str) -> None:
        used, sentence = not self._may_show(person, file), self.confrontation.sentence
        words = self.say("chat.was_shown" if used else "chat.risk", **prices("confrontations"))
        line, tall = (24, 32) if page.height < _LOW else (38, 40)
        room = FRect(page.x, page.y, page.width, page.height - line - tall)
        card = card_of(self.session.dossier, self.session.match.board, file)
        top = draw_open_file(canvas, room, card, self._sheet)
        canvas.label(words, ADVICE, FRect(page.x, top, page.width, line))
        back = FRect(page.x, top + line, page.width * (1 if used else 0.32), tall)
        button(canvas, back, "all_files", partial(self.read, None))
        if not used:
            ready = self._may_show(person, file, sentence) and not self.talk.awaited
            show = partial(self._show, person, file) if ready else None
            box = FRect(back.right + 8, back.y, page.right - back.right - 8, tall)
            button(
                canvas,
                box,
                "show_file",
                show,
                "urgent",
                self.say("chat.put_against") * bool(sentence),
            )

    def _show(self, person: Character, file: str) -> None:
        self.confront(Confront(person.id, file, self.confrontation.sentence))
