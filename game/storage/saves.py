"""Saved matches. Each has its own file, and the finished ones are the archive."""

import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout
from msgspec.structs import replace

from game.assets import CHECKOUT, INSTALLED
from game.model.case import Case, Data, Difficulty
from game.model.match import Match, Outcome
from game.storage import envelope
from game.storage.errors import Damaged, InUse, Unreadable

SAVE_FORMAT = 1


class Header(Data, frozen=True, kw_only=True):
    """Enough to list a match. `saved_at` is Unix time."""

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


class Save(Data, frozen=True, kw_only=True):
    case: Case
    match: Match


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
    return envelope.read_body(path, SAVE_FORMAT, Save)


class Slot:
    """The files of one match: its save, the copy before that, and a lock."""

    def __init__(self, folder: Path, match_id: str) -> None:
        self.id = match_id
        self.path = folder / f"{match_id}.msgpack"
        self.previous = folder / "previous" / self.path.name
        self._lock: FileLock | None = None

    def header(self) -> Header:
        try:
            return envelope.read_header(self._latest(), SAVE_FORMAT, Header)
        except Damaged:
            with suppress(Unreadable):
                return envelope.read_header(self.previous, SAVE_FORMAT, Header)
            raise

    def read(self) -> tuple[Save, bool]:
        """The save, and whether damage made it fall back on the previous copy."""
        try:
            return read_save(self._latest()), False
        except Damaged:
            with suppress(Unreadable):
                return read_save(self.previous), True
            raise

    def open(self) -> tuple[Save, bool]:
        """Read the save, and hold it against other windows until `release`."""
        # A folder too read-only for a lock cannot be saved to either, so nothing can collide.
        with suppress(OSError):
            self._hold()
        try:
            return self.read()
        except Unreadable:
            self.release()
            raise

    def write(self, case: Case, match: Match) -> None:
        self.previous.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._hold()
        except InUse as error:
            raise OSError(str(error)) from error
        data = envelope.seal(SAVE_FORMAT, _header(case, match), Save(case=case, match=match))
        draft = self.path.with_suffix(".tmp")
        envelope.write_durably(draft, data)
        if self.path.exists():
            self.path.replace(self._place_for_old())
        draft.replace(self.path)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _latest(self) -> Path:
        """A kill between the two renames of `write` leaves only the previous copy."""
        return self.path if self.path.exists() else self.previous

    def _place_for_old(self) -> Path:
        """A damaged file is kept, and must not displace the last good copy."""
        try:
            read_save(self.path)
        except Unreadable:
            folder = self.path.parent / "damaged"
            folder.mkdir(exist_ok=True)
            places = (folder / f"{self.id}-{number}.msgpack" for number in count(1))
            return next(place for place in places if not place.exists())
        return self.previous

    def _hold(self) -> None:
        if self._lock:
            return
        lock = FileLock(self.path.parent / "locks" / f"{self.id}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise InUse("That match is open in another window.") from error
        self._lock = lock


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def slot(self, match_id: str) -> Slot:
        return Slot(self.folder, match_id)

    def shelf(self) -> Shelf:
        paths = [*self.folder.glob("*.msgpack"), *self.folder.glob("previous/*.msgpack")]
        headers, problems = [], []
        for match_id in sorted({path.stem for path in paths}):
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


def _header(case: Case, match: Match) -> Header:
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
    )
