"""Stored matches, and which process may write to each.

All writing goes down one connection. On PostgreSQL that same connection holds the advisory lock of
each match, so a process that has lost its locks has also lost the means to write.
"""

import hashlib
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from filelock import FileLock, Timeout
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Engine,
    ScalarSelect,
    and_,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from game.server.store.database import StoreError, reading
from game.server.store.schema import accounts, facts, matches, members, moves, seats

State = Literal["lobby", "playing", "ended"]

_PROCESS = "process:"
_PROCESS_GONE = 30.0
_TO_STOP = 3.0  # Seconds, since the last server may still be stopping.
_MOST_LISTED = 50
_MOST_SWEPT = 200
# If this machine vanishes, PostgreSQL frees its locks in about ten seconds, not two hours.
_KEEPALIVES = {"tcp_keepalives_idle": 4, "tcp_keepalives_interval": 2, "tcp_keepalives_count": 3}
_MOVES_A_STATEMENT = 64
_DELETED = members.c.account_id.is_(None)


@dataclass(frozen=True)
class SeatRow:
    seat: str
    name: str
    account_id: str | None
    key_hash: str


@dataclass(frozen=True, slots=True)
class MoveRow:
    match: str
    number: int
    data: bytes


@dataclass(frozen=True)
class Snapshot:
    """A match as it stands after move `number`. What is None has not changed."""

    match: str
    way: str
    state: State
    number: int
    data: bytes
    seats: tuple[SeatRow, ...] | None = None
    setup: bytes | None = None


@dataclass(frozen=True)
class Removal:
    match: str


@dataclass(frozen=True)
class Forgotten:
    """The match holds nothing more of the deleted account that had this seat."""

    match: str
    seat: str


Write = MoveRow | Snapshot | Removal | Forgotten


@dataclass(frozen=True)
class Stored:
    setup: bytes
    snapshot: bytes
    number: int
    moves: list[bytes]
    seats: list[SeatRow]
    to_forget: list[str]


@dataclass(frozen=True)
class Listed:
    match: str
    snapshot: bytes
    updated_at: float
    names: tuple[str, ...]


class OwnedElsewhere(Exception):
    def __init__(self, place: str) -> None:
        super().__init__(place)
        self.place = place


class NotOwned(Exception):
    """A write to a match whose lock went with an earlier connection."""


