"""Files as they are being written, before they have ids."""

from dataclasses import dataclass, field

from game.generator.casting import Suspect
from game.model.case import FileKind
from game.model.claims import Claim


@dataclass(frozen=True)
class InRoom:
    room: str


@dataclass(frozen=True)
class Untaken:
    """An interview that the player has to ask for."""


@dataclass(frozen=True)
class Lead:
    """It comes with a suspect's changed statement. They may ask for it, with a `remark`."""

    suspect: Suspect
    remark: str = ""


@dataclass(frozen=True)
class Provoked:
    """A changed statement. `caves` is its new whereabouts; `replies` answer one page each."""

    by: tuple["Page", ...]
    caves: str
    replies: dict["Page", str]


@dataclass(eq=False)
class Page:
    """`times` is how it gives a time. Unless it is `hidden`, it starts on the board."""

    title: str
    kind: FileKind
    times: str
    author: str | None = None
    lines: list[str] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    joint: str = " "
    hidden: InRoom | Untaken | Lead | Provoked | None = None

    def add(self, line: str, *claims: Claim) -> None:
        self.lines.append(line)
        self.claims += claims


@dataclass(frozen=True)
class Entry:
    """A line of the watcher's round."""

    time: int
    text: str
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class Lie:
    """A false stretch of an alibi, the pages that would make them own to it, and any hideaway."""

    start: int
    end: int
    pages: tuple[Page, ...]
    room: str | None = None
