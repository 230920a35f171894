"""Saved matches. Each has its own file, and the finished ones are the archive."""

import time
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from msgspec.structs import replace

from game.assets import CHECKOUT, INSTALLED
from game.model.case import Case, Difficulty
from game.model.data import Data
from game.model.match import Match, Outcome
from game.rules.score import score
from game.storage.errors import Unreadable
from game.storage.slot import Form, Slot, names_in

SAVE_FORMAT = 1


class Header(Data, frozen=True, kw_only=True):
    """Enough to list a match. `saved_at` is Unix time. Only a finished match has a `score`."""

    id: str
    title: str
    code: str
    theme: str
    difficulty: Difficulty
    saved_at: float
    elapsed: float
    length: float
    timed: bool
    replay: bool
    outcome: Outcome | None
    origin: str = ""
    score: int | None = None
    proved: bool = False


class Save(Data, frozen=True, kw_only=True):
    case: Case
    match: Match


_FORM = Form("match", SAVE_FORMAT, Header, Save)
MatchSlot = Slot[Header, Save]


@dataclass(frozen=True)
class Shelf:
    """Every match, newest first, and a sentence about each file that cannot be listed."""

    under_way: tuple[Header, ...]
    archive: tuple[Header, ...]
    problems: tuple[str, ...]


def default_folder() -> Path:
    if INSTALLED:
        return platformdirs.user_data_path("red-string", appauthor=False)
    return CHECKOUT / "saves"


def read_save(path: Path) -> Save:
    return _FORM.read(path)


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def slot(self, match_id: str) -> MatchSlot:
        return Slot(self.folder, match_id, _FORM)

    def shelf(self) -> Shelf:
        headers, problems = [], []
        for match_id in names_in(self.folder):
            try:
                # The file's name is what finds it again, even if the player has renamed it.
                headers.append(replace(self.slot(match_id).header(), id=match_id))
            except Unreadable as error:
                problems.append(str(error))
        headers.sort(key=lambda header: header.saved_at, reverse=True)
        return Shelf(
            under_way=tuple(header for header in headers if not header.outcome),
            archive=tuple(header for header in headers if header.outcome),
            problems=tuple(problems),
        )


def header_of(case: Case, match: Match) -> Header:
    earned = score(case, match) if match.outcome else None
    return Header(
        id=match.id,
        title=case.plot.title,
        code=case.code,
        theme=case.theme,
        difficulty=case.difficulty,
        saved_at=time.time(),
        elapsed=match.elapsed,
        length=match.length,
        timed=match.timed,
        replay=match.replay,
        outcome=match.outcome,
        origin=match.origin,
        score=earned.total if earned else None,
        proved=bool(earned and earned.proved),
    )
