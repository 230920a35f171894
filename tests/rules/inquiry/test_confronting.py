from pathlib import Path

import pytest
from msgspec.structs import replace

from game.generator.plots.catalogue import PLOTS
from game.model.inquiry import Admission, Searching
from game.model.match import SOLO
from game.rules.inquiry import testimony
from game.rules.inquiry.questions import collected
from game.rules.moves import Ask, Confront, Refusal, Search
from game.rules.play import apply, new_match, next_turn
from game.storage.case_files import read_case
from tests import sweeps
from tests.generator.test_cases import forced
from tests.support.cases import case_of_plot, casebook_cases, every_plot, kept_case
from tests.support.example_inquiry import example_inquiry
from tests.support.players import next_inquiry


def played(case, match, *moves):
    for move in moves:
        match, _ = apply(case, match, next_turn(match, SOLO, move))
    return match


def reply(match, person):
    return match.seats[SOLO].chats[person][-1]


def everything_found(case):
    match = new_match(case, "test")
    while move := next_inquiry(case, match.board.pins):
        match = played(case, match, move)
    return match.with_seat(SOLO, chats={})


def stated(case, person):
    files = testimony.statements(case, person)
    return [sentence for file in files for sentence in testimony.sentences(file.text)]


def lies(case):
    for person, script in case.scripts.items():
        yield from ((person, each) for each in script.admissions if each.against)


@every_plot
def test_any_sentence_of_a_lie_breaks_it_and_no_other_does(plot):
    case = case_of_plot(plot)
    match = everything_found(case)

    assert list(lies(case))
    for person, lie in lies(case):
        outcomes = {
            sentence: reply(played(case, match, Confront(person, lie.files[0], sentence)), person)
            for sentence in stated(case, person)
        }
        breaking = [sentence for sentence, said in outcomes.items() if lie.text in said.text]

        assert " ".join(map(testimony.bare, breaking)).casefold() == lie.against.casefold()
        for sentence in breaking:
            assert outcomes[sentence].text == f"{case.scripts[person].lines['breaks']}\n{lie.text}"
            assert (outcomes[sentence].effect, outcomes[sentence].cost) == ("broke", 0)


@every_plot
def test_nobody_takes_back_what_the_player_has_not_heard_them_say(plot):
    case = case_of_plot(plot)
    for person, lie in lies(case):
        match = new_match(case, "test")
        if isinstance(how := case.cards[lie.files[0]].found, Searching):
            match = played(case, match, Search(how.spot))
        if lie.files[0] in match.board.pins:
            match = played(case, match, Confront(person, lie.files[0]))

            assert lie.text not in reply(match, person).text
            assert testimony.statements(case, person)[0].id in match.board.pins


@pytest.fixture
def liar():
    """Ida's interview, a sentence of it that file 4 belies, and one that it does not."""
    case = example_inquiry()
    false, *_, true = testimony.sentences(testimony.statements(case, "ida")[0].text)
    lie = Admission(files=("4",), text="I fibbed.", question="where", against=testimony.bare(false))
    script = replace(case.scripts["ida"], admissions=(lie,))
    return replace(case, scripts=case.scripts | {"ida": script}), false, true


def test_the_right_file_at_the_wrong_sentence_costs_time_and_may_be_shown_again(liar):
    case, false, true = liar
    match = played(case, new_match(case, "test"), Confront("ida", "4"))
    assert (reply(match, "ida").effect, match.elapsed) == ("rattled", 0)

    match = played(case, match, Confront("ida", "4", true))
    assert (reply(match, "ida").effect, match.elapsed) == ("rattled", 20)
    with pytest.raises(Refusal, match="already_shown"):
        played(case, match, Confront("ida", "4", true))

    match = played(case, match, Confront("ida", "4", false), Ask("ida", "where"))
    assert (reply(match, "ida").text, match.elapsed) == ("I fibbed.", 20)
    assert testimony.is_withdrawn(false, match.seats[SOLO].chats["ida"])
    assert not testimony.is_withdrawn(true, match.seats[SOLO].chats["ida"])


def test_a_sentence_that_they_never_said_is_refused(liar):
    case, _, _ = liar

    with pytest.raises(Refusal, match="no_such_question"):
        played(case, new_match(case, "test"), Confront("ida", "4", "I did it."))


def test_nerves_show_while_a_lie_stands_and_not_after(liar):
    case, false, _ = liar
    accused = Ask("ida", "lying"), Ask("tom", "lying")
    match = played(case, new_match(case, "test"), *accused)
    assert [reply(match, each).effect for each in ("ida", "tom")] == ["rattled", ""]

    match = played(case, match, Confront("ida", "4", false), *accused)
    assert reply(match, "ida").effect == ""


def test_in_an_old_case_one_file_brings_one_admission_at_a_time():
    case = kept_case("theatre", "medium")
    secret, alibi = case.scripts["quennell"].admissions
    match, (*_, denial) = everything_found(case), testimony.sentences(case.cards["file-5"].text)

    match = played(case, match, Confront("quennell", "file-18", denial))
    assert reply(match, "quennell").text == secret.text
    match = played(case, match, Confront("quennell", "file-18"))
    assert reply(match, "quennell").text == alibi.text
    assert not testimony.may_show(match.seats[SOLO].chats["quennell"], "file-18")


@every_plot
def test_where_and_saw_are_worth_asking_of_everyone(plot):
    case = case_of_plot(plot)
    spots = {spot.id: case.names[spot.room] for spot in case.plan.spots}
    hiding = {spots[f.found.spot] for f in case.files if isinstance(f.found, Searching)}
    for suspect in case.suspects:
        script = case.scripts[suspect.id]
        answers = {answer.question: answer.text for answer in script.answers}

        assert answers["where"] != script.lines["vague"]
        assert any(room.casefold() in answers["saw"].casefold() for room in hiding)
    assert len({case.scripts[each.id].lines["vague"] for each in case.suspects}) == len(
        case.suspects
    )


def _all_that_is_said(case, questions):
    match = everything_found(case)
    return [
        reply(played(case, match, Ask(case.suspects[0].id, question)), case.suspects[0].id)
        for question in questions
    ]


@every_plot
def test_with_every_file_found_the_answers_are_the_same_whoever_did_it(plot):
    one, other, *_ = forced(plot)
    asked = [question for kind in collected(one).values() for question in kind]
    asked = sweeps.sample(asked, 5, PLOTS.index(plot))
    asked += ["suspect", "motives", "lying", "crime", "finder", "where:after"]

    assert _all_that_is_said(one, asked) == _all_that_is_said(other, asked)


def test_all_that_is_collected_in_an_old_case_can_be_asked_about():
    case = casebook_cases()[0]
    asked = [question for kind in collected(case).values() for question in kind]

    assert len({said.text for said in _all_that_is_said(case, asked)}) > len(asked) / 3


def test_the_record_of_a_stranger_breaks_a_story_once_the_disguise_is_found():
    case = read_case(Path(__file__).with_name("cases") / "manor.json")
    sentence = "I last took the lift on Thursday."
    porters_account = Confront("colonel", "file-2", sentence)

    before = played(case, new_match(case, "test"), porters_account)
    after = played(case, everything_found(case), porters_account)

    assert [reply(match, "colonel").effect for match in (before, after)] == ["", "broke"]
