"""The seats that a profile has in unfinished shared matches. The matches are on their servers."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.model.board import Viewpoint
from game.model.data import Data
from game.model.table import Way
from game.storage import envelope
from game.storage.errors import Unreadable
from game.storage.safe_file import drafted, move

SEAT_FORMAT = 1


class Unsent(Data, frozen=True, kw_only=True):
    """A move that has had no answer, in msgpack, and the version of the table that it was made on.

    `turn` is its id, or 0 if it has none yet.
    """

    turn: int
    seen: int
    move: bytes


class KeptSeat(Data, frozen=True, kw_only=True):
    """`key` gives the seat to whoever shows it. A `hosted` match is on this computer's own server.

    That is `shared` if its host has let others in from beyond this computer. `title` is empty
    until play starts.
    """

    match: str
    address: str
    key: str
    hosted: bool = False
    shared: bool = False
    way: Way = "together"
    title: str = ""
    names: tuple[str, ...] = ()
    saved_at: float = 0.0
    viewpoint: Viewpoint = Viewpoint()
    unsent: tuple[Unsent, ...] = ()


class KeptSeats:
    def __init__(self, saves: Path) -> None:
        self._folder = saves / "seats"

    def listed(self) -> tuple[list[KeptSeat], list[str]]:
        """The latest first, and a sentence about each file that cannot be read."""
        seats, problems = [], []
        for path in sorted(self._folder.glob("*.msgpack")):
            try:
                seats.append(envelope.read_body(path, SEAT_FORMAT, KeptSeat))
            except Unreadable as error:
                problems.append(str(error))
        return sorted(seats, key=lambda seat: -seat.saved_at), problems

    def under_way(self) -> list[KeptSeat]:
        return [seat for seat in self.listed()[0] if seat.title]

    def find(self, match: str) -> KeptSeat | None:
        return next((seat for seat in self.listed()[0] if seat.match == match), None)

    def keep(self, seat: KeptSeat) -> None:
        """Raises `OSError`."""
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        with drafted(self._path(seat), envelope.seal(SEAT_FORMAT, Data(), seat)) as draft:
            move(draft, self._path(seat))

    def forget(self, seat: KeptSeat) -> None:
        with suppress(OSError):  # It stays listed, and the server says that it is gone.
            self._path(seat).unlink()

    def _path(self, seat: KeptSeat) -> Path:
        return self._folder / f"{sha256(seat.key.encode()).hexdigest()[:16]}.msgpack"
