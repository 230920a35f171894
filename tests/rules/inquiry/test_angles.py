import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.assets import wording
from game.language.en import ENGLISH
from game.model.match import SOLO
from game.rules import play
from game.rules.inquiry.actions import scripted_answer
from game.rules.inquiry.knowledge import in_context
from game.rules.inquiry.questions import angle_of, worded
from game.rules.inquiry.testimony import sentences
from game.rules.inquiry.typed_questions import understand
from game.rules.moves import Ask
from game.session.questioning import question
from game.storage.case_files import read_case

CASE = read_case(Path(__file__).with_name("cases") / "manor.json")
ASKED = {
    "kin": "Are you related to Dorothea?",
    "pair": "Is there something between Dorothea and Denis?",
    "their_motive": "Why would the colonel do it?",
    "their_place": "Where was the nurse?",
    "their_guilt": "Could Denis have done it?",
    "their_word": "The nurse says the lift was safe",
    "reported": "The nurse says you were there",
    "their_affairs": "Can the colonel swim?",
    "their_job": "What does Denis do?",
    "informant": "Who told you about the nurse?",
    "our_talk": "What did you and Denis talk about?",
    "motive": "Did you have a motive?",
    "regard": "Did you hate him?",
    "victim_affairs": "Did he snore?",
    "shielding": "Who are you protecting?",
    "mistake": "Was it meant for somebody else?",
    "method": "How did the killer get in?",
    "noticed": "Did you notice the rope?",
    "would": "Would you climb a rope?",
    "have_done": "Have you polished the spoons?",
    "their_honesty": "Is Georgiana lying?",
    "tie": "How do you know Mrs Ibbotson?",
    "why_lie": "Why did you lie to me?",
    "nerves": "You seem nervous",
    "all_told": "Is that everything?",
    "witness": "Can anybody confirm that?",
    "company": "Were you alone?",
    "last_words": "What did you talk about?",
    "last_visitor": "Who was the last to see him?",
    "last_met": "When did you last see Sir Cuthbert?",
    "hours": "When did you arrive?",
    "recovery": "Will he recover?",
    "victim_life": "Did he have a family?",
    "who_knew": "Who knew about it?",
    "victim_doings": "What was he doing?",
    "found_when": "What time was the body found?",
    "manner": "Did he seem worried?",
    "will": "Who inherits?",
    "successor": "Who takes over now?",
    "acquaintance": "How long have you known him?",
    "victim_kin": "Are you related to the victim?",
    "quarrel": "Did you two ever argue?",
    "threat": "Was he blackmailing you?",
    "romance": "Were you having an affair?",
    "debts": "Are you in debt?",
    "feeling": "That must have made you angry",
    "crime_time": "What time did he die?",
    "news": "How did you find out?",
    "keys": "Who has a key?",
    "means": "Where would you get poison?",
    "trust": "Who do you trust?",
    "outsider": "Could it have been a stranger?",
    "accident": "Was it an accident?",
    "advice": "Where should I look?",
    "service": "How long have you worked here?",
    "contentment": "Do you like your job?",
    "pay": "How much do you earn?",
    "record": "Have you ever been arrested?",
    "name": "What is your name?",
    "age": "How old are you?",
    "home": "Where are you from?",
    "family": "Are you married?",
    "afraid": "Are you scared?",
    "lawyer": "Do you want a lawyer?",
    "search_me": "Empty your pockets",
    "stay": "Don't leave town",
    "plans": "What will you do now?",
    "health": "How are you?",
    "refreshment": "Would you like some tea?",
    "farewell": "Goodbye",
    "handed": "Are you left-handed?",
    "origin": "What happened to your forehead?",
    "lent": "Did you lend the scarf to anyone?",
    "been": "Have you been in the lift lobby?",
    "owns": "Do you own a hacksaw?",
    "whose": "Whose scarf is this?",
    "touched": "Did you touch the lift?",
    "worth": "What is the lift worth?",
    "time_of": "When was the funeral?",
    "place_of": "Where is the hacksaw kept?",
    "can": "Can you sew?",
    "habit": "Do you smoke?",
    "trait": "Are you good with ropes?",
    "likes": "Do you like peanuts?",
    "who": "Who built the lift?",
    "why": "Why was the lift so slow?",
    "unheard_of": "Know anything about Zanzibar?",
    "deed": "Did you oil the hinges?",
    "state": "Were you drunk?",
    "condition": "Are you religious?",
    "custom": "Do you knit?",
    "put": "If the lift had stopped, what then?",
    "personal": "Why were you late?",
}


