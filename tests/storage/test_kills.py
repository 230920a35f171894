"""tests/benchmarks/faults/kills.py kills each 200 times, and fills a real disk."""

import multiprocessing

import pytest

from tests import sweeps
from tests.faults.kills import PURSUITS, files_limited_to, kill, starve


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.parametrize("name", PURSUITS)
def test_work_that_is_killed_or_runs_out_of_disk_resumes_and_gets_on(name, tmp_path):
    pursuit = PURSUITS[name](tmp_path)

    losses = [*kill(pursuit, sweeps.size(2, 3), seed=1)]
    ((stopped, lost),) = starve(pursuit, files_limited_to, [20])

    assert stopped and pursuit.kept() > 0
    # How long a slow disk may take is for the benchmark: here, only one save may be missing.
    assert max(*losses, lost) <= 2 * pursuit.most_lost
