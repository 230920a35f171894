"""Naming a language model, and trying it."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.scenes.popup import Message, Popup, with_foot
from game.scenes.stage import Stage
from game.storage.settings import Settings
from game.ui.buttons import button, button_row, chip
from game.ui.canvas import Canvas
from game.ui.column import Column, split
from game.ui.fields import Field
from game.ui.lettering import SMALL, Style
from game.voice.addresses import resolved
from game.voice.client import Client

_LABELS = 130
_COLOURS = {"sound": "ink_green", "warning": "ink_red", "clock": "ink_soft", "hint": "ink_soft"}


class SettingsScene(Popup):
    """A kept key is never shown: an empty box leaves it as it is."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.voice, say = stage.voice, self.say
        settings = self.voice.settings
        self.model = Field("model", settings.model, 120, say("settings.model_prompt"))
        self.address = Field("address", settings.address, 300, resolved(""))
        self.secret = Field("key", limit=400, masked=True)
        self.everyone_talks = settings.everyone_talks
        self.field = self.model
        self._fields = [self.model, self.address, self.secret]
        for field in self._fields:
            field.changed = self._edited
        self._forgetting = False
        self._testing: Future[str] | None = None
        self._keeping: Future[bool] | None = None
        self._kept = self.voice.keys.prefetch(settings.address) if self.voice.on else None
        self._had_key = self._is_key_kept()
        self._status: tuple[str, str] | None = None
        if self.voice.problem:
            self._status = "warning", say("settings.unreadable", cause=self.voice.problem)

    def close(self) -> None:
        if not self._keeping:
            super().close()

    def left(self) -> None:
        self._stop_testing()

    def key(self, chord: str) -> None:
        step = {"down": 1, "up": -1}.get(chord)
        if step and self.field:
            self.field = self._fields[(self._fields.index(self.field) + step) % len(self._fields)]

    def update(self, seconds: float) -> None:
        if not self._had_key and self._is_key_kept():
            self._had_key = self.stage.stale = True
        if self._testing and self._testing.done():
            tested, self._testing, self.stage.stale = self._testing, None, True
            error = tested.exception()
            self._status = ("warning", str(error)) if error else ("sound", tested.result())
        if self._keeping and self._keeping.done():
            lasting, self._keeping = self._keeping.result(), None
            self._finish(lasting)

    def draw(self, canvas: Canvas) -> None:
        body, foot = with_foot(self.sheet(canvas, self.say("settings.title"), 780, 476))
        column = Column(canvas, body)
        column.write(self.say("settings.about"), SMALL.sized(15), 12)
        column.caption(self.say("settings.caption"))
        self.secret.prompt = self.say(f"settings.key_{'kept' if self._has_key else 'prompt'}")
        for field in self._fields:
            self._draw_field(column, field)
        self._draw_talkers(column)
        self._draw_status(canvas, FRect(body.x, column.y, body.width, body.bottom - column.y))
        ready = self.model.value.strip() and not (self._testing or self._keeping)
        test = FRect(foot.topleft, (176, foot.height))
        button(canvas, test, "test_connection", self._test if ready else None)
        save = None if self._keeping else self._save
        button_row(canvas, foot, [("cancel", self.close, "paper"), ("save", save, "urgent")])

    def _is_key_kept(self) -> bool:
        return bool(self._kept and self._kept.done() and self._kept.result())

    @property
    def _has_key(self) -> bool:
        same = resolved(self.address.value) == resolved(self.voice.settings.address)
        return self._had_key and same and not self._forgetting

    def _row(self, column: Column, name: str) -> FRect:
        canvas, row = column.canvas, column.take(38, 3)
        canvas.text(self.say(f"settings.{name}"), Style("label", 15), row.midleft)
        note = column.take(18, 8)
        at = (note.x + _LABELS, note.centery)
        canvas.text(self.say(f"settings.{name}_note"), SMALL.sized(13), at)
        return FRect(row.x + _LABELS, row.y, row.width - _LABELS, row.height)

    def _draw_field(self, column: Column, field: Field) -> None:
        canvas, box = column.canvas, self._row(column, field.name)
        if field is self.secret and self._has_key:
            box.width -= 106
            forget = FRect(box.right + 10, box.y, 96, box.height)
            button(canvas, forget, "forget_key", self._forget, "paper")
        if field is self.field:
            canvas.outline(box.inflate(4, 4), "brass", 3, 2)
            field.place(canvas, box)
        else:
            field.rest(canvas, box, partial(setattr, self, "field", field))

    def _draw_talkers(self, column: Column) -> None:
        boxes = split(self._row(column, "talkers"), 2)
        for box, everyone in zip(boxes, (False, True), strict=True):
            name, icon = ("everyone_talks", "question") if everyone else ("one_talks", "character")
            label, on = self.say(f"action.{name}.label"), everyone == self.everyone_talks
            choose = partial(setattr, self, "everyone_talks", everyone)
            chip(column.canvas, box, name, label, icon, on, choose)

    def _draw_status(self, canvas: Canvas, box: FRect) -> None:
        idle = "untested" if self.model.value.strip() else "off"
        icon, words = self._status or ("hint", self.say(f"settings.{idle}"))
        canvas.fill(box, "wash", 4)
        canvas.icon(icon, (box.x + 24, box.centery), 20, _COLOURS[icon], 2.2)
        text = FRect(box.x + 46, box.y + 2, box.width - 58, box.height - 4)
        style = canvas.fitted(words, Style("book", 15, _COLOURS[icon], 1.3), text, 12)
        spare = max(0.0, text.height - canvas.height_of(words, style, text.width))
        canvas.excerpt(words, style, text.move(0, spare / 2))

    def _draft(self) -> Settings:
        return Settings(self.model.value.strip(), self.address.value.strip(), self.everyone_talks)

    def _new_key(self) -> str | None:
        return self.secret.value.strip() or ("" if self._forgetting else None)

    def _edited(self) -> None:
        self._stop_testing()
        self._status = None

    def _forget(self) -> None:
        self._forgetting, self.secret.value = True, ""
        self._edited()

    def _test(self) -> None:
        self._testing = self.voice.request(Client.test, self._draft(), self._new_key())
        self._status = "clock", self.say("settings.testing")

    def _stop_testing(self) -> None:
        if self._testing:
            self._testing.cancel()
            self._testing = None

    def _save(self) -> None:
        self._stop_testing()
        draft, key = self._draft(), self._new_key()
        try:
            self.voice.save(draft)
        except OSError as error:
            cause = (error.strerror or str(error)).rstrip(".")
            self._status = "warning", self.say("settings.not_saved", cause=cause)
            return
        if key is None:
            self._finish(lasting=True)
        else:
            self._keeping = self.voice.keep_key(draft.address, key)
            self._status = "clock", self.say("settings.keeping")

    def _finish(self, lasting: bool) -> None:
        self.close()
        if lasting:
            self.stage.tell(self.say("settings.saved"))
        else:
            text = self.say("settings.this_run" if self._new_key() else "settings.forgotten")
            self.stage.push(Message(self.stage, self.say("settings.saved_title"), text))
