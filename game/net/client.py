"""The client's half of the protocol, on an event loop. `connection.py` gives it a thread."""

import asyncio
import random
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from itertools import count

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from game.net import messages as m
from game.net import wire
from game.net.address import Address, is_host, match_id_in
from game.net.dialling import NetError, dial
from game.net.news import News, Offline, Online, Seen
from game.net.patches import BadPatch, patched
from game.net.view_checks import fault_of
from game.rules.table.moves import PlayerMove
from game.rules.table.seen import TableView

Answer = Future[m.ReplyBody]

_FIRST_WAIT, _LONGEST_WAIT = 0.05, 3.0
_MOST_REDIRECTS = 8
_IN_FLIGHT = 16
_OF_A_BACKLOG = 25  # Moves a second, which is under the server's limit.
_PASSING: tuple[m.Problem, ...] = (
    "unreachable",
    "connection_lost",
    "too_fast",
    "too_slow",
    "server_full",
    "server_fault",
)


class _Redirected(Exception):
    pass


class Client:
    """A first attempt that fails is final. After one success, it tries again until cancelled."""

    def __init__(self, address: Address, tell: Callable[[News], None]) -> None:
        self.address = address
        self.on_connect: list[m.RequestBody] = []
        self.view: TableView | None = None
        self._tell = tell
        self._places = [(address.host, address.port)]
        self._outbox: asyncio.Queue[bytes | None] | None = None
        self._request_ids = count(1)
        self._unsent: list[tuple[m.RequestBody, Answer]] = []
        self._asked: dict[int, tuple[m.RequestBody, Answer | None]] = {}
        self._rejoin: m.Join | None = None
        self._seated = False
        self._moves: dict[int, m.Play] = {}  # Unanswered, under the window's own numbers.
        self._sent = 0  # The last of those numbers to have gone down this line.
        self._offset: int | None = None  # From those numbers to the seat's turn ids.
        self._resting = False
        self._redirects = 0
        self._wait = _FIRST_WAIT
        self._ended: m.Problem | None = None

    async def run(self) -> None:
        problem: m.Problem = "connection_lost"
        try:
            problem = await self._stay_connected()
        finally:
            self._ended = problem
            self._fail_asked(problem)
            for _, answer in self._unsent:
                _settle(answer, m.Failed(problem))
            self._tell(Offline(problem, final=True))

    def request(self, body: m.RequestBody, answer: Answer) -> None:
        if self._ended:
            _settle(answer, m.Failed(self._ended))
        elif self._outbox is None:
            self._unsent.append((body, answer))
        else:
            self._ask(body, answer)

    def play(self, number: int, move: PlayerMove, seen: int) -> None:
        play = m.Play(number, seen, move)
        if len(wire.encode(play)) > wire.LARGEST_MOVE - 8:  # Its id may take 8 bytes more.
            self._tell(m.Declined(number, "too_long"))
            return
        self._moves[number] = play
        self._send_moves()

    def point(self, pointer: m.Pointer) -> None:
        if self._seated:
            self._send(pointer)

    def hang_up(self) -> bool:
        """Once all that is queued has gone. Returns whether there was a line to hang up."""
        self._ended = "connection_lost"
        if self._outbox:
            self._outbox.put_nowait(None)
        return self._outbox is not None

    async def _stay_connected(self) -> m.Problem:
        been_online = online = False
        while True:
            try:
                line, welcome = await dial(self.address, *self._places[0])
                been_online = True
                if not online:
                    self._tell(Online(welcome.voiced))
                online = True
                await self._converse(line, welcome)
            except _Redirected:
                continue
            except NetError as error:
                if self._ended or not been_online or error.problem not in _PASSING:
                    return error.problem
                self._fail_asked(error.problem)
                if online:
                    self._tell(Offline(error.problem, final=False))
                online = False
            self._places.append(self._places.pop(0))
            await asyncio.sleep(self._wait * random.uniform(0.5, 1))
            self._wait = min(2 * self._wait, _LONGEST_WAIT)

    async def _converse(self, line: ClientConnection, welcome: m.Welcome) -> None:
        self._outbox = asyncio.Queue()
        writer = asyncio.create_task(_write(line, self._outbox))
        self._note_others(welcome)
        for body in (*self.on_connect, *filter(None, [self._rejoin])):
            self._ask(body, None)
        unsent, self._unsent = self._unsent, []
        for body, answer in unsent:
            self._ask(body, answer)
        try:
            while True:
                self._hear(wire.from_server(await line.recv()))
        except ConnectionClosed as error:
            large = any(close and close.code == 1009 for close in (error.rcvd, error.sent))
            raise NetError("too_large" if large else "connection_lost") from error
        except (wire.BadMessage, BadPatch) as error:
            raise NetError("bad_message") from error
        finally:
            self._outbox, self._seated = None, False
            writer.cancel()
            line.transport.abort()

    def _hear(self, message: m.ToClient) -> None:
        match message:
            case m.Update(patch, events, answers):
                if self.view is None or self._offset is None:
                    raise NetError("bad_message")
                self.view = self._checked(patched(self.view, patch)) if patch else self.view
                own = self._moves.pop(answers - self._offset, None) if answers else None
                self._tell(Seen(self.view, events, (own.id,) if own else ()))
                self._send_moves()
            case m.Whole(view, passed_over):
                self._take_whole(self._checked(view), passed_over)
            case m.Declined(turn, reason):
                if own := self._moves.pop(turn - (self._offset or 0), None):
                    self._tell(m.Declined(own.id, reason))
                self._send_moves()
            case m.Reply(number, body):
                self._take_reply(number, body)
            case m.Welcome():
                self._note_others(message)
            case m.Closing(problem):
                raise NetError(problem)
            case _:
                self._tell(message)

    def _checked(self, view: TableView) -> TableView:
        if fault_of(view, self.view):
            raise NetError("bad_message")
        return view

    def _take_whole(self, view: TableView, passed_over: tuple[int, ...]) -> None:
        """It answers the moves whose answers were lost, but cannot say why one was refused."""
        if self._offset is None:
            self._offset = view.last_turn
        answered = [n for n in self._moves if n + self._offset <= view.last_turn]
        refused = [n for n in answered if n + self._offset in passed_over]
        for number in answered:
            del self._moves[number]
        self.view, self._seated, self._sent = view, True, 0
        self._tell(Seen(view, (), tuple(n for n in answered if n not in refused), passed_over))
        for number in refused:
            self._tell(m.Declined(number, "try_later"))
        self._send_moves()

    def _send_moves(self) -> None:
        if self._resting or not self._seated or self._offset is None:
            return
        due = [number for number in list(self._moves)[:_IN_FLIGHT] if number > self._sent]
        for number in due:
            self._send(replace(self._moves[number], id=number + self._offset))
            self._sent = number
        if due and len(self._moves) > _IN_FLIGHT:
            self._resting = True
            asyncio.get_running_loop().call_later(len(due) / _OF_A_BACKLOG, self._rested)

    def _rested(self) -> None:
        self._resting = False
        self._send_moves()

    def _take_reply(self, number: int, reply: m.ReplyBody) -> None:
        if number not in self._asked:
            return
        body, answer = self._asked[number]
        if isinstance(reply, m.Moved):
            self._redirect(reply)
        if isinstance(reply, m.Seated) and isinstance(body, m.Create | m.Join):
            if match_id_in(reply.match) != reply.match:
                raise NetError("bad_message")
            self._rejoin = m.Join(reply.match, body.key)
        del self._asked[number]
        if body is self._rejoin and isinstance(reply, m.Failed):
            raise NetError(reply.problem)
        self._wait = _FIRST_WAIT if isinstance(reply, m.Seated) or not self._rejoin else self._wait
        self._redirects = 0
        if answer:
            _settle(answer, reply)

    def _redirect(self, to: m.Moved) -> None:
        """The server takes requests in order, so those still unanswered are asked again there."""
        self._redirects += 1
        if self._redirects > _MOST_REDIRECTS or not is_host(to.host):
            self._redirects = 0
            raise NetError("unreachable")
        place = (to.host, to.port)
        self._places = [place, *(each for each in self._places if each != place)][:64]
        self._unsent += [(body, answer) for body, answer in self._asked.values() if answer]
        self._asked.clear()
        raise _Redirected

    def _note_others(self, welcome: m.Welcome) -> None:
        others = [(each.host, each.port) for each in welcome.others if is_host(each.host)]
        first = (self.address.host, self.address.port)
        self._places = list(dict.fromkeys([self._places[0], first, *others]))

    def _ask(self, body: m.RequestBody, answer: Answer | None) -> None:
        number = next(self._request_ids)
        data = wire.encode(m.Request(number, body))
        if len(data) > wire.LARGEST_TO_SERVER and answer:
            _settle(answer, m.Failed("too_large"))
        elif self._outbox:
            self._asked[number] = body, answer
            self._outbox.put_nowait(data)

    def _fail_asked(self, problem: m.Problem) -> None:
        """A `Join` can safely be asked twice, so it waits for the next line."""
        for body, answer in self._asked.values():
            if answer and isinstance(body, m.Join) and problem == "connection_lost":
                self._unsent.append((body, answer))
            elif answer:
                _settle(answer, m.Failed(problem))
        self._asked.clear()

    def _send(self, message: m.ToServer) -> None:
        if self._outbox:
            self._outbox.put_nowait(wire.encode(message))


async def _write(line: ClientConnection, outbox: "asyncio.Queue[bytes | None]") -> None:
    with suppress(ConnectionClosed):
        while data := await outbox.get():
            await line.send(data)
        await line.close()


def _settle(answer: Answer, reply: m.ReplyBody) -> None:
    with suppress(InvalidStateError):  # The caller has cancelled.
        answer.set_result(reply)
