from random import Random

import pytest
from msgspec.structs import replace

from game.model.evening import Incident
from game.model.script import ActorScript, Else, End, ScriptLine, Use, Wait, Wear
from game.rules.enactment.case_acts import DEED
from game.rules.enactment.edits import DeleteLine, ScriptHistory, apply
from game.rules.enactment.from_case import level_of
from game.rules.enactment.level_faults import faults
from game.rules.enactment.run import Run, enact, reason
from game.ui.text.translations import Words
from tests import sweeps
from tests.support.cases import GENERATED, casebook_cases, kept_and_generated, kept_case
from tests.support.levels import LEVELS, SOLUTIONS, every_level, script_of


def run(level, text, evening=0):
    return Run(LEVELS[level], script_of(LEVELS[level], text.replace("; ", "\n")), evening).finish()


def test_there_are_sixteen_levels():
    assert len(LEVELS) == 16
    assert LEVELS.keys() == SOLUTIONS.keys()


@every_level
def test_the_kept_solution_fits_at_par_and_an_empty_script_does_not(level):
    kept = enact(level, script_of(level, SOLUTIONS[level.id]))

    assert (kept.failed, kept.lines, kept.steps) == (None, level.par_lines, level.par_steps)
    assert enact(level, ActorScript()).failed


@every_level
def test_every_line_of_the_kept_solution_is_needed(level):
    history = ScriptHistory(script=script_of(level, SOLUTIONS[level.id]))
    for line in history.script.lines:
        if not isinstance(line.block, Else | End):
            shorter = enact(level, apply(level, history, DeleteLine(line.id)).script)
            assert shorter.failed or shorter.steps > level.par_steps, line


def test_no_fixed_wait_gets_past_the_constable_on_every_evening():
    level = LEVELS["the-man-on-the-beat"]
    scripts = (script_of(level, f"wait {beats}\nnearest till\nuse") for beats in range(1, 40))

    assert all(enact(level, script).failed for script in scripts)


@pytest.mark.parametrize(
    ("level", "script", "why", "told"),
    [
        ("key-in-the-vase", "step east; step east; step southeast", "fell", "The Major stepped"),
        ("between-rounds", "nearest duchess; use", "seen", "“Watchman's book” says"),
        ("the-tartan-cape", "nearest cape; pick up; wear; wait 40", "not_seen", "At 9.10:"),
        ("the-twins", "if actor is 1; nearest box; use; end", "wrong_hands", "not for Miss Ada"),
        ("the-twins", "if actor is 2; nearest box; use; end", "too_soon", "Miss Ida did that"),
        ("the-twins", "wait 60", "absent", "Miss Ada was in the chapel"),
        ("eleven-spoons", "jump to 1", "candle", "The candle burned out"),
        ("the-last-tart", "step east", "script_over", "The tart was eaten"),
        ("the-end-of-the-pier", "step east; drop", "script_over", "On evening 1."),
    ],
)
def test_a_run_that_breaks_the_evidence_stops_there_and_says_why(level, script, why, told):
    stopped = run(level, script)

    assert stopped.breach.why == why
    assert told in reason(stopped, Words())


def test_actors_run_one_script_each_at_their_own_line():
    level = LEVELS["the-twins"]
    going = Run(level, script_of(level, SOLUTIONS[level.id]))

    going.advance()

    assert [actor.line + 1 for actor in going.floor.actors] == [2, 4]


def test_a_throw_stops_at_the_first_hole_and_one_over_clears_it():
    fetch = "if actor is 1; nearest tiara; pick up; nearest sill; throw {}; end; wait 30"

    sunk, caught = (run("across-the-moat", fetch.format(how)) for how in ("east", "over east"))

    assert sunk.floor.things[0].cell in sunk.floor.grid.holes
    assert caught.floor.actors[1].held.kind == "tiara"


def test_a_locked_door_is_a_wall_to_one_without_its_key():
    locked_out = run(
        "a-little-night-music", "nearest gramophone; use; nearest door; use; nearest drops"
    )

    assert locked_out.floor.used == {"gramophone"}
    assert locked_out.floor.shut


@pytest.mark.parametrize("number", sweeps.sample(range(len(casebook_cases()) + len(GENERATED)), 2))
def test_a_case_gives_a_level_that_its_true_evening_fits_and_only_with_the_deed(number):
    level, script = level_of(kept_and_generated()[number])
    blocks = [line.block for line in script.lines]
    deed = next(n for n, block in enumerate(blocks) if getattr(block, "what", "") == DEED) + 1
    undone = replace(script, lines=script.lines[:deed] + script.lines[deed + 1 :])

    assert list(faults(level)) == []
    assert enact(level, script).failed is None
    assert blocks[deed] == Use()
    assert enact(level, undone).failed
    assert level.title not in {each.file for each in level.evidence}


def test_par_for_a_case_has_no_wait_to_spare():
    level, script = level_of(kept_case("liner", "easy"))

    assert level.par_lines == script.length
    for place in (n for n, line in enumerate(script.lines) if isinstance(line.block, Wait)):
        shorter = replace(script, lines=script.lines[:place] + script.lines[place + 1 :])
        assert enact(level, shorter).failed


def test_another_script_that_fits_a_case_passes_too():
    level, script = level_of(kept_and_generated()[-1])
    dawdling = (
        replace(script, lines=(ScriptLine(999, Wait(beats)), *script.lines))
        for beats in range(1, 9)
    )

    assert any(enact(level, each).failed is None for each in dawdling)


def test_a_borrowed_coat_is_worn_before_a_witness_by_a_stand_in():
    case = kept_case("liner", "easy")
    coat = replace(case.solution.findings[0], kind="shows", blank="prop", words=("coat-sheepskin",))
    lent = Incident(kind="step", start=0, end=0, room="gym", text="The shaggy sheepskin was lent.")
    solution, evening = replace(case.solution, findings=(coat,)), case.evening

    level, script = level_of(
        replace(case, solution=solution, evening=replace(evening, incidents=(lent,)))
    )

    bare = replace(script, lines=tuple(each for each in script.lines if each.block != Wear()))
    assert enact(level, script).failed is None
    assert "wearing the shaggy sheepskin" in reason(enact(level, bare).failed, Words())


def test_any_evening_gives_a_level_that_is_proven_or_none():
    rng, staged = Random(3), []
    for case in kept_and_generated()[-3:] * 4:
        rooms, people = [*case.plan.rooms[:2], "nowhere", ""], [*case.cards][:3]
        steps = tuple(
            Incident(
                kind="step",
                start=rng.randrange(0, 300),
                end=0,
                people=(rng.choice(people),),
                room=rng.choice(rooms),
                text=rng.choice(["", "{0} the confession", "Mr Nobody sneezed."]),
            )
            for _ in range(rng.randrange(9))
        )
        scene, hub, moment = rng.choice(rooms[:3]), rng.choice(rooms), rng.choice([0, 200, 2800])
        evening = replace(case.evening, scene=scene, hub=hub, moment=moment, incidents=steps)
        staged.append(level_of(replace(case, evening=evening)))

    assert None in staged and any(staged)
    assert all(enact(*each).failed is None for each in filter(None, staged))
