"""Keeping a thing on disk so that no crash, damage or second window can lose it."""

import errno
import os
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.assets import message
from game.model.data import Data
from game.storage import envelope
from game.storage.errors import Damaged, InUse, Unreadable
from game.storage.limits import LARGEST_SAVE

if TYPE_CHECKING:
    from filelock import FileLock

H = TypeVar("H", bound=Data)
B = TypeVar("B", bound=Data)
_HELD_ON_WINDOWS = (5, 32, 33)  # Access denied, a sharing violation and a lock violation.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
_LONGEST_TURN = 3.0
_LONGEST_FILE_NAME = 255  # Bytes.


@dataclass(frozen=True)
class Form(Generic[H, B]):
    """One kind of file. `noun` is the player's word for what it holds.

    `faults` says what is wrong with a body that has the right shape. A header is `final` if the
    thing will never change again: both copies are then made to hold it.
    """

    noun: str
    version: int
    header: type[H]
    body: type[B]
    faults: Callable[[B], Iterable[str]] = lambda body: ()
    final: Callable[[H], bool] = lambda header: False
    upgrade: envelope.Upgrade = envelope.unchanged

    def read(self, path: Path) -> B:
        body = envelope.read_body(path, self.version, self.body, self.upgrade)
        if fault := next(iter(self.faults(body)), None):
            raise Damaged(message("safe_file.damaged", name=path.name, fault=fault))
        return body


def _fit_for_a_file(name: str) -> str:
    """An id may come from a damaged file or from a server, and must not lead out of its folder."""
    file = f"{name}.msgpack"
    raw = file.encode(errors="replace")
    if Path(file).name == file and "\0" not in file and len(raw) <= _LONGEST_FILE_NAME:
        return name
    return f"{zlib.crc32(raw):08x}"


class Slot(Generic[H, B]):
    """The files of one thing that is kept: its save, the copy before that, and a lock.

    `ended` says whether it is known from elsewhere that a final save was written.
    """

    def __init__(
        self, folder: Path, name: str, form: Form[H, B], ended: Callable[[], bool] = lambda: False
    ) -> None:
        self._ended = ended
        self.id = name = _fit_for_a_file(name)
        self._form = form
        self.path = folder / f"{name}.msgpack"
        self.previous = folder / "previous" / self.path.name
        self._lock: FileLock | None = None
        self._written = b""

    def header(self) -> H:
        try:
            return self._header_of(self._latest())
        except Damaged:
            with suppress(Unreadable):
                if self._can_fall_back():
                    return self._header_of(self.previous)
            raise

    def read(self) -> tuple[B, bool]:
        """The save, and whether damage made it fall back on the previous copy."""
        try:
            return self._form.read(self._latest()), False
        except Damaged:
            with suppress(Unreadable):
                if self._can_fall_back():
                    return self._form.read(self.previous), True
            raise

    def open(self) -> tuple[B, bool]:
        """Read the save, and hold it against other windows until `release`."""
        self.hold()
        try:
            return self.read()
        except Unreadable:
            self.release()
            raise

    def hold(self) -> None:
        """Keep other windows out until `release`. Raises `InUse`."""
        # A folder too read-only for a lock cannot be saved to either, so nothing can collide.
        with suppress(OSError):
            self._take_lock()

    def exists(self) -> bool:
        return self.path.exists() or self.previous.exists()

    def write(self, header: H, body: B) -> None:
        """Raises `OSError`."""
        self.previous.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._take_lock()
        except InUse as error:
            raise OSError(str(error)) from error
        data = envelope.seal(self._form.version, header, body)
        if len(data) > LARGEST_SAVE:
            raise OSError(
                message(
                    "safe_file.over_limit_mib",
                    noun=self._form.noun,
                    largest_save=LARGEST_SAVE >> 20,
                )
            )
        with drafted(self.path, data) as draft:
            if self.path.exists():
                move(self.path, self._place_for_old())
            move(draft, self.path)
        self._written = data
        if self._form.final(header):
            with suppress(OSError), drafted(self.path, data) as draft:  # The save itself is safe.
                move(draft, self.previous)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _header_of(self, path: Path) -> H:
        return envelope.read_header(path, self._form.version, self._form.header)

    def _can_fall_back(self) -> bool:
        """A copy from before the end would undo the end."""
        return self._form.final(self._header_of(self.previous)) or not self._ended()

    def _latest(self) -> Path:
        """A kill between the two renames of `write` leaves only the previous copy."""
        return self.path if self.path.exists() or not self._can_fall_back() else self.previous

    def _place_for_old(self) -> Path:
        """A damaged file is kept, and must not displace the last good copy."""
        with suppress(OSError), self.path.open("rb") as file:
            if self._written and file.read(len(self._written) + 1) == self._written:
                return self.previous
        try:
            self._form.read(self.path)
        except Unreadable:
            folder = self.path.parent / "damaged"
            folder.mkdir(exist_ok=True)
            places = (folder / f"{self.id}-{number}.msgpack" for number in count(1))
            return next(place for place in places if not place.exists())
        return self.previous

    def _take_lock(self) -> None:
        if self._lock:
            return
        lock = lock_at(self.path.parent / "locks" / f"{self.id}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except TimeoutError as error:
            raise InUse(message("safe_file.open_another_window", noun=self._form.noun)) from error
        self._lock = lock


@contextmanager
def drafted(path: Path, data: bytes) -> Iterator[Path]:
    """A whole file beside the path, to be moved into place. Hold the path's lock meanwhile."""
    draft = path.with_suffix(".tmp")
    try:
        envelope.write_durably(draft, data)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(path: Path, data: bytes) -> None:
    """Never over another file, and never half of one. Raises `OSError`."""
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    hidden = path.with_name(f".red-string-{zlib.crc32(os.fsencode(path.name)):08x}")
    with drafted(hidden, data) as draft:
        move(draft, path)


def move(source: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or a sync client has either open, so this waits."""
    for pause in (*_PAUSES, None):
        try:
            source.replace(target)
        except OSError as error:
            if pause is None or getattr(error, "winerror", None) not in _HELD_ON_WINDOWS:
                raise
            time.sleep(pause)
        else:
            return


def lock_at(path: Path, **options: Any) -> "FileLock":
    """Taking one that is held raises `TimeoutError`."""
    from filelock import FileLock  # It is slow to import, and the menu takes no lock.

    return FileLock(path, **options)


def turn_in(folder: Path) -> "FileLock":
    """Windows take turns to read, change and write a file that they share. Raises `OSError`."""
    return lock_at(folder / "locks" / "turn.lock", timeout=_LONGEST_TURN)


def names_in(folder: Path) -> list[str]:
    paths = [*folder.glob("*.msgpack"), *folder.glob("previous/*.msgpack")]
    return sorted({path.stem for path in paths})
