"""Every destination. A screen asks here for the next one, and never imports it.

Each screen is imported when it is first asked for, so that the menu opens without the others.
"""

from __future__ import annotations

from functools import partial
from importlib import import_module
from pkgutil import walk_packages
from typing import TYPE_CHECKING

from game import scenes
from game.rules.moves import Pause

if TYPE_CHECKING:
    from collections.abc import Callable
    from datetime import date

    from game.model.campaign import Phase
    from game.model.case import Case
    from game.model.level import Level
    from game.net.messages import Source
    from game.rules.table.seen import TableView
    from game.scenes.core.scene_stack import Scene, SceneStack
    from game.scenes.editor.draft_session import DraftSession
    from game.scenes.friends.company import TableCompany
    from game.session.session import Session
    from game.session.table_link import TableLink
    from game.storage.campaigns import Daybook
    from game.storage.online.kept_seats import KeptSeat
    from game.storage.online.known_servers import KnownServer
    from game.ui.widgets.controls import Action


_OF_A_CASE = ("menu.", "board.", "inquiry.", "accusation.", "ending.", "reconstruction.")


def load_usual_screens() -> None:
    """First the cards that the menu is about to pin up, and then what every case goes through.

    The rest would hold memory for a player who never opens them.
    """
    import_module("game.ui.art.menu_card_faces")
    import_module("game.ui.widgets.gui_elements")
    for module in walk_packages(scenes.__path__, "game.scenes."):
        if module.name.removeprefix("game.scenes.").startswith(_OF_A_CASE):
            import_module(module.name)
    import_module("game.rules.board.arrangement")


# From the menu


def resume_latest(stack: SceneStack) -> None:
    from game.scenes.common import open_match

    open_match.resume_latest(stack)


def open_new_case(stack: SceneStack) -> None:
    from game.scenes.menu.new_case import NewCaseScene

    stack.push(NewCaseScene(stack))


def open_profiles(stack: SceneStack) -> None:
    from game.scenes.menu.profiles import ProfilesScene

    stack.push(ProfilesScene(stack))


def open_settings(stack: SceneStack, tab: str = "general") -> None:
    from game.scenes.settings.scene import SettingsScene

    stack.push(SettingsScene(stack, tab))


def open_welcome(stack: SceneStack) -> None:
    from game.scenes.guide.welcome import WelcomeScene

    stack.push(WelcomeScene(stack))


def open_casebook(stack: SceneStack) -> None:
    from game.scenes.library.casebook import CasebookScene

    stack.home()
    stack.push(CasebookScene(stack))


def open_daily(stack: SceneStack, day: date | None = None) -> None:
    from game.scenes.library.daily import DailyScene

    stack.home()
    stack.push(DailyScene(stack, day))


def open_under_way(stack: SceneStack) -> None:
    from game.scenes.library.archive import UnderWayScene

    stack.push(UnderWayScene(stack))


def open_archive(stack: SceneStack) -> None:
    from game.scenes.library.archive import ArchiveScene

    stack.push(ArchiveScene(stack))


def open_record(stack: SceneStack) -> None:
    from game.scenes.library.record import RecordScene

    stack.push(RecordScene(stack))


# A match


def open_briefing(stack: SceneStack, session: Session) -> None:
    from game.scenes.menu.briefing import BriefingScene

    stack.open_match(session)
    stack.only(BriefingScene(stack, session))


def open_board(stack: SceneStack, session: Session) -> None:
    from game.scenes.board import scene

    scene.open_board(stack, session)


def open_pause(stack: SceneStack, session: Session) -> None:
    """At a shared table this only proposes a pause."""
    if not session.match.paused and not session.play(Pause(True)) and not session.table:
        session.save()
        show_pause(stack, session)


def show_pause(stack: SceneStack, session: Session) -> None:
    from game.scenes.board.pause import PauseScene

    stack.push(PauseScene(stack, session))


def open_search(
    stack: SceneStack, session: Session, room: str | None = None, *, person: str | None = None
) -> None:
    """`person` is whom the player has just left, and will go back to."""
    from game.scenes.inquiry.search import SearchScene

    may_cross = session.dossier.talkers and session.may("question")
    chat = partial(open_chat, stack, session, person) if may_cross else None
    stack.push(SearchScene(stack, session, chat, room))


def open_chat(
    stack: SceneStack, session: Session, person: str | None = None, *, room: str | None = None
) -> None:
    """`room` is where the player has just been searching, and will go back to."""
    from game.scenes.inquiry.chat import ChatScene

    may_cross = session.dossier.plan.spots and session.may("search")
    search = partial(open_search, stack, session, room) if may_cross else None
    stack.push(ChatScene(stack, session, search, person))


