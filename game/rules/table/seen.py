"""The shape of all that a seat is told. `views.py` fills it in."""

from game.model.board import Board
from game.model.case import Case
from game.model.data import Data
from game.model.level import Level
from game.model.match import Match
from game.model.script import ActorScript, BlockKind
from game.model.table import Counters, Power, Presence, Proposal, Remark, Trial, Way
from game.model.view import CaseView, MatchView
from game.rules.judging.gaps import Gaps
from game.rules.judging.score import Par


class PlayerView(Data, frozen=True, kw_only=True):
    """`holds` counts a partner's unpinned files. Of a rival it is always 0."""

    seat: str
    name: str
    team: int
    presence: Presence
    reading: bool = False
    powers: tuple[Power, ...] = ()
    blocks: tuple[BlockKind, ...] = ()
    holds: int = 0


class Progress(Data, frozen=True, kw_only=True):
    """How far the other team has got. None of it turns on whether they are right about a case."""

    finished: bool
    files: int = 0
    strings: int = 0
    lines: int = 0
    runs: int = 0
    fits: bool = False


class BoardView(Data, frozen=True, kw_only=True):
    """A team that has finished first sees no outcome in its `match` until the other has too."""

    match: MatchView
    tied_by: dict[str, str]
    gaps: Gaps
    may_accuse: bool
    spent: Par
    par: Par


class StageView(Data, frozen=True, kw_only=True):
    script: ActorScript
    can_undo: bool
    can_redo: bool
    runs: int
    best: Trial | None


class TeamResult(Data, frozen=True, kw_only=True):
    """`points` are the ordinary score, and `speed` and `economy` the bonuses of a race.

    `seconds` is the time taken. A case's result has a `board`, and a level's a `script`.
    """

    outcome: str
    solved: bool
    seconds: float
    points: int
    speed: int = 0
    economy: int = 0
    board: Board | None = None
    accused: str = ""
    proved: bool = False
    script: ActorScript | None = None
    steps: int = 0

    @property
    def total(self) -> int:
        return self.points + self.speed + self.economy


class Ending(Data, frozen=True, kw_only=True):
    """`case` and `match` make an ordinary save for the seat's archive. A draw has no `winner`."""

    results: tuple[TeamResult, ...]
    winner: int | None
    case: Case | None = None
    match: Match | None = None


class TableView(Data, frozen=True, kw_only=True):
    """A seat has `case` and `board`, or else `level` and `stage`. `finished` is of its own team.

    `elapsed` and `length` are its team's clock, which is `running` unless it stands still.
    """

    id: str
    way: Way
    version: int
    seat: str
    team: int
    last_turn: int
    made: Counters
    players: tuple[PlayerView, ...]
    length: float
    elapsed: float
    running: bool
    paused: bool
    finished: bool
    proposals: tuple[Proposal, ...]
    chat: tuple[Remark, ...]
    rivals: Progress | None = None
    case: CaseView | None = None
    board: BoardView | None = None
    level: Level | None = None
    stage: StageView | None = None
    ending: Ending | None = None

    @property
    def me(self) -> PlayerView:
        return next(player for player in self.players if player.seat == self.seat)
