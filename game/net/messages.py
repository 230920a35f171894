"""Every message of the protocol. docs/protocol.md says in what order they come."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.model.board import REACH
from game.model.case import Difficulty
from game.model.data import Data
from game.model.table import PASSED_OVER_KEPT, Remark, Way
from game.net.account_messages import AccountReply, AccountRequest, CaseSource
from game.net.patches import Patch
from game.rules.moves import Reason
from game.rules.table.events import TableEvent
from game.rules.table.moves import PlayerMove
from game.rules.table.seen import TableView

PROTOCOL = 1
LONGEST_PLAYER_NAME = 24
MOST_DRAGGED = 32
LOBBY_REMARKS = 30

Word = Annotated[str, Meta(max_length=100)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Coordinate = Annotated[float, Meta(ge=-10 * REACH, le=10 * REACH)]
SeatKey = Annotated[str, Meta(min_length=22, max_length=100, pattern=r"\A[A-Za-z0-9_-]*\Z")]

Problem = Literal[
    # Found by the client.
    "unreachable",
    "wrong_certificate",
    "not_secure",
    "not_a_server",
    "connection_lost",
    # Given by the server.
    "wrong_version",
    "bad_message",
    "too_large",
    "too_fast",
    "too_slow",
    "server_full",
    "server_fault",
    "too_many_matches",
    "no_such_match",
    "match_full",
    "no_seat",
    "already_seated",
    "seat_taken",
    "bad_name",
    "name_taken",
    "name_registered",
    "bad_terms",
    "no_such_case",
    "not_allowed",
    "not_the_host",
    "already_started",
    "removed",
    "opened_elsewhere",
]


class Message(Struct, frozen=True, tag=True):
    pass


class NewCase(Message, frozen=True):
    """The server draws the seed, and with no `theme` picks one in that `language`."""

    theme: Word | None = None
    difficulty: Difficulty = "medium"
    language: Annotated[str, Meta(pattern=r"\A[a-z]{2}\Z")] = "en"


class LevelChoice(Message, frozen=True):
    id: Word


Source = NewCase | LevelChoice | CaseSource


class Terms(Data, frozen=True, kw_only=True):
    """With one seat, the match starts at once."""

    way: Way = "together"
    seats: Annotated[int, Meta(ge=1, le=4)] = 2
    source: Source = NewCase()
    timed: bool = True


class Create(Message, frozen=True):
    """Open a table and sit at it. The client makes up the `key`, and shows it to come back."""

    name: Word
    key: SeatKey
    terms: Terms = Terms()


class Join(Message, frozen=True):
    """Go back to the seat of this key or this account, or else, given a `name`, take a free one."""

    match: Word
    key: SeatKey
    name: Word = ""


class SetTerms(Message, frozen=True):
    """For the lobby's host. Nobody is ready afterwards."""

    terms: Terms


class Sit(Message, frozen=True):
    """Move to a seat, changing places with whoever is there unless they are ready."""

    seat: Word


class Ready(Message, frozen=True):
    ready: bool = True


class Vacate(Message, frozen=True):
    """Give up one's seat in the lobby or, as its host, empty another."""

    seat: Word


class Chat(Message, frozen=True):
    """To everyone in the lobby."""

    text: str


class ListMatches(Message, frozen=True):
    """The unfinished matches of these keys, and of the account that is logged in."""

    keys: Annotated[tuple[SeatKey, ...], Meta(max_length=50)] = ()


class Done(Message, frozen=True):
    pass


class Failed(Message, frozen=True):
    problem: Problem


class Seated(Message, frozen=True):
    """A `Lobby` or a `Whole` follows."""

    match: str


class Moved(Message, frozen=True):
    """Another process of this server has the match."""

    host: str
    port: Annotated[int, Meta(ge=1, le=65535)]


class Unfinished(Data, frozen=True, kw_only=True):
    match: str
    way: Way
    title: str
    names: tuple[str, ...]
    started: bool
    updated_at: float


class Matches(Message, frozen=True):
    matches: tuple[Unfinished, ...]


LobbyRequest = SetTerms | Sit | Ready | Vacate | Chat
RequestBody = Create | Join | ListMatches | LobbyRequest | AccountRequest
ReplyBody = Done | Failed | Seated | Moved | Matches | AccountReply


class Hello(Message, frozen=True):
    """The client's first message, which no version may change."""

    protocol: int = -1


class Request(Message, frozen=True):
    id: Count
    body: RequestBody


class Play(Message, frozen=True):
    """`id` is higher than the seat's last, and `seen` the version of its latest view."""

    id: Count
    seen: Count
    move: PlayerMove


class Pointer(Message, frozen=True):
    """Where a player's pointer is, if it is on the board or the script, and what it drags.

    The server fills in `seat`. `card` is one that the player points at, for partners to look.
    `tying` is the card from which they are drawing a string.
    """

    at: tuple[Coordinate, Coordinate] | None = None
    dragging: Annotated[
        dict[Word, tuple[Coordinate, Coordinate]], Meta(max_length=MOST_DRAGGED)
    ] = {}
    card: Word = ""
    tying: Word = ""
    seat: Word = ""


class Welcome(Message, frozen=True):
    """`others` are this server's other processes. It is `voiced` if it has a language model."""

    others: Annotated[tuple[Moved, ...], Meta(max_length=32)] = ()
    voiced: bool = False


class Reply(Message, frozen=True):
    id: Count
    body: ReplyBody


class Sitter(Data, frozen=True, kw_only=True):
    """A seat of the lobby. An empty one has no `name`."""

    seat: str
    team: Annotated[int, Meta(ge=0, le=1)]
    name: str = ""
    ready: bool = False
    present: bool = False
    host: bool = False


class Lobby(Message, frozen=True, kw_only=True):
    """`title` is a level's or a library case's. `failure` is why the last deal came to nothing."""

    match: str
    you: str
    terms: Terms
    seats: Annotated[tuple[Sitter, ...], Meta(max_length=4)]
    chat: Annotated[tuple[Remark, ...], Meta(max_length=LOBBY_REMARKS)] = ()
    title: str = ""
    dealing: bool = False
    failure: Problem | None = None


class Whole(Message, frozen=True):
    """The seat's view, when play starts and whenever the seat is taken again.

    `passed_over` are the latest ids below `view.last_turn` that were not taken.
    """

    view: TableView
    passed_over: Annotated[tuple[Count, ...], Meta(max_length=PASSED_OVER_KEPT)] = ()


class Update(Message, frozen=True, omit_defaults=True):
    """What has changed in the view. `answers` is the id of the seat's own move, if it was one."""

    patch: Patch | None = None
    events: tuple[TableEvent, ...] = ()
    answers: Count = 0


class Declined(Message, frozen=True):
    """A move that changed nothing. Every update before it has been sent."""

    id: Count
    reason: Reason


class Closing(Message, frozen=True):
    """The server's last word on a connection, which no version may change."""

    problem: Problem


ToServer = Hello | Request | Play | Pointer
ToClient = Welcome | Reply | Lobby | Whole | Update | Declined | Pointer | Closing
