"""Everything that can be done to a match, and what comes of it."""

from typing import Literal

from game.model.board import Camera, Filters, NoteKind, Passage, StringKind
from game.model.data import Data
from game.model.match import Notice, Outcome


class PinNote(Data, frozen=True):
    kind: NoteKind
    text: str
    x: float
    y: float


class PinPassage(Data, frozen=True):
    """The new card goes up beside the one that it quotes."""

    passage: Passage


class EditNote(Data, frozen=True):
    note: str
    kind: NoteKind
    text: str


class RemoveNotes(Data, frozen=True):
    notes: tuple[str, ...]


class MoveCards(Data, frozen=True):
    places: dict[str, tuple[float, float]]


class Lock(Data, frozen=True):
    """A locked card is left alone by Tidy. The player can still drag it."""

    cards: tuple[str, ...]
    locked: bool


class Tie(Data, frozen=True):
    source: str
    target: str
    kind: StringKind
    label: str = ""


class Relabel(Data, frozen=True):
    string: str
    kind: StringKind
    label: str = ""


class Reverse(Data, frozen=True):
    string: str


class Cut(Data, frozen=True):
    string: str


class Tidy(Data, frozen=True):
    pass


class RestoreSnapshot(Data, frozen=True):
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


class Undo(Data, frozen=True):
    pass


class Redo(Data, frozen=True):
    pass


class TakeSnapshot(Data, frozen=True):
    name: str


class DropSnapshot(Data, frozen=True):
    name: str


class Open(Data, frozen=True):
    """Show these cards, two at most, in the reader, and count them as read."""

    cards: tuple[str, ...]


class LookAt(Data, frozen=True):
    camera: Camera


class Filter(Data, frozen=True):
    filters: Filters


class SeeNotices(Data, frozen=True):
    pass


class AskHint(Data, frozen=True):
    pass


class Review(Data, frozen=True):
    pass


class Search(Data, frozen=True):
    spot: str


class Ask(Data, frozen=True):
    """`words` are what the player typed, and `question` what they were taken for, if anything.

    `voiced` is a language model's wording of the answer, already checked.
    """

    person: str
    question: str | None
    words: str = ""
    voiced: str = ""


class Confront(Data, frozen=True):
    person: str
    file: str


class Confide(Data, frozen=True):
    """Choose the one character of this match who may talk freely."""

    person: str


class Tick(Data, frozen=True):
    seconds: float


class Pause(Data, frozen=True):
    paused: bool


class HearRumours(Data, frozen=True):
    wanted: bool


class CallItANight(Data, frozen=True):
    pass


class Accuse(Data, frozen=True):
    """Name a suspect. The clock stands still until `HearVerdict`."""

    character: str


class HearVerdict(Data, frozen=True):
    pass


class GiveUp(Data, frozen=True):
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


class Notified(Data, frozen=True):
    notice: Notice


class Ended(Data, frozen=True):
    outcome: Outcome


class Discovered(Data, frozen=True):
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
