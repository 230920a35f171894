import random
import re
import shutil
from itertools import permutations

import pytest
from msgspec.structs import replace
from pygame import FRect, Surface

from game.assets import ASSETS
from game.authoring.word_agreement import disagreements
from game.model.board import SENTENCE, Filters
from game.rules.inquiry.questions import questions
from game.rules.judging.coverage import judge
from game.rules.moves import ChooseFrame, Confront, Fill, Open, Search, Tie
from game.rules.reconstruction.whereabouts import can_reconstruct
from game.scenes.core.camera import WAYS
from game.scenes.guide.course import first_case, lessons
from game.scenes.guide.cues import GuideCues
from game.scenes.guide.welcome import offer_first_case
from game.session.solo import SoloSession
from game.solver.proof import proven
from game.ui.gfx.canvas import Canvas
from game.ui.widgets.guide_strip import bearing
from tests import sweeps
from tests.support.cases import RELEASED_FIRST_CASE, released_first_case

LIE = "I have always eaten every crumb.”"


@pytest.fixture
def pupil(launch):
    player = launch(new=True)
    player.press("return")
    player.settle()
    return player


def told(player):
    return player.stack.companion.cue.words


def do_as_shown(player):
    """Go by the arrow alone, knowing nothing of the case."""
    coach = player.stack.companion
    first, *second = coach.targets
    player.frame(0.5)
    bar = next((name for name in coach.cue.controls if name in player.controls), "")
    if bar.startswith("bar:"):
        player.scroll_to(coach.cue.controls[0], bar.replace("bar:", "page:"))
    elif second:
        player.drag((first.centerx, first.top + 4), second[0].center)
    else:
        player.click(first.center, button=3 if "Right-click" in told(player) else 1)
    player.wait(1, step=0.5)


def guess(player):
    """The first word on offer, where she leaves the choice to the player."""
    return next(name for name in player.controls if name.startswith(("point_at:", "word:")))


def follow_until(player, words):
    for _ in range(80):
        coach = player.stack.companion
        if words in told(player):
            return
        if coach.targets:
            do_as_shown(player)
        elif "your choice" in coach.cue.keys:
            player.click(guess(player))
            player.settle()
        elif not coach.cue.keys:
            player.see_it_through()
        else:
            assert "Esc" in coach.cue.keys, told(player)
            player.press("escape")
            player.settle()
    raise AssertionError(f"Stuck at: {told(player)}")


def follow_to_the_end(player):
    follow_until(player, "Make the accusation")


def arrow_to(player, card):
    board_state = player.board_state
    if not board_state.focus:
        player.press("right")
    routes, seen = [(board_state.focus, [])], set()
    for here, route in routes:
        if here == card:
            for key in route:
                player.press(key)
            return
        seen.add(here)
        steps = ((board_state.neighbour(here, way), key) for key, way in WAYS.items())
        routes += [(there, [*route, key]) for there, key in steps if there and there not in seen]
    raise AssertionError(f"No arrows lead to {card}")


def type_as_told(player):
    """Go by the line of keys alone."""
    cue = player.stack.companion.cue
    if not cue.keys:
        player.see_it_through()
        return
    if cue.keys.startswith("Arrows"):
        arrow_to(player, cue.cards[0])
    elif cue.keys.startswith("Tab"):
        player.tab_to(cue.controls[0].replace("room:", "go_to:") if cue.controls else guess(player))
    chord = re.search(r"(Ctrl\+|Shift\+)?\b(Enter|Esc|[A-Z0-9])\b", cue.keys)[0].lower()
    player.press(chord.replace("ctrl", "mod").replace("enter", "return").replace("esc", "escape"))
    player.wait(1, step=0.5)


def test_the_first_case_is_proven_and_its_lessons_cover_every_finding():
    case = first_case()

    proved = {(finding.kind, finding.suspect) for finding in case.solution.findings}

    assert proved - {("shows", "pike")} <= {lesson.finding for lesson in lessons()}
    assert can_reconstruct(case)
    assert {card for lesson in lessons() for card in lesson.cards} >= {f.id for f in case.files}
    for person in case.talkers:
        assert {a.question for a in case.scripts[person].answers} == set(questions(case, person))


def test_the_spanish_first_case_has_the_same_proof_and_the_titles_that_she_quotes():
    english, spanish = first_case(), first_case("es")
    lines = (ASSETS / "language" / "es" / "guide.toml").read_text("utf-8")

    def proof(case):
        return [(finding.kind, finding.suspect) for finding in case.solution.findings]

    assert (spanish.language, proof(spanish)) == ("es", proof(english))
    assert not [*disagreements(spanish)]
    assert set(re.findall(r"«([^{«»]{,40})»", lines)) == {
        file.title for file in spanish.files if file.id != "outburst"
    }


