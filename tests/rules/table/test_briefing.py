"""No clock starts while someone who is there is still reading, for three minutes at most."""

import pytest

from game.rules import moves
from game.rules.table.moves import Briefed, Say
from game.rules.table.play import at_briefing
from tests.support.example_inquiry import example_inquiry
from tests.support.friends_table import Friends


@pytest.fixture
def race():
    friends = Friends("race", example_inquiry())
    friends.table = at_briefing(friends.table)
    friends.agree(Briefed(), "ann", "bob", "cat")
    return friends


def clocks(race):
    return race.view("ann").elapsed, race.view("dan").elapsed


def test_chat_does_not_start_the_clocks_but_a_move_on_the_case_does(race):
    race.play("dan", Say("One moment."))
    race.wait(100)
    assert (clocks(race), race.view("ann").running) == ((0, 0), False)

    race.play("dan", moves.Open(race.hand("dan")[:1]))
    race.wait(7)

    assert clocks(race) == (7, 7)


def test_nobody_holds_the_clocks_for_long_or_by_dropping(race):
    before = race.table
    race.wait(180), race.wait(5)
    assert (clocks(race), race.view("dan").me.reading) == ((5, 5), False)

    race.table = before
    race.connect("dan", connected=False)
    assert race.view("ann").running


def test_the_wait_for_a_second_hint_passes_meanwhile(race):
    race.play("ann", moves.AskHint())
    assert race.refusal("ann", moves.AskHint()) == "try_later"
    race.wait(6)
    assert race.refusal("ann", moves.AskHint()) is None
