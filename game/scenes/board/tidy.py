"""Tidy. A full board is laid out on another thread, so that the window keeps answering."""

from concurrent.futures import Future

from game.background import in_background
from game.model.board import Pin
from game.rules.board.layout import tidied
from game.rules.moves import Move, MoveCards, Tidy
from game.scenes.board.board_state import BoardState

_QUICK = 20  # Cards. More take longer than a frame.
_CROWD = 80  # More take long enough to be worth a word, and to hold up a server.


class Tidying:
    def __init__(self, board_state: BoardState) -> None:
        self.board_state = board_state
        self._asked = False
        self._layout: Future[dict[str, Pin]] | None = None

    @property
    def under_way(self) -> bool:
        return self._asked or self._layout is not None

    def begin(self) -> None:
        board_state = self.board_state
        cards = len(board_state.board.pins)
        if cards <= (_CROWD if board_state.session.table else _QUICK):
            self._finish(Tidy())
        elif not self.under_way:
            self._asked = True
            if cards > _CROWD:
                board_state.stack.tell(board_state.stack.say("board.tidying"))

    def update(self) -> None:
        """A card that has been locked or taken down in the meantime is left alone."""
        if self._asked:  # A frame later, so that the thread does not hold up the one that asked.
            self._asked = False
            self._layout = in_background(tidied, self.board_state.dossier, self.board_state.board)
        elif self._layout and self._layout.done():
            laid, self._layout, pins = self._layout.result(), None, self.board_state.board.pins
            loose = (card for card in laid if card in pins and not pins[card].locked)
            self.board_state.stack.remark = ""
            self._finish(MoveCards({card: (laid[card].x, laid[card].y) for card in loose}))

    def _finish(self, move: Move) -> None:
        self.board_state.play_gliding(move, springy=True)
        self.board_state.fit()
        self.board_state.stack.stale = True