def test_without_the_cobweb_the_files_clear_the_vicar_and_leave_the_colonel():
    case = first_case()
    files = tuple(file for file in case.files if file.id not in case.solution.turn)
    words = tuple(word for word in case.words if set(word.cards).isdisjoint(case.solution.turn))
    solution = replace(case.solution, culprit="bunting", first_suspect="", turn=())

    picture = proven(replace(case, files=files, words=words, solution=solution))

    assert {f.suspect for f in picture.solution.findings if f.kind == "clears"} == {"finch", "pike"}


@pytest.mark.parametrize("text_size", sweeps.sample([100, 200], 2, 1))
def test_following_the_arrow_solves_the_case_without_a_misstep(pupil, text_size):
    pupil.prefer(text_size=text_size)
    pupil.settle()

    follow_to_the_end(pupil)

    do_as_shown(pupil)
    pupil.wait(3)

    assert (pupil.match.outcome, pupil.match.missteps) == ("solved", 0)
    assert "guide_skip" not in pupil.controls
    pupil.press("space")
    pupil.wait(5)
    pupil.click("guide_onward")
    assert (pupil.screen, pupil.stack.top.next.number) == ("CasebookScene", 13)


@pytest.mark.parametrize("text_size", sweeps.sample([100, 200], 2))
def test_the_keys_that_she_names_solve_the_case(pupil, text_size):
    pupil.prefer(text_size=text_size, reduced_motion=True)
    for _ in range(60):
        if "Make the accusation" not in told(pupil):
            type_as_told(pupil)

    type_as_told(pupil)
    pupil.wait(3)

    assert (pupil.match.outcome, pupil.match.missteps) == ("solved", 0)


def wander(player, seed):
    """Read, tie, search and confront at random, and leave the board in any mode."""
    chance, case, play = random.Random(seed), first_case(), player.stack.session.play
    for _ in range(12):
        source, target = chance.sample(sorted(player.match.board.pins), 2)
        kind = chance.choice(["clears", "contradicts", "motive"])
        moves = [Open((source,)), Open((source, target)), Tie(source, target, kind)]
        moves += [Search(chance.choice(case.plan.spots[:4]).id)]
        moves += [Confront(chance.choice(["pike", "bunting"]), "verger", LIE)]
        play(chance.choice(moves))
    player.board_scene.uncovered()
    for chord in chance.sample(["=", "=", "-", "r", "c", "v", "t", "u", "e", "q", "b", "a"], 5):
        player.press(chord)
    player.settle()


@pytest.mark.parametrize("seed", sweeps.sample(range(2), 2, 1))
def test_she_leads_on_from_wherever_a_pupil_has_wandered(pupil, seed):
    pupil.prefer(text_size=(100, 200)[seed % 2])
    wander(pupil, seed)

    follow_to_the_end(pupil)

    assert pupil.stack.session.may_accuse()


def test_once_the_arrow_has_come_to_rest_nothing_is_drawn(pupil):
    pupil.wait(5)
    assert sum(pupil.frame(0.01) for _ in range(20)) <= 1  # The clock may tick.


def test_the_step_follows_the_match_through_undo_resuming_and_running_ahead(pupil, launch):
    pupil.tie("note", "finch", "clears")
    assert "One down" in told(pupil)
    pupil.press("mod+z")
    assert "how was it done" in told(pupil)
    pupil.press("mod+shift+z")
    pupil.click(pupil.card("bunting"))
    pupil.close_window()

    again = launch(resume=True)

    assert again.sees("Press Search.")


def test_a_wrong_string_is_pointed_out_until_it_is_cut(pupil):
    pupil.tie("interview", "finch", "clears")
    assert "“Interview: Ambrose Pike” and “Dulcie Finch” rule nobody out" in told(pupil)

    do_as_shown(pupil)
    do_as_shown(pupil)

    assert pupil.strings() == []
    assert "how was it done" in told(pupil)


@pytest.mark.parametrize("meaning", ["motive", "was there"])
def test_the_right_cards_in_the_wrong_words_are_put_right(pupil, meaning):
    do_as_shown(pupil)
    do_as_shown(pupil)
    pupil.tie("note", "finch", meaning)
    assert "the wrong word" in told(pupil)

    do_as_shown(pupil)
    do_as_shown(pupil)

    assert pupil.strings() == [("note", "clears", "finch")]


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    [
        ("finch", "constable", "clears"),
        ("interview", "verger", "contradicts"),
        ("verger", "pike", "contradicts"),
        ("note", "bunting", "motive"),
    ],
)
def test_a_right_string_is_welcome_before_she_has_asked_for_it(pupil, source, target, kind):
    pupil.drag(pupil.pin(source), pupil.card(target))
    assert f"choose “{kind}”" in told(pupil)

    do_as_shown(pupil)

    assert pupil.strings() == [(source, kind, target)]
    assert "tag" not in told(pupil)


