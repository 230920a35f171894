"""What goes along with a match, by the first word of its origin."""

from game.scenes.campaign.companion import CampaignCompanion
from game.scenes.casebook.scene import CasebookCompanion
from game.scenes.daily import DailyCompanion
from game.scenes.editor.play_test import PlayTest
from game.scenes.guide.coach import Coach
from game.scenes.stage import Companion

COMPANIONS: dict[str, type[Companion]] = {
    "campaign": CampaignCompanion,
    "casebook": CasebookCompanion,
    "daily": DailyCompanion,
    "guide": Coach,
    "playtest": PlayTest,
}
