"""A case that is being written, with the way back and forth through its edits."""

from dataclasses import dataclass

from game.authoring.editing import apply
from game.authoring.edits import Edit
from game.model.case import Case
from game.solver.faults import Place

UNDO_STEPS = 200


@dataclass(frozen=True)
class Step:
    """The case on the other side of an edit, and where the author was when they made it."""

    case: Case
    place: Place | None


@dataclass(frozen=True)
class Draft:
    case: Case
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()

    def edited(self, edit: Edit, place: Place | None, *, joined: bool = False) -> "Draft":
        """A `joined` edit is undone along with the one before. Raises `Impossible`."""
        case = apply(self.case, edit)
        if case == self.case:
            return self
        past = self.past if joined else (*self.past, Step(self.case, place))
        return Draft(case, past[-UNDO_STEPS:])

    def undone(self) -> "Draft":
        step = self.past[-1]
        return Draft(step.case, self.past[:-1], (*self.future, Step(self.case, step.place)))

    def redone(self) -> "Draft":
        step = self.future[-1]
        return Draft(step.case, (*self.past, Step(self.case, step.place)), self.future[:-1])
