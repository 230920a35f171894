"""What the player can point at or press. Drawing a screen lists its controls afresh."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect, Vector2

Action = Callable[[], object]


@dataclass(slots=True)  # Not frozen, which would make each take five times as long to build.
class Control:
    """A name is an action, such as "undo", or an action and its object, such as "read:7".

    One with nothing to do still keeps the pointer from whatever is under it.
    The keyboard can reach one that has a `press` or a `key`. While it is there, `key` is asked
    first about every key, and says whether it used it. `reached` is called as it arrives.
    `grab` and `drop` hear the left button go down on it and come up again, wherever that is.
    One with `typed` is a box to write in: with the focus, it gets all but Tab, Esc and shortcuts.
    """

    name: str
    box: FRect
    press: Action | None = None
    tip: str = ""
    wheel: Callable[[float], None] | None = None
    drag: Callable[[Vector2], None] | None = None
    key: Callable[[str], bool] | None = None
    reached: Action | None = None
    ringed: bool = True
    grab: Callable[[Vector2], None] | None = None
    drop: Callable[[Vector2], None] | None = None
    cursor: int | None = None
    typed: Callable[[str], None] | None = None
    double_click: Action | None = None
    tip_beside: bool = False  # For one of a column, whose tooltip would hide the next.


class Scrollable(Protocol):
    """Something that scrolls."""

    def reveal(self, box: FRect) -> FRect:
        """Scroll a box into view, and return where it then is."""

    def key(self, chord: str) -> bool:
        """Returns whether the key is one that scrolls it."""


@dataclass(slots=True)
class Stop:
    """A control that the keyboard can reach, the part of it in view, and the pages it is on."""

    control: Control
    shown: FRect
    pages: tuple[Scrollable, ...]

    def reveal(self) -> None:
        box = self.control.box
        for page in reversed(self.pages):
            box = page.reveal(box)


@dataclass(frozen=True)
class Press:
    """A mouse button going down where there is no control."""

    at: Vector2
    button: int
    shift: bool
    command: bool
    double: bool


def control_at(controls: list[Control], point: Vector2) -> Control | None:
    return next((c for c in reversed(controls) if c.box.collidepoint(point)), None)
