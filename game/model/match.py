"""A match: one attempt at one case."""

from typing import Literal

from msgspec import Struct, field

from game.model.board import Board, Camera, Change, Filters, Snapshot
from game.model.data import Data
from game.model.inquiry import Message, Rummage

NoticeKind = Literal["tip", "rumour", "hint", "review", "clock"]
Outcome = Literal["solved", "wrong", "out_of_time", "gave_up"]


class _State(Struct, frozen=True, tag=True):
    pass


class PrerequisitesNotMet(_State, frozen=True):
    pass


class CorrectSolution(_State, frozen=True):
    culprit: str
    motive: str


class IncorrectSolution(_State, frozen=True):
    accused: str
    culprit: str
    motive: str


Result = PrerequisitesNotMet | CorrectSolution | IncorrectSolution


class NotSubmitted(_State, frozen=True):
    pass


class Submitting(_State, frozen=True):
    character: str


class Submitted(_State, frozen=True):
    result: Result


Submission = NotSubmitted | Submitting | Submitted


class Notice(Data, frozen=True, kw_only=True):
    """A notification. `cards` are those that its text names; a rumour has a `source`."""

    kind: NoticeKind
    text: str
    elapsed: float
    source: str = ""
    cards: tuple[str, ...] = ()
    seen: bool = False


class Match(Data, frozen=True, kw_only=True):
    """Times are seconds. A clock that is not `timed` runs past `length`, into overtime.

    `version` counts the moves made. `camera` is None until the board has first been shown.
    `held` is how many findings held at the last timed notification. `missteps` counts fruitless
    searches and wrong confrontations. The `confidant` is the one chosen for free conversation.
    `origin` is what the match belongs to, if anything, as "daily:2026-12-25" or "casebook:3".
    """

    id: str
    version: int = 0
    replay: bool = False
    origin: str = ""
    rumours: bool = True
    length: float
    timed: bool = True
    elapsed: float = 0.0
    paused: bool = False
    board: Board
    undo: tuple[Change, ...] = ()
    redo: tuple[Change, ...] = ()
    snapshots: tuple[Snapshot, ...] = ()
    camera: Camera | None = None
    filters: Filters = Filters()
    open_cards: tuple[str, ...] = ()
    read: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    held: int = 0
    hinted: tuple[str, ...] = ()
    reviews: int = 0
    chats: dict[str, tuple[Message, ...]] = field(default_factory=dict)
    searched: dict[str, Rummage] = field(default_factory=dict)
    missteps: int = 0
    confidant: str | None = None
    submission: Submission = NotSubmitted()
    outcome: Outcome | None = None

    @property
    def remaining(self) -> float:
        """Negative in overtime."""
        return self.length - self.elapsed
