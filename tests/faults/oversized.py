"""For each limit, a file that passes it: just, or by as much as the limit on size allows."""

import json

import msgpack

from game.storage import limits
from game.storage.case_files import to_json
from tests.support.example_inquiry import example_inquiry
from tests.support.mutation import sealed
from tests.support.whodunnit_case import whodunnit

_SPAN = {"start": 0, "end": 1}
_EVENING = {"scene": "", "moment": 0, "stays": [], "tricks": []}
# Where each thing that is counted goes, and the least that one can be. None copies the first.
_COUNTED = {
    "characters": (["characters"], None),
    "files": (["files"], {"id": "x", "title": "", "kind": "log", "author": None, "text": ""}),
    "exhibits": (["exhibits"], {"id": "x", "text": ""}),
    "rooms": (["plan", "rooms"], "x"),
    "spots": (["plan", "spots"], None),
    "claims": (["plot", "claims"], {"type": "after", "time": 1}),
    "links": (["solution", "links"], {"source": "", "label": "", "target": ""}),
    "doors": (["plan", "doors"], ["x", "y"]),
    "handbook rules": (["handbook"], {"section": "", "title": "", "text": ""}),
    "rumours": (["rumours"], {"suspect": "", "source": "", "text": "", "refuted_by": ""}),
    "stays": (["evening", "stays"], {"person": "", "room": "", **_SPAN}),
    "incidents": (["evening", "incidents"], {"kind": "loan", **_SPAN}),
    "scripted lines": (["scripts", "nora", "shrugs"], "x"),
    "parts of pictures": (["plot", "picture"], {"drawing": "crate"}),
}


def case_files(far):
    """Yields a name, the file, and what its refusal must say."""

    def count(what, item):
        room = limits.LARGEST_FILE - 100_000
        return room // (len(json.dumps(item)) + 2) if far else limits.MOST[what] + 1

    for what, most in limits.MOST.items():
        case = _case() | {"evening": dict(_EVENING)}
        if what == "names":
            case["names"] = {f"{number:06}": "x" for number in range(count(what, "x" * 12))}
        else:
            (*way, last), item = _COUNTED[what]
            holder = case
            for key in way:
                holder = holder[key]
            item = item or holder[last][0]
            holder[last] = [item] * count(what, item)
        yield what, _json(case), f"{what}, and the limit is {most:,}"

    crowd, people = whodunnit(), 30_000 if far else 30
    crowd["characters"] += [{"name": f"P{n}", "role": "Suspect"} for n in range(people)]
    crowd["caseFiles"] += [{"title": "", "content": "", "kind": "Notes"}] * people
    yield "Whodunnit crowd", _json(crowd), "characters, and the limit is 24"

    plot, depth = _case()["plot"], 10**6 if far else limits.DEEPEST_NESTING + 1
    for name, change, words in (
        ("text", {"text": "é" * (600_000 if far else limits.LONGEST_TEXT + 1)}, "over 20,000"),
        ("title", {"title": "x" * (limits.LONGEST_TITLE + 1)}, "over 1,000"),
        ("number", {"year": 2**63}, r"plot.year` is not a number within"),
    ):
        yield name, _json(_case() | {"plot": plot | change}), words
    yield "nesting", b"[" * depth + b"]" * depth, "nested more than 24 deep"
    yield "size", b" " * (limits.LARGEST_FILE * (20 if far else 1) + 1), "the limit is 4 MiB"


def slow_to_mend():
    """As many as fit of whatever takes longest to put into its proper spelling."""
    counted = "claims, and the limit is 1,000"
    for name, claim, words in (
        ("empty claims", lambda n: {}, "missing"),
        ("claims in capitals", lambda n: {"TYPE": "AFTER", "TIME": 1}, counted),
        ("written times", lambda n: {"type": "after", "time": f"9.{n % 60:02}pm"}, counted),
        ("unknown keys", lambda n: {"type": "after", "time": 1, **_unknown(n)}, "unknown field"),
    ):
        room = (limits.LARGEST_FILE - 100_000) // (len(_tight(claim(30_000))) + 1)
        case = _case()
        case["plot"]["claims"] = [claim(number) for number in range(room)]
        yield name, _tight(case), words


def _unknown(number):
    return {f"{number:x}{letter}": 1 for letter in "ghijklmnopqrstuvwxyz"}


def _tight(data):
    return json.dumps(data, separators=(",", ":")).encode()


def saves(far):
    yield "save size", b"\0" * (limits.LARGEST_SAVE * (5 if far else 1) + 1), "the limit is 16 MiB"
    values = limits.LARGEST_SAVE - 1000 if far else limits.MOST_SAVED_VALUES
    for name, value in (("lists", []), ("nothings", None)):
        yield (
            f"save of {name}",
            sealed({"header": {}, "body": [value] * values}),
            f"{limits.MOST_SAVED_VALUES:,} values",
        )
    deep = msgpack.unpackb(b"\x91" * (400 if far else 25) + b"\x90")
    yield "save nesting", sealed({"header": {}, "body": deep}), "nested more than 24 deep"


def _case():
    return json.loads(to_json(example_inquiry()))


def _json(data):
    return json.dumps(data).encode()
