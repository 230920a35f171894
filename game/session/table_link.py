"""One seat at a table that a server runs, whether the game is a case or a re-enactment."""

from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from itertools import islice

from msgspec import DecodeError, msgpack

from game.net import messages
from game.net.connection import Connection
from game.net.news import News, Offline, Online, Seen
from game.rules.moves import MoveCards, Reason
from game.rules.table.consent import Proposing
from game.rules.table.moves import Consent, PlayerMove
from game.rules.table.seen import PlayerView, TableView
from game.session.bus import Bus
from game.session.table_news import Hand, LineChanged, PointedAt, Refreshed, TakenBack
from game.storage.online.kept_seats import Unsent

Then = Callable[[Reason | None], object]

_DRIFT = 2.0  # Seconds. A clock that is further from the server's jumps to it.


class TableLink:
    """`view` is the server's latest word, and `unanswered` the moves that it has yet to show.

    `bus` announces the table's events, and those of `table_news`. `hands` are the partners'.
    `elapsed` is the server's clock, carried on between its ticks.
    """

    def __init__(self, connection: Connection, view: TableView, voiced: bool = False) -> None:
        self.view = view
        self.voiced = voiced
        self.bus = Bus()
        self.online = True
        self.elapsed = view.elapsed
        self.hands: dict[str, Hand] = {}
        self._connection = connection
        self._sent: dict[int, tuple[PlayerMove, Then | None, int]] = {}
        self._first_turn = view.last_turn
        self._held: list[tuple[PlayerMove, int]] = []  # From an earlier sitting, for a pause.
        self._since_tick = 0.0
        self._shown: Hand | None = None

    @property
    def unanswered(self) -> list[PlayerMove]:
        return [move for move, _, _ in self._sent.values()]

    @property
    def unsent(self) -> tuple[Unsent, ...]:
        """For `take_up`. A proposal or a vote is of its moment, and is not kept."""
        moves = [(0, seen, move) for move, seen in self._held]
        moves += [(self._first_turn + n, seen, move) for n, (move, _, seen) in self._sent.items()]
        return tuple(
            Unsent(turn=turn, seen=seen, move=msgpack.encode(move))
            for turn, seen, move in moves
            if not isinstance(move, Proposing | Consent)
        )

    def take_up(self, unsent: Iterable[Unsent], passed_over: Container[int]) -> list[PlayerMove]:
        """Send, once play is on, those that never arrived. Returns those that came to nothing."""
        lost = []
        for each in unsent:
            with suppress(DecodeError):
                move = msgpack.decode(each.move, type=PlayerMove)
                arrived = 0 < each.turn <= self._first_turn
                if each.turn in passed_over or (self.view.finished and not arrived):
                    lost.append(move)
                elif not arrived:
                    self._held.append((move, each.seen))
        self._send_held()
        return lost

    def player(self, seat: str) -> PlayerView | None:
        return next((player for player in self.view.players if player.seat == seat), None)

    def tier_of(self, string: str) -> str:
        """The seat that tied a string. One that the server has yet to hear of is this seat's."""
        board = self.view.board
        if board and string in board.match.board.strings:
            return board.tied_by.get(string, "")
        return self.view.seat

    def send(self, move: PlayerMove, then: Then | None = None) -> None:
        """`then` hears the answer. Without it, a refusal is announced as `TakenBack`."""
        self._sent[self._connection.play(move)] = move, then, self.view.version

    def show(self, hand: Hand | None) -> None:
        """Let partners see this player's pointer. Call it as often as you like."""
        # Until a drop is answered, partners would see the cards fly back to their old pins.
        dropped = [move.places for move in self.unanswered if isinstance(move, MoveCards)]
        if hand and dropped and self._shown and self._shown.carried and not hand.carried:
            hand = Hand(hand.at, dropped[-1], hand.string_from)
        if hand != self._shown:
            self._shown = hand
            self._connection.point(self._pointer())

    def point_at(self, card: str) -> None:
        self._connection.point(self._pointer(card))
        self.bus.announce(PointedAt(self.view.seat, card))

    def update(self, seconds: float) -> None:
        view = self.view
        self._since_tick += seconds * view.running
        due = view.elapsed + self._since_tick
        steady = view.running and abs(due - self.elapsed) < _DRIFT
        self.elapsed = max(due, self.elapsed) if steady else due

    def hear(self, news: News) -> None:
        match news:
            case Seen(view, events, accepted):
                self._see(view, accepted)
                for event in events:
                    self.bus.announce(event)
            case messages.Declined(number, reason) if number in self._sent:
                move, then, _ = self._sent.pop(number)
                self.bus.announce(Refreshed())
                if then:
                    then(reason)
                else:
                    self.bus.announce(TakenBack(move, reason))
            case messages.Pointer(at, dragging, card, tying, seat) if self._is_partner(seat):
                self.hands.pop(seat, None)
                if at:
                    self.hands[seat] = Hand(at, dragging, tying)
                if card:
                    self.bus.announce(PointedAt(seat, card))
            case Online() | Offline():
                self.online, self.hands, self._shown = isinstance(news, Online), {}, None
                self.bus.announce(LineChanged(self.online))

    def _see(self, view: TableView, accepted: tuple[int, ...]) -> None:
        if (view.elapsed, view.running) != (self.view.elapsed, self.view.running):
            self._since_tick = 0.0
        self.view = view
        self.hands = {seat: hand for seat, hand in self.hands.items() if self._is_partner(seat)}
        answered = [self._sent.pop(number) for number in accepted if number in self._sent]
        self._send_held()
        self.bus.announce(Refreshed())
        for _, then, _ in answered:
            if then:
                then(None)

    def _send_held(self) -> None:
        while self._held and not self.view.paused:
            move, seen = self._held.pop(0)
            self._sent[self._connection.play(move, seen)] = move, None, seen

    def _is_partner(self, seat: str) -> bool:
        player = self.player(seat)
        if not player or seat == self.view.seat:
            return False
        return player.team == self.view.team and player.presence == "here"

    def _pointer(self, card: str = "") -> messages.Pointer:
        if not (hand := self._shown):
            return messages.Pointer(card=card)
        carried = dict(islice(hand.carried.items(), messages.MOST_DRAGGED))
        return messages.Pointer(hand.at, carried, card, hand.string_from)
