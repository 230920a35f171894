"""Storing in batches, and saying nothing to a player until what it tells of is stored."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from game.server.peer import Refused
from game.server.store.matches import MatchStore, OwnedElsewhere, Write

T = TypeVar("T")
log = logging.getLogger(__name__)

_BETWEEN_COMMITS = 0.004  # Seconds. A commit costs as much as a move, so a busy server shares them.


class Journal:
    """Whatever arrives while one batch is being committed goes into the next.

    If the store fails, nothing unstored is ever told: `on_loss` drops every open match, and each
    is read afresh when its players come back and send again what had no answer.
    """

    def __init__(
        self, store: MatchStore, on_loss: Callable[[], None], on_gone: Callable[[str], None]
    ) -> None:
        self.store = store
        self._on_loss = on_loss
        self._on_gone = on_gone
        self._thread = ThreadPoolExecutor(1, "store")
        self._writes: list[Write] = []
        self._afterwards: list[Callable[[], None]] = []
        self._committing: asyncio.Task[None] | None = None
        self._next_commit = 0.0
        self.losses = 0
        self._broken = False  # Only the store's thread touches this.

    def add(self, write: Write | None, then: Callable[[], None] = lambda: None) -> None:
        """`then` is called once this write, and all before it, are stored."""
        if write:
            self._writes.append(write)
        self._afterwards.append(then)
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit())

    async def call(self, work: Callable[[], T]) -> T:
        """On the store's thread. Raises `Refused` if the store has failed meanwhile."""
        losses = self.losses
        try:
            loop = asyncio.get_running_loop()
            result = await loop.run_in_executor(self._thread, self._guarded, work)
        except OwnedElsewhere:
            raise
        except Exception as error:
            if losses == self.losses:
                self._lose(error)
            raise Refused("server_fault") from None
        if losses != self.losses:
            raise Refused("server_fault")
        return result

    async def close(self) -> None:
        if self._committing:
            await self._committing
        await asyncio.get_running_loop().run_in_executor(self._thread, self.store.close)
        self._thread.shutdown()

    async def _commit(self) -> None:
        try:
            while self._afterwards:
                if (early := self._next_commit - time.monotonic()) > 0:
                    await asyncio.sleep(early)
                self._next_commit = time.monotonic() + _BETWEEN_COMMITS
                await self._commit_batch()
        finally:
            self._committing = None

    async def _commit_batch(self) -> None:
        writes, afterwards = self._writes, self._afterwards
        self._writes, self._afterwards = [], []
        try:
            gone = await self.call(lambda: self.store.write(writes)) if writes else set()
        except Refused:
            return
        for match in gone:
            self._on_gone(match)
        for then in afterwards:
            then()

    def _guarded(self, work: Callable[[], T]) -> T:
        """Work that was queued behind a failure is not done."""
        if self._broken:
            raise Refused("server_fault")
        try:
            return work()
        except Exception as error:
            self._broken = not isinstance(error, OwnedElsewhere)
            raise

    def _lose(self, error: Exception) -> None:
        cause = getattr(error, "orig", None) or error
        log.error("The database failed (%s). Every match is closed.", type(cause).__name__)
        self.losses += 1
        self._writes, self._afterwards = [], []
        self._thread.submit(self._start_afresh)
        self._on_loss()

    def _start_afresh(self) -> None:
        self._broken = False
        self.store.let_go()
