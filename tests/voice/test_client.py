import gzip
import socket
import subprocess
import sys

import pytest

from game.assets import CHECKOUT
from game.voice.client import VoiceFailure
from game.voice.endpoint import Endpoint
from tests.voice.server import (
    KEY,
    PATIENCE,
    Server,
    breaks_off,
    drips,
    fails,
    floods,
    hangs,
    hangs_up,
    says,
    sends,
)

HELLO = [{"role": "user", "content": "Hello"}]
STREAM = b'data: {"choices": [{"delta": {"content": "I was"}}]}\n\n'
FAILURES = {
    "a wrong key": (fails(401, f"Incorrect API key provided: {KEY}"), "refused the key"),
    "no permission": (fails(403), "does not allow"),
    "a retired model": (fails(404, code="model_not_found"), "no model named “stand-in”"),
    "a decommissioned model": (fails(400, "The model `x` has been decommissioned"), "retired"),
    "a wrong path": (sends(b"404 page not found", 404, "text/plain"), "ends in /v1"),
    "a rate limit": (fails(429, headers={"Retry-After": 120}), "limiting the rate"),
    "no credit": (fails(429, code="insufficient_quota"), "out of credit"),
    "a small context": (fails(400, "exceeds the available context size"), "too long"),
    "a bad request": (fails(400), "HTTP 400"),
    "a server error": (fails(503), "HTTP 503"),
    "an error under 200": (fails(200), "sent an error"),
    "a web page": (sends(b"<html>Sign in</html>", kind="text/html"), "web page"),
    "bad JSON": (sends(b'{"choices": ['), "not the JSON"),
    "deep JSON": (sends(b"[" * 100_000), "not the JSON"),
    "other JSON": (sends([1, 2]), "not the JSON"),
    "a stream with no chunks": (sends(b"", kind="text/event-stream"), "not the JSON"),
    "a stream that ends early": (sends(STREAM, kind="text/event-stream"), "not the JSON"),
    "compression": (sends(gzip.compress(b"{}"), headers={"Content-Encoding": "gzip"}), "JSON"),
    "no choices": (sends({"choices": []}), "empty"),
    "null choices": (sends({"choices": None}), "empty"),
    "no message": (sends({"choices": [{}]}), "empty"),
    "null content": (says(None), "empty"),
    "blank content": (says(" \u200b\x00\n"), "empty"),
    "a list with no text": (says([{"type": "image"}, 3]), "empty"),
    "only thoughts": (says("<think>Let me see"), "empty"),
    "tokens spent on reasoning": (says("", "length"), "ran out of tokens"),
    "half a sentence": (says("I was in the", "length"), "ran out of tokens"),
    "a filter": (says("", "content_filter"), "declined"),
    "a refusal": (says(None, refusal="No."), "declined"),
    "a body that breaks off": (breaks_off, "broke"),
    "a hang-up": (hangs_up, "broke"),
    "an endless reply": (floods(200), "too large"),
    "an endless error": (floods(500), "too large"),
    "the key sent back": (says(f"Your key is {KEY}."), "held the key"),
}


def problem(future):
    error = future.exception(PATIENCE)
    assert isinstance(error, VoiceFailure)
    return str(error)


@pytest.mark.parametrize(("reply", "cause"), FAILURES.values(), ids=FAILURES)
def test_a_failure_is_one_sentence_that_names_its_cause(server, client, reply, cause):
    server.replies = [reply]

    message = problem(client.complete(HELLO))

    assert cause in message
    assert message.endswith(".") and ". " not in message and KEY not in message
    assert len(server.requests) == 1


def test_a_request_carries_the_model_the_key_and_a_limit(server, client):
    assert client.complete(HELLO).result(PATIENCE) == "Good evening."

    (request,) = server.requests
    assert request.path == "/v1/chat/completions"
    assert request.headers["authorization"] == f"Bearer {KEY}"
    assert request.body == {"model": "stand-in", "messages": HELLO, "max_completion_tokens": 2000}


@pytest.mark.parametrize(
    "content",
    [
        [{"type": "text", "text": "Good "}, {"type": "text", "text": "evening."}],
        "<think>Be polite.</think>\nGood evening.",
        "Good\x00 eve\ud800ning.\u200b",
    ],
    ids=["parts", "thoughts", "undrawable"],
)
def test_an_unusual_reply_becomes_clean_text(server, client, content):
    server.replies = [says(content)]

    assert client.complete(HELLO).result(PATIENCE) == "Good evening."


def test_a_schema_is_asked_for(server, client):
    client.complete(HELLO, schema={"type": "object"}).result(PATIENCE)

    assert server.requests[0].body["response_format"]["json_schema"]["schema"] == {"type": "object"}


