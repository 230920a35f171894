"""Where cards go. All at once by springs, or one at a time into the nearest clear spot."""

import math
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from game.model.board import (
    CHARACTER_SIZE,
    FILE_SIZE,
    NOTE_SIZE,
    REACH,
    SENTENCE,
    Board,
    Pin,
    Statement,
    sentence_size,
)
from game.model.case import Dossier
from game.rules.board import sentence
from game.rules.inquiry.leads import opening_cards

Point = tuple[float, float]

_CLEARANCE = 12.0
_ELBOW_ROOM = 44.0  # More for a new card, so that a tag can go beside it.


def size_of(dossier: Dossier, card: str) -> tuple[int, int]:
    """The sentence has room kept for its longest frame."""
    if card == SENTENCE and dossier.frames:
        return sentence_size(max(len(frame.blanks) for frame in dossier.frames))
    if any(person.id == card for person in dossier.characters):
        return CHARACTER_SIZE
    return FILE_SIZE if any(file.id == card for file in dossier.files) else NOTE_SIZE


def opening_board(dossier: Dossier, dealt: Iterable[str] = ()) -> Board:
    cards = sorted(opening_cards(dossier).difference(dealt))
    notes = {SENTENCE: sentence.card(dossier, Statement(words={}))} if dossier.frames else {}
    board = Board(pins={card: Pin(x=0.0, y=0.0) for card in (*cards, *notes)}, notes=notes)
    return replace(board, pins=tidied(dossier, board))


def tidied(dossier: Dossier, board: Board) -> dict[str, Pin]:
    """No loose card covers another: one that the springs have left touching steps aside."""
    # networkx and numpy are slow to import, and a resumed board has no need of them.
    from game.rules.board.arrangement import arranged

    sizes = {card: size_of(dossier, card) for card in board.pins}
    places = arranged(dossier, board, sizes)
    pins = {card: pin for card, pin in board.pins.items() if pin.locked}
    taken: list[tuple[Pin, Point]] = [(pin, sizes[card]) for card, pin in pins.items()]
    for card in sorted(places.keys() - pins.keys(), key=lambda card: (-sizes[card][1], card)):
        pins[card] = _clear_of(taken, places[card], sizes[card])
        taken.append((pins[card], sizes[card]))
    return board.pins | pins


def clear_spot(dossier: Dossier, board: Board, near: Point, size: Point) -> Pin:
    """The closest place to `near` at which a new card covers nothing."""
    taken: list[tuple[Pin, Point]] = [
        (pin, size_of(dossier, card)) for card, pin in board.pins.items()
    ]
    return _clear_of(taken, near, (size[0] + _ELBOW_ROOM, size[1] + _ELBOW_ROOM))


def _clear_of(taken: list[tuple[Pin, Point]], near: Point, size: Point) -> Pin:
    blocks = sorted(
        (pin.x, pin.y, (size[0] + other[0]) / 2 + _CLEARANCE, (size[1] + other[1]) / 2 + _CLEARANCE)
        for pin, other in taken
    )
    xs, widest = [block[0] for block in blocks], max((block[2] for block in blocks), default=0)
    for x, y in (within_reach(*point) for point in _spiral(near)):
        nearby = blocks[bisect(xs, x - widest) : bisect(xs, x + widest)]
        for middle_x, middle_y, across, down in nearby:
            if abs(y - middle_y) < down and abs(x - middle_x) < across:
                break
        else:
            break
    return Pin(x=x, y=y)


def within_reach(x: float, y: float) -> Point:
    return max(-REACH, min(REACH, float(x))), max(-REACH, min(REACH, float(y)))


def _spiral(centre: Point) -> Iterator[Point]:
    golden_angle = math.pi * (3 - math.sqrt(5))
    for step in count():
        radius = 12 * step**0.75
        angle = step * golden_angle
        yield centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
