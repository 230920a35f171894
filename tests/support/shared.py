"""Results that all the processes of one test run share, through a folder that lasts for the run."""

import os
import pickle
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

_FOLDER = "RED_STRING_TEST_RUN"


@contextmanager
def sharing():
    """For this process, and those that it starts."""
    with TemporaryDirectory() as folder:
        os.environ[_FOLDER] = folder  # `patch.dict` would also undo what SlipCover sets meanwhile.
        yield
        del os.environ[_FOLDER]


def shared(key, make):
    """What `make` returns, from whichever process first asked with this key."""
    if _FOLDER not in os.environ:
        return make()
    path = Path(os.environ[_FOLDER], sha256(repr(key).encode()).hexdigest())
    with FileLock(path.with_suffix(".lock")):
        if path.exists():
            return pickle.loads(path.read_bytes())
        made = make()
        path.write_bytes(pickle.dumps(made))
        return made


@contextmanager
def first_alone(name):
    """The other processes wait here until the first has gone through."""
    done = Path(os.environ[_FOLDER], name)
    with FileLock(done.with_suffix(".lock")) as lock:
        if done.exists():
            lock.release()
        yield
        done.touch()
