"""Where each button of the menu leads."""

from collections.abc import Callable

from game.scenes import navigation
from game.scenes.core.scene_stack import SceneStack

ENTRANCES: dict[str, Callable[[SceneStack], None]] = {
    "continue": navigation.resume_latest,
    "new_case": navigation.open_new_case,
    "friends": navigation.open_friends,
    "casebook": navigation.open_casebook,
    "daily": navigation.open_daily,
    "campaign": navigation.open_campaign,
    "my_cases": navigation.open_my_cases,
    "levels": navigation.open_levels,
    "under_way": navigation.open_under_way,
    "archive": navigation.open_archive,
    "record": navigation.open_record,
    "first_case": navigation.open_welcome,
    "profiles": navigation.open_profiles,
    "settings": navigation.open_settings,
}
