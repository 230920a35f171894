"""Where each button of the menu leads."""

from collections.abc import Callable

from game.scenes import doors
from game.scenes.campaign.entrance import open_campaign
from game.scenes.casebook.scene import CasebookScene
from game.scenes.daily import DailyScene
from game.scenes.editor.shelf import MyCasesScene
from game.scenes.guide.welcome import WelcomeScene
from game.scenes.new_case import NewCaseScene
from game.scenes.profiles import ProfilesScene
from game.scenes.record import RecordScene
from game.scenes.settings import SettingsScene
from game.scenes.shelf import ArchiveScene, UnderWayScene
from game.scenes.stage import Scene, Stage

Entrance = Callable[[Stage], None]


def _to(scene: Callable[[Stage], Scene]) -> Entrance:
    return lambda stage: stage.push(scene(stage))


ENTRANCES: dict[str, Entrance] = {
    "continue": doors.resume_latest,
    "new_case": _to(NewCaseScene),
    "casebook": _to(CasebookScene),
    "daily": _to(DailyScene),
    "campaign": open_campaign,
    "my_cases": _to(MyCasesScene),
    "under_way": _to(UnderWayScene),
    "archive": _to(ArchiveScene),
    "record": _to(RecordScene),
    "first_case": _to(WelcomeScene),
    "profiles": _to(ProfilesScene),
    "settings": _to(SettingsScene),
}
