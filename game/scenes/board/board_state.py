"""What every part of the board screen shares: the match, the view of it and the selection."""

from collections.abc import Collection, Iterable

from pygame import Vector2

from game.model.board import SENTENCE, Board, Filters
from game.model.case import Dossier
from game.model.view import MatchView
from game.rules.board.edits import is_own
from game.rules.board.filters import Passing, passing
from game.rules.events import Discovered
from game.rules.moves import Move, Open, PinFile
from game.scenes.board.animation import BoardAnimation
from game.scenes.board.notebook.bookmark import Bookmark
from game.scenes.board.reader.highlighter import Highlighter
from game.scenes.core.camera import CameraControl
from game.scenes.core.scene_stack import SceneStack
from game.scenes.navigation import open_accusation
from game.session.session import Session
from game.session.table_news import Shifted
from game.ui.board.card_faces import Card
from game.ui.board.corkboard import Corkboard
from game.ui.board.geometry.hit_test import HitMap
from game.ui.board.geometry.render_state import Places, RenderState
from game.ui.board.geometry.string_index import tied_to
from game.ui.gfx.canvas import Point

_DIMMING = 5.0  # Of the whole, each second.
_DWELL = 0.6  # So much passes unseen, or the board would flicker under a passing pointer.
_GATHERED = 0.3  # A new board's cards start this share of the way from its middle.
_FEW = 3


