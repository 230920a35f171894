"""Undo and redo. A step holds only what changed, and belongs to the seat that made it."""

from typing import Any, TypeVar

from msgspec.structs import astuple, replace

from game.model.board import Board, Change
from game.model.case import Dossier
from game.model.match import Match
from game.rules.board.edits import room_for_notes
from game.rules.limits import UNDO_BYTES, UNDO_STEPS, saved_size
from game.rules.moves import Refusal

V = TypeVar("V")


def change_between(before: Board, after: Board) -> Change:
    return Change(before=_less(before, after), after=_less(after, before))


def record(before: Match, seat: str, after: Match) -> Match:
    """`after`, with the step that led to it. The oldest steps make room."""
    if after.board == before.board:
        return before
    steps = (*before.seats[seat].undo, change_between(before.board, after.board))
    while saved_size(steps) * len(after.seats) > UNDO_BYTES:
        steps = steps[1:]
    return _showing(after, after.board).with_seat(seat, undo=steps[-UNDO_STEPS:], redo=())


def undo(dossier: Dossier, match: Match, seat: str) -> Match:
    """A step that a partner has since built on, or changed, is passed over and forgotten."""
    own = match.seats[seat]
    for place, step in reversed(list(enumerate(own.undo))):
        board = swapped(match.board, step.after, step.before)
        if board and len(board.notes) <= room_for_notes(dossier):
            shown = _showing(match, board)
            return shown.with_seat(seat, undo=own.undo[:place], redo=(*own.redo, step))
    raise Refusal("nothing_to_undo")


def redo(dossier: Dossier, match: Match, seat: str) -> Match:
    own = match.seats[seat]
    for place, step in reversed(list(enumerate(own.redo))):
        board = swapped(match.board, step.before, step.after)
        if board and len(board.notes) <= room_for_notes(dossier):
            shown = _showing(match, board)
            return shown.with_seat(seat, undo=(*own.undo, step), redo=own.redo[:place])
    raise Refusal("nothing_to_redo")


def swapped(board: Board, off: Board, on: Board) -> Board | None:
    """The board with `on` in place of `off`, or None if that no longer fits it."""
    parts: list[Any] = [*map(_swapped, astuple(board), astuple(off), astuple(on))]
    if None in parts:
        return None
    board = Board(**dict(zip(Board.__struct_fields__, parts, strict=True)))
    hanging = {*board.notes, *(end for string in board.strings.values() for end in string.ends)}
    others = (string for key, string in board.strings.items() if key not in on.strings)
    fits = hanging.issubset(board.pins) and {*on.strings.values()}.isdisjoint(others)
    return board if fits else None


def _swapped(ours: dict[str, V], off: dict[str, V], on: dict[str, V]) -> dict[str, V] | None:
    if any(ours.get(key) != off.get(key) for key in off.keys() | on.keys()):
        return None
    return {key: value for key, value in ours.items() if key in on or key not in off} | on


def _showing(match: Match, board: Board) -> Match:
    """A note that has left the board leaves every reader too."""
    match = replace(match, board=board)
    for seat, own in match.seats.items():
        still_open = tuple(
            card for card in own.open_cards if card in board.pins or card in own.hand
        )
        if still_open != own.open_cards:
            match = match.with_seat(seat, open_cards=still_open)
    return match


def _less(board: Board, other: Board) -> Board:
    def differing(ours: dict[str, V], theirs: dict[str, V]) -> dict[str, V]:
        if ours is theirs:
            return {}
        return {key: value for key, value in ours.items() if theirs.get(key) != value}

    return Board(
        pins=differing(board.pins, other.pins),
        notes=differing(board.notes, other.notes),
        strings=differing(board.strings, other.strings),
        stamps=differing(board.stamps, other.stamps),
        columns=differing(board.columns, other.columns),
        entries=differing(board.entries, other.entries),
    )
