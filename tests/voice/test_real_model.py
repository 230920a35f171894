"""Against a real model on loopback; `.ci/model` starts one. Protocol, not quality."""

import os

import pytest

from game.assets import wording
from game.voice.conversation import converse
from game.voice.endpoint import Endpoint
from tests.support.example_inquiry import example_inquiry

ADDRESS = os.environ.get("RED_STRING_TEST_MODEL_URL", "")
pytestmark = pytest.mark.skipif(not ADDRESS, reason="RED_STRING_TEST_MODEL_URL is not set")


@pytest.fixture
def model(connect, monkeypatch):
    monkeypatch.setattr("game.voice.client.SPEECH_TOKENS", 80)  # It can ramble for minutes.
    return connect(Endpoint("smol", ADDRESS, ""), patience=240)


def test_the_connection(model):
    assert model.test().result()


def test_the_limit_on_tokens_is_kept_to(model):
    story = [{"role": "user", "content": "Tell me a long story."}]

    reply = model.complete(story, tokens=5, whole=False).result()

    assert reply.endswith("…") and len(reply.split()) <= 5


def test_an_alibi_keeps_its_facts_or_falls_back_on_the_script(model):
    dossier, alibi = example_inquiry().dossier({"9"}), "In the box office from 9.05 to 9.50."

    reply = converse(model, dossier, (), "tom", "Where were you?", "where", alibi).result()

    words = wording("voice")
    fallbacks = [*words["refused"].values(), words["failure"]["cut_short"]]
    assert reply.problem in fallbacks or "box office" in reply.voiced.lower().replace("-", " ")
