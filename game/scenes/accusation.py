"""Naming the culprit, and waiting to hear."""

from pygame import FRect

from game.model.match import Match, Submitting
from game.rules.limits import LATE_SHARE
from game.rules.moves import Accuse, HearVerdict
from game.scenes.popup import Popup, with_foot
from game.scenes.stage import Stage
from game.session.session import Session
from game.ui.buttons import button_row
from game.ui.canvas import Canvas
from game.ui.cards import draw_portrait
from game.ui.clock import duration
from game.ui.column import Column
from game.ui.fields import Field
from game.ui.lettering import BODY, SMALL, TITLE, Style

BEAT = 1.8  # Seconds between the name and the verdict.


class AccusationScene(Popup):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self.turned_away = False
        self._suspects = {person.id: person for person in session.dossier.suspects}
        names = {person.id: person.name for person in self._suspects.values()}
        prompt = self.say("accusation.choose")
        self._choice = Field("suspect", self._named or "", prompt=prompt, options=names)
        self.field = None if self._named else self._choice
        self._allowed = session.may_accuse()
        self._waited = 0.0

    @property
    def _named(self) -> str | None:
        submission = self.session.match.submission
        return submission.character if isinstance(submission, Submitting) else None

    def close(self) -> None:
        if not self._named:
            super().close()

    def key(self, chord: str) -> None:
        if self.field and chord in ("up", "down"):
            order = ["", *self._choice.options]
            step = order.index(self._choice.value) + (1 if chord == "down" else -1)
            self._choice.value = order[step % len(order)]

    def update(self, seconds: float) -> None:
        if not self._named or self.stage.top is not self:
            return
        self._waited += seconds
        self.stage.stale = True
        if self._waited >= BEAT:
            self.session.play(HearVerdict())
            self.turned_away, self._waited, self.field = True, 0.0, self._choice

    def draw(self, canvas: Canvas) -> None:
        body, foot = with_foot(self.sheet(canvas, self.say("accusation.title"), 660, 330))
        self._draw_suspect(canvas, FRect(body.x, body.y + 4, 220, body.height - 8))
        column = Column(canvas, FRect(body.x + 250, body.y + 2, body.width - 250, body.height))
        if self._named:
            self._draw_suspense(column, self._suspects[self._named].name)
            return
        column.caption(self.say("accusation.who"))
        self._choice.place(canvas, column.take(40, 16))
        self._write_terms(column)
        submit = self._submit if self._choice.value else None
        button_row(canvas, foot, [("cancel", self.close, "paper"), ("submit", submit, "urgent")])

    def _draw_suspect(self, canvas: Canvas, box: FRect) -> None:
        canvas.shadow(box, 8)
        canvas.paper(box, "photo")
        picture = FRect(box.x + 12, box.y + 12, box.width - 24, box.width - 24)
        if person := self._suspects.get(self._choice.value):
            draw_portrait(canvas, person.look, picture)
            at = (box.centerx, picture.bottom + 30)
            canvas.text(person.name, Style("marker", 23, "ink_blue"), at, "centre", picture.width)
        else:
            canvas.fill(picture, "desk")
            canvas.text("?", Style("display", 120, "brass_dark"), picture.center, "centre")

    def _write_terms(self, column: Column) -> None:
        match = self.session.match
        if self._allowed or not opens_in(match):
            column.write(self.say("accusation.once"))
            return
        state = "turned_away" if self.turned_away else "locked"
        column.write(self.say(f"accusation.{state}"), BODY.coloured("ink_red"))
        column.write(self.say("accusation.opens", time=duration(opens_in(match))), SMALL.sized(15))

    def _draw_suspense(self, column: Column, name: str) -> None:
        column.y += 50
        column.write(self.say("accusation.named", name=name), TITLE, 14)
        column.write(self.say("accusation.waiting"), Style("italic", 17, "ink_soft"), 22)
        end = column.x + column.width * min(1.0, self._waited / BEAT)
        column.canvas.line([(column.x, column.y), (end, column.y)], "own", 3)
        column.canvas.pin((column.x, column.y), 7)

    def _submit(self) -> None:
        if not self.session.play(Accuse(self._choice.value)):
            self.field = None
            self.session.save()


def opens_in(match: Match) -> float:
    """Seconds until anyone may be accused, proof or no proof."""
    return max(0.0, match.length * LATE_SHARE - match.elapsed)
