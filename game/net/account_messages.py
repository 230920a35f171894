"""What may be asked of a server about accounts, and what it answers.

Each side distrusts the other, so every text and list has a greatest length.
"""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.model.case import CaseLanguageCode, Difficulty
from game.model.data import Data
from game.model.match import Outcome
from game.model.script import ActorScript

SHORTEST_NAME, LONGEST_NAME = 3, 24
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 128
LARGEST_CASE = 2**20
MOST_CASES = 20  # Of one account.
LONGEST_TITLE = 100
LONGEST_SEARCH = 80
PAGE = 20
MOST_ROWS = 50
MOST_DETAILS, LONGEST_DETAIL = 20, 600

Typed = Annotated[str, Meta(max_length=512)]  # Room enough to be refused with a reason.
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Id = Annotated[str, Meta(pattern=r"\A[\w-]{0,64}\Z")]
Word = Annotated[str, Meta(pattern=r"\A[\w-]{1,40}\Z")]
Chord = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]{1,40}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Detail = Annotated[str, Meta(max_length=LONGEST_DETAIL)]

Why = Literal[
    "logged_out", "wrong_login", "wrong_password", "name_length", "name_letters", "name_taken",
    "password_length", "password_guessable", "too_often", "busy", "store_failed", "no_level",
    "script_fails", "no_case", "not_yours", "case_too_large", "too_many_cases", "same_title",
    "title_length", "unreadable_case", "unproven_case", "unsound_case", "undecided_case",
    "daily_alone", "daily_open",
]  # fmt: skip


class _Message(Struct, frozen=True, tag=lambda name: f"account.{name}"):
    def __repr__(self) -> str:
        """No password or token gets into a log or a crash report."""
        return f"{type(self).__name__}(…)"


class AccountSettings(Data, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The only settings that follow an account: none of a model's, and none of one screen's."""

    legible_font: bool
    volume: Annotated[int, Meta(ge=0, le=100)]
    reduced_motion: bool
    rumours: bool
    skin: Word
    language: Word
    keys: Annotated[tuple[tuple[Word, Chord], ...], Meta(max_length=200)]


# Where the case of a new match comes from


class DailyCase(_Message, frozen=True):
    """The server's own, which no code gives."""


class LibraryCase(_Message, frozen=True):
    id: Id


CaseSource = DailyCase | LibraryCase


# Requests


class Register(_Message, frozen=True):
    name: Typed
    password: Typed


class LogIn(_Message, frozen=True):
    name: Typed
    password: Typed


class Resume(_Message, frozen=True):
    token: Id


class LogOut(_Message, frozen=True):
    everywhere: bool = False


class ChangePassword(_Message, frozen=True):
    old: Typed
    new: Typed


class DeleteAccount(_Message, frozen=True):
    password: Typed


class SaveSettings(_Message, frozen=True):
    settings: AccountSettings


class FetchSettings(_Message, frozen=True):
    pass


class SubmitScript(_Message, frozen=True):
    level: Id
    script: ActorScript


class FetchScripts(_Message, frozen=True):
    pass


class FetchScores(_Message, frozen=True):
    pass


class FetchDailyRanking(_Message, frozen=True):
    days_ago: Annotated[int, Meta(ge=0, le=36_500)] = 0


class FetchLevelRanking(_Message, frozen=True):
    level: Id


class Publish(_Message, frozen=True):
    """`file` is a case file. It `replaces` one of the author's own, which keeps its id.

    The reasons for a refusal come in that `language`, or else in English.
    """

    file: bytes
    replaces: Id = ""
    language: Word = "en"


class Withdraw(_Message, frozen=True):
    id: Id


class Browse(_Message, frozen=True):
    search: Typed = ""
    page: Annotated[int, Meta(ge=0, le=10**5)] = 0
    mine: bool = False


AccountRequest = (
    Register | LogIn | Resume | LogOut | ChangePassword | DeleteAccount
    | SaveSettings | FetchSettings
    | SubmitScript | FetchScripts | FetchScores | FetchDailyRanking | FetchLevelRanking
    | Publish | Withdraw | Browse
)  # fmt: skip


# Replies


class Done(_Message, frozen=True):
    pass


class Declined(_Message, frozen=True):
    """Nothing has changed. `wait` is in seconds, and `details` are in English."""

    why: Why
    details: Annotated[tuple[Detail, ...], Meta(max_length=MOST_DETAILS)] = ()
    wait: Count = 0


class LoggedIn(_Message, frozen=True):
    name: Name
    token: Id


class StoredSettings(_Message, frozen=True):
    settings: AccountSettings | None


class StoredScript(Data, frozen=True, kw_only=True):
    level: Id
    script: ActorScript
    score: Count
    lines: Count
    steps: Count


class StoredScripts(_Message, frozen=True):
    scripts: Annotated[tuple[StoredScript, ...], Meta(max_length=200)]


class StoredScore(Data, frozen=True, kw_only=True):
    """It is a `replay` if the player could have known the ending."""

    title: Title
    day: date
    daily: bool
    outcome: Outcome
    score: Count
    seconds: Count
    hints: Count
    replay: bool


class StoredScores(_Message, frozen=True):
    scores: Annotated[tuple[StoredScore, ...], Meta(max_length=MOST_ROWS)]


class Placing(Data, frozen=True, kw_only=True):
    """A daily case has `seconds` and `hints`; a level has `lines` and `steps`."""

    rank: Count
    name: Name
    you: bool
    score: Count
    seconds: Count = 0
    hints: Count = 0
    lines: Count = 0
    steps: Count = 0


class Ranking(_Message, frozen=True):
    """The first few placings, and then the asker's own.

    For a daily case there is its `day`, whether the asker has `attempted` it, and the id of their
    match if it is `under_way`.
    """

    placings: Annotated[tuple[Placing, ...], Meta(max_length=MOST_ROWS + 1)]
    day: date | None = None
    attempted: bool = False
    under_way: Id = ""


class Published(_Message, frozen=True):
    id: Id


class Listing(Data, frozen=True, kw_only=True):
    id: Id
    title: Title
    author: Name
    yours: bool
    language: CaseLanguageCode
    difficulty: Difficulty
    suspects: Count
    plays: Count
    updated: date


class Listings(_Message, frozen=True):
    cases: Annotated[tuple[Listing, ...], Meta(max_length=PAGE)]
    total: Count


AccountReply = (
    Done | Declined | LoggedIn | StoredSettings | StoredScripts | StoredScores | Ranking
    | Published | Listings
)  # fmt: skip
