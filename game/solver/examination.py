"""Proving a case against the clock.

Nothing can interrupt clingo while it grounds, so the work is done by a process that can be killed.
"""

import faulthandler
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from game.model.case import Case
from game.model.data import Data
from game.rules.leads import reachable
from game.solver import form
from game.solver.arguments import Sighting, derive
from game.solver.diagnosis import diagnose
from game.solver.faults import Fault, fault
from game.solver.program import Program
from game.solver.proof import Unsound, proven
from game.solver.records import window

_HOME = Path(__file__).resolve().parents[2]
_GRACE = 2.0


class Report(Data, frozen=True, kw_only=True):
    """`case` has its findings, if it is proven. Even then there may be files that nobody can find.

    A case that is well formed has its `window` of time, and the `sightings` that stand.
    """

    case: Case | None = None
    faults: tuple[Fault, ...] = ()
    window: tuple[int, int] | None = None
    sightings: tuple[Sighting, ...] = ()


def examine(case: Case) -> Report:
    try:
        sound = proven(case)
    except Unsound:
        sound = None
    dossier, faults = case.dossier(reachable(case)), tuple(diagnose(case))
    if form.faults(dossier):
        return Report(faults=faults)
    time, seen = window(dossier), derive(Program(dossier)).accepted
    return Report(case=sound, faults=faults, window=(time.start, time.stop), sightings=tuple(seen))


class Examination:
    """Starts at once, in the background. `report` is a future that never fails."""

    def __init__(self, case: Case, seconds: float) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        worker = ThreadPoolExecutor(1)
        self.report = worker.submit(self._run, case, seconds)
        worker.shutdown(wait=False)

    def stop(self) -> None:
        self._stopped = True
        if self._process:
            self._process.kill()

    def _run(self, case: Case, seconds: float) -> Report:
        command, pipe = [sys.executable, "-m", __spec__.name, str(seconds)], subprocess.PIPE
        try:
            process = subprocess.Popen(command, cwd=_HOME, stdin=pipe, stdout=pipe, stderr=pipe)
        except OSError as error:
            return Report(faults=(fault("broke", cause=error),))
        self._process = process
        if self._stopped:
            process.kill()
        try:
            answer, complaint = process.communicate(msgspec.msgpack.encode(case), seconds)
            return msgspec.msgpack.decode(answer, type=Report)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            return Report(faults=(fault("too_hard", seconds=seconds),))
        except msgspec.DecodeError:
            cause = complaint.decode(errors="replace").strip().rpartition("\n")[2]
            return Report(faults=(fault("broke", cause=cause or process.returncode),))


def proven_within(case: Case, seconds: float) -> Case:
    """As `proven`, with every reason in detail. Running out of time is one."""
    report = Examination(case, seconds).report.result()
    if report.case is None:
        raise Unsound(list(report.faults))
    return report.case


def _serve(seconds: float) -> None:
    # If the game has died, nobody is left to kill this process.
    faulthandler.dump_traceback_later(seconds + _GRACE, exit=True)
    case = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Case)
    sys.stdout.buffer.write(msgspec.msgpack.encode(examine(case)))


if __name__ == "__main__":
    _serve(float(sys.argv[1]))
