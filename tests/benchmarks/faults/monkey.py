"""A long romp over every screen: python -m tests.benchmarks.faults.monkey [EVENTS [LEDGER]]

Each romp starts at the screen that has had the fewest events. LEDGER is a JSON file of the counts
so far: a run adds EVENTS to it, going on from its last seed. A romp that goes wrong is printed
with the arguments that repeat it, `--again LEG PLACE SEED`. Exits 1 after one, or if a screen has
never been reached.
"""

import gc
import json
import logging
import os
import sys
import threading
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.net.dialling import NetError
from game.ui.gfx import surface_cache
from tests.scenes.live_legs import LIVE_LEGS
from tests.scenes.monkey import Tally, first_sights, romp
from tests.scenes.tour import LEGS
from tests.support.remembered import examining_once, remembering
from tests.support.shared import sharing
from tests.voice.server import Server

_LONGEST_ROMP = 2500
_SETTING_OUT = 400  # What the way to a screen costs, in events.
_LEGS = {leg.__name__: leg for leg in (*LEGS, *LIVE_LEGS)}


class Ledger:
    def __init__(self, path):
        self._path = path and Path(path)
        kept = json.loads(self._path.read_text()) if path and self._path.exists() else {}
        self.counts = defaultdict(Counter, {name: Counter(each) for name, each in kept.items()})

    def add(self, tally, start, **totals):
        for name, counted in {**vars(tally), "starts": [start], "totals": totals}.items():
            self.counts[name].update(counted)
        if self._path:
            self._path.write_text(json.dumps(self.counts, indent=1))

    def neediest(self, starts):
        sent, tried = self.counts["screens"], self.counts["starts"]
        return min(starts, key=lambda start: sent[start] + tried[start] * _SETTING_OUT)

    def report(self):
        sent, kinds, presses, totals = map(
            self.counts.get, ("screens", "kinds", "presses", "totals")
        )
        painted = self.counts["painted"]
        events, on_controls = sent.total(), presses.total() - presses[""]
        print(dict(sent.most_common()))
        print(", ".join(f"{kind} {count / events:.2%}" for kind, count in kinds.most_common()))
        print(f"{on_controls} of {presses.total()} presses on {len(presses) - 1} kinds of control")
        print(
            f"{painted.total()} frames painted, at least {min(painted[s] for s in sent)} a screen"
        )
        print(f"{events} events to {len(sent)} screens in {totals['romps']} romps")
        print(f"{totals['seconds']:.0f} CPU s, {events / totals['seconds']:.0f} events a second")
        print(f"{totals['faults']} faults")


class _Complaints(logging.Handler):
    """What goes wrong where no one is waiting for it: on a thread, or in the server."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.heard = []
        logging.getLogger().addHandler(self)
        threading.excepthook = sys.unraisablehook = self._raised

    def emit(self, record):
        self.heard.append(self.format(record))

    def _raised(self, raised):
        self.heard.append("".join(traceback.format_exception(raised.exc_value)))


def _starts(address):
    """For each screen, its places on the tour. A leg with a real server counts as a screen too."""
    starts = defaultdict(list)
    for name, leg in _LEGS.items():
        with TemporaryDirectory() as folder:
            for screen, place in first_sights(leg, Path(folder), address).items():
                starts[name if leg in LIVE_LEGS else screen].append((name, place))
    return starts


def _try(leg, place, seed, address, complaints):
    """Returns what was sent, and whether anything went wrong."""
    tally = Tally()
    with TemporaryDirectory() as folder:
        try:
            romp(_LEGS[leg], place, Path(folder), address, seed, _LONGEST_ROMP, tally)
        except Exception:
            complaints.heard.append(traceback.format_exc())
    gc.collect()
    gc.freeze()  # All that is left is remembered for good, and slow to go through.
    heard, complaints.heard = complaints.heard, []
    if heard:
        told = f"--again {leg} {place} {seed}, after {tally.screens.total()} events:"
        print(told, *heard, sep="\n", flush=True)
    return tally, bool(heard)


def _processor_seconds():
    """With the solver's processes."""
    return sum(os.times()[:4])


@contextmanager
def _setting():
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or a request to stop would only close one game.
    gc.set_threshold(200_000)
    with (
        patch("game.net.client.dial", side_effect=NetError("unreachable")),  # Between romps.
        patch.object(surface_cache, "_LEAST_WINDOW", 30_000_000),  # Room for every skin's pictures.
        patch("game.app.apply_settings._forget_pictures"),  # Each romp has another look.
        Server() as server,
        sharing(),
        remembering(),
        examining_once(),
    ):
        yield server.address, _Complaints()


def again(leg, place, seed):
    with _setting() as setting:
        tally, failed = _try(leg, int(place), int(seed), *setting)
    print(dict(tally.screens))
    return failed


def main(events=1_000_000, path=None):
    ledger = Ledger(path)
    sent, totals = ledger.counts["screens"], ledger.counts["totals"]
    enough, faults = sent.total() + int(events), totals["faults"]
    with _setting() as (address, complaints):
        starts = _starts(address)
        while sent.total() < enough:
            start, seed, began = ledger.neediest(starts), totals["romps"], _processor_seconds()
            tally, failed = _try(*Random(seed).choice(starts[start]), seed, address, complaints)
            ledger.add(tally, start, romps=1, faults=failed, seconds=_processor_seconds() - began)
    ledger.report()
    print("Never reached:", unreached := sorted(starts.keys() - sent.keys() - _LEGS.keys()))
    return totals["faults"] > faults or bool(unreached)


if __name__ == "__main__":
    sys.exit(again(*sys.argv[2:]) if sys.argv[1:2] == ["--again"] else main(*sys.argv[1:]))
