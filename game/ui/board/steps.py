"""Long work is written as a generator that yields now and then, so it can be spread over frames."""

from collections.abc import Callable, Iterator

Steps = Iterator[None]
Late = Callable[[], bool]


def never() -> bool:
    return False


def run(steps: Steps, late: Late = never) -> bool:
    """Take steps until it is `late`. Returns whether they have come to an end."""
    return not any(late() for _ in steps)