class MatchStore:
    """For one thread, but for `unfinished`, `has_seat` and `count`. After an error, `let_go`."""

    def __init__(self, engine: Engine) -> None:
        self.place = ""  # HOST:PORT, to which other processes send this one's players.
        self.shared = engine.name == "postgresql"
        self._engine = engine
        self._connection: Connection | None = None
        self._owned: set[str] = set()
        self._alone = FileLock(f"{engine.url.database}.serving", mode=0o600, thread_local=False)
        if not self.shared:
            try:
                self._alone.acquire(timeout=_TO_STOP)
            except Timeout:
                raise StoreError(f"Another server is using {engine.url.database}.") from None

    def create(self, match: str, creator: str | None, first: Snapshot) -> None:
        with self._transaction() as db:
            if not self._lock(db, match):
                raise NotOwned
            now = time.time()
            row = {"id": match, "way": first.way, "state": first.state, "version": 0}
            row |= {"setup": b"", "snapshot": b"", "created_at": now, "updated_at": now}
            owner = {"creator": _if_still_there(creator), "owner_address": self.place}
            db.execute(insert(matches).values(row | owner))
            _keep(db, first)

    def claim(self, match: str) -> Stored | None:
        """Raises `OwnedElsewhere`."""
        this = matches.c.id == match
        with self._transaction() as db:
            if not self._lock(db, match):
                elsewhere = db.scalar(select(matches.c.owner_address).where(this))
            elif row := db.execute(select(matches).where(this)).first():
                db.execute(update(matches).where(this).values(owner_address=self.place))
                later = select(moves.c.data).where(moves.c.match_id == match)
                taken = select(seats.c.seat, seats.c.name, seats.c.account_id, seats.c.key_hash)
                return Stored(
                    row.setup,
                    row.snapshot,
                    row.version,
                    list(db.scalars(later.order_by(moves.c.number))),
                    [SeatRow(*seat) for seat in db.execute(taken.where(seats.c.match_id == match))],
                    _to_forget(db, match),
                )
            else:
                self._unlock(db, match)
                return None
        if elsewhere is None:
            return None
        raise OwnedElsewhere(elsewhere)

    def release(self, match: str) -> None:
        with self._transaction() as db:
            self._unlock(db, match)

    def write(self, batch: Sequence[Write]) -> set[str]:
        """It is on the disk when this returns, but for the matches returned: those are deleted."""
        named = {each.match for each in batch}
        if not named <= self._owned:
            raise NotOwned
        try:
            self._write(batch)
        except (IntegrityError, self._engine.dialect.loaded_dbapi.IntegrityError):
            # Deleting an account deletes the matches in which it sat alone.
            with self._transaction() as db:
                gone = named - set(db.scalars(select(matches.c.id).where(matches.c.id.in_(named))))
            self._write([each for each in batch if each.match not in gone])
            return gone
        return set()

    def _write(self, batch: Sequence[Write]) -> None:
        rows = [each for each in batch if isinstance(each, MoveRow)]
        if 0 < len(rows) == len(batch) <= _MOVES_A_STATEMENT:
            with self._autocommitting() as driver:
                self._add_moves(driver, rows)
            return
        with self._transaction() as db:
            for first in range(0, len(rows), _MOVES_A_STATEMENT):
                some = rows[first : first + _MOVES_A_STATEMENT]
                self._add_moves(db.connection.driver_connection, some)
            for each in batch:
                if isinstance(each, Snapshot):
                    _keep(db, each)
                elif isinstance(each, Removal):
                    db.execute(delete(matches).where(matches.c.id == each.match))
                elif isinstance(each, Forgotten):
                    this = members.c.match_id == each.match, members.c.seat == each.seat
                    db.execute(delete(members).where(*this, _DELETED))

    def _add_moves(self, driver: Any, rows: Sequence[MoveRow]) -> None:
        """In one call of the driver, since after each this thread must wait for Python's lock."""
        marks = ", ".join(["(%s, %s, %b)" if self.shared else "(?, ?, ?)"] * len(rows))
        values = [value for row in rows for value in (row.match, row.number, row.data)]
        driver.execute(f"INSERT INTO moves (match_id, number, data) VALUES {marks}", values)

    def with_deleted_players(self) -> list[str]:
        query = select(members.c.match_id).where(_DELETED).distinct().limit(_MOST_SWEPT)
        with self._transaction() as db:
            return list(db.scalars(query))

    def to_forget(self, match: str) -> list[str]:
        with self._transaction() as db:
            return _to_forget(db, match)

    def check_in(self) -> list[str]:
        """Say that this process is alive, and get the places of the others that are."""
        name, now = _PROCESS + self.place, time.time()
        with self._transaction() as db:
            rows = db.execute(select(facts).where(facts.c.name.startswith(_PROCESS))).all()
            if not self.shared:
                return []
            alive = {row.name for row in rows if now - float(row.value) < _PROCESS_GONE} - {name}
            db.execute(delete(facts).where(facts.c.name == name))
            db.execute(insert(facts).values(name=name, value=str(now).encode()))
        return sorted(each.removeprefix(_PROCESS) for each in alive)

    def sweep(self, kept: dict[State, float]) -> int:
        """Delete some of the matches untouched for that long, unless a process has them open."""
        now, swept = time.time(), 0
        old = or_(
            *(
                and_(matches.c.state == state, matches.c.updated_at < now - seconds)
                for state, seconds in kept.items()
            )
        )
        with self._transaction() as db:
            found = set(db.scalars(select(matches.c.id).where(old).limit(_MOST_SWEPT)))
            for match in found - self._owned:
                if not self.shared or db.scalar(
                    select(func.pg_try_advisory_xact_lock(_key(match)))
                ):
                    swept += db.execute(delete(matches).where(matches.c.id == match, old)).rowcount
        return swept

    def unfinished(self, key_hashes: Collection[str], account: str | None) -> list[Listed]:
        query = (
            select(matches.c.id, matches.c.snapshot, matches.c.updated_at)
            .where(matches.c.id.in_(select(seats.c.match_id).where(_theirs(key_hashes, account))))
            .where(matches.c.state != "ended")
            .order_by(matches.c.updated_at.desc())
            .limit(_MOST_LISTED)
        )
        with reading(self._engine) as db:
            rows = db.execute(query).all()
            theirs = select(seats).where(seats.c.match_id.in_([row.id for row in rows]))
            sat = db.execute(theirs.order_by(seats.c.seat)).all()
        return [Listed(*row, tuple(s.name for s in sat if s.match_id == row.id)) for row in rows]

    def has_seat(self, match: str, key_hash: str, account: str | None) -> bool:
        query = select(seats.c.seat).where(seats.c.match_id == match, _theirs([key_hash], account))
        with reading(self._engine) as db:
            return db.scalar(query) is not None

    def count(self, account: str | None) -> tuple[int, int]:
        """The unfinished matches: all of them, and those that this account opened and sits at."""
        query = select(func.count()).select_from(matches).where(matches.c.state != "ended")
        sat = matches.c.id.in_(select(seats.c.match_id).where(seats.c.account_id == account))
        with reading(self._engine) as db:
            own = db.scalar(query.where(matches.c.creator == account, sat)) if account else 0
            return db.scalar(query) or 0, own or 0

    def let_go(self) -> None:
        """Of every match. A pooled connection would keep its locks, so this one is ended."""
        connection, self._connection = self._connection, None
        self._owned.clear()
        if connection:
            connection.invalidate()
            connection.close()

    def close(self) -> None:
        self.let_go()
        self._alone.release()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with (connection := self._connected()).begin():
            yield connection

    @contextmanager
    def _autocommitting(self) -> Iterator[Any]:
        """The driver's own connection. A statement is then a transaction, in one round trip."""
        driver: Any = self._connected().connection.driver_connection
        if not self.shared:  # SQLite's is opened so.
            yield driver
            return
        driver.autocommit = True
        try:
            yield driver
        finally:
            if not driver.closed:
                driver.autocommit = False

    def _connected(self) -> Connection:
        if self._connection is None:
            self._connection = self._engine.connect()
            with self._connection.begin():
                for name, value in _KEEPALIVES.items() if self.shared else ():
                    self._connection.execute(select(func.set_config(name, str(value), False)))
        if self._connection.invalidated:  # SQLAlchemy would connect again, without the locks.
            raise NotOwned
        return self._connection

    def _lock(self, db: Connection, match: str) -> bool:
        taken = self.shared and match not in self._owned
        if taken and not db.scalar(select(func.pg_try_advisory_lock(_key(match)))):
            return False
        self._owned.add(match)
        return True

    def _unlock(self, db: Connection, match: str) -> None:
        if self.shared and match in self._owned:
            db.execute(select(func.pg_advisory_unlock(_key(match))))
        self._owned.discard(match)


