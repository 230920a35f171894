"""A table: one shared game, whole. No seat may see it; see `rules/table/views.py`."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from game.model.data import Data
from game.model.match import Match
from game.model.script import ActorScript

Way = Literal["together", "race", "enactment"]
SEATS: dict[Way, range] = {"together": range(2, 5), "race": range(4, 5), "enactment": range(4, 5)}
PASSED_OVER_KEPT = 64  # More than a window leaves unanswered.
Power = Literal["search", "question"]
# One who has "dropped" keeps everything. One who is "away" has been gone so long that the rest
# have taken over, and may still come back. One who has "left" may not.
Presence = Literal["here", "dropped", "away", "left"]
StageOutcome = Literal["handed_in", "out_of_time", "gave_up"]
Motion = Literal["accuse", "give_up", "call_it_a_night", "hand_in", "pause", "resume"]


class Counters(Data, frozen=True, kw_only=True):
    """The numbers in a seat's latest ids.

    Each seat counts in a range of its own, so its window knows the id of a card, string or line
    before the server has answered.
    """

    note: int = 0
    string: int = 0
    entry: int = 0
    line: int = 0


class Player(Data, frozen=True, kw_only=True):
    """`gone_for` is in seconds of the running clock. `waits` has when each slow move may recur.

    `passed_over` are the latest ids below `last_turn` that were refused, or never came. One who is
    `reading` has yet to leave the briefing.
    """

    name: str
    team: int = 0
    presence: Presence = "here"
    reading: bool = False
    gone_for: float = 0.0
    last_turn: int = 0
    passed_over: tuple[int, ...] = ()
    made: Counters = Counters()
    waits: dict[str, float] = field(default_factory=dict)

    @property
    def playing(self) -> bool:
        return self.presence in ("here", "dropped")


class Proposal(Data, frozen=True, kw_only=True):
    """Something that waits for consent: a team's or, with `team` None, the whole table's."""

    id: int
    motion: Motion
    by: str
    team: int | None
    agreed: tuple[str, ...]
    accused: str = ""


class Remark(Data, frozen=True, kw_only=True):
    """A line of the players' own chat, for one team or, with `team` None, for everyone."""

    id: int
    seat: str
    team: int | None
    text: str


class Trial(Data, frozen=True, kw_only=True):
    """A script as the rules ran it. `steps` is the most that any evening spent."""

    by: str
    script: ActorScript
    fits: bool
    steps: int


class ScriptStep(Data, frozen=True):
    before: ActorScript
    after: ActorScript


class Stage(Data, frozen=True, kw_only=True):
    """A team's re-enactment. `best` is its best script that fits. Undo and redo are by seat."""

    script: ActorScript = ActorScript()
    undo: dict[str, tuple[ScriptStep, ...]] = field(default_factory=dict)
    redo: dict[str, tuple[ScriptStep, ...]] = field(default_factory=dict)
    runs: int = 0
    best: Trial | None = None
    outcome: StageOutcome | None = None
    ended_at: float = 0.0


class Team(Data, frozen=True, kw_only=True):
    """It has a `match` or a `stage`.

    `touched` has, for whatever was changed lately, the table's version after each seat last
    changed it.
    """

    match: Match | None = None
    stage: Stage | None = None
    touched: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def finished(self) -> bool:
        part = self.match or self.stage
        return bool(part and part.outcome)


class Table(Data, frozen=True, kw_only=True):
    """`players` are by seat. `version` counts the turns taken, and `elapsed` the seconds played.

    A team's own clock runs ahead of `elapsed` by whatever time the team has lost. No clock
    starts while there are seconds of `briefing` left.
    """

    id: str
    way: Way
    players: dict[str, Player]
    teams: tuple[Team, ...]
    length: float
    timed: bool = True
    version: int = 0
    elapsed: float = 0.0
    briefing: float = 0.0
    paused: bool = False
    proposals: tuple[Proposal, ...] = ()
    chat: tuple[Remark, ...] = ()

    @property
    def over(self) -> bool:
        return all(team.finished for team in self.teams)

    def seats_of(self, team: int | None) -> list[str]:
        """With None, everyone's."""
        return [seat for seat, player in self.players.items() if team in (None, player.team)]

    def team_of(self, seat: str) -> Team:
        return self.teams[self.players[seat].team]

    def with_player(self, seat: str, **changes: object) -> "Table":
        return replace(self, players=self.players | {seat: replace(self.players[seat], **changes)})

    def with_team(self, number: int, **changes: object) -> "Table":
        team = replace(self.teams[number], **changes)
        return replace(self, teams=(*self.teams[:number], team, *self.teams[number + 1 :]))