def open_accusation(stack: SceneStack, session: Session) -> None:
    from game.scenes.accusation.scene import AccusationScene

    stack.push(AccusationScene(stack, session))


def open_hearing(stack: SceneStack, session: Session, accused: str, then: Action) -> None:
    from game.scenes.accusation.hearing import HearingScene

    stack.push(HearingScene(stack, session, accused, then))


def open_verdict(stack: SceneStack, session: Session, *, fresh: bool) -> None:
    """A `fresh` ending takes the board's place. An old one lies over the list that it is in."""
    from game.scenes.ending.verdict import VerdictScene

    stack.open_match(session)
    (stack.only if fresh else stack.push)(VerdictScene(stack, session, fresh))


def open_proof(stack: SceneStack, session: Session) -> None:
    from game.scenes.ending.proof import ProofScene

    stack.push(ProofScene(stack, session, session.debrief()))


def open_reconstruction(stack: SceneStack, session: Session) -> None:
    from game.scenes.reconstruction.scene import ReconstructionScene

    stack.push(ReconstructionScene(stack, session))


# With friends


def open_friends(stack: SceneStack) -> None:
    from game.scenes.friends.hub import FriendsScene

    stack.push(FriendsScene(stack))


def open_table(
    stack: SceneStack, server: KnownServer, source: Source | str, seats: int = 1
) -> None:
    """Sit down to a match on a server: a new one of that `source`, or the one with that ID."""
    from game.scenes.friends import arrival

    arrival.open_table(stack, server, source, seats)


def return_to_table(stack: SceneStack, seat: KeptSeat) -> None:
    from game.scenes.friends import arrival

    arrival.come_back(stack, seat)


def open_lobby(stack: SceneStack, company: TableCompany) -> None:
    from game.scenes.friends.lobby import LobbyScene

    stack.only(LobbyScene(stack, company))


def open_account(stack: SceneStack, tab: str = "daily") -> None:
    from game.scenes.account import scene

    scene.open_account(stack, tab)


def open_publishing(stack: SceneStack, case: Case) -> None:
    from game.scenes.account import publish

    publish.open_publishing(stack, case)


def open_shared_level(stack: SceneStack, link: TableLink, leave: Action) -> None:
    from game.scenes.enactment.shared import SharedEnactmentScene

    stack.only(SharedEnactmentScene(stack, link, leave))


def open_race_end(stack: SceneStack, view: TableView, archived: Session | None) -> None:
    from game.scenes.ending.race import RaceEndScene

    stack.close_match()
    stack.only(RaceEndScene(stack, view, archived))


# The re-enactment


def open_levels(stack: SceneStack) -> None:
    from game.scenes.enactment.levels import LevelsScene

    stack.push(LevelsScene(stack))


def open_level(stack: SceneStack, level: Level, sequel: tuple[str, Action] | None) -> None:
    from game.scenes.enactment import scene

    scene.open_level(stack, level, None, sequel)


def open_enactment(stack: SceneStack, session: Session) -> None:
    from game.scenes.enactment import scene

    scene.open_case(stack, session)


# The campaign


def open_campaign_phase(stack: SceneStack, book: Daybook) -> None:
    from game.scenes.campaign import accounts, cutscene, decision, morning

    screens: dict[Phase, Callable[[SceneStack, Daybook], Scene]] = {
        "morning": morning.MorningScene,
        "fee": accounts.TakingsScene,
        "decision": decision.DecisionScene,
        "aftermath": decision.AftermathScene,
        "count": accounts.CountScene,
        "ending": cutscene.CutsceneScene,
        "over": accounts.WeekScene,
    }
    stack.only(screens[book.campaign.phase](stack, book))


def open_lost_case(stack: SceneStack, book: Daybook, cause: str) -> None:
    from game.scenes.campaign.morning import LostCaseScene

    stack.only(LostCaseScene(stack, book, cause))


def open_campaign(stack: SceneStack) -> None:
    from game.scenes.campaign.entrance import resume_campaign

    resume_campaign(stack)


# The editor


def open_my_cases(stack: SceneStack) -> None:
    from game.scenes.editor.my_cases import MyCasesScene

    stack.push(MyCasesScene(stack))


def open_new_draft(stack: SceneStack) -> None:
    from game.scenes.editor.new_draft import NewDraftScene

    stack.push(NewDraftScene(stack))


def open_repair(stack: SceneStack, case: Case) -> None:
    from game.scenes.editor.open_draft import open_for_repair

    open_for_repair(stack, case)


def open_editor(stack: SceneStack, draft: DraftSession) -> None:
    from game.scenes.editor.scene import EditorScene

    stack.push(EditorScene(stack, draft))
