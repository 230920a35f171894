"""Every plot, with the themes taking turns. tests/benchmarks/cases/generated.py makes thousands."""

import re
from collections import Counter
from functools import cache
from random import Random

import networkx as nx
import pytest
from msgspec.structs import replace

from game.generator.codes import Code
from game.generator.grades import GRADES
from game.generator.pipeline import draft_for, finished, generate, generate_from
from game.generator.plots.catalogue import PLOTS, ids_of, plot_of, plots_for, scenario_of
from game.generator.themes.loading import load_theme, themes
from game.model.claims import At, Motive, NotAt
from game.model.inquiry import Confronting, Searching
from game.model.sentence import NOBODY
from game.rules.inquiry.leads import reachable
from game.rules.inquiry.questions import questions
from game.rules.inquiry.typed_questions import understand
from game.solver.program import possible_worlds, program_of
from game.solver.proof import Unsound, proven
from game.ui.rooms.building import build
from game.ui.rooms.kit import kit_of
from tests import prose, sweeps
from tests.support.cases import case_of, every_plot
from tests.support.shared import shared


def code_of(plot, theme):
    """Easy and medium take turns, so that each plot and each theme has some of both."""
    turn = PLOTS.index(plot) + [*themes()].index(theme)
    difficulty = "hard" if plot.joins else ("easy", "medium")[turn % 2]
    codes = (Code(theme, difficulty, seed) for seed in range(len(PLOTS)))
    return next(code for code in codes if plot_of(load_theme(theme), code) is plot)


def themes_of(plot):
    return [theme for theme in themes() if plot.suits(load_theme(theme))]


@cache
def cases(plot):
    turn = PLOTS.index(plot)
    return [case_of(code_of(plot, theme)) for theme in sweeps.sample(themes_of(plot), 3, turn)]


@cache
def forced(plot):
    """One deal, finished with each culprit in turn."""
    theme = themes_of(plot)[PLOTS.index(plot) % len(themes_of(plot))]
    code = code_of(plot, theme)

    def versions():
        draft = draft_for(load_theme(theme), code)
        return [finished(draft, culprit, code) for culprit in draft.turns]

    return shared(("forced", plot.id), versions)


def guilty(case, without=()):
    dossier = case.dossier({file.id for file in case.files} - set(without))
    return {world.culprit for world in possible_worlds(program_of(dossier))}


@every_plot
def test_every_case_is_proven_twice(plot):
    for case in cases(plot):
        solution = case.solution

        assert guilty(case) == {solution.culprit}
        assert guilty(case, without=solution.turn) == {solution.first_suspect}
        assert solution.plots == ids_of(plot)
        assert 1 <= len(solution.turn) <= 3


@every_plot
def test_forcing_each_culprit_changes_nothing_but_the_turn(plot):
    versions = forced(plot)

    def before_the_ending(case):
        blank = {"text": "", "claims": (), "picture": ()}
        files = [replace(f, **blank) if f.id in case.solution.turn else f for f in case.files]
        return replace(case, files=tuple(files), solution=None, evening=None)

    assert {case.solution.culprit for case in versions} >= {
        each.id for each in versions[0].suspects
    }
    assert all(before_the_ending(case) == before_the_ending(versions[0]) for case in versions)
    assert len({tuple(case.files) for case in versions}) == len(versions)


@every_plot
def test_the_turn_is_found_by_a_search_and_names_no_suspect(plot):
    for case in cases(plot):
        names = "|".join(re.escape(part) for each in case.suspects for part in each.name.split())
        kin = case.characters[0].name.split()[-1]
        for file in (case.cards[card] for card in case.solution.turn):
            assert file.id not in reachable(case, (Searching,))
            assert set(re.findall(rf"\b(?:{names})\b", f"{file.title} {file.text}")) <= {kin}


@every_plot
def test_a_case_without_its_turn_does_not_prove_a_reversal(plot):
    case = next(c for c in forced(plot) if c.solution.culprit != c.solution.first_suspect)
    files = tuple(file for file in case.files if file.id not in case.solution.turn)

    with pytest.raises(Unsound):
        proven(replace(case, files=files))


@every_plot
def test_the_findings_clear_each_innocent_and_fill_each_blank(plot):
    for case in cases(plot):
        solution = case.solution
        frame = next(frame for frame in case.frames if frame.id == solution.frame)
        cleared = {f.suspect for f in solution.findings if f.kind == "clears"}
        shown = {f.blank for f in solution.findings if f.kind == "shows"}
        least, most = GRADES[case.difficulty].suspects

        assert cleared == {each.id for each in case.suspects} - {solution.culprit}
        assert shown == {b.id for b in frame.blanks} - (
            {"why"} if solution.culprit == NOBODY else set()
        )
        assert least <= len(case.suspects) <= most
        assert len(case.frames) == min(3, len(plots_for(load_theme(case.theme), case.difficulty)))


@every_plot
def test_motives_come_piecemeal(plot):
    for case in cases(plot):
        motives = [f for f in case.solution.asides if f.kind == "motive"]

        assert [f.suspect for f in motives] == [each.id for each in case.suspects]
        assert all(len(f.proofs[0].cards) == 2 for f in motives)
        assert max(sum(isinstance(c, Motive) for c in f.claims) for f in case.files) <= 2


@every_plot
def test_the_prose_is_clean(plot):
    assert [(c.code, fault) for c in cases(plot) for fault in prose.faults(c)] == []


