"""A window's seat at a table that has no server, and a line to it that a test can hold up."""

from concurrent.futures import Future
from itertools import count
from types import SimpleNamespace

from game.model.table import Remark
from game.net import messages as m
from game.net.address import Address, Invitation
from game.net.news import Seen
from game.rules.table.views import view
from game.scenes.friends.arrival import sit_down
from game.session.sitting import Sitting
from game.storage.online.kept_seats import KeptSeat

MATCH = "K7QF2-M9XAB"
ADDRESS = Address("127.0.0.1", 9, secure=False)


def settled(result):
    future = Future()
    future.set_result(result)
    return future


class Line:
    """Stands in for a `Connection` to `Friends`. While `held`, moves stay on their way."""

    def __init__(self, friends=None, seat="ann"):
        self.friends, self.seat, self.held = friends, seat, False
        self.news, self.sent, self.pointers = [], [], []
        self._on_the_way, self._numbers, self._answering, self._view = [], count(1), (), None
        if friends:
            friends.listeners.append(self._tell)
            self._tell({})

    def play(self, move, seen=None):
        self.sent.append(move)
        self._on_the_way.append(
            (number := next(self._numbers), move, self._view.version if seen is None else seen)
        )
        return number

    def poll(self):
        while self._on_the_way and not self.held:
            number, move, seen = self._on_the_way.pop(0)
            self._answering = (number,)
            if reason := self.friends.refusal(self.seat, move, seen):
                self.news.append(m.Declined(number, reason))
            self._answering = ()
        news, self.news = self.news, []
        return news

    def point(self, pointer):
        self.pointers.append(pointer)

    def request(self, body):
        return settled(m.Done())

    def close(self, wait=False):
        pass

    def _tell(self, heard):
        self._view = view(self.friends.material, self.friends.table, self.seat, self._view)
        self.news.append(Seen(self._view, heard.get(self.seat, ()), self._answering))


def seat_at(player, friends=None, seat="ann", *, hosting=False, briefed=True, kept=None):
    """With no `friends`, it waits for a lobby. Returns the line."""
    line = Line(friends, seat)
    kept = kept or KeptSeat(
        match=MATCH, address=str(ADDRESS), key="k" * 24, title="A case" * briefed
    )
    answers = dict.fromkeys(("share", "unshare", "stop"), lambda *_: settled(ADDRESS))
    host = SimpleNamespace(**answers) if hosting else None
    sit_down(player.stack, Sitting(line, kept, Invitation(ADDRESS, MATCH), host))
    player.frame(0)
    return line


def lobby_of(way, names, you=0):
    seats = tuple(
        m.Sitter(
            seat=str(n),
            team=n // 2 * (way != "together"),
            name=name,
            ready=n == 1,
            present=bool(name),
            host=not n,
        )
        for n, name in enumerate(names)
    )
    terms = m.Terms(way=way, seats=len(seats))
    chat = (Remark(id=1, seat="1", team=None, text="Shall we try a hard one this time?"),)
    return m.Lobby(match=MATCH, you=str(you), terms=terms, seats=seats, chat=chat)
