"""Loads a server over TLS: uv run python -m tests.benchmarks.sharing.server_load [TABLES [SECONDS]]

With no arguments: 50 tables of 4 and then 500, on SQLite, and on PostgreSQL too if
RED_STRING_TEST_POSTGRESQL is set. The server is `red-string serve`, but it deals casebook cases, to
save generating hundreds; after the first 50 tables it also copies their opening, so later ones
share the memory of what each file mentions. The players share one process.
The CPU of a move includes the clock's ticks. Linux only. Exits 1 if 50 tables miss a target.
It needs both cores to itself: 500 tables take a third of one while idle.
"""

import asyncio
import gc
import os
import pickle
import random
import resource
import subprocess
import sys
import time
from asyncio.sslproto import SSLProtocol
from collections import Counter
from contextlib import contextmanager, nullcontext
from itertools import count, cycle
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import msgspec
from websockets.asyncio.server import broadcast

from game.net import messages as m
from game.net import wire
from game.net.address import parse_address
from game.net.connection import new_key
from game.net.dialling import dial
from game.rules import moves
from game.rules.table.moves import Say
from tests.support.databases import POSTGRESQL, empty_postgresql, sqlite_in

MEDIAN, SLOWEST, RATE, MEMORY = 25, 100, 500, 200
OFFERED = 600  # Moves a second, from all the players.
PINS = 150  # A second, until every hand is on the board.
FLAT_OUT = 20  # Of each player at most, which is under the server's limit.


class Answer(msgspec.Struct):
    """As much of a message as a load needs to read."""

    type: str
    answers: int = 0
    id: int = 0


_answer = msgspec.msgpack.Decoder(Answer).decode


class Bot:
    async def sit(self, address, name, match=None):
        self.line, _ = await dial(address, address.host, address.port)
        self.name, self.ids, self.chance = name, count(1), random.Random(name)
        terms = m.Terms(seats=4, timed=False)
        request = m.Join(match, new_key(), name) if match else m.Create(name, new_key(), terms)
        for number, body in enumerate([request, m.Ready()]):
            await self.line.send(wire.encode(m.Request(number, body)))
        return (await self._next(m.Reply)).body.match

    async def begin(self, place):
        view = (await self._next(m.Whole)).view
        self.card, self.hand = view.case.characters[place].id, list(view.board.match.hand)
        self.others = [each.id for each in view.case.characters if each.id != self.card]
        self.received, self.cut_off, self.answered = 0, "", None
        self.line.connection_lost_waiter.add_done_callback(self._closed)
        self.scripts = {"pinning": map(moves.PinFile, self.hand), "play": self._moves()}
        # Past its queue and a task, which the server's cores would pay for.
        self.line.recv_messages.put = self._read
        self.line.transport.resume_reading()

    def _moves(self):
        """Mostly dragging. Nothing is left behind, so a long run measures the same board."""
        chance = self.chance
        while True:
            for _ in range(4):
                place = chance.uniform(-900, 900), chance.uniform(-600, 600)
                yield moves.MoveCards({self.card: place})
            yield moves.Open((chance.choice(self.others),))
            yield moves.Tie(self.card, chance.choice(self.hand), "own", "seen with")
            yield moves.Undo()
            yield moves.PinNote("note", "The silk was green.", *place)
            yield moves.Undo()
            yield Say("Look at the gardener.")

    async def play(self, script, dues, waits, refusals):
        """A move is timed from when it is sent. One that is late holds back this player's next."""
        for due, move in zip(dues, self.scripts[script], strict=False):
            await asyncio.sleep(due - time.monotonic())
            if self.cut_off:
                return
            self.answered, sent = asyncio.Future(), time.monotonic()
            broadcast([self.line], wire.encode(m.Play(next(self.ids), 2**30, move)))
            (waits if await self.answered else refusals).append(time.monotonic() - sent)

    def at_rate(self, rate, seconds):
        due = start = time.monotonic()
        while max(due := due + self.chance.expovariate(rate), time.monotonic()) < start + seconds:
            yield due

    def within(self, seconds):
        return sorted(time.monotonic() + self.chance.uniform(0, seconds) for _ in self.hand)

    def _read(self, frame):
        self.received += len(frame.data)
        answer = _answer(frame.data)
        if answer.answers or answer.id:
            self.answered.set_result(bool(answer.answers))

    def _closed(self, _):
        self.cut_off = str(self.line.protocol.close_exc)
        if self.answered and not self.answered.done():
            self.answered.set_result(False)

    async def _next(self, kind):
        while _answer(data := await self.line.recv()).type != kind.__name__:
            pass
        return msgspec.msgpack.decode(data, type=kind)


