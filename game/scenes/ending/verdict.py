"""Right or wrong: who did it, why, and what happened."""

import pygame
from pygame import FRect, Vector2

from game.model.match import IncorrectSolution, Submitted
from game.scenes.ending.proof import ProofScene
from game.scenes.popup import with_foot
from game.scenes.stage import Scene, Stage
from game.session.session import Session
from game.ui.buttons import button_row
from game.ui.canvas import Canvas
from game.ui.clock import duration
from game.ui.column import Column, Scroll, flow_height, split
from game.ui.lettering import BODY, CAPTION, DETAIL, TITLE, Style
from game.ui.plot import case_line, pin_photograph
from game.ui.room import centred, draw_sheet, draw_wall

_STAMP_SECONDS = 0.45
_PAGE = 680


class VerdictScene(Scene):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self.debrief = session.debrief()
        people = {person.id: person for person in session.dossier.characters}
        self.culprit = people[self.debrief.solution.culprit]
        self._outcome = f"outcome.{session.match.outcome}"
        self._colour = "ink_green" if session.match.outcome == "solved" else "ink_red"
        self._scroll = Scroll()
        self._shown_for = 0.0

    def close(self) -> None:
        self.stage.close_match()
        super().close()

    def update(self, seconds: float) -> None:
        if self._shown_for < _STAMP_SECONDS:
            self._shown_for += min(seconds, 0.05)
            self.stage.stale = True

    def draw(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        room = centred(canvas.box, 1160, 648)
        pin_photograph(canvas, self.culprit, Vector2(room.x + 180, room.y + 208), 1.75)
        self._draw_record(canvas, FRect(room.x + 6, room.bottom - 168, 348, 168))
        height = flow_height(canvas, _PAGE, self._write_story) + 140
        sheet = centred(room.inflate(24, 24), _PAGE + 76, height)
        sheet.right = room.right
        body, foot = with_foot(draw_sheet(canvas, sheet).inflate(-16, -8))
        with self._scroll.page(canvas, body) as column:
            self._write_story(column)
        if cause := self.session.save_error:
            warning = self.say("save.result_lost", cause=cause)
            canvas.excerpt(warning, DETAIL.coloured("ink_red"), FRect(foot.topleft, (360, 40)))
        leave = "back" if len(self.stage.scenes) > 2 else "menu"
        button_row(
            canvas, foot, [(leave, self.close, "paper"), ("see_proof", self._prove, "urgent")]
        )
        self._draw_stamp(canvas, Vector2(room.x + 196, room.y + 428))

    def _write_story(self, column: Column) -> None:
        solution, dossier = self.debrief.solution, self.session.dossier
        column.write(f"{dossier.plot.title.upper()} · {case_line(self.say, dossier)}", CAPTION, 6)
        headline = self.say(f"{self._outcome}.headline")
        column.write(headline, TITLE.sized(42).coloured(self._colour), 6)
        column.write(self._summary(), Style("italic", 19), 20)
        column.caption(self.say("ending.motive"))
        column.write(solution.motive, BODY.sized(17), 20)
        column.caption(self.say("ending.story"))
        column.write(solution.story, BODY.sized(17))

    def _summary(self) -> str:
        name_of, accomplice = self.session.dossier.title_of, self.debrief.solution.accomplice
        accused = ""
        match self.session.match.submission:
            case Submitted(IncorrectSolution(named)) if named == accomplice:
                return self.say(
                    "ending.named_accomplice", accused=name_of(named), culprit=self.culprit.name
                )
            case Submitted(IncorrectSolution(named)):
                accused = name_of(named)
        summary = self.say(f"{self._outcome}.text", culprit=self.culprit.name, accused=accused)
        if accomplice:
            summary += " " + self.say("ending.accomplice", name=name_of(accomplice))
        return summary

    def _draw_record(self, canvas: Canvas, box: FRect) -> None:
        match, judgement = self.session.match, self.debrief.judgement
        marks = list(judgement.marks.values())
        record = [
            ("findings", f"{judgement.held}/{len(judgement.met)}"),
            ("airtight", str(sum(judgement.airtight))),
            ("mistaken", str(marks.count("mistaken"))),
            ("time", duration(match.elapsed)),
            ("missteps", str(match.missteps)),
            ("hints", str(len(match.hinted))),
            ("reviews", str(match.reviews)),
        ]
        draw_sheet(canvas, box)
        for row, entries in enumerate((record[:3], record[3:])):
            line = FRect(box.x + 10, box.y + 28 + 66 * row, box.width - 20, 60)
            for cell, (name, figure) in zip(split(line, len(entries), 0), entries, strict=True):
                style = Style("marker", 28, "ink_blue")
                canvas.text(figure, style, (cell.centerx, cell.y + 18), "centre")
                canvas.text(
                    self.say(f"ending.{name}"), DETAIL, (cell.centerx, cell.y + 44), "centre"
                )

    def _draw_stamp(self, canvas: Canvas, centre: Vector2) -> None:
        word, style = self.say(f"{self._outcome}.stamp").upper(), Style("stamp", 36, self._colour)
        stamp = canvas.blank((canvas.width_of(word, style) + 48, 64), canvas.scale)
        stamp.fill(stamp.box.inflate(-2, -2), "paper_light", 6)
        stamp.outline(stamp.box.inflate(-10, -10), self._colour, 4, 3.5)
        stamp.text(word, style, stamp.box.center, "centre")
        landed = min(1.0, self._shown_for / _STAMP_SECONDS) ** 2
        image = pygame.transform.rotozoom(stamp.surface, 6, 3 - 2 * landed)
        image.set_alpha(round(255 * landed))
        canvas.place(image, centre)

    def _prove(self) -> None:
        self.stage.push(ProofScene(self.stage, self.session, self.debrief))