@every_plot
def test_every_file_can_be_found_in_a_room_that_the_player_has_heard_of(plot):
    for case in cases(plot):
        known = [case.plot.text, *(case.cards[c].text for c in reachable(case, (Searching,)))]
        rooms = {spot.id: spot.room for spot in case.plan.spots}
        hiding = {rooms[f.found.spot] for f in case.files if isinstance(f.found, Searching)}
        unheard = {
            room for room in hiding if case.names[room].lower() not in " ".join(known).lower()
        }

        assert reachable(case) == set(case.cards)
        assert nx.is_connected(nx.Graph(case.plan.doors))
        assert not unheard, case.code


@every_plot
def test_everyone_living_answers_every_question_and_nobody_else_does(plot):
    for case in cases(plot):
        assert set(case.scripts) == set(case.talkers) >= {suspect.id for suspect in case.suspects}
        for person, script in case.scripts.items():
            assert {answer.question for answer in script.answers} == set(questions(case, person))


@every_plot
def test_the_proof_rests_on_something_that_is_seen(plot):
    for case in cases(plot):
        needed = [set.intersection(*({*p.cards} for p in f.proofs)) for f in case.solution.findings]

        assert any(f.picture and f.id in cards for f in case.files for cards in needed), case.code


@every_plot
def test_a_turn_looks_different_for_each_culprit(plot):
    def looks(case):
        panels = (panel for card in case.solution.turn for panel in case.cards[card].picture)
        drawings = (each for panel in panels for each in panel.drawing.split(" + "))
        kit = kit_of(case.theme)
        figures = (build(kit, each, kit.sample(), Random(0)) for each in drawings)
        return tuple((repr(figure.layers), figure.points.tobytes()) for figure in figures)

    assert len({looks(case) for case in forced(plot)}) == len(forced(plot))


def sweep():
    return [case for plot in PLOTS for case in cases(plot)]


def test_the_sweep_visits_every_theme():
    assert {case.theme for case in sweep()} == set(themes())


def test_if_anyone_has_a_second_statement_everyone_does():
    counts = [sum(isinstance(f.found, Confronting) for f in case.files) for case in sweep()]

    assert all(count in (0, len(c.suspects)) for count, c in zip(counts, sweep(), strict=True))
    assert 0 < sum(map(bool, counts)) < len(counts)


def test_about_half_of_the_denials_are_true():
    tally = Counter()
    for case in sweep():
        for file in case.files:
            if file.author and "Asked about" in file.text:
                room = next(c.room for c in file.claims if type(c).__name__ == "NotAt")
                stays = case.evening.stays
                tally[any((s.person, s.room) == (file.author, room) for s in stays)] += 1

    assert 0.35 < tally[True] / tally.total() < 0.65


def test_some_suspects_are_of_one_family_and_prose_tells_them_apart():
    surnames = [[each.name.split()[-1] for each in case.suspects] for case in sweep()]

    assert any(len(set(each)) < len(each) for each in surnames)
    for case in sweep():
        assert len({each.aliases[-1] for each in case.suspects}) == len(case.suspects)


def test_nobody_is_in_a_sling_who_may_have_had_to_lift_a_body():
    for case in sweep():
        theme, code = (
            load_theme(case.theme),
            Code(case.theme, case.difficulty, int(case.code.split("-")[2])),
        )
        hindering = {mark.id for mark in theme.cast.marks if mark.hinders}
        if scenario_of(theme, code, plot_of(theme, code)).exertion != "none":
            assert hindering.isdisjoint(each.look.mark for each in case.suspects)


def test_a_name_or_a_job_picks_out_a_suspect():
    for case in sweep()[::3]:
        asked, *others = case.suspects
        for other in others:
            for call in (other.name, other.name.split()[0], other.aliases[-1], f"the {other.job}"):
                assert understand(case, asked.id, f"what about {call}?") == f"about:{other.id}"


def test_a_new_surname_changes_a_name_and_nothing_else():
    theme, code = load_theme("manor"), Code("manor", "medium", 1)
    case = generate(code)
    surname = case.suspects[0].name.split()[-1]
    others = tuple(name for name in theme.theme.surnames if name != surname)

    before = generate_from(replace(theme, theme=replace(theme.theme, surnames=others)), code)

    assert before.suspects[0].name != case.suspects[0].name
    assert before.solution.culprit == case.solution.culprit
    assert [file.claims for file in before.files] == [file.claims for file in case.files]
    renamed = {
        a.name.split()[-1]: b.name.split()[-1]
        for a, b in zip(before.characters, case.characters, strict=True)
    }
    names = re.compile("|".join(renamed))
    assert [names.sub(lambda found: renamed[found[0]], f.text) for f in before.files] == [
        f.text for f in case.files
    ]


@every_plot
def test_a_room_that_is_denied_or_given_as_an_alibi_repays_a_search(plot):
    for case in cases(plot):
        rooms = {spot.id: spot.room for spot in case.plan.spots}
        stocked = {rooms[f.found.spot] for f in case.files if isinstance(f.found, Searching)}
        said = [claim for file in case.files if file.kind == "interview" for claim in file.claims]
        kinds = (NotAt, At) if plot.id == "alibi" else NotAt
        named = {claim.room for claim in said if isinstance(claim, kinds)}

        assert named
        assert named <= stocked, case.code
