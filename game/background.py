"""Slow work that must not hold up the window."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# Each time that the window lets go of the interpreter, it waits this long to have it back.
_TURN_SECONDS = 0.001


def in_background(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
    """On a thread of its own, which the program waits for before it exits."""
    sys.setswitchinterval(_TURN_SECONDS)
    worker = ThreadPoolExecutor(1)
    done = worker.submit(work, *args, **kwargs)
    worker.shutdown(wait=False)
    return done