async def seated(address, number, door):
    async with door:
        bots, match = [Bot() for _ in range(4)], None
        for place, bot in enumerate(bots):
            match = await bot.sit(address, f"{number} {place}", match)
        for place, bot in enumerate(bots):
            await bot.begin(place)
        return bots


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1000


async def phase(name, script, bots, dues, pid):
    waits, refusals, start = [], [], time.monotonic()
    used, received = processor_seconds(pid), sum(bot.received for bot in bots)
    own = time.process_time()
    plays = (bot.play(script, dues(bot), waits, refusals) for bot in bots)
    await asyncio.gather(*plays)
    pace, cuts = len(waits) / (time.monotonic() - start), quantiles(waits, n=100)
    median, slowest = cuts[49] * 1000, cuts[98] * 1000
    cost = (processor_seconds(pid) - used) / len(waits) * 1000
    own = (time.process_time() - own) / len(waits) * 1000
    size = (sum(bot.received for bot in bots) - received) / len(waits) / 4
    print(
        f"  {name:<9}{pace:5.0f} moves/s, median {median:.1f} ms, 99% {slowest:.1f} ms, "
        f"{cost:.2f} ms of CPU a move (the players' {own:.2f}), "
        f"{size:.0f} bytes to a seat, {len(refusals)} refused",
        flush=True,
    )
    return median < MEDIAN and slowest < SLOWEST and pace >= RATE


async def load(address, tables, seconds, pid):
    door, used = asyncio.Semaphore(4), processor_seconds(pid)
    groups = await asyncio.gather(*(seated(address, number, door) for number in range(tables)))
    bots = [bot for group in groups for bot in group]
    print(f"  seating took {processor_seconds(pid) - used:.1f} s of CPU", flush=True)
    gc.freeze()
    files, rate = sum(len(bot.hand) for bot in bots), min(FLAT_OUT, OFFERED / len(bots))
    await phase("pinning", "pinning", bots, lambda bot: bot.within(files / PINS), pid)
    met = await phase("steady", "play", bots, lambda bot: bot.at_rate(rate, seconds), pid)
    await phase("flat out", "play", bots, lambda bot: bot.at_rate(FLAT_OUT, seconds / 2), pid)
    used = processor_seconds(pid)
    await asyncio.sleep(5)
    print(f"  idle     {(processor_seconds(pid) - used) / 5:.1%} of a core, for clocks and pings")
    cut_off = Counter(bot.cut_off for bot in bots if bot.cut_off)
    print(f"  {cut_off.total()} players cut off", *cut_off, sep="; ")
    print(f"  at most {peak_megabytes(pid):.0f} MB", flush=True)
    return met and not cut_off and peak_megabytes(pid) < MEMORY


@contextmanager
def server(store):
    with TemporaryDirectory() as name:
        sqlite = nullcontext(sqlite_in(Path(name)))
        with sqlite if store == "SQLite" else empty_postgresql() as url:
            options = ["serve", "--tls", "--port", "0", "--saves", name, "--database", url]
            command = [sys.executable, "-m", __spec__.name, *options]
            with (
                Path(name, "log").open("wb") as log,
                subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as process,
            ):
                try:
                    yield parse_address(process.stdout.readline().decode()), process.pid
                finally:
                    process.kill()


def serve():
    from game.cli.main import main
    from game.server.tables import lobby
    from game.server.tables.dealer import Dealer
    from game.storage import casebook
    from game.storage.case_files import read_case

    cases = cycle([read_case(casebook.entries()[n].path) for n in casebook.numbers_in(2)])

    async def deal(*_):
        return msgspec.msgpack.decode(msgspec.msgpack.encode(case := next(cases)), type=type(case))

    def laid(*arguments, lay=lobby._laid):
        if len(openings) < 50:
            openings.append(lay(*arguments))
            return openings[-1]
        return pickle.loads(pickle.dumps(random.choice(openings)))

    Dealer.deal, lobby._laid, openings = deal, laid, []
    return main(sys.argv[1:])


def main(sizes, seconds):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    SSLProtocol.max_size, missed = 2**15, False
    gc.set_threshold(50_000)
    for tables in sizes:
        for store in ["SQLite", *["PostgreSQL"] * (POSTGRESQL in os.environ)]:
            print(f"{tables} tables of 4, {store}", flush=True)
            with server(store) as (address, pid):
                missed |= not asyncio.run(load(address, tables, seconds, pid)) and tables == 50
    return int(missed)


if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:
        sys.exit(serve())
    numbers = [int(each) for each in sys.argv[1:]]
    sys.exit(main(numbers[:1] or [50, 500], numbers[1] if numbers[1:] else 10))
