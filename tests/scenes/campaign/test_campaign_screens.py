import shutil
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace

from game.generator.plots.catalogue import NoCase
from game.rules import moves
from game.rules.campaign import steps as rules
from game.rules.campaign.numbers import terms
from game.rules.campaign.story import cutscene
from game.scenes.campaign.story_pages import StoryPages
from game.scenes.common import open_match
from game.scenes.navigation import open_campaign
from game.storage import envelope
from game.storage.campaigns import Daybook
from game.storage.saves import Saves
from game.ui.art import campaign_pictures
from game.ui.art.campaign_pictures import illustration, pictures
from game.ui.gfx.skin import skins
from tests.scenes.legibility import Proofreader
from tests.support.players import winning_strings
from tests.support.weeks import counted, ended, evening_of, morning_of, paid

BAD = ("bad",) * 5


@pytest.fixture
def enter(launch, alcyon, monkeypatch):
    """Open the campaign, as it was left or from a chosen point. Every day's case is the Alcyon."""

    def case_for(campaign):  # Under the same code it would be a replay, which pays nothing.
        return replace(alcyon, code=f"DAY-{campaign.day}")

    monkeypatch.setattr("game.scenes.campaign.morning.case_for", case_for)

    def start(campaign=None, **options):
        player = launch(**options)
        player.prefer(reduced_motion=True)
        if campaign:
            Daybook.begin(player.saves.folder, campaign)
        player.click("campaign")
        return player

    return start


def stored(player):
    return Daybook.open(player.stack.saves.folder).campaign


def menu_says(player, words):
    player.click("menu")
    said = player.sees(words)
    player.click("campaign")
    return said


def take_the_lift(player):
    player.press("s")
    player.press("return")
    player.wait_for("BriefingScene")
    player.press("return")


def solve(session, case):
    for move in (*winning_strings(case), moves.Accuse(case.solution.culprit), moves.HearVerdict()):
        session.play(move)


def play_a_day(player, case, key):
    take_the_lift(player)
    solve(player.stack.session, case)
    player.wait_for("VerdictScene")
    player.frame(10)
    player.use("to_agency")
    for chord in ("return", "s", key, "return", "return", "return"):
        player.press(chord)


def test_a_whole_campaign_is_won_by_keyboard_and_can_be_begun_again(enter, alcyon):
    player = enter()

    for _ in range(5):
        play_a_day(player, alcyon, "1")
    assert player.screen == "CutsceneScene"
    while player.screen == "CutsceneScene":
        player.press("space")

    assert player.sees("Tace, Daughter & Partner")
    assert menu_says(player, "Won, with clean hands")
    assert len(player.stack.saves.shelf().archive) == 5
    player.use("new_campaign")
    assert menu_says(player, f"Day 1 · {terms().purse} gold")


def test_campaign_is_lost_on_monday_by_giving_up_and_keeping_a_secret(enter):
    player = enter()
    take_the_lift(player)
    player.give_up()
    player.frame(10)
    for control in ("to_agency", "go_on", "skip_story", "choose:good"):
        player.click(control)
    assert player.sees("20 short. You would lose.")

    for control in ("decide", "go_on", "go_on"):
        player.click(control)

    assert player.sees("Out of Order")
    assert menu_says(player, "Lost on day 1")


@pytest.mark.painted
def test_campaign_day_gold_and_threshold_stay_in_view_and_help_is_charged(enter):
    player = enter(morning_of(2))
    gold = stored(player).gold - terms().hint - terms().review
    wood = pygame.display.get_surface().get_at((640, 716))
    take_the_lift(player)
    assert f"costs {terms().hint} gold" in player.controls["hint"].tip
    player.click("hint")
    player.click("yes_hint")
    player.click("review")

    for chord in ("u", "p", "escape", "b", "escape", "a", "escape", "escape"):
        player.press(chord)
        assert player.sees(f"Day 2 of 5 {gold} gold Needed tonight: 70"), player.screen
        assert pygame.display.get_surface().get_at((640, 716)) == wood, player.screen
    assert stored(player).gold == gold


def test_campaign_choice_is_not_made_by_hurrying_through_the_pages(enter):
    player = enter(evening_of(1, 60))

    for chord in ("return", "space", "return", "return", "space", "s"):
        player.press(chord)

    assert (player.screen, stored(player).today.choice) == ("DecisionScene", None)


def test_campaign_resumes_on_the_page_that_was_open_and_in_mid_decision(enter):
    player = enter(evening_of(3, 120))
    for _ in range(2):
        player.click("go_on")
        before = player.written()

        player = enter()

        assert player.written() == before
    assert player.sees("Hand over your notes")
    player.click("previous")
    assert stored(player).page == 1


@pytest.mark.parametrize("gold_and_choices", [(500,), (500, BAD), (0,)])
def test_campaign_cutscenes_can_be_skipped_and_seen_again(enter, gold_and_choices):
    campaign = ended(*gold_and_choices)
    player, told = enter(campaign), cutscene(campaign)

    player.click("skip_story")
    assert player.sees(told.summary)
    player.click("watch_again")

    assert player.sees(told.beats[0].text)
    assert (stored(player).gold, stored(player).ending) == (campaign.gold, campaign.ending)


def test_campaign_ledger_is_written_line_by_line_and_then_the_screen_rests(enter):
    player = enter(counted(evening_of(1, 53, airtight=3)))
    player.prefer(reduced_motion=False)
    open_campaign(player.stack)
    assert not player.sees("Enough")

    player.click("go_on")

    assert player.sees("Enough, thanks to the bonus.")
    player.settle()
    assert not player.frame()


