"""The one way in which a table changes."""

from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import replace

from game.model.board import Board
from game.model.case import Case
from game.model.level import Level
from game.model.table import (
    PASSED_OVER_KEPT,
    SEATS,
    Counters,
    Player,
    Presence,
    Proposal,
    Remark,
    Stage,
    StageOutcome,
    Table,
    Team,
    Way,
)
from game.model.text import one_line
from game.rules import moves, play
from game.rules.board.edits import required_text
from game.rules.events import Discovered, Ended, Event, Played, heard_by
from game.rules.moves import Refusal
from game.rules.table import boards, conflicts, consent, events, limits, shares, stages
from game.rules.table.moves import (
    Briefed,
    Connected,
    Consent,
    EditScript,
    Forget,
    HandIn,
    Leave,
    PlayerMove,
    RunScript,
    Say,
    TableTurn,
)
from game.rules.table.opaque import keyed

Material = Case | Level  # What a table plays. It never changes, so it is kept beside the table.
_WHILE_READING = (Say, Consent, moves.Pause, moves.HearRumours)
_NAMELESS = "?"  # The same in every player's language.


def new_table(
    material: Material,
    table_id: str,
    way: Way,
    players: Mapping[str, Player],
    secret: bytes,
    *,
    timed: bool = True,
) -> Table:
    """A race is always timed. The first of a team searches, or has the blocks that walk.

    A case or a level may also be played alone, so that the server can vouch for the score.
    """
    teams = [[s for s, each in players.items() if each.team == n] for n in (0, 1)]
    alone = len(players) == 1 and way != "race"
    sizes = [len(players), 0] if way == "together" or alone else [2, 2]
    if not (alone or len(players) in SEATS[way]) or [len(team) for team in teams] != sizes:
        raise ValueError(f"these players do not make teams for {way}")
    if isinstance(material, Level) != (way == "enactment"):
        raise ValueError("a level is for re-enactment, and a case for the other ways")
    firsts = range(0, len(players) * limits.IDS_A_SEAT, limits.IDS_A_SEAT)
    seated = {
        seat: replace(player, made=Counters(note=n, string=n, entry=n, line=n))
        for n, (seat, player) in zip(firsts, players.items(), strict=True)
    }
    table = Table(id=table_id, way=way, players=seated, teams=(), length=limits.LEVEL_SECONDS)
    if isinstance(material, Level):
        return replace(table, teams=tuple(Team(stage=Stage()) for team in teams if team))
    timed = timed or way == "race"
    hands = shares.deal(material, len(teams[0]), Random(keyed(secret, "deal")))
    deals = (dict(zip(team, hands, strict=True)) for team in teams if team)
    matches = [play.new_match(material, table_id, timed=timed, dealt=each) for each in deals]
    begun = tuple(Team(match=match) for match in matches)
    return replace(table, teams=begun, timed=timed, length=matches[0].length)


def at_briefing(table: Table) -> Table:
    """A new table whose clock waits, for a while, until all who are there have read the case."""
    players = {seat: replace(each, reading=True) for seat, each in table.players.items()}
    return replace(table, players=players, briefing=limits.BRIEFING_MINUTES * 60.0)


def is_running(table: Table) -> bool:
    """Time stands still while nobody is at the table."""
    present = any(player.presence == "here" for player in table.players.values())
    return present and not (table.paused or table.over)


def apply(material: Material, table: Table, turn: TableTurn) -> tuple[Table, events.Heard]:
    """The next table, and what each seat hears of it. Raises `Refusal`, but never to the server.

    A turn that does nothing, such as one that has been taken already, returns the same table.
    """
    doing = _Turn(material, table)
    match turn.seat, turn.move:
        case None, moves.Tick(seconds):
            if not (is_running(table) and seconds > 0):
                return table, {}
            doing.tick(min(seconds, limits.LONGEST_TICK))
        case None, Connected(seat, connected) if seat in table.players:
            presence = table.players[seat].presence
            if presence == "left" or connected == (presence == "here"):
                return table, {}
            doing.become(seat, "here" if connected else "dropped")
        case None, Forget(seat) if seat in table.players:
            doing.forget(seat)
        case str(seat), move if seat in table.players:
            if turn.id <= table.players[seat].last_turn:
                return table, {}
            if table.players[seat].presence != "here":
                raise Refusal("not_your_move")
            move = limits.bounded(move)
            if isinstance(move, moves.Ask):
                if move.voiced:
                    raise Refusal("bad_move")
                move = replace(move, voiced=turn.voiced)
            doing.move(seat, turn.seen, move)
            player = table.players[seat]
            gap = range(player.last_turn + 1, turn.id)[-PASSED_OVER_KEPT:]
            passed = (*player.passed_over, *gap)[-PASSED_OVER_KEPT:]
            doing.table = doing.table.with_player(seat, last_turn=turn.id, passed_over=passed)
        case _:
            raise Refusal("not_your_move")
    doing.settle(table)
    heard = {seat: tuple(news) for seat, news in doing.heard.items()}
    return replace(doing.table, version=table.version + 1), heard