class BoardState:
    """`comparing` keeps the first open card in the reader while others are opened beside it.

    `held` has the cards that partners are carrying, and where.
    """

    def __init__(self, stack: SceneStack, session: Session) -> None:
        self.stack = stack
        self.session = session
        self.corkboard = Corkboard(session.dossier)
        self.camera_control = CameraControl(session.viewpoint.camera, session.look)
        self.marker = Highlighter()
        self.bookmark = Bookmark()
        self.comparing = len(session.match.open_cards) > 1
        self.reader_shown = True
        self.covered = False  # In a small window, the reader may leave none of the board in view.
        self.selecting = False
        self._selected: frozenset[str] = frozenset()
        self._focus: str | None = None
        self.motion = BoardAnimation(session.match.board)
        self._dimmed = 0.0
        if not session.viewpoint.camera:
            self.motion.settle({card: self.place_of(card) * _GATHERED for card in self.board.pins})
        self._filtered: tuple[Board, Filters, Passing] | None = None
        self._unread: tuple[object, list[str]] = None, []
        self._arrivals: list[str] = []
        self._shifts = 0  # Cards that the server has put up or moved, since room was last made.
        self.held: dict[str, tuple[float, float]] = {}
        session.bus.listen(Discovered, self._discovered)
        session.bus.listen(Shifted, self._shifted)

    @property
    def dossier(self) -> Dossier:
        return self.session.dossier

    @property
    def match(self) -> MatchView:
        return self.session.match

    @property
    def filters(self) -> Filters:
        return self.session.viewpoint.filters

    @property
    def board(self) -> Board:
        return self.session.match.board

    @property
    def hidden(self) -> bool:
        """Whether the reader or the notebook lies over all of the cork."""
        return self.covered or self.bookmark.open

    @property
    def hit_map(self) -> HitMap:
        """Where things were when the board was last drawn."""
        return self.corkboard.hit_map

    @property
    def selected(self) -> frozenset[str]:
        pins = self.board.pins
        return frozenset(card for card in self._selected if card in pins)

    @property
    def focus(self) -> str | None:
        """The card that the keyboard is on."""
        return self._focus if self._focus in self.board.pins else None

    @property
    def open_cards(self) -> tuple[str, ...]:
        return tuple(card for card in self.match.open_cards if self.has(card))

    @property
    def unread(self) -> list[str]:
        match = self.match
        terms = match.board, match.read, match.hand, self.dossier
        if terms != self._unread[0]:
            read, cards = set(match.read), dict.fromkeys([*match.finds, *self.dossier.cards])
            self._unread = terms, [card for card in cards if self.has(card) and card not in read]
        return self._unread[1]

    @property
    def finds(self) -> list[str]:
        """The files that the player has brought in."""
        return list(self.match.finds)

    @property
    def passing(self) -> Passing:
        board, filters = self.board, self.filters
        if not self._filtered or self._filtered[:2] != (board, filters):
            everything = Passing(frozenset(board.pins), frozenset(board.strings))
            shown = passing(self.dossier, board, filters) if filters.active else everything
            self._filtered = board, filters, shown
        return self._filtered[2]

    @property
    def dim(self) -> float:
        """How far all but a raised card and its strings is dimmed, from 0 to 1."""
        return max(0.0, self._dimmed - _DWELL)

    def dim_around(self, card: str | None, seconds: float) -> bool:
        """Only a card with strings dims the rest. Returns whether that shows any differently."""
        before, step = self.dim, 2 if self.stack.settings.reduced_motion else seconds * _DIMMING
        tied = card and tied_to(self.board.strings, card)
        self._dimmed = min(1 + _DWELL, self._dimmed + step) if tied else 0.0
        return self.dim != before

    def has(self, card: str) -> bool:
        """Whether it can be read: on the board, or in the player's hand."""
        return card in self.board.pins or card in self.match.hand

    def pin_up(self, file: str, shown: bool = True) -> bool:
        """From the hand, for everyone."""
        pinned = self.play(PinFile(file))
        if pinned and shown:
            self._arrivals.append(file)
            self.welcome()
        return pinned

    def card(self, card: str) -> Card:
        return self.corkboard.card(self.board, card)

    def written(self, card: str) -> bool:
        """Whether the player wrote it, and so may change it."""
        return self.removable(card) and not self.board.notes[card].quotes

    def removable(self, card: str) -> bool:
        return card in self.board.notes and is_own(self.dossier, card)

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
        return self.stack.accepted(self.session.play(move))

    def play_gliding(self, move: Move, springy: bool = False) -> None:
        """Make a move, and let the cards that it shifts be seen to travel."""
        before = self.board.pins
        self.play(move)
        shifted = (card for card, pin in self.board.pins.items() if before.get(card, pin) != pin)
        travel = self.motion.settle if springy else self.motion.glide
        travel({card: Vector2(before[card].x, before[card].y) for card in shifted})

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
        self.camera_control.follow(*self.corkboard.bounds(self.board, [card]))

    def read(self, card: str, beside: bool = False) -> None:
        """The sentence opens on a sheet of its own."""
        if card == SENTENCE and self.board.statement:
            self.select([card])
            open_accusation(self.stack, self.session)
            return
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
        self.bookmark.open = False
        self.reader_shown &= not self.covered
        self.camera_control.reveal(self.corkboard.bounds(self.board, present))

    def welcome(self) -> None:
        """Let the files found since the board was last seen fly in, and look where they land."""
        arrivals, self._arrivals = [c for c in self._arrivals if c in self.board.pins], []
        if not arrivals:
            return
        if self.camera_control.fitted:
            self.fit()
        self.show(arrivals)
        self.camera_control.arrive()
        view, to_board = self.camera_control.view, self.camera_control.viewport.to_board
        queue = enumerate(arrivals, 1)
        self.motion.greet({c: to_board((view.right, view.bottom + 150 * n)) for n, c in queue})

    def _discovered(self, event: Discovered) -> None:
        self.corkboard.learn(self.dossier)
        if not (self.session.table and event.file in self.board.pins):
            self._arrivals.append(event.file)
        else:
            self._shifts += 1
            view, to_board = self.camera_control.view, self.camera_control.viewport.to_board
            self.motion.greet({event.file: to_board((view.centerx, view.bottom + 150))})

    def make_room(self) -> None:
        """A player who has the whole board in view keeps it so as partners pin files, or tidy."""
        shifts, self._shifts = self._shifts, 0
        if shifts > _FEW and self.camera_control.fitted:
            self.fit()
        elif shifts and self.camera_control.fitted:
            self.camera_control.reveal(self.corkboard.bounds(self.board, self.board.pins))
            self.camera_control.fitted = True

    def _shifted(self, event: Shifted) -> None:
        self._shifts += len(event.starts)
        loose = event.starts.keys() - self.held.keys()
        self.motion.glide({c: Vector2(event.starts[c].x, event.starts[c].y) for c in loose})

    def fit(self) -> None:
        self.camera_control.fit(self.corkboard.bounds(self.board, self.board.pins))
        self.camera_control.fitted = True

    def update(self, seconds: float, carried: Places) -> bool:
        """Returns whether anything has moved."""
        if self.stack.settings.reduced_motion:
            self.motion, moved = BoardAnimation(self.board), self.camera_control.moving
            self.camera_control.arrive()
            return moved
        return self.camera_control.update(seconds) | self.motion.update(
            seconds, {**self.held, **carried}
        )

    def render_state(self, carried: Places) -> RenderState:
        if self.stack.settings.reduced_motion:
            self.motion = BoardAnimation(self.board)
            self.camera_control.arrive()
        board, shown, motion = self.board, self.passing, self.motion
        motion.notice(board)
        return RenderState(
            board=board,
            viewport=self.camera_control.viewport,
            view=self.camera_control.view,
            places={**motion.places, **self.held, **carried},
            lifts=motion.lifts,
            sways=motion.sways,
            unread=frozenset(self.unread),
            selected=self.selected,
            reading=frozenset(self.open_cards),
            lit=shown.cards if self.filters.mention else frozenset(),
            faded_cards=_passed_over(board.pins, shown.cards),
            faded_strings=_passed_over(board.strings, shown.strings),
            carried=frozenset(carried),
        )


def _passed_over(names: Collection[str], shown: frozenset[str]) -> frozenset[str]:
    return frozenset(names) - shown if len(shown) < len(names) else frozenset()
