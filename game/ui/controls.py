"""What the player can point at or press. Drawing a screen lists its controls afresh."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

Action = Callable[[], object]


@dataclass(frozen=True)
class Control:
    """A name is an action, such as "undo", or an action and its object, such as "read:7".

    One with nothing to do still keeps the pointer from whatever is under it.
    """

    name: str
    box: FRect
    press: Action | None = None
    tip: str = ""
    wheel: Callable[[float], None] | None = None
    drag: Callable[[Vector2], None] | None = None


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
