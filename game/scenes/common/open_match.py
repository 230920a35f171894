"""The ways into a match: a new one, one under way, an old ending, and a replay."""

from game.model.case import Case
from game.scenes.common.match_progress import latest_under_way
from game.scenes.core.popup import MessagePopup
from game.scenes.core.scene_stack import SceneStack
from game.scenes.navigation import open_board, open_briefing, open_verdict, return_to_table
from game.session.session import Session
from game.session.solo import SoloSession
from game.storage.errors import Unreadable
from game.storage.online.kept_seats import KeptSeat
from game.storage.saves import Header, Save


def begin(stack: SceneStack, case: Case, *, timed: bool, origin: str = "") -> None:
    session = SoloSession.begin(stack.saves, case, timed=timed, origin=origin)
    _brief(stack, session)


def resume(stack: SceneStack, match: Header) -> None:
    """Go to a match's board or, if it is over, to its ending."""
    try:
        session = SoloSession.resume(stack.saves, match.id)
    except Unreadable as error:
        _cannot_open(stack, error)
        return
    if session.match.outcome:
        open_verdict(stack, session, fresh=False)
    else:
        open_board(stack, session)


def resume_latest(stack: SceneStack) -> None:
    latest = latest_under_way(stack.saves.folder, stack.saves.shelf())
    if isinstance(latest, KeptSeat):
        return_to_table(stack, latest)
    elif latest:
        resume(stack, latest)
    else:
        text = stack.say("message.nothing_to_resume")
        stack.push(MessagePopup(stack, stack.say("message.notice"), text))


def replay(stack: SceneStack, match: Header) -> None:
    try:
        _brief(stack, SoloSession.replay(stack.saves, match.id, timed=match.timed))
    except Unreadable as error:
        _cannot_open(stack, error)


def saved(stack: SceneStack, match: Header) -> Save | None:
    """All of a match, without opening it. If it cannot be read, the player is told why."""
    try:
        return stack.saves.slot(match.id).read()[0]
    except Unreadable as error:
        _cannot_open(stack, error)
        return None


def _brief(stack: SceneStack, session: Session) -> None:
    open_briefing(stack, session)


def _cannot_open(stack: SceneStack, error: Unreadable) -> None:
    stack.push(MessagePopup(stack, stack.say("message.cannot_open"), str(error)))
