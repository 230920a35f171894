"""Choosing a case: by difficulty and theme, or by its code."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.assets import players_language
from game.background import in_background
from game.generator.codes import BadCode, Code, OtherVersion
from game.generator.dealer import Dealer
from game.generator.grades import GRADES
from game.generator.own_themes.shelf import look_in, own_abouts
from game.generator.pipeline import generate
from game.generator.themes import themes
from game.model.case import DIFFICULTIES, Case, Difficulty
from game.model.text import one_line
from game.scenes.common import open_match
from game.scenes.core.popup import Popup, Question, with_foot
from game.scenes.core.scene_stack import SceneStack
from game.scenes.menu.any_setting_wait import AnySettingWait
from game.scenes.navigation import open_settings
from game.storage.code_lookup import look_up
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import HEADING, SMALL, Style
from game.ui.text.text_column import Column, Scroll, split
from game.ui.widgets.buttons import button_row, button_width, chip, offer, plate
from game.ui.widgets.controls import Action
from game.ui.widgets.fields import Field

LONGEST_PREMISE = 200
_CRAMPED = 360
_WIDE = 860
_OWN = "your_own"  # In place of a theme: the player types a premise.


class NewCaseScene(Popup):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        shelf = stack.saves.shelf()
        played = sorted(shelf.under_way + shelf.archive, key=lambda match: -match.saved_at)
        latest = played[0] if played else None
        self.difficulty: Difficulty = latest.difficulty if latest else "easy"
        self.timed = latest.timed if latest else True
        self.theme: str | None = None
        self.problem = ""
        self.code = self.field = Field("code", limit=60, prompt=self.say("new_case.code_prompt"))
        prompt = self.say("new_case.premise_prompt")
        self.premise = Field("premise", limit=LONGEST_PREMISE, prompt=prompt)
        for field in (self.code, self.premise):
            stack.field_memory.watch(self, field, field.name)
        self.code.changed = self.premise.changed = self._forget_problem
        look_in(stack.profiles.root)
        self._own_themes = own_abouts()
        self._scroll = Scroll()
        self._dealer = Dealer(stack.profiles.root, [match.code for match in played])
        self._making: Future[Case] | None = None

    def draw(self, canvas: Canvas) -> None:
        body, foot = with_foot(self.sheet(canvas, self.say("new_case.title"), 1120, 568))
        roomy = body.height > _CRAMPED
        last = FRect(body.x, body.bottom - 72, body.width, 72)
        body.height -= 80 if roomy else 50
        with self._scroll.page(canvas, body) as column:
            self._draw_difficulties(column)
            self._draw_themes(column)
            if not roomy:
                self._draw_clock(column)
        if roomy:
            clock, code = split(last, 2, 24)
            self._draw_clock(Column(canvas, clock))
            entry = Column(canvas, code)
            entry.caption(self.say(f"new_case.{'premise' if self.theme == _OWN else 'code'}"))
            self._draw_entry(canvas, entry.take(38))
        else:
            canvas.rule(body.x, body.bottom + 4, body.width)
            self._draw_entry(canvas, FRect(body.x, body.bottom + 14, body.width, 34))
        status = self.say("new_case.making") if self._making else self.problem
        buttons = button_width(canvas, "back") + button_width(canvas, "start") + 20
        room = FRect(foot.topleft, (foot.width - buttons, foot.height))
        canvas.label(status, SMALL.coloured("ink_red"), room, "left")
        unready = self.theme == _OWN and not (self.stack.voice.on and one_line(self.premise.value))
        start = None if self._making or unready else self._start
        button_row(canvas, foot, [("back", self.close, "paper"), ("start", start, "urgent")])

    def update(self, seconds: float) -> None:
        if not self._making and self.theme != _OWN:
            self._dealer.prepare(self.theme, self.difficulty)
        if not (self._making and self._making.done()):
            return
        made, self._making = self._making, None
        self.stack.stale = True
        if error := made.exception():
            self.problem = self.say("new_case.failed", cause=error)
            return
        open_match.begin(self.stack, made.result(), timed=self.timed)

    def left(self) -> None:
        self._dealer.dismiss()

    closing = left

    def _draw_entry(self, canvas: Canvas, box: FRect) -> None:
        own = self.theme == _OWN
        if own and not self.stack.voice.on:
            self.field = None
            room = FRect(box.topleft, (box.width - button_width(canvas, "settings") - 10, 36))
            canvas.label(self.say("new_case.needs_model"), SMALL.sized(15), room, "left")
            button_row(canvas, box, [("settings", self._open_settings, "dark")])
        else:
            self.field = self.premise if own else self.code
            self.field.place(canvas, box)

    def _draw_difficulties(self, column: Column) -> None:
        column.caption(self.say("new_case.difficulty"))
        row = column.take(94 if column.width > _WIDE else 140, 14)
        for box, difficulty in zip(split(row, 3), DIFFICULTIES, strict=True):
            grade = GRADES[difficulty]
            size = self.say("new_case.size", suspects=_span(grade.suspects), minutes=grade.minutes)
            text = f"{size}\n{self.say(f'new_case.{difficulty}')}"
            words = (self.say(f"difficulty.{difficulty}"), text)
            choose = partial(self._choose, difficulty, self.theme)
            on = difficulty == self.difficulty
            self._draw_option(column.canvas, box, f"difficulty:{difficulty}", words, on, choose)

    def _draw_themes(self, column: Column) -> None:
        column.caption(self.say("new_case.theme"))
        state = "blurb" if self.stack.voice.on else "off"
        language = players_language()
        native = themes(language)
        mark = "" if language == "en" else f"{self.say('menu.english_only')}. "
        options: list[tuple[str | None, str, str]] = [
            (None, self.say("new_case.any"), mark * (not native) + self.say("new_case.any_blurb")),
            *((theme.id, theme.name, theme.blurb) for theme in native.values()),
            *((t.id, t.name, mark + t.blurb) for t in themes().values() if t.id not in native),
            *((t.id, t.name, mark * (t.language == "en") + t.blurb) for t in self._own_themes),
            (_OWN, self.say("new_case.own"), mark + self.say(f"new_case.own_{state}")),
        ]
        in_a_row = 4 if column.width > _WIDE else 2
        for first in range(0, len(options), in_a_row):
            boxes = split(column.take(126, 10), in_a_row)
            for box, (theme, name, blurb) in zip(boxes, options[first:], strict=False):
                choose = partial(self._choose, self.difficulty, theme)
                control, on = f"theme:{theme or 'any'}", theme == self.theme
                self._draw_option(column.canvas, box, control, (name, blurb), on, choose)

    def _draw_option(
        self, canvas: Canvas, box: FRect, name: str, words: tuple[str, str], on: bool, act: Action
    ) -> None:
        on = on and not self.code.value.strip()
        colour = plate(canvas, box, "dark" if on else "paper", offer(canvas, box, name, act))
        head = FRect(box.x + 14, box.y + 8, box.width - 52, 30)
        canvas.label(words[0], HEADING.coloured(colour), head, "left")
        text = FRect(box.x + 14, box.y + 42, box.width - 24, box.height - 44)
        style = Style("book", 14, "chalk_soft" if on else "ink_soft", 1.3)
        canvas.excerpt(words[1], canvas.fitted(words[1], style, text, 12), text)
        if on:
            canvas.icon("sound", (box.right - 22, box.y + 23), 18, "brass", 2.8)

    def _draw_clock(self, column: Column) -> None:
        column.caption(self.say("new_case.clock"))
        for box, timed in zip(split(column.take(38), 2), (True, False), strict=True):
            name, icon = ("timed", "clock") if timed else ("untimed", "night")
            label = self.say(f"action.{name}.label")
            choose = partial(setattr, self, "timed", timed)
            chip(column.canvas, box, name, label, icon, timed == self.timed, choose)

    def _choose(self, difficulty: Difficulty, theme: str | None) -> None:
        self.difficulty, self.theme = difficulty, theme
        self.code.value = self.problem = ""

    def _open_settings(self) -> None:
        open_settings(self.stack, "model")

    def _forget_problem(self) -> None:
        self.problem = ""

    def _start(self) -> None:
        if self.theme == _OWN:
            begin = partial(open_match.begin, self.stack, timed=self.timed)
            premise, fall_back = one_line(self.premise.value), self._start_anywhere
            self.stack.push(AnySettingWait(self.stack, premise, self.difficulty, begin, fall_back))
        else:
            self._deal()

    def _start_anywhere(self) -> None:
        self._choose(self.difficulty, None)
        self._deal()

    def _deal(self) -> None:
        typed = self.code.value.strip()
        try:
            self._make(look_up(typed, self.stack.saves.folder) if typed else None)
        except OtherVersion as other:
            topic = "earlier_code" if other.earlier else "later_code"
            accept = partial(self._make, other.instead)
            self.stack.push(Question(self.stack, topic, accept, old=other.code, new=other.instead))
        except BadCode as error:
            self.problem = str(error)

    def _make(self, wanted: Code | Case | None) -> None:
        if isinstance(wanted, Case):
            open_match.begin(self.stack, wanted, timed=self.timed)
        elif wanted:
            self._making = in_background(generate, wanted)
        else:
            self._making = self._dealer.deal(self.theme, self.difficulty)


def _span(limits: tuple[int, int]) -> str:
    return "–".join(str(limit) for limit in dict.fromkeys(limits))
