import sys
from subprocess import PIPE, Popen
from threading import Event

import pytest
from msgspec.structs import replace

from game.generator import dealer
from game.generator.codes import parse_code
from game.generator.dealing import premise_of
from game.generator.themes import themes
from game.scenes.menu import new_case
from game.ui.widgets.clock import figures


def test_a_new_player_has_a_case_in_two_clicks_and_the_clock_waits_for_the_board(launch):
    player = launch()

    player.click("new_case")
    player.click("start")
    player.wait_for("BriefingScene")
    player.wait(5)

    assert player.sees(player.stack.session.dossier.plot.text)
    assert player.match.elapsed == 0


def test_the_choices_make_the_case_and_a_clock_that_never_runs_out_shows_overtime(launch):
    theme = list(themes())[-1]
    player = launch()
    player.click("new_case")
    for choice in ("difficulty:medium", f"theme:{theme}", "untimed", "start"):
        player.click(choice)
    player.wait_for("BriefingScene")
    player.click("begin")

    for _ in range(30 * 30 + 5):
        player.stack.update(2)
    player.frame()

    dossier = player.stack.session.dossier
    assert (dossier.theme, dossier.difficulty) == (theme, "medium")
    assert figures(player.match) == "+0:10"
    assert player.sees("You are in overtime")


def test_a_bad_code_is_explained_until_it_is_changed(launch):
    player = launch()
    player.click("new_case")
    player.type("butler")

    player.press("return")
    assert player.sees("That is not a case code.")

    player.press("backspace")
    assert not player.sees("That is not a case code.")


@pytest.mark.parametrize(("version", "maker"), [(1, "earlier"), (999, "later")])
def test_a_code_from_another_version_offers_the_new_case_under_its_own_code(launch, version, maker):
    player = launch()
    player.click("new_case")
    player.type(f"manor-e{version}-5")
    player.press("return")
    assert player.sees(f"{maker} version") and player.sees("MANOR-E2-5")
    assert not player.stack.session

    player.click(f"yes_{maker}_code")
    player.wait_for("BriefingScene")

    assert player.stack.session.dossier.code == "MANOR-E2-5"


def test_an_old_code_opens_the_case_that_the_player_has(launch, alcyon):
    player = launch(case=replace(alcyon, code="MANOR-E1-5"))
    player.give_up()
    player.stack.home()
    player.frame()

    player.click("new_case")
    player.type("manor e1 5")
    player.press("return")

    assert player.stack.session.dossier.plot == alcyon.plot
    assert player.match.replay


def test_the_window_answers_while_a_case_is_made_and_says_if_that_fails(launch, monkeypatch):
    allowed = Event()

    def slow_failure(code):
        allowed.wait(30)
        raise RuntimeError("no evening would do")

    monkeypatch.setattr(dealer, "generate", slow_failure)
    player = launch()
    player.click("new_case")
    player.click("start")
    assert player.sees("Gathering the files")

    allowed.set()
    player.wait_until(lambda: player.controls["start"].press)

    assert player.sees("no evening would do")


@pytest.fixture
def children(monkeypatch):
    """The processes that the real dealer starts."""
    started, relaunch = [], dealer.relaunch

    def watched(*arguments):
        started.append(relaunch(*arguments))
        return started[-1]

    monkeypatch.setattr(new_case, "Dealer", dealer.Dealer)
    monkeypatch.setattr(dealer, "relaunch", watched)
    return started


def test_a_case_with_another_plot_is_made_while_the_player_chooses_and_is_not_on_disk(
    launch, alcyon, children, monkeypatch, tmp_path
):
    monkeypatch.setattr(dealer, "DIFFICULTIES", ())  # Only the choice that stands.
    player = launch(case=replace(alcyon, code="MANOR-E2-5", difficulty="easy"))
    player.give_up()
    player.stack.home()
    player.frame()
    stored = {path: path.stat().st_size for path in tmp_path.rglob("*")}
    player.click("new_case")
    ahead = player.stack.top._dealer._ahead
    player.wait_until(lambda: ahead and all(made.done() for made in ahead.values()))
    ((order, made),) = ahead.items()
    assert order.played == ("MANOR-E2-5",)
    assert stored == {path: path.stat().st_size for path in tmp_path.rglob("*")}

    player.click("start")
    player.frame()

    assert (
        player.screen == "BriefingScene" and player.stack.session.dossier.code == made.result().code
    )
    last, new = (premise_of(parse_code(code))[0] for code in (*order.played, made.result().code))
    assert set(last).isdisjoint(new)
    player.wait_until(lambda: [child.returncode is not None for child in children] == [True])


def test_a_dealer_that_dies_is_reported_with_its_last_words(launch, children, monkeypatch):
    def dying(*_):
        command = [sys.executable, "-S", "-c", "raise SystemExit('no cards')"]
        return Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)

    monkeypatch.setattr(dealer, "relaunch", dying)
    player = launch()
    player.click("new_case")

    player.click("start")

    player.wait_until(lambda: player.sees("no cards"))
    assert player.controls["start"].press
