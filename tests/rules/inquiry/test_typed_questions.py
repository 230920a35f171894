import re
import tomllib
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.generator.plots.catalogue import PLOTS
from game.model.claims import FoundAs, KeptBack
from game.model.match import SOLO
from game.rules import play
from game.rules.inquiry.actions import scripted_answer
from game.rules.inquiry.invitations import invited
from game.rules.inquiry.questions import general_of, worded
from game.rules.inquiry.testimony import sentences
from game.rules.inquiry.typed_questions import nearest, understand
from game.rules.moves import Ask
from game.scenes.guide.course import first_case
from game.session.questioning import question
from game.storage.case_files import read_case
from tests.rules.inquiry.test_confronting import everything_found
from tests.support.cases import case_of_plot, kept_case
from tests.support.example_case import example_case


def meant(case, person, text, chat=()):
    return general_of(understand(case, person, text, chat) or "none")


def kind_of(question, text):
    """The tuning set knows only the five questions and the other suspects."""
    if question.startswith("where:") or (question.startswith("topic:") and "office" in text):
        return "where"
    return "none" if question == "small_talk" else question


def test_five_typed_questions_in_six_reach_the_right_one():
    labelled = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))
    asked = [(text, label) for label, texts in labelled.items() for text in texts]

    missed = [t for t, label in asked if kind_of(meant(example_case(), "tom", t), t) != label]

    assert len(missed) <= len(asked) / 6


def test_of_a_hundred_questions_in_conversation_few_go_astray():
    talks = tomllib.loads(Path(__file__).with_name("conversations.toml").read_text("utf-8"))
    heard = []
    for talk in talks["talk"]:
        case = kept(talk["case"])
        lines, wanted = zip(*talk["questions"], strict=True)
        heard += zip(said(case, talk["person"], *lines), wanted, strict=True)

    astray = [
        got.question for got, wanted in heard if not re.search(wanted, got.question or "none")
    ]

    assert len(heard) == 100
    assert len(astray) <= 15
    assert len([each for each in astray if each]) <= 3


def said(case, person, *lines):
    return list(question(case, person, lines, None))


@given(st.text(st.characters(codec=None), max_size=60))
def test_any_text_gives_a_question_that_can_be_put_or_else_two_to_choose_from(text):
    case = example_case()
    understood = understand(case, "tom", text)

    offered = [understood] if understood else nearest(case, "tom", text)

    assert len(set(offered)) == (1 if understood else 2)
    assert all(worded(case, "tom", each) for each in offered)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("your lying", "lying"),
        ("what are you hiding", "lying"),
        ("who do u think did it", "suspect"),
        ("who killed desmond", "suspect"),
        ("who gets the money now", "motives/will"),
        ("who found the body", "finder"),
        ("tell me about the band room", "topic:the band room"),
        ("relax, nobody thinks you did it", "small_talk"),
        ("what about marlowr", "about:ida"),
        ("what about nelix", "about:felix"),
        ("what about ifa", "about:ida"),
    ],
)
def test_questions_that_used_to_go_astray(text, wanted):
    assert understand(example_case(), "tom", text) == wanted


def test_whereabouts_follow_on_from_the_last_answer():
    lines = "where were you at 8.30", "and after that?", "at 10?"

    first, second, third = said(kept_case("theatre", "medium"), "quennell", *lines)

    assert "lamp room" in first.answer and "lobby" not in first.answer
    assert "lobby" in second.answer and "lamp room" not in second.answer
    assert (third.question, third.answer[:12]) == ("where", "Ten o’clock?")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tell me about the boiler room", "I have had no business in the boiler room today"),
        ("tell me about the dove loft", "I must refer you to “Fire watch book”"),
        ("what about the zeppelin", "The zeppelin?"),
        ("do you have a birthmark", "A wine-coloured birthmark?"),
        ("who found the body", "we dug through and found her"),
        ("you are lying", "I stand by what I have said."),
    ],
)
def test_the_answer_is_what_they_know_of_it_or_that_they_know_nothing(text, words):
    (exchange,) = said(kept_case("theatre", "medium"), "quennell", text)

    assert words in exchange.answer


def test_a_shared_surname_means_the_other_one_or_else_a_choice():
    case = example_case()
    kin = {"ida": "Ida Orlov", "felix": "Felix Orlov"}
    people = tuple(replace(each, name=kin.get(each.id, each.name)) for each in case.characters)
    case = replace(case, characters=people)

    assert understand(case, "ida", "what about orlov") == "about:felix"
    assert understand(case, "tom", "what about mr orlov") == "about:felix"
    assert understand(case, "tom", "what about orlov") is None
    assert nearest(case, "tom", "what about orlov") == ["about:ida", "about:felix"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Did you sit on the cake?", "guilt"),
        ("did you like the cake", "topic:the cake"),
        ("did you sit", "topic:sit/deed"),
    ],
)
def test_a_charge_may_be_put_in_the_words_of_the_briefing(text, wanted):
    case = first_case()

    assert understand(case, case.suspects[0].id, text) == wanted