def test_an_older_server_is_given_the_limit_by_its_older_name(server, client):
    server.replies = [fails(400, "Unknown field: max_completion_tokens"), says("Yes.")]

    assert [client.complete(HELLO).result(PATIENCE) for _ in range(2)] == ["Yes.", "Yes."]
    assert ["max_tokens" in request.body for request in server.requests] == [False, True, True]


def test_a_redirect_is_not_followed(server, client):
    with Server() as elsewhere:
        server.replies = [fails(307, headers={"Location": f"{elsewhere.address}/chat/completions"})]

        assert "redirects" in problem(client.complete(HELLO))
        assert not elsewhere.requests


def test_a_server_that_is_not_running(connect):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        client = connect(Endpoint("m", f"http://127.0.0.1:{unheard.getsockname()[1]}/v1", ""))

        assert "Could not connect" in problem(client.test())


def test_https_to_a_server_that_has_none(server, connect):
    client = connect(Endpoint("m", server.address.replace("http", "https"), ""), deadline=5)

    assert "secure" in problem(client.test())


@pytest.mark.parametrize("form", ["", "{}", "ftp://{}", "http://", "http://{}x", "http://[{}"])
def test_what_is_no_web_address(server, connect, form):
    client = connect(Endpoint("m", form.format(f"127.0.0.1:{server.server_port}"), KEY))

    assert "must be a web address" in problem(client.test())


def test_an_address_with_a_password_is_not_used(server, connect):
    client = connect(Endpoint("m", server.address.replace("//", "//me:hunter2@"), ""))

    assert "must not hold a password" in problem(client.test())
    assert not server.requests


@pytest.mark.parametrize("key", ["", f"{KEY} ", f"{KEY}\n"])
def test_a_key_may_be_empty_or_have_a_trailing_space(server, connect, key):
    assert "Connected: stand-in" in connect(server.endpoint(key=key)).test().result(PATIENCE)
    assert server.requests[0].headers["authorization"] == f"Bearer {key.strip() or 'none'}"


@pytest.mark.parametrize("key", ["sk-clé", "sk-a b", "sk-a\r\nHost: b"])
def test_a_key_that_cannot_be_sent(server, connect, key):
    assert "copied wrongly" in problem(connect(server.endpoint(key=key)).test())


def test_a_missing_key_is_told_from_a_wrong_one(server, connect):
    server.replies = [fails(401)]

    assert "needs a key" in problem(connect(server.endpoint(key="")).test())


def test_a_key_pasted_as_the_models_name_is_not_shown(server, connect):
    server.replies = [fails(404, code="model_not_found")]

    assert KEY not in problem(connect(server.endpoint(model=KEY)).test())


def test_the_connection_is_good_even_if_the_model_rambles(server, client):
    server.replies = [says("Ready, and furthermore", "length")]

    assert client.test().result(PATIENCE).startswith("Connected")


@pytest.mark.parametrize("stall", [hangs, drips])
def test_the_deadline_holds_and_the_client_lives_on(server, client, stall):
    server.replies = [says("One."), stall, says("Three.")]
    client.complete(HELLO).result(PATIENCE)

    assert "within 0.5 s" in problem(client.complete(HELLO, deadline=0.5))
    server.replies = [says("Three.")]
    assert client.complete(HELLO).result(PATIENCE) == "Three."


def test_cancelling_hangs_up(server, connect):
    server.replies = [hangs]
    future = connect(server.endpoint(), deadline=600).complete(HELLO)
    assert server.reached.wait(PATIENCE)

    assert future.cancel()
    assert server.hung_up.wait(PATIENCE)


def test_closing_cancels_what_is_under_way_and_refuses_more(server, client):
    server.replies = [hangs]
    client.complete(HELLO)
    assert server.reached.wait(PATIENCE)

    client.close()

    assert server.hung_up.wait(PATIENCE)
    assert "closed" in problem(client.complete(HELLO))


def test_openai_is_imported_late_and_off_the_callers_thread():
    script = """
import sys, threading
import game.voice.conversation, game.voice.endpoint
from tests.voice.server import Server
assert not {"openai", "keyring", "httpx2"} & set(sys.modules)
def hook(event, args):
    if event == "import" and args[0] == "openai":
        print(threading.current_thread() is threading.main_thread())
sys.addaudithook(hook)
with Server() as server:
    game.voice.client.Client(server.endpoint()).test().result()
"""
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=CHECKOUT, capture_output=True, text=True, timeout=60
    )

    assert (run.stdout.split(), run.stderr) == (["False"], "")
