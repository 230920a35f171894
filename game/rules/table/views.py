"""A seat's view of a table: the only way in which its state leaves the server."""

from operator import attrgetter

from msgspec.structs import replace

from game.model.case import Case
from game.model.level import Level
from game.model.match import Match, NotSubmitted, Shared
from game.model.table import Table, Team
from game.model.view import CaseView, MatchView
from game.rules.clock import is_late
from game.rules.judging.gaps import gaps
from game.rules.judging.score import effort, par
from game.rules.table import boards, endings, shares
from game.rules.table.play import Material, is_running
from game.rules.table.seen import BoardView, PlayerView, Progress, StageView, TableView
from game.rules.views import case_view, match_view

_OF_THE_TEAM = (*Shared.__struct_fields__, "hints")
_of_the_team = attrgetter(*_OF_THE_TEAM)


def view(
    material: Material,
    table: Table,
    seat: str,
    previous: TableView | None = None,
    partners: TableView | None = None,
) -> TableView:
    """Given the seat's `previous` view, it reuses the slow parts that cannot have changed.

    Given one of their `partners` of this same table, it reuses what the whole team sees.
    """
    player = table.players[seat]
    if partners and (partners.version, partners.team) != (table.version, player.team):
        partners = None
    shown = partners or _for_team(material, table, seat)
    ending = None
    if table.over:
        ending = (previous and previous.ending) or endings.ending(material, table, seat)
    own = {"seat": seat, "last_turn": player.last_turn, "made": player.made, "ending": ending}
    if isinstance(material, Case):
        files, board = _of_case(material, table, seat, previous, shown.board)
        return replace(shown, case=files, board=board, **own)
    stage = table.team_of(seat).stage
    assert stage
    return replace(
        shown,
        **own,
        level=material,
        elapsed=stage.ended_at if stage.outcome else table.elapsed,
        stage=StageView(
            script=stage.script,
            can_undo=bool(stage.undo.get(seat)),
            can_redo=bool(stage.redo.get(seat)),
            runs=stage.runs,
            best=stage.best,
        ),
    )


def onlookers_view(previous: TableView, partners: TableView) -> TableView | None:
    """A short cut for a seat whose `own_part` is as it was, given a partner's latest view.

    None if more than the team's part of the view has changed.
    """
    was, now = previous.board, partners.board
    if not (was and now) or partners.ending or _pinned_files(was.match) != _pinned_files(now.match):
        return None
    match = replace(was.match, **dict(zip(_OF_THE_TEAM, _of_the_team(now.match), strict=True)))
    return replace(
        partners,
        seat=previous.seat,
        last_turn=previous.last_turn,
        made=previous.made,
        case=previous.case,
        board=replace(now, match=match),
    )


def own_part(table: Table, seat: str) -> object:
    """All of a table that shows in this seat's view of a case, and not in its partners'."""
    player, match = table.players[seat], table.team_of(seat).match
    return player.last_turn, player.made, match and match.seats[seat]


def _for_team(material: Material, table: Table, seat: str) -> TableView:
    player, team = table.players[seat], table.team_of(seat)
    rivals = next((each for n, each in enumerate(table.teams) if n != player.team), None)
    return TableView(
        id=table.id,
        way=table.way,
        version=table.version,
        seat=seat,
        team=player.team,
        last_turn=player.last_turn,
        made=player.made,
        players=tuple(_player(material, table, each, player.team) for each in table.players),
        length=table.length,
        elapsed=team.match.elapsed if team.match else table.elapsed,
        running=is_running(table) and not (team.finished or table.briefing),
        paused=table.paused,
        finished=team.finished,
        proposals=tuple(each for each in table.proposals if each.team in (None, player.team)),
        chat=tuple(each for each in table.chat if each.team in (None, player.team)),
        rivals=_progress(material, rivals) if rivals else None,
    )


def _player(material: Material, table: Table, seat: str, looking: int) -> PlayerView:
    player, match = table.players[seat], table.team_of(seat).match
    return PlayerView(
        seat=seat,
        name=player.name,
        team=player.team,
        presence=player.presence,
        reading=player.reading,
        powers=shares.powers(table, seat),
        blocks=shares.blocks(material, table, seat) if isinstance(material, Level) else (),
        holds=len(match.seats[seat].hand) if match and player.team == looking else 0,
    )


def _progress(material: Material, team: Team) -> Progress:
    """Not their clock, which an accusation of the right name sets on if it is sent back."""
    if stage := team.stage:
        lines, fits = stage.script.length, bool(stage.best)
        return Progress(finished=team.finished, lines=lines, runs=stage.runs, fits=fits)
    assert team.match and isinstance(material, Case)
    board = team.match.board
    files = len(board.pins) - len(board.notes) - len(material.characters)
    return Progress(finished=team.finished, files=files, strings=len(board.strings))


def _files(case: Case, match: Match, seat: str, previous: CaseView | None) -> CaseView:
    """Alone, "the screen" in one file may be marked as "the fire screen" of another. Not here."""
    shown = case_view(case, match, seat, previous)
    unmet = {word.id for word in case.words} - {word.id for word in shown.words}
    unmet -= {*case.plan.rooms, *(key for key in unmet if key.startswith("mark-"))}
    return replace(shown, names={k: name for k, name in shown.names.items() if k not in unmet})


def _of_case(
    case: Case, table: Table, seat: str, previous: TableView | None, partners: BoardView | None
) -> tuple[CaseView, BoardView]:
    match, was = boards.match_of(table, seat), previous.board if previous else None
    own, board = match_view(case, match, seat), match.board
    own = replace(own, last_turn=table.players[seat].last_turn)
    if match.outcome and not table.over:  # A verdict names the culprit, and rivals can be told.
        own = replace(own, outcome=None, submission=NotSubmitted())
    files = previous.case if previous else None
    if not (files and was and _has_same_files(was.match, own)):
        files = _files(case, match, seat, files)
    if partners:  # Only `match` is not the whole team's.
        return files, replace(partners, match=own)
    old = was.match.board if was else None
    if was and old and (old.strings, old.notes) == (board.strings, board.notes):
        lacking, tied_by = was.gaps, was.tied_by
    else:
        lacking, tied_by = gaps(case, board), boards.tied_by(table, match)
    return files, BoardView(
        match=own,
        tied_by=tied_by,
        gaps=lacking,
        may_accuse=is_late(match) or not lacking,
        spent=effort(case, match),
        par=was.par if was else par(case),
    )


def _has_same_files(was: MatchView, now: MatchView) -> bool:
    """A seat never loses one, so it is enough to count them."""
    return _pinned_files(was) + len(was.hand) == _pinned_files(now) + len(now.hand)


def _pinned_files(match: MatchView) -> int:
    """With the cast, who never change."""
    return len(match.board.pins) - len(match.board.notes)
