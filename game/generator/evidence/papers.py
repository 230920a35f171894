"""A file in the making."""

from dataclasses import dataclass, field

from msgspec import Struct

from game.generator.evidence.phrases import Slot
from game.model.case import FileKind
from game.model.claims import Claim
from game.model.inquiry import Furniture


class InRoom(Struct, frozen=True):
    """It is found by searching the room: in a `spot` of its own, or else in any that suits."""

    room: str
    remark: Slot
    spot: tuple[Furniture, str] | None = None


class Untaken(Struct, frozen=True):
    """An interview that the player has to ask for."""


class Provoked(Struct, frozen=True):
    """Its author says it on being shown this paper."""

    by: "Paper"


class Passage(Struct, frozen=True):
    """It says all that its claims say, and nothing else that bears on the case."""

    words: Slot
    claims: tuple[Claim, ...] = ()


@dataclass(eq=False)
class Paper:
    """`times` are "spoken" or "written". Unless it is `hidden`, it starts on the board."""

    title: Slot
    kind: FileKind
    times: str = "written"
    author: str | None = None
    hidden: InRoom | Untaken | Provoked | None = None
    joint: str = " "
    passages: list[Passage] = field(default_factory=list)

    def add(self, words: Slot, *claims: Claim) -> None:
        self.passages.append(Passage(words, claims))
