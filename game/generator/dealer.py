"""A player's next case, made in a child process: a thread would take frames from the window."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import Popen

import msgspec

from game.assets import address_player_in, players_language
from game.generator.dealing import fresh_code
from game.generator.own_themes.shelf import look_in, own_names
from game.generator.pipeline import generate
from game.generator.plots.catalogue import NoCase
from game.generator.themes import FaultyPack
from game.model.case import DIFFICULTIES, Case, Difficulty
from game.relaunch import relaunch


class Order(msgspec.Struct, frozen=True):
    """`played` has the player's codes, latest first. `saves` may not be text, so it is in bytes."""

    theme: str | None
    difficulty: Difficulty
    language: str
    played: tuple[str, ...]
    saves: bytes


class Dealer:
    """Cases that are made ahead stay in memory, and go with the dealer."""

    def __init__(self, saves: Path, played: Sequence[str]) -> None:
        self._saves, self._played = bytes(saves.absolute()), tuple(played)
        self._ahead: dict[Order, Future[Case]] = {}
        self._thread = ThreadPoolExecutor(1, "dealer")
        self._child: Popen[bytes] | None = None
        self._dismissed = False

    def prepare(self, theme: str | None, difficulty: Difficulty) -> None:
        """Call every frame. This choice comes first, and then the others that are slowest to make.

        A player's own theme is left until it is asked for, since they may be editing it.
        """
        if theme in own_names() or not all(made.done() for made in self._ahead.values()):
            return
        orders = (self._order(theme, each) for each in (difficulty, *reversed(DIFFICULTIES)))
        if order := next((order for order in orders if order not in self._ahead), None):
            self._ahead[order] = self._thread.submit(self._ask, order)

    def deal(self, theme: str | None, difficulty: Difficulty) -> Future[Case]:
        order = self._order(theme, difficulty)
        return self._ahead.pop(order, None) or self._thread.submit(self._ask, order)

    def dismiss(self) -> None:
        """End the child, and whatever it is making. A later order starts another."""
        self._dismissed, self._ahead = True, {}
        if child := self._child:
            child.kill()
        self._thread.submit(self._clear_up)

    def _order(self, theme: str | None, difficulty: Difficulty) -> Order:
        return Order(theme, difficulty, players_language(), self._played, self._saves)

    def _ask(self, order: Order) -> Case:
        if self._dismissed:
            raise NoCase
        child = self._child = self._child or relaunch("child", "next")
        assert child.stdin and child.stdout
        with suppress(OSError):  # If it has died, its last words say why.
            child.stdin.write(msgspec.json.encode(order) + b"\n")
            child.stdin.flush()
        line = child.stdout.readline()
        if not line.endswith(b"\n"):
            raise NoCase(self._last_words())
        answer: Case | str = msgspec.json.decode(line, type=Case | str)
        if isinstance(answer, str):
            raise NoCase(answer)
        return answer

    def _last_words(self) -> str:
        child, self._child = self._child, None
        if not child:
            return ""
        child.kill()
        complaint = child.communicate()[1].decode(errors="replace")
        return complaint.strip().rpartition("\n")[2] or str(child.returncode)

    def _clear_up(self) -> None:
        self._last_words()
        self._dismissed = False


def made_for(order: Order) -> Case:
    look_in(Path(os.fsdecode(order.saves)))
    return generate(fresh_code(order.theme, order.difficulty, order.played, order.language))


def serve_orders() -> None:
    """The child: a line out for each line in, with the case or why there is none."""
    for line in sys.stdin.buffer:
        order = msgspec.json.decode(line, type=Order)
        address_player_in(order.language)
        try:
            answer: Case | str = made_for(order)
        except (NoCase, FaultyPack) as error:
            answer = str(error)
        sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
        sys.stdout.buffer.flush()
