"""A line to a server, on a thread of its own. No method makes the window wait."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from threading import Lock, Thread

from game.net import messages as m
from game.net.address import Address
from game.net.client import Answer, Client
from game.net.news import News, Seen
from game.rules.table.moves import PlayerMove

POINTER_EVERY = 1 / 20
_MOST_NEWS = 20_000
_GOODBYE = 2.0


def new_key() -> str:
    """For `Create` or `Join`. Keep it with the match's ID, to come back to the seat."""
    return secrets.token_urlsafe(24)


class Connection:
    """Starts to connect at once, and holds at most one seat.

    After a break it gets back by itself: it makes the `on_connect` requests, takes its seat again,
    and sends again the moves that had no answer.
    """

    def __init__(self, address: Address, on_connect: Sequence[m.RequestBody] = ()) -> None:
        self.address = address
        self._news: deque[News] = deque()
        self._client = Client(address, self._tell)
        self.on_connect = list(on_connect)
        self._numbers = count(1)
        self._seen = 0
        self._pointer: m.Pointer | None = None
        self._resting = False
        self._over = False
        self._ending = Lock()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._client.run())
        self._thread = Thread(target=self._run, name="connection", daemon=True)
        self._thread.start()

    @property
    def on_connect(self) -> list[m.RequestBody]:
        return self._client.on_connect

    @on_connect.setter
    def on_connect(self, requests: list[m.RequestBody]) -> None:
        self._client.on_connect = requests

    def request(self, body: m.RequestBody) -> Answer:
        """The future never raises: whatever goes wrong, its result is a `Failed`."""
        answer: Answer = Future()
        self._soon(lambda: self._client.request(body, answer))
        return answer

    def play(self, move: PlayerMove, seen: int | None = None) -> int:
        """Returns the number by which a `Seen` will accept the move, or a `Declined` refuse it.

        Its id is that much above the `last_turn` of the first view. `seen` is the version that it
        was made on, if not the latest.
        """
        number, version = next(self._numbers), self._seen if seen is None else seen
        self._soon(lambda: self._client.play(number, move, version))
        return number

    def point(self, pointer: m.Pointer) -> None:
        """Call as often as you like: the latest goes, and any that points at a card."""
        self._soon(lambda: self._point(pointer))

    def poll(self) -> list[News]:
        """All that has happened since the last call."""
        news = [self._news.popleft() for _ in range(len(self._news))]
        for item in news:
            if isinstance(item, Seen):
                self._seen = item.view.version
        return news

    def close(self, wait: bool = False) -> None:
        """What has been asked is sent first, if the line is open."""
        self._soon(self._hang_up)
        if wait:
            self._thread.join()

    def _soon(self, work: Callable[[], None]) -> None:
        with self._ending:
            if not self._over:
                self._loop.call_soon_threadsafe(work)
                return
        work()  # The client has ended, and only says so.

    def _run(self) -> None:
        try:
            with suppress(asyncio.CancelledError):
                self._loop.run_until_complete(self._task)
        finally:
            with self._ending:
                self._over = True
            for task in (left := asyncio.all_tasks(self._loop)):
                task.cancel()
            self._loop.run_until_complete(_wound_up(left))
            self._loop.close()

    def _hang_up(self) -> None:
        if not self._task.done():
            self._loop.call_later(_GOODBYE if self._client.hang_up() else 0, self._task.cancel)

    def _tell(self, news: News) -> None:
        """A server that floods a window which is not listening is left."""
        self._news.append(news)
        if len(self._news) == _MOST_NEWS:
            self._task.cancel()

    def _point(self, pointer: m.Pointer | None) -> None:
        if self._over or pointer is None:
            return
        self._pointer = pointer if self._resting and not pointer.card else None
        if self._pointer is None:
            self._client.point(pointer)
            if not self._resting:
                self._resting = True
                self._loop.call_later(POINTER_EVERY, self._rested)

    def _rested(self) -> None:
        self._resting = False
        self._point(self._pointer)


async def _wound_up(tasks: "set[asyncio.Task[object]]") -> None:
    await asyncio.gather(*tasks, return_exceptions=True)
    await asyncio.sleep(0)  # Sockets close on the loop's next turn.
