"""The files that only this player can read, in a tray below the cork."""

from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.moves import MoveCards
from game.scenes.board.board_state import BoardState
from game.ui.board.card_faces import Card
from game.ui.board.card_sprites import card_sprite
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.skin import Skin
from game.ui.gfx.surface_cache import kept
from game.ui.text.fonts import CAPTION, Style
from game.ui.text.translations import Words
from game.ui.widgets.buttons import offer
from game.ui.widgets.controls import Control

_HEIGHT = 108
_ZOOM = 0.44
_SIDE = 88
_LABEL = 178
_LEAST_VIEW = (520, 380)  # In less, the hand is only listed in the reader's index.
_SLIP = 6
_ADVICE = Style("italic", 13.5, "chalk_soft", 1.25)


class HandTray:
    """A click reads a file. Its pin, or a drag onto the cork, puts it up for everyone."""

    def __init__(self, board_state: BoardState) -> None:
        self.board_state = board_state
        self._grip: Vector2 | None = None
        self._dragged: tuple[str, Vector2] | None = None

    def height(self, view: FRect) -> float:
        roomy = view.width >= _LEAST_VIEW[0] and view.height >= _LEAST_VIEW[1]
        return _HEIGHT if roomy and self.board_state.match.hand else 0

    def draw(self, canvas: Canvas, tray: FRect) -> None:
        hand = self.board_state.match.hand
        canvas.offer(Control("tray", tray))
        canvas.fill(tray, "desk")
        canvas.rule(tray.x, tray.y, tray.width, "brass_dark")
        canvas.icon("lock", (tray.x + 22, tray.y + 21), 15, "brass", 2.2)
        title = FRect(tray.x + 35, tray.y + 10, _LABEL - 40, 22)
        canvas.label(canvas.say("hand.title").upper(), CAPTION.coloured("brass"), title, "left")
        words, room = canvas.say("hand.advice"), FRect(tray.x + 14, tray.y + 35, _LABEL - 20, 70)
        canvas.excerpt(words, canvas.fitted(words, _ADVICE, room, 11), room)
        step = min(_SIDE + 22, (tray.width - _LABEL - _SIDE - 30) / max(1, len(hand) - 1))
        boxes = {
            file: FRect(tray.x + _LABEL + 6 + step * number, tray.y + 13, _SIDE, _SIDE)
            for number, file in enumerate(hand)
        }
        for file, box in boxes.items():
            self._draw_file(canvas, file, box)

    def draw_dragged(self, canvas: Canvas) -> bool:
        """Returns whether a file is being dragged."""
        if not (self._dragged and self._dragged[0] in self.board_state.match.hand):
            return False
        canvas.place(self._picture(canvas, self._dragged[0], 0.55), self._dragged[1])
        return True

    def _draw_file(self, canvas: Canvas, file: str, box: FRect) -> None:
        board_state, title = self.board_state, self.board_state.card(file).title
        control = Control(
            f"held:{file}",
            box,
            partial(board_state.read, file),
            tip=title,
            grab=self._grab,
            drag=partial(self._drag, file),
            drop=self._drop,
            cursor=pygame.SYSTEM_CURSOR_HAND,
        )
        lit = canvas.offer(control)
        if self._dragged and self._dragged[0] == file:
            canvas.outline(box, "brass_dark", 3)
            return
        if lit or file in board_state.open_cards:
            canvas.fill(
                box.inflate(7, 7), "reading" if file in board_state.open_cards else "brass", 3
            )
        canvas.place(self._picture(canvas, file, _ZOOM), box.center)
        if file not in board_state.match.read:
            canvas.disc((box.x + 1, box.y + 1), 7.5, "chalk")
            canvas.disc((box.x + 1, box.y + 1), 6, "unread")
        knob = FRect(0, 0, 26, 26).move_to(center=(box.right - 3, box.y + 4))
        lit = offer(canvas, knob, f"pin_file:{file}", partial(board_state.pin_up, file))
        canvas.disc(knob.center, 13, "brass")
        canvas.disc(knob.center, 11.5, "urgent_hover" if lit else "urgent")
        canvas.icon("pin_file", knob.center, 16, "chalk", 2.2)

    def _picture(self, canvas: Canvas, file: str, zoom: float) -> Surface:
        return _sprite(canvas.skin, canvas.say, canvas.scale, self.board_state.card(file), zoom)

    def _grab(self, at: Vector2) -> None:
        self._grip = Vector2(at)

    def _drag(self, file: str, at: Vector2) -> None:
        if self._dragged or (self._grip is not None and at.distance_to(self._grip) > _SLIP):
            self._dragged = file, Vector2(at)

    def _drop(self, at: Vector2) -> None:
        board_state, dragged = self.board_state, self._dragged
        self._grip = self._dragged = None
        on_cork = board_state.camera_control.view.collidepoint(at) and not board_state.bookmark.open
        if dragged and on_cork and board_state.pin_up(dragged[0], shown=False):
            x, y = board_state.camera_control.viewport.to_board(at)
            board_state.play(MoveCards({dragged[0]: (x, y)}))


@kept
def _sprite(skin: Skin, say: Words, scale: float, card: Card, zoom: float) -> Surface:
    return card_sprite(Canvas(Surface((1, 1)), scale, skin, say), card, zoom, 0)
