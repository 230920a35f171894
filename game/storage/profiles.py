"""Several people on one computer. The first has the saves folder; each other has a subfolder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from uuid import uuid4

from msgspec import Meta
from msgspec.structs import replace

from game.assets import message
from game.model.data import Data
from game.model.text import one_line
from game.storage.errors import Damaged, Unreadable
from game.storage.safe_file import Form, Slot, lock_at, move, names_in, turn_in

if TYPE_CHECKING:
    from filelock import FileLock

FIRST = ""
LONGEST_NAME = 32
_ID = r"[0-9a-f]{12}"
Id = Annotated[str, Meta(pattern=rf"\A({_ID})?\Z")]


class Profile(Data, frozen=True):
    """The `id` names its folder, so the `name` may be anything. It is empty until one is given."""

    id: Id
    name: str = ""


class _Roster(Data, frozen=True):
    profiles: tuple[Profile, ...] = ()
    current: Id = FIRST


class _Header(Data, frozen=True):
    pass


PROFILES_FORM = Form("list of profiles", 1, _Header, _Roster)


class Profiles:
    """Every change raises `OSError` if it cannot be kept, and is then not made.

    `problem` is why the list could not be read. The profiles are then found by their folders.
    """

    def __init__(self, root: Path) -> None:
        self.root = root
        self.problem = ""
        self._home = root / "profiles"
        self._slot = Slot(self._home, "list", PROFILES_FORM)
        self._in_use: FileLock | None = None
        try:
            self._roster = self._read()
        except Unreadable as error:
            self._roster, self.problem = self._completed(_Roster()), str(error)

    @property
    def everyone(self) -> tuple[Profile, ...]:
        return self._roster.profiles

    @property
    def current(self) -> Profile:
        return next(each for each in self.everyone if each.id == self._roster.current)

    @property
    def folder(self) -> Path:
        return self.folder_of(self.current)

    def folder_of(self, profile: Profile) -> Path:
        return self._home / profile.id if profile.id else self.root

    def enter(self) -> None:
        """Keep other windows from removing the current profile, until `leave`."""
        self.leave()
        if self.current.id != FIRST:
            name = f"{self.current.id}-{uuid4().hex}.lock"  # Several windows may be in it.
            self._in_use = lock_at(self._home / "locks" / name, thread_local=False)
            with suppress(OSError):  # Nothing can be removed from a read-only folder either.
                self._in_use.acquire()

    def leave(self) -> None:
        if lock := self._in_use:
            self._in_use = None
            lock.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()

    def create(self, name: str) -> Profile:
        made = Profile(uuid4().hex[:12], _tidied(name))
        with self._changing() as profiles:
            profiles.append(made)
        return made

    def rename(self, profile: Profile, name: str) -> None:
        named = replace(profile, name=_tidied(name))
        with self._changing() as profiles:
            profiles[:] = [named if each.id == profile.id else each for each in profiles]

    def switch(self, profile: Profile) -> None:
        with self._changing(profile.id) as profiles:
            if all(each.id != profile.id for each in profiles):
                self._roster = _Roster(tuple(profiles), self.current.id)
                raise OSError(message("profiles.profile_been_removed"))
        self.enter()

    def remove(self, profile: Profile) -> None:
        """Its files are moved to profiles/removed, and not deleted."""
        if profile.id in (FIRST, self.current.id):
            raise ValueError(message("profiles.neither_first_profile"))
        folder, aside = self.folder_of(profile), self._home / "removed" / profile.id
        moved = False
        try:
            with self._changing() as profiles:
                self._refuse_if_in_use(profile)
                if folder.exists():
                    aside.parent.mkdir(exist_ok=True)
                    move(folder, aside)
                    moved = True
                profiles[:] = [each for each in profiles if each.id != profile.id]
        except OSError:
            if moved:
                move(aside, folder)
            raise

    def _refuse_if_in_use(self, profile: Profile) -> None:
        for path in (self._home / "locks").glob(f"{profile.id}-*.lock"):
            try:
                with lock_at(path, blocking=False):
                    pass
            except TimeoutError as error:
                raise OSError(message("profiles.profile_open_another")) from error
            path.unlink(missing_ok=True)

    @contextmanager
    def _changing(self, current: str | None = None) -> Iterator[list[Profile]]:
        """The list is read afresh, since another window may have changed it."""
        with turn_in(self._home):
            try:
                profiles = list(self._read().profiles)
            except Damaged:
                profiles = list(self.everyone)
            except Unreadable as error:
                raise OSError(str(error)) from error
            if all(each.id != self.current.id for each in profiles):
                profiles.append(self.current)
            yield profiles
            roster = _Roster(tuple(profiles), self.current.id if current is None else current)
            try:
                self._slot.write(_Header(), roster)
            finally:
                self._slot.release()
        self._roster, self.problem = roster, ""

    def _read(self) -> _Roster:
        return self._completed(self._slot.read()[0] if names_in(self._home) else _Roster())

    def _completed(self, roster: _Roster) -> _Roster:
        """With the first profile, and one for any folder that the list does not know."""
        found = sorted(each.name for each in self._home.glob("*") if re.fullmatch(_ID, each.name))
        known = {FIRST: Profile(FIRST)} | {each.id: each for each in roster.profiles}
        known |= {name: Profile(name) for name in found if name not in known}
        return _Roster(tuple(known.values()), roster.current if roster.current in known else FIRST)


def _tidied(name: str) -> str:
    return one_line(name)[:LONGEST_NAME].strip()