def _key(match: str) -> object:
    digest = hashlib.sha256(match.encode()).digest()
    return literal(int.from_bytes(digest[:8], signed=True), BigInteger)


def _theirs(key_hashes: Collection[str], account: str | None) -> ColumnElement[bool]:
    by_key = seats.c.key_hash.in_(key_hashes)
    return or_(by_key, seats.c.account_id == account) if account else by_key


def _if_still_there(account: str | None) -> ScalarSelect[str]:
    """An account that has just been deleted must not fail everyone's batch."""
    query = select(accounts.c.id).where(accounts.c.id == account)
    return query.with_for_update(read=True, key_share=True).scalar_subquery()


def _to_forget(db: Connection, match: str) -> list[str]:
    """The seats of accounts that are deleted."""
    return list(db.scalars(select(members.c.seat).where(members.c.match_id == match, _DELETED)))


def _keep(db: Connection, snapshot: Snapshot) -> None:
    match = snapshot.match
    row = {"way": snapshot.way, "state": snapshot.state, "version": snapshot.number}
    row |= {"snapshot": snapshot.data, "updated_at": time.time()}
    row |= {} if snapshot.setup is None else {"setup": snapshot.setup}
    db.execute(update(matches).where(matches.c.id == match).values(row))
    db.execute(delete(moves).where(moves.c.match_id == match, moves.c.number <= snapshot.number))
    if snapshot.seats is not None:
        db.execute(delete(seats).where(seats.c.match_id == match))
        stale = delete(members).where(members.c.match_id == match)
        held = members.c.seat.in_([seat.seat for seat in snapshot.seats if seat.account_id])
        db.execute(stale if snapshot.state == "lobby" else stale.where(held))
        for seat in snapshot.seats:
            account = {"match_id": match, "account_id": _if_still_there(seat.account_id)}
            db.execute(insert(seats).values(vars(seat) | account))
            if seat.account_id:
                db.execute(insert(members).values(seat=seat.seat, **account))