class _Turn:
    """One turn, as it is worked out. A refusal throws it away."""

    def __init__(self, material: Material, table: Table) -> None:
        self.material, self.table = material, table
        self.heard: dict[str, list[events.TableEvent]] = {seat: [] for seat in table.players}

    def tick(self, seconds: float) -> None:
        if self.table.briefing:
            self._run_briefing(seconds)
        else:
            self._run_clocks(seconds)
        for seat, player in self.table.players.items():
            if player.presence == "dropped":
                self.table = self.table.with_player(seat, gone_for=player.gone_for + seconds)
                if player.gone_for + seconds >= limits.AWAY_SECONDS:
                    self.become(seat, "away")

    def _run_briefing(self, seconds: float) -> None:
        """Those who are on the board already wait no longer for a second hint than they would."""
        self.table = replace(self.table, briefing=max(0.0, self.table.briefing - seconds))
        for seat, player in self.table.players.items():
            waits = {name: at - seconds for name, at in player.waits.items()}
            reading = player.reading and bool(self.table.briefing)
            self.table = self.table.with_player(seat, waits=waits, reading=reading)

    def _run_clocks(self, seconds: float) -> None:
        table = self.table
        elapsed = table.elapsed + seconds
        self.table = replace(table, elapsed=min(elapsed, table.length) if table.timed else elapsed)
        for number, team in enumerate(table.teams):
            if team.match and not team.finished:
                assert isinstance(self.material, Case)
                turn = play.next_turn(team.match, "", moves.Tick(seconds))
                match, news = play.apply(self.material, team.match, turn)
                self.table = self.table.with_team(number, match=match)
                self._pass_on(number, news)
            elif not team.finished and elapsed >= table.length:
                self._end_stage(number, "out_of_time")

    def become(self, seat: str, presence: Presence) -> None:
        self.table = self.table.with_player(seat, presence=presence, gone_for=0.0)
        self._tell(None, events.PresenceChanged(seat, presence))

    def forget(self, seat: str) -> None:
        chat = tuple(remark for remark in self.table.chat if remark.seat != seat)
        self.table = replace(self.table, chat=chat).with_player(seat, name=_NAMELESS)
        if self.table.players[seat].presence != "left":
            self.become(seat, "left")

    def move(self, seat: str, seen: int, move: PlayerMove) -> None:
        if self.table.players[seat].reading and not isinstance(move, _WHILE_READING):
            self.table = self.table.with_player(seat, reading=False)
        table = self.table
        match move:
            case Say(text, everyone):
                self._say(seat, text, everyone=everyone or table.over)
            case Leave():
                self.become(seat, "left")
            case Briefed() | moves.HearVerdict():  # A carried accusation has heard its own.
                pass
            case _ if table.team_of(seat).finished:
                raise Refusal("match_over")
            case Consent(number, given):
                self._answer(seat, number, given=given)
            case moves.Accuse() | moves.GiveUp() | moves.CallItANight() | moves.Pause() | HandIn():
                self._propose(seat, seen, move)
            case EditScript() | RunScript():
                self._on_stage(seat, seen, move)
            case moves.AskHint() if isinstance(self.material, Level):
                raise Refusal("no_hint")
            case _:
                self._require_unchanged(seat, seen, conflicts.targets(move))
                self._wait_for(seat, move)
                was = boards.match_of(table, seat).board
                self._on_board(seat, move)
                self._lapse_accusation(seat, was)

    def settle(self, before: Table) -> None:
        """All that follows from who is present, who has agreed and who has finished."""
        if self.table.briefing:
            here = [each for each in self.table.players.values() if each.presence == "here"]
            if here and not any(each.reading for each in here):
                self._run_briefing(self.table.briefing)
        self._hand_over()
        while decided := next(filter(self._is_decided, self.table.proposals), None):
            self._decide(decided)
        while (gone := next(filter(self._forfeits, range(len(before.teams))), None)) is not None:
            self._give_up(gone)
        for number, (was, now) in enumerate(zip(before.teams, self.table.teams, strict=True)):
            if now.finished and not was.finished:
                self._tell(None, events.TeamFinished(number))
        if self.table.over and not before.over:
            for number, team in enumerate(self.table.teams):
                if team.match and team.match.outcome:
                    self._tell(number, Ended(team.match.outcome))

    # ---- Moves

    def _on_board(self, seat: str, move: moves.SeatMove) -> None:
        if not isinstance(self.material, Case):
            raise Refusal("not_your_move")
        self.table, news = boards.played(self.material, self.table, seat, move)
        self._pass_on(self.table.players[seat].team, news)

    def _on_stage(self, seat: str, seen: int, move: EditScript | RunScript) -> None:
        if not isinstance(self.material, Level):
            raise Refusal("not_your_move")
        if self.table.paused:
            raise Refusal("paused")
        if isinstance(move, EditScript):
            self._require_unchanged(seat, seen, stages.targets(move.edit))
            self.table = stages.edited(self.material, self.table, seat, move.edit)
        else:
            self._require_unchanged(seat, seen, [conflicts.SCRIPT])
            self._wait_for(seat, move)
            self.table, trial = stages.ran(self.material, self.table, seat)
            self._tell(self.table.players[seat].team, events.Ran(trial))

    def _say(self, seat: str, text: str, *, everyone: bool) -> None:
        table = self.table
        remark = Remark(
            id=table.version + 1,
            seat=seat,
            team=None if everyone else table.players[seat].team,
            text=required_text(one_line(text), limits.LONGEST_REMARK),
        )
        alike = [each for each in (*table.chat, remark) if each.team == remark.team]
        oldest = alike[: -limits.REMARKS_KEPT]
        self.table = replace(table, chat=tuple(r for r in (*table.chat, remark) if r not in oldest))
        self._tell(remark.team, events.Said(remark))

    def _require_unchanged(self, seat: str, seen: int, targets: Iterable[str]) -> None:
        if conflicts.is_overtaken(self.table, seat, seen, targets):
            raise Refusal("conflict")

    def _wait_for(self, seat: str, move: PlayerMove) -> None:
        name, waits, now = type(move).__name__, self.table.players[seat].waits, self.table.elapsed
        if name in limits.WAITS and not self.table.paused:
            if now < waits.get(name, 0.0):
                raise Refusal("try_later")
            waits = waits | {name: now + limits.WAITS[name]}
            self.table = self.table.with_player(seat, waits=waits)

    # ---- Proposals

    def _propose(self, seat: str, seen: int, move: consent.Proposing) -> None:
        table = self.table
        if isinstance(move, moves.Pause):
            if move.paused == table.paused:
                return
            if not (move.paused or consent.has_every_team(table)):
                raise Refusal("rivals_absent")
        elif isinstance(move, moves.Accuse):
            self._require_unchanged(seat, seen, conflicts.targets(move))
        proposal = consent.proposal_of(table, seat, move)
        # Tried out first, so that nobody is asked to agree to what would be refused.
        _Turn(self.material, table).begin(proposal)
        self.table = consent.proposed(table, proposal)
        if proposal in self.table.proposals:
            self._tell(proposal.team, events.Proposed(proposal))

    def _answer(self, seat: str, number: int, *, given: bool) -> None:
        table = self.table
        open_to_them = (p for p in table.proposals if seat in table.seats_of(p.team))
        if not (proposal := next((each for each in open_to_them if each.id == number), None)):
            raise Refusal("conflict")
        if given:
            self.table = consent.agreed(table, proposal, seat)
        else:
            self._close(proposal, carried=False, by=seat)

    def _lapse_accusation(self, seat: str, was: Board) -> None:
        """Consent was given to the board as it stood."""
        now, team = boards.match_of(self.table, seat).board, self.table.players[seat].team
        for proposal in self.table.proposals:
            theirs = (proposal.motion, proposal.team) == ("accuse", team)
            if theirs and (now.strings, now.statement) != (was.strings, was.statement):
                self._close(proposal, carried=False)

    def _is_decided(self, proposal: Proposal) -> bool:
        return consent.has_lapsed(self.table, proposal) or consent.is_carried(self.table, proposal)

    def _decide(self, proposal: Proposal) -> None:
        if consent.has_lapsed(self.table, proposal):
            return self._close(proposal, carried=False)
        try:
            self.begin(proposal)
        except Refusal:  # It has been overtaken: by a pause, say, or by the clock.
            return self._close(proposal, carried=False)
        if proposal.motion == "accuse":
            self._on_board(proposal.by, moves.HearVerdict())
        return self._close(proposal, carried=True)

    def begin(self, proposal: Proposal) -> None:
        """Do what is proposed, short of hearing a verdict. Raises `Refusal`."""
        seat = proposal.by
        team = self.table.players[seat].team
        match proposal.motion:
            case "accuse":
                self._on_board(seat, moves.Accuse(proposal.accused))
            case "call_it_a_night":
                self._on_board(seat, moves.CallItANight())
            case "give_up":
                self._give_up(team)
            case "hand_in":
                if not stages.stage_of(self.table, seat).best:
                    raise Refusal("nothing_fits")
                self._end_stage(team, "handed_in")
            case "pause" | "resume":
                self._pause(paused=proposal.motion == "pause")

    def _close(self, proposal: Proposal, *, carried: bool, by: str = "") -> None:
        self.table = consent.closed(self.table, proposal)
        self._tell(proposal.team, events.Decided(proposal, carried, by))

    def _pause(self, *, paused: bool) -> None:
        self.table = replace(self.table, paused=paused)
        for number, team in enumerate(self.table.teams):
            if team.match and not team.finished:
                self._for_team(number, moves.Pause(paused))

    def _forfeits(self, team: int) -> bool:
        """If all have left; or if all are away, and their rivals have finished and are waiting."""
        table = self.table
        players = [table.players[seat] for seat in table.seats_of(team)]
        if table.teams[team].finished or any(player.playing for player in players):
            return False
        waited_for = any(each.finished for each in table.teams)
        return waited_for or all(player.presence == "left" for player in players)

    def _give_up(self, team: int) -> None:
        if self.table.teams[team].match:
            self._for_team(team, moves.GiveUp())
        else:
            self._end_stage(team, "gave_up")

    def _for_team(self, team: int, move: moves.SeatMove) -> None:
        seat = self.table.seats_of(team)[0]
        self._on_board(seat, move)
        self.heard[seat].remove(Played(seat, move))

    def _end_stage(self, team: int, outcome: StageOutcome) -> None:
        stage = self.table.teams[team].stage
        assert stage, "only a re-enactment ends this way"
        ended = replace(stage, outcome=outcome, ended_at=self.table.elapsed)
        self.table = self.table.with_team(team, stage=ended)

    def _hand_over(self) -> None:
        before, self.table = self.table, shares.handed_over(self.table)
        if self.table is before:
            return
        for was, now in zip(before.teams, self.table.teams, strict=True):
            if was.match and now.match and now is not was:
                for seat, own in now.match.seats.items():
                    fresh = own.hand[len(was.match.seats[seat].hand) :]
                    self.heard[seat] += [Discovered(seat, file) for file in fresh]

    # ---- Who hears what

    def _tell(self, team: int | None, event: events.TableEvent) -> None:
        for seat in self.table.seats_of(team):
            self.heard[seat].append(event)

    def _pass_on(self, team: int, news: tuple[Event, ...]) -> None:
        """A verdict is kept back until the table is over."""
        news = tuple(
            event
            for event in news
            if not (isinstance(event, Ended) or (isinstance(event, Played) and not event.seat))
        )
        for seat in self.table.seats_of(team):
            self.heard[seat] += heard_by(seat, news)
