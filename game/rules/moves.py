"""Everything that can be done to a match, and what comes of it."""

from dataclasses import dataclass
from typing import Literal

from game.model.board import Camera, Filters, NoteKind, Passage, StringKind
from game.model.match import Notice, Outcome


@dataclass(frozen=True)
class PinNote:
    kind: NoteKind
    text: str
    x: float
    y: float


@dataclass(frozen=True)
class PinPassage:
    """The new card goes up beside the one that it quotes."""

    passage: Passage


@dataclass(frozen=True)
class EditNote:
    note: str
    kind: NoteKind
    text: str


@dataclass(frozen=True)
class RemoveNotes:
    notes: tuple[str, ...]


@dataclass(frozen=True)
class MoveCards:
    places: dict[str, tuple[float, float]]


@dataclass(frozen=True)
class Lock:
    """A locked card is left alone by Tidy. The player can still drag it."""

    cards: tuple[str, ...]
    locked: bool


@dataclass(frozen=True)
class Tie:
    source: str
    target: str
    kind: StringKind
    label: str = ""


@dataclass(frozen=True)
class Relabel:
    string: str
    kind: StringKind
    label: str = ""


@dataclass(frozen=True)
class Reverse:
    string: str


@dataclass(frozen=True)
class Cut:
    string: str


@dataclass(frozen=True)
class Tidy:
    pass


@dataclass(frozen=True)
class RestoreSnapshot:
    name: str


BoardMove = (
    PinNote
    | PinPassage
    | EditNote
    | RemoveNotes
    | MoveCards
    | Lock
    | Tie
    | Relabel
    | Reverse
    | Cut
    | Tidy
    | RestoreSnapshot
)


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class TakeSnapshot:
    name: str


@dataclass(frozen=True)
class DropSnapshot:
    name: str


@dataclass(frozen=True)
class Open:
    """Show these cards, two at most, in the reader, and count them as read."""

    cards: tuple[str, ...]


@dataclass(frozen=True)
class LookAt:
    camera: Camera


@dataclass(frozen=True)
class Filter:
    filters: Filters


@dataclass(frozen=True)
class SeeNotices:
    pass


@dataclass(frozen=True)
class AskHint:
    pass


@dataclass(frozen=True)
class Review:
    pass


@dataclass(frozen=True)
class Search:
    spot: str


@dataclass(frozen=True)
class Ask:
    """`words` are what the player typed, and `question` what they were taken for, if anything.

    `voiced` is a language model's wording of the answer, already checked.
    """

    person: str
    question: str | None
    words: str = ""
    voiced: str = ""


@dataclass(frozen=True)
class Confront:
    person: str
    file: str


@dataclass(frozen=True)
class Confide:
    """Choose the one character of this match who may talk freely."""

    person: str


@dataclass(frozen=True)
class Tick:
    seconds: float


@dataclass(frozen=True)
class Pause:
    paused: bool


@dataclass(frozen=True)
class HearRumours:
    wanted: bool


@dataclass(frozen=True)
class CallItANight:
    pass


@dataclass(frozen=True)
class Accuse:
    """Name a suspect. The clock stands still until `HearVerdict`."""

    character: str


@dataclass(frozen=True)
class HearVerdict:
    pass


@dataclass(frozen=True)
class GiveUp:
    pass


Move = (
    BoardMove
    | Undo
    | Redo
    | TakeSnapshot
    | DropSnapshot
    | Open
    | LookAt
    | Filter
    | SeeNotices
    | AskHint
    | Review
    | Search
    | Ask
    | Confront
    | Confide
    | Tick
    | Pause
    | HearRumours
    | CallItANight
    | Accuse
    | HearVerdict
    | GiveUp
)


@dataclass(frozen=True)
class Notified:
    notice: Notice


@dataclass(frozen=True)
class Ended:
    outcome: Outcome


@dataclass(frozen=True)
class Discovered:
    file: str


Event = Notified | Discovered | Ended

Reason = Literal[
    "match_over",
    "paused",
    "awaiting_verdict",
    "nobody_accused",
    "no_such_card",
    "no_such_string",
    "no_such_snapshot",
    "not_your_card",
    "not_a_suspect",
    "same_card",
    "already_tied",
    "needs_words",
    "too_long",
    "too_many_notes",
    "no_such_passage",
    "passage_too_long",
    "already_pinned",
    "not_your_words",
    "name_taken",
    "nothing_to_undo",
    "nothing_to_redo",
    "files_unread",
    "already_late",
    "no_such_spot",
    "already_searched",
    "cannot_talk",
    "no_such_question",
    "already_shown",
    "already_chosen",
]


class Refusal(Exception):
    """A move that the rules do not allow. The match is as it was."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