def answer(person, *lines):
    return list(question(CASE, person, lines, None))[-1].answer


def every_angle():
    subjects = {"about": "about:nurse", "topic": "topic:the lift"}
    angles = ENGLISH.question_words.angles
    patterned = {f"{subjects.get(each.general, each.general)}/{each.name}" for each in angles}
    return sorted(patterned | {"topic:Why/put", "topic:Why/personal"})


def test_each_kind_of_question_is_told_from_the_rest():
    heard = {text: angle_of(understand(CASE, "butler", text) or "") for text in ASKED.values()}

    assert heard == {text: angle for angle, text in ASKED.items()}


def test_every_angle_has_words_and_no_words_are_spare():
    assert {angle_of(each) for each in every_angle()} == set(wording("angles"))
    assert all(worded(CASE, "butler", each) for each in every_angle())


@pytest.mark.parametrize(
    "asked", ["where/kin", "about:nobody/kin", "where/witness/witness", "/age"]
)
def test_an_angle_on_the_wrong_question_is_no_question(asked):
    assert worded(CASE, "butler", asked) is None


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["Are you related to Dorothea?"], "uncle"),
        (["How do you know Mrs Ibbotson?"], "triple wages"),
        (["What happened to your forehead?"], "a wasp"),
        (["Whose scarf is this?"], "Dorothea Foljambe"),
        (["Can you sew?"], "I sew"),
        (["Do you own a hacksaw?"], "hacksaw"),
        (["Who do you suspect?", "Why?"], "(?:opinion|feeling)"),
        (["What about the nurse?", "How do you know that?"], "One hears things"),
        (["What is your job?", "Go on"], "tell you again"),
    ],
)
def test_the_reply_has_the_fact_or_else_names_what_was_asked(lines, words):
    assert re.search(words, answer("butler", *lines))


def test_no_reply_turns_on_who_is_guilty_or_quotes_a_file_that_it_does_not_bring():
    other = next(each.id for each in CASE.suspects if each.id != CASE.solution.culprit)
    recast = replace(CASE, solution=replace(CASE.solution, culprit=other), evening=None)
    match = play.new_match(CASE, "angles")
    for person in (CASE.solution.culprit, other):
        for asked in every_angle():
            asked = asked.replace(person, "butler" if person == "nurse" else person)
            after, _ = play.apply(CASE, match, play.next_turn(match, SOLO, Ask(person, asked, "?")))
            said = after.seats[SOLO].chats[person][-1].text
            unfound = [file for file in CASE.files if file.id not in after.cards_of(SOLO)]

            assert said == scripted_answer(recast, match, SOLO, person, asked)
            assert not [s for f in unfound for s in sentences(f.text) if len(s) > 25 and s in said]


def test_a_question_of_motive_is_not_stonewalled():
    for person in (each.id for each in CASE.suspects):
        typed = answer(person, "Did you have a motive?")
        match = play.new_match(CASE, "angles")
        plain = scripted_answer(CASE, match, SOLO, person, "victim")
        is_told = any(plain in file.text for file in CASE.files)

        assert (
            plain in typed
            if is_told
            else re.search("trouble of my own|(?:front of|before) me", typed)
        )


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (["What about the nurse?", "Do you think she could poison someone?"], "about:nurse"),
        (["Tell me about the lift", "Did you ever touch it?"], "topic:the lift"),
        (["What about the nurse?", "Why were you late?"], "topic:Why were you late"),
    ],
)
def test_a_follow_up_keeps_to_whom_or_what_it_means(lines, wanted):
    assert list(question(CASE, "butler", lines, None))[-1].question == wanted


def test_what_they_are_asked_if_they_did_is_said_back_as_they_would_put_it():
    assert answer("butler", "Did you ever polish your boots?").startswith("Did I polish my boots?")


def test_a_quoted_sentence_brings_the_one_that_says_who_she_is():
    text = "It rained. Ida went out. She took the key.\nIt was late."

    assert in_context(CASE, text, "She took the key.") == "Ida went out. She took the key."
    assert in_context(CASE, text, "It was late.") == "It was late."


def test_company_in_a_room_is_not_denied_where_a_log_gives_it():
    assert "Colonel Polwhele" in answer("butler", "Who were you with in the music room?")
    assert "Colonel Polwhele" not in answer("butler", "Who were you with in the chapel?")
