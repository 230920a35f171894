"""No free signal tells a player who reads nothing who did it."""

from itertools import product

import pytest
from msgspec.structs import replace

from game.generator.codes import Code
from game.generator.pipeline import draft_for, finished
from game.generator.plots.catalogue import code_with
from game.generator.themes.loading import load_theme
from game.rules.judging.review import review
from tests import sweeps
from tests.benchmarks.cases.no_reading import KINDS, OldRules, Rules, Sight, edges
from tests.support.cases import casebook_cases


@pytest.fixture(scope="module")
def cases():
    """Each three times, as its code decides how the field is halved."""
    small = [case for case in casebook_cases() if case.difficulty != "hard" and not case.frames]
    return [replace(case, code=f"{case.code} {turn}") for turn in range(3) for case in small]


def test_a_player_who_reads_nothing_gains_nothing_from_any_free_signal(cases):
    assert max(edges(cases, Rules()).values()) <= 5


def test_the_same_player_finds_the_culprit_when_reviews_count_findings(cases):
    assert edges(cases[: sweeps.size(len(cases) // 3, None)], OldRules())["reviews"] > 30


@pytest.mark.parametrize("plot", ["alibi", "broken_habit", "gallant_liar"])
def test_a_review_of_any_string_is_the_same_whoever_did_it(plot):
    theme = load_theme("manor")
    code = code_with(theme, Code("manor", "medium", 1), plot)
    draft = draft_for(theme, code)
    sights = [Sight(finished(draft, culprit, code)) for culprit in draft.turns]
    strings = product(sights[0].files, sights[0].suspects, KINDS)

    for file, suspect, kind in sweeps.sample(strings, 7):
        said = {review(s.case, s.tied([(file.id, suspect, kind)])).text for s in sights}

        assert len(said) == 1, (file.title, suspect, kind)
