"""A seeded sweep over every theme and grade. tests/benchmarks/cases.py runs a far larger one."""

from functools import cache
from itertools import product

import networkx as nx
import pytest
from msgspec.structs import replace

from game.generator.codes import Code
from game.generator.grades import GRADES, depth, words
from game.generator.pipeline import generate
from game.generator.themes import themes
from game.generator.tricks import TRICKS
from game.model.case import DIFFICULTIES
from game.model.claims import Apparently, ClockRuns, Lent, Sign
from game.model.match import CorrectSolution
from game.model.text import written_time
from game.rules import moves
from game.solver.program import Program, possible_worlds
from game.solver.proof import Unsound, proven
from tests import prose
from tests.table import Table

SEEDS = range(14)  # One of each crime.
every_kind = pytest.mark.parametrize(("theme", "difficulty"), list(product(themes(), DIFFICULTIES)))


@cache
def cases(theme, difficulty):
    return [generate(Code(theme, difficulty, seed)) for seed in SEEDS]


def sweep(*difficulties):
    return [case for kind in product(themes(), difficulties) for case in cases(*kind)]


@every_kind
def test_every_case_has_one_provable_culprit(theme, difficulty):
    for case in cases(theme, difficulty):
        assert {w.culprit for w in possible_worlds(Program(case))} == {case.solution.culprit}
        assert len(case.solution.findings) == len(case.suspects) + 1


@every_kind
def test_every_case_is_as_large_and_deep_as_its_grade(theme, difficulty):
    grade = GRADES[difficulty]
    for case in cases(theme, difficulty):
        depths = [depth(f) for f in case.solution.findings if f.kind == "clears"]
        sizes = len(case.suspects), len(case.files), words(case), len(case.evening.tricks)
        for size, (least, most) in zip(
            sizes, (grade.suspects, grade.files, grade.words, grade.tricks), strict=True
        ):
            assert least <= size <= most
        assert {
            "easy": max(depths) <= 2,
            "medium": sum(each >= 2 for each in depths) > len(depths) / 2,
            "hard": min(depths) >= 2 and max(depths) >= 3,
        }[difficulty]


@every_kind
def test_the_prose_is_clean(theme, difficulty):
    assert [(c.code, fault) for c in cases(theme, difficulty) for fault in prose.faults(c)] == []


@every_kind
def test_a_proof_wins_and_spraying_does_not(theme, difficulty):
    for case in cases(theme, difficulty)[:2]:
        careful, spraying = Table(case), Table(case)
        careful.solve()
        spraying.find_everything()
        for file, suspect, kind in product(
            case.files, case.suspects, ("clears", "contradicts", "motive")
        ):
            spraying.play(moves.Tie(file.id, suspect.id, kind))

        assert isinstance(careful.accuse(case.solution.culprit), CorrectSolution)
        assert not spraying.judgement.complete


def test_the_culprit_alone_is_at_the_scene_at_the_moment():
    for case in sweep(*DIFFICULTIES):
        evening = case.evening
        there = [
            s
            for s in evening.stays
            if s.room == evening.scene and s.start <= evening.moment < s.end
        ]
        assert [stay.person for stay in there] == [case.solution.culprit]
        assert nx.is_connected(nx.Graph(case.plan.doors))


def test_every_suspect_has_a_motive_a_lie_a_secret_and_a_rumour():
    for case in sweep(*DIFFICULTIES):
        true = {(f.kind, f.suspect) for f in (*case.solution.findings, *case.solution.asides)}
        suspects = [suspect.id for suspect in case.suspects]
        assert true >= set(product(("motive", "contradicts"), suspects))
        assert list(case.solution.secrets) == [r.suspect for r in case.rumours] == suspects


def test_every_trick_turns_up_and_some_hard_cases_have_an_accomplice():
    assert {t for case in sweep("medium", "hard") for t in case.evening.tricks} == set(TRICKS)
    assert any(case.solution.accomplice for case in sweep("hard"))
    assert not any(case.solution.accomplice for case in sweep("easy", "medium"))


def test_props_turn_up_without_their_tricks():
    right_clocks = harmless_loans = honest_appearances = 0
    for case in sweep("medium", "hard"):
        claims = [claim for file in case.files for claim in file.claims]
        lending = {"borrowed_coat", "lent_pass"} & set(case.evening.tricks)
        right_clocks += any(isinstance(c, ClockRuns) and c.fast == 0 for c in claims)
        harmless_loans += any(isinstance(c, Lent) for c in claims) and not lending
        honest_appearances += any(
            isinstance(c, Apparently) and Sign(c.doubt) not in claims for c in claims
        )

    assert min(right_clocks, harmless_loans, honest_appearances) > 0


def test_a_case_with_a_clearing_taken_out_is_unsound():
    for case in sweep("easy"):
        clearing = case.solution.findings[0]
        keys = {key for proof in clearing.proofs for key in proof.keys}
        with pytest.raises(Unsound):
            proven(replace(case, files=tuple(f for f in case.files if f.id not in keys)))


def test_the_ending_gives_the_time_of_the_crime():
    for case in sweep("medium"):
        moments = [written_time(case.evening.moment - back, case.hours) for back in range(0, 40, 5)]
        assert any(f"from {moment} to" in case.solution.crime[-1].text for moment in moments)
