"""What a connection has to tell the window, in the order that it happened."""

from dataclasses import dataclass

from game.net.messages import Declined, Lobby, Pointer, Problem
from game.rules.table.events import TableEvent
from game.rules.table.seen import TableView


@dataclass(frozen=True)
class Online:
    """The line is open, for the first time or again. A `voiced` server has a language model."""

    voiced: bool = False


@dataclass(frozen=True)
class Offline:
    """Unless it is `final`, the connection is trying to get back, and keeps unanswered moves."""

    problem: Problem
    final: bool


@dataclass(frozen=True)
class Seen:
    """The latest view, which shows the effect of the seat's own moves that are `accepted`.

    A whole view comes with the ids of the seat's latest turns that were `passed_over`.
    """

    view: TableView
    events: tuple[TableEvent, ...] = ()
    accepted: tuple[int, ...] = ()
    passed_over: tuple[int, ...] = ()


News = Online | Offline | Lobby | Seen | Declined | Pointer
