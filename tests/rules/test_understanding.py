import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.questions import questions
from game.rules.understanding import understand
from tests.example_case import example_case


def misses(name):
    labelled = tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    asked = [(text, label) for label, texts in labelled.items() for text in texts]
    heard = [
        (text, label, understand(example_case(), "tom", text) or "none") for text, label in asked
    ]
    return [row for row in heard if row[1] != row[2]], len(asked)


@pytest.mark.parametrize("name", ["questions_for_tuning.toml", "questions_held_out.toml"])
def test_four_typed_questions_in_five_reach_the_right_one(name):
    missed, asked = misses(name)

    assert len(missed) <= asked / 5


@given(st.text(st.characters(codec=None), max_size=60))
def test_any_text_gives_a_question_on_offer_or_none(text):
    assert understand(example_case(), "tom", text) in (None, *questions(example_case(), "tom"))
