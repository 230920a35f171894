"""One open match: what it stores, and what it then tells each seat."""

import asyncio
import time
from collections.abc import Callable

from msgspec import msgpack
from msgspec.structs import replace

from game.model.level import Level
from game.model.table import Table
from game.model.text import one_line
from game.net import messages as m
from game.net import wire
from game.rules import moves
from game.rules.table import play, views
from game.rules.table.moves import Connected, HandIn, RunScript, TableTurn
from game.server.peer import Peer, Refused
from game.server.store.matches import MoveRow, Snapshot, State, Write
from game.server.tables.journal import Journal
from game.server.tables.records import Material, Record, setup_of, title_of
from game.server.tables.seating import Holder, Seating
from game.server.tables.updates import updates_for, worth_telling

SLOW_MOVES = (moves.Tidy, moves.AskHint, moves.Review, RunScript, HandIn)
_SNAPSHOT_EVERY = 200
_TICKS_A_TELLING = 5  # Windows carry the clock on by themselves.
_LONGEST_TICK = 5.0  # A longer gap means that the computer slept, and costs the players nothing.


class LiveMatch:
    """Whoever changes it holds `turn`. It runs ahead of the store, but what it says does not."""

    def __init__(
        self,
        match: str,
        seating: Seating,
        material: Material | None,
        journal: Journal,
        on_end: Callable[["LiveMatch"], None],
    ) -> None:
        self.id = match
        self.seating = seating
        self.material = material
        self.table: Table | None = None
        self.number = 0  # Of the last turn taken.
        self.dealing = False
        self.failure: m.Problem | None = None
        self.turn = asyncio.Lock()
        self.closed = False
        self.wanted_at = time.monotonic()
        self._journal = journal
        self._on_end = on_end
        self._unstored = 0
        self._ticked = time.monotonic()
        self._untold_ticks = 0
        self._held: list[MoveRow] = []  # Ticks, which are stored before anything more is said.
        self._waiters: set[asyncio.Event] = set()

    @property
    def state(self) -> State:
        return "lobby" if self.table is None else "ended" if self.table.over else "playing"

    @property
    def present(self) -> list[Holder]:
        return [each for each in self.seating.holders if each.peer]

    def snapshot(self, *, seats: bool = False, setup: bool = False) -> Snapshot:
        record = Record(
            terms=self.seating.terms,
            title=title_of(self.material),
            started=self.table is not None,
            arrivals=tuple(each.seat for each in self.seating.holders),
            table=self.table,
        )
        return Snapshot(
            self.id,
            record.terms.way,
            self.state,
            self.number,
            msgpack.encode(record),
            self.seating.rows() if seats else None,
            setup_of(self.material) if setup else None,
        )

    def store(self, write: Write | None, then: Callable[[], None] = lambda: None) -> None:
        """`then` is called once all that has happened here is stored, or never."""
        if self.closed:
            return
        held, self._held = self._held, []
        for row in held:
            self._journal.add(row)
        if not (write or held or self._unstored):
            then()
            return

        def stored() -> None:
            self._unstored -= 1
            if not self.closed:
                then()

        self._unstored += 1
        self._journal.add(write, stored)

    async def stored(self) -> None:
        """Raises `Refused` if the store has failed."""
        self._waiters.add(done := asyncio.Event())
        self.store(None, done.set)
        if not self.closed:
            await done.wait()
        self._waiters.discard(done)
        if self.closed:
            raise Refused("server_fault")

    def close(self, problem: m.Problem) -> None:
        self.closed = True
        for waiter in self._waiters:
            waiter.set()
        for holder in self.present:
            assert holder.peer
            holder.peer.close(problem)

    def tell(self, peer: Peer, message: m.Message) -> None:
        self.store(None, lambda: peer.send(message))

    def dismiss(self, holder: Holder, problem: m.Problem) -> None:
        peer, holder.peer, holder.view = holder.peer, None, None
        if peer:
            self.store(None, lambda: peer.close(problem))

    def show_lobby(self) -> None:
        lobby = m.Lobby(
            match=self.id,
            you="",
            terms=self.seating.terms,
            seats=self.seating.sitters(),
            chat=self.seating.remarks(),
            title=title_of(self.material),
            dealing=self.dealing,
            failure=self.failure,
        )
        for holder in self.seating.holders:
            if holder.peer:
                self.tell(holder.peer, replace(lobby, you=holder.seat))

    def show_whole(self, holder: Holder) -> None:
        assert self.material and self.table
        if holder.peer:
            holder.view = views.view(self.material, self.table, holder.seat)
            holder.own_part = views.own_part(self.table, holder.seat)
            passed_over = self.table.players[holder.seat].passed_over
            self.tell(holder.peer, m.Whole(holder.view, passed_over))

    async def seat(self, holder: Holder, peer: Peer | None) -> None:
        """The holder is now on this line, or on none."""
        await self.tick()
        self.dismiss(holder, "opened_elsewhere")
        if self.table is None:
            holder.peer = peer
            self.show_lobby()
            return
        if not self.table.over:
            await self.take(TableTurn(move=Connected(holder.seat, peer is not None)))
        holder.peer = peer
        self.show_whole(holder)

    async def tick(self) -> None:
        """Time passes only while somebody is there."""
        then, self._ticked = self._ticked, time.monotonic()
        if self.state == "playing" and self.present and self._ticked - then <= _LONGEST_TICK:
            await self.take(TableTurn(move=moves.Tick(self._ticked - then)))

    async def take(self, turn: TableTurn) -> None:
        """Apply, store, and only then tell. Raises `Refusal`."""
        if self._untold_ticks and turn.seat:
            await self.tick()  # Windows will set their clocks by this move.
        material, before = self.material, self.table
        assert material and before
        if isinstance(turn.move, SLOW_MOVES):
            table, heard = await asyncio.to_thread(play.apply, material, before, turn)
        else:
            table, heard = play.apply(material, before, turn)
        if table is before:
            if turn.seat and (holder := self.seating.at(turn.seat)) and holder.peer:
                self.tell(holder.peer, m.Update(answers=turn.id))
            return
        heard = worth_telling(heard)
        quiet = isinstance(turn.move, moves.Tick) and self._untold_ticks + 1 < _TICKS_A_TELLING
        quiet &= bool(table.briefing) == bool(before.briefing)
        told = self.present
        if quiet:  # That a team has had news is not for its rivals to know.
            teams = {table.players[seat].team for seat, events in heard.items() if events}
            told = [each for each in told if table.players[each.seat].team in teams]
        updates = updates_for(told, material, table, turn, heard)
        self.table, self.number = table, self.number + 1
        self._untold_ticks = self._untold_ticks + 1 if quiet else 0

        def tell_all() -> None:
            for peer, data in updates:
                peer.write(data)

        row = MoveRow(self.id, self.number, msgpack.encode(turn))
        if quiet and not updates:
            self._held.append(row)
        else:
            self.store(row, tell_all)
        self._follow_up(table, before)

    def relay(self, holder: Holder, pointer: m.Pointer) -> None:
        """To partners only, and naming no card that is not on their board."""
        if not self.table:
            return
        card, tying, dragging = one_line(pointer.card), "", {}
        if match := self.table.team_of(holder.seat).match:
            pins = match.board.pins
            card, tying = (each if each in pins else "" for each in (card, pointer.tying))
            dragging = {key: at for key, at in pointer.dragging.items() if key in pins}
        elif isinstance(level := self.material, Level):  # A selected line, and a dragged block.
            tying = pointer.tying if pointer.tying.isdecimal() else ""
            dragging = {key: at for key, at in pointer.dragging.items() if key in level.blocks}
        data = wire.encode(m.Pointer(pointer.at, dragging, card, tying, holder.seat))
        partners = self.table.seats_of(self.table.players[holder.seat].team)
        for other in self.seating.holders:
            if other.peer and other is not holder and other.seat in partners:
                other.peer.offer(data)

    def _follow_up(self, table: Table, before: Table) -> None:
        leavers = [h for h in self.seating.holders if table.players[h.seat].presence == "left"]
        for holder in leavers:
            self.seating.holders.remove(holder)
            self.dismiss(holder, "removed")
        ended = table.over and not before.over
        if leavers or ended or self.number % _SNAPSHOT_EVERY == 0:
            self.store(self.snapshot(seats=bool(leavers)))
        if ended:
            self.store(None, lambda: self._on_end(self))
