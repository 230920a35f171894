"""The ways into a match: a new one, one under way, an old ending, and a replay."""

from game.model.case import Case
from game.scenes.board.scene import open_board
from game.scenes.briefing import BriefingScene
from game.scenes.ending.verdict import VerdictScene
from game.scenes.popup import Message
from game.scenes.stage import Stage
from game.session.session import Session
from game.storage.errors import Unreadable
from game.storage.saves import Header


def begin(
    stage: Stage, case: Case, *, timed: bool, notice: str | None = None, origin: str = ""
) -> None:
    _brief(stage, Session.begin(stage.saves, case, timed=timed, origin=origin), notice)


def resume(stage: Stage, match: Header, notice: str | None = None) -> None:
    """Go to a match's board or, if it is over, to its ending."""
    try:
        session = Session.resume(stage.saves, match.id)
    except Unreadable as error:
        _cannot_open(stage, error)
        return
    if session.match.outcome:
        stage.open_match(session)
        stage.push(VerdictScene(stage, session))
    else:
        open_board(stage, session, notice)


def replay(stage: Stage, match: Header) -> None:
    try:
        _brief(stage, Session.replay(stage.saves, match.id, timed=match.timed), None)
    except Unreadable as error:
        _cannot_open(stage, error)


def _brief(stage: Stage, session: Session, notice: str | None) -> None:
    stage.open_match(session)
    stage.only(BriefingScene(stage, session))
    if notice:
        stage.push(Message(stage, stage.say("message.notice"), notice))


def _cannot_open(stage: Stage, error: Unreadable) -> None:
    stage.push(Message(stage, stage.say("message.cannot_open"), str(error)))