def test_a_word_on_a_card_is_not_taken_for_a_slip():
    case = example_case()
    cloaked = replace(case.characters[0], text="Wears a scarlet cloak.")
    case = replace(case, characters=(cloaked, *case.characters[1:]))

    assert understand(case, "tom", "Is the scarlet cloak yours?") == "topic:the scarlet cloak/owns"


@cache
def kept(name):
    return read_case(Path(__file__).with_name("cases") / f"{name}.json")


def talked(name, person, *lines):
    return said(kept(name), person, *lines)[-1]


@pytest.mark.parametrize(
    ("case", "person", "lines", "wanted"),
    [
        ("manor", "nurse", ["I am sorry for your loss. Were you close to Sir Cuthbert?"], "victim"),
        ("manor", "nurse", ["and the colonel?", "you dropped the lift on him"], "guilt"),
        ("manor", "nurse", ["why did you go to see Sir Cuthbert"], "where"),
        ("manor", "butler", ["how does the lift work"], "topic:the lift"),
        ("manor", "butler", ["who could get at the rope"], "topic:.*rope"),
        ("manor", "butler", ["the book says otherwise"], "lying"),
        ("manor", "dowager", ["where were you on Thursday"], "topic:Thursday"),
        ("liner", "pianist", ["what happened to your wife"], "topic:.*wife|None"),
        ("museum", "artist", ["did the school kids annoy you"], "(?!.*schools room).*"),
        ("museum", "artist", ["where were you at 8:45", "who else was there"], "where"),
    ],
)
def test_one_word_does_not_turn_a_question_into_another(case, person, lines, wanted):
    assert re.fullmatch(wanted, str(talked(case, person, *lines).question))


def test_asked_about_a_day_they_give_their_account_of_the_week():
    assert "since Wednesday" in talked("manor", "dowager", "where were you on Friday").answer
    assert "on Saturday" in talked("manor", "dowager", "what about Saturday").answer


ANSWERS = tomllib.loads(Path(__file__).with_name("answers.toml").read_text("utf-8"))


@pytest.mark.parametrize("kind", ANSWERS)
def test_the_reply_is_to_the_question_that_was_asked(kind):
    for speaker, lines, wanted in ANSWERS[kind]:
        answer = talked(*speaker.split(), *lines.split(" | ")).answer

        assert re.search(wanted, answer, re.DOTALL), f"{lines}: {answer}"


def test_a_room_that_could_be_either_of_two_is_not_guessed():
    case, text = kept("museum"), "Were you in the store?"

    assert understand(case, "finance", text) is None
    assert nearest(case, "finance", text) == ["topic:the bird store", "topic:the costume store"]


def test_each_of_two_questions_brings_its_file():
    case = kept("manor")
    typed = "What is your job, and where were you?"
    match = play.new_match(case, "test")
    ask = Ask("dowager", understand(case, "dowager", typed), typed)

    after, _ = play.apply(case, match, play.next_turn(match, SOLO, ask))

    assert set(case.words_of("dowager")) & (after.cards_of(SOLO) - match.cards_of(SOLO))


@pytest.mark.parametrize("asked", ["where\nnonsense", "where\n", "where\nsaw\nwork\nguilt"])
def test_questions_are_joined_only_if_all_are_questions_and_few(asked):
    assert worded(example_case(), "tom", asked) is None


def test_half_a_question_counts_as_not_understood():
    exchange = talked("manor", "nurse", "lift wood panels")

    assert exchange.question is None
    assert re.search("not sure|misunderstood", exchange.answer)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("You say you gave up on Wednesday, but the porter has you down for Thursday.", "Porter’s"),
        ("You were seen in the music room.", None),
        ("What about the soap works?", "Interview: Denis"),
    ],
)
def test_a_file_is_offered_only_if_the_player_cites_it_or_they_ask_to_see_it(typed, shown):
    case = kept("manor")
    match = play.new_match(case, "test")
    ask = Ask("american", understand(case, "american", typed), typed)
    match, _ = play.apply(case, match, play.next_turn(match, SOLO, ask))
    seat = match.seats[SOLO]

    move = invited(case.dossier(match.cards_of(SOLO)), "american", seat.chats["american"])

    assert case.title_of(move.file).startswith(shown) if shown else move is None
    if move:
        after, _ = play.apply(case, match, play.next_turn(match, SOLO, move))
        assert after.seats[SOLO].chats["american"][-1].effect in ("broke", "owned")


@pytest.mark.parametrize("plot", ["gallant_liar", "right_mistake"])
def test_nobody_quotes_what_was_kept_from_the_suspects(plot):
    case = case_of_plot(next(each for each in PLOTS if each.id == plot))
    sealed = [f for f in case.files if any(isinstance(x, KeptBack | FoundAs) for x in f.claims)]
    lines = [line for file in sealed for line in sentences(file.text)][-4:]
    match = everything_found(case)

    for person in case.talkers[:2]:
        for line in lines:
            typed = f"What about {line}"
            meant = understand(case, person, typed)
            assert line not in scripted_answer(case, match, SOLO, person, meant, typed)
    assert lines
