import pytest

from game.model import claims as c
from game.solver.examination import Examination, Undecided, proven_within
from game.solver.proof import Unsound
from tests.example_case import at, example_case, pm
from tests.solver.test_proof import adding, without


def tangled():
    """Every chain of these overlapping sightings is a proof of its own."""
    starts = range(pm("9.20"), pm("9.50"))
    return adding(*(at("ida", "cafe", c.Span(t, t + n)) for t in starts for n in (1, 2, 3)))


def test_the_proof_comes_back_whole():
    assert proven_within(example_case(), 60) == example_case()


def test_the_reasons_come_back_in_detail():
    with pytest.raises(Unsound, match=r"she could have reached the office at 9\.25"):
        proven_within(without("13"), 60)


def test_a_case_that_is_too_hard_is_given_up():
    with pytest.raises(Undecided, match=r"too tangled to prove in 0\.8 seconds"):
        proven_within(tangled(), 0.8)


def test_an_examination_can_be_stopped():
    examination = Examination(tangled(), 600)

    examination.stop()

    assert examination.report.result(60).case is None
