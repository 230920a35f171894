"""Saved matches. Each has its own file, and the finished ones are the archive."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.assets import CHECKOUT, INSTALLED
from game.model.board import Viewpoint
from game.model.case import Case, Difficulty
from game.model.data import Data
from game.model.match import Match, Outcome
from game.storage import envelope
from game.storage.errors import Unreadable
from game.storage.safe_file import Form, Slot
from game.storage.upgrades import upgraded_save

SAVE_FORMAT = 2
_SUFFIX = ".msgpack"
_INDEX = Path("index", "archive.index")


class Header(Data, frozen=True, kw_only=True):
    """Enough to list a match. `saved_at` is Unix time. Only a finished match has a `score`.

    `proved` is of the player's board, and `unproven` of the case, which the solver never saw.
    """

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
    unproven: bool = False
    hints: int = 0


class Save(Data, frozen=True, kw_only=True):
    case: Case
    match: Match
    viewpoint: Viewpoint = Viewpoint()


_Stamp = tuple[int, int]  # When a file was written, and its size.
_Finished = dict[str, tuple[_Stamp, Header]]


class _Index(Data, frozen=True, kw_only=True):
    """The headers of finished matches, which never change, so that listing opens one file."""

    finished: _Finished


def _faults(save: Save) -> Iterable[str]:
    from game.storage.parsing.references import faults_of_match  # A list needs none of the rules.

    return faults_of_match(save.case, save.match, save.viewpoint)


_FORM = Form(
    "match",
    SAVE_FORMAT,
    Header,
    Save,
    faults=_faults,
    upgrade=upgraded_save,
    final=lambda header: bool(header.outcome),
)
MatchSlot = Slot[Header, Save]


class Shelf(Data, frozen=True):
    """Every match, newest first, and a sentence about each file that cannot be listed."""

    under_way: tuple[Header, ...]
    archive: tuple[Header, ...]
    problems: tuple[str, ...]


def default_folder() -> Path:
    if INSTALLED:
        import platformdirs

        return platformdirs.user_data_path("red-string", appauthor=False)
    return CHECKOUT / "saves"


def read_save(path: Path) -> Save:
    return _FORM.read(path)


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def slot(self, match_id: str) -> MatchSlot:
        return Slot(self.folder, match_id, _FORM, lambda: match_id in self._read_index())

    def shelf(self) -> Shelf:
        headers, problems = self._headers()
        listed = [header for header in headers if not is_playtest(header.origin)]
        listed.sort(key=lambda header: header.saved_at, reverse=True)
        return Shelf(
            under_way=tuple(header for header in listed if not header.outcome),
            archive=tuple(header for header in listed if header.outcome),
            problems=tuple(problems),
        )

    def _headers(self) -> tuple[list[Header], list[str]]:
        stamps, known = _stamps(self.folder), self._read_index()
        headers, problems, finished = [], [], {}
        for match_id in sorted(stamps.keys() | _files(self.folder / "previous").keys()):
            stamp = stamps.get(match_id)
            indexed, header = known.get(match_id, (None, None))
            try:
                if header is None or indexed != stamp:
                    # The file's name is what finds it again, even if the player has renamed it.
                    header = replace(self.slot(match_id).header(), id=match_id)
            except Unreadable as error:
                problems.append(str(error))
                if header is None:
                    continue
                stamp = indexed  # The result stands, though its file is lost.
            headers.append(header)
            if header.outcome and stamp and match_id.isprintable():  # msgpack holds only text.
                finished[match_id] = (stamp, header)
        if finished != known:
            self._write_index(finished)
        return headers, problems

    def _read_index(self) -> _Finished:
        try:
            return envelope.read_body(self.folder / _INDEX, SAVE_FORMAT, _Index).finished
        except Unreadable:
            return {}

    def _write_index(self, finished: _Finished) -> None:
        """A write that fails or is cut short costs only time: the index is then made afresh."""
        with suppress(OSError):
            (self.folder / _INDEX).parent.mkdir(exist_ok=True)
            sealed = envelope.seal(SAVE_FORMAT, Data(), _Index(finished=finished))
            (self.folder / _INDEX).write_bytes(sealed)


def is_playtest(origin: str) -> bool:
    return origin.partition(":")[0] == "playtest"


def _files(folder: Path) -> dict[str, os.DirEntry[str]]:
    """pathlib takes several times as long over a full archive."""
    try:
        with os.scandir(folder) as found:
            return {f.name.removesuffix(_SUFFIX): f for f in found if f.name.endswith(_SUFFIX)}
    except OSError:
        return {}


def _stamps(folder: Path) -> dict[str, _Stamp | None]:
    stamps: dict[str, _Stamp | None] = {}
    for name, file in _files(folder).items():
        try:
            status = file.stat()
            stamps[name] = (status.st_mtime_ns, status.st_size)
        except OSError:
            stamps[name] = None
    return stamps


def header_of(case: Case, match: Match) -> Header:
    from game.rules.judging.score import score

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
        unproven=case.unproven,
        hints=match.hints,
    )
