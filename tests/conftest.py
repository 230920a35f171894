import gc
import pickle
import signal
from contextlib import ExitStack, nullcontext
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from game.assets import address_player_in
from game.rules.board import layout
from tests import sweeps
from tests.scenes.unpainted import painting
from tests.support.databases import database_url, engine, postgresql_url  # noqa: F401
from tests.support.example_case import example_case
from tests.support.shared import first_alone, sharing
from tests.support.table import Table

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")
# Or it parses each module imported so far for values to try, and a test's examples depend on which
# tests ran before it.
providers.is_local_module_file = lambda _: False


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="take every sweep whole, not a sample")


def pytest_configure(config):
    sweeps.whole = config.getoption("whole")
    config.addinivalue_line("markers", "painted: a test of screens that looks at their pixels")
    gc.set_threshold(50_000)
    # In the background or under nohup these are ignored, and would be by every program that a test
    # starts. A handler is not inherited.
    for number in (each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP")):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    if not hasattr(config, "workerinput"):
        run = ExitStack()
        run.enter_context(sharing())
        config.add_cleanup(run.close)


@pytest.fixture(autouse=True)
def _english_messages():
    yield
    address_player_in("en")


@pytest.fixture(autouse=True)
def _painting(request):
    with painting(_is_painted(request.node)):
        yield


def _is_painted(test):
    return not test.nodeid.startswith("tests/scenes/") or bool(test.get_closest_marker("painted"))


@pytest.fixture
def table():
    return Table(example_case())


@pytest.fixture(scope="session", autouse=True)
def _opening_boards():
    """A case's cards are laid out once. Tidy is left alone."""
    lay_out, boards = layout.opening_board, {}

    def opening_board(dossier, dealt=()):
        key = msgspec.msgpack.encode(dossier), frozenset(dealt)
        if key not in boards:
            boards[key] = pickle.dumps(lay_out(dossier, key[1]))
        return pickle.loads(boards[key])

    with patch.object(layout, "opening_board", opening_board):
        yield


@pytest.fixture(scope="module", autouse=True)
def _small_heap():
    """Collecting garbage need not walk all that pytest holds."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_collection(session):
    """In a fresh checkout, every worker would compile every module at the same time."""
    with first_alone("collected") if hasattr(session.config, "workerinput") else nullcontext():
        return (yield)


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left with one when the others have finished."""
    items.sort(key=lambda item: (item.path.name != "test_tour.py", _stage(item)))


def _stage(test):
    """Kept pictures are thrown away between a test that is not painted and one that is."""
    return 0 if test.get_closest_marker("painted") else 1 if _is_painted(test) else 2


def pytest_collection_finish():
    gc.freeze()