def test_the_right_moves_may_be_made_in_any_order(pupil):
    case = first_case()
    deeds = [
        [Tie("constable", "finch", "clears")],
        [Search("pantry-steps"), Tie("bunting", "cobweb", "clears")],
        [Tie("verger", "pike", "contradicts")],
        [Confront("pike", "verger", LIE), Tie("outburst", "pike", "motive")],
    ]
    for order in permutations(deeds):
        session = SoloSession.begin(pupil.saves, case, timed=False)
        for move in (move for deed in order for move in deed):
            assert not session.play(move)
            cues = GuideCues(pupil.stack, session, judge(case, session.match.board))
            assert not cues.slip
        assert cues.lesson.do == "accuse"
        session.close()


def test_clearing_the_vicar_by_the_steps_stands_until_the_cobweb_is_found(pupil):
    pupil.tie("constable", "pike", "clears")
    assert "how was it done" in told(pupil)

    pupil.click("search_rooms")
    follow_until(pupil, "while we believed in the steps")
    do_as_shown(pupil)
    do_as_shown(pupil)

    assert pupil.strings() == []


def test_a_sentence_that_is_wrong_in_every_way_is_put_right_before_it_is_heard(pupil):
    moves = [Search("pantry-steps"), Confront("pike", "verger", LIE), ChooseFrame("alibi")]
    moves += [Fill("who", "nobody"), Tie("interview", SENTENCE, "shows", "who")]
    for move in moves:
        assert not pupil.stack.session.play(move)
    pupil.board_scene.uncovered()
    pupil.click("accuse")

    follow_to_the_end(pupil)
    do_as_shown(pupil)
    pupil.wait(3)

    assert (pupil.match.outcome, pupil.match.sent_back) == ("solved", 0)


def test_the_first_case_of_the_release_can_be_finished_from_where_it_was_left(launch, tmp_path):
    shutil.copytree(RELEASED_FIRST_CASE, tmp_path / "saves")
    player = launch()
    player.click("first_case")
    assert "guide_begin" in player.controls
    player.press("escape")

    player.click("continue")
    assert player.strings() == [("tombola", "clears", "finch")]
    player.find_everything(released_first_case())
    player.tie("ringers", "pike", "clears")
    player.tie("waitress", "bunting", "contradicts")
    player.tie("outburst", "bunting", "motive")
    player.accuse("bunting")

    assert player.match.outcome == "solved"


def test_a_card_out_of_sight_is_fetched_back(pupil):
    pupil.board_state.camera_control.nudge((3000, 0))
    pupil.settle()
    assert "out of sight" in told(pupil)

    do_as_shown(pupil)

    assert "Constable" in told(pupil)


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        (["v"], "Select is on"),
        (["y"], "The Notebook is"),
        (["u", "c"], "Compare is keeping “The cobweb” open"),
    ],
)
def test_a_mode_that_is_in_the_way_is_turned_off(pupil, keys, advice):
    pupil.tie("note", "finch", "clears")
    pupil.stack.session.play(Search("pantry-steps"))
    pupil.stack.session.play(Tie("cobweb", "bunting", "clears"))
    pupil.board_scene.uncovered()
    pupil.settle()
    for key in keys:
        pupil.press(key)
    assert advice in told(pupil)

    do_as_shown(pupil)

    assert "That leaves" in told(pupil)


def test_a_card_that_is_filtered_out_or_buried_is_uncovered(pupil):
    pupil.stack.session.filter(Filters(text="aspidistra"))
    pupil.settle()
    assert "in the shade" in told(pupil)
    do_as_shown(pupil)

    pupil.drag(pupil.card("pike"), pupil.card("constable"))
    pupil.settle()
    assert "under another card" in told(pupil)
    do_as_shown(pupil)

    assert "Constable" in told(pupil)


def test_it_is_offered_until_it_is_turned_down(launch):
    for offered in ("WelcomeScene", "MenuScene"):
        player = launch(new=True)
        assert player.screen == offered
        player.press("escape")


def test_it_can_be_skipped_and_taken_up_again_and_is_not_offered_twice(pupil):
    do_as_shown(pupil)

    pupil.click("guide_skip")
    offer_first_case(pupil.stack)
    assert pupil.screen == "MenuScene"

    pupil.click("first_case")
    pupil.press("return")
    assert "Pomfret’s note" in told(pupil)


def test_the_arrow_may_point_beside_the_only_pixel_of_a_window(pupil):
    canvas = Canvas(Surface((1, 1)), 1 / 1280, pupil.game.skin, pupil.stack.say)

    assert bearing(canvas, FRect(900, 900, 40, 40), None) == -90