def test_campaign_picture_is_ready_before_its_page_is_turned_to(enter, monkeypatch):
    player = enter()
    player.wait(2)
    drawn, expand = [], campaign_pictures._expanded
    monkeypatch.setattr(
        campaign_pictures, "_expanded", lambda svg: drawn.append(svg) or expand(svg)
    )

    player.click("go_on")

    assert player.sees("There has been no Tace here since 1963")
    assert not drawn


def test_campaign_asks_before_starting_again(enter):
    player = enter(morning_of(3))

    player.click("new_campaign")
    assert stored(player).day == 3
    player.click("yes_new_campaign")

    assert (stored(player).day, stored(player).gold) == (1, terms().purse)


def test_campaign_case_replayed_from_the_archive_pays_nothing(enter, alcyon):
    player = enter()
    play_a_day(player, alcyon, "2")
    before = stored(player)
    player.stack.home()
    (match,) = player.stack.saves.shelf().archive

    for door in (open_match.resume, open_match.replay):
        door(player.stack, match)
        solve(player.stack.session, alcyon)
        player.frame()
        player.stack.home()

    assert stored(player) == before


def test_campaign_whose_match_has_gone_missing_offers_another_case(enter):
    player = enter()
    take_the_lift(player)
    player.click("hint")
    player.click("yes_hint")
    slot = player.stack.saves.slot(player.close_window().id)
    slot.path.unlink()
    slot.previous.unlink()

    player = enter()
    assert player.sees("no longer in the folder of saves")
    player.click("another_case")

    assert (player.screen, stored(player).gold) == ("MorningScene", terms().purse - terms().hint)


def test_campaign_file_that_cannot_be_read_is_named_and_can_be_set_aside(enter):
    file = enter().saves.folder / "campaign" / "campaign.msgpack"
    file.write_bytes(b"torn")

    player = enter()
    assert player.sees("campaign.msgpack is damaged")
    player.click("yes_replace_campaign")

    assert player.screen == "MorningScene"
    assert [path.read_bytes() for path in file.parent.glob("damaged/*")] == [b"torn"]


def test_campaign_says_why_a_case_could_not_be_made_and_tries_again(enter, alcyon, monkeypatch):
    player = enter()
    with patch("game.scenes.campaign.morning.case_for", side_effect=NoCase("No luck.")):
        open_campaign(player.stack)
    player.press("s")
    player.press("return")
    player.wait_until(lambda: player.sees("could not be made: No luck."))

    player.press("return")

    player.wait_for("BriefingScene")


def carry_on(stack, case, until):
    """One who takes a hint, solves the case and takes the money, from wherever they find things."""
    open_campaign(stack)
    while True:
        if stack.session:
            stack.companion.update(0)
            if not stack.session.match.hints:
                stack.session.play(moves.AskHint())
                stack.companion.update(0)
            solve(stack.session, case)
            stack.companion.update(0)
            stack.companion.sequel()[1]()
        elif until(campaign := stack.top.book.campaign):
            return replace(campaign, days=tuple(replace(d, match=None) for d in campaign.days))
        elif isinstance(scene := stack.top, StoryPages):
            scene.leaning = "bad"
            scene.finish()
            scene.update(0)
        else:
            scene.buttons()[-1][1]()


@pytest.mark.parametrize("day", range(1, 6))
def test_campaign_stopped_between_any_two_writes_pays_each_day_once(enter, alcyon, tmp_path, day):
    stack, stops = enter(morning_of(day)).stack, []

    def then_stopping(write):
        def written(*details):
            write(*details)
            stops.append(shutil.copytree(stack.saves.folder, tmp_path / f"stop-{len(stops)}"))

        return written

    def day_is_done(campaign):
        return campaign.day > day or campaign.phase == "over"

    with (
        patch.object(envelope, "write_durably", then_stopping(envelope.write_durably)),
        patch.object(Path, "replace", then_stopping(Path.replace)),
    ):
        unbroken = carry_on(stack, alcyon, day_is_done)

    accounts = unbroken.days[day - 1]
    assert min(accounts.fee, accounts.bribe, accounts.bonus, accounts.spent) > 0
    assert len(stops) > 25
    for folder in stops:
        stack.home()
        stack.saves = Saves(folder)
        assert carry_on(stack, alcyon, day_is_done) == unbroken, folder.name
        shelf = stack.saves.shelf()
        assert (len(shelf.archive), len(shelf.under_way)) == (1, 0), folder.name


def one_of_each_screen():
    choice = rules.turn_to(evening_of(3, 90), 2)
    errand = rules.turn_to(morning_of(5), 99)
    recalling = rules.turn_to(ended(500, BAD), 3)
    night = counted(evening_of(5, 200, airtight=4), "bad")
    return errand, paid(morning_of(1)), choice, night, recalling, rules.close(recalling)


@pytest.mark.painted
@pytest.mark.parametrize("skin", skins())
def test_campaign_screens_are_legible_and_whole_in_the_smallest_window(enter, skin):
    player = enter(size=(640, 360))
    player.prefer(skin=skin, text_size=200)

    with Proofreader().watching() as reader:
        for campaign in one_of_each_screen():
            Daybook.begin(player.saves.folder, campaign)
            open_campaign(player.stack)
            assert player.sees(f"Day {campaign.day} of 5 {campaign.gold} gold")
            boxes = [control.box for control in player.controls.values() if control.press]
            assert [box for box in boxes if len(box.collidelistall(boxes)) > 1] == []

    assert reader.lines_read > 100
    assert reader.take() == []


@pytest.mark.painted
def test_campaign_pictures_all_draw_and_no_two_are_alike(launch):
    launch()

    drawn = {illustration(name, (80, 32)).get_buffer().raw for name in pictures()}

    assert len(drawn) == len(pictures())
