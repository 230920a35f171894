"""Reading what a server sent back. HTTP 200 is not yet success."""

import json
import re
from typing import Any

from game.model.text import clean
from game.voice.failure import failure

_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)
_BY_STATUS = {402: "no_credit", 403: "forbidden", 404: "wrong_path", 405: "wrong_path", 429: "busy"}
_BY_WORDS = {
    "no_credit": r"insufficient_quota|billing_hard_limit|credit balance",
    "too_much": r"context.(?:length|size|window)",
    "no_such_model": (
        r"model_not_found|(?:unknown|invalid|no such) model"
        r"|\bmodel\b.{0,120}(?:not found|not exist|retired|deprecated|decommissioned)"
    ),
}


def text_of(body: bytes, *, whole: bool = True) -> str:
    """The words of a chat completion. Unless it must be `whole`, they may stop short."""
    choice = _first_choice(body)
    message, ending = choice.get("message"), choice.get("finish_reason")
    if not isinstance(message, dict):
        raise failure("empty")
    if ending == "content_filter" or message.get("refusal"):
        raise failure("declined")
    text = clean(_THINKING.sub("", _joined(message.get("content")))).strip()
    if ending == "length" and (whole or not text):
        raise failure("cut_short")
    if not text:
        raise failure("empty")
    return text


def cause_of(status: int, body: str, *, keyed: bool) -> str:
    """Which failure an HTTP error stands for."""
    if status == 401:
        return "bad_key" if keyed else "no_key"
    if status < 400:
        return "moved"
    if status >= 500:
        return "server_error"
    named = (cause for cause, words in _BY_WORDS.items() if re.search(words, body[:2000], re.I))
    return next(named, _BY_STATUS.get(status, "rejected"))


def _first_choice(body: bytes) -> dict[str, Any]:
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        raise failure("web_page" if body.lstrip().startswith(b"<") else "garbled") from None
    match reply:
        case {"choices": [dict(choice), *_]}:
            return choice
        case {"error": error} if error:
            raise failure("error_reply")
        case {"choices": [] | None}:
            raise failure("empty")
    raise failure("garbled")


def _joined(content: object) -> str:
    match content:
        case str(text) | {"type": "text", "text": str(text)}:
            return text
        case list(parts):
            return "".join(_joined(part) for part in parts if not isinstance(part, list))
    return ""
