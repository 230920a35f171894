"""Importing makes no garbage, but sets off one collection after another."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """The collector rests meanwhile, and afterwards passes over all that was made."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
