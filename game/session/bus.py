"""The event bus. It announces what has happened, and carries no commands."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

E = TypeVar("E")


class Saved(Struct, frozen=True):
    pass


class SaveFailed(Struct, frozen=True):
    cause: str


class ViewpointChanged(Struct, frozen=True):
    """The window has moved its camera or changed its filters."""


class FileRaised(Struct, frozen=True):
    """A file is held up to someone. The confrontation follows after a beat."""


class Bus:
    def __init__(self) -> None:
        self._listeners: dict[type, list[Callable[[Any], object]]] = defaultdict(list)

    def listen(self, kind: type[E], listener: Callable[[E], object]) -> None:
        self._listeners[kind].append(listener)

    def announce(self, event: object) -> None:
        for listener in tuple(self._listeners[type(event)]):
            listener(event)
