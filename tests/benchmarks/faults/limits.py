"""How long input that is far past each limit takes to be refused, and in how much memory.

python -m tests.benchmarks.faults.limits [GROUP...], on Linux. Cases and saves go through `check`,
from a cold start. The rest run in a fork of this process, whose memory counts too. A drawing is
not refused but left out or cut short, so its room is painted. The verdict is on processor time.
"""

import json
import os
import re
import resource
import subprocess
import sys
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from game.assets import CHECKOUT
from game.storage.case_files import to_json
from tests.faults import oversized
from tests.faults.drawings import SCRIPTS, case_with, show
from tests.faults.past_limits import READERS, REFUSALS
from tests.support.example_case import example_case

SECONDS, MEBIBYTES = 5, 1024
# A process starts with its parent's peak of memory, so a small one stands between.
_MEASURING = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:]);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
    "print(used.ru_utime + used.ru_stime, used.ru_maxrss >> 10)"
)


def tangled():
    """Within every count, but with more ways to cover an alibi than can be gone through."""
    case = json.loads(to_json(example_case()))
    suspects = [person["id"] for person in case["characters"] if person["role"] == "suspect"]
    for number in range(180):
        sightings = [
            {
                "type": "at",
                "who": {"type": "named", "person": person},
                "room": case["plan"]["rooms"][-1],
                "when": {"type": "span", "start": 1200 + number, "end": 1215 + number},
            }
            for person in suspects
        ]
        file = {"id": f"x{number}", "title": "Log", "kind": "log", "author": None, "text": ""}
        case["files"].append(file | {"claims": sightings})
    yield "proving", json.dumps(case).encode(), "too tangled"


def checked(folder):
    cases = chain(oversized.case_files(True), oversized.slow_to_mend(), tangled())
    for name, data, words in chain(cases, oversized.saves(True)):
        path = folder / ("file.msgpack" if name.startswith("save") else "file.json")
        path.write_bytes(data)
        check = [sys.executable, CHECKOUT / "main.py", "check", path]
        ran = subprocess.run(
            [sys.executable, "-c", _MEASURING, *check], capture_output=True, text=True
        )
        yield name, *map(float, ran.stdout.split()[-2:]), ran.stdout + ran.stderr, words


def drawings(_):
    for name, script in SCRIPTS.items():
        yield f"drawing: {name}", lambda s=script: show(case_with(s), (1280, 720)), "taken"
    pile = "top 50 -20 20; repeat 100 { repeat 9 { oval brass 0 0 90 90 } }"
    yield "drawing: a pile", lambda: show(case_with(pile, 12), (1280, 720)), "taken"


def forked(group, folder):
    for name, read, words in group(folder):
        (folder / "said").write_text("It was stopped.")
        if not (child := os.fork()):
            resource.setrlimit(resource.RLIMIT_CPU, (SECONDS + 1, SECONDS + 1))
            resource.setrlimit(resource.RLIMIT_DATA, (2 * MEBIBYTES << 20, 2 * MEBIBYTES << 20))
            try:
                read()
                said = "It was taken."
            except REFUSALS as refusal:
                said = f"Refused: {refusal}"
            except BaseException as error:
                said = f"Raised {error!r}"
            (folder / "said").write_text(said)
            os._exit(0)
        used, said = os.wait4(child, 0)[2], (folder / "said").read_text()
        expected = words if words == "taken" else f"(?s)^Refused: .*{words}"
        yield name, used.ru_utime + used.ru_stime, used.ru_maxrss >> 10, said, expected


def main(*wanted):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    groups = {group.__name__: partial(forked, group) for group in (*READERS, drawings)}
    groups["cases"], misses = checked, 0
    print(f"{'Limit':28} {'Seconds':>8} {'MiB':>5}")
    for group in wanted or groups:
        with TemporaryDirectory() as folder:
            for name, seconds, memory, said, words in groups[group](Path(folder)):
                held = re.search(words, said) and seconds < SECONDS and memory < MEBIBYTES
                misses += not held
                verdict = "" if held else f"MISSED: {said[:200]}"
                print(f"{name:28} {seconds:8.1f} {memory:5.0f} {verdict}", flush=True)
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
