"""Check: the grade and the proof, or every reason why there is none."""

from functools import partial

from pygame import FRect

from game.authoring.checking import depths
from game.model.case import Case, Step
from game.scenes.editor.bench import Bench
from game.scenes.editor.mending import Mending
from game.scenes.editor.page import Page
from game.scenes.editor.pinned import pin_advice, pin_sheet
from game.scenes.editor.popups import write_point
from game.scenes.editor.timetable import write_timetable
from game.scenes.stage import Stage
from game.solver.examination import UNDECIDED
from game.solver.faults import place_of
from game.ui.canvas import Canvas
from game.ui.column import Scroll
from game.ui.form import Chip, Form
from game.ui.lettering import BODY, Style

_STAMP = Style("stamp", 22)


class CheckPage(Page):
    share = 0.54

    def __init__(self, stage: Stage, bench: Bench) -> None:
        super().__init__(stage, bench)
        self._scroll = Scroll("preview")

    def write(self, form: Form, key: str) -> None:
        bench, say = self.bench, self.say
        if not (bench.checked and bench.report):
            self._stamp(form, say("editor.check.checking"), "ink_soft")
            form.hint(say("editor.check.wait"))
        elif case := bench.playable:
            self._write_proof(form, case)
        else:
            faults = bench.report.faults
            self._stamp(form, say("editor.check.unproven"), "ink_red")
            form.column.write(say("editor.check.count", count=len(faults)), gap=14)
            for number, fault in enumerate(faults):
                Mending(self.stage, bench, fault).write(form, str(number))
            if faults[0].kind in UNDECIDED:
                form.chips([form.action("check_again", partial(bench.check, again=True), "redo")])

    def show(self, canvas: Canvas, box: FRect, key: str) -> None:
        if (report := self.bench.report) and report.window and self.bench.checked:
            write = partial(write_timetable, case=self.case, report=report)
            box = pin_sheet(canvas, box, write, self._scroll)
        pin_advice(canvas, box, self.say("editor.advice.check"))

    def write_shown(self, form: Form, key: str) -> None:
        if (report := self.bench.report) and report.window and self.bench.checked:
            form.column.y += 8
            write_timetable(form.column, self.case, report)

    def _stamp(self, form: Form, words: str, colour: str) -> None:
        canvas, box, words = form.canvas, form.column.take(46, 12), words.upper()
        box.width = min(box.width, canvas.width_of(words, _STAMP) + 40)
        canvas.outline(box, colour, 5, 3)
        canvas.outline(box.inflate(-10, -10), colour, 3)
        canvas.label(words, _STAMP.coloured(colour), box.inflate(-20, -10))

    def _write_proof(self, form: Form, case: Case) -> None:
        say, solution, found = self.say, case.solution, depths(case) or [0]
        grade = say(f"difficulty.{case.difficulty}")
        self._stamp(form, say("editor.check.proven", grade=grade), "ink_green")
        form.column.write(
            say("editor.check.culprit", name=case.title_of(solution.culprit)), BODY, 2
        )
        sizes = {"suspects": len(case.suspects), "files": len(case.files), "deepest": max(found)}
        form.hint(f"{say('editor.check.size', **sizes)} {say(f'editor.check.{case.difficulty}')}")
        self._write_steps(form, "crime", say("editor.check.crime"), solution.crime)
        for number, finding in enumerate(solution.findings):
            title = say(f"editor.check.{finding.kind}", name=case.title_of(finding.suspect))
            self._write_steps(form, str(number), title, finding.proofs[0].steps)

    def _write_steps(self, form: Form, name: str, title: str, steps: tuple[Step, ...]) -> None:
        case = self.case
        form.section(title)
        for step in steps:
            write_point(form.column, "sound", step.text)
        form.chips(
            [
                Chip(
                    f"go:{name}:{card}",
                    case.title_of(card),
                    partial(self.bench.go, place_of(case, card)),
                    icon="arrow",
                )
                for card in dict.fromkeys(card for step in steps for card in step.cards)
                if card in case.cards
            ]
        )
