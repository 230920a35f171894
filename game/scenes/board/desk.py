"""What every part of the board screen shares: the match, the view of it and the selection."""

from collections.abc import Iterable

from pygame import Vector2

from game.model.board import Board, Filters
from game.model.case import Dossier
from game.model.match import Match
from game.rules.filters import Passing, passing
from game.rules.moves import Discovered, LookAt, Move, Open
from game.scenes.board.marker import Marker
from game.scenes.lookout import Lookout, ease
from game.scenes.stage import Stage
from game.session.session import Session
from game.ui.canvas import Point
from game.ui.cards import Card
from game.ui.corkboard import Corkboard
from game.ui.hanging import Hanging
from game.ui.picture import Picture, Places


class Desk:
    """`comparing` keeps the first open card in the reader while others are opened beside it."""

    def __init__(self, stage: Stage, session: Session) -> None:
        self.stage = stage
        self.session = session
        self.corkboard = Corkboard(session.dossier)
        self.lookout = Lookout(session.match.camera, lambda camera: session.play(LookAt(camera)))
        self.marker = Marker()
        self.comparing = len(session.match.open_cards) > 1
        self.reader_shown = True
        self.selecting = False
        self._selected: frozenset[str] = frozenset()
        self._focus: str | None = None
        self._gliding: dict[str, tuple[float, float]] = {}
        self._filtered: tuple[Board, Filters, Passing] | None = None
        self._arrivals: list[str] = []
        session.bus.listen(Discovered, self._discovered)

    @property
    def dossier(self) -> Dossier:
        return self.session.dossier

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def board(self) -> Board:
        return self.session.match.board

    @property
    def hanging(self) -> Hanging:
        """Where things were when the board was last drawn."""
        return self.corkboard.hanging

    @property
    def selected(self) -> frozenset[str]:
        return self._selected & frozenset(self.board.pins)

    @property
    def focus(self) -> str | None:
        """The card that the keyboard is on."""
        return self._focus if self._focus in self.board.pins else None

    @property
    def open_cards(self) -> tuple[str, ...]:
        return tuple(card for card in self.match.open_cards if card in self.board.pins)

    @property
    def unread(self) -> list[str]:
        read = set(self.match.read)
        cards = dict.fromkeys([*self.finds, *self.dossier.cards])
        return [card for card in cards if card in self.board.pins and card not in read]

    @property
    def finds(self) -> list[str]:
        """The files that the player has brought in."""
        return [file.id for file in self.dossier.files if file.found]

    @property
    def passing(self) -> Passing:
        board, filters = self.board, self.match.filters
        if not filters.active:
            return Passing(frozenset(board.pins), frozenset(board.strings))
        if not self._filtered or self._filtered[:2] != (board, filters):
            self._filtered = board, filters, passing(self.dossier, board, filters)
        return self._filtered[2]

    def card(self, card: str) -> Card:
        return self.corkboard.card(self.board, card)

    def place_of(self, card: str) -> Vector2:
        pin = self.board.pins[card]
        return Vector2(pin.x, pin.y)

    def neighbour(self, card: str, way: Point) -> str | None:
        """The nearest card that way, a straight line counting as nearer. Filters are obeyed."""
        here, costs = self.place_of(card), {}
        for other in sorted(self.passing.cards - {card}):
            apart = self.place_of(other) - here
            ahead, aside = apart.dot(way), abs(apart.cross(way))
            if ahead >= aside / 2:
                costs[other] = ahead + 2 * aside
        return min(costs, key=costs.__getitem__, default=None)

    def play(self, move: Move) -> bool:
        return self.stage.accepted(self.session.play(move))

    def play_gliding(self, move: Move) -> None:
        """Make a move, and let the cards that it shifts be seen to travel."""
        before = self.board.pins
        self.play(move)
        for card, pin in self.board.pins.items():
            if before.get(card, pin) != pin:
                self._gliding.setdefault(card, (before[card].x, before[card].y))

    def select(self, cards: Iterable[str]) -> None:
        self._selected = frozenset(cards)
        if self._focus and len(self._selected) == 1 and not self.selecting:
            (self._focus,) = self._selected

    def focus_on(self, card: str | None) -> None:
        self._focus = card
        if card:
            self.follow(card)
            if not self.selecting:
                self.select([card])

    def follow(self, card: str) -> None:
        self.lookout.follow(*self.corkboard.bounds(self.board, [card]))

    def read(self, card: str, beside: bool = False) -> None:
        opened = self.open_cards
        self.comparing = bool(opened) and (self.comparing or beside)
        self.reader_shown = True
        self.select([card])
        if card not in opened:
            self.play(Open((opened[0], card) if self.comparing else (card,)))

    def show(self, cards: Iterable[str]) -> None:
        """Pick cards out, and bring them into view."""
        present = [card for card in cards if card in self.board.pins]
        self.select(present)
        self.lookout.reveal(self.corkboard.bounds(self.board, present))

    def welcome(self) -> None:
        """Let the files found since the board was last seen fly in, and look where they land."""
        arrivals, self._arrivals = self._arrivals, []
        if not arrivals:
            return
        if self.lookout.fitted:
            self.fit()
        self.show(arrivals)
        self.lookout.arrive()
        view = self.lookout.view
        for number, card in enumerate(arrivals):
            x, y = self.lookout.viewport.to_board((view.right, view.bottom + 150 * (number + 1)))
            self._gliding[card] = x, y

    def _discovered(self, event: Discovered) -> None:
        self.corkboard.learn(self.dossier)
        self._arrivals.append(event.file)

    def fit(self) -> None:
        self.lookout.fit(self.corkboard.bounds(self.board, self.board.pins))
        self.lookout.fitted = True

    def update(self, seconds: float) -> bool:
        """Returns whether anything has moved."""
        moved = self.lookout.update(seconds) or bool(self._gliding)
        for card, at in list(self._gliding.items()):
            pin = self.board.pins.get(card)
            if pin and Vector2(at).distance_to((pin.x, pin.y)) > 1.5:
                x, y = Vector2(at).lerp((pin.x, pin.y), ease(seconds * 0.6))
                self._gliding[card] = x, y
            else:
                del self._gliding[card]
        return moved

    def picture(self, carried: Places) -> Picture:
        board, shown = self.board, self.passing
        return Picture(
            board=board,
            viewport=self.lookout.viewport,
            view=self.lookout.view,
            places={**self._gliding, **carried},
            unread=frozenset(self.unread),
            selected=self.selected,
            reading=frozenset(self.open_cards),
            faded_cards=frozenset(board.pins) - shown.cards,
            faded_strings=frozenset(board.strings) - shown.strings,
            carried=frozenset(carried),
        )
