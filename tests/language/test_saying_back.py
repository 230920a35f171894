import pytest

from game.language.en import ENGLISH


@pytest.mark.parametrize(
    ("typed", "echo"),
    [
        ("Did you look in as you passed?", "Did I look in as I passed?"),
        ("Who showed you the switch?", "Who showed me the switch?"),
        ("Did the dog bite you?", "Did the dog bite me?"),
        ("What was in the parcel you burned?", ""),
    ],
)
def test_a_question_is_said_back_in_good_grammar_or_not_at_all(typed, echo):
    assert ENGLISH.question_words.shape.echo(typed) == echo
